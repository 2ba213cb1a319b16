"""Frequent sequential patterns, by PrefixSpan."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from helpers.errors import NoteprobeError
from helpers.sepsis.patterns.closure import keep_closed
from helpers.sepsis.patterns.encoding import (
    UNLIMITED,
    Encoded,
    Integers,
    Item,
    Pattern,
    Sequences,
    encode,
    gap_limit,
    optional_limit,
    require_count,
)
from helpers.sepsis.patterns.search import LENGTH, PARENT, STEP, SUPPORT, Table, lay_out, search

# A search is refused once it has found this many patterns, or patterns with this many items in all.
MAX_PATTERNS = 2_000_000
MAX_ITEMS = 40_000_000
_TOO_MANY = (
    f"Too many patterns are frequent: over {MAX_PATTERNS:,}, or over {MAX_ITEMS:,} items in all. "
    "Raise min_support, or set or lower max_length, top_k or max_gap. "
    "(closed and min_length filter the patterns afterwards, so they do not help.)"
)

# Random paths through the tree give an unbiased estimate of its size. By Markov's inequality,
# a tree of n patterns is taken for a hopeless one with a chance of at most n / _HOPELESS.
_PROBES, _PROBE_DEPTH = 4, 32
_HOPELESS = 1000 * MAX_PATTERNS


@dataclass(frozen=True)
class _Query:
    min_support: int
    gap: int
    min_length: int
    max_length: int
    distinct: bool
    top_k: int


def prefixspan(
    sequences: Sequences,
    min_support: int,
    max_gap: int | None = None,
    *,
    closed: bool = False,
    top_k: int | None = None,
    min_length: int = 1,
    max_length: int | None = None,
    distinct: bool = False,
) -> pd.DataFrame:
    """Find the patterns that occur in at least `min_support` sequences.

    Parameters
    ----------
    sequences
        Each is a list of itemsets, and an itemset holds the strings or integers that occur
        together. An empty itemset takes up a position.
    min_support
        A number of sequences, not a share of them.
    max_gap
        The greatest distance between neighbouring itemsets of a pattern, in positions:
        1 means consecutive.
    closed
        Drop a pattern if it is inside another that has the same support and meets the same
        limits. All frequent patterns are found first, so this does not make a search smaller.
    top_k
        Return only the first rows of the answer. This is cheap even if `min_support` is 1.
    min_length, max_length
        Limits on the number of items in a pattern.
    distinct
        Allow no item twice in a pattern.

    Returns
    -------
    pandas.DataFrame
        Columns ``pattern``, a tuple of sorted tuples, and ``support``. The most frequent come
        first, then the shortest, then in the order of their items.

    Raises
    ------
    NoteprobeError
        If the search passes `MAX_PATTERNS` or `MAX_ITEMS`, or is estimated to pass them by far.

    Examples
    --------
    >>> stays = [[["fever"], ["culture", "lactate"]], [["fever"], ["rash"], ["culture"]]]
    >>> prefixspan(stays, 2)
                      pattern  support
    0           ((culture,),)        2
    1             ((fever,),)        2
    2  ((fever,), (culture,))        2
    """
    query = _Query(
        min(require_count("min_support", min_support, "a number of sequences"), UNLIMITED),
        gap_limit(max_gap),
        min(require_count("min_length", min_length, "a number of items"), UNLIMITED),
        optional_limit("max_length", max_length, "a number of items"),
        bool(distinct),
        optional_limit("top_k", top_k, "a number of patterns"),
    )
    if query.min_length > query.max_length:
        raise NoteprobeError("min_length is above max_length: lower the one or raise the other.")
    data = encode(sequences)
    tree, nodes = (_mine_closed if closed else _mine)(data, query)
    patterns = pd.Series(_spell(tree, nodes, data.vocabulary), dtype=object)
    return pd.DataFrame({"pattern": patterns, "support": tree[nodes, SUPPORT].astype(np.int64)})


def _mine(data: Encoded, query: _Query) -> tuple[Table, Integers]:
    """Return a tree of patterns, and the nodes that answer the query, in order."""
    # The search raises its threshold as it goes, but wastes less if it starts near the answer.
    threshold = 0 if query.top_k == UNLIMITED else int(data.item_supports().max(initial=0))
    while True:
        threshold = max(threshold // 2, query.min_support)
        tree = _grow(data, replace(query, min_support=threshold))
        nodes = np.flatnonzero(tree[:, LENGTH] >= query.min_length)
        if len(nodes) >= query.top_k or threshold == query.min_support:
            order = np.lexsort((tree[nodes, LENGTH], -tree[nodes, SUPPORT]))
            return tree, nodes[order[: query.top_k]]


def _mine_closed(data: Encoded, query: _Query) -> tuple[Table, Integers]:
    """Mine ever more patterns, until enough of them are known to be closed."""
    wanted = query.top_k
    while True:
        wanted = min(4 * wanted, UNLIMITED)
        tree, nodes = _mine(data, replace(query, top_k=wanted))
        complete = len(nodes) < wanted
        if not complete:  # some patterns of the lowest support may be missing
            nodes = nodes[tree[nodes, SUPPORT] > tree[nodes[-1], SUPPORT]]
        nodes = keep_closed(tree, nodes, len(data.vocabulary))
        if complete or len(nodes) >= query.top_k:
            return tree, nodes[: query.top_k]


def _grow(data: Encoded, query: _Query) -> Table:
    """Return the tree of patterns, or refuse if it is too large."""
    rows, ends = lay_out(data, query.min_support)
    tree = np.zeros((MAX_PATTERNS + 1, 4), np.int32)  # takes memory only as it is filled

    def explore(max_length: int, draws: NDArray[np.float64]) -> Table:
        size = search(
            rows,
            ends,
            len(data.vocabulary),
            query.min_support,
            query.gap,
            query.min_length,
            max_length,
            query.distinct,
            query.top_k,
            tree,
            MAX_ITEMS,
            draws,
        )
        if size < 0:
            raise NoteprobeError(_TOO_MANY)
        return tree[:size]

    if query.top_k == UNLIMITED:
        # In dense data it is slow even to reach the limit, so estimate the size first (Knuth).
        estimates = []
        for draws in np.random.default_rng(0).random((_PROBES, _PROBE_DEPTH)):
            path = explore(min(query.max_length, _PROBE_DEPTH), draws)
            branching = np.bincount(path[1:, LENGTH])[1:]
            estimates.append(np.cumprod(branching, dtype=float).sum())
        if np.mean(estimates) > _HOPELESS:
            raise NoteprobeError(_TOO_MANY)
    return explore(query.max_length, np.empty(0))


def _spell(tree: Table, nodes: Integers, vocabulary: list[Item]) -> list[Pattern]:
    """Write the nodes as tuples, each built on its parent's so that they share itemsets."""
    needed = np.zeros(len(tree), bool)
    generation = nodes
    while len(generation):
        needed[generation] = True
        generation = tree[generation, PARENT]
        generation = generation[~needed[generation]]
    needed[0] = False

    alone = [((item,),) for item in vocabulary]
    patterns: list[Pattern] = [()] * len(tree)
    parents, steps = tree[needed, PARENT].tolist(), tree[needed, STEP].tolist()
    for node, parent, step in zip(np.flatnonzero(needed).tolist(), parents, steps, strict=True):
        prefix = patterns[parent]
        if step < len(alone):
            patterns[node] = prefix + alone[step]
        else:
            patterns[node] = (*prefix[:-1], (*prefix[-1], vocabulary[step - len(alone)]))
    return [patterns[node] for node in nodes.tolist()]
