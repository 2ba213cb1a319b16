"""What a time expression means, and how that is written."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

from helpers.sepsis.times.patterns import Grammar

#: The hours in a year, of 365 days.
YEAR_HOURS = 8760.0

HOURS_IN = {
    "second": 1 / 3600,
    "minute": 1 / 60,
    "hour": 1.0,
    "day": 24.0,
    "week": 168.0,
    "fortnight": 336.0,
    "month": YEAR_HOURS / 12,
    "year": YEAR_HOURS,
    "decade": 10 * YEAR_HOURS,
}
_ISO_UNITS = {"fortnight": (2, "W"), "decade": (10, "Y")}
_SENTENCE_END = re.compile(r"[.;!?]\s|\n\s*\n|\n(?=[\w/ ]{1,20}[:;])")
_SENTENCE_REACH = 100  # characters


class TimeExpression(NamedTuple):
    """A time expression.

    Attributes
    ----------
    start, end : int
        Characters of the text as given.
    text : str
    kind : {"date", "time", "duration", "frequency"}
    value : str
        As in TimeML: "2150-03-07T04:00", "XXXX-03-07", "P3D", "RPT4H", or an offset, "-P2D".
    hours : float or None
        The signed offset from the anchor, a duration's length or a frequency's period. A range
        has its middle, and a vague amount a nominal length.
    anchor : str
        What `hours` counts from: "note", "previous" (the last time told), "admission",
        "operation", "discharge", "onset", "event" (any other) or "day" (an unnamed day 1).
        "calendar" for a date or clock time with no note time; "" for a duration or frequency.
    when : datetime or None
        The moment, if known. A date with no year and no note time is put in 2000.
        A range of clock times is a duration, and in a timed note this is its start.
    """

    start: int
    end: int
    text: str
    kind: str
    value: str
    hours: float | None
    anchor: str
    when: datetime | None


class Reading(NamedTuple):
    """The meaning of a match. `end` is given if the expression stops short of the match."""

    kind: str
    value: str
    hours: float | None = None
    anchor: str = ""
    when: datetime | None = None
    end: int | None = None


class Context(NamedTuple):
    """The note, and the words that lead up to a match in it."""

    grammar: Grammar
    written_at: datetime | None
    before: re.Match[str]
    free_from: int  # where the last expression ends, if that is near

    @property
    def lead(self) -> str:
        """The meaning of the preposition before the match, or ""."""
        return self.meaning(self.before["lead"], "leads")

    @property
    def sentence(self) -> str:
        """The sentence up to the match, or its last stretch if it is long."""
        end = self.before.end()
        return _SENTENCE_END.split(self.before.string[max(0, end - _SENTENCE_REACH) : end])[-1]

    @property
    def is_plan(self) -> bool:
        """Whether the sentence so far speaks of what is to come."""
        cues = self.grammar.tense.findall(self.sentence)
        return bool(cues and self.meaning(cues[-1], "plan_words"))

    def follows(self, setting: str) -> bool:
        """Tell whether the sentence so far matches one of the grammar's `settings`."""
        return self.grammar.settings[setting].search(self.sentence) is not None

    def meaning(self, found: str | None, *lists: str) -> str:
        """Return what some matched words mean in these lists, or ""."""
        return self.grammar.words.meaning(found, *lists)

    def moment(self, kind: str, value: str, when: datetime) -> Reading:
        """Return the reading of a known moment, counted from the note if its time is known."""
        if self.written_at is None:
            return Reading(kind, value, None, "calendar", when)
        when = when.replace(tzinfo=self.written_at.tzinfo)
        return Reading(kind, value, (when - self.written_at) / timedelta(hours=1), "note", when)


class Length(NamedTuple):
    """An amount of some unit of time."""

    amount: float
    unit: str
    vague: bool = False

    @property
    def hours(self) -> float:
        """The length in hours."""
        return self.amount * HOURS_IN[self.unit]

    @property
    def iso(self) -> str:
        """The length as an ISO 8601 duration, with X for a vague amount."""
        factor, letter = _ISO_UNITS.get(self.unit, (1, self.unit[0].upper()))
        amount = "X" if self.vague else f"{round(self.amount * factor, 2):g}"
        return f"{'PT' if HOURS_IN[self.unit] < 24 else 'P'}{amount}{letter}"


def offset(context: Context, length: Length, sign: int, anchor: str) -> Reading:
    """Return the reading of a time that lies some way from an anchor."""
    kind = "time" if HOURS_IN[length.unit] < 24 else "date"
    hours = sign * length.hours + 0.0  # never minus zero
    value = ("-" if hours < 0 else "+") + length.iso
    if anchor != "note" or context.written_at is None:
        return Reading(kind, value, hours, anchor)
    when = context.written_at + timedelta(hours=hours)
    if not length.vague:
        precision = {"month": 7, "year": 4, "decade": 4}.get(length.unit, 10)
        value = when.isoformat()[: 16 if kind == "time" else precision]
    return Reading(kind, value, hours, anchor, when)
