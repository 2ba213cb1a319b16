"""Make a corpus of one or two tables, and account for every row."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import pandas as pd
import pyarrow as pa

from helpers.corpus.model import STAY_TIMES, About, Tables
from helpers.corpus.table.columns import KNOWN, LABELS, Columns, key
from helpers.corpus.table.files import read_sheets
from helpers.corpus.table.labels import fold
from helpers.corpus.table.rows import read_rows, refuse_totals
from helpers.corpus.table.sheet import Sheet
from helpers.corpus.table.stays import (
    commonest_diagnoses,
    complete_times,
    link_notes,
    number_ids,
    number_stays,
    settle,
)
from helpers.errors import NoteprobeError

_BATCH = 20_000


def read(
    paths: Sequence[Path],
    *,
    columns: Mapping[str, str] | None = None,
    tasks: Sequence[str] = (),
    label_values: Mapping[str, Mapping[str, str]] | None = None,
    date_order: str | None = None,
    on_conflict: str | None = None,
) -> Tables:
    """Read the files that `find_files` returned. The keywords are the settings of those names."""
    names = Columns(columns or {}, tasks)
    meanings = _meanings(label_values or {}, [*LABELS, "category", *names.tasks])
    sheets = [sheet for path in paths for sheet in read_sheets(path, names.is_header)]
    for sheet in sheets:
        refuse_totals(sheet)
    sheets = [
        read_rows(sheet, names.tasks, meanings, date_order)
        for sheet in _notes_last(names.select(sheets))
    ]
    listed, notes = sheets[0].cells, sheets[-1].cells  # the same, if there is one table
    numbers = number_ids(pd.concat([sheet.cells["patient_id"] for sheet in sheets]))
    for sheet in sheets:
        sheet.cells["patient"] = sheet.cells["patient_id"].map(numbers).astype("Int64")
    listed["stay"] = number_stays(listed)
    if notes is not listed:
        notes["stay"] = link_notes(notes, listed)

    counts = dict(_count_rows(sheets))
    owners = listed.groupby("stay")[["patient", "patient_id"]].first()
    stays = pd.DataFrame(
        {"stay_id": owners.index, "patient_id": owners["patient"], "admission_id": owners.index}
    ).astype("int64")
    stays["given_id"] = owners["patient_id"]
    for name in (*STAY_TIMES, *LABELS, *names.tasks):
        if source := next((sheet for sheet in sheets if name in sheet.cells), None):
            values, conflicts = settle(source, name, owners["patient"], on_conflict)
            stays = stays.join(values)
            counts[f"Stays with no {name}"] = int(values[name].isna().sum())
            counts[f"Conflicts settled in {name}"] = conflicts
    found = [name for name in KNOWN if any(name in sheet.cells for sheet in sheets)]
    if {"time", *STAY_TIMES} & set(found):
        stays = complete_times(stays)
    if "time" in found and "admit_time" not in found:  # timelines need a zero
        first_notes = notes[notes["text"].str.strip().ne("")].groupby("stay")["time"].min()
        stays["admit_time"] = stays["in_time"].fillna(first_notes)
    if "diagnosis" in stays:
        stays["diagnosis"] = stays["diagnosis"].where(
            stays["diagnosis"].isin(commonest_diagnoses(stays))
        )
    about = About(
        title="Your own notes",
        description="Notes and labels that were read from a table.",
        origin=sheets[0].name,
        unit="stay",
        tasks=dict.fromkeys(names.tasks, "Which class does the table give?"),
        missing={name: f"the table gives no {name}" for name in LABELS if name not in stays},
        cautions=list(_cautions(found, notes)),
        columns=found,
        row_counts={step: count for step, count in counts.items() if count},
    )
    return Tables(about, stays.reset_index(drop=True), _batches(notes))


def _meanings(
    given: Mapping[str, Mapping[str, str]], labels: Sequence[str]
) -> dict[str, dict[str, str]]:
    ours = {key(name): name for name in labels}
    if strays := [name for name in given if key(name) not in ours]:
        raise NoteprobeError(
            f'The setting label_values names "{strays[0]}". Choose from: {", ".join(labels)}.'
        )
    return {
        ours[key(name)]: {fold(value): meaning for value, meaning in values.items()}
        for name, values in given.items()
    }


def _notes_last(sheets: Sequence[Sheet]) -> list[Sheet]:
    """Return the table of any stays, and then that of the notes."""
    names = " and ".join(sheet.name for sheet in sheets)
    with_text = sum("text" in sheet.cells for sheet in sheets)
    if not with_text:
        raise NoteprobeError(
            f"There is no column text in {names}. If it goes by another name, say so with the "
            'setting columns, as in -p columns "text=Note". If the notes are in another file, '
            "give that as notes_data."
        )
    if with_text > 1 or len(sheets) > 2:
        raise NoteprobeError(
            f"{names} cannot be read together. Give as data one table with a column text, and at "
            "most one of stays, without it."
        )
    for sheet in sheets:
        if sheet.cells.empty:
            raise NoteprobeError(f"{sheet.name} has a header and no rows. Export it again.")
    return sorted(sheets, key=lambda sheet: "text" in sheet.cells)


def _count_rows(sheets: Sequence[Sheet]) -> Iterator[tuple[str, int]]:
    """Count the rows that were read, and those that lack something."""
    for kind, sheet in zip(("Notes", "Stay rows"), reversed(sheets), strict=False):
        rows = sheet.cells
        if rows["stay"].isna().all():
            raise NoteprobeError(
                f"No row of {sheet.name} belongs to a stay. Check that patient_id and any stay_id "
                "are filled in, and are written alike in each table, leading zeros included."
            )
        yield f"{kind} read", len(rows)
        yield f"{kind} with no patient_id", int(rows["patient"].isna().sum())
        yield f"{kind} with no stay", int((rows["patient"].notna() & rows["stay"].isna()).sum())
    notes = sheets[-1].cells
    yield "Notes with blank text", int(notes["text"].str.strip().eq("").sum())
    if "time" in notes:
        yield "Notes with no time", int(notes["time"].isna().sum())
        yield "Notes with only a date", int((notes["time"].notna() & ~notes["time timed"]).sum())


def _cautions(found: Sequence[str], notes: pd.DataFrame) -> Iterator[str]:
    if "time" not in found:
        return
    if "in_time" not in found:
        start = "admission" if "admit_time" in found else "its first note"
        yield f"The table has no time of ICU entry, so a stay's hours count from {start}."
    elif "admit_time" not in found:
        yield "The table has no time of admission, so ICU entry stands for it."
    if not {"out_time", "discharge_time", "length_of_stay"} & set(found):
        yield "The table does not say when stays end, so first_24h may hold some that had ended."
    if not notes["time timed"].any():
        yield "The notes have dates and no times of day. Each counts as written when its day ends."


def _batches(notes: pd.DataFrame) -> Iterator[pa.Table]:
    frame = pd.DataFrame(
        {
            "note_id": range(1, len(notes) + 1),
            "patient_id": notes["patient"],
            "admission_id": notes["stay"],
            "category": notes["category"].fillna("None") if "category" in notes else "Note",
            "text": notes["text"],
        }
    )
    if "time" in notes:
        frame["time"] = notes["time"].where(notes["time timed"])
        frame["date"] = notes["time"].dt.normalize()
    for start in range(0, len(frame), _BATCH):
        yield pa.Table.from_pandas(frame.iloc[start : start + _BATCH], preserve_index=False)
