"""Read the forms that name a date. An impossible one raises ValueError, for the scan to drop."""

import re
from contextlib import suppress
from datetime import datetime

from helpers.sepsis.times.numbers import read_number
from helpers.sepsis.times.values import YEAR_HOURS, Context, Reading

Match = re.Match[str]

_LEAP_YEAR = 2000
_YEARS = range(1900, 2300)  # MIMIC shifts its dates to between 2100 and 2210
_TAG_YEARS_AWAY = 120  # further from the note than a date of birth can be
_BARE_DATE_HOURS_AWAY = 24 * 90  # "on 3/7" further from the note is more likely a setting
_UNINTRODUCED_HOURS_AWAY = 24 * 30  # the same, with no "on"
_SCALES = (2, 3, 4, 5, 6, 8, 10)  # what a score or a fraction is out of
_PRESSURES = (5, 8, 10)  # the usual second number of a ventilator's setting
_UNTIL = ("until", "till", "til", "by")
_DATE_THEN_JOINT = re.compile(r"\d/\d\d?(?: ?[-,&] ?| and | to )\Z")


def read_tag(match: Match, context: Context) -> Reading | None:
    """Read one of MIMIC's tags, if it still holds a date."""
    body = match["body"].strip()
    name, _, year = body.partition(" ")
    if (month := context.meaning(name, "months")) and re.fullmatch(r"\d{4}", year):
        body = f"{month}/{year}"
    reading = None
    if found := re.fullmatch(r"(?:(\d{4})-)?(\d\d?)-(\d\d?)", body):
        reading = _date(context, _integer(found[1]), int(found[2]), int(found[3]))
    elif found := re.fullmatch(r"(?:-?(\d\d?)-?/)?(\d{4})", body):
        reading = _date(context, int(found[2]), _integer(found[1]), None)
    is_near = reading and abs(reading.hours or 0) < _TAG_YEARS_AWAY * YEAR_HOURS
    return reading if is_near else None


def read_numeric_date(match: Match, context: Context) -> Reading | None:
    """Read "2150-03-07", "3/7/2150" or "on 3/7". The day is first if dotted or over 12."""
    parts = re.split(r"[-/.]", match["body"])
    first, second, *rest = map(int, parts)
    if len(parts[0]) == 4:
        reading = _date(context, first, second, rest[0])
        if match["clock"] and reading.when:
            when = datetime.fromisoformat(f"{reading.value}T{match['clock']}")
            return context.moment("time", when.isoformat()[:16], when)
        return reading
    is_introduced = context.lead in ("on", "since", "in")
    if len(parts[1]) == 4:
        return _date(context, second, first, None) if is_introduced else None
    if not rest:
        return _read_month_and_day(match, context, first, second)
    year = rest[0]
    if len(parts[2]) == 2:
        # Blood gases and ventilator settings look like this too: alone, only a recent date passes.
        if not is_introduced and context.written_at and (context.written_at.year - year) % 100 > 1:
            return None
        latest = context.written_at.year + 1 if context.written_at else 2049
        year = latest - (latest - year) % 100
    month, day = (second, first) if first > 12 or "." in match["body"] else (first, second)
    return _date(context, year, month, day)


def _read_month_and_day(match: Match, context: Context, month: int, day: int) -> Reading | None:
    """Read "3/7" in a timed note, if it is near the note and is no score, fraction or setting."""
    if context.written_at is None:
        return None
    reading = _date(context, None, month, day)
    away = abs(reading.hours or 0)
    is_introduced = context.lead in ("on", "since")
    if is_introduced and month != day:
        return reading if away < _BARE_DATE_HOURS_AWAY else None
    if away > _UNINTRODUCED_HOURS_AWAY or context.follows("ratio"):
        return None
    if (month, day) == (2, 2) and not is_introduced:  # "secondary to"
        return None
    if not ((month <= day and day in _SCALES) or (month > day and day in _PRESSURES)):
        return reading
    if context.before["lead"] in (*_UNTIL, "since"):
        return reading
    if context.follows("score") or context.grammar.sequels["score"].match(
        match.string, match.end()
    ):
        return None
    joint = _DATE_THEN_JOINT.search(match.string, max(0, match.start() - 10), match.start())
    is_listed = joint is not None and joint.start() < context.free_from
    return reading if is_listed or context.follows("dated") else None


def read_worded_date(match: Match, context: Context) -> Reading | None:
    """Read "March 7, 2150", "7th of March" or "in mid-March"."""
    is_introduced = context.lead or context.before["part"] or context.before["pointer"]
    if not (match["year"] or is_introduced):
        is_doubtful = context.meaning(match["month"], "doubtful_months")
        if not match["day"] or (is_doubtful and match["day"].isdigit() and len(match["month"]) < 4):
            return None
    if not (match["year"] or match["day"]) and context.meaning(match["month"], "doubtful_months"):
        is_period = context.lead in ("in", "since") or context.before["part"]
        if not is_period or match["month"] not in ("may", "march"):
            return None
    day = int(read_number(match["day"], context.grammar.words)) if match["day"] else None
    month = int(context.meaning(match["month"], "months"))
    return _date(context, _integer(match["year"]), month, day)


def read_year(match: Match, context: Context) -> Reading | None:
    """Read "in 2009". In a timed note, "since 2000" is left to be a clock time."""
    is_year = context.lead == "in" or context.before["part"] or context.before["lead"] == "during"
    is_either = context.lead == "since" or context.before["lead"] in ("until", "by")
    could_be_clock = context.written_at is not None and int(match["year"][2:]) % 15 == 0
    if is_year or (is_either and not could_be_clock):
        return _date(context, int(match["year"]), None, None)
    return None


def _integer(digits: str | None) -> int | None:
    return int(digits) if digits else None


def _date(context: Context, year: int | None, month: int | None, day: int | None) -> Reading:
    """Return the reading of a date, at its first midnight. No year means the nearest."""
    if year is not None and year not in _YEARS:
        raise ValueError("The year is out of range.")
    when = datetime(year or _LEAP_YEAR, 1 if month is None else month, 1 if day is None else day)
    if year is None and context.written_at is not None:
        when = _in_nearest_year(when, context.written_at.replace(tzinfo=None))
    value = when.isoformat()[: 10 if day else 7 if month else 4]
    if year is None and context.written_at is None:
        value = f"XXXX{value[4:]}"
    return context.moment("date", value, when)


def _in_nearest_year(date: datetime, near: datetime) -> datetime:
    candidates = []
    for year in range(near.year - 4, near.year + 5):  # wide enough to hold a 29 February
        with suppress(ValueError):
            candidates.append(date.replace(year=year))
    return min(candidates, key=lambda candidate: abs(candidate - near))
