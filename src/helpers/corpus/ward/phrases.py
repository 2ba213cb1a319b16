"""The phrase lists under ``data/``, and the small grammar that expands them.

A phrase may hold four kinds of field:

- ``<a|b>``: one of the alternatives;
- ``{3-9}``: an integer in that range;
- ``{name}``: a slot that the caller supplies, or else a draw from the list of that name;
- ``{status:concept}``: a wording of the concept, marked as a mention with that status.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from helpers.corpus.ward.notes import MENTION_OPEN, mark

_DATA = Path(__file__).parent / "data"
_FIELD = re.compile(r"<([^<>]*)>|\{(\d+)-(\d+)\}|\{(\w+):([\w ]+)\}|\{(\w+)\}")
_LONG_WORD = re.compile(r"\b[a-z]{6,}\b")


@cache
def load(name: str) -> Any:
    """Return the parsed contents of ``data/<name>.yml``, which callers must not change."""
    return yaml.safe_load((_DATA / f"{name}.yml").read_text(encoding="ascii"))


@cache
def _phrase_lists() -> dict[str, list[str]]:
    return {
        name: block.splitlines()
        for path in sorted((_DATA / "phrases").glob("*.yml"))
        for name, block in load(f"phrases/{path.stem}").items()
    }


@cache
def word_list(name: str) -> list[str]:
    """Return one list of ``vocabulary.yml``, commonest entry first."""
    return str(load("vocabulary")[name]).split(", ")


@cache
def _planted_words() -> frozenset[str]:
    planted = load("planted")
    cues = [word for task in planted["cues"].values() for cues in task.values() for word in cues]
    markers = [word for family in planted["order"].values() for word in family["words"]]
    return frozenset(cues + markers)


def pick[Item](items: Sequence[Item], rng: Random) -> Item:
    """Draw one item, faster than ``Random.choice`` does."""
    return items[int(rng.random() * len(items))]


def expand(phrase: str, rng: Random, slots: Mapping[str, str]) -> str:
    """Fill in every field of a phrase."""
    if "{" not in phrase and "<" not in phrase:
        return phrase

    def fill(field: re.Match[str]) -> str:
        alternatives, low, high, status, concept, name = field.groups()
        if name:
            return slots[name] if name in slots else draw(name, rng, slots)
        if low:
            return str(pick(range(int(low), int(high) + 1), rng))
        if status:
            concepts = load("concepts")
            wordings = concepts["conditions"].get(concept) or concepts["symptoms"][concept]["noun"]
            return mark(pick(wordings, rng), concept, status)
        return expand(pick(alternatives.split("|"), rng), rng, slots)

    return _FIELD.sub(fill, phrase)


def draw(name: str, rng: Random, slots: Mapping[str, str]) -> str:
    """Draw from the named phrase list or word list, and fill in the result."""
    phrases = _phrase_lists().get(name)
    if phrases:
        return expand(pick(phrases, rng), rng, slots)
    words = word_list(name)
    return words[int(rng.random() ** 2.5 * len(words))]


def as_sentences(text: str) -> str:
    """Capitalise the first letter, which may be inside a mention."""
    first = 2 if text.startswith(MENTION_OPEN) else 1
    return text[:first].upper() + text[first:]


def misspell(text: str, rng: Random) -> str:
    """Drop, double or swap a letter in one long word. Tags and mentions are left alone."""
    if MENTION_OPEN in text or "[**" in text or not (words := list(_LONG_WORD.finditer(text))):
        return text
    target = pick(words, rng)
    word = target.group()
    at = rng.randrange(1, len(word) - 1)
    head, letter, following, tail = word[:at], word[at], word[at + 1], word[at + 2 :]
    typo = head + pick((following, letter + letter + following, following + letter), rng) + tail
    if typo in _planted_words():
        return text
    return text[: target.start()] + typo + text[target.end() :]
