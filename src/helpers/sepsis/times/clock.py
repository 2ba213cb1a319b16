"""Read the forms that hang on the note's own day: clock times, shifts, "last night"."""

import re
from datetime import datetime, time, timedelta

from helpers.sepsis.times.values import HOURS_IN, Context, Length, Reading, offset

Match = re.Match[str]

UNKNOWN_DAY = "XXXX-XX-XXT"

_DAY = timedelta(days=1)
_PART_HOURS = {"MO": 8, "AF": 15, "EV": 19, "NI": 23}
_NOON = 12  # a note of unknown time is taken to be written then
_POINTERS = {
    "last": (-1, "note"),
    "this": (0, "note"),
    "coming": (1, "note"),
    "next": (1, "previous"),
    "previous": (-1, "previous"),
    "same": (0, "previous"),
}
_DATE_BEFORE = re.compile(r"(?:\d\*\*\]|today|yesterday|\d/\d\d?/\d{2,4}|\d{4}-\d\d-\d\d) {1,2}\Z")
_SHIFT_CHANGES = {"1100", "1500", "1900", "2300"}
_SHIFT_EDGE = re.compile(r"(\d\d?):?(\d\d)? ?([ap])?m?")


def read_clock(match: Match, context: Context) -> Reading | None:
    """Read "0400", "at 4am", "04:00" or "MN"."""
    is_introduced = context.lead in ("at", "since", "after") or (
        context.before["about"] in ("around", "approx", "~") and not context.lead
    )
    if match[0] == "mn" and not is_introduced:  # manganese, or Minnesota
        return None
    if match["named"]:
        return _at(context, time(int(context.meaning(match["named"], "named_hours"))))
    if digits := match["digits"]:
        # Without "at", "1500" is a volume and "1:40" a titre.
        is_plain = digits[0] == "0" or len(digits) == 5 or (match["suffix"] and len(digits) > 3)
        is_placed = _follows_date(match) or _continues_list(context) or _ends_event(match, context)
        if not (is_introduced or is_plain or is_placed):
            return None
        if not is_plain and context.follows("level") and not context.follows("injected"):
            return None  # a rate or a result
        return _at(context, _time(int(digits[:-2].rstrip(":")), int(digits[-2:]), None))
    if not (match["meridiem"] or context.lead in ("at", "since")):
        return None
    half = match["meridiem"] or match["letter"]
    return _at(context, _time(int(match["hour"]), int(match["minute"] or 0), half))


def _follows_date(match: Match) -> bool:
    return bool(_DATE_BEFORE.search(match.string, max(0, match.start() - 16), match.start()))


def _ends_event(match: Match, context: Context) -> bool:
    """Tell "Lasix given 2200." from "given 1000 of saline", in a timed note."""
    return (
        context.written_at is not None
        and context.follows("timed")
        and context.grammar.sequels["clause_end"].match(match.string, match.end()) is not None
    )


def _continues_list(context: Context) -> bool:
    """Whether this is the second of "at 0400 and 1600"."""
    text, last_end = context.before.string, context.free_from
    is_listed = text[last_end : context.before.end()] in (" and ", " & ", ", ")
    return is_listed and text.endswith(("00", "15", "30", "45"), 0, last_end)


def read_shift(match: Match, context: Context) -> Reading | None:
    """Read "7p-7a" or "1900-0700" as a duration, with its start if the note is timed."""
    edges = [_SHIFT_EDGE.fullmatch(match[name]) for name in ("first", "last")]
    first, last = (_time(int(e[1]), int(e[2] or 0), e[3]) for e in edges if e)
    ends = match["first"], match["last"]
    if all(end.isdigit() for end in ends):
        # Ranges of volumes, of years and of serial numbers look the same.
        is_clock = any(end[0] == "0" for end in ends) or _SHIFT_CHANGES.issuperset(ends)
        if not is_clock or first.minute % 5 or last.minute % 5:
            return None
    hours = (last.hour - first.hour + (last.minute - first.minute) / 60) % 24 or 24.0
    return Reading("duration", Length(hours, "hour").iso, hours, when=_at(context, first).when)


def _time(hour: int, minute: int, half: str | None) -> time:
    if half and hour <= 12:
        hour = hour % 12 + 12 * half.startswith("p")
    return time(0 if (hour, minute) == (24, 0) else hour, minute)


def _at(context: Context, clock: time) -> Reading:
    """Return the latest such time at or before the note, or in a plan the next."""
    now = context.written_at
    if now is None:
        return Reading("time", f"{UNKNOWN_DAY}{clock:%H:%M}", None, "calendar")
    when = datetime.combine(now.date(), clock, now.tzinfo)
    if context.is_plan:
        when += _DAY * (when < now)
    else:
        when -= _DAY * (when > now)
    return context.moment("time", when.isoformat()[:16], when)


def read_named_day(match: Match, context: Context) -> Reading:
    """Read "today" or "yesterday evening"."""
    days = int(context.meaning(match["day"], "named_days"))
    return read_day(context, days, context.meaning(match["part"], "day_parts"))


def read_weekday(match: Match, context: Context) -> Reading:
    """Read "Monday": the latest, or in a plan the next."""
    part = context.meaning(match["part"], "day_parts")
    weekday = int(context.meaning(match["weekday"], "weekdays"))
    if context.written_at is None:
        return Reading("date", f"XXXX-WXX-{weekday + 1}", None, "calendar")
    pointer = context.meaning(match.groupdict().get("pointer"), "pointers")
    ahead = (weekday - context.written_at.weekday()) % 7
    if pointer in ("next", "coming") or (pointer != "last" and context.is_plan):
        return read_day(context, ahead or 7, part)
    return read_day(context, ahead - 7 if ahead or pointer == "last" else 0, part)


def read_night(match: Match, context: Context) -> Reading:
    """Read "overnight" or "tonight". A night belongs to the day on which it starts."""
    hour = context.written_at.hour if context.written_at else _NOON
    if context.meaning(match[0], "nights") == "tonight" or context.is_plan:
        return read_day(context, -1 if hour < 7 and not context.is_plan else 0, "NI")
    return read_day(context, 0 if hour >= _PART_HOURS["NI"] else -1, "NI")


def read_pointed(match: Match, context: Context) -> Reading | None:
    """Read "last week", "this am" or "the next morning"."""
    if match["weekday"]:
        return read_weekday(match, context)
    sign, anchor = _POINTERS[context.meaning(match["pointer"], "pointers")]
    if match["pointer"] == "next" and not context.before["the"] and context.written_at:
        anchor = "note"
    if part := context.meaning(match["part"], "day_parts"):
        if anchor == "note":
            return read_day(context, sign, part)
        return Reading(
            "time", f"{'-' if sign < 0 else '+'}P{abs(sign)}DT{part}", sign * 24.0, anchor
        )
    unit = context.meaning(match["unit"], "units", "short_units")
    if unit == "second" or (match["pointer"] == "that" and HOURS_IN[unit] < 24):
        return None
    is_plural = match["unit"].endswith("s")
    is_stretch = context.before["the"] and context.lead in ("lasting", "in", "within")
    if is_plural or (sign and is_stretch):
        length = Length(3 if is_plural else 1, unit, vague=is_plural)
        return Reading("duration", length.iso, length.hours)
    return offset(context, Length(abs(sign), unit), sign, anchor)


def read_day(context: Context, days: int, part: str) -> Reading:
    """Read a day counted from the note's, or a part of it at a nominal hour."""
    if not part:
        return offset(context, Length(abs(days), "day"), -1 if days < 0 else 1, "note")
    now = context.written_at
    if now is None:
        hours = 24.0 * days + _PART_HOURS[part] - _NOON
        value = f"{'-' if days < 0 else '+'}P{abs(days)}DT{part}"
        return Reading("time", value, hours if days or context.is_plan else min(hours, 0.0), "note")
    day = now.date() + days * _DAY
    when = datetime.combine(day, time(_PART_HOURS[part]), now.tzinfo)
    if days == 0 and when > now and not context.is_plan:
        has_begun = when - now <= timedelta(hours=8 if part == "MO" else 4)
        when = now if has_begun else when
    return context.moment("time", f"{day.isoformat()}T{part}", when)


def join_clock(day: Reading, clock: Reading, context: Context) -> Reading | None:
    """Put a clock time on the day named beside it, if that is a whole day or a part of one."""
    date, _, part = day.value.partition("T")
    if (day.kind == "time" and part not in _PART_HOURS) or day.kind not in ("date", "time"):
        return None
    at = time.fromisoformat(clock.value[-5:])
    if day.when is None:
        return day._replace(kind="time", value=clock.value) if day.anchor == "note" else None
    if len(date) != len("2000-01-01"):
        return None
    when = datetime.combine(datetime.fromisoformat(date.replace("XXXX", "2000")), at)
    if part == "NI" and at.hour < _NOON:  # the small hours of a night are on the next day
        when += _DAY
    value = when.isoformat()[:16]
    return context.moment("time", date[:4] + value[4:] if "X" in date else value, when)
