"""Find the files, and read CSV, Excel and Parquet alike as cells of text."""

import csv
import io
import re
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime, time
from itertools import chain, islice
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from helpers.corpus.csvfile import decode
from helpers.corpus.table.sheet import Sheet
from helpers.errors import NoteprobeError

IsHeader = Callable[[Iterable[str]], bool]

MAX_ROWS_ABOVE = 100
SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet")
_OTHER_FORMATS = (".xls", ".xlsb", ".ods", ".numbers", ".zip", ".gz", ".json", ".jsonl")
_DELIMITERS = "\t;|,"  # the likeliest to be inside a column's name comes last
_SAVE_AS = "Save it as CSV, TSV, .xlsx or Parquet."


def find_files(data: Path, notes_data: Path | None = None) -> list[Path]:
    """Return the one or two tables that `data` and `notes_data` are, or hold."""
    found = [path for place in (data, notes_data) if place for path in _tables_in(place)]
    paths = list({path.resolve(): path for path in found}.values())
    if len(paths) > 2:
        raise NoteprobeError(
            f"There are {len(paths)} tables to choose from. Give the file of notes as data; or "
            "give the file of stays as data, and the file of notes as notes_data."
        )
    return paths


def _tables_in(place: Path) -> list[Path]:
    if not place.is_dir():
        return [place]
    paths = sorted(
        path
        for path in place.glob("[!.~]*")  # Excel keeps ~$notes.xlsx beside an open file
        if path.is_file() and path.suffix.lower() in SUFFIXES
    )
    if not paths:
        raise NoteprobeError(f"The folder {place.name} has no {', '.join(SUFFIXES)} file.")
    return paths


def read_sheets(path: Path, is_header: IsHeader) -> list[Sheet]:
    """Return a file's table, or each of a workbook's, from the first row that `is_header`."""
    suffix = path.suffix.lower()
    if suffix in _OTHER_FORMATS:
        raise NoteprobeError(f"{path.name} is not in a format that is read. {_SAVE_AS}")
    read = {".xlsx": _read_excel, ".parquet": _read_parquet}.get(suffix, _read_csv)
    if not path.stat().st_size:
        raise NoteprobeError(f"{path.name} is empty. Export it again.")
    if sheets := list(read(path, is_header)):
        return sheets
    raise NoteprobeError(
        f"{path.name} has no column patient_id. If it goes by another name, say so with the "
        'setting columns, as in -p columns "patient_id=MRN, text=Note".'
    )


def _read_csv(path: Path, is_header: IsHeader) -> Iterator[Sheet]:
    content = io.BytesIO(decode(path.read_bytes(), path.name).encode())
    lines = io.TextIOWrapper(content, encoding="utf-8-sig")
    for number, line in enumerate(islice(lines, MAX_ROWS_ABOVE + 1), 1):
        if is_header(re.split(f"[{_DELIMITERS}]", line)):
            limit = csv.field_size_limit(2**31 - 1)
            try:
                rows = _split_rows(path.name, line, lines, number)
                yield _tabulate(path.name, next(rows), rows, number)
            finally:
                csv.field_size_limit(limit)
            return


def _split_rows(name: str, header: str, lines: Iterable[str], number: int) -> Iterator[list[str]]:
    """Yield the header and the rows. Free text misleads a sniffer, so it sees only the header."""
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_DELIMITERS)
    try:
        dialect = sniffer.sniff(header, _DELIMITERS)
    except csv.Error:
        raise NoteprobeError(
            f"{name} has no comma, semicolon or tab between its columns. {_SAVE_AS}"
        ) from None
    try:
        for row in csv.reader(
            chain([header], lines),
            delimiter=dialect.delimiter,
            skipinitialspace=dialect.skipinitialspace,
            strict=True,
        ):
            yield row
            number += 1
    except csv.Error:
        raise NoteprobeError(
            f"{name}, row {number}: a quote is out of place or never closed. The file may be cut "
            "short. Export it again, with text in quotes and each quote inside it doubled."
        ) from None


def _tabulate(name: str, header: Sequence[str], rows: Iterable[Sequence[str]], at: int) -> Sheet:
    """Collect the rows below the header, which is row `at`, except those empty or of dashes."""
    width = max(place for place, cell in enumerate(header, 1) if cell.strip())
    numbers, kept = [], []
    for number, row in enumerate(rows, at + 1):
        if not any(cell.strip().strip("-") for cell in row):
            continue
        if len(row) < width or any(map(str.strip, row[len(header) :])):
            raise NoteprobeError(
                f"{name}, row {number}: there are {len(row)} fields, and the header has {width}. "
                "Remove the row if it is not data, or export the file again with text in quotes."
            )
        numbers.append(number)
        kept.append(tuple(row[:width]))
    cells = pd.DataFrame(kept, numbers, list(header[:width]), dtype="str")
    return Sheet(name, cells)


def _read_excel(path: Path, is_header: IsHeader) -> Iterator[Sheet]:
    # Of the readers, only openpyxl gives a cell's format, which tells a date from a midnight.
    import openpyxl
    from openpyxl.utils.escape import unescape

    try:
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            pages = {}
            for page in openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets:
                page.reset_dimensions()  # some exporters record too few rows
                pages[page.title] = [[unescape(_cell_text(cell)) for cell in row] for row in page]
    except BadZipFile, KeyError, OSError, SyntaxError, ValueError:
        raise NoteprobeError(
            f"{path.name} is damaged, locked by a password, or not a workbook. {_SAVE_AS}"
        ) from None
    for title, rows in pages.items():
        name = f"{path.name} ({title})" if len(pages) > 1 else path.name
        width = max(map(len, rows), default=0)
        padded = (row + [""] * (width - len(row)) for row in rows)
        for number, row in enumerate(islice(padded, MAX_ROWS_ABOVE + 1), 1):
            if is_header(row):
                yield _tabulate(name, row, padded, number)
                break


def _cell_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime) and value.time() == time():
        return str(value if "h" in cell.number_format.lower() else value.date())
    return "" if value is None else str(value)


def _read_parquet(path: Path, is_header: IsHeader) -> Iterator[Sheet]:
    try:
        with pq.ParquetFile(path) as file:
            table = file.read()
        flat = [place for place, kind in enumerate(table.schema.types) if not kind.num_fields]
        table = table.select(flat)
        texts = [_column_text(column) for column in table.columns]
    except OSError, pa.ArrowException:
        raise NoteprobeError(f"{path.name} is damaged, or is not Parquet. {_SAVE_AS}") from None
    if is_header(table.column_names):
        cells = pa.table(texts, table.column_names).to_pandas()
        cells = cells.set_axis(pd.RangeIndex(1, len(cells) + 1))
        yield Sheet(path.name, cells[cells.ne("").any(axis="columns")])


def _column_text(column: pa.ChunkedArray) -> pa.ChunkedArray:
    if pa.types.is_floating(column.type):  # Arrow would write a long id with an exponent
        texts = [f"{value:.15g}" if value == value else "" for value in column.to_numpy()]
        return pa.chunked_array([texts], pa.large_string())
    return column.cast(pa.large_string()).fill_null("")
