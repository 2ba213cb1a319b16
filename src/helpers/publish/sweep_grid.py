"""Read a sweep's grid, and check all of it before anything runs."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, get_args, get_origin

from helpers.choices import REPRESENTATIONS, TUNED, WINDOWS
from helpers.errors import NoteprobeError, require_choice
from helpers.settings import Settings, read_parameter_file

MAX_POINTS = 1000
DEFAULT_REPRESENTATIONS = ["bow", "note_count"]

_SCORED = ("window", "representation", "task")  # each may also be written in the plural
_NEVER_AXES = ("out", "restricted")


@dataclass(frozen=True)
class Point:
    """One combination of the axes' values.

    Attributes
    ----------
    settings : Settings
    place : dict
        Its value on each axis, as text that may be shared.
    """

    settings: Settings
    place: dict[str, str]


@dataclass(frozen=True)
class Grid:
    """The points of a sweep, and what is scored at each.

    Attributes
    ----------
    points : list of Point
    windows, representations, tasks : list of str
        With no windows or no tasks, all that the corpus has.
    """

    points: list[Point]
    windows: list[str]
    representations: list[str]
    tasks: list[str]

    @property
    def axes(self) -> dict[str, list[str]]:
        """The values of each setting that varies, in the order given."""
        return {
            name: list(dict.fromkeys(point.place[name] for point in self.points))
            for name in self.points[0].place
        }

    @property
    def fixed(self) -> dict[str, Any]:
        """The shareable settings that every point has."""
        first = self.points[0]
        values = first.settings.shareable()
        return {name: value for name, value in values.items() if name not in first.place}


def read_grid(path: Path, defaults: Mapping[str, Any], overrides: Mapping[str, Any]) -> Grid:
    """Read a YAML file in which a list is an axis and a single value is fixed.

    Parameters
    ----------
    path : Path
    defaults, overrides : mapping
        Fixed settings that the file wins over, and those that win over the file.
    """
    lines = read_parameter_file(path)
    if not lines:
        raise NoteprobeError(f"{path} is empty. Give it lines such as `seed: [0, 1]`.")
    names = [*Settings.model_fields, *_SCORED, *(f"{kind}s" for kind in _SCORED)]
    for name, value in lines.items():
        require_choice("setting", name, dict.fromkeys(names))
        if value == [] and not _takes_list(name):
            raise NoteprobeError(f"The list of {name} is empty. Give a value, or remove the line.")
    windows = _take_names(lines, "window", WINDOWS)
    representations = _take_names(lines, "representation", dict.fromkeys(REPRESENTATIONS + TUNED))
    tasks = _take_names(lines, "task")  # only the corpus knows its tasks

    values = {name: [value] for name, value in defaults.items()}
    values |= {name: value if _is_axis(name, value) else [value] for name, value in lines.items()}
    values |= {name: [value] for name, value in overrides.items()}
    points = _expand(values)
    if "encoder" in representations and not all(point.settings.encoder for point in points):
        raise NoteprobeError("To score the representation encoder, set encoder at every point.")
    return Grid(points, windows, representations or DEFAULT_REPRESENTATIONS, tasks)


def _take_names(lines: dict[str, Any], kind: str, choices: Iterable[str] = ()) -> list[str]:
    """Remove from `lines` the one that says which of a kind to score, and return its names."""
    given = [lines.pop(name) for name in (kind, f"{kind}s") if name in lines]
    if not given:
        return []
    if len(given) > 1:
        raise NoteprobeError(f"The grid has both {kind} and {kind}s. Keep one.")
    names = given[0] if isinstance(given[0], list) else given
    if not names or not all(isinstance(name, str) for name in names):
        raise NoteprobeError(f"In a grid, {kind}s must be a name or a list of names.")
    for name in names if choices else ():
        require_choice(kind, name, choices)
    return list(dict.fromkeys(names))


def _takes_list(name: str) -> bool:
    field = Settings.model_fields.get(name)
    kinds = (field.annotation, *get_args(field.annotation)) if field else ()
    return any(get_origin(kind) in (tuple, list) for kind in kinds)


def _is_axis(name: str, value: object) -> bool:
    """Tell a list of values from the one value of a setting that is itself a list."""
    if not isinstance(value, list):
        return False
    return not _takes_list(name) or any(isinstance(item, list) for item in value)


def _expand(values: Mapping[str, list[Any]]) -> list[Point]:
    sizes = {name: len(each) for name, each in values.items() if len(each) > 1}
    for name in _NEVER_AXES:
        if name in sizes:
            raise NoteprobeError(f"A sweep has one value of {name}, so it cannot be an axis.")
    if (count := math.prod(sizes.values())) > MAX_POINTS:
        factors = " by ".join(f"{size:,} of {name}" for name, size in sizes.items())
        raise NoteprobeError(
            f"The grid has {count:,} points ({factors}), and the limit is {MAX_POINTS:,}. "
            "Shorten a list, or split it into several sweeps, which share the cache."
        )
    settings = [
        Settings.parse(dict(zip(values, each, strict=True))) for each in product(*values.values())
    ]
    labels = {name: _label(name, settings) for name in sizes}
    for name, size in sizes.items():
        if len(set(labels[name])) < size:
            raise NoteprobeError(f"The list of {name} has the same value twice. Remove one.")
    return [
        Point(each, {name: labels[name][number] for name in sizes})
        for number, each in enumerate(settings)
    ]


def _label(name: str, settings: list[Settings]) -> list[str]:
    """Write one setting of each point. One that is never published goes by its number."""
    values = [each.model_dump(mode="json", include={name})[name] for each in settings]
    if name in settings[0].shareable():
        return [as_label(value) for value in values]
    order = list(dict.fromkeys(map(repr, values)))
    return [f"{name} {order.index(repr(each)) + 1}" if each else as_label(None) for each in values]


def as_label(value: object) -> str:
    """Write a setting's value for a reader.

    Examples
    --------
    >>> [as_label(value) for value in (None, True, 0.5, ["day", "colon"])]
    ['unset', 'true', '0.5', '[day, colon]']
    """
    if isinstance(value, list):
        return f"[{', '.join(map(as_label, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    return "unset" if value is None else str(value)
