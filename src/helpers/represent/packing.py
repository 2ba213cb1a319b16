"""Lay a batch's stays end to end in a few rows, so that the LSTM reads almost no padding."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np

from helpers.represent.pooling import Integers

BATCH_SIZE = 32


@dataclass(frozen=True)
class Batch:
    """Up to 32 ``stays``, and the row and step of the grid at which each begins."""

    stays: Integers
    rows: Integers
    steps: Integers


@dataclass(frozen=True)
class Grid:
    """Room for a batch's notes. Every batch of a fit has one grid, since each costs a compilation.

    Examples
    --------
    >>> [batch] = Grid(steps=4, rows=2).pack(np.array([1, 4, 3]), np.arange(3))
    >>> batch.stays, batch.rows, batch.steps
    (array([0, 1, 2]), array([1, 0, 1]), array([3, 0, 0]))
    """

    steps: int
    rows: int

    @classmethod
    def suited_to(cls, counts: Integers) -> Self:
        """Make rows as long as the longest stay, and enough of them for 32 average stays."""
        steps = int(counts.max())
        return cls(steps, int(np.ceil(BATCH_SIZE * counts.mean() / steps)))

    def pack(self, counts: Integers, order: Integers) -> Iterator[Batch]:
        """Draw up to 32 stays in turn, and place the longest first. Any left over go next time."""
        lengths, waiting = counts.tolist(), order.tolist()[::-1]
        while waiting:
            drawn: list[int] = []
            free = self.steps * self.rows
            while waiting and len(drawn) < BATCH_SIZE and lengths[waiting[-1]] <= free:
                drawn.append(waiting.pop())
                free -= lengths[drawn[-1]]
            used, places = [0] * self.rows, {}
            for stay in sorted(drawn, key=lengths.__getitem__, reverse=True):
                room = self.steps - lengths[stay]
                row = next((row for row, taken in enumerate(used) if taken <= room), None)
                if row is None:
                    waiting.append(stay)
                else:
                    places[stay] = stay, row, used[row]
                    used[row] += lengths[stay]
            yield Batch(*np.array([places[stay] for stay in drawn if stay in places]).T)
