"""What the two clocks share, and the clock of a note that has a time stamp."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from helpers.sepsis.timeline.clauses import Clause
from helpers.sepsis.times import TimeExpression

_COUNTED_FROM = ("admission", "operation", "discharge", "onset")


class Placement(NamedTuple):
    """A clause's hour, and the time expression that gave it, if one did."""

    hours: float
    constraint: TimeExpression | None = None


def place_in_note(
    clauses: Sequence[Clause], written_at: datetime, admitted_at: datetime | None
) -> Iterator[Placement]:
    """Place clauses in hours from the moment that their note was written.

    A note is about its own moment unless it says otherwise. Only a clause in the past tense
    follows on from the one before it, and only within a line.
    """
    # The latest hospital or post-operative day that the note names is taken to be today.
    landmarks: dict[str, float] = defaultdict(float)
    for time in (time for clause in clauses for time in clause.times):
        if time.anchor in _COUNTED_FROM and time.hours:
            landmarks[time.anchor] = min(landmarks[time.anchor], -time.hours)
    if admitted_at:
        landmarks["admission"] = (admitted_at - written_at) / timedelta(hours=1)

    last = 0.0
    for clause in clauses:
        point, duration = clause.point, clause.duration
        last = 0.0 if clause.opens_line else last
        if point and point.anchor == "day":  # "vanco day 3" counts up to today
            yield Placement(0.0, point)
        elif point and point.hours is not None:
            follows = point.anchor in ("previous", "event")
            last = (last if follows else landmarks[point.anchor]) + point.hours
            yield Placement(last, point)
        elif duration and duration.when:  # a range of clock times
            last = (duration.when - written_at) / timedelta(hours=1)
            yield Placement(last, duration)
        elif clause.completes and last < 0:
            yield Placement(last, duration)
        elif duration and clause.waited and last < 0:
            last = min(last + clause.length, 0)
            yield Placement(last, duration)
        elif duration and not clause.waited and "treatment" not in clause.cues:
            yield Placement(-clause.length, duration)
        elif "at_admission" in clause.cues:
            last = landmarks["admission"]
            yield Placement(last)
        else:
            yield Placement(last if "past" in clause.cues and "present" not in clause.cues else 0.0)
