"""Render executed notebooks with Jupyter Book, treating every warning as an error."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

import jupytext
import yaml
from nbformat import NotebookNode

from helpers.errors import NoteprobeError
from helpers.publish.chapters import Chapter
from helpers.publish.markup import as_page, with_citations
from helpers.publish.outputs import files_below

_JUPYTER_BOOK = "from jupyter_book.cli.main import main; main()"


def static_files(project: Path) -> dict[str, Path]:
    """Return the book's files other than notebooks and what running one leaves beside it."""
    return {
        name: path
        for name, path in files_below(project / "book").items()
        if path.suffix not in (".py", ".ipynb")
        and not any(
            part in ("private", "__pycache__") or part[0] == "." for part in name.split("/")
        )
    }


def render(
    project: Path, notebooks: Mapping[str, Path | Chapter], banner: str, html: Path, log: Path
) -> None:
    """Write the book's pages to the new folder `html`.

    Parameters
    ----------
    project : Path
        The folder with ``_config.yml`` and ``book``.
    notebooks : mapping
        For each page, its executed notebook, or the chapter itself if it was not run.
    banner : str
        HTML for the top of every page.
    html, log : Path
    """
    with tempfile.TemporaryDirectory(dir=html.parent) as scratch:
        book = Path(scratch) / "book"
        for name, path in static_files(project).items():
            (book / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, book / name)
            if path.suffix == ".md":
                (book / name).write_text(with_citations(path.read_text("utf-8")), "utf-8")
        for page, notebook in notebooks.items():
            (book / page).parent.mkdir(exist_ok=True)
            if isinstance(notebook, Chapter):
                jupytext.write(_placeholder(notebook), book / f"{page}.ipynb")
            else:
                for_page = as_page(json.loads(notebook.read_bytes()))
                (book / f"{page}.ipynb").write_text(json.dumps(for_page))
        config = yaml.safe_load((project / "_config.yml").read_text(encoding="utf-8"))
        config.setdefault("html", {})["announcement"] = banner
        config["execute"] = {"execute_notebooks": "off"}
        (book / "_config.yml").write_text(json.dumps(config))
        options = ["build", "--warningiserror", "--nitpick", "--keep-going", "--quiet", "."]
        done = subprocess.run(
            [sys.executable, "-c", _JUPYTER_BOOK, *options],
            cwd=book,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        log.write_text(done.stdout, encoding="utf-8")
        built = book / "_build" / "html"
        if done.returncode or not all((built / f"{page}.html").exists() for page in notebooks):
            output = re.sub(r"\x1b\[[0-9;]*m", "", done.stdout).replace(str(book), "book")
            faults = [line for line in output.splitlines() if re.search("WARNING|ERROR", line)]
            raise NoteprobeError(
                "\n".join(["Jupyter Book could not render the book.", *faults[:10]])
                + f"\nIts output is in {log}."
            )
        built.rename(html)


def _placeholder(chapter: Chapter) -> NotebookNode:
    """Stand in for a chapter that was not run, so that links to it still lead somewhere."""
    text = "\n".join(source for kind, source, _ in chapter.content if kind == "markdown")
    heading = next((line for line in text.splitlines() if line.startswith("# ")), "# Chapter")
    notice = "This page was left out of this build. Build without `--only` to get it."
    notebook: NotebookNode = jupytext.reads(f"{heading}\n\n{notice}", "md")
    return notebook
