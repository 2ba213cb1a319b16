"""Make different wordings one event: SIF sentence vectors under K-medoids."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import kmedoids
import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.metrics import pairwise_distances_argmin_min
from sklearn.metrics.pairwise import cosine_distances
from sklearn.preprocessing import normalize
from sklearn.utils.validation import check_is_fitted

from helpers.errors import NoteprobeError
from helpers.represent.recipes import SkipGram
from helpers.represent.word_vectors import WordVectors, train_vectors
from helpers.sepsis.rules import SHIPPED, Rules
from helpers.text.tokens import Tokens, encode

Matrix = NDArray[np.float32]

SMOOTHING = 1e-3
MOST_FITTED = 3000  # K-medoids needs every distance
LEAST_WORDS, MOST_WORDS = 20_000, 1_000_000

_RECIPE = SkipGram(64, negatives=5, window=5, min_count=3, subsampling=1e-3, repeatable=True)
_WORDINGS_A_MEDOID = 3
_MERGED_WORDINGS = 0.1


@dataclass(frozen=True)
class Sif:
    """Smooth inverse frequency sentence vectors (Arora, Liang and Ma, 2017).

    Attributes
    ----------
    vectors : WordVectors
        Each word's vector, times ``a / (a + its share of all words)``.
    common : ndarray
        The direction that all sentences share, which is removed from each.
    """

    vectors: WordVectors
    common: Matrix

    @classmethod
    def fit(cls, vectors: WordVectors, shares: pd.Series, phrases: Iterable[str]) -> Self:
        """Weigh words by their `shares` of a corpus, and find what its phrases have in common."""
        weights = SMOOTHING / (SMOOTHING + shares.reindex(vectors.words, fill_value=0).to_numpy())
        weighted = WordVectors(vectors.words, (vectors.matrix * weights[:, None]).astype("float32"))
        means = _mean_vectors(weighted, phrases)
        return cls(weighted, np.linalg.eigh(means.T @ means).eigenvectors[:, -1])

    def transform(self, phrases: Iterable[str]) -> Matrix:
        """Return a unit vector for each phrase, or zeros if it has no known word."""
        means = _mean_vectors(self.vectors, phrases)
        return np.asarray(normalize(means - np.outer(means @ self.common, self.common)))


def _mean_vectors(vectors: WordVectors, phrases: Iterable[str]) -> Matrix:
    tokens = encode(phrase.lower() for phrase in phrases)  # capitals would be joined
    rows = vectors.words.get_indexer(pd.Index(tokens.words, dtype="str"))[tokens.ids]
    known = (rows >= 0).astype("float32")
    shape = len(tokens), len(vectors.words)
    counts = sparse.csr_matrix((known, rows.clip(0), tokens.offsets), shape)
    return np.asarray(normalize(counts, "l1") @ vectors.matrix)


class MergedKMedoids(BaseEstimator):  # type: ignore[misc]
    """K-medoids by cosine distance, in which medoids that end up close are merged.

    Parameters
    ----------
    k : int, default=100
        The medoids to start from.
    merge_distance : float, default=0.2
        A medoid this near to that of a larger cluster gives up its members to it.
    seed : int, default=0

    Attributes
    ----------
    medoids_ : ndarray
        The row of each cluster's medoid, largest cluster first.
    labels_ : ndarray
        Each row's cluster.

    Examples
    --------
    >>> MergedKMedoids(k=4).fit(np.array([[1, 0], [1, 0.1], [0.9, 0], [0, 1]])).labels_
    array([0, 0, 0, 1])
    """

    def __init__(self, k: int = 100, merge_distance: float = 0.2, seed: int = 0) -> None:
        self.k = k
        self.merge_distance = merge_distance
        self.seed = seed

    def fit(self, vectors: Matrix, y: object = None) -> Self:
        """Find the medoids with FasterPAM, among a seeded sample if there are over 3,000 rows."""
        if not len(vectors):
            raise NoteprobeError("There are no vectors to cluster.")
        rows = np.sort(np.random.default_rng(self.seed).permutation(len(vectors))[:MOST_FITTED])
        distances = cosine_distances(vectors[rows])
        k = int(min(self.k, len(rows)))
        found = kmedoids.fasterpam(distances, k, random_state=self.seed, n_cpu=1)
        kept: list[int] = []
        for medoid in found.medoids[
            np.argsort(-np.bincount(found.labels.astype(int)), stable=True)
        ]:
            if not (distances[medoid, kept] < self.merge_distance).any():
                kept.append(int(medoid))
        self.medoids_ = rows[kept]
        self._centres = vectors[self.medoids_]
        self.labels_ = self.predict(vectors)
        return self

    def predict(self, vectors: Matrix) -> NDArray[np.int64]:
        """Return the cluster whose medoid is nearest to each row."""
        check_is_fitted(self)
        return np.asarray(pairwise_distances_argmin_min(vectors, self._centres, metric="cosine")[0])


def learn_sif(tokens: Tokens, phrases: Iterable[str], seed: int) -> Sif | None:
    """Train word vectors on a seeded sample of notes, or give None if there is little text."""
    order = np.random.default_rng(seed).permutation(len(tokens))
    some = tokens.take(order[np.diff(tokens.offsets)[order].cumsum() <= MOST_WORDS])
    if len(some.ids) < LEAST_WORDS:
        return None
    shares = pd.Series(np.bincount(some.ids, minlength=len(some.words)) / len(some.ids), some.words)
    return Sif.fit(train_vectors(some, _RECIPE, seed), shares, phrases)


def merge_wordings(
    patients: pd.Series, sif: Sif, seed: int, rules: Rules = SHIPPED
) -> dict[str, str]:
    """Map wordings to the commoner wording in their cluster that they end with.

    Word vectors put "bradycardia" beside "tachycardia", so a shared cluster is not enough. Nor is a
    shared ending: "cell death" is no kind of "death". A concept that the rules list is
    already an event, and stays one.

    Parameters
    ----------
    patients : Series
        The number of patients who have each concept.
    sif : Sif
    seed : int
    rules : Rules, optional
    """
    lists, listed = rules["episodes"], set(rules["entities"]["concepts"])
    names = patients.sort_index().sort_values(ascending=False, kind="stable").index[:MOST_FITTED]
    vectors = sif.transform(names)
    known = np.flatnonzero(vectors.any(axis=1))
    if not len(known):
        return {}
    model = MergedKMedoids(max(1, len(known) // _WORDINGS_A_MEDOID), _MERGED_WORDINGS, seed)
    events: dict[int, list[str]] = defaultdict(list)
    merged = {}
    for name, cluster in zip(names[known], model.fit(vectors[known]).labels_, strict=True):
        general = next((event for event in events[cluster] if name.endswith(f" {event}")), None)
        if general and name not in listed:
            merged[name] = general
        elif name not in lists["vague"] and name not in lists["never_general"]:
            events[cluster].append(name)
    return merged
