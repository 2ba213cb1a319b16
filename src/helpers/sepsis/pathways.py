"""A cohort's frequent orders of events, and how alike those of two cohorts are."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from helpers.corpus.sepsis_cohort import SepsisCohort
from helpers.probe.estimates import RESAMPLES, Estimate, Floats
from helpers.sepsis.patterns import against_shuffled, count_support, prefixspan
from helpers.sepsis.reconstruction.cohort import first_episodes
from helpers.sepsis.reconstruction.timelines import Reconstruction

Itemsets = list[list[str]]

LEAST_SHARE = 0.02
LONGEST = 4
MOST_PATTERNS = 5000
COMPARED = 50
_BLOCKS = 50


@dataclass(frozen=True)
class Pathways:
    """One sequence a patient, and the patterns in them.

    Attributes
    ----------
    sequences : list
    patterns : DataFrame
        As from `against_shuffled`, the most frequent first.
    max_gap : int or None
    """

    sequences: list[Itemsets]
    patterns: pd.DataFrame
    max_gap: int | None

    @property
    def by_order(self) -> pd.DataFrame:
        """The patterns that shuffling makes clearly rarer, the clearest first."""
        clear = self.patterns[self.patterns["p_adjusted"] < 0.05]
        return clear.sort_values("z", ascending=False, kind="stable")


def mine(sequences: Sequence[Itemsets], max_gap: int | None, seed: int) -> Pathways:
    """Find up to 5,000 patterns of two to four distinct events that 2% of the sequences have."""
    least = max(3, int(np.ceil(LEAST_SHARE * len(sequences))))
    limits = {"top_k": MOST_PATTERNS, "min_length": 2, "max_length": LONGEST}
    frequent = prefixspan(sequences, least, max_gap, closed=False, distinct=True, **limits)
    tested = against_shuffled(sequences, frequent["pattern"], max_gap=max_gap, seed=seed)
    return Pathways(list(sequences), tested, max_gap)


def mine_cohort(
    cohort: SepsisCohort, found: Reconstruction, ordering: str, max_gap: int | None, seed: int
) -> Pathways:
    """Mine each patient's first sepsis episode, less the word "sepsis", which chose them."""
    sequences = [
        [kept for events in sequence if (kept := [each for each in events if each != "sepsis"])]
        for sequence in found.sequences(ordering)[first_episodes(cohort, found).index]
    ]
    return mine(sequences, max_gap, seed)


def halves(whole: Pathways, seed: int) -> tuple[Pathways, Pathways]:
    """Mine two random halves of the patients, to see how alike chance leaves them."""
    order = np.random.default_rng(seed).permutation(len(whole.sequences))
    first, second = (
        mine([whole.sequences[place] for place in order[start::2]], whole.max_gap, seed)
        for start in (0, 1)
    )
    return first, second


def likeness(first: Pathways, second: Pathways, seed: int) -> Estimate | None:
    """Measure from 0 to 1 how far two corpora share their 50 most frequent patterns.

    Each of those patterns is in some share of each corpus's patients. The measure is the sum of the
    smaller shares over the sum of the larger. It is None if either corpus has no pattern.
    """
    tops = [each.patterns["pattern"][:COMPARED].tolist() for each in (first, second)]
    if not all(tops):
        return None
    patterns = list(dict.fromkeys(tops[0] + tops[1]))

    random = np.random.default_rng(seed)

    def shares(corpus: Pathways) -> Floats:
        # Patients are resampled in interleaved blocks, so that each is matched only once.
        size = min(_BLOCKS, len(corpus.sequences))
        blocks = [corpus.sequences[start::size] for start in range(size)]
        counts = np.array([count_support(block, patterns, corpus.max_gap) for block in blocks])
        draws = np.vstack([np.ones(size), random.multinomial(size, [1 / size] * size, RESAMPLES)])
        return np.asarray(draws @ counts / (draws @ [[len(block)] for block in blocks]))

    both = np.stack([shares(first), shares(second)])
    with np.errstate(invalid="ignore"):
        values = both.min(axis=0).sum(axis=1) / both.max(axis=0).sum(axis=1)
    # A resample has the sample's noise and its own, which lowers it. So centre them on the value.
    return Estimate(float(values[0]), values[1:] - np.nanmean(values[1:]) + values[0])
