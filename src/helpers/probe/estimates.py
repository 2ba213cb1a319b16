"""Bootstrap estimates, their differences, and tests on several at once."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray

Floats = NDArray[np.float64]

RESAMPLES = 2000
LEVEL = 0.05
_RESAMPLES_AT_ONCE = 100


@dataclass(frozen=True)
class Estimate:
    """A statistic on the cases as they are, and on each resample of them.

    Arithmetic goes resample by resample, so a difference of two estimates is paired.
    """

    value: float
    resampled: Floats

    def __sub__(self, other: Estimate | float) -> Estimate:
        if isinstance(other, Estimate):
            return Estimate(self.value - other.value, self.resampled - other.resampled)
        return Estimate(self.value - other, self.resampled - other)

    def __neg__(self) -> Estimate:
        return Estimate(-self.value, -self.resampled)

    def __truediv__(self, other: Estimate) -> Estimate:
        with np.errstate(divide="ignore", invalid="ignore"):
            return Estimate(self.value / other.value, self.resampled / other.resampled)

    def interval(self, level: float = LEVEL) -> tuple[float, float]:
        """Return the percentile interval that leaves out the share `level`."""
        low, high = np.nanquantile(self.resampled, [level / 2, 1 - level / 2])
        return float(low), float(high)

    @property
    def p_value(self) -> float:
        """The two-sided level at which the interval would just exclude zero."""
        values = self.resampled[~np.isnan(self.resampled)]
        rarer_side = min((values <= 0).sum(), (values >= 0).sum())
        return float(min(1, 2 * (rarer_side + 1) / (len(values) + 1)))


def bootstrap(measure: Callable[[Floats], Floats], n_cases: int, seed: int) -> Estimate:
    """Estimate a statistic on 2,000 resamples, which depend only on `n_cases` and the seed.

    Parameters
    ----------
    measure : callable
        Takes resamples by cases, saying how many times each case was drawn, and returns the
        statistic for each row.
    n_cases, seed : int
    """
    values = [measure(draws.astype(np.float64)) for draws in _resamples(n_cases, seed)]
    return Estimate(float(measure(np.ones((1, n_cases)))[0]), np.concatenate(values))


@lru_cache(maxsize=4)
def _resamples(n_cases: int, seed: int) -> list[NDArray[np.uint8]]:
    random = np.random.default_rng(seed)
    batches = (
        random.integers(n_cases, size=(_RESAMPLES_AT_ONCE, n_cases))
        for _ in range(RESAMPLES // _RESAMPLES_AT_ONCE)
    )
    return [
        np.array([np.bincount(row, minlength=n_cases) for row in picks], np.uint8)
        for picks in batches
    ]


def holm(p_values: Floats) -> Floats:
    """Adjust p-values by Holm's method, for the chance of any false finding among them.

    Examples
    --------
    >>> holm(np.array([0.04, 0.01, 0.03]))
    array([0.06, 0.03, 0.06])
    """
    order = np.argsort(p_values)
    adjusted = np.empty(len(p_values))
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)


def compare(differences: Mapping[str, Estimate], margin: float = 0.01) -> pd.DataFrame:
    """Test a family of differences against zero.

    Returns
    -------
    DataFrame
        ``comparison``, ``difference``, its own 95% interval ``low`` to ``high``, ``p_holm``,
        and a ``finding``. That is "higher" or "lower" if ``p_holm`` is under 0.05; else "no
        difference" if the interval, widened for the size of the family, is inside the margin;
        else "unclear".
    """
    p_values = holm(np.array([estimate.p_value for estimate in differences.values()]))
    rows = []
    for (name, estimate), p_value in zip(differences.items(), p_values, strict=True):
        if p_value < LEVEL:
            finding = "higher" if estimate.value > 0 else "lower"
        elif max(map(abs, estimate.interval(LEVEL / len(differences)))) < margin:
            finding = "no difference"
        else:
            finding = "unclear"
        rows.append((name, estimate.value, *estimate.interval(), p_value, finding))
    return pd.DataFrame(
        rows, columns=["comparison", "difference", "low", "high", "p_holm", "finding"]
    )
