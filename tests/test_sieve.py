"""The compiled short cuts of the readers, each against the plain search that it stands for."""

import re
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.sepsis.entities import scan_entities
from helpers.sepsis.entities.lexicon import Lexicon
from helpers.sepsis.entities.words import WordMarks, Words
from helpers.sepsis.phrases import any_of, fold
from helpers.sepsis.rules import SHIPPED, Rules
from helpers.sepsis.sieve import Group, Sieve, matches
from helpers.sepsis.status import judge_spans
from helpers.sepsis.timeline import scan_parts
from helpers.sepsis.times import scan_times
from helpers.sepsis.times.words import words_of

WORD = re.compile(r"[^\W_](?:(?:[/&][^\W_]\b)++|[^\W_]*+(?:['\u2019][sS]\b)?)|\[\*\*[^\[\]]*+\]")
PHRASES = ["no", "no change", "ruled out", "r/o", "?", "s/p", "2nd", "café au lait", "≥5", "发热"]
PIECES = [*PHRASES, *"noé1- \n\u00a0.,", "change", "ruled", "out"]
TIME_WORDS = words_of(SHIPPED).phrases(*SHIPPED["times"])
NUMBERS = [
    "1",
    "2",
    "3",
    "12",
    "48",
    "0400",
    "2019",
    "3/7",
    "7:30",
    "1.5",
    "2nd",
    "\uff13",
    "x",
    "a",
]
quick = settings(max_examples=400)


def joined(*pieces):
    return st.lists(st.one_of(*map(st.sampled_from, pieces)), max_size=14).map("".join)


def read(text):
    spans = [entity[:2] for entity in scan_entities(text)]
    stamp = datetime(2150, 3, 7, 6)
    return repr((spans, judge_spans(text, spans), scan_times(text, stamp), scan_parts(text)))


def read_plainly(text):
    """Try every pattern at every place, and every word as the end of an entity."""

    def everywhere(self, folded):
        return list(range(len(folded))), [2**31 - 1] * len(folded)

    sift = Lexicon.sift
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Sieve, "places", everywhere)
        patch.setattr(
            Lexicon, "sift", lambda self, words: (range(words.count), sift(self, words)[1])
        )
        return read(text)


@quick
@given(joined([*"aSs1é/&'\u2019_ []*\0\ud800", "[**", "**]"]))
def test_words_are_those_of_the_pattern(text):
    words = Words(text)
    assert list(words.between()) == WORD.findall(text)
    assert [words.gap(at) for at in range(words.count + 1)] == WORD.split(text)


def test_marks_stay_right_when_words_outnumber_the_memory():
    words = Words(" ".join(map(str, range(150_000))))
    marks = WordMarks(lambda word: int(word) % 16)
    for _ in range(2):
        assert marks.of(words).tolist() == [number % 16 for number in range(150_000)]


@quick
@given(joined(PIECES), st.integers(0, 5))
def test_matches_are_those_of_a_search(text, start):
    pattern, text = re.compile(rf"\W({any_of(PHRASES)})"), fold(text)
    places, _ = Sieve(Group(PHRASES)).places(text)
    spans = [each.span() for each in matches(pattern, text, places, start, len(text))]
    assert spans == [each.span() for each in pattern.finditer(text, start)]


@quick
@given(st.lists(st.sampled_from(TIME_WORDS) | st.sampled_from(NUMBERS), max_size=6), st.data())
def test_the_sieve_loses_no_time(words, data):
    text = "".join(word + data.draw(st.sampled_from("    -\n")) for word in words)
    assert read(text) == read_plainly(text)


@pytest.mark.parametrize(
    "text",
    [
        "2xdaily",
        "3timesdaily",
        "2xa day",
        "x3d",
        "POD#2",
        "2to3 days",
        "2 and a halfdays",
        "day numbertwo",
    ],
)
def test_the_sieve_loses_no_time_whose_words_are_closed_up(text):
    assert scan_times(text) and read(text) == read_plainly(text)


@pytest.mark.real_data
def test_case_reports_read_as_they_do_without_short_cuts(real_data):
    for path in sorted((real_data / "sepsis-reports").glob("*.txt"))[::200]:
        text = path.read_text("utf-8", "replace")
        assert read(text) == read_plainly(text)


def test_added_phrases_may_start_with_a_dose_or_a_hyphen():
    rules = Rules({"times": {"idioms": ["1 g daily"], "named_days": {"-1": ["-gestern"]}}})
    assert [each.text for each in scan_times("vanc 1 g daily; fever gestern", None, rules)] == [
        "gestern"
    ]


def test_a_cue_in_another_alphabet_is_found():
    rules = Rules({"status": {"before": {"negated": ["нет"]}}})
    assert judge_spans("Нет fever", [(4, 9)], rules)[0].status == "negated"
