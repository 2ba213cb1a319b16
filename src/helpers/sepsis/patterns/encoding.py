"""Check sequences of itemsets, and lay them out as arrays.

A pattern is spelled in *steps*, one for each item. A step below the number of items opens a
new itemset with that item; the item plus that number joins it to the last itemset. Patterns
sort by their steps as they do as tuples.
"""

from collections.abc import Iterable, Mapping, Sized
from dataclasses import dataclass
from itertools import chain, pairwise
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from helpers.errors import NoteprobeError

Item = str | int
Pattern = tuple[tuple[Item, ...], ...]
Sequences = Iterable[Iterable[Iterable[Item]]]
Integers = NDArray[np.int64]

# Longer than any sequence, so it stands for no limit on a gap or a length.
UNLIMITED = 2**30

_EXAMPLE = 'as in [[["fever"], ["culture", "lactate"]], [["fever"]]]'


@dataclass(frozen=True)
class Encoded:
    """Sequences as flat arrays, with each itemset sorted and free of repeats."""

    vocabulary: list[Item]  # sorted, numbers before strings
    items: Integers  # indices into the vocabulary
    itemset_bounds: Integers  # where each itemset starts in `items`, then where the last ends
    sequence_bounds: Integers  # the same for sequences, counted in itemsets

    @property
    def n_sequences(self) -> int:
        """The number of sequences."""
        return len(self.sequence_bounds) - 1

    def item_supports(self) -> Integers:
        """Count the sequences that hold each item."""
        size = max(len(self.vocabulary), 1)
        holders = owners(self.itemset_bounds[self.sequence_bounds])
        pairs = _sorted_set(holders * size + self.items)
        return np.bincount(pairs % size, minlength=len(self.vocabulary))

    def decode(self) -> list[Pattern]:
        """Return each sequence as a tuple of sorted tuples."""
        items = [self.vocabulary[item] for item in self.items.tolist()]
        return _cut(_cut(items, self.itemset_bounds), self.sequence_bounds)


def encode(sequences: Sequences, kind: str = "sequence") -> Encoded:
    """Encode sequences, or patterns if `kind` says so for the sake of the error messages."""
    listed, _ = _flatten([sequences], f"The {kind}s must be a list of lists of itemsets")
    itemsets, lengths = _flatten(listed, f"Each {kind} must be a list of itemsets")
    items, sizes = _flatten(itemsets, f"Each itemset of a {kind} must be a list of items")
    if not all(issubclass(type_, str | Integral) for type_ in set(map(type, items))):
        raise NoteprobeError(
            f"Each item of a {kind} must be a string or an integer, {_EXAMPLE}. "
            "Drop missing values first."
        )
    vocabulary = sorted(set(items), key=lambda item: (isinstance(item, str), item))
    index = {item: code for code, item in enumerate(vocabulary)}
    codes = np.fromiter(map(index.__getitem__, items), np.int64, len(items))
    size = max(len(vocabulary), 1)
    holders, codes = np.divmod(_sorted_set(owners(bounds_of(sizes)) * size + codes), size)
    sizes = np.bincount(holders, minlength=len(itemsets))
    return Encoded(vocabulary, codes, bounds_of(sizes), bounds_of(lengths))


def require_count(name: str, value: object, meaning: str, least: int = 1) -> int:
    """Return `value` as an int, or raise unless it is a whole number of at least `least`."""
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise NoteprobeError(
            f"{name} is {meaning}: give an integer of {least} or more, not {value!r}."
        )
    return int(value)


def optional_limit(name: str, value: object, meaning: str) -> int:
    """Check a limit that may be None, which becomes `UNLIMITED`."""
    return UNLIMITED if value is None else min(require_count(name, value, meaning), UNLIMITED)


def gap_limit(max_gap: object) -> int:
    """Check `max_gap`."""
    return optional_limit("max_gap", max_gap, "a distance in itemsets, where 1 is consecutive")


def bounds_of(sizes: Integers) -> Integers:
    """Return where each of several runs starts, and where the last ends."""
    return np.concatenate([[0], np.cumsum(sizes)]).astype(np.int64)


def owners(bounds: Integers) -> Integers:
    """Return the run that each element belongs to."""
    return np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))


def _flatten(groups: list[Any], rule: str) -> tuple[list[Any], Integers]:
    """Return the members of all the groups, and the size of each group."""
    types = set(map(type, groups))
    for type_ in types:
        if issubclass(type_, str | bytes | Mapping) or not issubclass(type_, Iterable):
            raise NoteprobeError(f"{rule}, {_EXAMPLE}, but found a bare {type_.__name__}.")
    if not all(issubclass(type_, Sized) for type_ in types):
        groups = list(map(list, groups))
    return list(chain.from_iterable(groups)), np.fromiter(map(len, groups), np.int64, len(groups))


def _sorted_set(values: Integers) -> Integers:
    """Do as `np.unique`, but quickly when the values are nearly in order."""
    values = np.sort(values, kind="stable")
    return values[np.diff(values, prepend=-1) > 0]


def _cut(members: list[Any], bounds: Integers) -> list[tuple[Any, ...]]:
    return [tuple(members[start:end]) for start, end in pairwise(bounds.tolist())]
