"""Test notes that have a near copy among the training notes."""

from dataclasses import dataclass

import numpy as np
from numba import njit
from numpy.typing import NDArray

from helpers.corpus.sample import Sample
from helpers.sepsis.embedding.fingerprints import BITS, Fingerprints, simhash
from helpers.text.tokens import Tokens

NEAR_BITS = 3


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
    near = has_near(testing, training)
    notes = sample.note_counts[sample.stays["split"] == "test"]
    owners = np.repeat(np.arange(len(notes)), notes)
    return Twins(notes, np.bincount(owners[near], minlength=len(notes)))


@njit(cache=True)
def has_near(prints: Fingerprints, others: Fingerprints) -> NDArray[np.bool_]:
    """Tell which fingerprints are within three bits of one of `others`.

    Two that are must agree on a whole quarter of their bits, so only such pairs are compared.
    """
    near = np.zeros(len(prints), np.bool_)
    width = BITS // (NEAR_BITS + 1)
    for shift in range(0, BITS, width):
        quarter = np.uint64(2**width - 1) << np.uint64(shift)
        ordered = others[np.argsort(others & quarter)]
        keys = ordered & quarter
        for place in np.flatnonzero(~near):
            key = prints[place] & quarter
            for other in ordered[np.searchsorted(keys, key) : np.searchsorted(keys, key, "right")]:
                different = prints[place] ^ other
                for _ in range(NEAR_BITS):
                    different &= different - np.uint64(1)  # clears the lowest bit
                near[place] |= different == 0
    return near
