"""The sepsis paper's other two triggers of temporal intent: signals and ordinals."""

import re
from functools import cache
from typing import NamedTuple

from helpers.sepsis.phrases import fold
from helpers.sepsis.rules import SHIPPED, Rules
from helpers.sepsis.times.numbers import read_number
from helpers.sepsis.times.patterns import ordinal_pattern
from helpers.sepsis.times.words import words_of


class Trigger(NamedTuple):
    """A word that orders events without naming a time.

    Attributes
    ----------
    start, end : int
    text : str
    kind : {"signal", "ordinal"}
    value : str
        A signal's relation ("before", "after", "during", "start" or "end"), or an ordinal's number.
    """

    start: int
    end: int
    text: str
    kind: str
    value: str


def scan_triggers(text: str, rules: Rules = SHIPPED) -> list[Trigger]:
    """Find the signals and ordinals in a text, including any inside a time expression.

    Parameters
    ----------
    text : str
    rules : Rules, optional

    Returns
    -------
    list of Trigger
        In order, and not overlapping.

    Examples
    --------
    >>> [(found.text, found.value) for found in scan_triggers("Rash after the second dose.")]
    [('after', 'after'), ('second', '2')]
    """
    words = words_of(rules)
    triggers = []
    for match in _pattern(rules).finditer(f" {fold(text)}"):
        start, end = match.start(), match.end() - 1
        if match["signal"]:
            kind, value = "signal", words.meaning(match["signal"], "signals")
        elif match["ordinal"]:
            kind, value = "ordinal", f"{read_number(match['ordinal'], words):g}"
        else:
            continue
        triggers.append(Trigger(start, end, text[start:end], kind, value))
    return triggers


@cache
def _pattern(rules: Rules) -> re.Pattern[str]:
    words = words_of(rules)
    no_trigger = rf"{words.pattern('idioms')}|(?:\d{{1,3}}|per)[ -]second\b"
    # Starting on the character before a word lets the search skip through the others.
    return re.compile(
        rf"\W(?:{no_trigger}|(?P<signal>{words.pattern('signals')})"
        rf"|(?P<ordinal>{ordinal_pattern(words)}))"
    )
