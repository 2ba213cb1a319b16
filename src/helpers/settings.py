"""One validated model of every setting: papermill's parameters and the CLI's alike."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, ValidationInfo, field_validator

from helpers.errors import NoteprobeError, require_choice

MAX_WARD_SIZE = 100_000
ALL_WORDS = 100_000  # as top_k, more than any note has

# These say where things are on one machine. They are never published.
_PATHS = ("data", "notes_data", "out", "word_vectors", "compare_data")
# Nor are those that may repeat what is in the user's table.
LOCAL_SETTINGS = frozenset({*_PATHS, "encoder", "columns", "label_values"})
_TABLE_SETTINGS = ("columns", "tasks", "label_values", "date_order", "on_conflict")

SourceName = Literal["synthetic", "mimic3", "mimic4", "table", "neiss", "vaers", "case-reports"]


class Settings(BaseModel):
    """Everything that a study or a build can be told. Build one with `Settings.parse`."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    source: SourceName = Field("synthetic", description="The kind of corpus.")
    data: Path | None = Field(
        None, description="The corpus's folder or file. Without it, an open corpus is downloaded."
    )
    notes_data: Path | None = Field(None, description="Where the notes are, if apart from data.")
    columns: dict[str, str] | None = Field(
        None, description="A table's own names for columns, as in `patient_id=MRN, text=Note`."
    )
    tasks: tuple[str, ...] = Field((), description="Further columns of a table to predict.")
    label_values: dict[str, dict[str, str]] | None = Field(
        None, description="What a table's values mean, as in `gender: {1: male, 2: female}`."
    )
    date_order: Literal["dmy", "mdy", "ymd"] | None = Field(
        None, description="How a table writes 03/04/20: dmy, mdy or ymd. If unset, its dates tell."
    )
    on_conflict: Literal["first", "last"] | None = Field(
        None,
        description="Which of a stay's two values in a table wins: first or last. If unset, stop.",
    )
    out: Path = Field(Path("_build"), description="The folder for the book and the cache.")
    seed: int = Field(
        0, ge=0, lt=2**32, description="Seeds the ward, the split, the models and the intervals."
    )
    restricted: bool | None = Field(
        None,
        description=(
            "Whether the disclosure rule applies. If unset, it does, except to the synthetic "
            "ward and to files that match a recorded hash."
        ),
    )
    allow_words: tuple[str, ...] = Field(
        (), description="Words that a restricted book may show, besides the shipped vocabulary."
    )
    ward_size: int = Field(
        1800, ge=10, le=MAX_WARD_SIZE, description="The stays in the synthetic ward's cohort."
    )
    ward_leaks: bool = Field(True, description="Whether the synthetic ward has its planted leaks.")
    time_order_rule: bool = Field(
        True, description="Whether the cohort leaves out stays whose times are out of order."
    )
    max_notes: int = Field(24, ge=1, le=1000, description="The earliest notes kept from a stay.")
    top_k: int = Field(20, ge=1, le=ALL_WORDS, description="The words kept from each note.")
    ranking: Literal["tfidf", "count"] = Field(
        "tfidf",
        description="How a note's words are ranked: as the paper says, or as its code does.",
    )
    mask_label: str | None = Field(
        None,
        description="A task. What states its label is removed from the notes that probes read.",
    )
    svc_c: float = Field(0.01, gt=0, description="C of the linear SVC. Lower is more regularised.")
    profile: Literal["paper", "quick"] | None = Field(
        None, description="The size of the models. If unset, paper from 50,000 notes, else quick."
    )

    word_vectors: Path | None = Field(
        None, description="A word2vec file to load. If unset, vectors are trained on the notes."
    )
    vector_epochs: int | None = Field(
        None, ge=1, le=1000, description="Passes of word2vec. If unset, the profile decides."
    )
    encoder: str | None = Field(
        None, description="A sentence encoder's name or folder, to score beside the others."
    )
    lstm_epochs: int = Field(100, ge=1, le=1000, description="The most epochs of the LSTM.")
    early_stopping: bool = Field(
        True, description="Whether to stop the LSTM once five epochs gain under 0.001 in loss."
    )
    note_order: Literal["time", "shuffled"] = Field(
        "time", description="The order in which the LSTM reads a stay's notes."
    )
    sepsis_codes: Literal["explicit", "martin", "angus"] = Field(
        "explicit", description="Which diagnosis codes define sepsis: explicit, martin or angus."
    )
    n_clusters: int = Field(10, ge=1, le=100, description="K for clustering fingerprints.")
    fever_hours: float = Field(24, gt=0, le=720, description="How far ahead fever is forecast.")
    pattern_gap: int | None = Field(
        None, ge=1, description="The most steps between a pattern's events. If unset, no limit."
    )
    compare_data: Path | None = Field(
        None, description="A second corpus, whose patterns are set beside those of the first."
    )
    compare_source: SourceName | None = Field(
        None,
        description=(
            "The second corpus's kind. If unset, that of the first, or case-reports if the first "
            "is synthetic."
        ),
    )

    @field_validator("*", mode="before")
    @classmethod
    def _read_unset(cls, value: object, about: ValidationInfo) -> object:
        may_be_unset = cls.model_fields[str(about.field_name)].default is None
        return None if may_be_unset and value in ("", "None", "null") else value

    @field_validator(*_PATHS)
    @classmethod
    def _expand_home(cls, path: Path | None) -> Path | None:
        return path and Path(os.path.expanduser(path))  # noqa: PTH111 (pathlib raises on a stray ~)

    @field_validator("allow_words", mode="before")
    @classmethod
    def _split_words(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("tasks", mode="before")
    @classmethod
    def _split_names(cls, value: object) -> object:
        if isinstance(value, str):
            return [name for part in value.split(",") if (name := part.strip(" []\"'"))]
        return () if value is None else value

    @field_validator("columns", "label_values", mode="before")
    @classmethod
    def _read_mapping(cls, value: object) -> object:
        if value in ("", "None", "null"):
            return None
        if isinstance(value, str) and "{" in value:
            braced = value if value.lstrip().startswith("{") else f"{{{value}}}"
            try:
                value = yaml.load(braced, yaml.BaseLoader)  # which leaves "no" and "007" as text
            except yaml.YAMLError:
                raise ValueError("it should be a mapping in YAML") from None
        elif isinstance(value, str):
            pairs = [re.split("[=:]", part, maxsplit=1) for part in re.findall("[^,\n]+", value)]
            if any(len(pair) != 2 for pair in pairs):
                raise ValueError("it should be pairs, as in patient_id=MRN, text=Note")
            value = {name.strip(): other.strip() for name, other in pairs}
        return _as_text(value) if isinstance(value, Mapping) else value

    @classmethod
    def parse(cls, values: Mapping[str, Any]) -> Self:
        """Validate settings, with a short message for the first kind of mistake found.

        Examples
        --------
        >>> Settings.parse({"sed": 1})
        Traceback (most recent call last):
        helpers.errors.NoteprobeError: There is no setting "sed". Did you mean "seed"?
        """
        for name in values:
            require_choice("setting", name, cls.model_fields)
        try:
            settings = cls(**values)
        except ValidationError as error:
            faults = (
                f"Setting {fault['loc'][0]} cannot be {fault['input']!r}: "
                f"{fault['msg'].replace('Input', 'it', 1).removeprefix('Value error, ')}."
                for fault in error.errors()
            )
            raise NoteprobeError(" ".join(faults)) from None
        if settings.source == "synthetic" and (settings.data or settings.notes_data):
            name = "data" if settings.data else "notes_data"
            raise NoteprobeError(
                f"{name} is set, but the source is the synthetic ward, which reads no files. "
                "Say what the files are, as in --source mimic3."
            )
        for name in _TABLE_SETTINGS:
            if getattr(settings, name) and "table" not in (
                settings.source,
                settings.compare_source,
            ):
                raise NoteprobeError(f"{name} is set, but only the source table takes it.")
        settings.compared()
        return settings

    def table_options(self) -> dict[str, Any]:
        """Return the settings that say how a table is read, if the source is one."""
        return {name: getattr(self, name) for name in _TABLE_SETTINGS if self.source == "table"}

    def compared(self) -> Self | None:
        """Return the settings of the second corpus, if there is one. A second ward is another."""
        if not (self.compare_data or self.compare_source):
            return None
        source = self.compare_source or self.source.replace("synthetic", "case-reports")
        changes: dict[str, Any] = {
            "source": source,
            "data": self.compare_data,
            "word_vectors": None,
            "encoder": None,
            "notes_data": None,
        }
        if source != "table":
            changes |= dict.fromkeys(_TABLE_SETTINGS)
        if source == "synthetic":
            changes["seed"] = self.seed ^ 1
        if (source == "synthetic") == bool(self.compare_data):
            raise NoteprobeError(
                "compare_data must be set, unless compare_source is synthetic, which takes none."
            )
        return self.parse(
            self.model_dump() | changes | {"compare_data": None, "compare_source": None}
        )

    def absolute(self) -> Self:
        """Return the settings with paths that mean the same from any folder."""
        paths = {name: getattr(self, name) for name in _PATHS}
        update = {name: path and path.absolute() for name, path in paths.items()}
        if self.encoder and Path(self.encoder).is_dir():
            update["encoder"] = str(Path(self.encoder).absolute())
        return self.model_copy(update=update)

    def shareable(self) -> dict[str, Any]:
        """Return the settings as JSON values, without the `LOCAL_SETTINGS`."""
        return self.model_dump(mode="json", exclude=set(LOCAL_SETTINGS))


def _as_text(mapping: Mapping[Any, Any]) -> dict[str, Any]:
    """Write a mapping's keys and values as text. YAML reads 1 as a number, and no as False."""
    written: dict[str, Any] = {}
    for name, value in mapping.items():
        spellings = [name, "yes" if name else "no"] if isinstance(name, bool) else [name]
        if isinstance(value, bool):
            value = "yes" if value else "no"
        elif isinstance(value, int | float | None):
            value = "" if value is None else str(value)
        elif isinstance(value, Mapping):
            value = _as_text(value)
        written |= dict.fromkeys(map(str, spellings), value)
    return written


def read_parameter_file(path: Path) -> dict[str, Any]:
    """Read settings from a YAML file, as papermill's ``-f`` does."""
    try:
        values = yaml.safe_load(path.read_bytes())
    except OSError as error:
        raise NoteprobeError(f"Cannot read {path}: {error.strerror}.") from None
    except yaml.YAMLError as error:
        raise NoteprobeError(f"{path} is not valid YAML: {error}") from None
    if not isinstance(values, dict | None):
        raise NoteprobeError(f"{path} must hold lines of the form `name: value`.")
    return values or {}
