import json
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import pandas as pd
import psutil
import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder
from support import ROOT, built, noteprobe, shareable_files

import helpers
from helpers import NoteprobeError
from helpers.choices import REPRESENTATIONS
from helpers.probe.tasks import PAPER_TASKS
from helpers.publish.chapters import read_chapters
from helpers.publish.outputs import replace_outputs

TINY = ("-p", "ward_size", 30)


def test_every_page_is_built_and_says_it_is_synthetic(book):
    for page in [chapter.page for chapter in read_chapters(ROOT)] + ["glossary"]:
        html = (book / f"html/{page}.html").read_text()
        assert "Synthetic data." in html and "left out of this build" not in html
        assert all('alt="' in tag and 'alt="../' not in tag for tag in re.findall("<img.*?>", html))


def test_neither_the_build_nor_its_pages_use_the_network(book):
    assert not (book.parent / "connections").exists()
    for page in (book / "html").rglob("*.html"):
        if "_static" not in page.parts:
            assert not re.search(r'<(script|link|img)[^>]*"(https?:)?//', page.read_text()), page


def test_the_scores_are_complete_and_are_the_studys(book):
    scores, study = pd.read_csv(book / "results/scores.csv"), helpers.Study(out=book)
    pd.testing.assert_frame_equal(scores, study.scores(), atol=1e-6)
    assert not scores.duplicated(["task", "representation", "window"]).any()
    cells = scores.query("window == 'paper'").groupby("task")["representation"].agg(set)
    assert all(cells[task.name] == set(REPRESENTATIONS) for task in PAPER_TASKS)
    assert all(not study.labels(task.name).left_out for task in PAPER_TASKS)
    assert len(study.cohort.stays) >= 1500 and len(study.cohort.notes) >= 12_000


def test_the_run_is_recorded_without_paths(book):
    record = json.loads((book / "results/run.json").read_text())
    assert record["settings"]["seed"] == 0 and record["versions"]["pandas"] == pd.__version__
    assert record["stage_seconds"]["corpus"] > 0
    for path in shareable_files(book):
        content = path.read_bytes()
        assert bytes(book) not in content and bytes(ROOT) not in content, path


def test_no_chapter_warns(book):
    logs = {path.name: path.read_text() for path in (book / "private/logs").glob("*.txt")}
    assert logs and not any(logs.values()), logs


def test_an_unchanged_build_computes_nothing(book):
    before = sorted((book / "private/cache").iterdir())
    logs = {path: path.stat().st_mtime_ns for path in (book / "private/logs").iterdir()}
    built("--out", book)
    assert sorted((book / "private/cache").iterdir()) == before
    assert logs == {path: path.stat().st_mtime_ns for path in logs}


def test_other_data_in_the_same_folder_shows_its_own_counts(hospital):
    def build_with(patients, chapter):
        for patient in patients:
            hospital.stay(patient)
        built("--source", "mimic3", "--data", hospital.write(), "--out", hospital.out, *chapter)
        return (hospital.out / "html/chapters/02_cohort.html").read_text()

    assert "43 ICU stays" in build_with(range(43), ["--only", "cohort", "--only", "01"])
    (hospital.out / "results/mine.txt").write_text("keep me")
    page = build_with(range(43, 67), ["--only", "02_cohort"])
    assert "67 ICU stays" in page and "43 ICU stays" not in page
    assert not (hospital.out / "results/note_categories.csv").exists()
    assert (hospital.out / "results/mine.txt").read_text() == "keep me"


def append(project, cell):
    script = project / "book/chapters/02_cohort.py"
    script.write_text(f"{script.read_text()}\n{cell}\n")
    return "--only", "cohort", *TINY


def test_a_failing_cell_names_the_chapter_and_the_cause_and_keeps_the_old_book(project):
    built("--only", "cohort", *TINY, cwd=project)
    before = {path: path.read_bytes() for path in shareable_files(project / "_build")}
    options = append(project, "# %%\nraise KeyError('a' + 'row')")
    done = noteprobe("build", *options, cwd=project)
    assert done.returncode == 1
    assert "02_cohort" in done.stderr and "KeyError: 'arow'" in done.stderr
    assert before == {path: path.read_bytes() for path in shareable_files(project / "_build")}
    done = noteprobe("build", *options, "-p", "restricted", "true", cwd=project)
    assert "KeyError" in done.stderr and "arow" not in done.stderr


def test_the_builds_settings_override_a_chapters_own(project, hospital):
    """Or a restricted corpus named in a chapter would be published as the synthetic one."""
    hospital.stay(1, note="64 year old man, Zebulon")
    script = project / "book/chapters/01_data.py"
    edit = f'source = "mimic3"\ndata = "{hospital.write()}"\n'
    original = script.read_text()
    script.write_text(original.replace("seed = 0\n", f"seed = 0\n{edit}"))
    built("--only", "data", *TINY, cwd=project)
    for path in shareable_files(project / "_build"):
        assert (
            b"Zebulon" not in path.read_bytes() and bytes(hospital.folder) not in path.read_bytes()
        )

    script.write_text(original.replace("study, page =", f"{edit}study, page ="))
    done = noteprobe("build", "--only", "data", *TINY, cwd=project)
    assert "may not change the build's settings" in done.stderr


AS_IN_JUPYTER = """# %%
import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
import matplotlib.pyplot as plt
import pandas as pd
def same(value):
    return value
assert list(ProcessPoolExecutor(1).map(abs, [-1])) == [1]
# Only a fork can see a function that a cell defines.
assert list(ProcessPoolExecutor(1, get_context("fork")).map(same, [1])) == [1]
assert pd.get_option("display.max_columns") == 20 and plt.rcParams["lines.linewidth"] != 9
assert not hasattr(os, "left_by_another_chapter")
os.left_by_another_chapter = True
plt.plot([1, 2])
plt.show()
"""


def test_each_chapter_has_a_kernel_like_jupyters_whatever_the_folder_holds(project):
    (project / "helpers.py").write_text("raise SystemExit")
    (project / "matplotlibrc").write_text("lines.linewidth: 9")
    for name in ("01_data", "02_cohort", "03_preprocessing"):
        with (project / f"book/chapters/{name}.py").open("a") as script:
            script.write(f"\n{AS_IN_JUPYTER}")
    built("--only", "data", "--only", "cohort", "--only", "preprocessing", *TINY, cwd=project)
    notebook = json.loads((project / "_build/notebooks/02_cohort.ipynb").read_text())
    assert "image/png" in notebook["cells"][-1]["outputs"][0]["data"]


def test_a_kernel_that_dies_is_named(project):
    done = noteprobe("build", *append(project, "# %%\nimport os\nos._exit(9)"), cwd=project)
    assert "02_cohort failed: its kernel died" in done.stderr


@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_stopping_a_build_stops_its_chapter(project, stop):
    started = project / "started"
    cell = (
        f"# %%\nimport os, time\nprint(os.getpid(), file=open({str(started)!r}, 'w'), flush=True)"
    )
    options = append(project, f"{cell}\ntime.sleep(3600)")
    command = [Path(sys.executable).with_name("noteprobe"), "build", *map(str, options)]
    # As in a terminal: the background job of a shell script is born ignoring Ctrl-C.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, cwd=project, stderr=subprocess.PIPE, text=True, preexec_fn=heed
    ) as build:
        while not (started.exists() and started.read_text()):
            assert build.poll() is None
            time.sleep(0.1)
        kernel = psutil.Process(int(started.read_text()))
        build.send_signal(getattr(signal, stop))
        assert ("Stopped" in build.communicate(timeout=120)[1]) == (stop == "SIGINT")
    with suppress(psutil.NoSuchProcess):  # an orphan is a zombie until the system collects it
        assert kernel.status() == psutil.STATUS_ZOMBIE


@pytest.mark.parametrize("builder", [WheelBuilder, SdistBuilder])
def test_a_package_ships_the_book_and_nothing_that_running_it_leaves(project, builder):
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, project)
    left = project / "book/chapters/mine/private/cache/key/notes.parquet"
    left.parent.mkdir(parents=True)
    left.touch()
    shipped = [file.distribution_path for file in builder(str(project)).recurse_included_files()]
    assert any(name.endswith("book/chapters/01_data.py") for name in shipped)
    assert not [name for name in shipped if "private" in name or name.endswith(".ipynb")]


def test_a_broken_reference_fails_the_build(project):
    done = noteprobe("build", *append(project, "# %% [markdown]\n# {term}`nonesuch`"), cwd=project)
    assert done.returncode == 1
    assert "02_cohort" in done.stderr and "nonesuch" in done.stderr


@pytest.mark.slow
def test_a_cell_may_run_for_longer_than_thirty_seconds(project):
    built(*append(project, "# %%\nimport time\n\ntime.sleep(35)\n6 * 7007"), cwd=project)
    assert "42042" in (project / "_build/html/chapters/02_cohort.html").read_text()


@pytest.mark.slow
@pytest.mark.parametrize("restricted", [False, True])
def test_the_book_builds_on_a_ward_too_small_to_score(tmp_path, restricted):
    built("-p", "ward_size", 10, "-p", "restricted", restricted, "--out", tmp_path)
    assert "nothing to score" in (tmp_path / "html/chapters/05_seven_tasks.html").read_text()


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["-p", "sed", "1"], 'Did you mean "seed"?'),
        (["-p", "top_k", "many"], "top_k cannot be 'many'"),
        (["-p", "ward_size", "1000000000"], "less than or equal to 100000"),
        (["--source", "mimic"], "'mimic3'"),
        (["--source", "mimic3"], "needs --data"),
        (["--data", "."], "--source mimic3"),
        (["--source", "vaers", "--data", "nowhere"], "no file or folder nowhere"),
        (["--only", "02_cohrt"], 'Did you mean "02_cohort"?'),
        (["--params", "wrong.yml"], 'Did you mean "top_k"?'),
        (["--source", "vaers", "--data", "~nobody9/x"], "no file or folder ~nobody9"),
        (["--out", ROOT / "book/out"], "inside the book's sources"),
        (["--params", "absent.yml"], "Cannot read absent.yml"),
    ],
)
def test_mistakes_get_a_message(tmp_path, arguments, expected):
    (tmp_path / "wrong.yml").write_text("topk: 5\n")
    done = noteprobe("build", *arguments, cwd=tmp_path)
    assert done.returncode == 1
    assert expected in done.stderr and "Traceback" not in done.stderr


def test_a_pair_overrides_the_parameter_file(tmp_path):
    (tmp_path / "mine.yml").write_text("ward_size: 12\nmax_notes: 3\n")
    done = noteprobe("check", "--params", "mine.yml", "-p", "max_notes", 2, cwd=tmp_path)
    assert re.search(r"usable note +12\n", done.stdout) and "earliest 2 " in done.stdout
    assert [path.name for path in tmp_path.iterdir()] == ["mine.yml"]


def test_a_file_that_no_build_wrote_is_never_overwritten(tmp_path):
    new, mine = tmp_path / "new", tmp_path / "results/scores.csv"
    new.write_text("new")
    mine.parent.mkdir()
    mine.write_text("mine")
    with pytest.raises(NoteprobeError, match=r"scores\.csv was not written by a build"):
        replace_outputs({tmp_path / "html": {"a": new}, mine.parent: {"scores.csv": new}})
    assert mine.read_text() == "mine" and not (tmp_path / "html").exists()
