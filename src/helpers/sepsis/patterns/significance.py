"""Test whether patterns owe their support to order, or only to what occurs together."""

from math import lgamma, log

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import log_ndtr

from helpers.sepsis.patterns.counting import count_arrangements, read_patterns
from helpers.sepsis.patterns.encoding import (
    Encoded,
    Integers,
    Item,
    Pattern,
    Sequences,
    encode,
    gap_limit,
    require_count,
)

Floats = NDArray[np.float64]


def shuffle_order(sequences: Sequences, seed: int) -> list[list[tuple[Item, ...]]]:
    """Put each sequence's itemsets in a random order.

    Parameters
    ----------
    sequences
        As for `prefixspan`. They are not changed.
    seed
        The same seed gives the same order.

    Returns
    -------
    list
        The sequences, with each itemset as a sorted tuple.

    Examples
    --------
    >>> sorted(shuffle_order([[["rash", "fever"], ["culture"]]], seed=0)[0])
    [('culture',), ('fever', 'rash')]
    """
    random = np.random.default_rng(require_count("seed", seed, "a random seed", least=0))
    return [
        [sequence[at] for at in random.permutation(len(sequence)).tolist()]
        for sequence in encode(sequences).decode()
    ]


def against_shuffled(
    sequences: Sequences,
    patterns: Sequences,
    *,
    max_gap: int | None = None,
    shuffles: int = 63,
    seed: int = 0,
) -> pd.DataFrame:
    """Compare each pattern's support with its support when itemsets come in a random order.

    Parameters
    ----------
    sequences, max_gap
        As for `prefixspan`. Sequences are taken to be independent: give one for each patient.
    patterns
        The patterns to test. They may have been mined from these very sequences.
    shuffles
        Random orders of each sequence. Few are needed, as they put no floor of
        ``1 / shuffles`` under ``p``. Up to 63 are matched in one pass.
    seed
        The same seed gives the same table.

    Returns
    -------
    pandas.DataFrame
        A row for each pattern, in the order given: ``pattern``, ``support``, ``expected`` (the
        mean support over the shuffles and the real order), ``lift`` (their ratio), ``z``,
        ``p`` (one-sided, for a pattern chosen in advance) and ``p_adjusted`` (family-wise,
        however the patterns were chosen).

    Notes
    -----
    If order means nothing, a sequence's real order is as likely to be any one of its
    ``shuffles + 1`` arrangements. Support is then a sum of independent trials with known
    chances, and ``p`` is the tail of that sum, by a saddlepoint approximation.

    Mined patterns were picked for their support, so it is not enough to correct for their
    number. ``p_adjusted`` is a weighted Bonferroni correction over *every possible* pattern,
    with weights that do not depend on order and that favour short patterns of common items.
    It is conservative, and does not depend on which other patterns are tested.

    Examples
    --------
    >>> stays = [[["fever"], ["culture"]]] * 30
    >>> table = against_shuffled(stays, [[["fever"], ["culture"]], [["culture"], ["fever"]]])
    >>> (table["p_adjusted"] < 0.05).tolist()
    [True, False]
    """
    gap = gap_limit(max_gap)
    shuffles = require_count("shuffles", shuffles, "a number of random orders")
    seed = require_count("seed", seed, "a random seed", least=0)
    data, listed = encode(sequences), read_patterns(patterns)
    support, histograms = count_arrangements(data, listed, gap, shuffles, seed)

    chances = np.arange(1, shuffles + 2) / (shuffles + 1)
    expected = histograms @ chances
    spread = np.sqrt(histograms @ (chances * (1 - chances)))
    # Sequences that hold a pattern in every arrangement say nothing about order.
    log_p = _log_tail(support - histograms[:, -1], histograms[:, :-1], chances[:-1])
    log_adjusted = np.minimum(log_p - _log_weights(data, listed), 0)
    return pd.DataFrame(
        {
            "pattern": pd.Series(listed, dtype=object),
            "support": support,
            "expected": expected,
            "lift": np.divide(support, expected, out=np.ones(len(listed)), where=expected > 0),
            "z": np.divide(support - expected, spread, out=np.zeros(len(listed)), where=spread > 0),
            "p": np.exp(log_p),
            "p_adjusted": np.exp(log_adjusted),
        }
    )


def _log_tail(successes: Integers, trials: Integers, chances: Floats) -> Floats:
    """Return the log probability of so many successes or more, with `trials` at each chance."""
    log_p = np.where(successes > 0, trials @ np.log(chances), 0.0)  # exact for none and for all
    between = (successes > 0) & (successes < trials.sum(axis=1))
    counts, target = trials[between].astype(float), successes[between] - 0.5

    def tilted(tilt: Floats) -> Floats:
        weighted = np.exp(tilt)[:, None] * chances
        return weighted / (weighted + (1 - chances))

    # Bisect for the tilt under which the target is the mean.
    tilt = np.zeros(len(target))
    for width in 16 / 2 ** np.arange(36):
        tilt += np.where(np.einsum("ij,ij->i", counts, tilted(tilt)) < target, width, -width)

    # Barndorff-Nielsen's r*, with Daniels's second correction for continuity.
    cumulant = (counts * np.log1p(np.expm1(tilt)[:, None] * chances)).sum(axis=1)
    variance = (counts * tilted(tilt) * (1 - tilted(tilt))).sum(axis=1)
    root = np.sign(tilt) * np.sqrt(np.maximum(2 * (tilt * target - cumulant), 0))
    score = 2 * np.sinh(tilt / 2) * np.sqrt(variance)
    far = np.abs(root) > 1e-3  # the correction is 0 / 0 at the mean
    root[far] += np.log(score[far] / root[far]) / root[far]
    log_p[between] = log_ndtr(-root)
    return log_p


def _log_weights(data: Encoded, patterns: list[Pattern]) -> Floats:
    """Return each pattern's share of the error rate. All possible patterns share at most 1.

    The share is the chance of writing the pattern at random: draw items by their support, stop
    with even odds after each from the second on, and now and then join one to the last itemset.
    """
    supports = data.item_supports()
    log_shares = dict(zip(data.vocabulary, np.log(supports / supports.sum()).tolist(), strict=True))
    joined = len(data.items) - np.count_nonzero(np.diff(data.itemset_bounds))
    joining = min((joined + 1) / (len(data.items) + 1), 0.5)

    def log_weight(pattern: Pattern) -> float:
        length = sum(map(len, pattern))
        return (
            # A pattern with an unknown item never occurs, so its weight does not matter.
            sum(log_shares.get(item, 0.0) for itemset in pattern for item in itemset)
            + sum(lgamma(len(itemset) + 1) for itemset in pattern)  # an itemset has no order
            + (length - len(pattern)) * log(joining)
            + (len(pattern) - 1) * log(1 - joining)
            - (length - 1) * log(2)
        )

    return np.array([log_weight(pattern) for pattern in patterns])
