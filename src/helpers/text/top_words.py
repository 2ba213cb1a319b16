"""Keep each note's most telling words."""

import zlib
from collections.abc import Iterable
from typing import Literal, Self

import numpy as np
import pandas as pd
from numba import njit
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_is_fitted

from helpers.corpus.cohort import Selection
from helpers.errors import NoteprobeError
from helpers.text.tokens import Tokens, encode

Integers = NDArray[np.int64]


class TopWords(BaseEstimator):  # type: ignore[misc]
    """Reduce each note to its `k` highest-scoring words.

    A word's score in a note is ``count * log(N / n)``, where N is the number of training
    patients and n is how many of them have the word in any note. Unlike the textbook's
    tf-idf, the "documents" are patients, so a word that is copied into every note of one
    chart stays rare. Ties are broken by a hash of the word and the note's length: the same in
    every run, and without the favour that the alphabet would show to ``age_`` tokens.

    Parameters
    ----------
    k : int, default=20
        How many words to keep from each note.
    min_count : int, default=1
        Ignore words that occur fewer times than this in training.
    ranking : {"tfidf", "count"}, default="tfidf"
        With "count" the score is the count alone, as in the code of Boag et al.

    Attributes
    ----------
    words_ : ndarray of str
        The vocabulary, in alphabetical order. These are the columns of the output.
    patients_ : ndarray of int
        How many training patients have each word.
    idf_ : ndarray of float
        ``log(N / patients_)``.

    Examples
    --------
    >>> top = TopWords(k=1)
    >>> kept = top.fit_transform(["pt pt has fever", "pt has a rash rash"], groups=[1, 2])
    >>> top.inverse_transform(kept)
    [['fever'], ['rash']]
    """

    def __init__(
        self, k: int = 20, min_count: int = 1, ranking: Literal["tfidf", "count"] = "tfidf"
    ) -> None:
        self.k = k
        self.min_count = min_count
        self.ranking = ranking

    def fit(
        self, texts: Iterable[str] | Tokens, y: object = None, groups: ArrayLike | None = None
    ) -> Self:
        """Learn the vocabulary, and how many patients have each word.

        Parameters
        ----------
        texts : iterable of str, or Tokens
            The training notes.
        y : ignored
        groups : array-like, optional
            Each note's patient. By default every note is a patient of its own.
        """
        if self.k < 1 or self.ranking not in ("tfidf", "count"):
            raise NoteprobeError('k must be 1 or more, and ranking "tfidf" or "count".')
        tokens = encode(texts)
        groups = np.arange(len(tokens)) if groups is None else np.asarray(groups)
        counts, patients = count_words(tokens, groups)
        known = np.flatnonzero(counts >= max(self.min_count, 1))
        if not len(known):
            raise NoteprobeError(
                f"No word occurs {self.min_count} or more times in the training notes. "
                "Lower min_count, or use more notes."
            )
        known = known[pd.array(tokens.words[known], dtype="str").argsort()]
        self.words_: NDArray[np.object_] = tokens.words[known]
        self.patients_ = patients[known]
        self.idf_ = np.log(len(pd.unique(groups)) / self.patients_)
        return self

    def transform(self, texts: Iterable[str] | Tokens) -> sparse.csr_matrix:
        """Return a sparse matrix of notes by words, with 1 for each word that is kept."""
        check_is_fitted(self)
        tokens = encode(texts)
        known, met = (pd.Index(words, dtype=object) for words in (self.words_, tokens.words))
        column_of = known.get_indexer(met)
        weights = self.idf_ if self.ranking == "tfidf" else np.ones_like(self.idf_)
        hashes = np.fromiter(map(zlib.crc32, map(str.encode, self.words_)), np.int64)
        columns, offsets = _keep_top(tokens.ids, tokens.offsets, column_of, weights, hashes, self.k)
        kept = sparse.csr_matrix(
            (np.ones(len(columns), np.float32), columns, offsets), (len(tokens), len(self.words_))
        )
        kept.sort_indices()
        return kept

    def fit_transform(
        self, texts: Iterable[str] | Tokens, y: object = None, groups: ArrayLike | None = None
    ) -> sparse.csr_matrix:
        """Fit on some notes and transform them, tokenizing only once."""
        tokens = encode(texts)
        return self.fit(tokens, groups=groups).transform(tokens)

    def inverse_transform(self, kept: sparse.csr_matrix) -> list[list[str]]:
        """Return the words that each row of `kept` stands for."""
        return [self.get_feature_names_out()[row.indices].tolist() for row in kept]

    def get_feature_names_out(self, input_features: object = None) -> NDArray[np.object_]:
        """Return the word of each column."""
        check_is_fitted(self)
        return self.words_


def count_words(tokens: Tokens, patients: ArrayLike) -> tuple[Integers, Integers]:
    """Return, for each of ``tokens.words``, its occurrences and its number of patients."""
    codes = pd.factorize(np.asarray(patients))[0]
    if len(codes) != len(tokens) or (codes < 0).any():
        raise NoteprobeError(f"groups must name a patient for each of the {len(tokens):,} notes.")
    order = np.argsort(codes, kind="stable")
    return _count(tokens.ids, tokens.offsets, codes, order, len(tokens.words))


def word_table(tokens: Tokens, selection: Selection) -> pd.DataFrame:
    """Return each word's ``count`` and number of ``patients`` in a cohort, commonest first."""
    counts, patients = count_words(tokens, selection.cohort.notes["patient_id"])
    table = pd.DataFrame(
        {"count": counts, "patients": patients}, pd.Index(tokens.words, dtype="str", name="word")
    )
    return table.sort_values(["count", "word"], ascending=[False, True])


@njit(cache=True, nogil=True)
def _count(
    ids: NDArray[np.int32], offsets: Integers, patient_of: Integers, order: Integers, n_words: int
) -> tuple[Integers, Integers]:
    counts = np.zeros(n_words, np.int64)
    patients = np.zeros(n_words, np.int64)
    last_patient = np.full(n_words, -1, np.int64)
    for note in order:  # one patient's notes are adjacent in this order
        for word in ids[offsets[note] : offsets[note + 1]]:
            counts[word] += 1
            patients[word] += last_patient[word] != patient_of[note]
            last_patient[word] = patient_of[note]
    return counts, patients


@njit(cache=True, nogil=True)
def _keep_top(
    ids: NDArray[np.int32],
    offsets: Integers,
    column_of: Integers,
    weights: NDArray[np.float64],
    hashes: Integers,
    k: int,
) -> tuple[Integers, Integers]:
    n_notes = len(offsets) - 1
    k = min(k, len(weights))
    kept = np.empty(min(len(ids), n_notes * k), np.int64)
    kept_offsets = np.zeros(n_notes + 1, np.int64)
    counts = np.zeros(len(weights), np.int64)
    distinct = np.empty(len(weights) + 1, np.int64)  # each word is written, then kept if it is new
    scores, lots = np.empty(k, np.float64), np.empty(k, np.int64)
    for note in range(n_notes):
        words = ids[offsets[note] : offsets[note + 1]]
        n_distinct = 0
        for word in words:
            column = column_of[word]
            if column >= 0:
                distinct[n_distinct] = column
                n_distinct += counts[column] == 0
                counts[column] += 1
        # An insertion sort into k places, which most words fail to enter at the first step.
        best = kept[kept_offsets[note] :]
        size = 0
        for column in distinct[:n_distinct]:
            score = counts[column] * weights[column]
            lot = hashes[column] * (2 * len(words) + 1) & 0xFFFFFFFF
            counts[column] = 0
            place = size
            while place > 0 and (
                score > scores[place - 1] or (score == scores[place - 1] and lot < lots[place - 1])
            ):
                if place < k:
                    best[place], scores[place] = best[place - 1], scores[place - 1]
                    lots[place] = lots[place - 1]
                place -= 1
            if place < k:
                best[place], scores[place], lots[place] = column, score, lot
                size = min(size + 1, k)
        kept_offsets[note + 1] = kept_offsets[note] + size
    return kept[: kept_offsets[-1]], kept_offsets
