"""A table as text, with the row numbers that its messages need."""

from dataclasses import dataclass

import pandas as pd

from helpers.errors import NoteprobeError


@dataclass(frozen=True)
class Sheet:
    """The rows below a header.

    Attributes
    ----------
    name : str
        What messages call the table.
    cells : DataFrame
        Text, empty where a cell is. The index is the row's number in a spreadsheet.
    """

    name: str
    cells: pd.DataFrame

    def refuse(self, column: str, faulty: pd.Series, problem: str, remedy: str) -> None:
        """Raise if any row is `faulty`. A value may be a note or an id, so none is quoted."""
        rows = faulty.index[faulty.to_numpy(bool)].sort_values()
        if len(rows):
            others = f" and {len(rows) - 1:,} more" if len(rows) > 1 else ""
            raise NoteprobeError(
                f"{self.name}, column {column}, row {rows[0]}{others}: {problem}. {remedy}"
            )
