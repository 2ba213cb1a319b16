"""Probes that are tuned on the development patients, all in the same way."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from helpers.errors import NoteprobeError
from helpers.probe.estimates import Floats
from helpers.probe.linear import Features
from helpers.probe.metrics import Predictions
from helpers.probe.tasks import Labels

STRENGTHS = (0.1, 1.0, 10.0)  # C, for rows of unit length


@dataclass(frozen=True)
class TunedFit:
    """The best of several probes, by its score on the development patients.

    Attributes
    ----------
    choice : float
        The value that was tuned.
    development, predictions : Predictions
        Its answers on the development patients, and on the test patients.
    """

    choice: float
    development: Predictions
    predictions: Predictions


def unit_scale(features: Features, train: NDArray[np.int64]) -> Features:
    """Scale features so that training rows have unit length on average, and one C suits all."""
    if sparse.issparse(features):
        square = sparse.linalg.norm(features[train]) ** 2
    else:
        features = features - features[train].mean(axis=0)
        square = np.square(features[train]).sum(dtype=np.float64)
    return features / np.float32(np.sqrt(square / len(train)) or 1)


def balanced_scores(
    features: Features, codes: NDArray[np.int64], train: NDArray[np.int64], c: float, seed: int
) -> Floats:
    """Fit a linear SVC that weighs all classes alike, and return every row's score for each."""
    from sklearn.svm import LinearSVC

    solver = (
        {"dual": True, "tol": 0.05} if sparse.issparse(features) else {"dual": False, "tol": 1e-3}
    )
    model = LinearSVC(C=c, class_weight="balanced", random_state=seed, **solver)
    scores = model.fit(features[train], codes[train]).decision_function(features)
    return np.column_stack([-scores, scores]) if scores.ndim == 1 else np.asarray(scores)


def choose(scores: dict[float, Floats], labels: Labels) -> TunedFit:
    """Take, of several sets of scores for every stay, the first that is best in development."""
    if not len(labels.rows("development")):
        raise NoteprobeError(f"No development patient has a label for {labels.task.name}.")
    fits = [
        TunedFit(
            choice,
            labels.predictions(each[labels.rows("development")], "development"),
            labels.predictions(each[labels.rows("test")]),
        )
        for choice, each in scores.items()
    ]
    return max(fits, key=lambda fit: np.nan_to_num(fit.development.value))


def fit_tuned(features: Features, labels: Labels, seed: int) -> TunedFit:
    """Fit a class-balanced linear SVC at each of three strengths, and keep the best."""
    train = labels.rows("train")
    scaled = unit_scale(features, train)
    scores = {c: balanced_scores(scaled, labels.codes, train, c, seed) for c in STRENGTHS}
    return choose(scores, labels)
