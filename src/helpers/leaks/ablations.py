"""Score the paper's bag of words again with something taken away. Every score is of one split."""

from dataclasses import replace

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse

from helpers.corpus.cohort import Selection
from helpers.corpus.sample import Sample
from helpers.probe.estimates import Estimate
from helpers.probe.linear import fit_linear
from helpers.probe.scores import score_fit, score_predictions
from helpers.probe.tasks import Labels
from helpers.represent.bag_of_words import multi_hot
from helpers.represent.kept_words import KeptWords

HOURS = (6, 12, 24, 48, 96, np.inf)
MOST_CATEGORIES = 8


def baselines(bag: sparse.csr_matrix, labels: Labels, c: float, seed: int) -> dict[str, Estimate]:
    """Score always answering the "majority" class, and a fit to "shuffled" labels."""
    commonest = np.bincount(labels.codes[labels.rows("train")]).argmax()
    constant = np.eye(len(labels.classes))[np.full(len(labels.rows("test")), commonest)]
    codes, random = labels.codes.copy(), np.random.default_rng(seed)
    for rows in (labels.rows("train"), labels.rows("test")):
        codes[rows] = random.permutation(codes[rows])
    return {
        "majority": score_predictions(labels.predictions(constant), seed).estimate,
        "shuffled": _score(bag, replace(labels, codes=codes), c, seed),
    }


def by_hours(
    selection: Selection,
    whole: Sample,
    early: Sample,
    kept: KeptWords,
    labels: Labels,
    c: float,
    seed: int,
) -> dict[float, Estimate]:
    """Score the stays of `early`, which `labels` is of, on their notes up to each hour."""
    hours = selection.cohort.notes["available_hours"].to_numpy()[whole.note_rows]
    stays = np.flatnonzero(whole.stays["stay_id"].isin(early.stays["stay_id"]))
    return {limit: _score(_bag(kept, hours <= limit)[stays], labels, c, seed) for limit in HOURS}


def without_categories(
    selection: Selection, sample: Sample, kept: KeptWords, labels: Labels, c: float, seed: int
) -> dict[str, Estimate]:
    """Score without each of the eight commonest categories of note in turn, if there are two."""
    categories: pd.Series = selection.cohort.notes["category"].iloc[sample.note_rows]
    names = categories.value_counts().index[:MOST_CATEGORIES]
    return {
        name: _score(_bag(kept, categories.ne(name).to_numpy()), labels, c, seed)
        for name in names
        if len(names) > 1
    }


def _bag(kept: KeptWords, allowed: NDArray[np.bool_]) -> sparse.csr_matrix:
    return multi_hot(
        sparse.diags(allowed.astype(float), format="csr") @ kept.matrix, kept.note_counts
    )


def _score(bag: sparse.csr_matrix, labels: Labels, c: float, seed: int) -> Estimate:
    return score_fit(fit_linear(bag, labels, c, seed), seed).estimate
