"""The paper's probe: a linear support vector classifier."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from helpers.probe.estimates import Floats
from helpers.probe.metrics import Predictions
from helpers.probe.tasks import Labels

type Features = sparse.csr_matrix | NDArray[np.float32]

_MOST_ITERATIONS = 20_000


@dataclass(frozen=True)
class LinearFit:
    """A fitted linear probe.

    Attributes
    ----------
    weights : ndarray
        Classes by features. With two classes, one row is the negative of the other.
    intercepts : ndarray
        One for each class.
    predictions : Predictions
        Its answers on the test patients.
    """

    weights: Floats
    intercepts: Floats
    predictions: Predictions


def fit_linear(features: Features, labels: Labels, c: float, seed: int) -> LinearFit:
    """Fit ``LinearSVC(C=c)`` on the training stays, and apply it to the test stays."""
    train = labels.rows("train")
    weights, intercepts = fit_weights(features[train], labels.codes[train], c, seed)
    scores = features[labels.rows("test")] @ weights.T + intercepts
    return LinearFit(weights, intercepts, labels.predictions(scores))


def fit_weights(
    features: Features, classes: NDArray[np.int64], c: float, seed: int
) -> tuple[Floats, Floats]:
    """Return a linear SVC's weights and intercept for each class."""
    from sklearn.svm import LinearSVC

    # Pooled vectors share a large offset. Without it the dual solver converges much sooner.
    centre = np.zeros(features.shape[1])
    if not sparse.issparse(features):
        centre = features.mean(axis=0, dtype=np.float64)
        features = features - centre
    model = LinearSVC(C=c, dual=True, max_iter=_MOST_ITERATIONS, random_state=seed)
    model.fit(features, classes)
    weights, intercepts = model.coef_, model.intercept_ - model.coef_ @ centre
    if len(model.classes_) == 2:
        return np.vstack([-weights, weights]), np.hstack([-intercepts, intercepts])
    return weights, intercepts
