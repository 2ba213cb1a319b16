"""Read labels and numbers in the ways that people write them."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import partial

import pandas as pd

from helpers.corpus.table.sheet import Sheet

MAX_CLASSES = 100
MISSING = re.compile(r"|-+|\?|\\n|n/?a|<na>|na[nt]|null|#(n/a|div/0!|value!|ref!|name\?|num!)")

_UNKNOWN = re.compile(
    r"none|u|unk|unknown.*|not (known|recorded|specified|stated|available)|unspecified|missing"
    r"|(patient )?(declined|refused).*|unable to obtain|prefer not to (say|answer)"
)
_YES, _NO = "y|yes|t|true|1", "n|no|f|false|0"
_WITH_ORIGIN = r"(non[- ]hispanic,? )?"
# Each label's classes and their spellings. What matches "" is known, and is in no class.
_SPELLINGS = {
    "gender": {
        "female": "f|female|woman",
        "male": "m|male|man",
        "": "x|other|non[- ]?binary|intersex",
    },
    "mortality": {
        "died": f"{_YES}|died|dead|death|deceased|expired",
        "survived": f"{_NO}|survived|survivor|alive|living",
    },
    "admission_type": {
        "elective": "elective|planned|scheduled",
        "urgent": "urgent|emergency|emergent|unplanned|non[- ]?elective",
        "": "newborn|other",
    },
    "ethnicity": {
        "white": rf"{_WITH_ORIGIN}(white|caucasian)\b.*",
        "non-white": (
            rf"{_WITH_ORIGIN}(no[nt][- ]?white|other|black|african|(south |east )?asian|hispanic"
            r"|latin[oax]|american indian|alaska|native|pacific|middle eastern|arab|caribbean"
            r"|chinese|indian|south american|portuguese)\b.*"
        ),
        "": r"(multi|mixed|two or more).*",
    },
}
_MOST = {"age": 130, "length_of_stay": 36_500}


def fold(value: str) -> str:
    """Reduce a value to what is the same however it was typed.

    Examples
    --------
    >>> fold(" Heart  Failure. "), fold("1.0")
    ('heart failure', '1')
    """
    return _tidy(value).lower()


def _tidy(value: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFKC", value).split())
    return re.sub(r"^(\d+)[.,]0+$", r"\1", spaced).removesuffix(".")


def read_label(sheet: Sheet, column: str, meanings: Mapping[str, str]) -> pd.Series:
    """Return one of the paper's labels, with the user's `meanings` for values put in first."""
    if column == "diagnosis":
        names = read_names(sheet, column, meanings).str.lower()
        return names.mask(names.str.fullmatch(_UNKNOWN.pattern))
    convert: Callable[[str], str | float | None]
    if column in _MOST:
        convert, example = partial(_number, column), "40"
        expected = f"a number of {'years' if column == 'age' else 'days'}, 0 to {_MOST[column]:,}"
    else:
        first, example = list(_SPELLINGS[column])[:2]
        convert, expected = partial(_class, column), f"a known way to write {first} or {example}"
    cells, found, unknown = sheet.cells[column], {}, []
    for cell in cells.unique():
        value = fold(meanings.get(fold(cell), cell))
        try:
            blank = MISSING.fullmatch(value) or _UNKNOWN.fullmatch(value)
            found[cell] = None if blank else convert(value)
        except ValueError:
            unknown.append(cell)
    sheet.refuse(
        column,
        cells.isin(unknown),
        f"the value is not {expected}",
        "Correct it, or say what it means with the setting label_values, as in "
        f'-p label_values "{column}: {{VALUE: {example}, ANOTHER: unknown}}".',
    )
    return cells.map(found).astype("float64" if column in _MOST else "str")


def _class(column: str, value: str) -> str | None:
    for name, spellings in _SPELLINGS[column].items():
        if re.fullmatch(spellings, value):
            return name or None
    raise ValueError


def _number(column: str, value: str) -> float:
    # Exports hide ages over 89 in these ways, and MIMIC-III by adding up to about 300.
    if column == "age" and re.fullmatch(r"> ?89|(>=|≥) ?90|(89|90) ?\+|3[01]\d([.,]\d+)?", value):
        return 90
    unit = r" ?(y|yrs?|years?)$" if column == "age" else r" ?(d|days?)$"
    number = float(re.sub(unit, "", value).replace(",", "."))
    if not (math.isfinite(number) and 0 <= number <= _MOST[column]):
        raise ValueError
    return number


def read_names(sheet: Sheet, column: str, meanings: Mapping[str, str]) -> pd.Series:
    """Return a column of free names, each in its commonest spelling."""
    cells = sheet.cells[column]
    commonest: dict[str, str] = {}
    found = {}
    for cell in cells.value_counts().sort_index().sort_values(ascending=False, kind="stable").index:
        value = fold(cell)
        name = _tidy(meanings.get(value, "" if MISSING.fullmatch(value) else cell))
        found[cell] = commonest.setdefault(name.lower(), name) or None
    return cells.map(found).astype("str")


def read_task(sheet: Sheet, column: str, meanings: Mapping[str, str]) -> pd.Series:
    """Return the classes of a task of the user's. Any spelling of yes and no is those two."""
    names = read_names(sheet, column, meanings)
    if (count := names.nunique()) > MAX_CLASSES:
        sheet.refuse(
            column,
            names.notna() & ~names.isin(names.dropna().unique()[:MAX_CLASSES]),
            f"the task has {count:,} classes, and the limit is {MAX_CLASSES}",
            "If it holds ids, measurements or free text, take it out of the setting tasks.",
        )
    lower = names.dropna().str.lower()
    if lower.str.fullmatch(f"{_YES}|{_NO}|unknown").all():
        answers = lower[lower != "unknown"].str.fullmatch(_YES).map({True: "yes", False: "no"})
        return answers.reindex(names.index).astype("str")
    return names
