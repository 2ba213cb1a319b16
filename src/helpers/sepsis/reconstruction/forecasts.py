"""Predict from what the notes had said so far: the next event, and fever within some hours."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from helpers.corpus.sample import split_patients
from helpers.probe.estimates import Estimate, Floats, bootstrap
from helpers.probe.metrics import auc
from helpers.probe.tasks import MIN_TEST_CASES
from helpers.sepsis.embedding.clusters import Embedding, word_sets
from helpers.sepsis.reconstruction.timelines import Reconstruction

RECENT_HOURS = 24
_EVENTS = 40
_MOST_CASES = 20_000
_STRENGTHS = (0.003, 0.03, 0.3)
_TOO_FEW = f"it needs {MIN_TEST_CASES} test patients with each answer"


@dataclass(frozen=True)
class Forecast:
    """Each predictor's score on the test patients, or the `reason` why there is none.

    The intervals resample patients, as one patient gives many cases.
    """

    scores: dict[str, Estimate] = field(default_factory=dict)
    patients: int = 0
    reason: str = ""


def next_event_cases(found: Reconstruction, events: pd.Index) -> pd.DataFrame:
    """List each moment at which some of `events` first became known, if others followed.

    A moment is a note's becoming available or, in a narrative, a phrase. The columns are
    ``patient_id``, the events that were ``new`` then, all those ``seen``, and the ``next``.
    """
    told = found.mentions[found.mentions["reason"].eq("") & found.mentions["event"].isin(events)]
    told = told[~told["copied"]]
    told = told.assign(known=told["available"].fillna(told["phrase_start"]))
    firsts = told.sort_values(["episode", "known", "hours", "start"])
    firsts = firsts.drop_duplicates(["episode", "event"])
    rows, seen, new, last = [], list[str](), list[str](), (None, None)
    for patient, event, *moment in firsts[["patient_id", "event", "episode", "known"]].to_numpy():
        if moment[0] != last[0]:
            seen, new = [], []
        elif moment[1] != last[1]:
            rows.append((patient, new, seen, event))
            new = []
        seen, new, last = [*seen, event], [*new, event], tuple(moment)
    return pd.DataFrame(rows, columns=["patient_id", "new", "seen", "next"])


def predict_next_event(found: Reconstruction, seed: int) -> Forecast:
    """Score guesses at which of the 40 commonest events the notes will report next.

    The naive guess is the commonest next event that the patient has not yet had.
    """
    split = _splits(found, seed)
    training = found.records[found.records["patient_id"].map(split).eq("train")]
    reach = training.groupby("symptom")["patient_id"].nunique()
    events = reach.nlargest(_EVENTS).index
    cases = _some(next_event_cases(found, events), seed)
    train, test = (cases["patient_id"].map(split).eq(part).to_numpy() for part in ("train", "test"))
    truth = events.get_indexer(pd.Index(cases["next"]))
    if cases["patient_id"][test].nunique() < MIN_TEST_CASES or len(set(truth[train])) < 2:
        return Forecast(reason=f"it needs {MIN_TEST_CASES} test patients with two events or more")
    seen, new = (_has(cases[name].explode(), len(cases), events) for name in ("seen", "new"))
    features = sparse.hstack([seen, new], "csr")
    [model] = _fit(features[train], truth[train], _STRENGTHS[-1:])
    chances = np.zeros((test.sum(), len(events)))
    chances[:, model.classes_] = model.predict_proba(features[test])
    guesses = {"naive": np.bincount(truth[train], minlength=len(events)), "events": chances}
    owner, patients = pd.factorize(cases["patient_id"][test])

    def accuracy(guess: ArrayLike) -> Estimate:
        right = np.where(seen[test].toarray(), -1, guess).argmax(axis=1) == truth[test]
        hits, tries = np.bincount(owner, right), np.bincount(owner)
        return bootstrap(lambda draws: draws @ hits / (draws @ tries), len(patients), seed)

    return Forecast({name: accuracy(guess) for name, guess in guesses.items()}, len(patients))


def fever_cases(found: Reconstruction, hours: float, seed: int) -> pd.DataFrame:
    """Return timed notes, with whether a later note reports ``fever`` within `hours` of each."""
    cases = _some(found.notes[found.notes["timed"]].reset_index(names="note"), seed)
    fevers = found.mentions.query("event == 'fever' and reason == ''")
    told, onset, until = fevers[["available", "hours", "until"]].to_numpy(float).T
    fever = np.zeros(len(cases), bool)
    for rows, now, others in _by_episode(cases, fevers):
        ahead = (told[others] > now) & (until[others] > now) & (onset[others] <= now + hours)
        fever[rows] = ahead.any(axis=1)
    return cases.assign(fever=fever)


def findings_as_told(found: Reconstruction) -> pd.Series:
    """Return the findings that each note reports or denies, by the note's place.

    Whether a repeated "remains febrile" joins a record can turn on a later note, so it is kept.
    """
    told = found.mentions.set_index("note")
    repeated = told["reason"].eq("copied") & told["continuing"] & ~told["stated"]
    reason = told["reason"].mask(repeated, "")
    return (reason + told["event"])[reason.isin(["", "negated"])]


def recent_notes(cases: pd.DataFrame, notes: pd.DataFrame) -> sparse.csr_matrix:
    """Return cases by notes, with a 1 for each that became available in the 24 hours up to it."""
    available, pairs = notes["available"].to_numpy(), [np.zeros((2, 0), int)]
    for rows, now, others in _by_episode(cases, notes):
        age = now - available[others]
        case, note = np.nonzero((age >= 0) & (age <= RECENT_HOURS))
        pairs.append(np.stack([rows[case], others[note]]))
    places = np.hstack(pairs)
    return sparse.csr_matrix((np.ones(places.shape[1]), tuple(places)), (len(cases), len(notes)))


def _by_episode(
    cases: pd.DataFrame, other: pd.DataFrame
) -> Iterator[tuple[NDArray[np.int64], Floats, NDArray[np.int64]]]:
    """Yield an episode's places in `cases`, their hours as a column, and its places in `other`.

    Joining the two tables whole would take gigabytes when episodes have hundreds of notes.
    """
    available, others = cases["available"].to_numpy(), other.groupby("episode").indices
    for episode, rows in cases.groupby("episode").indices.items():
        if episode in others:
            yield np.asarray(rows), available[rows][:, None], np.asarray(others[episode])


def predict_fever(found: Reconstruction, embedding: Embedding, hours: float, seed: int) -> Forecast:
    """Score, by AUC, forecasts of fever that are made as each note becomes available.

    "events" and "words" are one model, equally tuned, on the findings or on the words of that note
    and of the 24 hours up to it. The naive forecast is that a recent fever will go on.
    """
    cases = fever_cases(found, hours, seed)
    if cases.empty:
        return Forecast(reason="the notes have no time stamps")
    part, truth = cases["patient_id"].map(_splits(found, seed)), cases["fever"].to_numpy(np.int64)
    reach = cases.groupby([part, truth])["patient_id"].nunique()
    if len(reach) < 6 or reach.xs("test").min() < MIN_TEST_CASES:
        return Forecast(reason=_TOO_FEW)
    train, tune, test = (part.eq(name).to_numpy() for name in ("train", "development", "test"))

    recent = recent_notes(cases, found.notes)
    names = findings_as_told(found)
    kinds = pd.Index(sorted({"fever", *names.unique()}))
    findings = _has(names, len(found.notes), kinds)

    def forecast(by_note: sparse.csr_matrix) -> Floats:
        features = sparse.hstack([by_note[cases["note"]], (recent @ by_note).sign()], "csr")
        features = features[:, features[train].getnnz(axis=0) > 1]
        models = _fit(features[train], truth[train], _STRENGTHS)
        once = np.ones((1, tune.sum()))
        tuned = [auc(truth[tune], each.decision_function(features[tune]), once) for each in models]
        return np.asarray(models[np.argmax(tuned)].decision_function(features[test]))

    forecasts = {
        "naive": (recent[test] @ findings[:, kinds.get_loc("fever")]).sign().toarray().ravel(),
        "events": forecast(findings),
        "words": forecast(word_sets(embedding.tokens)),
    }
    owner, patients = pd.factorize(cases["patient_id"][test])

    def score(values: Floats) -> Estimate:
        return bootstrap(
            lambda draws: auc(truth[test], values, draws[:, owner]), len(patients), seed
        )

    return Forecast({name: score(values) for name, values in forecasts.items()}, len(patients))


def _splits(found: Reconstruction, seed: int) -> pd.Series:
    patients = found.notes["patient_id"].drop_duplicates()
    return split_patients(patients, seed).set_axis(pd.Index(patients))


def _some(cases: pd.DataFrame, seed: int) -> pd.DataFrame:
    sample = cases.sample(min(len(cases), _MOST_CASES), random_state=seed)
    return sample.sort_index(ignore_index=True)


def _has(values: pd.Series, n_rows: int, columns: pd.Index) -> sparse.csr_matrix:
    """Return a matrix with a 1 for each value, in the row that its index gives."""
    places = values.index, columns.get_indexer(pd.Index(values))
    return sparse.csr_matrix((np.ones(len(values)), places), (n_rows, len(columns))).sign()


def _fit(
    features: sparse.csr_matrix, truth: NDArray[np.int64], strengths: Sequence[float]
) -> list[LogisticRegression]:
    """Fit a model for each strength, side by side."""
    models = [LogisticRegression(alpha=1 / c, max_iter=1000) for c in strengths]
    with threadpool_limits(1), ThreadPoolExecutor() as pool:
        return list(pool.map(lambda model: model.fit(features, truth), models))
