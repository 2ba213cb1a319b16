"""``noteprobe init``: an editable copy of the book."""

import os
import re
from pathlib import Path

import jupytext

from helpers.errors import NoteprobeError
from helpers.project import find_project, installed_project
from helpers.publish.chapters import read_pages
from helpers.publish.render import static_files
from helpers.publish.student import without_solutions
from helpers.settings import Settings

# Besides its pages. Any other file may be data that a notebook saved, or a teacher's own notes.
_OF_THE_BOOK = re.compile(r"[^/]*\.bib|_toc\.yml|(_static|recorded)/.*")

GITIGNORE = """\
# The output. Its private folder holds the text of the notes.
_build/
# A notebook that has been run may hold patient data.
*.ipynb
.ipynb_checkpoints/
"""


def init(folder: Path, *, student: bool = False, seed: int = 0) -> list[str]:
    """Copy the installed book into `folder`, and return what to tell the user.

    A `student` gets notebooks without the solutions, and no scripts. They come from the edited book
    that we are in, if there is one. The `seed` is written into each chapter's parameters.

    Raises
    ------
    NoteprobeError
        Before anything is written, if a file is in the way. A ``.gitignore`` is left as it is.
    """
    project = find_project() if student else installed_project()
    files = _book_files(project, student, Settings.parse({"seed": seed}).seed)
    start = (
        "Open book/intro.ipynb in JupyterLab."
        if student
        else "Edit book/, and run `noteprobe build` in that folder."
    )
    report = [f"Wrote the book to {folder}. {start}"]
    if left := sum(f"book/{name}" not in files for name in static_files(project)):
        report.append(
            f"Left out {left:,} other file(s). List a page in _toc.yml, or put a file in "
            "book/_static, to have it copied."
        )
    if os.path.lexists(folder / ".gitignore"):
        report.append(f"Your .gitignore was left as it is. See that it has:\n\n{GITIGNORE}")
    else:
        files[".gitignore"] = GITIGNORE.encode()
    for name in files:
        if os.path.lexists(folder / name):
            raise NoteprobeError(
                f"{folder / name} already exists, so nothing was written. Give another folder."
            )
    try:
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            with (folder / name).open("xb") as file:
                file.write(content)
    except OSError as error:
        raise NoteprobeError(f"Cannot write {error.filename}: {error.strerror}.") from None
    return report


def _book_files(project: Path, student: bool, seed: int) -> dict[str, bytes]:
    """Return the book's sources. Notebooks are made from the scripts, so they have no outputs."""
    files = {"_config.yml": (project / "_config.yml").read_bytes()}
    listed = {f"{page}.md" for page in read_pages(project)}
    files |= {
        f"book/{name}": path.read_bytes()
        for name, path in static_files(project).items()
        if name in listed or _OF_THE_BOOK.fullmatch(name)
    }
    for page in read_pages(project):
        if (script := project / "book" / f"{page}.py").exists():
            text = script.read_text("utf-8").replace("\nseed = 0\n", f"\nseed = {seed}\n", 1)
            notebook = jupytext.reads(text, "py:percent")
            if student:
                notebook = without_solutions(notebook)
            else:
                files[f"book/{page}.py"] = text.encode()
            files[f"book/{page}.ipynb"] = jupytext.writes(notebook, "ipynb").encode()
        elif f"book/{page}.md" not in files:
            raise NoteprobeError(
                f"{script} is missing. If this is a student's copy, run the command outside it."
            )
    return files
