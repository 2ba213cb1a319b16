"""The book on a user's own export, through the commands that they would type."""

import csv
import html

import pandas as pd
import pytest
from support import ROOT, built, noteprobe, run, shareable_files
from test_mimic4 import Release, at

AWKWARD = ["=1+1", '<script>alert("x")</script>', "$x$ `y` 'z' $\\frac$"]
FAST = "-p", "lstm_epochs", 2, "-p", "vector_epochs", 1


@pytest.fixture(scope="module")
def export(ward, tmp_path_factory):
    stays = ward.cohort.stays[
        ["stay_id", "patient_id", "in_time", "out_time", "gender", "mortality"]
    ]
    notes = ward.cohort.notes.groupby("stay_id").head(3)[["stay_id", "time", "text"]].merge(stays)
    group = notes["patient_id"].mod(3).map(AWKWARD.__getitem__)
    notes = notes.assign(text=f"{' '.join(AWKWARD)}\n" + notes["text"], category=group)
    path = tmp_path_factory.mktemp("export") / "notes.csv"
    notes.assign(**{"=<b>$Group$": group}).to_csv(path, index=False)
    return path


@pytest.mark.parametrize(
    "chapters",
    [["data", "seven_tasks"], pytest.param([], marks=pytest.mark.slow)],
    ids=["some", "all"],
)
def test_awkward_text_stays_text(export, tmp_path, chapters):
    only = [option for chapter in chapters for option in ("--only", chapter)]
    open_task = "-p", "restricted", "false", "-p", "tasks", "=<b>$Group$"
    built("--source", "table", "--data", export, "--out", tmp_path, *open_task, *FAST, *only)
    pages = [path for path in shareable_files(tmp_path) if path.suffix == ".html"]
    assert not any("<script>alert" in path.read_text() for path in pages)
    for name in ("01_data", "05_seven_tasks"):
        page = html.unescape((tmp_path / f"html/chapters/{name}.html").read_text())
        assert all(text in page for text in AWKWARD), name
    cells = {
        cell
        for path in (tmp_path / "results").glob("*.csv")
        for row in csv.reader(path.read_text().splitlines())
        for cell in row
    }
    assert "'=1+1" in cells and not any(cell.startswith("=") for cell in cells)
    assert not any(path.read_text() for path in (tmp_path / "private/logs").glob("*.txt"))


def test_plain_papermill_runs_a_chapter_on_a_table(export, tmp_path):
    settings = "-p", "source", "table", "-p", "data", export, "-p", "max_notes", 2
    chapter, result = ROOT / "book/chapters/02_cohort.ipynb", tmp_path / "mine.ipynb"
    done = run("papermill", chapter, result, *settings, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert "earliest 2" in result.read_text() and "Restricted" in result.read_text()


@pytest.fixture
def mimic4(ward, tmp_path):
    release, texts = Release(tmp_path / "data"), iter(ward.cohort.notes["text"])
    for patient in range(1, 100):
        release.stay(patient, [(1, "R6521", 10)], gender="MF"[patient % 2])
        release.note(patient, next(texts), at(9))
        release.note(patient, next(texts), at(48), "DS")
    return "--source", "mimic4", "--data", release.write()


def test_check_says_how_mimic4_differs(mimic4):
    done = noteprobe("check", *mimic4)
    assert done.returncode == 0 and "MIMIC-IV" in done.stdout and "radiology" in done.stdout.lower()


@pytest.mark.slow
def test_the_book_builds_on_mimic4(mimic4, tmp_path):
    built(*mimic4, "--out", tmp_path / "out", *FAST)
    assert pd.read_csv(tmp_path / "out/results/frequent_patterns.csv").columns[0] == "pattern"
    assert "radiology" in (tmp_path / "out/html/intro.html").read_text().lower()
