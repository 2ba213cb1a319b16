"""The sources that are read from files: where their files are, and which files are open."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from helpers.corpus import case_reports, mimic3, mimic4, neiss, table, vaers
from helpers.corpus.model import Corpus, Tables
from helpers.errors import NoteprobeError

OPEN_HASHES = (
    mimic3.DEMO_HASHES | mimic4.DEMO_HASHES | {*neiss.HASHES.values(), *vaers.HASHES.values()}
)
_MOST_HASHES = 50


@dataclass(frozen=True)
class Source:
    """A kind of corpus: how to find its files, how to read them, and where to get them.

    If its notes may be apart from the rest, `find_files` is given their place as well.
    """

    find_files: Callable[..., list[Path]]
    read: Callable[..., Tables]
    url: str = ""
    hashes: Mapping[str, str] = field(default_factory=dict)
    notes_apart: bool = False


SOURCES = {
    "mimic3": Source(mimic3.find_files, mimic3.read),
    "mimic4": Source(mimic4.find_files, mimic4.read, notes_apart=True),
    "table": Source(table.find_files, table.read, notes_apart=True),
    "neiss": Source(neiss.find_files, neiss.read, neiss.URL, neiss.HASHES),
    "vaers": Source(vaers.find_files, vaers.read, vaers.URL, vaers.HASHES),
    "case-reports": Source(case_reports.find_files, case_reports.read),
}


def locate(name: str, data: Path | None, notes_data: Path | None = None) -> list[Path]:
    """Return a source's files under `data`, or download them if `data` is None."""
    source = SOURCES[name]
    if notes_data and not source.notes_apart:
        takers = " and ".join(kind for kind, each in SOURCES.items() if each.notes_apart)
        raise NoteprobeError(f"The source {name} takes no notes_data, which is for {takers}.")
    if data is None:
        if not source.url:
            raise NoteprobeError(f"The source {name} needs --data: the folder with its files.")
        from helpers.corpus.download import download

        return download(source.url, source.hashes)
    for setting, path in (("data", data), ("notes_data", notes_data)):
        if path and not path.exists():
            raise NoteprobeError(
                f"There is no file or folder {path}. Check the path given as {setting}."
            )
    return source.find_files(data, notes_data) if source.notes_apart else source.find_files(data)


def hash_files(paths: Sequence[Path]) -> dict[str, str]:
    """Return each file's name and the SHA-256 of its content; of many files, one hash of those."""
    hashes: dict[str, str] = {}
    for number, path in enumerate(paths, 1):
        name = f"{path.name} ({number})" if path.name in hashes else path.name
        try:
            with path.open("rb") as file:
                hashes[name] = hashlib.file_digest(file, "sha256").hexdigest()
        except OSError as error:
            raise NoteprobeError(f"{path.name} cannot be read: {error.strerror}.") from None
    if len(hashes) > _MOST_HASHES:
        return {f"{len(hashes)} files": hashlib.sha256(repr(hashes).encode()).hexdigest()}
    return hashes


def are_open(paths: Sequence[Path]) -> bool:
    """Tell whether every file is one that is known to be public."""
    return all(value in OPEN_HASHES for path in paths for value in hash_files([path]).values())


def import_files(
    name: str,
    paths: Sequence[Path],
    hashes: Mapping[str, str],
    options: Mapping[str, Any],
    folder: Path,
    *,
    keep_text: bool,
) -> None:
    """Save a source as a `Corpus`, which is restricted unless every hash is of an open file."""
    tables = SOURCES[name].read(paths, **options)
    is_open = bool(hashes) and set(hashes.values()) <= OPEN_HASHES
    about = replace(tables.about, restricted=not is_open)
    Corpus.write(replace(tables, about=about), folder, keep_text=keep_text)
