"""Every word, pair of words and run of letters: the strong baseline that needs no vectors."""

from collections.abc import Iterable
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.utils.validation import check_is_fitted

from helpers.corpus.sample import Sample
from helpers.errors import NoteprobeError
from helpers.text.tokens import Tokens, encode

Counts = NDArray[np.int64]

_LETTERS = 4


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
        pairs = pd.Series(self._pair_codes(tokens)).value_counts()
        self._pairs = pairs.index[(pairs > 1) & (pairs.index >= 0)].sort_values()
        self._letters = CountVectorizer(analyzer=_runs, dtype=np.float32).fit(self._words)
        self._weights = []
        for counts in self._counts(tokens, note_counts):
            shared = np.flatnonzero(counts.getnnz(axis=0) > 1)
            weights = TfidfTransformer(sublinear_tf=True)
            self._weights.append((shared, weights.fit(counts[:, shared]) if len(shared) else None))
        self.n_features_ = sum(len(shared) for shared, _ in self._weights)
        if not self.n_features_:
            raise NoteprobeError("No two of the texts have a word in common.")
        return self

    def transform(
        self, texts: Iterable[str] | Tokens, note_counts: Counts | None = None
    ) -> sparse.csr_matrix:
        """Return a row for each text or, given how many each stay has in turn, for each stay."""
        check_is_fitted(self)
        kinds = zip(self._counts(encode(texts), note_counts), self._weights, strict=True)
        blocks = [weights.transform(counts[:, at]) for counts, (at, weights) in kinds if weights]
        return sparse.hstack(blocks, "csr") / np.float32(np.sqrt(len(blocks)))

    def _known(self, tokens: Tokens) -> NDArray[np.int64]:
        return self._words.get_indexer(pd.Index(tokens.words, dtype="str"))[tokens.ids]

    def _pair_codes(self, tokens: Tokens) -> NDArray[np.int64]:
        """Return a code for each token with the next, or -1 if either is unknown."""
        first = self._known(tokens)
        second = np.roll(first, -1)
        second[tokens.offsets[1:][np.diff(tokens.offsets) > 0] - 1] = -1
        return np.where((first >= 0) & (second >= 0), first * len(self._words) + second, -1)

    def _counts(self, notes: Tokens, note_counts: Counts | None) -> list[sparse.csr_matrix]:
        pairs = self._pairs.get_indexer(pd.Index(self._pair_codes(notes)))  # none spans two notes
        tokens = notes if note_counts is None else notes.joined(note_counts)
        return [
            tokens.tally(self._known(tokens), len(self._words)),
            tokens.tally(pairs, len(self._pairs)),
            tokens.tally(tokens.ids, len(tokens.words)) @ self._letters.transform(tokens.words),
        ]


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
