"""Every word, pair of words and run of letters: the strong baseline that needs no vectors."""

from collections.abc import Iterable, Iterator
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize
from sklearn.utils.validation import check_is_fitted

from helpers.corpus.sample import Sample
from helpers.errors import NoteprobeError
from helpers.text.tokens import Tokens, encode

Counts = NDArray[np.int64]

_LETTERS = 4
_TOKENS_AT_ONCE = 2_000_000


class AllWords(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Tf-idf of words, of pairs of words, and of runs of four letters within words.

    A feature must be in two texts. Each of the three kinds has an equal part of a unit vector.

    Examples
    --------
    >>> model = AllWords().fit(["high fever", "high fever", "low pulse", "low pulse"])
    >>> rows = model.transform(["high fever", "feverish", "low pulse"])
    >>> ((rows @ rows[0].T).toarray().ravel() > 0).tolist()
    [True, True, False]
    """

    def fit(
        self, texts: Iterable[str] | Tokens, y: object = None, note_counts: Counts | None = None
    ) -> Self:
        """Learn the features and their weights. See `transform`."""
        tokens = encode(texts)
        used = np.flatnonzero(np.bincount(tokens.ids))
        if not len(used):
            raise NoteprobeError("The texts have no words to learn from.")
        self._words = pd.Index(tokens.words[used], dtype="str")
        rows = self._words.get_indexer(pd.Index(tokens.words, dtype="str"))
        blocks = (self._pair_codes(notes, rows) for notes, _ in _blocks(tokens, note_counts))
        pairs = (
            pd.concat(pd.Series(codes).value_counts() for codes in blocks).groupby(level=0).sum()
        )
        self._pairs = pairs.index[(pairs > 1) & (pairs.index >= 0)]
        self._letters = CountVectorizer(analyzer=_runs, dtype=np.float32).fit(self._words)
        reach = sum(
            np.concatenate([counts.getnnz(axis=0) for counts in kinds])
            for kinds in self._counts(tokens, note_counts)
        )
        n_texts = len(tokens if note_counts is None else note_counts)
        # scikit-learn's smoothed idf, for each kind of feature that two texts have.
        self._weights = [
            (np.flatnonzero(kind > 1), np.log((1 + n_texts) / (1 + kind[kind > 1])) + 1)
            for kind in np.split(reach, np.cumsum([len(self._words), len(self._pairs)]))
        ]
        self.n_features_ = sum(len(shared) for shared, _ in self._weights)
        if not self.n_features_:
            raise NoteprobeError("No two of the texts have a word in common.")
        return self

    def transform(
        self, texts: Iterable[str] | Tokens, note_counts: Counts | None = None
    ) -> sparse.csr_matrix:
        """Return a row for each text or, given how many each stay has in turn, for each stay."""
        check_is_fitted(self)
        blocks = map(self._weighted, self._counts(encode(texts), note_counts))
        return sparse.vstack(list(blocks), "csr")

    def _weighted(self, kinds: list[sparse.csr_matrix]) -> sparse.csr_matrix:
        parts = []
        for counts, (shared, idf) in zip(kinds, self._weights, strict=True):
            if len(shared):
                part = counts[:, shared]
                part.data[:] = (1 + np.log(part.data)) * idf[part.indices]
                parts.append(normalize(part, copy=False))
        return sparse.hstack(parts, "csr") * np.float32(len(parts) ** -0.5)

    def _pair_codes(self, notes: Tokens, rows: Counts) -> Counts:
        """Return a code for each token with the next in its note, or -1 if either is unknown."""
        first = rows[notes.ids]
        second = np.roll(first, -1)
        second[notes.offsets[1:][np.diff(notes.offsets) > 0] - 1] = -1
        return np.where((first >= 0) & (second >= 0), first * len(self._words) + second, -1)

    def _counts(
        self, tokens: Tokens, note_counts: Counts | None
    ) -> Iterator[list[sparse.csr_matrix]]:
        rows = self._words.get_indexer(pd.Index(tokens.words, dtype="str"))
        letters = self._letters.transform(tokens.words)
        for notes, stays in _blocks(tokens, note_counts):
            pairs = self._pairs.get_indexer(pd.Index(self._pair_codes(notes, rows)))
            yield [
                stays.tally(rows[stays.ids], len(self._words)),
                stays.tally(pairs, len(self._pairs)),
                stays.tally(stays.ids, len(stays.words)) @ letters,
            ]


def _blocks(tokens: Tokens, note_counts: Counts | None) -> Iterator[tuple[Tokens, Tokens]]:
    """Yield some whole stays at a time, as notes and then joined, so that memory stays small."""
    counts = np.ones(len(tokens), np.int64) if note_counts is None else np.asarray(note_counts)
    first = 0
    for some in np.array_split(counts, min(len(counts), len(tokens.ids) // _TOKENS_AT_ONCE) or 1):
        notes = tokens.take(first + np.arange(some.sum()))
        first += len(notes)
        yield notes, notes.joined(some)


def _runs(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[start : start + _LETTERS] for start in range(max(1, len(word) + 3 - _LETTERS))]


def stay_tokens(tokens: Tokens, sample: Sample) -> Tokens:
    """Join each stay's notes into one text."""
    return tokens.take(sample.note_rows).joined(sample.note_counts)


def all_words(tokens: Tokens, sample: Sample) -> sparse.csr_matrix:
    """Fit `AllWords` on the training stays, and apply it to all of a sample's."""
    training = tokens.take(sample.note_rows[sample.per_note("split") == "train"])
    counts = sample.note_counts[sample.stays["split"] == "train"]
    model = AllWords().fit(training, note_counts=counts)
    return model.transform(tokens.take(sample.note_rows), sample.note_counts)
