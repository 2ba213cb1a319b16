"""The shapes of time expressions, as patterns over folded text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from helpers.sepsis.rules import Rules
from helpers.sepsis.sieve import Group, Sieve
from helpers.sepsis.times.words import GAP, Words, any_of, words_of

_SPACE = r"[^\S\t]{0,8}"
_NUMBER_START = r"(?<!\d[.,/:])"
_NUMBER_END = r"(?!\d|[.,/:]\d)"
_TO = rf"{_SPACE}(?:-|-?to-?|or|~){_SPACE}"

# Most numbers are citations and laboratory values, which are dismissed before any form is tried.
_MAY_OPEN = r"(?!\d{1,3}+(?:\.\d++)?+(?: ?[]%);,]|\.\s| ?[mµμ]?[gl]\b| ?mmol))"
_DIGITS = "0123456789\uff10"  # to a sieve, the last stands for all the others


@dataclass(frozen=True, eq=False)
class Grammar:
    """The compiled patterns.

    The `sieve` has a group of first words for each of the `forms`, and a last one for `lead`. A
    form is tried where its group is found and `opening` matches, and then `lead` against the words
    before. `settings` are searched for in the sentence so far, and `sequels` matched after a form,
    to settle what a number is.
    """

    words: Words
    sieve: Sieve
    opening: re.Pattern[str]
    forms: dict[str, re.Pattern[str]]
    lead: re.Pattern[str]
    tense: re.Pattern[str]
    settings: dict[str, re.Pattern[str]]
    sequels: dict[str, re.Pattern[str]]


@cache
def grammar_of(rules: Rules) -> Grammar:
    """Compile the patterns for some rules."""
    words = words_of(rules)
    forms = _counted_forms(words) | _calendar_forms(words) | {"idiom": words.pattern("idioms")}
    first_words = _first_words(words)
    listed = (phrase for group in first_words.values() for phrase in group.phrases)
    in_digits = {phrase for phrase in listed if phrase[:1].isdigit() and not phrase.isdigit()}
    lead = (
        rf"(?:(?<![^\W\d])|(?=\W))(?:(?P<age>{words.pattern('age_leads')})[\s:]{{0,3}}"
        rf"|(?P<lead>{words.pattern('leads')}){_SPACE})?"
        rf"(?P<kept>(?P<the>the\s{{1,8}})?"
        rf"(?:(?P<about>{words.pattern('approximations')}){_SPACE}){{0,2}}"
        rf"(?:(?P<pointer>{words.pattern('pointers')}|first|initial){_SPACE})?"
        rf"(?:(?P<part>{words.pattern('period_parts')}){GAP})?)\Z"
    )
    return Grammar(
        words,
        Sieve(*(first_words[name] for name in (*forms, "lead"))),
        re.compile(rf"(?<!\w)(?:{_MAY_OPEN}|{any_of(sorted(in_digits))})"),
        {name: re.compile(form) for name, form in forms.items()},
        re.compile(lead),
        re.compile(rf"\b{words.pattern('plan_words', 'past_words')}"),
        {name: re.compile(rf"(?<!\w){form}") for name, form in _settings(words).items()},
        {name: re.compile(form) for name, form in _sequels(words).items()},
    )


def _first_words(words: Words) -> dict[str, Group]:
    """Return what each form can open with, and any word that it cannot do without."""

    def of(*names: str, after: Sequence[str] = ()) -> list[str]:
        """List some phrases, and the same closed up with the words that they may come `after`."""
        phrases = [phrase.strip().lstrip("-") for phrase in words.phrases(*names)]
        return [before + phrase for before in ("", *after) for phrase in phrases]

    number, unit = [*_DIGITS, *of("numbers")], of("units", "short_units", after=["half"])
    ordinal, period = [*number, *of("ordinals")], of("units", "day_parts", "weekdays")
    counted = [*_DIGITS, *of("numbers", after=["number"])]
    how_often = of("frequencies", after=["x", "times"])
    leads = of("age_leads", "leads", "approximations", "pointers", "period_parts")
    return {
        "amount": Group([*number, *of("vague_amounts", "units"), "x", "a", "an", "another"], unit),
        "counter": Group([*of("day_counters", "counter_abbreviations", "units"), "d"], counted),
        "ordinal_counter": Group(ordinal, [*period, "pod"]),
        "pointed": Group(of("pointers"), [*period, "wk"]),
        "part_of_day": Group(of("day_parts")),
        "same_time": Group(of("same_time")),
        "before_admission": Group(["pta"]),
        "every": Group([*of("every"), "once"]),
        "repeated": Group([*number, *of("repeats")], [*unit, *how_often]),
        "frequency": Group([*number, *of("frequencies")], of("frequencies")),
        "tag": Group(["[**"]),
        "numeric_date": Group(_DIGITS),
        "month_first": Group(of("months")),
        "day_first": Group(ordinal, of("months")),
        "year": Group(["19", "20", "21", "22"]),
        "weekday": Group(of("weekdays")),
        "named_day": Group(of("named_days")),
        "night": Group(of("nights")),
        "shift": Group(_DIGITS),
        "clock": Group([*_DIGITS, *of("named_hours")]),
        "idiom": Group(of("idioms")),
        "lead": Group([*leads, "the", "first", "initial"]),
    }


def _settings(words: Words) -> dict[str, str]:
    """Return the patterns for what comes before a number that may or may not be a time."""
    of = words.pattern
    level = rf"\s{{1,3}}{of('level_words')}"
    few_words = r"(?:[ :=(-]{1,3}[\w/']{1,20}){0,3}[ :=(@-]{0,3}\Z"
    return {
        "dated": rf"{of('dated_events', 'timed_events')}{few_words}",
        "timed": rf"{of('timed_events')} {{1,2}}\Z",
        "ratio": rf"{of('ratio_words')}{few_words}",
        "score": rf"{of('score_words')}{few_words}",
        "level": (
            rf"(?:{of('infusions')}(?:{level}){{0,4}}|{of('large_values')}(?:{level}){{1,4}})"
            rf"\s{{0,3}}(?:at|@)\s{{0,3}}(?:{of('approximations')}\s{{0,3}})?\Z"
        ),
        "injected": rf"{of('injection_routes')} {of('infusions')}{few_words}",
        "life_event": of("life_events"),
        "follow_up": of("follow_ups"),
    }


def _sequels(words: Words) -> dict[str, str]:
    """Return the patterns for what comes after such a number."""
    of = words.pattern
    return {
        "clause_end": rf" {{0,3}}(?:[^\w ]|\Z|{of('after_clock')})",
        "score": rf" {{1,3}}{of('score_words', 'ratio_words')}",
        "follow_up": rf"(?:'s?)?{GAP}(?:of (?:\w{{1,20}} )?)?{of('follow_ups')}",
    }


def ordinal_pattern(words: Words) -> str:
    """Return a pattern for "3rd", "third" or "twenty-third"."""
    return rf"(?:\d{{1,3}} ?(?:st|nd|rd|th)\b|(?:{_tens(words)}[ -])?{words.pattern('ordinals')})"


def _tens(words: Words) -> str:
    return any_of(word for word in words.phrases("numbers") if word.endswith("ty"))


def _counted_forms(words: Words) -> dict[str, str]:
    """Return the forms that count units of time."""
    of = words.pattern
    spelled = rf"(?:{_tens(words)}[ -])?{of('numbers')}"
    number = rf"(?:{_NUMBER_START}\d{{1,3}}(?:\.\d{{1,2}}| ?½| 1/2)?|1/2|{spelled})"
    whole = rf"(?:\d{{1,3}}{_NUMBER_END}|{spelled})"
    ordinal = ordinal_pattern(words)
    half = rf"{GAP}and{GAP}a{GAP}half"
    unit = of("units", "short_units")
    amount = rf"(?P<low>{number})(?:{_TO}(?P<high>{number}))?"
    event = rf"(?:{of('event_modifiers')}{GAP}){{0,4}}(?P<event>{of('anchors')})"
    relation = (
        rf"(?:'s?)?{GAP}(?:(?P<anchored>{of('before_anchor', 'after_anchor')})"
        rf"|(?P<direction>{of('directions')}|of\b)"
        rf"(?:{GAP}{event}|(?P<object>{GAP}(?!(?:and|but|with|when)\b)(?=\w)))?"
        rf"|(?P<follow_up>follow{GAP}up|visit|review)\b)"
    )
    counters = of("day_counters", "counter_abbreviations")
    smaller = rf"(?P<extra>{number}){GAP}(?P<extra_unit>{unit})"
    not_rate = r"(?<![^w]/)(?<!per )"
    return {
        "amount": (
            rf"{not_rate}(?P<times>x ?)?"
            rf"(?:(?:{amount}|(?P<vague>{of('vague_amounts')})|(?P<one>an?\s|another\s))"
            rf"(?P<half>{half})?{GAP}(?:{of('fillers')}\s)?)?(?P<unit>{unit})"
            rf"(?:(?P<half_more>{half})|,? (?:and )?{smaller})?"
            rf"(?:(?P<age>'?{GAP}{of('age_tails')})|{relation})?"
        ),
        "counter": (
            rf"(?={counters}|{of('units')}|d\d)"
            rf"(?:(?P<counter>{counters}){GAP}(?:\(\w{{2,3}}\) ?)?)?"
            rf"(?:{not_rate}(?P<unit>{of('units')}|d(?=\d))s?{GAP}(?:\(\w{{2,3}}\) ?)?)?"
            rf"(?P<of_life>of life )?(?:(?:#|no\.|number|(?P<plus>\+)) ?)?"
            rf"(?P<low>\d{{1,3}}(?!\d|[.:]\d)|{spelled})"
            rf"(?:/\d{{1,2}}\b|{_TO}{whole})?"
            rf"(?!\w|{GAP}{unit}(?![ :]{{1,2}}\d)| ?{of('measures')})(?:{relation})?"
        ),
        "ordinal_counter": (
            rf"(?P<low>{ordinal})(?:{_TO}{ordinal})?{GAP}(?:(?P<counter>{of('anchors')}){GAP})?"
            rf"(?P<unit>{of('units')}|pod\b|{of('day_parts')})"
            rf"(?:(?P<age>{GAP}{of('age_tails')})|{relation})?"
        ),
        "pointed": (
            rf"(?P<pointer>{of('pointers')})\s{{1,8}}"
            rf"(?:(?P<unit>{of('units')}|wk\b)|(?P<part>{of('day_parts')})"
            rf"|(?P<weekday>{of('weekdays')}))"
        ),
        "part_of_day": rf"(?P<part>{of('day_parts')})(?:{relation})?",
        "same_time": of("same_time"),
        "before_admission": r"pta\b",
        "every": (
            rf"(?:once\s)?{of('every')}{GAP}(?:(?P<other>other|second)\s|{amount}{GAP})?"
            rf"(?:(?P<unit>{unit})|(?P<part>{of('day_parts')})|(?P<weekday>{of('weekdays')}))"
            rf"|q ?(?P<bare>1|2|3|4|6|8|12|24)(?:°|(?![\w.-]))"
        ),
        "repeated": (
            rf"(?:(?P<repeat>{of('repeats')})|{amount}{GAP}(?:times|x)){GAP}"
            rf"(?:(?:an?\s|per\s|each\s|every\s|in an?\s|/ ?)(?P<unit>{unit})"
            rf"|(?P<period>{of('frequencies')}))"
        ),
        "frequency": rf"(?:(?P<low>{whole}){GAP}(?=\w{{3,5}}ly))?(?P<period>{of('frequencies')})",
    }


def _calendar_forms(words: Words) -> dict[str, str]:
    """Return the forms that name a date or a time of day."""
    of = words.pattern
    unmeasured = rf"{_NUMBER_END}(?!\w|\s?(?:{of('measures', 'units')}|/[a-zµμ]))"
    month = rf"(?P<month>{of('months')})"
    year = rf"(?P<year>(?:19|2[012])\d\d){unmeasured}"
    day = rf"(?P<day>{ordinal_pattern(words)}|[0-3]?\d{_NUMBER_END})"
    meridiem = r"[ap](?:\.\s?m\b\.?|m\b)"
    shift_edge = r"(?:\d{1,2}(?::\d\d)? ?[ap]m?\b|[0-2]\d:?[0-5]\d)"
    return {
        "tag": r"\[\*\*(?P<body>[^\[\]*]{0,60})\*\*\]",
        "numeric_date": (
            rf"{_NUMBER_START}(?P<body>\d{{4}}-\d\d?-\d\d?|\d{{4}}/\d\d?/\d\d?"
            rf"|\d\d?/\d\d?/(?:\d\d){{1,2}}|\d\d?-\d\d?-\d{{4}}|\d\d?\.\d\d?\.\d{{4}}"
            rf"|\d\d?/(?:19|2[012])\d\d|\d\d?/\d\d?)(?:(?=t\d\d:)t(?P<clock>\d\d:\d\d)(?::\d\d)?"
            rf"|{unmeasured})"
        ),
        "month_first": (
            rf"{month}(?:\.?\s{{0,3}}(?:the )?{day}(?:-[0-3]?\d\b)?(?!\w| ?{of('measures')}))?"
            rf"(?:\.?,?{GAP}(?:of )?{year})?"
        ),
        "day_first": rf"{_NUMBER_START}{day}{GAP}(?:of )?{month}(?:\.?,?{GAP}{year})?",
        "year": rf"{_NUMBER_START}{year}",
        "weekday": rf"(?P<weekday>{of('weekdays')})(?: (?P<part>{of('day_parts')}))?",
        "named_day": rf"(?P<day>{of('named_days')})(?:\.? (?P<part>{of('day_parts')}))?",
        "night": of("nights"),
        "shift": rf"{_NUMBER_START}(?P<first>{shift_edge}){_TO}(?P<last>{shift_edge}){unmeasured}",
        "clock": (
            rf"{_NUMBER_START}(?:(?P<hour>[01]?\d)(?:[:.]?(?P<minute>[0-5]\d))?"
            rf"(?:\s?(?P<meridiem>{meridiem})|(?P<letter>[ap])\b(?!/)| o'clock\b(?! pos))"
            rf"|(?P<digits>[0-2]?\d:[0-5]\d|[0-2]\d[0-5]\d)(?::[0-5]\d)?"
            rf"(?:(?P<suffix> ?(?:hours|hrs?|h)\b)|{unmeasured})"
            rf"|(?:12 ?)?(?P<named>{of('named_hours')}))"
        ),
    }
