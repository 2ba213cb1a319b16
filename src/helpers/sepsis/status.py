"""Whether a finding is present, or is negated, possible, hypothetical, historical or a relative's.

The method is that of NegEx and ConText: a cue near the finding decides, unless something between
them ends its scope. Each span is judged from a bounded stretch of text around it.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from functools import cache
from numbers import Integral
from typing import NamedTuple

from helpers.errors import NoteprobeError, require_choice
from helpers.sepsis.phrases import any_of, fold, plain
from helpers.sepsis.rules import SHIPPED, Rules
from helpers.sepsis.sections import find_sections, is_wrapped
from helpers.sepsis.sieve import Group, Sieve, matches

#: Where several cues reach a finding, the earliest of these wins.
STATUSES = ("negated", "family", "hypothetical", "possible", "historical", "present")

# How far a cue or a heading can be from its finding, in characters.
_REACH_BEFORE = 400
_REACH_AFTER = 160
_REACH_OF_HEADING = 3000
_MARGIN = 600  # read beyond the reaches, so that where the text is cut changes nothing
_NEAR = 2  # words between a near cue and its finding
_OF_NOUNS = ("negated", "historical")  # their cues govern a phrase, where "if" governs a clause
_OFFSET = (int, Integral)  # the first is much the quicker test

_JOINT = re.compile(r",|\band\b|&")
_WORD_THEN_JOINT = re.compile(r"\s+\w+(?:,|\s+and\b)")
_ARTICLE = re.compile(r"\s*(?:(?:his|her|their|the)\s+)?")
_CONSEQUENCE = re.compile(r"\b(?:but|then|however|will)\b|\)")
_RECENT = re.compile(r"[^,]{0,40} for (?:the \w+ )?\w+ (?:hour|hr|day|week)s?\b")
_OR = re.compile(r"\bn?or\b")
_LIST_END = re.compile(r"\b(?:and|n?or)\b|&")
_PLUS = r"[(\[] ?\+{1,4}(?:ve)? ?[)\]]"
_PLUS_AFTER = re.compile(rf" ?{_PLUS}(?! *\w)")
_ASIDE = re.compile(rf"(?!{_PLUS})(?:\([^()]*\)|\[[^][]*\])")
_ITEM_HEAD = re.compile(r", *[a-z]+")
_LIST_GOES_ON = re.compile(r"\bn?or\b|,[^,]*(?:\band\b|&)")
_BULLET = re.compile(r"\s*\n\s*(?:[-*•]|\d\d?[.)])")
_WORD_TAIL = re.compile(r"[a-z]{0,30}")
# After a colon, lines that are bulleted or short, and hold no sentence or label.
_LIST_BELOW = re.compile(
    r":[ \r]{0,9}(?:\n(?: {0,9}(?:[-*•]|\d\d?[.)])[^\n:.]{1,80}|[^\n:.]{2,30})(?=\.?\r?\n)){1,20}"
)
_SIGNED = re.compile(r"(?<!\w)\+[a-z]|[,/] ?-[a-z]")


class Status(NamedTuple):
    """A finding's status, with the cue or heading that decided it, as written, and its offset."""

    status: str
    cue: str = ""
    cue_start: int = -1


_PRESENT = Status("present")


def judge_spans(
    text: str, spans: Sequence[tuple[int, int]], rules: Rules = SHIPPED
) -> list[Status]:
    """Decide the status of each span, from its sentence and its section.

    Letter case does not matter, and neither do the other spans.

    Parameters
    ----------
    text : str
        The note.
    spans : sequence of (int, int)
        The start and end of each finding. Any stretch of the text will do, but not an empty one.
    rules : Rules, optional
        The cues are in the group ``status``.

    Returns
    -------
    list of Status
        One for each span: "present", "negated", "possible", "hypothetical", "historical" or
        "family". A present finding has the cue ``""``, at -1.

    Raises
    ------
    NoteprobeError
        If a span is empty, lies outside the text, or has an offset that is not an integer.

    Examples
    --------
    >>> judge_spans("Denies pain but febrile.", [(7, 11), (16, 23)])
    ... # doctest: +NORMALIZE_WHITESPACE
    [Status(status='negated', cue='Denies', cue_start=0),
     Status(status='present', cue='', cue_start=-1)]
    """
    if len(spans) == 0:
        return []
    for start, end in spans:
        are_offsets = isinstance(start, _OFFSET) and isinstance(end, _OFFSET)
        if not (are_offsets and 0 <= start < end <= len(text)):
            raise NoteprobeError(
                f"There is no span from {start} to {end} in a text of {len(text)} characters."
            )
    spans = [(int(start), int(end)) for start, end in spans]
    first = max(0, min(spans)[0] - _REACH_OF_HEADING - _MARGIN)
    last = max(end for _, end in spans) + _REACH_AFTER + _MARGIN
    # The line breaks put a boundary on each side of every span.
    passage = _Passage(f"\n{text[first:last]}\n", rules)
    shift = first - 1
    statuses = []
    for start, end in spans:
        cue = passage.judge(start - shift, end - shift)
        if cue is None or cue.status == "present":
            statuses.append(_PRESENT)
        else:
            cue_start = cue.start + shift
            statuses.append(Status(cue.status, text[cue_start : cue.end + shift], cue_start))
    return statuses


class _Cue(NamedTuple):
    status: str
    start: int
    end: int


def _rank(cue: _Cue) -> int:
    return STATUSES.index(cue.status)


def _status_by_phrase(lists: Mapping[str, list[str]]) -> dict[str, str]:
    for status in lists:
        require_choice("status", status, STATUSES)
    return {plain(fold(phrase)): status for status in lists for phrase in lists[status]}


class _Words:
    """The lists of ``status.yml``, which describes each, compiled."""

    def __init__(self, rules: Rules) -> None:
        lists = rules["status"]

        def anywhere(*names: str) -> re.Pattern[str]:
            return re.compile(rf"(?<!\w){any_of(word for name in names for word in lists[name])}")

        self.relatives = {plain(fold(relative)) for relative in lists["relatives"]}
        in_relative = [f"{lead} {kin}" for lead in lists["in_relative"] for kin in self.relatives]
        self.before = _status_by_phrase(lists["before"])
        self.near_before = _status_by_phrase(lists["near_before"])
        self.after = _status_by_phrase({"family": in_relative}) | _status_by_phrase(lists["after"])
        self.right_after = _status_by_phrase(lists["right_after"])
        self.sections = _status_by_phrase(lists["sections"])
        leads = [*self.before, *self.near_before, *self.relatives, *lists["pseudo"]]
        leading = any_of(leads)
        # Opening with a character class, not a look-behind, lets the search skip through words.
        self.cue_before = re.compile(rf"[^a-z0-9]({leading})")
        # "Likely" reaches back, but not in "likely due to".
        forward = [cue for cue in self.before if cue.split(" ")[0] in self.after]
        trailing = [*self.after, *forward, *lists["pseudo"]]
        self.cue_after = re.compile(rf"[^a-z0-9]({any_of(trailing)})")
        self.sieve = Sieve(Group([*leads, *trailing, *self.right_after]))
        self.cue_right_after = re.compile(
            rf"[ \t]{{0,20}}(?:[-:=][ \t]{{0,20}})?({any_of(self.right_after)})"
            rf"(?=[ \t\r]{{0,20}}(?:[^\w \t\r]|{any_of(lists['adjuncts'])})|  )"
        )
        self.negative_word = re.compile(any_of(lists["negative_words"]))
        self.terminator = anywhere("terminators")
        self.terminator_after = anywhere("terminators", "terminators_after")
        self.effect = anywhere("effects")
        self.qualifier = re.compile(
            rf"[ :=]{{1,3}}[<>~]?\d|(?: +(?!(?:and|n?or)\b)[a-z]+){{0,2}}? +"
            rf"(?:(?P<shared>{any_of(lists['shared_qualifiers'])})|{any_of(lists['qualifiers'])}"
            rf"|(?P<weak>{any_of(lists['weak_qualifiers'])}))"
        )
        self.main_verb = anywhere("main_verbs")
        self.verb = anywhere("main_verbs", "verbs", "auxiliaries")
        self.single_word_cues = {plain(fold(cue)) for cue in lists["single_word_cues"]}
        self.conditions = {plain(fold(cue)) for cue in lists["conditions"]}
        self.lead_in = re.compile(rf"(?<!\w){any_of(lists['lead_ins'])}\Z")
        self.reporting = anywhere("reporting")
        self.adjunct = re.compile(rf"\s*(?:[^a-z\s]|\Z|\w+ly\b|{any_of(lists['adjuncts'])})")
        self.near_stop = anywhere("adjuncts")
        auxiliary = rf"(?:{any_of(lists['auxiliaries'])}|{any_of(lists['adverbs'])})"
        self.auxiliaries = re.compile(rf"(?<!\w)(?:{auxiliary}\s+){{1,5}}\Z")
        self.opener = re.compile(rf"(?:,|\band\b|&)\s*(?:{any_of(lists['openers'])}|({leading}))")
        self.family_link = re.compile(rf"(?:\s+[^\s,]+){{0,3}}?\s*{any_of(lists['family_links'])}")
        self.bystander = re.compile(
            rf"(?<!\w){any_of(lists['bystanders'])}[\s-]+(?:(?:his|her|the|their|pt'?s)\s+)?\Z"
        )
        abbreviations = "".join(
            rf"(?!(?<=\b{re.escape(entry[: dot.end()])})\s?{re.escape(entry[dot.end() :].strip())})"
            for entry in map(fold, lists["abbreviations"])
            for dot in re.finditer(r"\.", entry)
        )
        # A full stop may have no space after it: "no cough.fever", or a citation's "no cough.12".
        self.stop = re.compile(
            rf"[.;!?\n](?:(?<=[;!\n])|(?<=\w\?)(?=\s)"
            rf"|(?<=\.)(?:(?!\w)|(?<=[a-z]{{2}}\.)(?=[a-z]{{2}}|\d)){abbreviations})"
        )


_compile = cache(_Words)


class _Passage:
    """A stretch of a note, cut into sentences and sections."""

    def __init__(self, text: str, rules: Rules) -> None:
        self.words = _compile(rules)
        self.text = folded = fold(text)
        self.places, _ = self.words.sieve.places(folded)
        within_lists = {
            offset
            for items in _LIST_BELOW.finditer(folded)
            if self.words.lead_in.search(folded, max(0, items.start() - 30), items.start())
            for offset in range(*items.span())
        }
        stops = [
            stop
            for stop in map(re.Match.start, self.words.stop.finditer(folded))
            if stop not in within_lists and not (folded[stop] == "\n" and is_wrapped(folded, stop))
        ]
        self.stops = [0, *stops, len(folded) - 1]
        self.sections = [s for s in find_sections(text, rules) if s.name in self.words.sections]
        self.section_starts = [section.start for section in self.sections]

    def judge(self, start: int, end: int) -> _Cue | None:
        """Return the cue that decides a span's status."""
        text, stops = self.text, self.stops
        if text[start - 1].isalpha() or text[end].isalpha():  # few are, so this saves time
            start, end = self._whole_words(start, end)
        if word := self.words.negative_word.match(text, start):
            return _Cue("negated", *word.span())
        left = max(stops[bisect_left(stops, start) - 1], start - _REACH_BEFORE)
        right = min(stops[bisect_left(stops, end)], end + _REACH_AFTER)
        cues, places = [], self.places
        if bisect_right(places, left) < bisect_left(places, end):
            cues = self._cues_before(left, start, end, right)
        may_follow = bisect_left(places, end) < bisect_right(places, right)
        if may_follow and (after := self._cue_after(left, start, end, right)):
            cues.append(after)
        if text[start - 1] == "-" and self._is_minus_sign(left, start - 1, right):
            cues.append(_Cue("negated", start - 1, start))
        heading = self._heading(start) if self.sections else None
        if not cues:
            return heading
        if heading and heading.status == "family":
            cues.append(heading)
        return min(cues, key=_rank)

    def _whole_words(self, start: int, end: int) -> tuple[int, int]:
        """Widen a span that cuts a word, such as the "febrile" of "afebrile"."""
        text = self.text
        if text[start - 1].isalpha() and text[start].isalpha():
            start -= len(_WORD_TAIL.findall(text[max(0, start - 30) : start][::-1])[0])
        if text[end].isalpha() and text[end - 1].isalpha():
            end += len(_WORD_TAIL.findall(text[end : end + 30])[0])
        return start, end

    def _heading(self, start: int) -> _Cue | None:
        index = bisect_right(self.section_starts, start) - 1
        section = self.sections[index]
        if index < 0 or start >= section.end or start - section.start > _REACH_OF_HEADING:
            return None
        heading_end = section.start + len(section.heading)
        return _Cue(self.words.sections[section.name], section.start, heading_end)

    def _is_minus_sign(self, left: int, dash: int, right: int) -> bool:
        """Tell "+cough, -fever" from a bullet or a hyphen."""
        text = self.text
        return (
            text[dash - 1] in " ,/"
            and bool(text[left + 1 : dash].strip())
            and _SIGNED.search(text, left, right) is not None
        )

    def _cues_before(self, left: int, start: int, end: int, right: int) -> list[_Cue]:
        """Return the cues that reach forward to the span, nearest first."""
        text, words = self.text, self.words
        cues = []
        # A span may hold its own cue, as "no fever" does.
        own = words.cue_before.match(text, start - 1, end)
        if own and own.end() < end and (status := words.before.get(plain(own[1]))):
            cues.append(_Cue(status, *own.span(1)))
        for found in reversed(matches(words.cue_before, text, self.places, left, start)):
            phrase = plain(found[1])
            status = words.before.get(phrase)
            if status:
                if phrase in words.after and words.adjunct.match(text, found.end(), end):
                    continue  # "was excluded by", as against "excluded an abscess"
                reaches = self._governs(phrase, found.end(), start, end, right)
            elif status := words.near_before.get(phrase):
                reaches = self._is_near(text[found.end() : start])
            elif phrase in words.relatives:
                status = "family"
                reaches = self._is_about_relative(found, start, right)
            else:
                continue
            if reaches:
                cues.append(_Cue(status, *found.span(1)))
                if status == STATUSES[0]:
                    break
        return cues

    def _governs(self, cue: str, cue_end: int, start: int, end: int, right: int) -> bool:
        """Tell whether a span is in the scope of one of the cues listed under ``before``."""
        text, status = self.text, self.words.before[cue]
        if cue in self.words.conditions and self._is_in_condition(cue_end, start, right):
            return True
        if status == "historical" and _RECENT.match(text, start, right):
            return False
        if status in _OF_NOUNS and self._has_moved_on(cue, cue_end, start, right):
            return False
        if status == "negated" and self._stands_apart(cue_end, start, end, right):
            return False
        if status == "possible" and self.words.effect.search(text, cue_end, start):
            return False
        return self._reaches_forward(cue_end, start, right)

    def _stands_apart(self, cue_end: int, start: int, end: int, right: int) -> bool:
        """Tell "no edema, crackles at bases", which is two statements, from a list."""
        text, words = self.text, self.words
        gap = _ASIDE.sub(" ", text[cue_end:start])
        if _PLUS_AFTER.match(text, end, right):
            return True
        if "," not in gap or _LIST_END.search(gap.rpartition(",")[2]):
            return False
        # Once an item has left the list, so have those after it.
        heads = _ITEM_HEAD.finditer(gap, 0, gap.rfind(","))
        earlier = (words.qualifier.match(gap, head.end()) for head in heads)
        has_left = any(found and not (found["shared"] or found["weak"]) for found in earlier)
        qualifier = words.qualifier.match(text, end, right)
        is_short = gap.count(",") == 1 and "," not in text[end:right]
        is_own = qualifier and not qualifier["shared"] and (is_short or not qualifier["weak"])
        if not (has_left or is_own):
            return False
        onward = qualifier.end() if qualifier else end
        for boundary in (words.cue_before, words.terminator, words.opener):
            if found := boundary.search(text, onward, right):
                # A list may go on through an opener, but only to an "or".
                if boundary is words.opener and _OR.search(text, found.end(), right):
                    continue
                right = found.start()
        goes_on = _LIST_GOES_ON if is_own else _LIST_END
        return not goes_on.search(text, end, right)

    def _is_in_condition(self, cue_end: int, start: int, right: int) -> bool:
        """Tell whether the clause of an "if" is still going. It has verbs of its own."""
        if _CONSEQUENCE.search(self.text, cue_end, start):
            return False
        comma = self.text.rfind(",", cue_end, start)
        return comma < 0 or _OR.search(self.text, comma, right) is not None

    def _is_near(self, gap: str) -> bool:
        """Tell whether only a modifier or two, or an alternative, follow a near cue."""
        first, *others = _OR.split(gap)
        return (
            all(len(part.split()) <= _NEAR for part in (first, *others))
            and not re.search(r"[,:()]", gap)
            and not self.words.near_stop.search(" ".join((first, *others)))
            and not self.words.terminator.search(gap)
            and not self.words.verb.search(gap)
        )

    def _is_about_relative(self, relative: re.Match[str], start: int, right: int) -> bool:
        """Tell "mother had" from "mother reports" and "brought in by mother with"."""
        text, words = self.text, self.words
        link = words.family_link.match(text, relative.end(), start)
        return (
            link is not None
            and not words.bystander.search(text, max(0, relative.start() - 30), relative.start(1))
            and not words.reporting.search(text, relative.end(), start)
            and self._reaches_forward(link.end(), start, right)
        )

    def _reaches_forward(self, cue_end: int, start: int, right: int) -> bool:
        """Tell whether the clause or list that a cue opens is still going at `start`."""
        words = self.words
        gap = self.text[cue_end:start]
        if not gap or gap.isspace():
            return True
        gap = _ASIDE.sub(" ", gap).lstrip(":- ").replace("following:", "")
        gap = _BULLET.sub(" ", gap)
        if ")" in gap or ": " in gap or " - " in gap or words.terminator.search(gap):
            return False
        joint = _JOINT.search(gap)
        if not joint:
            return True
        if joint.start() == 0 or words.verb.search(gap, joint.end()):
            return False
        if gap.startswith(", and ", joint.start()):  # a list has a comma before that one
            return False
        onward = gap + self.text[start:right]
        for opener in words.opener.finditer(onward, joint.start(), len(gap) + 30):
            if opener.start() >= len(gap):
                break
            # "No fever, severe pain or rash" is one list, but "no fever, severe pain" is not.
            if opener[1] or not _OR.search(onward, opener.end(), opener.end() + 60):
                return False
        return True

    def _has_moved_on(self, cue: str, cue_end: int, start: int, right: int) -> bool:
        """Spot "CT without contrast showed a mass" and "not sleeping, pain all night"."""
        text, words = self.text, self.words
        if verb := words.main_verb.search(text, cue_end, start):
            return bool(words.auxiliaries.sub("", text[cue_end : verb.start()]).strip())
        return (
            cue in words.single_word_cues
            and _WORD_THEN_JOINT.match(text, cue_end, start) is not None
            and not _OR.search(text, cue_end, right)
        )

    def _cue_after(self, left: int, start: int, end: int, right: int) -> _Cue | None:
        """Return the first cue after the span, if it reaches back."""
        text, words = self.text, self.words
        if found := words.cue_right_after.match(text, end):
            return _Cue(words.right_after[plain(found[1])], *found.span(1))
        found = words.cue_after.search(text, end, right)
        if not found or not (status := words.after.get(plain(found[1]))):
            return None
        if status == "possible" and words.effect.search(text[left:start].rpartition(",")[2]):
            return None
        gap = _ASIDE.sub(" ", text[end : found.start(1)])
        subject = words.auxiliaries.sub("", gap)
        is_passive = subject != gap and status == "negated"
        if not is_passive and not words.adjunct.match(text, found.end(), right):
            return None  # the cue has an object of its own
        if words.terminator_after.search(subject) or words.verb.search(subject):
            return None
        subject = subject.rstrip(",:-( \t\n")
        if ":" in subject or "(" in subject:
            return None
        if _JOINT.search(subject) and not self._is_one_subject(left, start, subject):
            return None
        return _Cue(status, *found.span(1))

    def _is_one_subject(self, left: int, start: int, rest: str) -> bool:
        """Tell "fever, rash and pain resolved" from "had fever and the pain resolved"."""
        words = self.words
        if not _LIST_END.search(rest.rpartition(",")[2]):
            return False
        clause = words.terminator.split(self.text[left:start].rpartition(", and ")[2])[-1]
        if not words.verb.search(clause):
            return True
        # An opening clause, as in "when it was stopped, fever and rash resolved".
        return ", and " not in rest and bool(_ARTICLE.fullmatch(clause.rpartition(",")[2]))
