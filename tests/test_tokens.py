import re

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import NoteprobeError, find_tokens, tokenize
from helpers.text import scanner, tokens

CASES = {
    "64 year old, HR 64, BP 164/64": "age_sixties hr 0 bp 0 0",
    "64YOM FELL AT HOME": "age_sixties m fell at home",
    "Pt is a 64YOM WITH COPD who came in": "pt is a age_sixties m with_copd who came in",
    "a 64 y/o, a 59-year-old, 70 yr old, 8 y.o.": "a age_sixties a age_fifties age_seventies "
    "age_under_ten",
    "90 year old and 101 years of age": "age_ninety_plus and age_ninety_plus",
    "[**Age over 90 345**] year old man": "age_ninety_plus man",
    "is [**Age over 90 **]": "is age_ninety_plus",
    "64F with pain": "age_sixties f with pain",
    "hx: 55 M s/p fall": "hx age_fifties m s p fall",
    "temp 101 F with chills, placed 16F foley": "temp 0 f with chills placed 0 f foley",
    "placed 16 F with ease. T 93 F with chills": "placed 0 f with ease t 0 f with chills",
    "18 F foley placed\n70F c/o pain": "0 f foley placed age_seventies f c o pain",
    "18 month old; aged 45; age 34 weeks": "age_under_ten aged age_forties age 0 weeks",
    "2 yr history, 20 young men, 500 year old": "0 yr history 0 young men 0 year old",
    "page 12, stage 4": "page 0 stage 0",
    "RADIOLOGIC STUDIES: none were done today": "radiologic_studies none were done today",
    "NO CHEST PAIN TODAY, pH ok": "no chest pain today ph ok",
    "seen today. FINAL\nREPORT follows below": "seen today final report follows below",
    "[**Doctor Last Name 9**] score 3; mild ___": "score 0 mild",
    "[**Hospital 2**] MEDICAL CONDITION: short of breath today": "medical_condition short of "
    "breath today",
    "on[**3012-4-2**]and [**2-29**] [** **]": "on and",
    "open [** bracket and [**Name 1**] closed": "open bracket and closed",
    "SpO2 98.6%, 1,500cc q4h": "spo2 0 0 cc q4h",
    "Caf\u00c9 na\u00efve \u201c64\u2013year\u00a0old\u201d": "caf\u00e9 na\u00efve age_sixties",
    "?!.. \x13 \x00 \ud800": "",
    "": "",
}


@pytest.mark.parametrize("text", CASES, ids=ascii)
def test_hand_worked(text):
    assert tokenize([text]) == [CASES[text].split()]


def test_phrases_join_up_to_34_characters():
    filler = " and some more lower case words follow the heading here"
    short, long = ("A" * 17 + " " + "B" * size + filler for size in (16, 17))
    assert [len(found[0]) for found in tokenize([short, long])] == [34, 17]


GAP = r"[ \-./:\n\r\t]{0,3}"
END = r"(?![a-z0-9])"


def any_of(phrases):
    return "(?:" + "|".join(phrase.replace(" ", GAP) for phrase in phrases) + ")"


SEX = f"(?={GAP}{any_of(scanner.SEX_WORDS)}{END})"
UNIT = f"{any_of(scanner.YEARS_OLD)}(?:{END}|{SEX})|{any_of(scanner.YEARS_BEFORE_SEX)}{SEX}"
TAG = r"\[\*\*(?:(?!\[\*\*(?!\])).){0,120}?\*\*\]"


def slow_tokenize(text):
    """The same rules for ASCII text, as regular expressions."""

    def match(pattern, at):
        return re.compile(pattern, re.IGNORECASE | re.DOTALL).match(text, at)

    bare = re.sub(TAG, " ", text, flags=re.DOTALL)
    join_from = len(text) if sum(map(str.isupper, bare)) > 3 * sum(map(str.islower, bare)) else 0
    found, at, age_place, previous = [], 0, None, None
    while at < len(text):
        years = None
        if piece := match(TAG, at):
            if match(r"\[\*\*" + any_of([" age over 90"]), at):
                years, piece = 90, match(UNIT, piece.end()) or piece
            else:
                found.append(None)
        elif piece := match(r"(\d+)([.,]\d+)*", at):
            value, end = int(piece[1]), piece.end()
            after = f"(?!{any_of(scanner.DEVICES)}{END})"
            if found:
                led = text[at - 1] == "\n" or match(any_of(scanner.BEFORE_BARE_AGE) + END, previous)
                after += f"{any_of(scanner.AFTER_BARE_AGE)}{END}" if led else "(?!)"
            if value > 119 or "," in piece[0]:
                pass
            elif unit := match(UNIT, end):
                years, piece = value, unit
            elif unit := match(any_of(scanner.MONTHS_OLD) + END, end):
                years, piece = value // 12, unit
            elif (value < 95 and match(f"{GAP}[mf]{END}{after}", end)) or (
                at == age_place and not match(any_of(scanner.SHORTER_UNITS) + END, end)
            ):
                years = value
            if years is None:
                found.append("0")
        elif piece := match("[a-z][a-z0-9]*", at):
            run = re.compile(r"[A-Z]+(?: [A-Z]+(?![A-Za-z0-9]))+").match(text, at)
            if run and at >= join_from:
                join_from = run.end()
                piece = run if len(run[0]) < 35 else piece
            found.append(piece[0].lower().replace(" ", "_"))
            if found[-1] in scanner.AGE_WORDS:
                age_place = match(GAP, piece.end()).end()
        else:
            at += 1
            continue
        previous, at = at, piece.end()
        if years is not None:
            found.append(scanner.AGE_TOKENS[min(years // 10, 9)])
            join_from = max(join_from, at + 1)
    return [token for token in found if token]


PIECES = [
    "64",
    "7",
    "90",
    "101",
    "250",
    "1,500",
    "2.5",
    "yo",
    "y/o",
    "YO",
    "year",
    "years",
    "old",
    "yr",
    "month",
    "M",
    "F",
    "m",
    "male",
    "foley",
    "with",
    "age",
    "AGE",
    "days",
    "CHEST",
    "PAIN",
    "A",
    "REASON FOR THIS EXAMINATION",
    "fever and chills",
    "Pt",
    "O2",
    "[**",
    "**]",
    "[**Name 3**]",
    "[**Age over 90 **]",
    " ",
    " ",
    " ",
    " ",
    " ",
    "-",
    ".",
    ",",
    "/",
    "\n",
    "_",
    "*",
]
notes = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


@settings(max_examples=1500)
@given(st.lists(notes, max_size=3))
def test_equals_the_regular_expressions(texts):
    assert tokenize(texts) == [slow_tokenize(text) for text in texts]


def test_equals_the_regular_expressions_on_the_ward(ward):
    texts = ward.cohort.notes["text"].head(150).tolist()
    assert tokenize(texts) == [slow_tokenize(text) for text in texts]


@given(st.text(max_size=40))
def test_words_are_the_text_at_their_offsets(text):
    found = find_tokens(text)
    words = found[found["kind"] == "word"]
    assert ["".join(letter.lower()[0] for letter in word) for word in words["text"]] == list(
        words["token"]
    )
    assert (found["start"].to_numpy()[1:] >= found["end"].to_numpy()[:-1]).all()


def test_batches_do_not_change_the_result(monkeypatch):
    texts = list(CASES)
    monkeypatch.setattr(tokens, "_BATCH_CHARACTERS", 30)
    monkeypatch.setattr(tokens, "_BATCHES_AT_ONCE", 3)
    assert tokenize(pd.Series(texts, dtype=object)) == [CASES[text].split() for text in texts]


@pytest.mark.parametrize(
    ("unit", "each"), [("[** ", 0), ("AB ", 1), ("1,", 0), ("9 y ", 2), ("age ", 1)]
)
def test_a_huge_degenerate_note(unit, each):
    (found,) = tokenize(["x" * 600_000 + " " + unit * 250_000])
    assert len(found) == 1 + each * 250_000 + (unit == "1,")


@pytest.mark.parametrize(("texts", "expected"), [("one", r"\[text\]"), (["a", None], "number 1")])
def test_likely_mistakes_are_named(texts, expected):
    with pytest.raises(NoteprobeError, match=expected):
        tokenize(texts)
