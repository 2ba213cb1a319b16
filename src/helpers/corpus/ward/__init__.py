"""The synthetic ward: invented ICU patients, written as MIMIC-III files, with planted truths."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

import pandas as pd

from helpers.corpus.ward.mimic_files import write_notes, write_tables
from helpers.corpus.ward.patients import draw_stays
from helpers.corpus.ward.records import Record, write_records
from helpers.corpus.ward.truths import batch_truths, ward_truths

__all__ = ["write_ward"]

# Only this many stays have their text in memory at once.
_STAYS_PER_BATCH = 250


def write_ward(
    folder: Path, size: int, seed: int, *, leaks: bool = True
) -> dict[str, pd.DataFrame]:
    """Write an invented ICU as five MIMIC-III v1.4 files, and return what was planted in it.

    Parameters
    ----------
    folder
        Where to write ADMISSIONS, PATIENTS, ICUSTAYS, DIAGNOSES_ICD and NOTEEVENTS, as ``.csv``.
        It is created if need be, and files of those names are replaced.
    size
        The number of stays that pass the cohort rules. Each rule drops some more.
    seed
        The same seed and size give the same bytes.
    leaks
        If false, nothing in the cohort's notes states an outcome or depends on the stay's length.

    Returns
    -------
    dict of str to DataFrame
        The tables ``stays``, ``controls``, ``markers``, ``cues``, ``leaks``, ``templates``,
        ``notes``, ``copied``, ``sepsis``, ``events``, ``sequences`` and ``mentions``, whose
        columns are described in ``docs/synthetic-ward.md``.

    Raises
    ------
    ValueError
        If ``size`` is less than 1.
    """
    if size < 1:
        raise ValueError(f"The ward needs a size of at least 1, not {size}.")
    folder.mkdir(parents=True, exist_ok=True)
    rng = Random(seed)
    stays = draw_stays(size, rng)
    write_tables(folder, stays, rng)

    records = write_records(stays, seed, rng, leaks=leaks)
    parts: dict[str, list[pd.DataFrame]] = defaultdict(list)

    def batches() -> Iterator[list[Record]]:
        while batch := list(islice(records, _STAYS_PER_BATCH)):
            for name, table in batch_truths(batch).items():
                parts[name].append(table)
            yield batch

    write_notes(folder, batches(), rng)
    joined = {name: pd.concat(tables, ignore_index=True) for name, tables in parts.items()}
    truths = ward_truths(stays) | joined
    return truths if leaks else truths | {"leaks": truths["leaks"].head(0)}
