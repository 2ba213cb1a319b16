"""Count given patterns, in the sequences as they are and in shuffled copies.

Each bit of a word stands for one arrangement of a sequence, so 64 are matched at once.
Patterns are matched as a trie, so a shared prefix is matched once.
"""

import numpy as np
from numba import njit

from helpers.errors import NoteprobeError
from helpers.sepsis.patterns.encoding import (
    Encoded,
    Integers,
    Pattern,
    Sequences,
    encode,
    gap_limit,
)

# Columns of the trie, whose nodes are in depth-first order. `_SKIP` is the first node after
# a node's descendants, and `_JOINS` is 1 if its item joins the last itemset.
_ITEM, _JOINS, _DEPTH, _SKIP = range(4)


def count_support(
    sequences: Sequences, patterns: Sequences, max_gap: int | None = None
) -> Integers:
    """Count the sequences that hold each pattern.

    Parameters
    ----------
    sequences, max_gap
        As for `prefixspan`.
    patterns
        Each is a list of itemsets, such as the ``pattern`` column from `prefixspan`.

    Returns
    -------
    numpy.ndarray
        One count for each pattern.

    Examples
    --------
    >>> stays = [[["fever"], ["rash"], ["culture"]], [["fever"], ["culture"]]]
    >>> count_support(stays, [[["fever"], ["culture"]], [["rash"]]], max_gap=1).tolist()
    [1, 1]
    """
    gap = gap_limit(max_gap)
    return count_arrangements(encode(sequences), read_patterns(patterns), gap, 0, 0)[0]


def read_patterns(patterns: Sequences) -> list[Pattern]:
    """Check patterns, and return them as tuples of sorted tuples."""
    if hasattr(patterns, "columns"):
        raise NoteprobeError('Give the column of patterns, table["pattern"], not the whole table.')
    listed = encode(patterns, "pattern").decode()
    if not all(pattern and all(pattern) for pattern in listed):
        raise NoteprobeError("A pattern, or one of its itemsets, is empty: remove it.")
    return listed


def count_arrangements(
    data: Encoded, patterns: list[Pattern], gap: int, shuffles: int, seed: int
) -> tuple[Integers, Integers]:
    """Return the patterns' supports, and a histogram for each over the sequences.

    Column ``c`` of a histogram counts the sequences that hold the pattern in ``c + 1`` of their
    arrangements: the real one and `shuffles` random ones.
    """
    # Only the patterns' items get a code. One more code stands for all the others.
    used = dict.fromkeys(item for pattern in patterns for itemset in pattern for item in itemset)
    codes = {item: code for code, item in enumerate(used)}
    recoded = np.array([codes.get(item, len(codes)) for item in data.vocabulary], np.int64)
    paths = [
        tuple((codes[item], at > 0) for itemset in pattern for at, item in enumerate(itemset))
        for pattern in patterns
    ]
    trie, nodes = _build_trie(paths)
    longest = int(np.diff(data.sequence_bounds).max(initial=0))
    depth = max(map(len, paths), default=0)
    supports = np.zeros(len(trie), np.int64)
    histograms = np.zeros((len(trie), shuffles + 1), np.int64)
    _match_all(
        recoded[data.items],
        data.itemset_bounds,
        data.sequence_bounds,
        trie,
        gap,
        np.random.default_rng(seed),
        np.zeros((len(codes) + 1, longest), np.int64),
        np.zeros((depth + 1, 2, longest), np.int64),
        supports,
        histograms,
    )
    return supports[nodes], histograms[nodes]


def _build_trie(paths: list[tuple[tuple[int, bool], ...]]) -> tuple[Integers, Integers]:
    """Return the trie, and the node at the end of each path."""
    prefixes = sorted({path[:end] for path in paths for end in range(1, len(path) + 1)})
    trie = [[*prefix[-1], len(prefix), len(prefixes)] for prefix in prefixes]
    ancestors: list[int] = []
    for node, prefix in enumerate(prefixes):
        while len(ancestors) >= len(prefix):
            trie[ancestors.pop()][_SKIP] = node
        ancestors.append(node)
    node_of = {prefix: node for node, prefix in enumerate(prefixes)}
    nodes = np.array([node_of[path] for path in paths], np.int64)
    return np.array(trie, np.int64).reshape(-1, 4), nodes


@njit(cache=True)
def _count_bits(word: int) -> int:
    word -= (word >> 1) & 0x5555555555555555
    word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333)
    return (((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >> 56


@njit(cache=True, nogil=True)
def _match_all(
    items: Integers,
    itemset_bounds: Integers,
    sequence_bounds: Integers,
    trie: Integers,
    gap: int,
    random: np.random.Generator,
    places: Integers,
    allowed: Integers,
    supports: Integers,
    histograms: Integers,
) -> None:
    """Fill `supports` and `histograms` for every node of the trie.

    Two arrays are working space, with a word of arrangements for each position. `places` says
    where each item is. `allowed` says, for the node at each depth, where a next item may be
    that opens an itemset (0) or joins the last (1).
    """
    n_arrangements = histograms.shape[1]
    order = np.empty(places.shape[1], np.int64)
    matched = np.empty(len(trie), np.int64)
    hits = np.empty(len(trie), np.int64)
    holder = np.empty(len(places), np.int64)  # the last sequence to hold each item
    for node in range(len(trie)):
        hits[node] = 0
    for item in range(len(places)):
        holder[item] = -1
    for at in range(len(order)):
        allowed[0, 0, at] = -1

    for sequence in range(len(sequence_bounds) - 1):
        first, last = sequence_bounds[sequence], sequence_bounds[sequence + 1]
        length, n_matched = last - first, 0
        for at in range(length):
            order[at] = first + at
        for batch in range(0, n_arrangements, 64):
            for entry in range(itemset_bounds[first], itemset_bounds[last]):
                holder[items[entry]] = sequence
                for at in range(length):
                    places[items[entry], at] = 0
            for bit in range(min(64, n_arrangements - batch)):
                for at in range(length):
                    if batch + bit:  # a step of Fisher and Yates's shuffle
                        other = at + int(random.random() * (length - at))
                        order[at], order[other] = order[other], order[at]
                    for entry in range(itemset_bounds[order[at]], itemset_bounds[order[at] + 1]):
                        places[items[entry], at] |= 1 << bit

            node = 0
            while node < len(trie):
                item, joins, depth = trie[node, _ITEM], trie[node, _JOINS], trie[node, _DEPTH]
                found = 0
                if holder[item] == sequence:
                    for at in range(length):
                        found |= allowed[depth - 1, joins, at] & places[item, at]
                if not found:
                    node = trie[node, _SKIP]
                    continue
                if not hits[node]:
                    matched[n_matched] = node
                    n_matched += 1
                hits[node] += _count_bits(found)
                if not batch:
                    supports[node] += found & 1
                if trie[node, _SKIP] > node + 1:
                    before = 0
                    for at in range(length):
                        if at > gap:
                            before = 0
                            for earlier in range(at - gap, at):
                                before |= allowed[depth, 1, earlier]
                        ends = allowed[depth - 1, joins, at] & places[item, at]
                        allowed[depth, 0, at], allowed[depth, 1, at] = before, ends
                        before |= ends
                node += 1

        for at in range(n_matched):
            node = matched[at]
            histograms[node, hits[node] - 1] += 1
            hits[node] = 0
