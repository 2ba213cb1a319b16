"""Find where some phrases may start, so that a pattern is tried only there.

Python's search tries a pattern at every word. This errs on the side of too many places: it passes
over gaps, and cannot tell apart the characters outside ASCII.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numba import njit
from numpy.typing import NDArray

from helpers.sepsis.phrases import fold

Integers = NDArray[np.int64]

_OTHER, _GAP, _LETTER, _DIGIT = range(4)
_KINDS = np.array(
    [
        _LETTER * each.isalpha() + _DIGIT * each.isdigit() + _GAP * (each.isspace() or each in "-?")
        for each in map(chr, range(128))
    ],
    np.uint8,
)
_FURTHEST = 80  # characters; a phrase that is still going by then is taken to be there
_NEEDS = 32  # the bits from here up are for what each group needs


def _ascii(text: str) -> bytes:
    return text.encode("ascii", "replace")


class Group(NamedTuple):
    """Phrases that count only if one of `needs`, if any, starts within 80 characters."""

    phrases: Iterable[str]
    needs: Sequence[str] = ()


class Sieve:
    """Up to 31 groups of phrases, merged into one tree.

    Examples
    --------
    >>> sieve = Sieve(Group(["no", "ruled out"]), Group(["no"], needs=["change"]))
    >>> sieve.places("nose: no change, ruled-out, no")
    ([6, 17, 28], [3, 1, 1])
    """

    def __init__(self, *groups: Group) -> None:
        steps: dict[tuple[int, int], int] = {}
        ends: list[tuple[int, int]] = []
        for number, group in enumerate(groups):
            for bit, phrases in ((number, group.phrases), (number + _NEEDS, group.needs)):
                for codes in filter(None, (_ascii(fold(phrase).strip()) for phrase in phrases)):
                    node = 0
                    for code in (codes[0], *(each for each in codes[1:] if _KINDS[each] != _GAP)):
                        node = steps.setdefault((node, code), len(steps) + 1)
                    ends.append((node, 1 << bit))
        self._free = sum(1 << number for number, group in enumerate(groups) if not group.needs)
        self._steps = np.zeros((len(steps) + 1, len(_KINDS)), np.int32)
        self._bits = np.zeros(len(self._steps), np.int64)
        for step, node in steps.items():
            self._steps[step] = node
        for node, bit in ends:
            self._bits[node] |= bit

    def places(self, folded: str) -> tuple[list[int], list[int]]:
        """Return each place where a phrase may start, and a bit for each group that may have it."""
        places, groups = _sift(_ascii(folded), self._steps, self._bits, self._free).tolist()
        return places, groups


def matches(
    pattern: re.Pattern[str], text: str, places: Sequence[int], start: int, end: int
) -> list[re.Match[str]]:
    """Return what ``finditer`` would, for a pattern that opens one character before `places`."""
    found = []
    for place in places[bisect_left(places, start + 1) : bisect_left(places, end)]:
        if place > start and (match := pattern.match(text, place - 1, end)):
            found.append(match)
            start = match.end()
    return found


@njit(cache=True)
def _sift(text: bytes, steps: NDArray[np.int32], bits: Integers, free: int) -> Integers:
    kinds = np.zeros(len(text) + 1, np.uint8)  # the last is also the one before the first
    found, n_starts, count = np.empty((2, len(text)), np.int64), 0, 0
    for at in range(len(text)):
        kinds[at], found[0, n_starts] = _KINDS[text[at]], at
        is_inside = (kinds[at] >= _LETTER) & (kinds[at] == kinds[at - 1])
        n_starts += (steps[0, text[at]] > 0) & ~is_inside
    for start in found[0, :n_starts]:
        node, at, passed = steps[0, text[start]], start + 1, 0
        while node:
            if kinds[at] != _LETTER or kinds[at - 1] != _LETTER:
                passed |= bits[node]
            if at == len(text) or at - start == _FURTHEST:
                passed |= -1 if at < len(text) else 0
                break
            if kinds[at] != _GAP:
                node = steps[node, text[at]]
            at += 1
        if passed:
            found[0, count], found[1, count] = start, passed
            count += 1
    kept = 0
    for first in range(count):
        met, later = free, first
        while later < count and found[0, later] - found[0, first] <= _FURTHEST:
            met |= found[1, later] >> _NEEDS
            later += 1
        groups = found[1, first] & met & (1 << _NEEDS) - 1
        if groups:
            found[0, kept], found[1, kept] = found[0, first], groups
            kept += 1
    return found[:, :kept]
