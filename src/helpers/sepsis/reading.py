"""The four text functions as tables, for one note or for many."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import partial
from itertools import accumulate, repeat, starmap
from typing import Any

import pandas as pd

from helpers.errors import NoteprobeError
from helpers.sepsis.entities import scan_entities
from helpers.sepsis.jobs import CHARACTERS_A_JOB, run_jobs
from helpers.sepsis.rules import SHIPPED, Rules
from helpers.sepsis.status import Status, judge_spans
from helpers.sepsis.timeline import scan_parts
from helpers.sepsis.times import scan_times, scan_triggers
from helpers.sepsis.times import to_timeml as write_timeml
from helpers.text.inputs import checked_texts

Stamp = datetime | str | None
Scanner = Callable[..., Sequence[tuple[Any, ...]]]

_SPAN = {"start": "int64", "end": "int64", "text": "str"}
_TIMES = _SPAN | {"kind": "str", "value": "str", "hours": "float64", "anchor": "str"}
_TRIGGERS = _SPAN | {"kind": "str", "value": "str"}
_ENTITIES = _SPAN | {"concept": "str", "status": "str", "cue": "str"}
_PARTS = _SPAN | {"hours": "float64", "constraint": "str", "intent": "str", "duration": "float64"}


def find_times(text: str, written_at: Stamp = None, *, rules: Rules = SHIPPED) -> pd.DataFrame:
    """Find the dates, clock times, relative times, durations and frequencies in a text.

    Parameters
    ----------
    text : str
    written_at : datetime or ISO string, optional
        When the note was written. With it, "0400" and "yesterday" get their dates.
    rules : Rules, optional
        The word lists, with any of your own.

    Returns
    -------
    DataFrame
        ``start`` and ``end`` in characters, ``text``, ``kind`` (date, time, duration or
        frequency), an ISO 8601 ``value``, and ``hours``: the offset from ``anchor``, a duration's
        length, or a frequency's period.

    Examples
    --------
    >>> find_times("Febrile at 2300, BP 120/80.", "2150-03-07 06:00")[["text", "value", "hours"]]
       text             value  hours
    0  2300  2150-03-06T23:00   -7.0
    """
    return _alone(find_times_batch([text], [written_at], rules=rules))


def find_times_batch(
    texts: Iterable[str], written_at: Iterable[Stamp] | None = None, *, rules: Rules = SHIPPED
) -> pd.DataFrame:
    """Run `find_times` on many texts. The column ``note`` says which each row is from."""
    return _table(partial(scan_times, rules=rules), _TIMES, texts, written_at=written_at)


def find_triggers(text: str, *, rules: Rules = SHIPPED) -> pd.DataFrame:
    """Find the other two signs that a text is about time: signal words, and ordinals.

    Returns
    -------
    DataFrame
        ``start``, ``end``, ``text``, ``kind`` (signal or ordinal), and ``value``: a signal's
        relation or an ordinal's number.
    """
    return _alone(_table(partial(scan_triggers, rules=rules), _TRIGGERS, [text]))


def to_timeml(text: str, written_at: Stamp = None, *, rules: Rules = SHIPPED) -> str:
    """Return a text as a TimeML document, with its times and signals marked."""
    return write_timeml(next(checked_texts([text])), _moment(written_at), rules)


def find_entities(text: str, *, rules: Rules = SHIPPED) -> pd.DataFrame:
    """Find the signs, symptoms and diseases in a text, and what it says of each.

    Returns
    -------
    DataFrame
        ``start``, ``end``, ``text``, the normalised ``concept``, its ``status`` as `assertion`
        gives it, and the ``cue`` that decided the status.

    Examples
    --------
    >>> find_entities("Febrile, denies SOB.")[["text", "concept", "status"]]
          text  concept   status
    0  Febrile    fever  present
    1      SOB  dyspnea  negated
    """
    return _alone(find_entities_batch([text], rules=rules))


def find_entities_batch(texts: Iterable[str], *, rules: Rules = SHIPPED) -> pd.DataFrame:
    """Run `find_entities` on many texts. The column ``note`` says which each row is from."""

    def scan(text: str) -> list[tuple[Any, ...]]:
        entities = scan_entities(text, rules)
        statuses = judge_spans(text, [each[:2] for each in entities], rules)
        return [each[:4] + status for each, status in zip(entities, statuses, strict=True)]

    return _table(scan, _ENTITIES, texts)


def assertion(text: str, start: int, end: int, *, rules: Rules = SHIPPED) -> str:
    """Tell what a text says of the finding at ``text[start:end]``.

    Returns
    -------
    str
        "present", "negated", "possible", "hypothetical", "historical" or "family".

    Examples
    --------
    >>> assertion("Her mother had diabetes.", 15, 23)
    'family'
    """
    return str(assertion_batch([text], [start], [end], rules=rules)["status"].iloc[0])


def assertion_batch(
    texts: Iterable[str], starts: Iterable[int], ends: Iterable[int], *, rules: Rules = SHIPPED
) -> pd.DataFrame:
    """Run `assertion` on many spans, each with its text: a row of ``status`` and ``cue`` each."""
    notes = list(checked_texts(texts))
    lefts, rights = (
        _one_each(values, texts, len(notes), "starts and ends") for values in (starts, ends)
    )
    places: dict[str, list[int]] = {}
    for place, text in enumerate(notes):
        places.setdefault(text, []).append(place)
    rows: dict[int, Status] = {}
    for text, group in places.items():  # each text is read once, however many spans it has
        spans = [(lefts[place], rights[place]) for place in group]
        rows |= dict(zip(group, judge_spans(text, spans, rules), strict=True))
    in_order = [rows[place][:2] for place in range(len(notes))]
    return pd.DataFrame(in_order, _labels(texts, len(notes)), ["status", "cue"], "str")


def decompose(
    text: str, written_at: Stamp = None, *, admitted_at: Stamp = None, rules: Rules = SHIPPED
) -> pd.DataFrame:
    """Split a text into non-temporal sub-expressions, and place each in time.

    Parameters
    ----------
    text : str
    written_at : datetime or ISO string, optional
        When the note was written. Without it the text is read as a narrative, whose hour 0 is
        the patient's presentation.
    admitted_at : datetime or ISO string, optional
        With `written_at`, this places "2 days before admission" and "hospital day 3". Without it,
        the latest hospital day that the note names, or else the first, is taken to be today.
    rules : Rules, optional

    Returns
    -------
    DataFrame
        ``start``, ``end``, ``text``, ``hours``, the ``constraint`` that gave the hours (empty if
        the clock was carried forward), the clause's temporal ``intent`` (time, signal, ordinal or
        empty), and any stated ``duration`` in hours.

    Notes
    -----
    In a narrative, a clause with no time of its own is put a millionth of an hour after the one
    before, so that sorting by ``hours`` keeps the order of telling.

    Examples
    --------
    >>> decompose("Fever since yesterday. Now hypotensive.", "2150-03-07 06:00")[["text", "hours"]]
                  text  hours
    0            Fever  -24.0
    1  Now hypotensive    0.0
    """
    return _alone(decompose_batch([text], [written_at], admitted_at=[admitted_at], rules=rules))


def decompose_batch(
    texts: Iterable[str],
    written_at: Iterable[Stamp] | None = None,
    *,
    admitted_at: Iterable[Stamp] | None = None,
    rules: Rules = SHIPPED,
) -> pd.DataFrame:
    """Run `decompose` on many texts. The column ``note`` says which each row is from."""
    scan = partial(scan_parts, rules=rules)
    return _table(scan, _PARTS, texts, written_at=written_at, admitted_at=admitted_at)


def _table(
    scan: Scanner,
    columns: dict[str, str],
    texts: Iterable[str],
    **stamps: Iterable[Stamp] | None,
) -> pd.DataFrame:
    notes = list(checked_texts(texts))
    moments = [
        repeat(None) if given is None else map(_moment, _one_each(given, texts, len(notes), name))
        for name, given in stamps.items()
    ]
    jobs: dict[int, list[tuple[Any, ...]]] = {}
    for read, *note in zip(accumulate(map(len, notes)), notes, *moments, strict=False):
        jobs.setdefault(read // CHARACTERS_A_JOB, []).append(tuple(note))
    done = run_jobs(partial(_scan_all, scan, columns), list(jobs.values()) or [[]])
    table = pd.concat([part for _, part in done], ignore_index=True) if done[1:] else done[0][1]
    sizes = [size for some, _ in done for size in some]
    table.insert(0, "note", _labels(texts, len(notes)).repeat(sizes))
    return table


def _scan_all(
    scan: Scanner, columns: dict[str, str], notes: list[tuple[Any, ...]]
) -> tuple[list[int], pd.DataFrame]:
    """Return how many rows each note gives, and all the rows. A scanner may give more columns."""
    sizes = []
    values: list[list[Any]] = [[] for _ in columns]
    for rows in starmap(scan, notes):
        sizes.append(len(rows))
        for column, more in zip(values, zip(*rows, strict=True), strict=False):
            column += more
    typed = zip(columns.items(), values, strict=True)
    return sizes, pd.DataFrame({name: pd.Index(each, dtype=kind) for (name, kind), each in typed})


def _alone(table: pd.DataFrame) -> pd.DataFrame:
    del table["note"]
    return table


def _labels(texts: object, count: int) -> pd.Index:
    return texts.index.to_flat_index() if isinstance(texts, pd.Series) else pd.RangeIndex(count)


def _one_each(values: Iterable[Any], texts: object, count: int, name: str) -> list[Any]:
    both_labelled = isinstance(values, pd.Series) and isinstance(texts, pd.Series)
    if both_labelled and not _labels(values, count).equals(_labels(texts, count)):
        raise NoteprobeError(f"{name} and the texts are Series with different indexes. Align them.")
    is_many = isinstance(values, Iterable) and not isinstance(values, str)
    if is_many and len(listed := list(values)) == count:
        return listed
    raise NoteprobeError(f"{name} must have one value for each of the {count:,} texts.")


def _moment(stamp: Any) -> datetime | None:
    """Read a time stamp as the clock on the wall showed it, which is how notes give times."""
    if stamp is None or pd.isna(stamp):
        return None
    try:
        return datetime.fromisoformat(str(stamp)).replace(tzinfo=None)
    except ValueError:
        raise NoteprobeError("A time stamp must be a datetime, or like 2150-03-07 06:00.") from None
