"""A model's score, with the resamples behind its interval."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from helpers.probe.estimates import Estimate, bootstrap
from helpers.probe.metrics import Predictions
from helpers.probe.tasks import MIN_TEST_CASES


class Fit(Protocol):
    """Any fitted probe."""

    @property
    def predictions(self) -> Predictions:
        """Its answers on the test patients."""


@dataclass(frozen=True)
class Score:
    """The paper's metric for one model, on `n_test` patients."""

    metric: str
    estimate: Estimate
    n_test: int


def score_fit(fit: Fit, seed: int) -> Score:
    """Score a model. All scores with one seed and window are paired, whatever their task."""
    return score_predictions(fit.predictions, seed)


def score_predictions(predictions: Predictions, seed: int) -> Score:
    """Score a model's answers, as `score_fit` does."""
    estimate = bootstrap(
        lambda draws: predictions.measure(draws[:, predictions.included]),
        len(predictions.included),
        seed,
    )
    return Score(predictions.metric, estimate, len(predictions.truth))


def score_group(predictions: Predictions, members: NDArray[np.bool_], seed: int) -> Estimate | None:
    """Score some of the test patients, paired with other scores; None if a class has under 20."""
    inside = members[predictions.included]
    sizes = np.bincount(predictions.truth[inside], minlength=predictions.scores.shape[1])
    if sizes.min() < MIN_TEST_CASES:
        return None
    truth, scores = predictions.truth[inside], predictions.scores[inside]
    group = Predictions(truth, scores, predictions.metric, predictions.included & members)
    return score_predictions(group, seed).estimate
