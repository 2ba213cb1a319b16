"""Show what a build is doing, on a terminal or in a log."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from helpers.cache import Announce
from helpers.progress import watching

_WORTH_A_LINE_SECONDS = 0.5


@contextmanager
def show_progress(out: Path) -> Iterator[Announce]:
    """Yield a function that keeps a label on screen while a step runs, and logs slow steps."""
    console = Console(stderr=True, highlight=False, markup=False)
    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    with progress, watching(out / "private", lambda line: console.print(f"{'':11}{line}")):

        @contextmanager
        def announce(label: str) -> Iterator[None]:
            task, start = progress.add_task(label, total=None), time.perf_counter()
            try:
                yield
            finally:
                progress.remove_task(task)
            if (seconds := time.perf_counter() - start) >= _WORTH_A_LINE_SECONDS:
                console.print(f"{seconds:7.1f} s  {label}")

        yield announce
