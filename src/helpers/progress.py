"""How far a long stage has got, passed through a file from whichever process is running it."""

import json
import os
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

import psutil

SECONDS_BETWEEN_LINES = 30.0
_SECONDS_BETWEEN_WRITES = 1.0


@dataclass
class Meter:
    """The progress of one stage. With no `file`, it records nothing."""

    label: str = ""
    file: Path | None = None
    started: float = 0.0
    written: float = 0.0

    def report(self, share: float, *, may_go_on: bool = False) -> None:
        """Record the share that is done: of the whole or, if it `may_go_on`, of the least."""
        now = time.time()
        if self.file and share > 0 and now - self.written >= _SECONDS_BETWEEN_WRITES:
            self.written = now
            end = self.started + (now - self.started) / share
            with suppress(OSError):  # no result is worth losing for this
                self.file.write_text(json.dumps([self.label, self.started, end, share, may_go_on]))

    def restart(self) -> None:
        """Count shares from now on, for a stage that has parts of unknown sizes."""
        self.started = time.time()

    def track[T](self, items: Iterable[T], total: int) -> Iterator[T]:
        """Yield items, each of which is an equal part of the stage."""
        for done, item in enumerate(items, start=1):
            yield item
            self.report(done / total)


_meter: ContextVar[Meter] = ContextVar("meter")


def meter() -> Meter:
    """Return the meter of the stage that this thread is computing."""
    return _meter.get(Meter())


@contextmanager
def metering(label: str, private: Path) -> Iterator[Meter]:
    """Give the code inside a `meter`, which `watching` the same folder can read."""
    folder, now = private / "progress", time.time()
    folder.mkdir(exist_ok=True)
    file = folder / f"{os.getpid()}-{threading.get_ident()}-{time.time_ns()}"
    token = _meter.set(Meter(label, file, now, now))
    try:
        yield meter()
    finally:
        _meter.reset(token)
        file.unlink(missing_ok=True)


def describe(private: Path) -> Iterator[str]:
    """Yield a line for each long stage that is running, with the time left."""
    for file in sorted((private / "progress").glob("*")):
        with suppress(OSError, ValueError):  # it has just ended, or is being written
            if not psutil.pid_exists(int(file.name.split("-")[0])):
                file.unlink()
                continue
            label, started, end, share, may_go_on = json.loads(file.read_text())
            if (now := time.time()) - started >= SECONDS_BETWEEN_LINES / 2:
                left = f"{max(1, round((end - now) / 60))} min left"
                done = "at least" if may_go_on else f"{share:.0%} done, about"
                yield f"{label}: {done} {left}"


def _to_stderr(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


@contextmanager
def watching(private: Path, say: Callable[[str], object] = _to_stderr) -> Iterator[None]:
    """Say every half minute how the stages that use a folder are getting on."""
    over = threading.Event()

    def watch() -> None:
        while not over.wait(SECONDS_BETWEEN_LINES):
            for line in describe(private):
                say(line)

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        over.set()
