"""Whole studies: they find what the ward plants, and learn nothing from test patients."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from support import built

import helpers
from helpers.corpus.ward import write_ward
from helpers.probe.tasks import PAPER_TASKS


def assert_recovers_what_is_planted(study):
    controls = study.scores(window="paper", tasks=["control_order", "control_null"])
    controls = controls.set_index(["task", "representation"])
    assert controls["value"]["control_order", "lstm"] > 0.95
    gain = study.estimate("control_order", "lstm") - study.estimate("control_order", "embeddings")
    assert gain.interval()[0] > 0.2
    # The standard error of a chance AUC is close to 1 / sqrt(3 n). Allow 3.5 of them.
    blind = controls.drop(("control_order", "lstm"))
    assert ((blind["value"] - 0.5).abs() < 3.5 / np.sqrt(3 * blind["n_test"])).all(), blind

    cues = study.corpus.truths["cues"]
    for task in PAPER_TASKS:
        listed = study.predictive_words(task.name).groupby("class")["word"].agg(list)
        own = cues[cues["task"] == task.name]
        for cue in own[own["strength"] == "strong"].itertuples():
            # Words that state the label outright, such as "she" or an age, may rank higher.
            assert cue.word in listed[cue.label][:5], (cue.word, listed[cue.label])
        assert set(own["word"]) & {word for words in listed for word in words[:5]}


def test_the_default_ward_gives_up_its_truths(book):
    study = helpers.Study(out=book)
    assert_recovers_what_is_planted(study)
    assert study.vary(note_order="shuffled").estimate("control_order", "lstm").value < 0.6


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(1, 5))
def test_so_do_other_seeds(tmp_path, seed):
    assert_recovers_what_is_planted(helpers.Study(out=tmp_path, seed=seed))


def test_changing_test_patients_text_changes_nothing_that_was_fitted(tmp_path):
    write_ward(tmp_path / "before", 300, 0)

    def study_of(name):
        settings = {"vector_epochs": 1, "lstm_epochs": 2, "out": tmp_path / f"{name}_out"}
        return helpers.Study(source="mimic3", data=tmp_path / name, **settings)

    def fitted(study):
        top, network = study.kept_words().top_words, study.fit("gender", "lstm").model
        linear = [study.fit("gender", name) for name in ("bow", "embeddings", "note_count")]
        return [
            *(top.words_, top.idf_, study.vectors.words, study.vectors.matrix),
            *(network.mean_, network.scale_, network.history_, *network.weights_),
            *(part for fit in linear for part in (fit.weights, fit.intercepts)),
            study.predictive_words("gender"),
        ]

    before = study_of("before")
    test_patients = before.cohort.stays.query("split == 'test'")["patient_id"].astype(str)
    file = shutil.copytree(tmp_path / "before", tmp_path / "after") / "NOTEEVENTS.csv"
    notes = pd.read_csv(file, dtype=str)
    notes.loc[notes["SUBJECT_ID"].isin(test_patients), "TEXT"] = "zebra she fever wife " * 30
    notes.to_csv(file, index=False)
    after = study_of("after")

    for old, new in zip(fitted(before), fitted(after), strict=True):
        np.testing.assert_array_equal(old, new)
    for name in ("bow", "embeddings", "lstm"):  # and the change did reach the test patients
        assert before.estimate("gender", name).value != after.estimate("gender", name).value


SMALL = ("-p", "ward_size", 400, "-p", "seed", 2)


@pytest.mark.slow
def test_two_fresh_builds_agree_though_one_is_killed_and_resumed(tmp_path):
    def networks(out):
        entries = (path for path in out.glob("private/cache/*/result.pickle"))
        finished = (path for path in entries if path.parent.suffix != ".partial")
        return {path: path.stat().st_mtime_ns for path in finished if _is_network(path)}

    command = [Path(sys.executable).with_name("noteprobe"), "build", *map(str, SMALL)]
    build = subprocess.Popen([*command, "--out", tmp_path / "killed"], start_new_session=True)
    while len(networks(tmp_path / "killed")) < 2:
        assert build.poll() is None
        time.sleep(0.2)
    os.killpg(build.pid, signal.SIGKILL)
    build.wait()
    finished = networks(tmp_path / "killed")

    built(*SMALL, "--out", tmp_path / "killed")
    assert finished.items() < networks(tmp_path / "killed").items()  # kept, and more were added
    built(*SMALL, "--out", tmp_path / "whole", env={**os.environ, "PYTHONHASHSEED": "123"})
    tables = list((tmp_path / "whole/results").glob("*.csv"))
    assert "lstm" in (tmp_path / "whole/results/scores.csv").read_text()
    for table in tables:
        assert table.read_text() == (tmp_path / "killed/results" / table.name).read_text(), table


def _is_network(path):
    with path.open("rb") as file:
        return b"RecurrentFit" in file.read(100)


@pytest.mark.slow
def test_the_paper_profile_runs(tmp_path):
    study = helpers.Study(out=tmp_path, ward_size=300, profile="paper", lstm_epochs=2)
    assert study.features("lstm").vectors.shape[1] == 900
    assert study.features("embeddings").shape == (300, 2700)
    assert study.scores(window="paper", tasks=["gender"])["value"].between(0, 1).sum() == 5
