"""The lists of ``entities.yml``, compiled: what each word is, and which terms it can end."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from helpers.errors import NoteprobeError
from helpers.sepsis.entities.words import WordMarks, Words
from helpers.sepsis.rules import Rules

_ABBREVIATION = re.compile(r"(?=[a-z]?[A-Z][a-z]?[A-Z0-9])([A-Za-z0-9]{2,7}?)s?")
_POSSESSIVE = ("'s", "\u2019s")
_SHORTEST_STEM = 2  # letters before a suffix
_MOST_REMEMBERED = 200_000
# A word may end an entity alone, be last or next to last in a term, or be an abbreviation.
_ALONE, _LAST, _NEXT_TO_LAST, _SHORT = 1, 2, 4, 8


@dataclass(slots=True)
class Node:
    """A place in the trie of terms, which are read from their last word to their first."""

    concept: str | None = None  # empty for a phrase that only looks like an entity
    before: dict[str, Node] = field(default_factory=dict)


class Word(NamedTuple):
    """What the lists say of one word."""

    spelling: str  # in lower case and American spelling
    key: str  # the same, in the singular
    node: Node | None  # the terms that it ends
    coined: str | None  # its concept, if it has a medical suffix
    is_plain: bool  # not a number, nor a word of grammar, degree or narration
    is_modifier: bool  # able to say which kind of a head noun is meant
    may_rule_out: bool  # one of ``not_before``, or the start of one


class _Memo[T](dict[str, T]):
    """A function's results, looked up at the speed of a dictionary."""

    def __init__(self, compute: Callable[[str], T]) -> None:
        self._compute = compute

    def __missing__(self, word: str) -> T:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        value = self[word] = self._compute(word)
        return value


class Lexicon:
    """One set of rules, ready for look-up. ``entities.yml`` says what each list means."""

    def __init__(self, rules: Rules) -> None:
        lists = rules["entities"]
        self._spellings: dict[str, str] = lists["spellings"]
        self._respelled = re.compile("|".join(map(re.escape, self._spellings)))
        self._plurals: dict[str, str] = lists["plurals"]
        self._plural_endings = _longest_first(self._plurals)
        self._not_plurals = frozenset(lists["not_plurals"])
        self._suffixes: dict[str, str] = lists["suffixes"]
        self._suffix_endings = _longest_first(self._suffixes)
        self._modifier_endings = tuple(lists["modifier_endings"])
        self._stop_endings = tuple(lists["stop_endings"])
        self._key_of = _Memo(lambda word: self._singular(self._spell(word)))

        self._not_suffixed = self._keys(lists["not_suffixed"])
        self._stop_words = self._keys(lists["stop_words"])
        self.sites = self._keys(lists["sites"])
        self._modifiers = self._keys(lists["modifiers"]) | self.sites
        self.named_heads = self._keys(lists["named_heads"])
        self.heads = self._keys(lists["heads"]) | self.named_heads
        self.placed = self._keys(lists["placed"])
        self.site_links = self._keys(lists["site_links"])
        self.descriptors = self._keys(lists["descriptors"])
        self.not_before = self._keys(lists["not_before"])
        self._not_before_starts = {
            start for key in self.not_before for start in accumulate(key.casefold())
        }
        self.field_labels = self._keys(lists["field_labels"])
        self.capitals_only = self._keys(lists["capitals_only"])
        self.not_diagnoses = self._keys(lists["not_diagnoses"])
        self.diagnosis_cues = {Words(cue.lower()).between() for cue in lists["diagnosis_cues"]}
        self.cue_ends = {cue[-1] for cue in self.diagnosis_cues if cue}
        self.longest_cue = max(map(len, self.diagnosis_cues))
        self.runs: dict[str, list[str]] = {
            run.lower(): concepts for run, concepts in lists["runs"].items()
        }

        self._ends = Node()
        for term in lists["terms"]:
            self._add(term, term)
        added = rules.additions.get("entities", {}).get("concepts", {})
        # A user's wordings are entered last, so that they can take one from another concept.
        for concepts in (lists["concepts"], added):
            for concept, wordings in concepts.items():
                for wording in (concept, *wordings):
                    self._add(wording, concept)
        for phrase in lists["not_entities"]:
            self._add(phrase, "")

        self.words = _Memo(self._describe)
        self.abbreviations = _Memo(_abbreviation)
        self._marks = WordMarks(self._mark)
        self._next_to_last = {key for node in self._ends.before.values() for key in node.before}

    def concept_of(self, *keys: str) -> str | None:
        """Return the concept of the listed term that has these words, if there is one."""
        node = self._ends
        for key in reversed(keys):
            node = node.before.get(key) or Node()
        return node.concept

    def sift(self, words: Words) -> tuple[list[int], list[int]]:
        """Return the places of the words that may end an entity, and of the abbreviations."""
        marks = self._marks.of(words)
        may_end = marks & _ALONE
        may_end[1:] |= (marks[1:] & _LAST > 0) & (marks[:-1] & _NEXT_TO_LAST > 0)
        return may_end.nonzero()[0].tolist(), (marks & _SHORT).nonzero()[0].tolist()

    def _spell(self, word: str) -> str:
        word = word.lower()
        if word.endswith(_POSSESSIVE):
            word = word[:-2]
        return self._respelled.sub(lambda found: self._spellings[found[0]], "^" + word)[1:]

    def _singular(self, word: str) -> str:
        if len(word) <= 3 or word in self._not_plurals:
            return word
        return _swap_ending(word, self._plural_endings, self._plurals) or word

    def _keys(self, words: Iterable[str]) -> frozenset[str]:
        return frozenset(self._key_of[word] for word in words)

    def _add(self, wording: str, concept: str) -> None:
        words = Words(wording).between()
        if not words:
            raise NoteprobeError(f"In the rules, the entity {wording!r} has no word in it.")
        node = self._ends
        for word in reversed(words):
            node = node.before.setdefault(self._key_of[word], Node())
        node.concept = concept.lower()

    def _describe(self, word: str) -> Word:
        spelling = self._spell(word)
        key = self._singular(spelling)
        coined = None
        if key.isalpha() and key not in self._not_suffixed:
            coined = _swap_ending(key, self._suffix_endings, self._suffixes, _SHORTEST_STEM)
        is_listed = key in self._modifiers
        is_plain = is_listed or (
            key[0].isalpha()
            and key not in self._stop_words
            and not key.endswith(self._stop_endings)
        )
        is_modifier = is_listed or (is_plain and key.endswith(self._modifier_endings))
        may_rule_out = key in self.not_before or word.casefold() in self._not_before_starts
        node = self._ends.before.get(key)
        return Word(spelling, key, node, coined, is_plain, is_modifier, may_rule_out)

    def _mark(self, word: str) -> int:
        _, key, node, coined, *_ = self.words[word]
        is_term = node is not None and node.concept is not None
        return (
            _ALONE * bool(is_term or coined or key in self.heads or key in self.runs)
            | _LAST * (node is not None)
            | _NEXT_TO_LAST * (key in self._next_to_last)
            | _SHORT * (_abbreviation(word) is not None)
        )


@cache
def compiled(rules: Rules) -> Lexicon:
    """Return the lexicon of these rules, building it on first use."""
    return Lexicon(rules)


def _abbreviation(word: str) -> str | None:
    """Return the singular of a word such as "GGOs", or None for an ordinary word."""
    found = _ABBREVIATION.fullmatch(word)
    return found[1] if found else None


def _longest_first(endings: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(endings, key=len, reverse=True))


def _swap_ending(
    word: str, endings: tuple[str, ...], swaps: dict[str, str], shortest_stem: int = 0
) -> str | None:
    if not word.endswith(endings):
        return None
    ending = next(filter(word.endswith, endings))
    stem = word.removesuffix(ending)
    return stem + swaps[ending] if len(stem) >= shortest_stem else None
