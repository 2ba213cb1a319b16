import ast
import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import numpy as np
import pytest

import helpers
from helpers.cache import LAYERS, PACKAGE, Cache, Stage
from helpers.represent.pooling import Sequences, shuffle_notes


def computed(study):
    """Score one task, and return the kinds of stage that had to run."""
    labels = []
    study.stages.cache.announce = lambda label: nullcontext(labels.append(label.split(" (")[0]))
    study.scores(["bow"], "paper", ["gender"])
    return set(labels)


def test_a_changed_setting_redoes_only_the_stages_that_read_it(ward):
    def study(**changes):
        return helpers.Study(**ward.settings.model_dump() | changes)

    computed(study())
    assert computed(study(allow_words="x", restricted=True)) == set()
    assert computed(study(svc_c=0.5)) == {"model", "score"}
    assert computed(study(top_k=7)) == {"top words", "features", "model", "score"}


def test_the_key_is_the_content_and_not_the_path_or_the_date(hospital, tmp_path):
    hospital.stay(1, note="before")
    first = hospital.study()
    assert first.cohort.notes["text"][0] == "before"
    notes = hospital.folder / "NOTEEVENTS.csv"
    stat = notes.stat()
    hospital.folder = shutil.copytree(hospital.folder, tmp_path / "moved")
    assert hospital.open().stages.corpus.key == first.stages.corpus.key
    notes.write_text(notes.read_text().replace("before", "after!"))
    os.utime(notes, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    hospital.folder = notes.parent
    assert hospital.open().cohort.notes["text"][0] == "after!"


def test_editing_code_changes_the_keys_of_its_layer_and_those_below(tmp_path):
    copy = shutil.copytree(PACKAGE, tmp_path / "helpers")

    def digests():
        script = "from helpers.cache import *; print(*map(code_digest, LAYERS))"
        return subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path).split()

    def changed_by(file):
        before = digests()
        (copy / file).write_text((copy / file).read_text() + "\n")
        return [old != new for old, new in zip(before, digests(), strict=True)]

    assert changed_by("show/figures.py") == [False] * len(LAYERS)
    assert changed_by("text/scanner.py") == [False] + [True] * (len(LAYERS) - 1)
    assert changed_by("corpus/ward/data/planted.yml") == [True] * len(LAYERS)


def test_imports_point_up_the_layers():
    """The keys rely on this: a layer's result cannot depend on code that is not hashed."""
    for depth, layer in enumerate(LAYERS):
        allowed = "errors", "progress", *LAYERS[: depth + 1]  # neither changes a result
        for path in (PACKAGE / layer).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text())):
                if isinstance(node, ast.ImportFrom) and str(node.module).startswith("helpers"):
                    assert node.module.split(".")[1] in allowed, path


def test_an_entry_is_filled_once_however_many_ask(tmp_path):
    calls = []

    def fill(folder):
        calls.append(folder)
        time.sleep(0.1)
        (folder / "file").write_text("whole")

    def fetch(_):
        return (Cache(tmp_path).folder("label", "key", fill) / "file").read_text()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(fetch, range(4))) == ["whole"] * 4
    assert len(calls) == 1


def test_a_killed_or_failed_write_is_never_read(tmp_path):
    script = (
        "import os, sys, pathlib, helpers.cache as c\n"
        "c.Cache(pathlib.Path(sys.argv[1])).folder("
        "'l', 'key', lambda f: ((f / 'half').touch(), os._exit(9)))"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path], check=False).returncode == 9
    cache = Cache(tmp_path)
    with pytest.raises(ZeroDivisionError):
        cache.folder("l", "key", lambda folder: 1 / 0)
    assert not list((tmp_path / "cache").iterdir())
    entry = cache.folder("l", "key", lambda folder: (folder / "whole").touch())
    assert (entry / "whole").exists() and not (entry / "half").exists()


def test_a_large_array_is_mapped_and_changing_it_leaves_the_cache_as_it_was(tmp_path):
    vectors = np.random.default_rng(0).random((5000, 900), np.float32)
    notes = Sequences.end_to_end(vectors, np.ones(5000, int))  # one each, so shuffling does nothing

    def load():
        cache = Cache(tmp_path)
        return cache.stage("shuffled", shuffle_notes, Stage("notes", lambda: notes), 0).result

    first = load()
    assert [path.stat().st_size for path in tmp_path.rglob("*.bin")] == [vectors.nbytes]
    first.vectors[:] = 0
    assert type(first.vectors) is np.ndarray and np.array_equal(load().vectors, vectors)
