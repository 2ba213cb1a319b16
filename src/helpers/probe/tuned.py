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
from helpers.progress import meter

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


class BalancedSVC:
    """Linear SVCs that weigh all classes alike, on features that one C suits whatever their size.

    Each is fitted as if the `train` rows were centred, where dense, and of unit length on average.
    """

    def __init__(self, features: Features, train: NDArray[np.int64], seed: int) -> None:
        from sklearn.utils.extmath import row_norms

        self.is_sparse = sparse.issparse(features)
        self.features = features if self.is_sparse else features - features[train].mean(axis=0)
        self.square = float(row_norms(self.features, squared=True)[train].mean()) or 1.0
        self.seed = seed

    def scores(self, codes: NDArray[np.int64], rows: NDArray[np.int64], c: float) -> Floats:
        """Fit on some rows, and return every row's score for each class."""
        from sklearn.svm import LinearSVC

        # Scaling C and the intercept gives the same model as scaling a copy of the features.
        model = LinearSVC(
            C=c / self.square,
            intercept_scaling=self.square**0.5,
            class_weight="balanced",
            dual=self.is_sparse,
            tol=0.05 if self.is_sparse else 1e-3,
            random_state=self.seed,
        )
        model.fit(self.features[rows].astype(np.float64), codes[rows])
        scores = model.decision_function(self.features)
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
    probes = BalancedSVC(features, train, seed)
    strengths = meter().track(STRENGTHS, len(STRENGTHS))
    scores = {c: probes.scores(labels.codes, train, c) for c in strengths}
    return choose(scores, labels)
