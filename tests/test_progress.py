"""Time left in long stages, and work that is shared among processes."""

import pickle
import subprocess
import sys
import time
from types import SimpleNamespace

import pandas as pd
import pytest

import helpers
from helpers import progress
from helpers.sepsis.rules import SHIPPED


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0, time=lambda: clock.now, time_ns=time.time_ns)
    monkeypatch.setattr(progress, "time", clock)
    return clock


def test_the_time_left_follows_from_the_share_done(tmp_path, clock):
    with progress.metering("vectors", tmp_path):
        clock.now += 120
        progress.meter().report(0.25)
        assert list(progress.describe(tmp_path)) == ["vectors: 25% done, about 6 min left"]
        clock.now += 60
        assert list(progress.describe(tmp_path)) == ["vectors: 25% done, about 5 min left"]
        progress.meter().report(0.5, may_go_on=True)
        assert list(progress.describe(tmp_path)) == ["vectors: at least 3 min left"]
    assert not list(progress.describe(tmp_path))


def test_a_killed_process_is_not_reported(tmp_path):
    script = (
        "import os, sys, pathlib, helpers.progress as p\n"
        "with p.metering('killed', pathlib.Path(sys.argv[1])) as meter:\n"
        "    meter.started = meter.written = 0; meter.report(0.5); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], check=True)
    assert len(list(tmp_path.glob("progress/*"))) == 1 and not list(progress.describe(tmp_path))


def test_a_study_writes_the_time_left_to_standard_error(ward, monkeypatch, capsys):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0.01)
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_WRITES", 0.1)
    assert ward.vary(vector_epochs=4).vectors.epochs == 4
    said = capsys.readouterr()
    assert "word vectors: " in said.err and "% done, about 1 min left" in said.err
    assert not said.out


def test_a_batch_that_other_processes_read_gives_the_same_table(ward, monkeypatch):
    notes = ward.cohort.notes[100:300]
    rules = helpers.Rules({"entities": {"concepts": {"mine": ["sats"]}}})

    def read():
        return (
            helpers.find_entities_batch(notes["text"], rules=rules),
            helpers.decompose_batch(notes["text"], notes["time"]),
        )

    alone = read()
    monkeypatch.setattr("helpers.sepsis.reading.CHARACTERS_A_JOB", 5000)
    assert "mine" in set(alone[0]["concept"])
    for one, other in zip(alone, read(), strict=True):
        pd.testing.assert_frame_equal(one, other)


def test_rules_that_are_sent_twice_are_compiled_once():
    mine = helpers.Rules({"entities": {"concepts": {"fever": ["running hot"]}}})
    first, second, shipped = (pickle.loads(pickle.dumps(each)) for each in (mine, mine, SHIPPED))
    assert first is second and first.additions == mine.additions and shipped is SHIPPED
