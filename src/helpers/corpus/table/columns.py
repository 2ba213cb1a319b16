"""The columns that a table may have, and how its own names are matched to them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from helpers.corpus.model import STAY_TIMES
from helpers.corpus.table.sheet import Sheet
from helpers.errors import NoteprobeError

LABELS = (
    "gender",
    "age",
    "ethnicity",
    "admission_type",
    "diagnosis",
    "mortality",
    "length_of_stay",
)
KNOWN = ("patient_id", "text", "time", "category", "stay_id", *STAY_TIMES, *LABELS)
_NO_TASKS = ("patient_id", "text", "time", "stay_id", *STAY_TIMES)
_TAKEN = ("admission_id", "given_id", "patient", "split", "stay")


def snake(name: str) -> str:
    """Write a column's name as ours are written.

    Examples
    --------
    >>> snake(" Length of Stay ")
    'length_of_stay'
    """
    return re.sub(r"[\W_]+", "_", unicodedata.normalize("NFKC", name).lower()).strip("_")


def key(name: str) -> str:
    """Reduce a name to what is the same in any letter case and spacing."""
    return snake(name).replace("_", "")


class Columns:
    """Our name for each column that is read.

    Parameters
    ----------
    renames : mapping
        Pairs of names, ours and theirs, either way round.
    tasks : sequence of str
        Further columns to predict.

    Attributes
    ----------
    tasks : list of str
        Our names for those, without any that is one of the paper's.
    """

    def __init__(self, renames: Mapping[str, str], tasks: Sequence[str]) -> None:
        self._ours = {key(name): snake(name) for name in (*tasks, *KNOWN)}
        self._pairs = list(renames.items())
        # A task may be given by their name for a column that is renamed to one of ours.
        known = set(map(key, KNOWN))
        for pair in self._pairs:
            for ours, theirs in (pair, pair[::-1]):
                if key(ours) in known and key(theirs) not in known:
                    self._ours.pop(key(theirs), None)
        named = dict.fromkeys(self._ours.get(key(name)) for name in tasks)
        self.tasks = [name for name in named if name is not None and name not in LABELS]
        for name in self.tasks:
            if name in _NO_TASKS:
                raise NoteprobeError(f"The setting tasks names {name}, which is not a label.")
            if not name or name in _TAKEN:
                raise NoteprobeError(
                    f'A task cannot be called "{name}". Give it another name in the setting '
                    f'columns, as in -p columns "group={name}" -p tasks group.'
                )

    def is_header(self, cells: Iterable[str]) -> bool:
        """Tell whether a row names the column of patients."""
        wanted = {"patientid"}
        for pair in self._pairs:
            if "patientid" in map(key, pair):
                wanted.update(map(key, pair))
        return any(len(cell) < 200 and key(cell) in wanted for cell in cells)

    def select(self, sheets: Sequence[Sheet]) -> list[Sheet]:
        """Return the tables with only the columns that are read, under our names."""
        present = {key(name) for sheet in sheets for name in sheet.cells.columns}
        where = " or ".join(sheet.name for sheet in sheets)
        renames = self._orient(present, where)
        selected = [self._rename(sheet, renames) for sheet in sheets]
        for task in self.tasks:
            if not any(task in sheet.cells for sheet in selected):
                raise NoteprobeError(f"The setting tasks names {task}, no column of {where}.")
        return selected

    def _orient(self, present: set[str], where: str) -> dict[str, str]:
        """Map the key of their name to ours. A pair that reads both ways goes as the others do."""
        backwards = any(key(first) not in self._ours for first, _ in self._pairs)
        renames = {}
        for pair in self._pairs:
            ways = [way for way in (pair, pair[::-1]) if key(way[0]) in self._ours]
            if not ways:
                raise NoteprobeError(
                    f'The setting columns pairs "{pair[0]}" with "{pair[1]}". One of them must be '
                    f"a task or one of: {', '.join(KNOWN)}."
                )
            found = [way for way in ways if key(way[1]) in present]
            if not found:
                raise NoteprobeError(
                    f'The setting columns names "{ways[0][1]}", no column of {where}.'
                )
            ours, theirs = found[-1 if backwards else 0]
            renames[key(theirs)] = self._ours[key(ours)]
        return renames

    def _rename(self, sheet: Sheet, renames: Mapping[str, str]) -> Sheet:
        keys = [key(name) for name in sheet.cells.columns]
        replaced = {renames[each] for each in keys if each in renames}
        plain = {each: name for each, name in self._ours.items() if name not in replaced}
        names = [renames.get(each) or plain.get(each, "") for each in keys]
        if repeated := [name for name in names if name and names.count(name) > 1]:
            raise NoteprobeError(f"{sheet.name} has two columns for {repeated[0]}. Remove one.")
        if "patient_id" not in names:
            raise NoteprobeError(
                f"{sheet.name} has no column patient_id. Name it with the setting columns."
            )
        cells = sheet.cells.set_axis(names, axis="columns")
        return Sheet(sheet.name, cells[[name for name in names if name]])
