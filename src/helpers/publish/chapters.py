"""The pages of the book that are notebooks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jupytext
import yaml
from nbformat import NotebookNode

from helpers.errors import require_choice


@dataclass(frozen=True)
class Chapter:
    """A page that is executed.

    Attributes
    ----------
    page : str
        Its entry in the table of contents, such as ``chapters/02_cohort``.
    notebook : NotebookNode
        Its cells, without outputs.
    """

    page: str
    notebook: NotebookNode

    @property
    def name(self) -> str:
        """The file's name without its ending."""
        return Path(self.page).name

    @property
    def content(self) -> list[tuple[str, str, list[str]]]:
        """Each cell's type, source and tags."""
        return [
            (cell.cell_type, cell.source, cell.metadata.get("tags", []))
            for cell in self.notebook.cells
        ]


def read_pages(project: Path) -> list[str]:
    """Return every entry of the table of contents, in order."""
    contents = (project / "book" / "_toc.yml").read_text(encoding="utf-8")
    return list(_pages(yaml.safe_load(contents)))


def read_chapters(project: Path) -> list[Chapter]:
    """Read each paired page, in the book's order, from the file that was saved last."""
    book = project / "book"
    chapters = []
    for page in read_pages(project):
        pair = [path for ending in ("py", "ipynb") if (path := book / f"{page}.{ending}").exists()]
        if pair:
            newest = max(pair, key=lambda path: path.stat().st_mtime_ns)
            chapters.append(Chapter(page, jupytext.read(newest)))
    return chapters


def choose_chapters(chapters: Sequence[Chapter], wanted: Sequence[str]) -> list[Chapter]:
    """Return the chapters named, each as ``02_cohort``, ``cohort``, ``02`` or a path."""
    by_name = {
        alias: chapter.name
        for chapter in chapters
        for alias in (chapter.name, *chapter.name.split("_", 1))
    }
    for name in wanted:
        if Path(name).stem not in by_name:
            require_choice("chapter", name, (chapter.name for chapter in chapters))
    names = {by_name[Path(name).stem] for name in wanted}
    return [chapter for chapter in chapters if chapter.name in names]


def _pages(entry: Any) -> Iterator[str]:
    if isinstance(entry, list):
        for item in entry:
            yield from _pages(item)
    elif isinstance(entry, dict):
        for key, value in entry.items():
            yield from [value] if key in ("root", "file") else _pages(value)
