"""Each stage beside its baseline, with each side in a process of its own.

With no arguments, the stages that read raw text, on a tenth of the case reports and then on all.
With ``DATA OUT`` from ``whole.py``, the two kinds of model on that study's vectors.
"""

import multiprocessing
import re
import sys
import time
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Barrier

import joblib
import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score
from studies import open_study
from timing import best_of, prose, run

import helpers
from helpers.represent.pooling import Sequences

TASKS = "mortality", "gender", "admission_type"
EPOCHS = 2

Rows = NDArray[np.int64]
Result = tuple[float, str]  # seconds, and anything else to print


def on_text(action: Callable[[list[str]], object], notes: list[str]) -> Result:
    """Time a function of texts, once it has loaded what it needs."""
    action(notes[:200])
    seconds = best_of(2, lambda: action(notes))
    return seconds, f"{sum(map(len, notes)) / 1e6 / seconds:.1f} MB/s"


def top_words(notes: list[str], ours: bool) -> Result:
    """Raw text to the top 20 words, beside TfidfVectorizer."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    return on_text((helpers.TopWords if ours else TfidfVectorizer)().fit_transform, notes)


def simhash(notes: list[str], ours: bool) -> Result:
    """Raw text to fingerprints, beside the simhash package on words, which is its faster way."""
    if ours:
        return on_text(helpers.simhash, notes)
    from simhash import Simhash

    return on_text(lambda texts: [Simhash(re.findall(r"\w+", t.lower())) for t in texts], notes)


def reading(notes: list[str], ours: bool) -> Result:
    """Find times, entities and status, beside negspacy for the status of given entities."""
    if ours:
        finders = helpers.find_times_batch, helpers.find_entities_batch

        def read(texts: list[str]) -> None:
            for find in finders:
                find(texts)

        with joblib.parallel_config("sequential"):
            one_core = on_text(read, notes)[1]
        seconds, rate = on_text(read, notes)
        return seconds, f"{rate} ({one_core} on one core, as the baseline is)"
    import negspacy.negation  # noqa: F401 (registers the pipe)
    import spacy

    language = spacy.blank("en")
    language.add_pipe("sentencizer")
    negex = language.add_pipe("negex")
    spans: dict[int, list[tuple[int, int]]] = {place: [] for place in range(len(notes))}
    with joblib.parallel_config("sequential"):
        entities = helpers.find_entities_batch(notes)
    for note, start, end in entities[["note", "start", "end"]].to_numpy():
        spans[note].append((int(start), int(end)))

    def judge(texts: list[str]) -> None:
        for place, doc in enumerate(language.pipe(texts, disable=["negex"])):
            doc.ents = [span for edges in spans[place] if (span := doc.char_span(*edges, "X"))]
            negex(doc)

    return on_text(judge, notes)


def some_labels(study: helpers.Study, task: str, size: int) -> tuple[Rows, Rows, Rows]:
    """Return so many training stays, up to 2,000 test stays, and the classes of all stays."""
    labels = study.labels(task)
    return labels.rows("train")[:size], labels.rows("test")[:2000], labels.codes


def svc(study: helpers.Study, size: int, ours: bool) -> Result:
    """Fit the linear probe to pooled vectors, beside LinearSVC as it comes."""
    from sklearn.svm import LinearSVC

    from helpers.probe.linear import fit_weights

    features, c = study.features("embeddings"), study.settings.svc_c
    seconds, values = 0.0, []
    for task in TASKS:
        train, test, classes = some_labels(study, task, size)
        inputs, start = features[train], time.perf_counter()
        if ours:
            weights = fit_weights(inputs, classes[train], c, seed=0)[0][1]
        else:
            weights = LinearSVC(C=c).fit(inputs, classes[train]).coef_[0]
        seconds += time.perf_counter() - start
        values.append(roc_auc_score(classes[test], features[test] @ weights))
    return seconds, f"mean AUC {np.mean(values):.3f}"


def train_lstm(
    stays: Sequences, labels: tuple[Rows, Rows, Rows], ours: bool, seed: int, ready: Barrier
) -> tuple[float, float]:
    """Compile, wait until any other process has too, and return two epochs' seconds and AUC."""
    from helpers.represent.lstm import NoteLSTM

    train, test, classes = labels
    if ours:
        # Development stays are left out of both times. These few are of the training set.
        few = stays[train[:16]], classes[train[:16]]
        model = NoteLSTM(epochs=1, patience=None, seed=seed).fit(stays[train], classes[train], few)
        model.set_params(epochs=EPOCHS)
        ready.wait()
        seconds = best_of(1, lambda: model.fit(stays[train], classes[train], few))
        chances = model.predict_proba(stays[test])
    else:
        from helpers.represent.network import keras, layers

        # Keras warns that the mask ends at the LSTM, which is the last layer to need it.
        warnings.filterwarnings("ignore", ".*a mask attached")
        notes = stays.vectors[stays[train].rows]

        def pad(rows: Rows) -> NDArray[np.float32]:
            padded = np.zeros((len(rows), 24, notes.shape[1]), np.float32)
            scaled = (stays.vectors[stays[rows].rows] - notes.mean(0)) / notes.std(0)
            padded[np.arange(24) < stays.counts[rows, None]] = scaled
            return padded

        keras.utils.set_random_seed(seed)
        recurrent = layers.Bidirectional(layers.LSTM(256, dropout=0.5))
        head = layers.Dense(128, "tanh"), layers.Dropout(0.5), layers.Dense(2, "softmax")
        plain = keras.Sequential([keras.Input((24, 900)), layers.Masking(), recurrent, *head])
        plain.compile("adam", "sparse_categorical_crossentropy")
        inputs, some = pad(train), 32 + len(train) % 32  # both sizes of batch
        plain.fit(inputs[:some], classes[train[:some]], verbose=0)
        ready.wait()
        seconds = best_of(1, lambda: plain.fit(inputs, classes[train], epochs=EPOCHS, verbose=0))
        chances = plain.predict(pad(test), verbose=0)
    return seconds, roc_auc_score(classes[test], chances[:, 1])


def lstm(study: helpers.Study, size: int, ours: bool) -> Result:
    """Train one LSTM alone, then two side by side, beside Keras's own on stays padded to 24.

    The ratio is of the way that each is run: a study fits two at once, and the authors' code one.
    """
    labels = some_labels(study, TASKS[0], size)
    fit = partial(train_lstm, study.features("lstm"), labels, ours)
    fits = [fit(0, Barrier(1))]
    with multiprocessing.get_context("spawn").Manager() as manager:
        ready = manager.Barrier(2)
        fits += joblib.Parallel(2)(joblib.delayed(fit)(seed, ready) for seed in (1, 2))
    seconds, scores = zip(*fits, strict=True)
    alone, paired, read = seconds[0], max(seconds[1:]) / 2, EPOCHS * len(labels[0])
    note = (
        f"{read / alone:.0f} stays/s alone, {read / paired:.0f} paired, AUCs {np.round(scores, 3)}"
    )
    return paired if ours else alone, note


STAGES = {each.__name__: each for each in (top_words, simhash, reading, svc, lstm)}


def compare(name: str, *inputs: object) -> None:
    """Print one stage's two sides."""
    seconds, parts = [], []
    with TemporaryDirectory() as scratch:
        for side in ("ours", "baseline"):
            cost = run(sys.executable, __file__, "one", Path(scratch, side), name, *inputs)
            taken, note = Path(scratch, side).read_text().split(" ", 1)
            seconds.append(float(taken))
            parts.append(f"{side} {seconds[-1]:.2f} s, {note}, {cost.gigabytes:.1f} GB")
    print(f"{name}: {seconds[1] / seconds[0]:.1f} times; {'; '.join(parts)}", flush=True)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["one", answer, name, *inputs]:
            warnings.simplefilter("ignore")
            *paths, size = inputs
            given = (open_study(*paths), int(size)) if paths else (prose()[:: int(size)],)
            seconds, note = STAGES[name](*given, answer.endswith("ours"))
            Path(answer).write_text(f"{seconds} {note}")
        case [data, out]:
            for size in (210, 2100):
                print(f"{size:,} training stays")
                for name in ("svc", "lstm"):
                    compare(name, data, out, size)
        case _:
            for step in (10, 1):
                print(f"{len(prose()[::step]):,} notes")
                for name in ("top_words", "simhash", "reading"):
                    compare(name, step)
