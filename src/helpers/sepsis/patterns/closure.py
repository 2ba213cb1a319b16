"""Pick the closed patterns: those inside no other of equal support.

Under a gap the larger pattern may be several items longer, with none of equal support in
between. So each pattern is compared with all the longer closed patterns of its support, through
an index of the pairs of items that they hold.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from helpers.sepsis.patterns.encoding import Integers
from helpers.sepsis.patterns.search import LENGTH, PARENT, STEP, SUPPORT, Table

_BUCKETS = 2039  # pairs of items are hashed into this many, a prime


def keep_closed(tree: Table, nodes: Integers, n_items: int) -> Integers:
    """Return the closed ones among `nodes`, which are in the order of the answer."""
    levels = np.split(nodes, np.flatnonzero(np.diff(tree[nodes, SUPPORT])) + 1)
    closed = [
        _maximal(tree, level[::-1].copy(), n_items, _empty_index(len(level)))[::-1]
        for level in levels
    ]
    return np.concatenate(closed)


def _empty_index(n_patterns: int) -> NDArray[np.int64]:
    """Return a row of bits for each bucket, with one bit for each pattern."""
    return np.zeros((_BUCKETS, n_patterns // 64 + 1), np.int64)


@njit(cache=True)
def _inside(tree: Table, inner: int, outer: int, n_items: int) -> bool:
    """Tell whether one pattern is a sub-pattern of another, matching from the last itemset."""
    wanted = inner
    while inner and outer:
        step = tree[outer, STEP]
        if step % n_items == tree[wanted, STEP] % n_items:
            if tree[wanted, STEP] < n_items:  # a whole itemset has matched
                inner = tree[wanted, PARENT]
                while tree[outer, STEP] >= n_items:
                    outer = tree[outer, PARENT]
            wanted = tree[wanted, PARENT]
        if tree[outer, STEP] < n_items:
            wanted = inner
        outer = tree[outer, PARENT]
    return inner == 0


@njit(cache=True)
def _bucket(tree: Table, first: int, second: int, n_items: int) -> int:
    return int((tree[first, STEP] % n_items * 7919 + tree[second, STEP] % n_items) % _BUCKETS)


@njit(cache=True)
def _maximal(tree: Table, nodes: Integers, n_items: int, index: Integers) -> Integers:
    """Return the patterns that are inside no other. `nodes` is longest first, and is reused."""
    n_kept = n_longer = 0
    candidates = np.empty(index.shape[1], np.int64)
    for at in range(len(nodes)):
        node = nodes[at]
        if n_kept and tree[nodes[n_kept - 1], LENGTH] > tree[node, LENGTH]:
            n_longer = n_kept

        n_words = (n_longer + 63) // 64
        for word in range(n_words):
            candidates[word] = -1
        later = earlier = node
        while earlier:
            holders = index[_bucket(tree, earlier, later, n_items)]
            for word in range(n_words):
                candidates[word] &= holders[word]
            later, earlier = earlier, np.int64(tree[earlier, PARENT])

        covered, other = False, 0
        while other < n_longer and not covered:
            remaining = candidates[other >> 6] >> (other & 63)
            covered = remaining & 1 == 1 and _inside(tree, node, nodes[other], n_items)
            other = other + 1 if remaining else (other | 63) + 1
        if covered:
            continue

        later = node
        while later:
            earlier = later
            while earlier:
                index[_bucket(tree, earlier, later, n_items), n_kept >> 6] |= 1 << (n_kept & 63)
                earlier = np.int64(tree[earlier, PARENT])
            later = np.int64(tree[later, PARENT])
        nodes[n_kept] = node
        n_kept += 1
    return nodes[:n_kept]
