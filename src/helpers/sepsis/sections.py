"""The layout of a note: its sections, and which of its line breaks only wrap a sentence."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from helpers.sepsis.phrases import any_of, fold, plain
from helpers.sepsis.rules import SHIPPED, Rules

_LONGEST_HEADING = 60
_WRAP_COLUMNS = range(58, 111)  # a line and the next word come to this much where text is wrapped
_LONGEST_ITEM = 4  # words in one item of a list that is written with full stops

_LIST_ITEM = re.compile(r"[ \t]{0,40}(?:[-*•#>]|\(?\d\d?[.)](?!\d))")
_LABEL = r"[ \t]{0,40}[a-z][a-z/&]{0,20}+(?: [a-z/&]{1,20}+){0,2} ?(?::|- )"
_FIRST_WORD = re.compile(rf"(?!{_LIST_ITEM.pattern}|{_LABEL})[ \t]{{0,40}}(\S{{1,30}})")
_RUNS_ON = re.compile(
    r"(?:[,/&]|\b(?:and|n?or|of|for|with|without|to|in|if|the|an|any|not|denie[sd]|(?<!: )no))$"
)
_NOTHING_MORE_ON_LINE = re.compile(r"[-:;>. \t\r]{0,80}\n")
_STATEMENT_END = re.compile(r"\n|\.(?<!\d\.)(?= )")
_STATEMENT = re.compile(r"[^.\n]{0,200}")
_BLANK_LINES = re.compile(r"\S[ \t\r]{0,80}(\n)\s{0,80}\n")
_RULE = re.compile(r"\n[ \t]{0,40}[_=-]{10}")
_UNLISTED = re.compile(r"\n[ \t\r]{0,80}\n[ \t]{0,40}([a-z]{2,20}(?:[ /][a-z]{1,20}){0,2}):(?!\S)")


class Section(NamedTuple):
    """A stretch of a note, from the first letter of its heading.

    `heading` is as written, without its colon. `name` is the same for all ways of writing it.
    """

    start: int
    end: int
    heading: str
    name: str


def find_sections(text: str, rules: Rules = SHIPPED) -> list[Section]:
    r"""Find the sections of a note, in any letter case.

    A section runs to the next heading or ruled line. One that only lists things, such as the
    past medical history, ends with its list, so some text may be in no section.

    Parameters
    ----------
    text : str
        The note.
    rules : Rules, optional
        The headings are in the group ``sections``.

    Returns
    -------
    list of Section
        In order, and not overlapping. An unlisted heading that opens a paragraph is its own name.

    Examples
    --------
    >>> note = "PMH: asthma. Pt arrived at noon.\nNEURO- drowsy"
    >>> [(section.name, note[section.start : section.end]) for section in find_sections(note)]
    [('past medical history', 'PMH: asthma.'), ('neurological', 'NEURO- drowsy')]
    """
    layout = _compile(rules)
    folded = fold(text)
    headings = sorted(_longest_headings(folded, layout).items())
    limits = [start for start, _ in headings[1:]] + [len(text)]
    sections = []
    for (start, heading_end), end in zip(headings, limits, strict=False):
        written = plain(folded[start:heading_end])
        name = layout.names.get(written, written)
        if ruled := _RULE.search(folded, heading_end, end):
            end = ruled.start()
        if name in layout.lists:
            end = _end_of_list(folded, heading_end, end, layout)
        end = start + len(text[start:end].rstrip())
        sections.append(Section(start, end, text[start:heading_end], name))
    return sections


def is_wrapped(folded: str, newline: int) -> bool:
    """Tell whether a sentence runs on over the line break at this offset of a folded text."""
    by_blank_line = folded[newline - 1] == "\n" or folded.startswith("\n", newline + 1)
    if by_blank_line or not (word := _FIRST_WORD.match(folded, newline + 1)):
        return False
    line = folded[max(0, newline - _WRAP_COLUMNS.stop) : newline].rpartition("\n")[2]
    if not line.strip():
        return False
    return (
        len(line) + 1 + len(word[1]) in _WRAP_COLUMNS
        or word[1] in ("and", "or", "nor")
        or _RUNS_ON.search(line.rstrip()[-12:]) is not None
    )


class _Layout(NamedTuple):
    names: dict[str, str]
    lists: frozenset[str]
    opening_line: re.Pattern[str]
    before_colon: re.Pattern[str]
    narrative: re.Pattern[str]


@cache
def _compile(rules: Rules) -> _Layout:
    words = rules["sections"]
    names = {
        plain(fold(heading)): name
        for name, headings in words["headings"].items()
        for heading in [name, *headings]
    }
    headings = any_of(names)
    # Without a colon, a heading opens its line, and is alone on it or ends in a dash or the like.
    ending = r"(?=[ \t]{0,3}(?:-(?!\w)|[;>])|\.?[ \t\r]{0,80}(?:\n|\Z))"
    return _Layout(
        names,
        frozenset(words["lists"]),
        re.compile(rf"\n[ \t]{{0,40}}({headings}){ending}"),
        re.compile(rf"(?<![\w/])({headings})[ \t]{{0,3}}\Z"),
        re.compile(rf"(?<!\w){any_of(words['narrative'])}"),
    )


def _longest_headings(folded: str, layout: _Layout) -> dict[int, int]:
    """Map each heading's start to its end, dropping any that begins inside another."""
    kept: dict[int, int] = {}
    reached = 0
    for start, end in sorted(_headings(folded, layout), key=lambda span: (span[0], -span[1])):
        if start >= reached:
            kept[start] = reached = end
    return kept


def _headings(folded: str, layout: _Layout) -> Iterator[tuple[int, int]]:
    for found in layout.opening_line.finditer("\n" + folded):
        start, end = found.start(1) - 1, found.end(1) - 1
        newline = found.start() - 1
        # The last word of a wrapped sentence can be alone on its line too.
        if newline < 1 or folded[newline - 1] in ".:" or not is_wrapped(folded, newline):
            yield start, end
    for found in _UNLISTED.finditer(folded):
        yield found.span(1)
    for colon in re.finditer(r":(?!\d\d)", folded):
        reach = max(0, colon.start() - _LONGEST_HEADING)
        if named := layout.before_colon.search(folded, reach, colon.start()):
            before = folded[max(0, named.start() - 2) : named.start()]
            follows_word = before[:1].isalpha() and before[1:] == " "
            # "Smoking history:" is not the heading "History".
            if not follows_word or " " in named[1] or layout.names[plain(named[1])] in layout.lists:
                yield named.span(1)


def _end_of_list(folded: str, heading_end: int, limit: int, layout: _Layout) -> int:
    """Find where the list after a heading gives way to something else."""
    if alone := _NOTHING_MORE_ON_LINE.match(folded, heading_end):
        for blank in _BLANK_LINES.finditer(folded, alone.end(), limit):
            if not _LIST_ITEM.match(folded, blank.end()):
                return blank.start(1)
        return limit
    for stop in _STATEMENT_END.finditer(folded, heading_end, limit):
        if stop[0] == "\n":
            if _LIST_ITEM.match(folded, stop.end()):
                continue
            if not is_wrapped(folded, stop.start()):
                return stop.start()
            if folded[stop.start() - 1] != ".":
                continue
        following = _STATEMENT.findall(folded[stop.end() : stop.end() + 200])[0]
        longest = max(len(item.split()) for item in following.split(","))
        if longest > _LONGEST_ITEM or layout.narrative.search(following):
            return stop.end()
    return limit
