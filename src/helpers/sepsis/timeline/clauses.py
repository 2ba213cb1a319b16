"""Cut a text into clauses, each with its time expressions and its cues."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from helpers.sepsis.phrases import any_of, fold, plain
from helpers.sepsis.rules import Rules
from helpers.sepsis.sections import is_wrapped
from helpers.sepsis.sieve import Group, Sieve, matches
from helpers.sepsis.times import TimeExpression

_SENTENCE_END = re.compile(
    r"[.!?](?<![Ff]ig\.)(?<!\bFigs\.)(?<!\b[DM]r\.)(?<!\bMrs\.)(?<!\bvs\.)(?<!e\.g\.)(?<!i\.e\.)"
    r"(?!(?<=\b[A-Z]\.) [a-z])(?:\)|(?<!\d\.)[\d,\u2013-]{1,12})?(?=\s|\Z)"
    r"|\n"
)
_BREAK = {"clause_breaks"}
_SEMICOLON = re.compile(";")
_SOFT_BREAK = re.compile(r",| and | with ", re.IGNORECASE)
_COMPLAINT = re.compile(r"\b(?:with|for|because|due|after|complain\w*)\b", re.IGNORECASE)
_NEW_PATIENT = re.compile(
    r"(?:(?!donor|mother|father|born|brother|sister).){0,90}?\b(?:an?|this),? (?:[a-z]+,? ){0,3}"
    r"(?:(\d{1,3})\W{0,2}(?:years?|yr)|[\w-]{1,15}\W{1,2}(?:year|month|week|day)s?)\W{0,2}old"
    r"(?:(?: [\w-]+){0,3}? (?:man|woman|male|female|boy|girl|lady|gentleman|patient)\b)?",
    re.IGNORECASE,
)
_CASE_HEADING = re.compile(
    r"[\s\d.]{0,8}(?:case(?: [a-z#\d]{1,14}){0,2}|presentation of (?:the )?case)[\s:.]{0,4}\n\Z",
    re.IGNORECASE,
)
_BACKWARD = re.compile(r"\b(?:past|last|previous|preceding)\b", re.IGNORECASE)
_HISTORY = re.compile(r"\W{0,2}history", re.IGNORECASE)
_AT_AGE = re.compile(r"\bat (?:the )?age (?:of )?(\d{1,2})\b(?!\W?(?:mo|w|d))", re.IGNORECASE)
_CAPTION_OR_TABLE = re.compile(r"\s{0,20}(?:fig(?:ure)?|table)\.? ?\d|.{1,80}\t.{0,80}\t", re.I)
_LASTED = re.compile(
    r"\W{0,4}(?:(?:and|which|that|it|this|the|episode)\s+){0,3}(?:(?:last|persist)(?:ed|ing)\s*)?"
    r"(?:for|x)?\W{0,3}(?:about|approx\w*|around|only)?\W{0,3}\Z",
    re.IGNORECASE,
)
_FOLLOW_UP = re.compile(r"\W{0,2}(?:of )?follow", re.IGNORECASE)


@dataclass(slots=True)
class Clause:
    """A stretch of text that is placed in time as a whole.

    Attributes
    ----------
    start, end : int
    times : list of TimeExpression
    point, duration : TimeExpression or None
        The first of `times` that gives a moment, and the first that gives a length.
    waited : bool
        Whether that length has gone by, as in "after 3 days" and unlike "fever for 3 days".
    completes : bool
        Whether it only says how long the clause before it lasted: "at 0400, lasted 2 hours".
    cues, sentence_cues : set of str
        The lists in ``timeline.yml`` that have a phrase in this clause, and in its sentence.
    opens_sentence, opens_line : bool
    new_patient : bool
        Whether it introduces a patient, as "A 64-year-old man" does, or follows "Case report".
    age : int or None
        The patient's age in years, if it gives one.
    aside : bool
        Whether it is in a caption or a table, and so no part of the story.
    """

    start: int
    end: int
    cues: set[str]
    sentence_cues: set[str]
    opens_sentence: bool
    opens_line: bool
    new_patient: bool
    age: int | None
    aside: bool
    times: Sequence[TimeExpression] = ()
    point: TimeExpression | None = None
    duration: TimeExpression | None = None
    waited: bool = False
    completes: bool = False

    @property
    def length(self) -> float:
        """The hours of `duration`, or 0."""
        return (self.duration and self.duration.hours) or 0.0


class _Cues(NamedTuple):
    sieve: Sieve
    any_cue: re.Pattern[str]
    lists_of: dict[str, set[str]]  # the lists that each cue, or a part of it, is in
    elapsed: re.Pattern[str]


@cache
def _compile(rules: Rules) -> _Cues:
    lists = rules["timeline"]
    elapsed = lists.pop("elapsed")
    phrases = {plain(fold(phrase)) for each in lists.values() for phrase in each}
    patterns = {name: re.compile(rf"\b{any_of(each)}") for name, each in lists.items()}
    hedges = r"(?:\s(?:about|approximately|around|only|another|a|the))?"
    return _Cues(
        Sieve(Group(phrases)),
        re.compile(rf"\W({any_of(phrases)})"),  # in the text with a space before it
        {text: {name for name in lists if patterns[name].search(text)} for text in phrases},
        re.compile(rf"\b{any_of(elapsed)}{hedges}\s\Z"),
    )


def split_clauses(text: str, times: Sequence[TimeExpression], rules: Rules) -> Iterator[Clause]:
    """Yield the clauses of a text in order. No cut falls inside a time expression."""
    compiled = _compile(rules)
    lower = fold(text)
    padded = f" {lower}"
    cue_places, _ = compiled.sieve.places(padded)
    time_starts = [time.start for time in times]

    def is_free(place: int) -> bool:
        before = bisect_left(time_starts, place) - 1
        return before < 0 or times[before].end <= place

    def times_in(start: int, end: int) -> Sequence[TimeExpression]:
        return times[bisect_left(time_starts, start) : bisect_left(time_starts, end)]

    def runs_on(newline: int) -> bool:
        ends_sentence = text[max(0, newline - 3) : newline].rstrip().endswith(".")
        return not ends_sentence and is_wrapped(lower, newline)

    def has_gone_by(duration: TimeExpression) -> bool:
        # The cue may be before the expression, or be its first or second word.
        spaces = [place + 1 for place, letter in enumerate(duration.text) if letter == " "]
        edges = (duration.start + offset for offset in (0, *spaces[:2]))
        leads = (compiled.elapsed.search(lower, max(0, edge - 40), edge) for edge in edges)
        if _HISTORY.match(text, duration.end) or _BACKWARD.search(duration.text):
            return False
        return any(leads) or bool(_FOLLOW_UP.match(text, duration.end))

    def give_times(clause: Clause) -> None:
        clause.times = times_in(clause.start, clause.end)
        clause.point = next(filter(_is_point, clause.times), None)
        if duration := next((t for t in clause.times if t.kind == "duration" and t.hours), None):
            clause.duration, clause.waited = duration, has_gone_by(duration)
            only_length = not clause.waited and _LASTED.match(text, clause.start, duration.start)
            is_last = _ends(text, duration, clause.end)
            clause.completes = bool(only_length and not clause.opens_line and is_last)

    ends = (
        found.end()
        for found in _SENTENCE_END.finditer(text)
        if found[0] != "\n" or not runs_on(found.start())
    )
    aside, after_heading, opens_line = False, False, True
    for start, end in pairwise([0, *filter(is_free, ends), len(text)]):
        if opens_line:
            aside = bool(_CAPTION_OR_TABLE.match(text, start, end))
        cues = [
            (found.start(), compiled.lists_of.get(plain(found[1]), _BREAK))
            for found in matches(compiled.any_cue, padded, cue_places, start, end + 1)
        ]
        if ";" in lower[start:end]:
            cues += [(found.start(), _BREAK) for found in _SEMICOLON.finditer(lower, start, end)]
            cues.sort(key=itemgetter(0))
        opening = min(end, start + 200)
        patient = "old" in lower[start:opening] and _NEW_PATIENT.match(text, start, opening)
        cuts = [place for place, lists in cues if "clause_breaks" in lists]
        if patient:
            cuts.append(patient.end())
        if sentence_times := times_in(start, end):
            cuts += _cut_after_arrival(text, cues, sentence_times)
            cuts += _cuts_between_times(text, sentence_times, sorted(cuts))
        edges = sorted({start, end, *(filter(is_free, cuts) if sentence_times else cuts)})
        sentence_cues = {name for _, lists in cues for name in lists}
        places = [place for place, _ in cues]
        for left, right in pairwise(edges):
            own_cues = sentence_cues
            if len(edges) > 2:
                inside = cues[bisect_left(places, left) : bisect_left(places, right)]
                own_cues = {name for _, lists in inside for name in lists}
            introduced = patient if left == start else None
            age = introduced or ("age" in lower[left:right] and _AT_AGE.search(text, left, right))
            clause = Clause(
                left,
                right,
                own_cues,
                sentence_cues,
                opens_sentence=left == start,
                opens_line=left == start and opens_line,
                new_patient=bool(introduced) or (after_heading and left == start),
                age=int(age[1]) if age and age[1] else None,
                aside=aside,
            )
            if sentence_times:
                give_times(clause)
            yield clause
        if text[start:end].strip():
            after_heading = opens_line and bool(_CASE_HEADING.match(text, start, end))
        opens_line = text[end - 1 : end] == "\n"


def _ends(text: str, time: TimeExpression, end: int) -> bool:
    """Tell whether a time expression is the last thing before `end` or a comma."""
    return text[time.end : end].lstrip()[:1] in ("", ",", ".", ";")


def _is_point(time: TimeExpression) -> bool:
    return time.kind == "time" or (time.kind == "date" and (time.hours, time.when) != (None, None))


def _cuts_between_times(
    text: str, times: Sequence[TimeExpression], cuts: Sequence[int]
) -> Iterator[int]:
    """Part two times that share a clause, at the last comma or "and" between them."""
    for first, second in pairwise(time for time in times if time.kind != "frequency"):
        if bisect_left(cuts, first.end) == bisect_left(cuts, second.start + 1):
            breaks = [
                found.start() for found in _SOFT_BREAK.finditer(text, first.end, second.start)
            ]
            yield from breaks[-1:] or ([first.end] if first.kind == second.kind == "date" else [])


def _cut_after_arrival(
    text: str, cues: Sequence[tuple[int, set[str]]], times: Sequence[TimeExpression]
) -> Iterator[int]:
    """Part "presented" from "with a week of fever" or "a week after a fall", which came first."""
    arrival = next((place for place, lists in cues if "arrival" in lists), len(text))
    for time in (time for time in times if time.start > arrival):
        if time.anchor == "event":
            yield time.start
        elif time.kind == "duration" or (time.hours or 0) < 0:
            complaint = _COMPLAINT.search(text, arrival, time.start)
            if complaint or time.kind == "duration":
                yield complaint.start() if complaint else time.start
        else:
            continue
        return
