"""What a model is given: the cohort under one time window, split by patient."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from helpers.corpus.cohort import Selection
from helpers.errors import NoteprobeError

SHARES = {"train": 0.7, "test": 0.2, "development": 0.1}


@dataclass(frozen=True)
class Sample:
    """Stays, each with a run of notes in time order.

    Attributes
    ----------
    stays : DataFrame
        The stays, with the column ``split``.
    note_rows : ndarray
        The notes, stay after stay, as places in the cohort's ``notes``.
    note_counts : ndarray
        How many notes each stay has. Never zero.
    """

    stays: pd.DataFrame
    note_rows: NDArray[np.int64]
    note_counts: NDArray[np.int64]

    def per_note(self, column: str) -> NDArray[np.generic]:
        """Repeat a column of ``stays`` for each of the stay's notes."""
        return np.repeat(self.stays[column].to_numpy(), self.note_counts)


def split_patients(patients: pd.Series, seed: int) -> pd.Series:
    """Assign each patient to "train" (70%), "test" (20%) or "development" (10%).

    The result depends on the seed and on the set of patients, and not on their order.

    Examples
    --------
    >>> split_patients(pd.Series(range(100)), seed=0).value_counts().to_dict()
    {'train': 70, 'test': 20, 'development': 10}
    """
    shuffled = np.random.default_rng(seed).permutation(np.unique(patients))
    ends = np.round(np.cumsum(list(SHARES.values())) * len(shuffled)).astype(int)
    parts = np.repeat(list(SHARES), np.diff(ends, prepend=0))
    return patients.map(pd.Series(parts, index=shuffled)).rename("split")


def make_sample(selection: Selection, seed: int, hours: float | None = None) -> Sample:
    """Split the cohort, and cut it to what could be known `hours` after ICU entry.

    A limit keeps the notes both charted and stored by then, of the patients who were alive,
    still in the ICU, and had such a note. A patient's split is the same under every limit.
    """
    cohort = selection.require_cohort()
    stays = cohort.stays.assign(split=split_patients(cohort.stays["patient_id"], seed))
    notes = cohort.notes.reset_index(drop=True)
    if hours is not None:
        if not cohort.has_times:
            raise NoteprobeError("A time window is not applicable: these notes have no times.")
        moment = stays["in_time"] + pd.Timedelta(hours=hours)
        ended = stays["out_time"] <= moment
        if "length_of_stay" in stays:
            ended |= stays["out_time"].isna() & (stays["length_of_stay"] <= hours / 24)
        present = stays[~ended & ~(stays["death_time"] <= moment)]
        notes = notes[
            notes["available_hours"].le(hours) & notes["stay_id"].isin(present["stay_id"])
        ]
        stays = stays[stays["stay_id"].isin(notes["stay_id"])].reset_index(drop=True)
    note_counts = np.unique_counts(notes["stay_id"]).counts
    return Sample(stays, notes.index.to_numpy(), note_counts)
