"""A cache that is never stale, and that processes can share.

A stage is a plain function and its arguments, some of which may be other stages. The function
sees nothing else, so a key made of those, the code and the library versions covers all that
the result depends on.
"""

import hashlib
import json
import pickle
import platform
import re
import shutil
import time
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import metadata
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

from helpers.errors import NoteprobeError
from helpers.progress import metering, watching

Announce = Callable[[str], AbstractContextManager[object]]

PACKAGE = Path(__file__).parent
_MAPPED_FROM_BYTES = 16 * 2**20

# Each layer may import those before it, and so depends on their files too.
LAYERS = ("corpus", "text", "represent", "probe", "sepsis", "leaks")


def digest(*parts: object) -> str:
    """Hash values whose ``repr`` is complete and the same in every process."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def digest_files(folders: Iterable[Path]) -> str:
    """Hash the names and content of the files below some folders."""
    return digest(
        [
            (path.relative_to(folder).as_posix(), hashlib.sha256(path.read_bytes()).digest())
            for folder in folders
            for path in sorted(folder.rglob("*"))
            if path.is_file() and "__pycache__" not in path.parts
        ]
    )


@cache
def versions() -> dict[str, str]:
    """Return the versions of Python, this package and the libraries that it requires."""
    required = [line for line in metadata.requires("noteprobe") or [] if "extra ==" not in line]
    names = ["noteprobe", *(re.split(r"[^\w-]", line)[0] for line in required)]
    return {"python": platform.python_version(), **{name: metadata.version(name) for name in names}}


@cache
def code_digest(layer: str | None = None) -> str:
    """Hash the libraries' versions and a layer's code and data; by default, the package's."""
    if layer is None:
        return digest(versions(), digest_files([PACKAGE]))
    layers = LAYERS[: LAYERS.index(layer) + 1]
    return digest(versions(), digest_files(PACKAGE / name for name in layers))


def private_folder(out: Path) -> Path:
    """Create ``private`` under `out`, closed to other users and to git."""
    folder = out / "private"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.chmod(0o700)
        if not (folder / ".gitignore").exists():
            (folder / ".gitignore").write_text("*\n")
    except OSError as error:
        raise NoteprobeError(
            f"Cannot write to {out}: {error.strerror}. Give another folder as out."
        ) from None
    return folder


class Cache:
    """Folders of results, each written whole or not at all.

    Parameters
    ----------
    private : Path
        The folder to keep ``cache`` and ``locks`` in.
    announce : callable, optional
        Given a label, returns a context that is held while that entry is computed. By default, a
        long stage writes its time left to standard error.

    Attributes
    ----------
    seconds : dict
        For each entry used so far, how long it took when it was computed.
    """

    def __init__(self, private: Path, announce: Announce | None = None) -> None:
        self.private = private
        self.announce = announce or (lambda label: watching(private))
        self.seconds: dict[str, float] = {}
        self._stages: dict[str, Stage[Any]] = {}

    def path(self, key: str) -> Path:
        """Return where an entry is, or would be. It is complete if it exists."""
        return self.private / "cache" / key

    def has(self, key: str) -> bool:
        """Tell whether an entry has been computed."""
        return self.path(key).exists()

    def folder(self, label: str, key: str, fill: Callable[[Path], object]) -> Path:
        """Return an entry's folder, calling `fill` on an empty one if there is none yet."""
        entry = self.path(key)
        if not entry.exists():
            with self.announce(label), FileLock(self.private / "locks" / key):
                if not entry.exists():  # another process may have filled it while we waited
                    with metering(label, self.private):
                        self._fill(entry, fill)
        self.seconds[label] = json.loads((entry / "seconds.json").read_text())
        return entry

    @staticmethod
    def _fill(entry: Path, fill: Callable[[Path], object]) -> None:
        partial = entry.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)  # left by a killed run
        partial.mkdir(parents=True)
        try:
            start = time.perf_counter()
            fill(partial)
            (partial / "seconds.json").write_text(f"{time.perf_counter() - start:.3f}")
            partial.rename(entry)
        finally:
            shutil.rmtree(partial, ignore_errors=True)

    def stage[T](self, label: str, function: Callable[..., T], *arguments: object) -> Stage[T]:
        """Describe a cached call to a function of one of the `LAYERS`, without making it."""
        key = digest(
            function.__module__,
            function.__qualname__,
            code_digest(function.__module__.split(".")[1]),
            [argument.key if isinstance(argument, Stage) else argument for argument in arguments],
        )

        def load() -> T:
            # Inputs are fetched first, so that each stage is timed and announced alone.
            inputs = [] if self.has(key) else [_resolve(item) for item in arguments]
            result: T = _load(self.folder(label, key, lambda to: _save(function(*inputs), to)))
            return result

        return self._stages.setdefault(key, Stage(key, load))


@dataclass
class Stage[T]:
    """A result that is known by its key, and computed or loaded on first use."""

    key: str
    load: Callable[[], T]

    @cached_property
    def result(self) -> T:
        """The stage's result."""
        return self.load()


def _save(result: object, folder: Path) -> None:
    """Pickle a result, with each large array in a file of its own."""
    numbers = count()

    def stays_inside(buffer: pickle.PickleBuffer) -> bool:
        if is_large := buffer.raw().nbytes >= _MAPPED_FROM_BYTES:
            (folder / f"{next(numbers)}.bin").write_bytes(buffer.raw())
        return not is_large

    with (folder / "result.pickle").open("wb") as file:
        pickle.dump(result, file, protocol=5, buffer_callback=stays_inside)


def _load(folder: Path) -> Any:
    """Map the large arrays, so that processes share one copy. Changing one leaves its file be."""
    buffers = (np.memmap(folder / f"{number}.bin", mode="c").data for number in count())
    with (folder / "result.pickle").open("rb") as file:
        return pickle.load(file, buffers=buffers)


def _resolve(argument: object) -> object:
    return argument.result if isinstance(argument, Stage) else argument
