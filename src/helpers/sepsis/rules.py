"""The word lists that the text functions work from, and a user's additions to them."""

import pickle
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Self

import yaml

from helpers.errors import NoteprobeError, require_choice

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True, eq=False)
class Rules:
    """The shipped word lists, with any additions.

    Each file in ``helpers/sepsis/data`` is a group of lists, such as ``times`` or ``status``.
    Additions have the same shape: an added list is appended to ours, and an added mapping is
    merged with ours. Rules are compiled on first use, so make one and keep it.

    Parameters
    ----------
    additions : mapping, optional
        For each group to extend, the entries to add.
    """

    additions: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for group in self.additions:
            require_choice(
                "group of rules", group, sorted(path.stem for path in DATA.glob("*.yml"))
            )
            for name in _require_shape(self.additions[group], dict, group):
                require_choice(f"list in {group}", name, _shipped(group))
            self[group]

    @classmethod
    def from_file(cls, path: str | Path) -> Self:
        """Read additions from a YAML file."""
        try:
            additions = _read(Path(path))
        except (OSError, yaml.YAMLError) as error:
            raise NoteprobeError(f"Cannot read the rules in {path}: {error}") from None
        return cls(_require_shape(additions or {}, dict, str(path)))

    def __getitem__(self, group: str) -> dict[str, Any]:
        merged: dict[str, Any] = _merge(_shipped(group), self.additions.get(group, {}), group)
        return merged

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker process is sent the rules with every job, and must compile them only once.
        return _received, (pickle.dumps(self.additions),)


@cache
def _received(pickled: bytes) -> Rules:
    return Rules(additions) if (additions := pickle.loads(pickled)) else SHIPPED


def _read(path: Path) -> Any:
    # Every value is a string. YAML's usual loader would read the words "no" and "on" as booleans.
    return yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def _shipped(group: str) -> Any:
    return _read(DATA / f"{group}.yml")


def _require_shape(value: Any, shape: type, where: str) -> Any:
    if not isinstance(value, shape):
        name = {"dict": "a mapping", "list": "a list", "str": "a string"}[shape.__name__]
        raise NoteprobeError(f"In the rules, {where} must be {name}.")
    return value


def _merge(ours: Any, theirs: Any, where: str) -> Any:
    _require_shape(theirs, type(ours), where)
    if isinstance(ours, list):
        return ours + [_require_shape(item, str, f"each item of {where}") for item in theirs]
    if isinstance(ours, dict):
        blank = type(next(iter(ours.values())))()  # a new key must look like the others
        return ours | {
            key: _merge(ours.get(key, blank), value, f"{where}.{key}")
            for key, value in theirs.items()
        }
    return theirs


SHIPPED = Rules()
