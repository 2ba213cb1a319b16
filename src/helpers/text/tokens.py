"""The first paper's preprocessing: from raw notes to tokens."""

import unicodedata
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import batched, pairwise
from threading import Lock
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import ArrayLike, NDArray

from helpers.text import scanner
from helpers.text.inputs import checked_texts

if TYPE_CHECKING:
    from scipy import sparse

_BATCH_CHARACTERS = 2**17  # small enough for the scanner's arrays to stay in the CPU's cache
_BATCHES_AT_ONCE = 64  # so that a stream of notes is never held whole
_TABLES_LOCK = Lock()  # or each thread would build its own


@dataclass(frozen=True)
class Tokens:
    """The tokens of many notes, held as numbers.

    Attributes
    ----------
    words : ndarray of str
        Every distinct token.
    ids : ndarray of int32
        All the notes' tokens end to end, as places in `words`.
    offsets : ndarray of int64
        Note ``i`` is ``ids[offsets[i]:offsets[i + 1]]``.
    """

    words: NDArray[np.object_]
    ids: NDArray[np.int32]
    offsets: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __iter__(self) -> Iterator[list[str]]:
        for start, end in pairwise(self.offsets.tolist()):
            yield self.words[self.ids[start:end]].tolist()

    def take(self, notes: ArrayLike) -> Tokens:
        """Return the notes at the given places, or where a boolean mask is true."""
        lists = pa.LargeListArray.from_arrays(self.offsets, self.ids)
        taken = lists.take(np.arange(len(self))[np.asarray(notes)])
        return Tokens(self.words, taken.values.to_numpy(), taken.offsets.to_numpy())

    def joined(self, counts: NDArray[np.int64]) -> Tokens:
        """Return each run of so many notes as one."""
        return Tokens(self.words, self.ids, self.offsets[np.r_[0, np.cumsum(counts)]])

    def tally(self, columns: NDArray[np.integer], width: int) -> "sparse.csr_matrix":
        """Count each note's tokens by the column that is given for each; -1 is not counted."""
        from scipy import sparse

        counted = columns >= 0
        offsets = np.r_[0, np.cumsum(counted)][self.offsets]
        ones = np.ones(offsets[-1], np.float32)
        matrix = sparse.csr_matrix((ones, columns[counted], offsets), (len(self), width))
        matrix.sum_duplicates()
        return matrix


def encode(texts: Iterable[str] | Tokens) -> Tokens:
    """Tokenize notes into the compact form that a large corpus needs. See `tokenize`."""
    if isinstance(texts, Tokens):
        return texts
    parts: list[tuple[pa.Array, scanner.Positions]] = []
    with ThreadPoolExecutor(pa.cpu_count()) as pool:
        for some in batched(_batches(texts), _BATCHES_AT_ONCE, strict=False):
            parts += (pool.map if some[1:] else map)(_encode_batch, some)
    spelled, lengths = [tokens for tokens, _ in parts], [each for _, each in parts]
    encoded = pa.chunked_array(spelled, pa.dictionary(pa.int32(), pa.large_string()))
    merged = encoded.combine_chunks()
    return Tokens(
        merged.dictionary.to_numpy(zero_copy_only=False),
        merged.indices.to_numpy(),
        np.concatenate([[0], *lengths]).cumsum(),
    )


def tokenize(texts: Iterable[str]) -> list[list[str]]:
    """Split notes into tokens, as Boag et al. (2018) describe.

    1. De-identification tags, ``[**...**]``, are removed.
    2. A run of words in capitals, under 35 characters long, becomes one token.
    3. An age becomes a token for its decade, such as ``age_sixties``.
    4. Punctuation is dropped, and letters go to lower case.
    5. Every other number becomes ``0``.

    Parameters
    ----------
    texts : iterable of str
        The notes.

    Returns
    -------
    list of list of str
        The tokens of each note.

    Notes
    -----
    Unlike the authors' code, this replaces only the age phrase and not the same digits
    elsewhere, puts 90 and the tag for an age over 89 in the top decade, and joins no phrases
    in a note where over three letters in four are capitals.

    Examples
    --------
    >>> tokenize(["CHIEF COMPLAINT: a 64 y/o man seen by Dr. [**Last Name 7**], HR 64."])
    [['chief_complaint', 'a', 'age_sixties', 'man', 'seen', 'by', 'dr', 'hr', '0']]
    """
    return list(encode(texts))


def find_tokens(text: str) -> pd.DataFrame:
    """Show where each token of one note came from.

    Returns
    -------
    DataFrame
        Columns ``start``, ``end``, ``text``, ``kind`` (word, number, age, phrase or tag) and
        ``token``, which is empty for a tag.

    Examples
    --------
    >>> find_tokens("64YOM")
       start  end  text  kind        token
    0      0    4  64YO   age  age_sixties
    1      4    5     M  word            m
    """
    spans, _, tokens = _scan([text])
    spelled = np.full(len(spans), "", object)
    spelled[spans[:, 2] != scanner.TAG] = tokens.to_pylist()
    return pd.DataFrame(
        {
            "start": spans[:, 0],
            "end": spans[:, 1],
            "text": pd.array([text[start:end] for start, end in spans[:, :2]], dtype="str"),
            "kind": np.array(scanner.SPAN_NAMES)[spans[:, 2]],
            "token": pd.array(spelled, dtype="str"),
        }
    )


def _batches(texts: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for text in checked_texts(texts):
        batch.append(text)
        size += len(text) + 1
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _encode_batch(texts: list[str]) -> tuple[pa.Array, scanner.Positions]:
    """Return the tokens as numbers, to save holding all their text, and how many each note has."""
    spans, first_spans, tokens = _scan(texts)
    tags = np.flatnonzero(spans[:, 2] == scanner.TAG)
    return tokens.dictionary_encode(), np.diff(first_spans - tags.searchsorted(first_spans))


def _scan(texts: list[str]) -> tuple[scanner.Positions, scanner.Positions, pa.Array]:
    """Return the spans of some notes, each note's first span, and the tokens, less tags."""
    # The scanner stops at the zero after each note, and may look two places past it.
    joined = "\0".join(texts) + "\0\0\0"
    codes = np.frombuffer(joined.encode("utf-32-le", "surrogatepass"), np.uint32)
    with _TABLES_LOCK:
        tables = _character_tables(max(7, int(codes.max()).bit_length()))
    folded, kinds = scanner.classify(codes, *tables)
    starts = np.cumsum([0, *(len(text) + 1 for text in texts)])
    spans, first_spans = scanner.find_spans(folded, kinds, starts)
    spelling, offsets = scanner.spell_tokens(folded, spans)
    tokens = pa.LargeStringArray.from_buffers(
        len(offsets) - 1, pa.py_buffer(offsets), pa.py_buffer(spelling)
    )
    return spans, first_spans, tokens


@cache
def _character_tables(bits: int) -> tuple[scanner.Codes, scanner.Kinds]:
    """Return the lower case and the kind of every code point below ``2**bits``."""
    characters = [chr(code) for code in range(min(2**bits, 0x110000))]
    kinds = np.array([_kind(character) for character in characters], np.uint8)
    lower_case = np.array([ord(character.lower()[0]) for character in characters], np.uint32)
    lower_case[kinds == scanner.SPACE] = ord(" ")
    return lower_case, kinds


def _kind(character: str) -> int:
    category = unicodedata.category(character)
    if category[0] in "LM":
        return scanner.UPPER if category == "Lu" else scanner.LOWER
    if "0" <= character <= "9":
        return scanner.DIGIT
    if category == "Zs":
        return scanner.SPACE
    return scanner.GAP if character in scanner.GAP_CHARACTERS or category == "Pd" else scanner.OTHER
