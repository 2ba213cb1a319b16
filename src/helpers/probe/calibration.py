"""Turn a probe's scores into probabilities, and see whether they are true and for whom."""

import numpy as np
import pandas as pd
from scipy import optimize, special

from helpers.probe.estimates import Floats
from helpers.probe.metrics import Predictions


def calibrate(known: Predictions, scores: Floats) -> Floats:
    """Return each class's probability, with a scale and offsets that are fitted to `known` answers.

    With two classes this is Platt's method. A weak prior keeps a perfect probe short of certainty.
    """
    spread = known.scores.std() or 1
    answers = np.eye(scores.shape[1])[known.truth]

    def logs(values: Floats, of: Floats) -> Floats:
        return np.asarray(special.log_softmax(values[0] * of / spread + values[1:], axis=1))

    def loss(values: Floats) -> float:
        return float(-(answers * logs(values, known.scores)).sum() + values @ values / 20)

    return np.exp(logs(optimize.minimize(loss, np.zeros(1 + scores.shape[1])).x, scores))


def reliability(truth: np.ndarray, chances: Floats, groups: int = 5) -> pd.DataFrame:
    """Put patients in equal groups by predicted chance.

    Returns
    -------
    DataFrame
        Each group's mean ``predicted`` chance, its ``patients``, and the ``events`` among them.

    Examples
    --------
    >>> reliability(np.array([0, 0, 1, 0]), np.array([0.1, 0.2, 0.9, 0.7]), groups=2)
       predicted  patients  events
    0       0.15         2       0
    1       0.80         2       1
    """
    parts = np.array_split(np.argsort(chances, kind="stable"), groups)
    rows = [(chances[part].mean(), len(part), truth[part].sum()) for part in parts]
    return pd.DataFrame(rows, columns=["predicted", "patients", "events"])
