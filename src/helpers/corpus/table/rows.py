"""Turn a table's cells into values: ids, notes, times and labels."""

from collections.abc import Mapping, Sequence

import pandas as pd

from helpers.corpus.model import STAY_TIMES
from helpers.corpus.table.columns import LABELS
from helpers.corpus.table.labels import read_label, read_names, read_task
from helpers.corpus.table.sheet import Sheet
from helpers.corpus.table.times import read_times
from helpers.errors import NoteprobeError

MAX_NOTE_LENGTH = 1_000_000


def refuse_totals(sheet: Sheet) -> None:
    """Raise if the last row is a spreadsheet's totals, which would be read as a patient."""
    for number, row in sheet.cells.tail(1).iterrows():
        first = next((cell.strip(" :").lower() for cell in row if cell.strip()), "")
        if first in ("total", "totals", "grand total"):
            raise NoteprobeError(f"{sheet.name}, row {number}: remove this row of totals.")


def read_rows(
    sheet: Sheet,
    tasks: Sequence[str],
    meanings: Mapping[str, Mapping[str, str]],
    date_order: str | None,
) -> Sheet:
    """Return the table with values in its cells, and without any column that has none."""
    cells = sheet.cells
    rows = read_times(sheet, [name for name in ("time", *STAY_TIMES) if name in cells], date_order)
    for name in cells.columns:
        given = meanings.get(name, {})
        if name == "text":
            rows[name] = _read_notes(sheet)
        elif name in ("patient_id", "stay_id"):
            rows[name] = _read_ids(sheet, name)
        elif name in LABELS:
            rows[name] = read_label(sheet, name, given)
        elif name in tasks:
            rows[name] = read_task(sheet, name, given)
        elif name == "category":
            rows[name] = read_names(sheet, "category", given)
    empty = [name for name in cells if name != "patient_id" and rows[name].isna().all()]
    return Sheet(sheet.name, rows.drop(columns=empty))


def _read_notes(sheet: Sheet) -> pd.Series:
    texts = sheet.cells["text"]
    sheet.refuse(
        "text",
        texts.str.len() > MAX_NOTE_LENGTH,
        f"the note is over the limit of {MAX_NOTE_LENGTH:,} characters",
        "Split it, or look for a quote that joins several rows into one.",
    )
    odd = texts[texts.str.contains(r"[\r\x00\x{300}-\x{36f}]")]
    tidied = odd.str.replace(r"\r\n?", "\n", regex=True).str.replace("\0", "").str.normalize("NFC")
    return texts.mask(texts.index.isin(odd.index), tidied) if len(odd) else texts


def _read_ids(sheet: Sheet, column: str) -> pd.Series:
    ids = sheet.cells[column].str.strip()
    sheet.refuse(
        column,
        ids.str.fullmatch(r"\d[.,]\d+[eE]\+\d+"),
        "the id was rounded to a number with an exponent, so two may have become one",
        "Export the column again as text.",
    )
    if ids.str.fullmatch(r"(\d+\.0)?").all():  # as pandas writes whole numbers beside gaps
        ids = ids.str.removesuffix(".0")
    return ids.mask(ids == "")
