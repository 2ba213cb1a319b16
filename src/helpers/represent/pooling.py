"""Min, max and mean pooling: from words to notes, and from notes to stays."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numba import njit
from numpy.typing import NDArray
from scipy import sparse

from helpers.corpus.sample import Sample
from helpers.represent.kept_words import KeptWords
from helpers.represent.word_vectors import WordVectors

Vectors = NDArray[np.float32]
Integers = NDArray[np.int64]


@dataclass(frozen=True)
class Sequences:
    """Each stay's note vectors, in order.

    Attributes
    ----------
    vectors : ndarray
        Notes by dimensions.
    starts, counts : ndarray
        Stay ``i`` is the ``counts[i]`` rows from ``starts[i]``.
    """

    vectors: Vectors
    starts: Integers
    counts: Integers

    @classmethod
    def end_to_end(cls, vectors: Vectors, counts: Integers) -> Sequences:
        """Describe stays whose notes follow one another in `vectors`."""
        return cls(vectors, np.cumsum(counts) - counts, counts)

    def __len__(self) -> int:
        return len(self.counts)

    def __getitem__(self, stays: Integers) -> Sequences:
        return Sequences(self.vectors, self.starts[stays], self.counts[stays])

    @property
    def rows(self) -> Integers:
        """The rows of ``vectors`` that these stays use, stay after stay."""
        gaps = self.starts - (np.cumsum(self.counts) - self.counts)
        rows: Integers = np.arange(self.counts.sum()) + np.repeat(gaps, self.counts)
        return rows


def pool_words(
    kept: sparse.csr_matrix, words: NDArray[np.object_], vectors: WordVectors
) -> Vectors:
    """Give each note the minimum, maximum and mean of its words' vectors, end to end.

    A word without a vector is passed over, and a note with no other gets zeros.

    Parameters
    ----------
    kept : sparse matrix
        Notes by words, as from `TopWords`.
    words : ndarray
        The word of each column.
    vectors : WordVectors
    """
    row_of = vectors.words.get_indexer(pd.Index(words, dtype="str"))
    return _pool(vectors.matrix, row_of[kept.indices], kept.indptr.astype(np.int64))


def note_vectors(kept: KeptWords, vectors: WordVectors) -> Sequences:
    """Return each stay as a sequence of note vectors."""
    pooled = pool_words(kept.matrix, kept.top_words.words_, vectors)
    return Sequences.end_to_end(pooled, kept.note_counts)


def pool_notes(notes: Sequences) -> Vectors:
    """Give each stay the minimum, maximum and mean of its notes' vectors, end to end.

    Examples
    --------
    >>> pool_notes(Sequences.end_to_end(np.array([[1.0], [3.0], [5.0]]), np.array([2, 1])))
    array([[1., 3., 2.],
           [5., 5., 5.]], dtype=float32)
    """
    return _pool(notes.vectors, notes.rows, np.concatenate([[0], np.cumsum(notes.counts)]))


def stay_vectors(kept: KeptWords, vectors: WordVectors) -> Vectors:
    """Return the paper's embedding of each stay."""
    return pool_notes(note_vectors(kept, vectors))


def pool_encoded(notes: Vectors, sample: Sample) -> Vectors:
    """Give each stay of a sample the mean of its notes' vectors, from those of all the notes."""
    stays = Sequences.end_to_end(notes[sample.note_rows], sample.note_counts)
    return pool_notes(stays)[:, -notes.shape[1] :].copy()


def shuffle_notes(notes: Sequences, seed: int) -> Sequences:
    """Put each stay's notes in a random order."""
    stay_of = np.repeat(np.arange(len(notes)), notes.counts)
    order = np.lexsort((np.random.default_rng(seed).random(len(stay_of)), stay_of))
    return Sequences.end_to_end(notes.vectors[notes.rows[order]], notes.counts)


@njit(cache=True, nogil=True)
def _pool(vectors: Vectors, rows: Integers, offsets: Integers) -> Vectors:
    width = vectors.shape[1]
    pooled = np.zeros((len(offsets) - 1, 3, width), np.float32)
    for group in range(len(offsets) - 1):
        low, high, total = pooled[group, 0], pooled[group, 1], pooled[group, 2]
        size = 0
        for row in rows[offsets[group] : offsets[group + 1]]:
            if row < 0:
                continue
            vector = vectors[row]
            if size == 0:
                low[:] = vector
                high[:] = vector
            for column in range(width):
                low[column] = min(low[column], vector[column])
                high[column] = max(high[column], vector[column])
                total[column] += vector[column]
            size += 1
        total /= max(size, 1)
    return pooled.reshape(len(pooled), 3 * width)
