"""Find the words and header lines that state a label, and take them out."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import yaml
from numpy.typing import NDArray
from scipy import stats

from helpers.corpus.sample import Sample
from helpers.probe.tasks import Labels
from helpers.represent.all_words import stay_tokens
from helpers.text.scanner import AGE_TOKENS, NUMBER_TOKEN
from helpers.text.tokens import Tokens

COLUMNS = ["wording", "place", "class", "inside", "outside", "patients", "size", "others", "rest"]
LEVEL = 0.01
LEAST_RATIO = 1.5
CERTAIN_RATIO = 100
_SHORTEST_NAME = 3
_NO_LETTER = r"[^\pL\pM]"


@dataclass(frozen=True)
class Statements:
    """What states a task's label.

    Attributes
    ----------
    pattern : str
        A regular expression for all that is to be removed, whether or not this corpus has it.
    found : DataFrame
        Each ``wording`` that goes with a ``class`` in the training patients' notes; its ``place``
        ("text" or "header", or "discovered" if it is on no list); the share of patients who have
        it ``inside`` and ``outside`` the class; and the counts behind those: ``patients`` out of
        ``size``, and ``others`` out of the ``rest``.
    """

    pattern: str
    found: pd.DataFrame


@cache
def _lists() -> Any:
    return yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes())


def find_statements(texts: pd.Series, tokens: Tokens, sample: Sample, labels: Labels) -> Statements:
    """Look in the training patients' notes for listed wordings, and for near-certain words.

    A listed wording is reported if it is at least 1.5 times as common in one class, at a corrected
    p of 0.01. Any other word is, if it is surely 100 times as common.
    """
    train = labels.rows("train")
    wordings, foreign = _wordings(labels), [name for name in _names(labels) if not name.isascii()]
    headers = [rf"{each}[^\n]*" for each in _lists()["headers"].get(labels.task.name, [])]
    stay_of = np.repeat(np.arange(len(sample.stays)), sample.note_counts)
    notes = pd.Series(texts.iloc[sample.note_rows].array, stay_of)[np.isin(stay_of, train)]

    lines = _matches(notes, _any(headers, end=""))
    tables = []
    for place, parts in {"text": remove(notes, _any(headers, end="")), "header": lines}.items():
        matches = pd.concat([_matches(parts, _any(wordings)), _foreign_matches(parts, foreign)])
        pairs = matches.rename("wording").rename_axis("stay").reset_index().drop_duplicates()
        counts = pd.crosstab(pairs["wording"], labels.codes[pairs["stay"].to_numpy(int)])
        table = _by_class(counts.reindex(columns=range(len(labels.classes)), fill_value=0), labels)
        p = stats.hypergeom.sf(
            table["patients"] - 1, len(train), table["size"], table["patients"] + table["others"]
        )
        common = table["inside"] >= LEAST_RATIO * table["outside"]
        tables.append(table[common & (p * len(table) < LEVEL)].assign(place=place))

    discovered = _near_certain(stay_tokens(tokens, sample), labels, train)
    discovered = discovered[~discovered["wording"].str.fullmatch(f"(?i){_any(wordings)}")]
    discovered = discovered[~discovered["wording"].isin(foreign)]
    words = discovered["wording"].tolist()
    spelled = [re.escape(word).replace(r"\ ", r"\W+") for word in words if word.isascii()]
    patterns = [_any(headers, end=""), _any(wordings + spelled)]
    if foreign := foreign + [word for word in words if not word.isascii()]:
        patterns.append(_any_foreign(foreign))
    found = pd.concat([*tables, discovered.assign(place="discovered")])
    found = found.sort_values("inside", ascending=False, kind="stable", ignore_index=True)
    return Statements("|".join(patterns), found[COLUMNS])


def remove_statements(texts: pd.Series, statements: Statements) -> pd.Series:
    """Return the texts without what states a label, and with no mark where it was."""
    return remove(texts, statements.pattern)


def remove(texts: pd.Series, pattern: str) -> pd.Series:
    """Put a space for each match of a pattern, in any letter case."""
    cleaned = pc.replace_substring_regex(pa.array(texts), f"(?i){pattern}", " ")
    return pd.Series(pd.array(cleaned, dtype="str"), texts.index)


def _names(labels: Labels) -> list[str]:
    """Return the names of a task and of its classes, unless it has a list of wordings."""
    lists = _lists()
    if labels.task.name in lists["tasks"]:
        return []
    own = [] if labels.task.name == "diagnosis" else [labels.task.name]
    parts = (part for name in [*own, *labels.classes] for part in re.split("[,/;]", name.lower()))
    names = [" ".join(re.findall(r"[^\W\d_]+", part)) for part in parts]
    return [
        name for name in names if len(name) >= _SHORTEST_NAME and name not in lists["not_names"]
    ]


def _wordings(labels: Labels) -> list[str]:
    lists = _lists()
    if labels.task.name in lists["tasks"]:
        return list(lists["tasks"][labels.task.name])
    names = [name for name in _names(labels) if name.isascii()]
    spelled = [name.removesuffix("s").replace(" ", r"\W+") + "(?:s|d|ed|ing)?" for name in names]
    return spelled + [other for name in names for other in lists["classes"].get(name, [])]


def _any(patterns: list[str], end: str = r"\b") -> str:
    never = r"\b\B"
    return rf"\b(?:{'|'.join(patterns) or never}){end}".replace(" ", r"\s+")


def _any_foreign(phrases: list[str]) -> str:
    """Match phrases with letters beyond ASCII, which Arrow's word boundary takes for spaces.

    Arrow cannot look around either, so a match takes in the character on each side.
    """
    spelled = "|".join(phrases).replace(" ", f"{_NO_LETTER}+")
    return f"(?:^|{_NO_LETTER})(?:(?:{spelled})(?:{_NO_LETTER}|$))+"


def _foreign_matches(texts: pd.Series, phrases: list[str]) -> pd.Series:
    """Return each such phrase under the label of each text that has it."""
    array = pa.array(texts)
    found = [
        pd.Series(phrase, texts.index[np.asarray(has_it)], dtype="str")
        for phrase in phrases
        for has_it in [pc.match_substring_regex(array, _any_foreign([phrase]), ignore_case=True)]
    ]
    matches: pd.Series = pd.concat([texts.head(0), *found])
    return matches


def _matches(texts: pd.Series, pattern: str) -> pd.Series:
    """Return every match, in lower case and with 0 for each number, under its text's label."""
    has_one = pc.match_substring_regex(pa.array(texts), pattern, ignore_case=True)
    found = texts[np.asarray(has_one)].str.findall(re.compile(pattern, re.IGNORECASE | re.ASCII))
    flat = found.explode().dropna().astype("str").str.lower()
    return flat.str.replace(r"\d+", NUMBER_TOKEN, regex=True).str.replace(r"\s+", " ", regex=True)


def _by_class(counts: pd.DataFrame, labels: Labels) -> pd.DataFrame:
    """Turn wordings by classes into a row for each pair, with the counts outside the class."""
    inside = counts.to_numpy(np.int64)
    sizes = np.bincount(labels.codes[labels.rows("train")], minlength=len(labels.classes))
    table = pd.DataFrame(
        {
            "wording": counts.index.astype("str").repeat(len(sizes)),
            "class": labels.classes * len(counts),
            "size": np.tile(sizes, len(counts)),
            "rest": np.tile(sizes.sum() - sizes, len(counts)),
            "patients": inside.ravel(),
            "others": (inside.sum(axis=1, keepdims=True) - inside).ravel(),
        }
    )
    return table.assign(
        inside=table["patients"] / table["size"], outside=table["others"] / table["rest"]
    )


def _near_certain(stays: Tokens, labels: Labels, train: NDArray[np.int64]) -> pd.DataFrame:
    has = stays.tally(stays.ids, len(stays.words))[train]
    by_class = [
        has[labels.codes[train] == code].getnnz(axis=0) for code in range(len(labels.classes))
    ]
    counts = pd.DataFrame(np.transpose(by_class), stays.words)
    counts = counts.drop([NUMBER_TOKEN, *AGE_TOKENS], errors="ignore")
    table = _by_class(counts.rename(lambda word: word.replace("_", " ")), labels)
    table = table[table["inside"] > CERTAIN_RATIO * table["outside"]]
    # The exact 95% limits of the two shares, each on the side that makes the ratio small.
    low = stats.beta.ppf(0.025, table["patients"], table["size"] - table["patients"] + 1)
    high = stats.beta.ppf(0.975, table["others"] + 1, table["rest"] - table["others"])
    return table[np.greater_equal(low, CERTAIN_RATIO * high).tolist()] if len(table) else table
