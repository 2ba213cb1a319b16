"""Match lists of phrases in text, whatever its letter case, dashes and line wraps."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

# The dotted capital I is the one letter that grows when lowered.
_PLAIN = {"\u0130": "i", "\u2019": "'", "\u00d7": "x", "\u223c": "~"} | dict.fromkeys(
    "\u2010\u2011\u2012\u2013\u2212", "-"
)


@lru_cache(maxsize=4)  # each reader of a note folds it
def fold(text: str) -> str:
    """Return the text in lower case with plain punctuation, and every character in its place."""
    if not text.isascii():
        for fancy, simple in _PLAIN.items():
            text = text.replace(fancy, simple)
    return text.lower()


def plain(phrase: str) -> str:
    """Return a folded phrase with one space for each run of spaces, or of hyphens within it."""
    if "-" in phrase:
        phrase = re.sub(r"(?<=\w)-(?=\w)", " ", phrase)
    return " ".join(phrase.split())


def any_of(
    phrases: Iterable[str], gap: str = r"(?:\s{1,20}|-(?=\w))", word_end: str = r"(?!\w)"
) -> str:
    """Return a pattern for the longest of some literal phrases, in folded text.

    Phrases are merged into a tree, so that the time to match hardly grows with their number.

    Parameters
    ----------
    phrases : iterable of str
    gap : str
        The pattern for a space in a phrase.
    word_end : str
        The pattern that must follow a phrase which ends in a letter or a digit.
    """
    tree: dict[str, Any] = {}
    for phrase in filter(None, (plain(fold(phrase)) for phrase in phrases)):
        node = tree
        for character in phrase:
            node = node.setdefault(character, {})
        node[""] = word_end if phrase[-1].isalnum() else ""

    def pattern(node: dict[str, Any]) -> str:
        branches = [
            (gap if key == " " else re.escape(key)) + pattern(below)
            for key, below in node.items()
            if key
        ] + ([node[""]] if "" in node else [])
        return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"

    return pattern(tree) if tree else "(?!)"
