"""Cut a text into words, and pick out the few that matter without making a string of each."""

import sys
from collections.abc import Callable

import numpy as np
from numba import njit
from numpy.typing import NDArray

Codes = NDArray[np.uint32]
Flags = NDArray[np.bool_]
Integers = NDArray[np.int64]

_IS_ALPHANUMERIC = np.strings.isalnum(np.arange(sys.maxunicode + 1, dtype=np.uint32).view("U1"))
_SLASH, _AND, _APOSTROPHE, _CURLY, _SMALL_S, _CAPITAL_S = map(ord, "/&'\u2019sS")
_UNDERSCORE, _OPEN, _CLOSE, _STAR = map(ord, "_[]*")
_MIXER = 0x2545F4914F6CDD1D
_KEY_BITS, _SLOT_BITS = 62, 19
_MARKS = 0b1111


class Words:
    """The words of a text. Gap `i` lies before word `i`, and one more ends the text.

    A word has any possessive. A run of initials is one word, and so is a de-identification tag.

    Examples
    --------
    >>> Words("Crohn's, n/v since [**2150-3-7**]").between(0, 9)
    ("Crohn's", 'n/v', 'since', '[**2150-3-7**]')
    """

    def __init__(self, text: str) -> None:
        codes = np.frombuffer(f"{text}\0\0\0".encode("utf-32-le", "surrogatepass"), np.uint32)
        edges, self.keys = _cut(codes, _IS_ALPHANUMERIC)
        self.text, self.count = text, len(self.keys)
        self.edges = edges.data  # where each gap and word starts, in turn, and then the end

    def token(self, at: int) -> str:
        """Return a word as written."""
        return self.text[self.edges[2 * at + 1] : self.edges[2 * at + 2]]

    def gap(self, at: int) -> str:
        """Return what lies before a word."""
        return self.text[self.edges[2 * at] : self.edges[2 * at + 1]]

    def between(self, first: int = 0, stop: int = sys.maxsize) -> tuple[str, ...]:
        """Return those of a range of words that the text has."""
        return tuple(map(self.token, range(max(first, 0), min(stop, self.count))))


class WordMarks:
    """A function from a word to four bits, whose answers are remembered by the word's hash."""

    def __init__(self, mark: Callable[[str], int]) -> None:
        self._mark = mark
        self._known = np.zeros(2**_SLOT_BITS, np.int64)  # a key, with the marks in its last bits

    def of(self, words: Words) -> Integers:
        """Return the marks of each word."""
        slots = words.keys >> (_KEY_BITS - _SLOT_BITS)
        marks: Integers = self._known[slots] ^ words.keys
        for at in (marks > _MARKS).nonzero()[0].tolist():
            marks[at] = self._mark(words.token(at))
            self._known[slots[at]] = words.keys[at] | marks[at]
        return marks


@njit(cache=True, inline="always")
def _ends_word(codes: Codes, is_alphanumeric: Flags, at: int) -> bool:
    return not (is_alphanumeric[codes[at]] or codes[at] == _UNDERSCORE)


@njit(cache=True)
def _tag_end(codes: Codes, start: int) -> int:
    """Return the end of the tag that a bracket opens, or else `start`."""
    if codes[start + 1] == _STAR and codes[start + 2] == _STAR:
        for at in range(start + 3, len(codes)):
            if codes[at] == _OPEN or codes[at] == _CLOSE:
                return at + 1 if codes[at] == _CLOSE else start
    return start


@njit(cache=True)
def _cut(codes: Codes, is_alphanumeric: Flags) -> tuple[Integers, Integers]:
    """Return the edges and the hashes of the words in some code points that end in three zeros."""
    edges, keys = np.empty(2 * len(codes), np.int64), np.empty(len(codes), np.int64)
    start = count = edges[0] = 0
    while start < len(codes):
        end = start
        if is_alphanumeric[codes[start]]:
            end += 1
            while (
                (codes[end] == _SLASH or codes[end] == _AND)
                and is_alphanumeric[codes[end + 1]]
                and _ends_word(codes, is_alphanumeric, end + 2)
            ):
                end += 2
            if end == start + 1:
                while is_alphanumeric[codes[end]]:
                    end += 1
                if (
                    (codes[end] == _APOSTROPHE or codes[end] == _CURLY)
                    and (codes[end + 1] == _SMALL_S or codes[end + 1] == _CAPITAL_S)
                    and _ends_word(codes, is_alphanumeric, end + 2)
                ):
                    end += 2
        elif codes[start] == _OPEN:
            end = _tag_end(codes, start)
        if end > start:
            key = np.uint64(end - start)
            for at in range(start, end):
                key = (
                    key ^ key >> np.uint64(32) ^ np.uint64(codes[at]) << np.uint64(8)
                ) * np.uint64(_MIXER)
            # One bit is always set, so that no key looks like an empty slot.
            keys[count] = np.int64(key >> np.uint64(64 - _KEY_BITS)) & ~_MARKS | _MARKS + 1
            edges[2 * count + 1], edges[2 * count + 2] = start, end
            count += 1
        start = max(end, start + 1)
    edges[2 * count + 1] = len(codes) - 3
    return edges[: 2 * count + 2], keys[:count]
