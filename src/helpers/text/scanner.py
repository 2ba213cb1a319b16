"""The tokenizer's inner loop, compiled by Numba. `helpers.text.tokens` is its interface.

Texts are arrays of code points. `folded` is the text in lower case, and `kinds` gives each
character's kind. Both end in zeros, so that a look past the last note stays inside them.
The busiest loops index with unsigned numbers, which Numba need not check for a minus sign.
"""

from collections.abc import Sequence

import numpy as np
from numba import njit
from numpy.typing import NDArray

NUMBER_TOKEN = "0"

# One token a decade. The last is also what MIMIC's tag for an age over 89 becomes.
AGE_TOKENS = (
    "age_under_ten",
    "age_teens",
    "age_twenties",
    "age_thirties",
    "age_forties",
    "age_fifties",
    "age_sixties",
    "age_seventies",
    "age_eighties",
    "age_ninety_plus",
)
OLDEST_AGE = 119

# A run of words in capitals becomes one token if it has fewer characters than this.
PHRASE_LIMIT = 35

# A "[**" that is not closed within this many characters opens no tag.
TAG_LIMIT = 120
AGE_TAG = "age over 90"

# In the phrases below a space stands for up to three of these characters, or for none,
# so that "y o" is also "yo", "y/o" and "y.o". Longer phrases come first.
GAP_CHARACTERS = " -./:\n\r\t"
GAP_LIMIT = 3

# After a number, these make it an age.
YEARS_OLD = (
    " years of age",
    " years old",
    " year old",
    " yrs old",
    " yr old",
    " y old",
    " yr o",
    " y o",
)
MONTHS_OLD = (" months old", " month old", " mos old", " mo old")

# These need a word for the patient's sex after them: "64 yr male", but not "2 yr history".
YEARS_BEFORE_SEX = (" years", " year", " yrs", " yr", " y")
SEX_WORDS = (
    *("female", "male", "woman", "man", "lady", "gentleman"),
    *("wf", "wm", "bf", "bm", "f", "m"),
)

# A bare "64M" or "64 F" may be a temperature or a catheter's size. It is an age if it opens a
# note, or if it opens a line or follows one of the first list, and one of the second comes next.
SEX_LETTERS = (" m", " f")
BEFORE_BARE_AGE = ("a", "an", "is", "this", "pt", "patient", "hpi", "hx")
DEVICES = (" foley", " catheter", " cath", " sheath", " tube")
AFTER_BARE_AGE = (" with", " w", " who", " s p", " h o", " c o", " p w", " presents", " admitted")
OLDEST_BARE_AGE = 94

# A number after one of these is an age, unless a shorter unit than years follows.
AGE_WORDS = ("aged", "age")
SHORTER_UNITS = (" months", " month", " mos", " mo", " weeks", " week", " wks", " days", " day")

Codes = NDArray[np.uint32]
Kinds = NDArray[np.uint8]
Positions = NDArray[np.int64]

# Kinds of character. Those from DIGIT up can be part of a word.
OTHER, GAP, SPACE, DIGIT, LOWER, UPPER = range(6)

# Kinds of span, in the order of `SPAN_NAMES`.
WORD, NUMBER, AGE, PHRASE, TAG = range(5)
SPAN_NAMES = ("word", "number", "age", "phrase", "tag")


def _table(phrases: Sequence[str]) -> Codes:
    """Lay phrases out as rows of code points, each ended by a zero."""
    padded = np.array(phrases, dtype=f"U{max(map(len, phrases)) + 1}")
    return padded.view(np.uint32).reshape(len(phrases), -1)


_YEARS_OLD = _table(YEARS_OLD)
_MONTHS_OLD = _table(MONTHS_OLD)
_YEARS_BEFORE_SEX = _table(YEARS_BEFORE_SEX)
_SEX_WORDS = _table([f" {word}" for word in SEX_WORDS])
_SEX_LETTERS = _table(SEX_LETTERS)
_BEFORE_BARE_AGE = _table(BEFORE_BARE_AGE)
_AFTER_BARE_AGE = _table(AFTER_BARE_AGE)
_DEVICES = _table(DEVICES)
_AGE_WORDS = _table(AGE_WORDS)
_SHORTER_UNITS = _table(SHORTER_UNITS)
_AGE_TAG = _table([f"[** {AGE_TAG}"])
_AGE_TOKENS = _table(AGE_TOKENS)
# Each unit is a space and then a letter of ASCII.
_OPENS_AGE_UNIT = np.isin(
    np.arange(128),
    [ord(unit[1]) for unit in (*YEARS_OLD, *MONTHS_OLD, *YEARS_BEFORE_SEX, *SEX_LETTERS)],
)
_TOP_DECADE = len(AGE_TOKENS) - 1
_NUMBER_TOKEN = ord(NUMBER_TOKEN)
_BLANK, _STAR, _OPEN, _CLOSE, _POINT, _COMMA, _ZERO, _JOINER, _NEWLINE = map(ord, " *[].,0_\n")


@njit(cache=True)
def _match(folded: Codes, kinds: Kinds, at: int, phrase: Codes) -> int:
    """Return where `phrase` ends if it starts at `at`, or else -1."""
    for code in phrase:
        if code == 0:
            break
        if code == _BLANK:
            limit = at + GAP_LIMIT
            while at < limit and GAP <= kinds[at] <= SPACE:
                at += 1
        elif folded[at] == code:
            at += 1
        else:
            return -1
    return at


@njit(cache=True)
def _match_word(folded: Codes, kinds: Kinds, at: int, phrases: Codes) -> int:
    """Return the end of the first phrase that starts at `at` and ends a word, or else -1."""
    for row in range(len(phrases)):
        end = _match(folded, kinds, at, phrases[row])
        if end >= 0 and kinds[end] < DIGIT:
            return end
    return -1


@njit(cache=True)
def _tag_end(folded: Codes, at: int) -> int:
    """Return the end of the tag that the bracket at `at` opens, or else -1."""
    if folded[at + 1] != _STAR or folded[at + 2] != _STAR:
        return -1
    for place in range(at + 3, at + 3 + TAG_LIMIT + 1):
        if folded[place] == 0:
            break
        if folded[place] == _STAR and folded[place + 1] == _STAR:
            if folded[place + 2] == _CLOSE:
                return place + 3
            if folded[place - 1] == _OPEN:
                break
    return -1


@njit(cache=True)
def _lead_of_capitals(kinds: Kinds) -> int:
    lead = 0
    for place in range(len(kinds)):
        lead += int(kinds[place] == UPPER) - 3 * int(kinds[place] == LOWER)
    return lead


@njit(cache=True)
def _mostly_capitals(folded: Codes, kinds: Kinds, at: int, end: int) -> bool:
    """Tell whether over three letters in four, outside the tags, are capitals."""
    lead, close = _lead_of_capitals(kinds[at:end]), at
    for offset in np.flatnonzero(folded[at:end] == _OPEN):
        bracket = at + int(offset)
        if bracket >= close:
            close = max(bracket, _tag_end(folded, bracket))
            lead -= _lead_of_capitals(kinds[bracket:close])
    return lead > 0


@njit(cache=True)
def _age_unit(folded: Codes, kinds: Kinds, at: int) -> int:
    """Return the end of "years old", in any spelling, after a number; or else -1."""
    for row in range(len(_YEARS_OLD)):
        end = _match(folded, kinds, at, _YEARS_OLD[row])
        if end >= 0 and (kinds[end] < DIGIT or _match_word(folded, kinds, end, _SEX_WORDS) >= 0):
            return end
    for row in range(len(_YEARS_BEFORE_SEX)):
        end = _match(folded, kinds, at, _YEARS_BEFORE_SEX[row])
        if end >= 0 and _match_word(folded, kinds, end, _SEX_WORDS) >= 0:
            return end
    return -1


@njit(cache=True)
def _read_age(
    folded: Codes,
    kinds: Kinds,
    start: int,
    at: int,
    value: int,
    previous: int,
    after_age_word: bool,
) -> tuple[int, int]:
    """Return the end and the years of an age whose number runs from `start` to `at`.

    The end is -1 if it is no age. `previous` is where the token before it starts, or -1.
    """
    if value > OLDEST_AGE:
        return -1, 0
    letter = at
    while letter < at + GAP_LIMIT and GAP <= kinds[letter] <= SPACE:
        letter += 1
    if _OPENS_AGE_UNIT[min(folded[letter], 127)]:  # most numbers leave here
        end = _age_unit(folded, kinds, at)
        if end >= 0:
            return end, value
        end = _match_word(folded, kinds, at, _MONTHS_OLD)
        if end >= 0:
            return end, value // 12
        end = _match_word(folded, kinds, at, _SEX_LETTERS)
        if end >= 0 and value <= OLDEST_BARE_AGE and _match_word(folded, kinds, end, _DEVICES) < 0:
            if previous < 0:
                return at, value
            if _match_word(folded, kinds, end, _AFTER_BARE_AGE) >= 0 and (
                folded[start - 1] == _NEWLINE
                or _match_word(folded, kinds, previous, _BEFORE_BARE_AGE) >= 0
            ):
                return at, value
    if after_age_word and _match_word(folded, kinds, at, _SHORTER_UNITS) < 0:
        return at, value
    return -1, 0


@njit(cache=True)
def _phrase_end(kinds: Kinds, at: int) -> int:
    """Return the end of the words in capitals, one space apart, that start at `at`."""
    end = at
    while kinds[at] == UPPER:
        while kinds[at] == UPPER:
            at += 1
        if kinds[at] >= DIGIT:
            break
        end = at
        if kinds[at] != SPACE:
            break
        at += 1
    return end


@njit(cache=True)
def _scan_note(
    folded: Codes, kinds: Kinds, at: int, stop: int, spans: Positions, count: int
) -> int:
    """Write a note's spans from row `count` on, and return the next free row."""
    first = count
    # Words that start before this place are not joined into phrases.
    join_from = stop if _mostly_capitals(folded, kinds, at, stop) else at
    age_may_start = -1  # a number that starts by this place follows the word "age"
    while at < stop:
        end, kind, years = at + 1, WORD, 0
        if kinds[at] >= LOWER:
            while kinds[np.uint64(end)] >= DIGIT:
                end += 1
            if kinds[at] == UPPER and kinds[end] == SPACE and at >= join_from:
                join_from = _phrase_end(kinds, at)
                if end < join_from < at + PHRASE_LIMIT:
                    end, kind = join_from, PHRASE
            may_be_age = folded[at] == _AGE_WORDS[0, 0] and folded[at + 1] == _AGE_WORDS[0, 1]
            if may_be_age and _match_word(folded, kinds, at, _AGE_WORDS) == end:
                age_may_start = end
                while age_may_start < end + GAP_LIMIT and GAP <= kinds[age_may_start] <= SPACE:
                    age_may_start += 1
        elif kinds[at] == DIGIT:
            end, kind, value = at, NUMBER, 0
            while kinds[end] == DIGIT:
                value = min(value * 10 + int(folded[end]) - _ZERO, 1000)
                end += 1
            while (folded[end] == _POINT or folded[end] == _COMMA) and kinds[end + 1] == DIGIT:
                if folded[end] == _COMMA:
                    value = 1000  # "1,500" is no age
                end += 1
                while kinds[end] == DIGIT:
                    end += 1
            previous = spans[count - 1, 0] if count > first else -1
            age_end, years = _read_age(folded, kinds, at, end, value, previous, at == age_may_start)
            if age_end >= 0:
                end, kind = age_end, AGE
        elif folded[at] == _OPEN and _tag_end(folded, at) >= 0:
            end, kind = _tag_end(folded, at), TAG
            if _match(folded, kinds, at, _AGE_TAG[0]) >= 0:
                end, kind, years = max(end, _age_unit(folded, kinds, end)), AGE, 90
        else:
            at += 1
            continue
        if kind == AGE:
            join_from = max(join_from, end + 1)  # the M of "64YOM WITH" is a word of its own
        spans[count, 0], spans[count, 1] = at, end
        spans[count, 2], spans[count, 3] = kind, min(years // 10, _TOP_DECADE)
        count += 1
        at = end
    return count


@njit(cache=True, nogil=True)
def classify(codes: Codes, lower_case: Codes, kind_of: Kinds) -> tuple[Codes, Kinds]:
    """Look up the lower case and the kind of each code point."""
    folded, kinds = np.empty(len(codes), np.uint32), np.empty(len(codes), np.uint8)
    for place in range(len(codes)):
        folded[place], kinds[place] = lower_case[codes[place]], kind_of[codes[place]]
    return folded, kinds


@njit(cache=True, nogil=True)
def find_spans(folded: Codes, kinds: Kinds, starts: Positions) -> tuple[Positions, Positions]:
    """Find the tokens and tags of notes that are laid end to end, each followed by a zero.

    Returns
    -------
    spans : ndarray
        A row for each: start, end, kind, and the decade of an age.
    first_spans : ndarray
        The row at which each note begins, and then the number of rows.
    """
    spans = np.empty((len(folded), 4), np.int64)
    first_spans = np.zeros(len(starts), np.int64)
    for note in range(len(starts) - 1):
        first_spans[note + 1] = _scan_note(
            folded, kinds, starts[note], starts[note + 1] - 1, spans, first_spans[note]
        )
    return spans[: first_spans[-1]], first_spans


@njit(cache=True, nogil=True)
def spell_tokens(folded: Codes, spans: Positions) -> tuple[NDArray[np.uint8], Positions]:
    """Spell each span's token in UTF-8, and return the bytes and offsets. A tag has none."""
    out = np.empty(4 * len(folded) + _AGE_TOKENS.shape[1] * len(spans), np.uint8)
    offsets = np.zeros(len(spans) + 1, np.int64)
    size = count = 0
    for row in range(len(spans)):
        kind = spans[row, 2]
        if kind == TAG:
            continue
        if kind == NUMBER:
            out[size] = _NUMBER_TOKEN
            size += 1
        elif kind == AGE:
            for code in _AGE_TOKENS[spans[row, 3]]:
                out[size] = code
                size += code != 0
        else:
            for place in range(np.uint64(spans[row, 0]), np.uint64(spans[row, 1])):
                code = folded[place]
                if code < 0x80:
                    out[size] = _JOINER if code == _BLANK else code
                    size += 1
                    continue
                extra = 1 + int(code >= 0x800) + int(code >= 0x10000)
                out[size] = (0xFF80 >> extra) & 0xFF | code >> 6 * extra
                for byte in range(1, extra + 1):
                    out[size + byte] = 0x80 | (code >> 6 * (extra - byte)) & 0x3F
                size += extra + 1
        count += 1
        offsets[count] = size
    return out[:size], offsets[: count + 1]
