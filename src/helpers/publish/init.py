"""``noteprobe init``: an editable copy of the book."""

import os
from pathlib import Path

import jupytext

from helpers.errors import NoteprobeError
from helpers.project import installed_project
from helpers.publish.chapters import read_pages
from helpers.publish.render import static_files

GITIGNORE = """\
# The output. Its private folder holds the text of the notes.
_build/
# A notebook that has been run may hold patient data. Its paired .py file has the same cells.
*.ipynb
.ipynb_checkpoints/
"""


def init(folder: Path) -> list[str]:
    """Copy the installed book into `folder`, and return what to tell the user.

    Raises
    ------
    NoteprobeError
        Before anything is written, if a file is in the way. A ``.gitignore`` is left as it is.
    """
    files = _book_files(installed_project())
    report = [f"Wrote the book to {folder}. Edit book/, and run `noteprobe build` in that folder."]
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


def _book_files(project: Path) -> dict[str, bytes]:
    """Return the book's sources. Notebooks are made from the scripts, so they have no outputs."""
    files = {"_config.yml": (project / "_config.yml").read_bytes()}
    files |= {f"book/{name}": path.read_bytes() for name, path in static_files(project).items()}
    for page in read_pages(project):
        if (script := project / "book" / f"{page}.py").exists():
            files[f"book/{page}.ipynb"] = jupytext.writes(jupytext.read(script), "ipynb").encode()
            files[f"book/{page}.py"] = script.read_bytes()
    return files
