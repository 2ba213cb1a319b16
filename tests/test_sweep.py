import json
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pandas as pd
import psutil
import pytest
from support import Hospital, noteprobe

import helpers
from helpers import NoteprobeError
from helpers.publish.sweep_grid import MAX_POINTS, read_grid
from helpers.publish.sweep_page import write_comparison
from helpers.publish.sweep_point import load_scores, save_scores
from helpers.show import sweeps


def grid_of(folder, text, defaults=None, overrides=None):
    (folder / "grid.yml").write_text(text)
    return read_grid(folder / "grid.yml", defaults or {}, overrides or {})


def test_a_list_is_an_axis_and_a_single_value_is_fixed(tmp_path):
    text = "seed: [0, 1]\nsvc_c: [1e-2, 1]\ntop_k: 5\nmax_notes: [3]\nwindow: paper\ntasks: [age]"
    grid = grid_of(tmp_path, text)
    assert grid.axes == {"seed": ["0", "1"], "svc_c": ["0.01", "1.0"]}
    assert len({point.settings for point in grid.points}) == 4
    assert grid.fixed["top_k"] == 5 and grid.fixed["max_notes"] == 3
    assert (grid.windows, grid.tasks) == (["paper"], ["age"])
    assert grid.representations == ["bow", "note_count"]


def test_a_setting_that_is_a_list_varies_only_as_a_list_of_lists(tmp_path):
    (point,) = grid_of(tmp_path, "allow_words: [day, colon]").points
    assert point.settings.allow_words == ("day", "colon")
    grid = grid_of(tmp_path, "allow_words: [[], [day, colon]]")
    assert grid.axes == {"allow_words": ["[]", "[day, colon]"]}


def test_the_command_line_wins_over_the_grid_and_the_grid_over_the_parameter_file(tmp_path):
    defaults, overrides = {"top_k": 9, "max_notes": 2}, {"seed": "7"}
    grid = grid_of(tmp_path, "seed: [0, 1]\ntop_k: [3, 4]", defaults, overrides)
    assert grid.axes == {"top_k": ["3", "4"]}
    assert grid.fixed["seed"] == 7 and grid.fixed["max_notes"] == 2


def test_a_path_on_an_axis_is_known_by_its_number(tmp_path):
    grid = grid_of(tmp_path, "word_vectors: [a.vec, null, b.vec]")
    assert grid.axes == {"word_vectors": ["word_vectors 1", "unset", "word_vectors 3"]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "is empty"),
        ("[1, 2]", "lines of the form"),
        ("seeds: [0, 1]", 'Did you mean "seed"?'),
        ("representatons: bow", 'Did you mean "representations"?'),
        ("representations: [bow, lsmt]", 'Did you mean "lstm"?'),
        ("window: [first_24]", 'Did you mean "first_24h"?'),
        ("window: paper\nwindows: paper", "both window and windows"),
        ("tasks: [[age]]", "a name or a list of names"),
        ("tasks: []", "tasks"),
        ("seed: []", "list of seed is empty"),
        ("top_k: [10, many]", "top_k cannot be 'many'"),
        ("svc_c: [0.1, 1e-1]", "same value twice"),
        ("out: [a, b]", "cannot be an axis"),
        ("restricted: [true, false]", "cannot be an axis"),
        ("representations: encoder", "set encoder"),
        (f"seed: {list(range(40))}\ntop_k: {list(range(1, 41))}", "1,600 points"),
    ],
    ids=lambda text: text[:30],
)
def test_a_faulty_grid_is_refused(tmp_path, text, expected):
    with pytest.raises(NoteprobeError, match=re.escape(expected)):
        grid_of(tmp_path, text)


def test_the_largest_grid_is_checked_without_slow_imports(tmp_path):
    (tmp_path / "grid.yml").write_text(f"seed: {[*range(MAX_POINTS - 1), -1]}\nwindow: paper")
    command = [sys.executable, "-X", "importtime", Path(sys.executable).with_name("noteprobe")]
    done = subprocess.run(
        [*command, "sweep", "grid.yml"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 1 and "seed cannot be -1" in done.stderr
    assert "pandas" not in done.stderr and not (tmp_path / "_build").exists()


def test_a_window_or_task_that_a_corpus_lacks_gets_a_reason(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    study = SimpleNamespace(windows=["paper"], tasks={})
    save_scores(study, ["paper", "first_24h"], ["bow"], ["smoker"])
    reasons = [row["reason"] for row in load_scores(tmp_path)["unscored"]]
    assert reasons == ["the source lacks it", "these notes have no times"]


def rows_of(values, **columns):
    scored = {"task": "age", "representation": "bow", "window": "paper", "metric": "auc"}
    table = pd.DataFrame({"value": values, "n_test": 47, **scored, **columns})
    return table.assign(low=table["value"] - 0.1, high=table["value"] + 0.1)


def test_seeds_are_summed_up_while_other_axes_are_held_still():
    scores = rows_of([0.9, 0.5, 0.6, 0.7, 0.8], top_k=list("11122"), svc_c=list("abbbb"))
    summary = sweeps.over_seeds(sweeps.hold_still(scores, ["svc_c"]), ["top_k"])
    table = sweeps.axis_table(summary, "top_k")
    assert table["mean"].tolist() == pytest.approx([0.55, 0.75])
    assert table["range over seeds"].tolist() == ["0.500 to 0.600", "0.700 to 0.800"]
    assert table["95% interval"].tolist() == ["0.450 to 0.650", "0.650 to 0.850"]


def test_a_users_text_stays_text(tmp_path, ward):
    names = ["=1+1 <script>", r'$\nonsense$ `a` "b"']
    grid = grid_of(tmp_path, f"mask_label: {json.dumps(names)}\ntop_k: [1, 2]")
    places = pd.DataFrame(point.place for point in grid.points)
    scores = rows_of([0.6, 0.6, 0.7, 0.7], task=" ".join(names), **places)
    write_comparison(tmp_path, grid, [ward], scores, pd.DataFrame())
    page = (tmp_path / "index.html").read_text()
    assert "<script" not in page and "With mask_label = =1+1 &lt;script&gt; and" in page
    assert page.count("No score here changes") == 1 and "changes with top_k" in page
    for path in tmp_path.glob("*.csv"):
        assert not re.search(r'(^|,)"?=', path.read_text(), re.MULTILINE), path


@pytest.fixture(scope="module")
def swept(tmp_path_factory):
    """A sweep over two restricted corpora: its folder, and a way to run it again."""
    root = tmp_path_factory.mktemp("sweep")
    folders = []
    for name, size in [("zebulon", 317), ("quimby", 333)]:
        (root / name).mkdir()
        hospital = Hospital(root / name)
        for patient in range(size):
            note = "she is resting" if patient % 4 == 0 else "he is resting"
            hospital.stay(patient, note, GENDER="FM"[patient % 2])
        folders.append(str(hospital.write()))
    (root / "two.yml").write_text(f"data: {folders}\nwindow: paper\ntasks: [gender, mortality]")

    def run():
        done = noteprobe("sweep", "two.yml", "--source", "mimic3", cwd=root)
        assert done.returncode == 0, done.stderr

    run()
    return root / "_build/sweeps/two", run


def test_a_points_scores_are_its_studys_under_the_disclosure_rule(swept):
    folder, _ = swept
    root = folder.parents[2]
    study = helpers.Study(source="mimic3", data=root / "quimby/mimic", out=root / "_build")
    exact = study.scores(["bow", "note_count"], "paper", ["gender"])
    scores = pd.read_csv(folder / "scores.csv").query("data == 'data 2'")
    assert scores["value"].tolist() == exact["value"].round(3).tolist()
    assert exact["n_test"][0] % 10 and set(scores["n_test"]) == {exact["n_test"][0] // 10 * 10}
    assert pd.read_csv(folder / "not_scored.csv")["task"].tolist() == ["mortality"]
    for path in folder.iterdir():
        assert not re.search(rb"zebulon|quimby|ADMISSIONS", path.read_bytes()), path
        assert bytes(root) not in path.read_bytes()
    page = (folder / "index.html").read_text()
    assert "Restricted" in page and "<h2>By data</h2>" in page
    assert re.findall('(?:src|href)="(.{5})', page) == ["data:"]


def test_a_second_run_starts_no_kernel_and_touches_no_other_file(swept):
    folder, run = swept
    out = folder.parents[1]
    (out / "html").mkdir()
    (out / "html/index.html").write_text("the book")
    (folder / "mine.txt").write_text("mine")
    others = [
        *(out / "private/logs/sweeps").iterdir(),
        folder / "mine.txt",
        out / "html/index.html",
    ]
    before = [path.stat().st_mtime_ns for path in others], (folder / "scores.csv").read_text()
    run()
    after = [path.stat().st_mtime_ns for path in others], (folder / "scores.csv").read_text()
    assert after == before


def test_an_unknown_task_is_refused_before_any_point_runs(swept):
    root = swept[0].parents[2]
    (root / "wrong.yml").write_text("source: mimic3\ndata: quimby/mimic\ntasks: gendre")
    done = noteprobe("sweep", "wrong.yml", cwd=root)
    assert done.returncode == 1 and 'Did you mean "gender"?' in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM], ids=lambda stop: stop.name)
def test_a_killed_sweep_leaves_no_kernel_and_resumes(tmp_path, stop):
    (tmp_path / "grid.yml").write_text("ward_size: 300\nwindow: paper\ntop_k: [1, 2, 3, 4, 5, 6]")
    private = tmp_path / "_build/private"

    def finished():
        return [path.parent.name for path in private.glob(f"cache/{'?' * 24}/point.json")]

    def started(keys):
        return [(private / f"logs/sweeps/{key}.log").stat().st_mtime_ns for key in keys]

    command = [Path(sys.executable).with_name("noteprobe"), "sweep", "grid.yml"]
    with psutil.Popen(command, cwd=tmp_path) as sweep:
        while not (finished() and (kernels := sweep.children(recursive=True))):
            assert sweep.poll() is None
            time.sleep(0.05)
        sweep.send_signal(stop)
    alive = psutil.wait_procs(kernels, timeout=30)[1]
    assert all(kernel.status() == psutil.STATUS_ZOMBIE for kernel in alive)
    done = finished()
    before = started(done)
    assert len(done) < 6

    assert noteprobe("sweep", "grid.yml", cwd=tmp_path).returncode == 0
    assert len(finished()) == 6 and started(done) == before
    assert pd.read_csv(tmp_path / "_build/sweeps/grid/scores.csv")["top_k"].nunique() == 6
