"""Read named, typed columns from a CSV file, with errors that never quote a row.

Arrow does the parsing. DuckDB 2.0's reader was passed over because it does not check a gzip
file's CRC, and drops a last row that is cut off inside quotes without an error.
"""

import csv
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import charset_normalizer
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from helpers.errors import NoteprobeError
from helpers.progress import meter

Kind = Literal["text", "label", "integer", "number", "time"]

BLOCK_BYTES = 16 * 2**20  # also the limit on one row
_EXPECTED = {"integer": "a whole number", "number": "a number", "time": "YYYY-MM-DD HH:MM:SS"}
_GET_AGAIN = "Download or unpack it again, and compare its checksum with the publisher's."


@dataclass(frozen=True)
class CsvFile:
    """A UTF-8 CSV file, on disk (gzipped or not) or in memory.

    Attributes
    ----------
    name : str
        What error messages call the file.
    content : Path or bytes
        Where it is, or what it holds.
    """

    name: str
    content: Path | bytes

    @classmethod
    def decoded(cls, name: str, raw: bytes) -> CsvFile:
        """Wrap a small file's bytes, in any encoding that spreadsheets save."""
        return cls(name, decode(raw, name).encode())

    def read(self, columns: Mapping[str, Kind]) -> pd.DataFrame:
        """Return the whole of the named columns, as `batches` reads them."""
        table = pa.concat_tables(self.batches(columns))
        frame: pd.DataFrame = table.to_pandas(types_mapper={pa.int64(): pd.Int64Dtype()}.get)
        return frame

    def batches(self, columns: Mapping[str, Kind]) -> Iterator[pa.Table]:
        """Check the header now, and return an iterator over the rows in batches.

        Parameters
        ----------
        columns : mapping
            Lower-case column names, matched in any letter case, each with its kind. A
            "label" is trimmed and a "text" is not. Only an empty field is missing.
        """
        delimiter, header = self._header()
        if missing := [name.upper() for name in columns if name not in header]:
            raise NoteprobeError(
                f"{self.name} has no column {', '.join(missing)}. "
                "Use the file as it was published, with its header on the first line."
            )
        if repeated := [name.upper() for name in columns if header.count(name) > 1]:
            raise NoteprobeError(f"{self.name} has two columns named {repeated[0]}. Remove one.")
        return self._rows(columns, delimiter, header)

    @property
    def _is_gzipped(self) -> bool:
        return isinstance(self.content, Path) and self.content.suffix.lower() == ".gz"

    def _as_stored(self) -> pa.NativeFile:
        content = self.content
        return pa.input_stream(
            content if isinstance(content, Path) else pa.py_buffer(content), None
        )

    def _open(self, stored: pa.NativeFile | None = None) -> pa.NativeFile:
        return pa.input_stream(stored or self._as_stored(), "gzip" if self._is_gzipped else None)

    def _header(self) -> tuple[str, list[str]]:
        try:
            with self._open() as stream:
                start = stream.read(4096).decode("utf-8-sig", errors="replace")
        except OSError as error:
            raise self._explain(error) from None
        if not start.strip():
            raise NoteprobeError(f"{self.name} is empty. {_GET_AGAIN}")
        line = start.splitlines()[0]
        delimiter = max(",;\t", key=line.count)
        names = next(csv.reader([line], delimiter=delimiter))
        return delimiter, ["_".join(name.lower().split()) for name in names]

    def _rows(
        self, columns: Mapping[str, Kind], delimiter: str, header: list[str]
    ) -> Iterator[pa.Table]:
        schema = pa.schema(dict.fromkeys(columns, pa.string()))
        yield self._typed(schema.empty_table(), columns)  # so that a bare header gives a table
        try:
            with self._as_stored() as stored, self._open(stored) as stream:
                reader = pyarrow.csv.open_csv(
                    stream,
                    pyarrow.csv.ReadOptions(block_size=BLOCK_BYTES, column_names=header),
                    pyarrow.csv.ParseOptions(delimiter=delimiter, newlines_in_values=True),
                    pyarrow.csv.ConvertOptions(
                        column_types=schema,
                        include_columns=schema.names,
                        null_values=[""],
                        strings_can_be_null=True,
                    ),
                )
                meter().restart()
                for number, batch in enumerate(reader):
                    rows = batch if number else batch.slice(1)  # the first row is the header
                    yield self._typed(pa.table(rows), columns)
                    meter().report(stored.tell() / stored.size(), may_go_on=True)
        except (OSError, pa.ArrowInvalid) as error:
            raise self._explain(error) from None
        self._check_quotes_close()

    def _typed(self, table: pa.Table, columns: Mapping[str, Kind]) -> pa.Table:
        filled = pa.repeat(False, len(table))
        for column in table.columns:
            filled = pc.or_(filled, column.is_valid())
        if not pc.all(filled, min_count=0).as_py():
            table = table.filter(filled)  # spreadsheets leave rows of bare delimiters
        typed = {}
        for name, kind in columns.items():
            try:
                typed[name] = _convert(table[name], kind)
            except pa.ArrowInvalid:
                raise NoteprobeError(
                    f"{self.name} has a value in column {name.upper()} that is not "
                    f"{_EXPECTED[kind]}. If a spreadsheet saved the file, use the original; "
                    "if not, it may be cut short, so download or unpack it again."
                ) from None
        return pa.table(typed)

    def _check_quotes_close(self) -> None:
        """Catch a plain file that ends inside quotes, which Arrow accepts. Gzip has a CRC."""
        if self._is_gzipped:
            return
        with self._open() as stream:
            blocks = iter(lambda: stream.read(BLOCK_BYTES), b"")
            quotes = sum(block.count(b'"') for block in blocks)
        if quotes % 2:
            raise NoteprobeError(
                f"{self.name} is cut short, or has a quote that is never closed. {_GET_AGAIN}"
            )

    def _explain(self, error: Exception) -> NoteprobeError:
        """Put Arrow's error, which quotes the row, in words that do not."""
        if isinstance(error, PermissionError):
            return NoteprobeError(f"{self.name} cannot be read. Check its permissions.")
        if isinstance(error, OSError):
            problem = "is cut short or damaged"
        elif fields := re.search(r"Expected (\d+) columns, got (\d+)", str(error)):
            problem = f"is cut short or damaged: a row has {fields[2]} fields, not {fields[1]}"
        elif "straddl" in str(error):
            problem = f"has a row of over {BLOCK_BYTES // 2**20} MB, or an unclosed quote"
        else:
            problem = "is not CSV text in UTF-8"
        return NoteprobeError(f"{self.name} {problem}. {_GET_AGAIN}")


def decode(raw: bytes, name: str) -> str:
    """Turn a small file's bytes into text, from UTF-8, UTF-16 or a Western code page."""
    encodings = ["utf_8", "utf_16", "cp1252", "latin_1"]
    match = charset_normalizer.from_bytes(raw, cp_isolation=encodings, threshold=1.0).best()
    if match is None:
        raise NoteprobeError(f"{name} is not a text file. {_GET_AGAIN}")
    return str(match)


def _convert(values: pa.ChunkedArray, kind: Kind) -> pa.ChunkedArray:
    if kind == "text":
        return values
    trimmed = pc.utf8_trim_whitespace(values)
    trimmed = pc.if_else(pc.equal(trimmed, ""), None, trimmed)
    if kind == "label":
        return trimmed
    if kind == "time":
        return trimmed.cast(pa.timestamp("s"))
    # An integer goes by way of float, because pandas writes 7 as 7.0 in a column with gaps.
    numbers = trimmed.cast(pa.float64())
    if not pc.all(pc.is_finite(numbers), min_count=0).as_py():
        raise pa.ArrowInvalid("not finite")
    return numbers.cast(pa.int64()) if kind == "integer" else numbers


def require_key(table: pd.DataFrame, column: str, file_name: str) -> None:
    """Raise unless `column` is filled in and different on every row of `table`."""
    if faults := int((table[column].isna() | table[column].duplicated()).sum()):
        raise NoteprobeError(
            f"{file_name} has {faults:,} row(s) whose {column.upper()} is empty or repeated. "
            "Each row needs its own: remove the repeats, or use the file as it was published."
        )
