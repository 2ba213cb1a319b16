"""PrefixSpan's depth-first search, compiled by Numba. `mining` is its interface.

The data are *rows*, one for each item, with an opening and a closing row around each sequence.
A pattern's *ends* are the rows where its last item can fall. Under a gap all of them are kept,
since only a later one may have the next item within reach.
"""

from heapq import heappop, heappush

import numpy as np
from numba import njit
from numpy.typing import NDArray

from helpers.sepsis.patterns.encoding import UNLIMITED, Encoded, owners

Table = NDArray[np.int32]

# Columns of the rows.
ITEM, POSITION, SEQUENCE = range(3)
_OPENING, _CLOSING = -1, 2**31 - 1

# Columns of the tree of patterns, whose first node is the empty pattern.
PARENT, STEP, SUPPORT, LENGTH = range(4)

# Columns of the tally, which has a line for each step.
_SUPPORT, _ENDS, _LAST_SEQUENCE, _CURSOR = range(4)


def lay_out(data: Encoded, min_support: int) -> tuple[Table, Table]:
    """Return the rows of the frequent items, and the ends of the empty pattern."""
    kept = data.item_supports()[data.items] >= min_support
    itemsets = owners(data.itemset_bounds)[kept]
    sequences = owners(data.sequence_bounds)[itemsets]
    numbers = np.arange(data.n_sequences)
    openings = np.searchsorted(sequences, numbers) + 2 * numbers
    rows = np.zeros((len(sequences) + 2 * len(numbers), 3), np.int32)
    rows[:, POSITION] = _CLOSING
    rows[openings, POSITION] = _OPENING
    rows[openings, SEQUENCE] = numbers
    rows[np.arange(len(sequences)) + 2 * sequences + 1] = np.column_stack(
        [data.items[kept], itemsets - data.sequence_bounds[sequences], sequences]
    )
    return rows, openings.astype(np.int32)


@njit(cache=True)
def _scan(
    rows: Table, ends: Table, gap: int, every_end: bool, tally: Table, steps: Table, found: Table
) -> tuple[int, int]:
    """Tally the steps that extend a pattern.

    Lists the different steps in `steps` and each step with its row in `found`, and returns
    the length of both.
    """
    n_items = len(tally) // 2
    n_steps = n_found = scanned = 0
    for end in ends:
        position, sequence = rows[end, POSITION], rows[end, SEQUENCE]
        row = end + 1
        for joins in range(1, -1, -1):
            farthest = position if joins else position + gap
            if not joins and row < scanned:
                row = scanned
            # Unsigned indices spare the check for negative ones.
            while rows[np.uint64(row), POSITION] <= farthest:
                step = np.uint64(rows[np.uint64(row), ITEM] + joins * n_items)
                row += 1
                if tally[step, _LAST_SEQUENCE] != sequence:
                    tally[step, _LAST_SEQUENCE] = sequence
                    steps[np.uint64(n_steps)] = step
                    n_steps += int(tally[step, _SUPPORT] == 0)
                    tally[step, _SUPPORT] += 1
                elif not every_end and rows[row, POSITION] != rows[row - 1, POSITION]:
                    continue  # a later end matters only if an item can join it
                tally[step, _ENDS] += 1
                found[np.uint64(n_found), 0] = step
                found[np.uint64(n_found), 1] = row - 1
                n_found += 1
        scanned = row
    return n_steps, n_found


@njit(cache=True)
def _shrink(rows: Table, ends: Table, tally: Table, moved: Table, scratch: Table) -> Table:
    """Copy what follows the ends, without the items that extend the pattern too rarely.

    `moved` receives the new place of each row that is kept.
    """
    n_items = len(tally) // 2
    size = row = 0
    for end in ends:
        if end < row:
            continue
        row = end
        closed = False
        while not closed:
            row += 1
            old, new = np.uint64(row), np.uint64(size)
            item, position = rows[old, ITEM], rows[old, POSITION]
            scratch[new, ITEM], scratch[new, POSITION] = item, position
            scratch[new, SEQUENCE] = rows[old, SEQUENCE]
            moved[old] = size
            closed = position == _CLOSING
            opens = tally[np.uint64(item), _CURSOR] >= 0
            joins = tally[np.uint64(item + n_items), _CURSOR] >= 0
            size += int(closed | opens | joins)
    shrunk = np.empty((size, 3), np.int32)
    for row in range(size):
        for column in range(3):
            shrunk[row, column] = scratch[row, column]
    return shrunk


@njit(cache=True)
def _rank(support: int, length: int) -> int:
    """Return a number that is higher for patterns that come earlier in the answer."""
    return support * 2 * UNLIMITED - length


@njit(cache=True, nogil=True)
def search(
    rows: Table,
    ends: Table,
    n_items: int,
    min_support: int,
    gap: int,
    min_length: int,
    max_length: int,
    distinct: bool,
    top_k: int,
    tree: Table,
    max_items: int,
    draws: NDArray[np.float64],
) -> int:
    """Fill `tree` with the frequent patterns, and return its size, or -1 if they do not fit.

    Patterns of one length are found in sorted order. So once `top_k` are known, another that
    only ties with the worst of them can be dropped, along with all that extend it.

    Given `draws`, a random share for each length, it extends only one child of each pattern.
    """
    tally = np.empty((2 * n_items, 4), np.int32)
    for step in range(2 * n_items):
        tally[step, _SUPPORT] = tally[step, _ENDS] = 0
        tally[step, _LAST_SEQUENCE] = tally[step, _CURSOR] = -1
    used_by = np.empty(n_items, np.int32)
    for item in range(n_items):
        used_by[item] = -1
    steps = np.empty(2 * n_items + 1, np.int32)
    found = np.empty((2 * len(rows), 2), np.int32)
    moved = np.empty(len(rows), np.int32)
    scratch = np.empty((len(rows), 3), np.int32)
    best_ranks = [_rank(min_support, UNLIMITED + min_length)]  # its least is the rank to beat
    frequent = [np.int64(0)][:0]  # empty, but of a type that Numba can infer
    every_end = gap < UNLIMITED
    size, total_items = 1, 0
    pending = [(size - 1, rows, ends)]

    while len(pending):
        node, rows, ends = pending.pop()
        length = tree[node, LENGTH] + 1
        listed_length = length if length > min_length else min_length
        if node and _rank(tree[node, SUPPORT], listed_length) <= best_ranks[0]:
            continue

        n_used, ancestor = 0, node
        while ancestor:
            item = tree[ancestor, STEP] % n_items
            n_used += int(used_by[item] != node)
            used_by[item] = node
            ancestor = tree[ancestor, PARENT]
        # With no gap every subset of a pattern's items is frequent too: no need to wait for them.
        if not every_end and top_k == UNLIMITED and len(tree) >> n_used == 0:
            return -1

        reach = gap if node else UNLIMITED
        n_steps, n_found = _scan(rows, ends, reach, every_end, tally, steps, found)
        for step in steps[:n_steps]:
            if tally[step, _SUPPORT] >= min_support and not (
                distinct and used_by[step % n_items] == node
            ):
                heappush(frequent, np.int64(step))

        first_child, n_ends = size, 0
        while len(frequent):
            step = int(heappop(frequent))
            rank = _rank(tally[step, _SUPPORT], listed_length)
            if rank <= best_ranks[0]:
                continue
            total_items += length
            if size == len(tree) or total_items > max_items:
                return -1
            tree[size, PARENT], tree[size, STEP] = node, step
            tree[size, SUPPORT], tree[size, LENGTH] = tally[step, _SUPPORT], length
            size += 1
            tally[step, _CURSOR] = n_ends
            n_ends += tally[step, _ENDS]
            if top_k < UNLIMITED and length >= min_length:
                heappush(best_ranks, rank)
                if len(best_ranks) > top_k:
                    heappop(best_ranks)

        if n_ends and length < max_length:
            # Under a gap an item that is rare here may be frequent a step further on.
            shrinks = not every_end and 2 * n_ends < n_found
            if shrinks:
                rows = _shrink(rows, ends, tally, moved, scratch)
            child_ends = np.empty(n_ends, np.int32)
            for at in range(n_found):
                line, row = np.uint64(found[at, 0]), found[at, 1]
                cursor = tally[line, _CURSOR]
                if cursor >= 0:
                    child_ends[cursor] = moved[row] if shrinks else row
                    tally[line, _CURSOR] = cursor + 1
            n_children = size - first_child
            for child in range(size - 1, first_child - 1, -1):
                start = n_ends - tally[tree[child, STEP], _ENDS]
                if not len(draws) or child == first_child + int(draws[length] * n_children):
                    pending.append((child, rows, child_ends[start:n_ends]))
                n_ends = start

        for step in steps[:n_steps]:
            tally[step, _SUPPORT] = tally[step, _ENDS] = 0
            tally[step, _LAST_SEQUENCE] = tally[step, _CURSOR] = -1
    return size
