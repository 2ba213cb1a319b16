"""The `Corpus` that every source becomes, and its form on disk."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

STAY_TIMES = ("admit_time", "in_time", "out_time", "discharge_time", "death_time")
END_OF_DAY = pd.Timedelta("23:59:59").as_unit("s")

NOTE_SCHEMA = pa.schema(
    {
        "note_id": pa.int64(),
        "patient_id": pa.int64(),
        "admission_id": pa.int64(),
        "time": pa.timestamp("s"),
        "stored": pa.timestamp("s"),
        "date": pa.timestamp("s"),
        "category": pa.string(),
        "description": pa.string(),
        "error": pa.bool_(),
        "bytes": pa.int32(),
        "text": pa.string(),
    }
)


@dataclass(frozen=True)
class About:
    """What code and prose may know of a corpus without asking for its source's name.

    Attributes
    ----------
    title, description : str
        The corpus's name, and a few sentences on what it is and who made it.
    origin : str
        The files that the stays come from, for error messages.
    unit : str
        What one row of ``stays`` is, such as "ICU stay" or "report".
    synthetic : bool
        Whether the patients are invented.
    restricted : bool
        False only for the synthetic ward and for files that match a recorded hash.
    tasks : dict
        Label columns of ``stays`` beyond the paper's seven, each with its question.
    controls : dict
        The same for labels that are planted to test a method.
    missing : dict
        For a task of the paper's that the source lacks, the reason.
    note_categories : list of str
        The categories that the cohort keeps. Empty means all.
    cautions : list of str
        What a reader must know before quoting a result.
    no_notes : str
        The message to give if the source holds no notes.
    columns : list of str
        For the user's own table, the columns that it has. Any of their cells may be empty.
    row_counts : dict
        For such a table, how many rows were read and how many lack something. Exact, so private.
    """

    title: str
    description: str
    origin: str
    unit: str
    synthetic: bool = False
    restricted: bool = True
    tasks: dict[str, str] = field(default_factory=dict)
    controls: dict[str, str] = field(default_factory=dict)
    missing: dict[str, str] = field(default_factory=dict)
    note_categories: list[str] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)
    no_notes: str = "The source holds no notes. Check that its files are complete."
    columns: list[str] = field(default_factory=list)
    row_counts: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Tables:
    """What a reader hands to `Corpus.write`. The notes stream, and can be read once."""

    about: About
    stays: pd.DataFrame
    notes: Iterable[pa.Table]
    diagnoses: pd.DataFrame = field(
        default_factory=lambda: pd.DataFrame(columns=["patient_id", "admission_id", "code"])
    )
    truths: Mapping[str, pd.DataFrame] = field(default_factory=dict)
    without_stay: pd.DataFrame = field(default_factory=pd.DataFrame)  # admissions with no ICU stay


class Corpus:
    """Stays, notes and diagnoses in a folder of Parquet files, each read on first use.

    Parameters
    ----------
    folder : Path
        A folder that `Corpus.write` filled.

    Notes
    -----
    MIMIC-III has 4 GB of text, most of which a study never uses. So ``notes`` lists the
    notes without their text, and `with_text` fetches it for the rows that are wanted.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @classmethod
    def write(cls, tables: Tables, folder: Path, *, keep_text: bool = True) -> Corpus:
        """Save a reader's tables in `folder`, holding one batch of notes at a time."""
        (folder / "about.json").write_text(json.dumps(asdict(tables.about)))
        tables.stays.to_parquet(folder / "stays.parquet", index=False)
        order = [name for name in ("patient_id", "admit_time", "in_time") if name in tables.stays]
        admissions = pd.concat([tables.stays.drop(columns="stay_id"), tables.without_stay])
        admissions = admissions.sort_values(order).drop_duplicates("admission_id")
        admissions.to_parquet(folder / "admissions.parquet", index=False)
        tables.diagnoses.to_parquet(folder / "diagnoses.parquet", index=False)
        for name, truth in tables.truths.items():
            truth.to_parquet(folder / f"planted-{name}.parquet", index=False)
        schema = pa.schema(column for column in NOTE_SCHEMA if keep_text or column.name != "text")
        with pq.ParquetWriter(
            folder / "notes.parquet", schema, use_dictionary=["category"], write_statistics=False
        ) as writer:
            for batch in tables.notes:
                writer.write_table(_complete_notes(batch).select(schema.names))
        return cls(folder)

    @cached_property
    def about(self) -> About:
        """The corpus's description."""
        return About(**json.loads((self.folder / "about.json").read_text()))

    @cached_property
    def stays(self) -> pd.DataFrame:
        """One row a stay, before any cohort rule, with its times and labels."""
        return pd.read_parquet(self.folder / "stays.parquet")

    @cached_property
    def admissions(self) -> pd.DataFrame:
        """One row an admission, in each patient's order, with the times of any first stay."""
        return pd.read_parquet(self.folder / "admissions.parquet")

    @cached_property
    def notes(self) -> pd.DataFrame:
        """One row a note, without its text. The index is the note's place in the source."""
        columns = [name for name in NOTE_SCHEMA.names if name != "text"]
        table = pq.read_table(self.folder / "notes.parquet", columns=columns)
        notes: pd.DataFrame = table.to_pandas(types_mapper={pa.int64(): pd.Int64Dtype()}.get)
        return notes

    @cached_property
    def diagnoses(self) -> pd.DataFrame:
        """One row a billing code: ``patient_id``, ``admission_id`` and ``code``."""
        return pd.read_parquet(self.folder / "diagnoses.parquet")

    @cached_property
    def truths(self) -> dict[str, pd.DataFrame]:
        """What a synthetic corpus planted, by name. Empty for real data."""
        return {
            path.stem.removeprefix("planted-"): pd.read_parquet(path)
            for path in sorted(self.folder.glob("planted-*.parquet"))
        }

    def with_text(self, notes: pd.DataFrame) -> pd.DataFrame:
        """Add the column ``text`` to rows of ``notes``, which must keep their index."""
        wanted, order = np.unique(notes.index.to_numpy(), return_inverse=True)
        pieces, start = [], 0
        with pq.ParquetFile(self.folder / "notes.parquet") as file:
            for group in range(file.num_row_groups):
                end = start + file.metadata.row_group(group).num_rows
                rows = wanted[np.searchsorted(wanted, start) : np.searchsorted(wanted, end)]
                if len(rows):
                    texts = file.read_row_group(group, columns=["text"])["text"]
                    pieces += texts.take(rows - start).cast(pa.large_string()).chunks
                start = end
        texts = pa.chunked_array(pieces, pa.large_string()).take(order)
        return notes.assign(text=pd.array(texts, dtype="str"))


def _complete_notes(batch: pa.Table) -> pa.Table:
    """Give a batch of notes every column of the schema."""
    columns = {name: batch[name] for name in batch.column_names}
    columns["text"] = batch["text"].fill_null("")
    # A note of white space alone counts as empty.
    columns["bytes"] = pc.if_else(
        pc.utf8_is_space(columns["text"]), 0, pc.binary_length(columns["text"])
    )
    columns.setdefault("error", pa.repeat(False, len(batch)))
    return pa.table(
        [columns.get(name, pa.nulls(len(batch))) for name in NOTE_SCHEMA.names], NOTE_SCHEMA.names
    ).cast(NOTE_SCHEMA)
