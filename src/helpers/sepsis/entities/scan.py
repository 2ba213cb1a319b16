"""Read a text from its end to its start, since an English term ends in the word that matters."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from helpers.sepsis.entities.lexicon import Lexicon, Node, Word, compiled
from helpers.sepsis.entities.words import Words
from helpers.sepsis.rules import SHIPPED, Rules

# What may lie between the words of a term: a hyphen, or spaces with at most one line wrap.
_HYPHENS = frozenset("-\u2010\u2011\u2013")
_SPACE = re.compile(r"['\u2019]?[^\S\n]*+\n?[^\S\n]*+")
_MOST_MODIFIERS = 4


class Entity(NamedTuple):
    """A sign, symptom or disease in a text.

    Attributes
    ----------
    start, end : int
        Offsets in characters of the text as given.
    text : str
        The words as written.
    concept : str
        A lower-case name that other wordings of the same thing share.
    rule : str
        What found it: "list", "suffix", "head" (a noun such as "failure", with its modifiers),
        "run" (a letter of "n/v"), "defined" (an abbreviation that the text spells out) or "cue"
        (one that it gives as a diagnosis).
    """

    start: int
    end: int
    text: str
    concept: str
    rule: str


class _Match(NamedTuple):
    first: int  # words, counted from 0, both included
    last: int
    concept: str
    rule: str


def scan_entities(text: str, rules: Rules = SHIPPED) -> list[Entity]:
    """Find the signs, symptoms and diseases in a text, whether or not the patient has them.

    Severity is left out of a span, and so is a body site unless it is part of a disease's name.
    A word that denies a finding, such as "afebrile", has the concept of that finding.

    Parameters
    ----------
    text : str
    rules : Rules, optional
        The word lists, of which the group ``entities`` is used.

    Returns
    -------
    list of Entity
        In order, and without overlaps.

    Examples
    --------
    >>> for entity in scan_entities("Spiked a temp, SOB, severe belly pain. ?Typhlitis"):
    ...     print(entity.text, "->", entity.concept)
    Spiked a temp -> fever
    SOB -> dyspnea
    pain -> abdominal pain
    Typhlitis -> typhlitis
    """
    return _Scan(text, compiled(rules)).entities()


class _Scan(Words):
    """One text, read with one lexicon."""

    def __init__(self, text: str, lexicon: Lexicon) -> None:
        super().__init__(text)
        self.lexicon = lexicon
        self._may_end, self._shorts = lexicon.sift(self)

    def entities(self) -> list[Entity]:
        found: list[Entity] = []
        for first, last, concept, rule in self._with_abbreviations(list(self._matches())):
            start, end = self.edges[2 * first + 1], self.edges[2 * last + 2]
            if rule == "run":
                letters = zip(range(start, end, 2), self.lexicon.runs[concept], strict=False)
                found += [Entity(at, at + 1, self.text[at], name, rule) for at, name in letters]
            else:
                found.append(Entity(start, end, self.text[start:end], concept, rule))
        return found

    def _word(self, at: int) -> Word:
        return self.lexicon.words[self.token(at)]

    def _is_joined(self, at: int) -> bool:
        """Whether this word and the one before it can be in one term."""
        if not 0 < at < self.count:
            return False
        gap = self.gap(at)
        return gap == " " or gap in _HYPHENS or bool(gap and _SPACE.fullmatch(gap))

    def _runs_on(self, at: int) -> bool:
        """Whether this word is joined to the one before, and does not start a list's next line."""
        if not self._is_joined(at):
            return False
        token = self.token(at)
        return not ("\n" in self.gap(at) and token[0].isupper() and token[1:2].islower())

    def _matches(self) -> Iterator[_Match]:
        """Yield the longest match that ends at each free word, the last in the text first."""
        following = None
        for last in reversed(self._may_end):
            if following and last >= following.first:
                continue
            word = self._word(last)
            if not (match := self._match(last, word)):
                continue
            key, lexicon = word.key, self.lexicon
            describes = key in lexicon.descriptors and self._describes(last, following)
            if match.concept and not (describes or self._is_ruled_out(last, key)):
                yield self._placed(match, key) if key in lexicon.placed else match
            following = match

    def _match(self, last: int, word: Word) -> _Match | None:
        if word.key in self.lexicon.runs:
            return _Match(last, last, word.key, "run")
        match = self._listed(last, word.node)
        if match and (match.first < last or not match.concept):
            return match
        if word.coined and not match:
            match = _Match(last, last, word.coined, "suffix")
        if word.key in self.lexicon.heads and (first := self._first_modifier(last)) < last:
            modifiers = [self._word(at).spelling for at in range(first, last)]
            return _Match(first, last, " ".join([*modifiers, word.key]), "head")
        return match

    def _listed(self, last: int, node: Node | None) -> _Match | None:
        """Return the longest listed term that ends in a word, whose `node` is given."""
        first, match = last, None
        while node:
            if node.concept is not None:
                match = _Match(first, last, node.concept, "list")
            node = node.before.get(self._word(first - 1).key) if node.before and first else None
            if not (node and self._is_joined(first)):
                break
            first -= 1
        return match

    def _first_modifier(self, head: int) -> int:
        """Return where a head noun's modifiers start, which is at the head if it has none."""
        takes_a_name = self._word(head).key in self.lexicon.named_heads
        first = head
        while head - first < _MOST_MODIFIERS and self._runs_on(first):
            word = self._word(first - 1)
            if word.node and word.node.concept and not word.is_modifier and first < head:
                break  # another entity, in a list without commas
            is_name = word.is_plain and takes_a_name and first == head
            is_compound = first < head and self.gap(first) in _HYPHENS and word.is_plain
            if not (word.is_modifier or is_name or is_compound):
                break
            first -= 1
        return first

    def _is_ruled_out(self, last: int, key: str) -> bool:
        """Whether what follows a match, or its letter case, shows it to be something else."""
        lexicon, after = self.lexicon, last + 1
        if after < self.count and self._word(after).may_rule_out and self._runs_on(after):
            closed_up = "".join(self.between(after, after + 2)).lower()
            if self._word(after).key in lexicon.not_before or closed_up in lexicon.not_before:
                return True
        if key in lexicon.field_labels and self.gap(after).startswith(":"):
            return True
        return key in lexicon.capitals_only and not self.token(last)[:2].isupper()

    def _describes(self, last: int, following: _Match | None) -> bool:
        """Whether a word only describes the next match: "necrotic mass", not "pale dyspneic"."""
        if not following:
            return False
        noun, descriptors = self._word(following.last), self.lexicon.descriptors
        is_adjective = noun.is_modifier or noun.key in descriptors or noun.key.endswith("ed")
        is_next = following.first == last + 1 and self._runs_on(following.first)
        return is_next and not is_adjective

    def _placed(self, match: _Match, key: str) -> _Match:
        """Put the site of "chest pain" or "pain in the chest" in its concept, not its span."""
        if not (site := self._site(match)):
            return match
        concept = self.lexicon.concept_of(site, key) or f"{site} {match.concept}"
        return _Match(match.last, match.last, concept, match.rule)

    def _site(self, match: _Match) -> str | None:
        sites, at = self.lexicon.sites, match.last
        if self._is_joined(at) and (before := self._word(at - 1).key) in sites:
            return before
        if match.first < at:
            return None
        if not (self._runs_on(at + 1) and self._word(at + 1).key in self.lexicon.site_links):
            return None
        for after in takewhile(self._runs_on, range(at + 2, at + 2 + _MOST_MODIFIERS)):
            key = self._word(after).key
            if key in sites:
                return key
            if key not in self.lexicon.site_links:
                break
        return None

    def _with_abbreviations(self, matches: list[_Match]) -> list[_Match]:
        """Give each abbreviation that the text explains its meaning there, entity or not."""
        uses = [(at, self.lexicon.abbreviations[self.token(at)] or "") for at in self._shorts]
        ending_at = {match.last: match for match in matches}
        defined: dict[str, str] = {}
        cued: set[str] = set()
        for at, short in uses:
            if self._is_in_brackets(at) and self._is_spelled_out(short, at):
                long_form = ending_at.get(at - 1)
                defined.setdefault(short, long_form.concept if long_form else "")
            elif at not in ending_at and self._is_cued(at):
                cued.add(short)
        if not defined and not cued:
            return matches[::-1]

        in_phrases = {at for m in matches if m.first < m.last for at in range(m.first, m.last + 1)}
        for at, short in uses:
            if at in in_phrases or not (short in defined or short in cued):
                continue
            rule = "cue" if short in cued and not defined.get(short) else "defined"
            match = _Match(at, at, short.lower() if rule == "cue" else defined[short], rule)
            ending_at.pop(at, None)
            if match.concept and not self._is_ruled_out(at, self._word(at).key):
                ending_at[at] = match
        return sorted(ending_at.values())

    def _is_in_brackets(self, at: int) -> bool:
        return self.gap(at).strip() == "(" and self.gap(at + 1).startswith(")")

    def _is_cued(self, at: int) -> bool:
        """Whether this word alone is what a phrase such as "diagnosed with" leads to."""
        lexicon = self.lexicon
        if not at or self.token(at - 1) not in lexicon.cue_ends:
            return False
        lead = self.between(at - lexicon.longest_cue, at)
        return (
            any(lead[first:] in lexicon.diagnosis_cues for first in range(len(lead)))
            and self._is_joined(at)
            and self._word(at).is_plain
            and self._word(at).key not in lexicon.not_diagnoses
            and self.gap(at + 1) not in _HYPHENS
            and not (self._runs_on(at + 1) and self._word(at + 1).is_plain)
        )

    def _is_spelled_out(self, short: str, at: int) -> bool:
        """Whether the words before `at` hold the letters of `short`, the first as an initial."""
        letters = [letter for letter in short.lower() if letter.isalpha()]
        long_form = ""
        for first in range(at - 1, max(at - len(short) - 3, -1), -1):
            long_form = self.token(first).lower() + long_form
            remaining = iter(long_form)
            if long_form[0] == letters[0] and all(letter in remaining for letter in letters):
                return True
            if not self._is_joined(first):
                break
        return False
