"""The wheel, and the editable copy of the book that `noteprobe init` makes from it."""

import os
import subprocess
import sys
import zipfile

import jupytext
import pytest
from hatchling.builders.wheel import WheelBuilder
from support import ROOT, built, noteprobe

from helpers import NoteprobeError
from helpers.publish import init
from helpers.publish.chapters import Chapter
from helpers.publish.outputs import files_below
from helpers.publish.render import static_files


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The wheel, unpacked as an installer would. The dependencies are those of the tests."""
    folder = tmp_path_factory.mktemp("wheel")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder / "site"


def test_the_wheel_has_the_whole_package_and_nothing_beside_it(site):
    sources = {name for name in files_below(ROOT / "src/helpers") if "__pycache__" not in name}
    assert sources <= set(files_below(site / "helpers"))
    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} == {"helpers"}


def test_the_wheel_gives_an_editable_book_that_a_build_then_uses(site, tmp_path):
    env, copy = {**os.environ, "PYTHONPATH": str(site)}, tmp_path / "my book"
    where = [sys.executable, "-c", "from helpers.project import *; print(find_project())"]
    found = subprocess.check_output(where, cwd=tmp_path, env=env, text=True)
    assert found.strip() == str(site / "helpers/_project")

    assert noteprobe("init", copy.name, cwd=tmp_path, env=env).returncode == 0
    assert static_files(copy).keys() == static_files(ROOT).keys()
    for script in (ROOT / "book").rglob("*.py"):
        copied = copy / script.relative_to(ROOT)
        assert copied.read_bytes() == script.read_bytes() and copied.with_suffix(".ipynb").exists()
    script = copy / "book/chapters/02_cohort.py"
    notebook = jupytext.read(script.with_suffix(".ipynb"))
    assert Chapter("", notebook).content == Chapter("", jupytext.read(script)).content
    assert notebook.metadata.jupytext.formats == "ipynb,py:percent"
    assert "_build/" in (copy / ".gitignore").read_text().splitlines()

    script.write_text(f"{script.read_text()}\n# %%\n6 * 7007\n")
    built("--only", "cohort", "-p", "ward_size", 30, cwd=copy, env=env)
    assert "42042" in (copy / "_build/html/chapters/02_cohort.html").read_text()


def test_init_writes_nothing_if_a_file_is_in_the_way(tmp_path):
    mine = tmp_path / "book/chapters/02_cohort.py"
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    with pytest.raises(NoteprobeError, match=r"02_cohort\.py already exists"):
        init.init(tmp_path)
    assert list(files_below(tmp_path).values()) == [mine] and mine.read_text() == "mine"
    with pytest.raises(NoteprobeError, match="Cannot write"):
        init.init(mine)


def test_init_keeps_a_gitignore_and_says_what_it_needs(tmp_path):
    (tmp_path / ".gitignore").write_text("mine")
    assert "_build/" in "\n".join(init.init(tmp_path))
    assert (tmp_path / ".gitignore").read_text() == "mine" and (tmp_path / "_config.yml").exists()
