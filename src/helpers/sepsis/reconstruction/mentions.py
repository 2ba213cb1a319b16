"""Every finding in a patient's notes, with its status, its time, and whether it is a copy."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache, partial
from itertools import pairwise
from typing import Any, NamedTuple

import pandas as pd

from helpers.sepsis.embedding.repetition import find_copied
from helpers.sepsis.entities import Entity, scan_entities
from helpers.sepsis.jobs import CHARACTERS_A_JOB, run_jobs
from helpers.sepsis.phrases import any_of, fold
from helpers.sepsis.rules import SHIPPED, Rules
from helpers.sepsis.status import judge_spans
from helpers.sepsis.timeline import Timeline

_COLUMNS = {
    **{"note": "int64", "start": "int64", "end": "int64", "text": "str", "concept": "str"},
    **{"status": "str", "is_cause": "bool", "phrase_start": "int64", "phrase": "str"},
    **{"offset": "float64", "stated": "bool", "length": "float64", "continuing": "bool"},
    "copied": "bool",
}
_SHORTEST_CARRIED_OVER = 60
_CONTEXT = 10  # characters after a phrase, which hold the "since" that was cut off with its time
_STOP = re.compile(r"[.;!]")
_SAID = ("present", "possible", "historical")


class _Patterns(NamedTuple):
    ranks: dict[str, int]  # a cause ranks below its effect
    never_cause: frozenset[str]
    caused_by: re.Pattern[str]
    causes: re.Pattern[str]
    continuing: re.Pattern[str]


@cache
def _compile(rules: Rules) -> _Patterns:
    lists = rules["episodes"]

    def link(name: str, before: int, after: int) -> re.Pattern[str]:
        word = rf"[\s,:?(-]{{1,4}}(?!{any_of(lists['not_in_cause'])})(?:[\w'/]+|\w\. \w+)"
        gap = r"[\s,:?()-]{1,4}"
        return re.compile(
            rf"(?:{word}){{0,{before}}}?{gap}{any_of(lists[name])}(?:{word}){{0,{after}}}{gap}"
        )

    return _Patterns(
        dict.fromkeys(lists["infection"], 1) | dict.fromkeys(lists["sepsis"], 2),
        frozenset(lists["never_cause"]),
        link("caused_by", 3, 4),
        link("causes", 2, 2),
        re.compile(rf"\b{any_of(lists['continuing'])}"),
    )


def read_mentions(notes: pd.DataFrame, rules: Rules = SHIPPED) -> pd.DataFrame:
    """Read the notes that `split_episodes` has prepared, on every core if there are many.

    Returns
    -------
    DataFrame
        The place of the ``note``; the finding's ``start``, ``end``, ``text``, ``concept`` and
        ``status``; whether it ``is_cause`` of sepsis; the sub-expression that it is in, as
        ``phrase`` and ``phrase_start``; that phrase's ``offset`` in hours, whether that was
        ``stated``, any stated ``length``, and whether it is ``continuing``; and ``copied``.
    """
    size = notes["text"].str.len().groupby(notes["patient_id"], sort=False).sum()
    job_of = notes["patient_id"].map(size.cumsum() // CHARACTERS_A_JOB)
    found = run_jobs(partial(_read, rules=rules), [part for _, part in notes.groupby(job_of)])
    return pd.concat([_table([]), *found], ignore_index=True)


def _table(rows: list[tuple[Any, ...]]) -> pd.DataFrame:
    return pd.DataFrame(rows, columns=list(_COLUMNS)).astype(_COLUMNS)


def _read(notes: pd.DataFrame, rules: Rules) -> pd.DataFrame:
    # Only a note that has been stored can be copied from. Each episode's clock starts afresh, so
    # `available` cannot order the notes of two.
    stored = notes["stored"].where(notes["stored"] > notes["time"], notes["time"])
    as_stored = notes.loc[stored.sort_values(kind="stable").index]
    copies = find_copied(as_stored["text"], as_stored["patient_id"], common=1)
    # In another admission, a stock sentence such as "Sepsis due to pneumonia." is news.
    admissions = as_stored["admission_id"].factorize()[0]
    across = admissions[copies["note"]] != admissions[copies["source"]]
    copies = copies[~across | (copies["end"] - copies["start"] >= _SHORTEST_CARRIED_OVER)]
    edges_in: dict[int, list[int]] = defaultdict(list)
    spans = copies[["start", "end"]].to_numpy().tolist()
    for note, span in zip(as_stored.index[copies["note"]], spans, strict=True):
        edges_in[note] += span
    rows = []
    stamps = (
        notes[name].to_numpy("datetime64[us]").tolist() for name in ("written_at", "admitted_at")
    )
    for note, text, written_at, admitted_at in zip(
        notes.index, notes["text"], *stamps, strict=True
    ):
        edges = edges_in[note]
        for row in _scan(text, written_at, admitted_at, rules):
            rows.append((note, *row, bool(bisect_right(edges, row[0]) % 2)))
    return _table(rows)


def _scan(
    text: str, written_at: datetime | None, admitted_at: datetime | None, rules: Rules
) -> Iterator[tuple[Any, ...]]:
    if not (entities := scan_entities(text, rules)):
        return
    patterns, folded = _compile(rules), fold(text)
    judged = judge_spans(text, [(each.start, each.end) for each in entities], rules)
    statuses = [each.status for each in judged]
    causes = set(_causes(folded, entities, statuses, patterns))
    for cause in causes - {0}:
        # In "sepsis, likely due to pneumonia" the doubt is about the cause.
        effect = judged[cause - 1]
        between = entities[cause - 1].end <= effect.cue_start < entities[cause].start
        if between and effect.status == "possible":
            statuses[cause - 1 : cause + 1] = "present", "possible"
    timeline, part = Timeline(text, written_at, admitted_at, rules), None
    for place, (entity, status) in enumerate(zip(entities, statuses, strict=True)):
        if not part or not part.start <= entity.start < part.end:
            part = timeline.part_at(entity.start)
            continuing = patterns.continuing.search(folded, part.start, part.end + _CONTEXT)
            goes_on = continuing and not _STOP.search(folded, part.end, continuing.start())
            timing = part.hours, bool(part.constraint), part.duration, bool(goes_on)
        yield *entity[:4], status, place in causes, part.start, part.text, *timing


def _causes(
    folded: str, entities: Sequence[Entity], statuses: Sequence[str], patterns: _Patterns
) -> Iterator[int]:
    """Yield the places of the findings that a sentence gives as the cause of sepsis."""
    for place, (first, second) in enumerate(pairwise(entities)):
        if statuses[place] not in _SAID or statuses[place + 1] not in _SAID:
            continue
        one, other = (patterns.ranks.get(each.concept, 0) for each in (first, second))
        forward, backward = one > other, one < other
        if entities[place + forward].concept in patterns.never_cause:
            continue
        link = patterns.caused_by if forward else patterns.causes
        is_current = statuses[place + backward] != "historical"
        if forward != backward and is_current and link.fullmatch(folded, first.end, second.start):
            yield place + forward
