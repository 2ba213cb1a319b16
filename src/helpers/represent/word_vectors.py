"""Word vectors: trained by skip-gram on the training patients, or read from a file."""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import joblib
import numpy as np
import pandas as pd
from numpy.typing import NDArray

from helpers.corpus.sample import Sample
from helpers.errors import NoteprobeError
from helpers.progress import Meter, meter
from helpers.represent.recipes import SkipGram
from helpers.text.scanner import AGE_TOKENS, NUMBER_TOKEN
from helpers.text.tokens import Tokens

_LONGEST_SENTENCE = 10_000  # gensim ignores the rest of a longer one
_NUMBER_SPELLINGS = ("<num>", "<number>", "_num_", "[num]", "num", "#")
_DECADES = [
    "zero",
    "ten",
    "twenty",
    "thirty",
    "forty",
    "fifty",
    "sixty",
    "seventy",
    "eighty",
    "ninety",
]


@dataclass(frozen=True)
class WordVectors:
    """A vector for each of some words.

    Attributes
    ----------
    words : Index
    matrix : ndarray
        Words by dimensions.
    epochs : int or None
        The passes made in training. None if the vectors came from a file.
    """

    words: pd.Index
    matrix: NDArray[np.float32]
    epochs: int | None = None

    def frame(self, words: Sequence[str]) -> pd.DataFrame:
        """Return the vectors of those of `words` that have one."""
        rows = self.words.get_indexer(pd.Index(list(words), dtype="str"))
        return pd.DataFrame(self.matrix[rows[rows >= 0]], self.words[rows[rows >= 0]])


def train_vectors(tokens: Tokens, recipe: SkipGram, seed: int) -> WordVectors:
    """Train skip-gram vectors with negative sampling, taking each note as a sentence."""
    from gensim.models import Word2Vec

    if np.bincount(tokens.ids, minlength=1).max() < recipe.min_count:
        raise NoteprobeError(
            f"No word occurs {recipe.min_count} times in the training notes, so there are no "
            "word vectors to learn. Use more notes."
        )
    epochs = max(recipe.epochs, min(50, round(recipe.least_words / len(tokens.ids))))
    model = Word2Vec(
        _Sentences(tokens, meter(), epochs),
        sg=1,
        vector_size=recipe.dimensions,
        negative=recipe.negatives,
        window=recipe.window,
        min_count=recipe.min_count,
        sample=recipe.subsampling,
        epochs=epochs,
        seed=seed,
        workers=1 if recipe.repeatable else joblib.cpu_count(),
    )
    return WordVectors(pd.Index(model.wv.index_to_key, dtype="str"), model.wv.vectors, epochs)


def train_without_test(tokens: Tokens, sample: Sample, recipe: SkipGram, seed: int) -> WordVectors:
    """Train vectors on the notes of a sample's training patients alone."""
    training = sample.note_rows[sample.per_note("split") == "train"]
    return train_vectors(tokens.take(training), recipe, seed)


def randomise(vectors: WordVectors, seed: int) -> WordVectors:
    """Give the same words vectors that mean nothing: the control for what training adds."""
    matrix = np.random.default_rng(seed).standard_normal(vectors.matrix.shape, np.float32)
    return WordVectors(vectors.words, matrix * vectors.matrix.std())


@dataclass
class _Sentences:
    """The notes, which gensim reads once for their words and then once an epoch, in a thread."""

    tokens: Tokens
    meter: Meter
    epochs: int
    passes: int = -2

    def __iter__(self) -> Iterator[list[str]]:
        self.passes += 1
        for number, note in enumerate(self.tokens):
            self.meter.report((self.passes + number / len(self.tokens)) / self.epochs)
            for start in range(0, len(note), _LONGEST_SENTENCE):
                yield note[start : start + _LONGEST_SENTENCE]


@dataclass(frozen=True)
class VectorFile:
    """A word2vec file, which a cache knows by its content and not by its path."""

    path: Path = field(repr=False)
    sha256: str = ""


def load_vectors(file: VectorFile, tokens: Tokens) -> WordVectors:
    """Read the vectors of a corpus's words from a word2vec file.

    The file is text, or binary if its name has ``.bin``, and may be gzipped. Its words are
    matched in any letter case, and its own spellings of ages and numbers are recognised.
    """
    from gensim.models import KeyedVectors

    path = file.path
    try:
        loaded = KeyedVectors.load_word2vec_format(
            str(path.absolute()), binary=".bin" in path.suffixes, unicode_errors="replace"
        )
    except ValueError, EOFError, OSError, IndexError, MemoryError, zlib.error:
        raise NoteprobeError(
            f"{path.name} is cut short, or is not in word2vec format: a first line with the "
            "number of words and of dimensions, then a word and its numbers on each line."
        ) from None
    theirs = {word: row for row, word in enumerate(loaded.index_to_key) if word is not None}
    respelt = {our_spelling(word): row for word, row in reversed(theirs.items())} | theirs
    words = [word for word in sorted(tokens.words) if word in respelt]
    matrix = loaded.vectors[[respelt[word] for word in words]]
    if not words or not np.isfinite(matrix).all():
        fault = "holds a value that is not a number" if words else "has none of the notes' words"
        raise NoteprobeError(f"{path.name} {fault}. Check that it is the right file.")
    return WordVectors(pd.Index(words, dtype="str"), matrix)


def our_spelling(word: str) -> str:
    """Return the token of ours that a word in someone else's vocabulary stands for.

    Examples
    --------
    >>> [our_spelling(word) for word in ("age_between_fourty_and_fifty", "<NUM>", "Fever")]
    ['age_forties', '0', 'fever']
    """
    word = word.lower()
    if word in _NUMBER_SPELLINGS:
        return NUMBER_TOKEN
    parts = word.replace("fourty", "forty").split("_")
    decades = [
        _DECADES.index(part) if part in _DECADES else int(part) // 10
        for part in parts[1:]
        if part in _DECADES or re.fullmatch("[0-9]0?", part)
    ]
    if parts[0] != "age" or not decades:
        return word
    is_upper_limit = bool({"less", "under", "below"} & set(parts))
    return AGE_TOKENS[max(0, decades[0] - is_upper_limit)]
