"""Where the book's sources are."""

from pathlib import Path

from helpers.cache import PACKAGE
from helpers.errors import NoteprobeError


def find_project() -> Path:
    """Return the folder with ``_config.yml`` and ``book``: one that we are in, or our own."""
    here = Path.cwd()
    return next(filter(_has_book, (here, *here.parents[:2])), None) or installed_project()


def installed_project() -> Path:
    """Return the folder with our own book: inside a wheel, or at the root of a checkout."""
    for folder in filter(_has_book, (PACKAGE / "_project", PACKAGE.parents[1])):
        return folder
    raise NoteprobeError("The book's sources are missing. Install noteprobe again.")


def _has_book(folder: Path) -> bool:
    return (folder / "_config.yml").is_file() and (folder / "book" / "chapters").is_dir()
