"""What makes the book a course: exercises, their checks, and notebooks that Jupyter can show."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import nbformat
import numpy as np
import pandas as pd
import pytest
from support import ROOT, noteprobe, run

from helpers import NoteprobeError
from helpers.publish import init, markup
from helpers.publish.chapters import read_chapters
from helpers.show.answers import is_right, seal
from helpers.show.page import Page

CHAPTERS = [chapter for chapter in read_chapters(ROOT) if chapter.name != "intro"]
each_chapter = pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.name)


def solutions(chapter):
    return [text for kind, text, tags in chapter.content if kind == "code" and "solution" in tags]


@each_chapter
def test_a_chapter_has_the_parts_of_a_lesson(chapter):
    prose = "\n".join(text for kind, text, _ in chapter.content if kind == "markdown")
    assert re.match(r"# .*\n\n\*\*[^*]+\?\*\*", prose)
    assert "By the end of this chapter" in prose and "## Summary" in prose
    assert re.findall(r"\*\*\d\. (\w+)\.\*\*", prose) == ["Predict", "Change", "Explain"]
    assert any(".figure(" in text for _, text, _ in chapter.content)
    assert len(solutions(chapter)) == 2


@each_chapter
def test_jupyter_shows_no_directive_and_folds_what_the_page_hides(chapter):
    for cell in chapter.notebook.cells:
        if cell.cell_type == "markdown":
            assert not re.search(r"\{[\w:]+\}`|```\{|:::", cell.source)
        if {"remove-input", "solution"} & set(cell.metadata.get("tags", [])):
            assert cell.metadata.jupyter.source_hidden


@pytest.mark.parametrize(
    ("answer", "right", "expected"),
    [
        (1 / 3, 0.33, True),
        (0.34, 0.33, False),
        (np.int64(2), 2.0, True),
        (100, 1, False),
        (-0.001, 0, True),
        (True, 1, False),
        (np.bool_(False), False, True),
        (" vaers ", "VAERS", True),
        ("2", 2, False),
        (pd.Series([4, -0.94], ["max", "mean"]), [4, -0.94], True),
        ((8, 0), [0, 8], False),
        (["to", "pt"], {"pt", "to"}, True),
        ([["pt"]], {"pt"}, False),
        (None, False, False),
    ],
)
def test_an_answer_is_judged_by_its_value_and_not_its_type(answer, right, expected):
    assert is_right(answer, seal(right)) is expected


def test_a_wrong_solution_is_an_error_and_a_wrong_answer_is_a_hint(monkeypatch):
    page, shown = Page("", None), []
    monkeypatch.setattr(page, "html", lambda text, style: shown.append(text))
    for answer in (..., 3, 2):
        page.check(answer, sealed=seal(2), hint="Is 1 < 2?")
    assert shown == ["Not answered yet.", "Not right yet. Is 1 &lt; 2?", "Right: <code>2</code>"]
    with pytest.raises(NoteprobeError, match="should give 2"):
        page.check(3, 2, "")


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    done = noteprobe("init", "--student", folder, "--seed", 17)
    assert done.returncode == 0, done.stderr
    return folder


@each_chapter
def test_a_students_notebook_has_blanks_and_checks_and_no_solution(course, chapter):
    notebook = nbformat.read(course / f"book/{chapter.page}.ipynb", 4)
    nbformat.validate(notebook)
    sources = [cell.source for cell in notebook.cells]
    assert not {text for _, text, tags in chapter.content if "solution" in tags} & set(sources)
    tags = [tag for cell in notebook.cells for tag in cell.metadata.get("tags", [])]
    assert tags[-5:] == ["answer", "check", "answer", "check", "answer"]
    assert any("\nseed = 17" in source for source in sources)
    assert not list(course.rglob("*.py"))


def test_students_get_an_instructors_exercises_and_none_of_their_data(project, monkeypatch):
    monkeypatch.chdir(project)
    (project / "book/chapters/patients.csv").write_text("Zebulon")
    script = project / "book/chapters/01_data.py"
    original = f'{script.read_text()}\n# %% tags=["solution"]\nmine = 6 * 7\n'
    script.write_text(original)
    with pytest.raises(NoteprobeError, match=r"(?s)must end in page\.check.*mine = 6"):
        init.init(project / "class", student=True)
    script.write_text(f'{original}page.check(mine, 42, "Multiply.")\n')
    init.init(project / "class", student=True)
    written = (project / "class/book/chapters/01_data.ipynb").read_text()
    assert "mine = ..." in written and "6 * 7" not in written
    assert not list((project / "class").rglob("patients.csv"))
    monkeypatch.chdir(project / "class")
    with pytest.raises(NoteprobeError, match="student's copy"):
        init.init(project / "again", student=True)


@pytest.mark.slow
def test_a_students_checks_fail_when_blank_or_wrong_and_pass_on_the_solutions(course, tmp_path):
    def verdicts(chapter):
        notebook = nbformat.read(course / f"book/{chapter.page}.ipynb", 4)
        checks = [cell.source for cell in notebook.cells if "sealed=" in cell.source]
        for check, solution in zip(checks, solutions(chapter), strict=True):
            wrong = re.match(r"page\.check\((\w+)", check)[1] + " = 12345"
            right = solution[: solution.rindex("page.check(")]
            notebook.cells += map(nbformat.v4.new_code_cell, (wrong, check, right, check))
        path = tmp_path / f"{chapter.name}.ipynb"
        nbformat.write(notebook, path)
        done = run("papermill", path, path, "-p", "ward_size", 30, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        return re.findall(r'class=\\"check (\w+)', path.read_text())

    with ThreadPoolExecutor(2) as pool:
        found = list(pool.map(verdicts, CHAPTERS))
    assert found == [["blank", "blank", "wrong", "right", "wrong", "right"]] * len(CHAPTERS)


def test_each_page_folds_its_solutions_which_were_run(book):
    for chapter in CHAPTERS:
        page = (book / f"html/{chapter.page}.html").read_text()
        folded = re.findall(r'(?s)<details class="solution">.*?</details>', page)
        assert ['class="check right' in each for each in folded] == [True, True, False]


def test_the_links_of_an_executed_notebook_lead_somewhere(book):
    for path in (book / "notebooks").glob("*.ipynb"):
        for cell in json.loads(path.read_text())["cells"]:
            if cell["cell_type"] == "markdown":
                for link in re.findall(r"\]\(([^)#]+)", "".join(cell["source"])):
                    assert (path.parent / link).exists(), (path.name, link)


def test_a_citation_may_be_broken_over_lines():
    assert markup.with_citations("[a] [Zhu et\nal.](references.md#zhu2021)") == (
        "[a] {cite:t}`zhu2021`"
    )
