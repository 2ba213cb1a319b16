"""AUC and macro-F1, on many resamples at once.

A resample is a vector that says how many times each test patient was drawn. A metric is then
a few matrix products for all resamples at once.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from helpers.probe.estimates import Floats

Codes = NDArray[np.int64]


@dataclass(frozen=True)
class Predictions:
    """A model's answers on the test patients.

    Attributes
    ----------
    truth : ndarray
        Each patient's class, counted from 0.
    scores : ndarray
        Patients by classes. The highest score is the predicted class.
    metric : {"auc", "macro_f1"}
    included : ndarray of bool
        Which of all the test patients these are. The others have no class in this task.
    """

    truth: Codes
    scores: Floats
    metric: str
    included: NDArray[np.bool_]

    @property
    def value(self) -> float:
        """The metric, with each patient counted once."""
        return float(self.measure(np.ones((1, len(self.truth))))[0])

    def measure(self, draws: Floats) -> Floats:
        """Return the metric on each row of `draws`, which is resamples by patients."""
        if self.metric == "auc":
            return auc(self.truth, self.scores[:, 1], draws)
        return macro_f1(self.truth, self.scores.argmax(axis=1), self.scores.shape[1], draws)


def auc(truth: Codes, scores: Floats, draws: Floats) -> Floats:
    """Return the chance that a positive case outscores a negative one; a tie counts half."""
    levels, level_of = np.unique(scores, return_inverse=True)
    positives = _tally(draws * (truth == 1), level_of, len(levels))
    negatives = _tally(draws * (truth == 0), level_of, len(levels))
    beaten = negatives.cumsum(axis=1) - negatives / 2
    with np.errstate(invalid="ignore"):  # a resample that lacks a class has no AUC
        values: Floats = (positives * beaten).sum(1) / (positives.sum(1) * negatives.sum(1))
    return values


def average_precision(truth: Codes, scores: Floats, draws: Floats) -> Floats:
    """Return the mean, over positive cases, of the share of positives that score as high."""
    levels, level_of = np.unique(-scores, return_inverse=True)
    positives = _tally(draws * (truth == 1), level_of, len(levels))
    flagged = _tally(draws, level_of, len(levels)).cumsum(axis=1)
    precision = positives.cumsum(axis=1) / np.maximum(flagged, 1)
    with np.errstate(invalid="ignore"):
        values: Floats = (positives * precision).sum(axis=1) / positives.sum(axis=1)
    return values


def macro_f1(truth: Codes, predicted: Codes, n_classes: int, draws: Floats) -> Floats:
    """Return the mean over classes of ``2 * right / (true + predicted)``."""
    right = _tally(draws * (truth == predicted), truth, n_classes)
    totals = _tally(draws, truth, n_classes) + _tally(draws, predicted, n_classes)
    values: Floats = (2 * right / np.maximum(totals, 1)).mean(axis=1)
    return values


def _tally(draws: Floats, groups: Codes, n_groups: int) -> Floats:
    """Sum each resample's draws within groups of patients."""
    size = len(groups)
    members = sparse.csr_matrix((np.ones(size), groups, np.arange(size + 1)), (size, n_groups))
    return np.asarray(draws @ members)
