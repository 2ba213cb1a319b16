"""Find the time expressions of a text."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from helpers.sepsis.phrases import fold
from helpers.sepsis.rules import SHIPPED, Rules
from helpers.sepsis.times import clock, counted, dates
from helpers.sepsis.times.patterns import Grammar, grammar_of
from helpers.sepsis.times.values import Context, Reading, TimeExpression

_READERS: dict[str, Callable[[re.Match[str], Context], Reading | None]] = {
    "amount": counted.read_amount,
    "counter": counted.read_counter,
    "ordinal_counter": counted.read_ordinal_counter,
    "part_of_day": counted.read_part_of_day,
    "same_time": counted.read_same_time,
    "before_admission": counted.read_before_admission,
    "every": counted.read_every,
    "repeated": counted.read_repeated,
    "frequency": counted.read_frequency,
    "tag": dates.read_tag,
    "numeric_date": dates.read_numeric_date,
    "month_first": dates.read_worded_date,
    "day_first": dates.read_worded_date,
    "year": dates.read_year,
    "pointed": clock.read_pointed,
    "weekday": clock.read_weekday,
    "named_day": clock.read_named_day,
    "night": clock.read_night,
    "shift": clock.read_shift,
    "clock": clock.read_clock,
}
_UNMODIFIED = ("clock", "shift", "tag", "numeric_date", "every", "frequency", "night")
_LEAD_REACH = 40  # characters
_BETWEEN_DAY_AND_CLOCK = re.compile(r"[\s,]{0,3}(?:(?:at|@|on|of)\s{0,3})?")


class _Found(NamedTuple):
    start: int
    end: int
    form: str
    reading: Reading
    context: Context


def scan_times(
    text: str, written_at: datetime | None = None, rules: Rules = SHIPPED
) -> list[TimeExpression]:
    """Find the dates, times, durations and frequencies in a text, in any letter case.

    Parameters
    ----------
    text : str
    written_at : datetime, optional
        When the note was written. Relative times, clock times and dates with no year are
        resolved against it.
    rules : Rules, optional

    Returns
    -------
    list of TimeExpression
        In order, and not overlapping.

    Examples
    --------
    >>> for found in scan_times("Cough x3d, febrile at 2300.", datetime(2150, 3, 7, 6)):
    ...     print(found.text, found.kind, found.value, found.hours)
    x3d duration P3D 72.0
    2300 time 2150-03-06T23:00 -7.0
    """
    padded = f" {fold(text)}"  # so that every expression has a character before it
    found: list[_Found] = []
    for item in _scan(padded, written_at, grammar_of(rules)):
        if found and (joined := _join(found[-1], item, padded)):
            found[-1] = joined
        else:
            found.append(item)
    return [
        TimeExpression(start - 1, end - 1, text[start - 1 : end - 1], *reading[:5])
        for start, end, _, reading, _ in found
    ]


def _scan(text: str, written_at: datetime | None, grammar: Grammar) -> Iterator[_Found]:
    taken = position = 1
    leads, lead_bit = [], 1 << len(grammar.forms)
    for start, groups in zip(*grammar.sieve.places(text), strict=True):
        if groups & lead_bit:
            leads.append(start)
        if groups == lead_bit or start < position or not grammar.opening.match(text, start):
            continue
        best = context = None
        for form, pattern in _forms(grammar, groups):
            if not (match := pattern.match(text, start)):
                continue
            if not context:
                free_from = max(taken, start - _LEAD_REACH)
                before = _lead(text, leads[bisect_left(leads, free_from) :], start, grammar)
                context = Context(grammar, written_at, before, free_from)
            if reading := _read(form, match, context):
                end = reading.end or match.end()
                if best is None or end > best.end:
                    best = _Found(_widen(start, form, before), end, form, reading, context)
            elif form in ("tag", "idiom") or match.groupdict().get("age"):
                position = max(position, match.end())  # nothing inside these is a time
        if best and best.end >= position:
            taken = position = best.end
            yield best


@lru_cache(maxsize=1024)
def _forms(grammar: Grammar, groups: int) -> list[tuple[str, re.Pattern[str]]]:
    return [form for bit, form in enumerate(grammar.forms.items()) if groups >> bit & 1]


def _lead(text: str, places: list[int], end: int, grammar: Grammar) -> re.Match[str]:
    """Match the longest lead up to an expression."""
    for place in places:
        if found := grammar.lead.match(text, place, end):
            return found
    empty = grammar.lead.match(text, end, end)
    assert empty is not None  # all of it is optional
    return empty


def _read(form: str, match: re.Match[str], context: Context) -> Reading | None:
    try:
        return _READERS[form](match, context) if form in _READERS else None
    except ValueError, OverflowError:  # no such date or time
        return None


def _widen(start: int, form: str, before: re.Match[str]) -> int:
    """Take in modifiers such as "the past" and "about", but not the preposition."""
    return start if form in _UNMODIFIED else start - len(before["kept"])


def _join(first: _Found, second: _Found, text: str) -> _Found | None:
    """Make one expression of a day and the clock time beside it."""
    if (first.form == "clock") == (second.form == "clock"):
        return None
    if not _BETWEEN_DAY_AND_CLOCK.fullmatch(text, first.end, second.start):
        return None
    day, time = (second, first) if first.form == "clock" else (first, second)
    try:
        reading = clock.join_clock(day.reading, time.reading, day.context)
    except ValueError, OverflowError:
        return None
    return _Found(first.start, second.end, "joined", reading, day.context) if reading else None
