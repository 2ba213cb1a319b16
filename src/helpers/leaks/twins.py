"""Test notes that have a near copy among the training notes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from helpers.corpus.sample import Sample
from helpers.sepsis.embedding.fingerprints import simhash
from helpers.text.tokens import Tokens

NEAR_BITS = 3
_PAIRS_AT_ONCE = 2**22


@dataclass(frozen=True)
class Twins:
    """For each test patient, their ``notes``, and how many of those are ``twinned``."""

    notes: NDArray[np.int64]
    twinned: NDArray[np.int64]

    @property
    def mostly(self) -> NDArray[np.bool_]:
        """Whether over half of a patient's notes have a twin."""
        return 2 * self.twinned > self.notes


def find_twins(tokens: Tokens, sample: Sample) -> Twins:
    """Count the test notes whose fingerprint is within three bits of a training note's."""
    prints, split = simhash(tokens.take(sample.note_rows), counts=False), sample.per_note("split")
    training, testing = np.unique(prints[split == "train"]), prints[split == "test"]
    batches = np.array_split(testing, 1 + len(testing) * len(training) // _PAIRS_AT_ONCE)
    near = np.concatenate(
        [
            (np.bitwise_count(batch[:, None] ^ training) <= NEAR_BITS).any(axis=1)
            for batch in batches
        ]
    )
    notes = sample.note_counts[sample.stays["split"] == "test"]
    owners = np.repeat(np.arange(len(notes)), notes)
    return Twins(notes, np.bincount(owners[near], minlength=len(notes)))
