"""The non-temporal sub-expressions of a text, each with its temporal constraint and its hour."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from datetime import datetime
from itertools import pairwise
from math import nan
from operator import attrgetter
from typing import NamedTuple

from helpers.sepsis.rules import SHIPPED, Rules
from helpers.sepsis.timeline.clauses import Clause, split_clauses
from helpers.sepsis.timeline.clocks import Placement, place_in_note
from helpers.sepsis.timeline.narrative import place_in_narrative
from helpers.sepsis.times import scan_times, scan_triggers

# What is left of "on day 3" or "for the past week" once the time itself is cut out.
_LEAD_IN = re.compile(
    r"(?:(?:\b(?:on|at|in|for|since|by|from|over|during|within|after|about|around|approximately"
    r"|the|an?|x)|[@~])\W{0,3}){1,4}\Z",
    re.IGNORECASE,
)
_LINKS = ("and", "but", "with", "of", "then", "and then", "until", "from", "to", "or", "however")
_EDGES = " \t\r\n,;:.!?-"


class Part(NamedTuple):
    """A stretch of text with no time expression in it, placed in time.

    Attributes
    ----------
    start, end, text
    hours : float
        From the note's time stamp, or from the presentation in a narrative.
    constraint : str
        The time expression that gave `hours`. Empty if the clock was carried forward.
    intent : str
        What shows that its clause is about time: "time", "signal", "ordinal", or nothing.
    duration : float
        The hours that its clause says it lasted, or NaN.
    """

    start: int
    end: int
    text: str
    hours: float
    constraint: str
    intent: str
    duration: float


def scan_parts(
    text: str,
    written_at: datetime | None = None,
    admitted_at: datetime | None = None,
    rules: Rules = SHIPPED,
) -> list[Part]:
    """Split a text into non-temporal sub-expressions, and place each in hours.

    Examples
    --------
    >>> story = "He presented with a cough. Two days later he was intubated."
    >>> [(part.text, round(part.hours)) for part in scan_parts(story)]
    [('He presented with a cough', 0), ('he was intubated', 48)]
    """
    triggers = scan_triggers(text, rules)
    trigger_starts = [trigger.start for trigger in triggers]
    timeline, parts = Timeline(text, written_at, admitted_at, rules), []
    for number, clause in enumerate(timeline.clauses):
        first = bisect_left(trigger_starts, clause.start)
        kinds = [each.kind for each in triggers[first : bisect_left(trigger_starts, clause.end)]]
        parts += timeline.parts_of(number, "time" if clause.times else max(kinds, default=""))
    return parts


class Timeline:
    """A text's clauses, placed in time. Each is cut into parts only when they are asked for."""

    def __init__(
        self, text: str, written_at: datetime | None, admitted_at: datetime | None, rules: Rules
    ) -> None:
        self.text = text
        self.clauses = clauses = list(
            split_clauses(text, scan_times(text, written_at, rules), rules)
        )
        self._starts = [clause.start for clause in clauses]
        self._parts: dict[int, list[Part]] = {}
        self._placements = list(
            place_in_note(clauses, written_at, admitted_at)
            if written_at
            else _place_stories(clauses)
        )

    def parts_of(self, number: int, intent: str = "") -> list[Part]:
        """Return the parts of one clause."""
        clause, *following = self.clauses[number : number + 2]
        lasting = following[0] if clause.point and following and following[0].completes else clause
        duration = lasting.length if lasting.length and not lasting.waited else nan
        hours, constraint = self._placements[number]
        stated = constraint.text if constraint else ""
        return [
            Part(start, end, self.text[start:end], hours, stated, intent, duration)
            for start, end in _without_times(self.text, clause)
        ]

    def part_at(self, offset: int) -> Part:
        """Return the last part to start by an offset; or else the first, or the whole text."""
        for number in reversed(range(bisect_right(self._starts, offset))):
            if place := bisect_right(self._cut(number), offset, key=attrgetter("start")):
                return self._cut(number)[place - 1]
        parts = (part for number in range(len(self.clauses)) for part in self._cut(number))
        return next(parts, Part(0, len(self.text), self.text, 0.0, "", "", nan))

    def _cut(self, number: int) -> list[Part]:
        if number not in self._parts:
            self._parts[number] = self.parts_of(number)
        return self._parts[number]


def _place_stories(clauses: list[Clause]) -> Iterator[Placement]:
    """Give an article's introduction, and each patient in it, a clock of its own."""
    firsts = [number for number, clause in enumerate(clauses) if clause.new_patient]
    for start, end in pairwise([0, *firsts, len(clauses)]):
        yield from place_in_narrative(clauses[start:end])


def _without_times(text: str, clause: Clause) -> Iterator[tuple[int, int]]:
    starts, ends = [clause.start], [clause.end]
    for time in clause.times:
        starts.append(time.end)
        ends.insert(-1, time.start)
    for start, end in zip(starts, ends, strict=True):
        if end != clause.end and (lead_in := _LEAD_IN.search(text, max(start, end - 50), end)):
            end = lead_in.start()
        piece = text[start:end]
        from_start = piece.lstrip(f"{_EDGES})")
        kept = from_start.rstrip(f"{_EDGES}(")
        if any(map(str.isalnum, kept)) and kept.lower() not in _LINKS:
            start += len(piece) - len(from_start)
            yield start, start + len(kept)
