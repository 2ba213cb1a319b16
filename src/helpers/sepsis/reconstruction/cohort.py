"""Reconstruct a sepsis cohort. Whatever is learned is learned without its test patients."""

from dataclasses import dataclass

import pandas as pd

from helpers.corpus.sample import split_patients
from helpers.corpus.sepsis_cohort import SepsisCohort
from helpers.sepsis.embedding.clusters import Embedding
from helpers.sepsis.reconstruction.episodes import split_episodes
from helpers.sepsis.reconstruction.mentions import read_mentions
from helpers.sepsis.reconstruction.timelines import Reconstruction, assemble
from helpers.sepsis.reconstruction.wordings import MOST_FITTED, Sif, learn_sif, merge_wordings


@dataclass(frozen=True)
class Reading:
    """A cohort's notes, in its order and without their text, and the findings in them."""

    notes: pd.DataFrame
    mentions: pd.DataFrame

    def training(self, seed: int) -> pd.Series:
        """Tell which notes are not a test patient's."""
        return split_patients(self.notes["patient_id"], seed).ne("test")


def read_cohort(cohort: SepsisCohort) -> Reading:
    """Read every note of a cohort."""
    admissions = cohort.admissions.set_index("admission_id").reindex(columns=["admit_time"])
    admitted_at = cohort.notes["admission_id"].map(admissions["admit_time"])
    notes = split_episodes(cohort.notes.assign(admitted_at=admitted_at))
    return Reading(notes.drop(columns="text"), read_mentions(notes))


def cohort_sif(reading: Reading, embedding: Embedding, seed: int) -> Sif | None:
    """Learn sentence vectors from a cohort, if it has enough text."""
    training = reading.training(seed)
    phrases = reading.mentions.loc[reading.mentions["note"].map(training), "phrase"]
    phrases = phrases.sample(min(len(phrases), 10 * MOST_FITTED), random_state=seed)
    return learn_sif(embedding.tokens.take(training), phrases, seed) if len(phrases) else None


def reconstruct_cohort(reading: Reading, sif: Sif | None, seed: int) -> Reconstruction:
    """Merge the wordings that cluster together, and build the cohort's records."""
    notes, mentions = reading.notes, reading.mentions
    seen = mentions[["note", "concept"]][mentions["note"].map(reading.training(seed)).astype(bool)]
    patients = seen["note"].map(notes["patient_id"]).groupby(seen["concept"]).nunique()
    return assemble(notes, mentions, merge_wordings(patients, sif, seed) if sif else {})


def first_episodes(cohort: SepsisCohort, found: Reconstruction) -> pd.DataFrame:
    """Return one episode a patient: their first in a sepsis admission, by choice one that says so.

    Counts of these are counts of patients, and are independent of one another.
    """
    qualifying = cohort.admissions.loc[cohort.admissions["sepsis"], "admission_id"]
    episodes = found.episodes[found.episodes["admission_id"].isin(qualifying)]
    stated_first = episodes.sort_values("sepsis", ascending=False, kind="stable")
    return stated_first.drop_duplicates("patient_id").sort_index()
