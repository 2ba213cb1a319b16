"""Compare an exercise's answer with a right one that the student's notebook does not show."""

import hashlib
from collections.abc import Collection, Mapping, Set
from contextlib import suppress
from numbers import Real

import numpy as np


def spell(value: object) -> str:
    """Write a value so that all fair ways of giving it read the same, but for letter case.

    Examples
    --------
    >>> spell((np.float32(0.333), " Fever", 2.0, {"b", "a"}))
    "[0.33, 'Fever', 2, {'a', 'b'}]"
    """
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, str):
        return repr(value.strip())
    if isinstance(value, Real) and not isinstance(value, bool):
        return f"{float(value):z.2f}".rstrip("0").rstrip(".")
    if isinstance(value, Mapping):
        pairs = (f"{spell(key)}: {spell(each)}" for key, each in value.items())
        return "{" + ", ".join(sorted(pairs, key=str.lower)) + "}"
    if isinstance(value, Set):
        return "{" + ", ".join(sorted(map(spell, value), key=str.lower)) + "}"
    if isinstance(value, Collection):
        return "[" + ", ".join(map(spell, value)) + "]"
    return repr(value)


def seal(value: object) -> str:
    """Hash an answer. This prevents a spoiler, and is no secret: a short answer can be guessed."""
    return hashlib.sha256(spell(value).lower().encode()).hexdigest()[:12]


def is_right(answer: object, sealed: str) -> bool:
    """Tell whether an answer is the sealed one. For a set, a list in any order will do."""
    forms = [answer]
    if isinstance(answer, Collection) and not isinstance(answer, str | Mapping):
        with suppress(TypeError):  # its items cannot be in a set
            forms.append(set(answer))
    return sealed in map(seal, forms)
