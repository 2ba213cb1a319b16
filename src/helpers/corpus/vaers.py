"""VAERS: reports of adverse events after vaccination, from the US CDC and FDA."""

import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pandas as pd

from helpers.corpus.csvfile import CsvFile, Kind, require_key
from helpers.corpus.model import About, Tables
from helpers.corpus.reports import files_matching, report_tables
from helpers.errors import NoteprobeError

URL = "https://raw.githubusercontent.com/skyl/VAERS/b6ee304e9468c5a5f51688630e234cd5bfbd465f/data/"
HASHES = {
    "2000VAERSData.zip": "39590c10af1f84b28284629e74c13473c776d492fe332231a89abde1b11fb839",
    "2001VAERSData.zip": "525b88884443ccf20860a1c4a4566b3cb979dc2d284e7bb93730979db24267b6",
    "2002VAERSData.zip": "deb17645a54d3b3273cef845070609f2844a5b73160492cbc45174a40346174d",
    "2003VAERSData.zip": "1a35cab9a8a4f30bf574dc0682e488dfe91e3f2287520d06edad6b13935053df",
    "2004VAERSData.zip": "893413a8ec191576ba6059b369d4caef35dd5c18688ee91f64dbba38cebd5958",
    "2005VAERSData.zip": "9880a34a00ab04e485c26204ec5e8090576e2d3a79e75f3f25c338d6380e7314",
    "2006VAERSData.zip": "8a51d197b7b20d3dadce84306181582e70cec92a2f33713c36ce55e4cdc94b2d",
}

COLUMNS: dict[str, Kind] = {
    "vaers_id": "integer",
    "age_yrs": "number",
    "sex": "label",
    "died": "label",
    "hospital": "label",
    "hospdays": "number",
    "symptom_text": "text",
}

ABOUT = About(
    title="VAERS adverse-event reports",
    description=(
        "Accounts of illness that followed a vaccination, sent to the Vaccine Adverse Event "
        "Reporting System of the US CDC and FDA."
    ),
    origin="the VAERS files",
    unit="report",
    missing={
        "diagnosis": "a report lists symptoms, with no one primary diagnosis",
        "admission_type": "reports do not say whether an admission was planned",
        "ethnicity": "the public files do not record ethnicity",
    },
    cautions=[
        "A report does not show that a vaccine caused anything. It says only that one event "
        "followed the other.",
        "Reports are written after the outcome, so a death is usually stated in the text. The "
        "mortality score measures reading, not prediction.",
        "Length of stay here is days in hospital, not in an ICU.",
    ],
)


def find_files(place: Path) -> list[Path]:
    """Return the file `place`, or each year's zip file or unpacked CSV in that folder."""
    found = files_matching(place, ("vaersdata.zip", "vaersdata.csv"), next(iter(HASHES)))
    # A year that is there in both forms is read once, from the zip file.
    by_year = {path.stem.lower(): path for path in sorted(found, key=lambda path: path.suffix)}
    return [by_year[year] for year in sorted(by_year)]


def read(paths: Sequence[Path]) -> Tables:
    """Read the files that `find_files` returned."""
    origin = ", ".join(path.name for path in paths)
    rows = pd.concat(
        [CsvFile.decoded(path.name, _unpack(path)).read(COLUMNS) for path in paths],
        ignore_index=True,
    )
    require_key(rows, "vaers_id", origin)
    died, hospitalised = (_ticked(rows, column, origin) for column in ("died", "hospital"))
    labels = pd.DataFrame(
        {
            "age": rows["age_yrs"],
            "gender": rows["sex"].str.upper().map({"M": "male", "F": "female"}),
            "mortality": died.map({True: "died", False: "survived"}),
            "length_of_stay": rows["hospdays"],
            "serious": died | hospitalised,
            "text_group": rows["symptom_text"].fillna("").str.strip().factorize()[0],
        }
    )
    about = replace(ABOUT, origin=origin)
    return report_tables(about, rows["vaers_id"], rows["symptom_text"], labels, "Report")


def _ticked(rows: pd.DataFrame, column: str, origin: str) -> pd.Series:
    values = rows[column].fillna("N").str.upper()
    if not values.isin(["Y", "N"]).all():
        raise NoteprobeError(
            f"{origin} has a value in column {column.upper()} that is not Y, N or empty. "
            "Use the file as it was published."
        )
    return values == "Y"


def _unpack(path: Path) -> bytes:
    if path.suffix.lower() != ".zip":
        return path.read_bytes()
    try:
        with zipfile.ZipFile(path) as archive:
            for member in archive.namelist():
                if member.lower().endswith("vaersdata.csv"):
                    return archive.read(member)
    except zipfile.BadZipFile, zlib.error, EOFError:
        raise NoteprobeError(f"{path.name} is cut short or damaged. Download it again.") from None
    raise NoteprobeError(f"{path.name} holds no VAERSDATA.csv file. Download it again.")
