"""Chapters are plain Markdown, so that Jupyter can show them. A page needs a little more."""

import posixpath
import re
from collections.abc import Callable
from itertools import groupby
from typing import Any

Notebook = dict[str, Any]

_CITATION = re.compile(r"\[[^][]*\]\((?:\.\./)?references\.md#(\w+)\)")
_LINK_TO_PAGE = re.compile(r"\]\(([\w./]+)\.md(#[\w-]+)?\)")
_LINK_TO_CHAPTER = re.compile(r"\]\([\w./]*/(\w+\.ipynb)\)")
_FOLD = '<details class="solution"><summary>Solution</summary>', "</details>"


def is_solution(cell: Any) -> bool:
    """Tell whether a cell is part of an exercise's solution."""
    return "solution" in cell["metadata"].get("tags", [])


def with_citations(markdown: str) -> str:
    """Turn each link to an entry of the references into a citation from the BibTeX file.

    Examples
    --------
    >>> with_citations("As [Boag et al. (2018)](../references.md#boag2018) say")
    'As {cite:t}`boag2018` say'
    """
    return _CITATION.sub(r"{cite:t}`\1`", markdown)


def as_page(notebook: Notebook) -> Notebook:
    """Give an executed notebook its citations, and fold each solution."""
    cells = []
    for solution, run in groupby(notebook["cells"], is_solution):
        opening, closing = ([_markdown(tag)] if solution else [] for tag in _FOLD)
        cells += [*opening, *run, *closing]
    return notebook | {
        "cells": [
            _rewritten(cell, with_citations) | {"id": f"cell-{number}"}
            for number, cell in enumerate(cells)
        ]
    }


def linked_to_pages(notebook: Notebook, page: str) -> Notebook:
    """Mend the links of a notebook that is to lie in ``notebooks``, beside ``html``."""

    def to_html(link: re.Match[str]) -> str:
        path = posixpath.normpath(posixpath.join("../html", posixpath.dirname(page), link[1]))
        return f"]({path}.html{link[2] or ''})"

    def mend(markdown: str) -> str:
        return _LINK_TO_CHAPTER.sub(r"](\1)", _LINK_TO_PAGE.sub(to_html, markdown))

    return {**notebook, "cells": [_rewritten(cell, mend) for cell in notebook["cells"]]}


def _markdown(source: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "metadata": {}, "source": source}


def _rewritten(cell: dict[str, Any], change: Callable[[str], str]) -> dict[str, Any]:
    return {**cell, "source": change(cell["source"])} if cell["cell_type"] == "markdown" else cell
