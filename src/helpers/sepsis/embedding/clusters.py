"""K-means over fingerprints, and what can be learned from each cluster's example."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.cluster import KMeans
from sklearn.metrics import pairwise_distances_argmin
from sklearn.preprocessing import normalize
from sklearn.utils.validation import check_is_fitted
from threadpoolctl import threadpool_limits

from helpers.corpus.sample import split_patients
from helpers.corpus.sepsis_cohort import SepsisCohort
from helpers.errors import NoteprobeError
from helpers.probe.estimates import Estimate
from helpers.probe.tasks import MIN_TEST_CASES
from helpers.sepsis.embedding.fingerprints import Fingerprints, simhash, to_bits
from helpers.text.tokens import Tokens, encode

_STARTS = 8
_MOST_FITTED = 20_000  # centroids of 64 bits need no more, and the time then stays linear
_RANDOM_SETS = 200
_MOST_SCORED = 3000


class FingerprintKMeans(BaseEstimator):  # type: ignore[misc]
    """Cluster fingerprints by K-means, then merge clusters whose centroids are close.

    Parameters
    ----------
    k : int, default=10
        The clusters to start from.
    merge_bits : float, default=6
        Merge two centroids whose bits differ by less than this in all. Zhu et al. give no value.
    seed : int, default=0

    Attributes
    ----------
    centroids_ : ndarray
        For each cluster, largest first, the share of its members that have each bit.
    labels_ : ndarray
        Each fingerprint's cluster.
    examples_ : ndarray
        For each cluster, the place of the member that is nearest its centroid.
    """

    def __init__(self, k: int = 10, merge_bits: float = 6, seed: int = 0) -> None:
        self.k = k
        self.merge_bits = merge_bits
        self.seed = seed

    def fit(self, fingerprints: ArrayLike, y: object = None) -> Self:
        """Find the clusters, from a seeded sample if there are over 20,000 fingerprints."""
        fingerprints = np.asarray(fingerprints, np.uint64)
        if not len(fingerprints):
            raise NoteprobeError("There are no fingerprints to cluster.")
        some = np.random.default_rng(self.seed).permutation(fingerprints)[:_MOST_FITTED]
        k = min(self.k, len(np.unique(some)))
        model = KMeans(k, n_init=_STARTS, random_state=self.seed)
        with threadpool_limits(1):  # its threads stall each other when the cores are busy
            model.fit(to_bits(some).astype(float))
        centroids = _merge(model.cluster_centers_, np.bincount(model.labels_), self.merge_bits)

        bits = to_bits(fingerprints)
        nearest = pairwise_distances_argmin(bits, centroids.astype(np.float32))
        used, sizes = np.unique(nearest, return_counts=True)
        order = used[np.argsort(-sizes, kind="stable")]
        self.centroids_ = centroids[order]
        self.labels_ = pd.Index(order).get_indexer(nearest)
        gaps = pd.Series(((bits - self.centroids_[self.labels_]) ** 2).sum(axis=1).round(6))
        self.examples_ = gaps.groupby(self.labels_).idxmin().to_numpy()
        return self

    def predict(self, fingerprints: ArrayLike) -> NDArray[np.int64]:
        """Return the cluster nearest each fingerprint."""
        check_is_fitted(self)
        return np.asarray(pairwise_distances_argmin(to_bits(fingerprints), self.centroids_))


def _merge(
    centroids: NDArray[np.float64], sizes: NDArray[np.int64], limit: float
) -> NDArray[np.float64]:
    centroids, sizes = centroids.copy(), sizes.copy()
    while len(centroids) > 1:
        gaps = abs(centroids[:, None] - centroids).sum(axis=2)
        np.fill_diagonal(gaps, np.inf)
        if gaps.min() >= limit:
            break
        pair = list(np.unravel_index(gaps.argmin(), gaps.shape))
        centroids[pair[0]] = np.average(centroids[pair], axis=0, weights=sizes[pair])
        sizes[pair[0]] = sizes[pair].sum()
        centroids, sizes = np.delete(centroids, pair[1], axis=0), np.delete(sizes, pair[1])
    return centroids


@dataclass(frozen=True)
class Embedding:
    """A cohort's notes as tokens, as fingerprints of their distinct words, and in clusters."""

    tokens: Tokens
    fingerprints: Fingerprints
    clusters: FingerprintKMeans


def embed_cohort(cohort: SepsisCohort, k: int, seed: int) -> Embedding:
    """Fingerprint and cluster a cohort's notes.

    Each word counts once, or the number token would outweigh the headings that mark a template.
    """
    tokens = encode(cohort.notes["text"])
    fingerprints = simhash(tokens, counts=False)
    return Embedding(tokens, fingerprints, FingerprintKMeans(k, seed=seed).fit(fingerprints))


def word_sets(tokens: Tokens) -> sparse.csr_matrix:
    """Return notes by words, with 1 for each word that a note has."""
    return tokens.tally(tokens.ids, len(tokens.words)).sign()


def distinctive_words(embedding: Embedding) -> pd.DataFrame:
    """Return, for words (rows) and clusters, the share of notes with the word less that outside."""
    has_word, labels = word_sets(embedding.tokens), embedding.clusters.labels_
    everywhere, gaps = np.asarray(has_word.sum(axis=0)).ravel(), {}
    for cluster, size in enumerate(np.bincount(labels)):
        inside = np.asarray(has_word[labels == cluster].sum(axis=0)).ravel()
        gaps[cluster] = inside / size - (everywhere - inside) / max(len(labels) - size, 1)
    return pd.DataFrame(gaps, pd.Index(embedding.tokens.words, dtype="str"))


def examples_against_random(
    cohort: SepsisCohort, embedding: Embedding, k: int, seed: int
) -> dict[str, tuple[float, Estimate]]:
    """Compare the local representation from the examples with that from as many random notes.

    A note's local representation is its cosine with each example. The examples are chosen afresh,
    without the test patients, and judged on those patients' notes.

    Returns
    -------
    dict
        For each measure, the examples' score, and the scores of 200 random sets. "likeness" is the
        mean cosine with the nearest example; "category" is the share of notes that have their
        nearest example's category, and is left out if there is only one. With under 20 test
        patients there is no measure.
    """
    random = np.random.default_rng(seed)
    is_test = split_patients(cohort.notes["patient_id"], seed).eq("test").to_numpy()
    train, test = np.flatnonzero(~is_test), random.permutation(np.flatnonzero(is_test))
    if cohort.notes["patient_id"][is_test].nunique() < MIN_TEST_CASES:
        return {}
    test = test[:_MOST_SCORED]
    examples = train[FingerprintKMeans(k, seed=seed).fit(embedding.fingerprints[train]).examples_]
    directions = normalize(word_sets(embedding.tokens))
    held_out, categories = directions[test], pd.factorize(cohort.notes["category"])[0]

    def judge(chosen: NDArray[np.int64]) -> tuple[float, float]:
        cosines = (held_out @ directions[chosen].T).toarray()
        labelled = categories[chosen][cosines.argmax(axis=1)] == categories[test]
        return cosines.max(axis=1).mean(), labelled.mean()

    ours = judge(examples)
    sets = (random.choice(train, len(examples), replace=False) for _ in range(_RANDOM_SETS))
    theirs = np.array([judge(chosen) for chosen in sets], float).T
    names = ["likeness", "category"][: 1 + (categories.max() > 0)]
    return {
        name: (float(score), Estimate(float(others.mean()), others))
        for name, score, others in zip(names, ours, theirs, strict=False)
    }
