"""MIMIC-III v1.4, read from the PhysioNet download as it comes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from helpers.corpus import mimic
from helpers.corpus.csvfile import CsvFile, Kind, require_key
from helpers.corpus.model import About, Tables
from helpers.errors import NoteprobeError

COLUMNS: dict[str, dict[str, Kind]] = {
    "ADMISSIONS": {
        **mimic.ADMISSION_COLUMNS,
        "ethnicity": "label",
        "diagnosis": "label",
        "has_chartevents_data": "integer",
    },
    "PATIENTS": {"subject_id": "integer", "gender": "label", "dob": "time"},
    "ICUSTAYS": {
        "subject_id": "integer",
        "hadm_id": "integer",
        "icustay_id": "integer",
        "intime": "time",
        "outtime": "time",
    },
    "DIAGNOSES_ICD": {"subject_id": "integer", "hadm_id": "integer", "icd9_code": "label"},
    "NOTEEVENTS": {
        "row_id": "integer",
        "subject_id": "integer",
        "hadm_id": "integer",
        "chartdate": "time",
        "charttime": "time",
        "storetime": "time",
        "category": "label",
        "description": "label",
        "iserror": "integer",
        "text": "text",
    },
}

# The open demo, v1.4.
DEMO_HASHES = frozenset(
    {
        "487e0b87cc81472cc2eb9ee911b3493c39e15d32e8230cec559907060c009b1c",
        "f65803a46bcb88127574bfd0b70d78d4123783d05bb411e70d4c9629edd7b703",
        "455cd8fd014bd75d9d26ddf8cb116c77ecccee2fe35fea342801a631d94b387b",
        "74dc979906bc2172f0cf025271dcd44c7cd52506b297e4b36e63dd40dce923da",
        "b696fe64cdf1026c1b4c996130c0631e6bc76f0811819887703ffdc2f8909cbb",
    }
)

ABOUT = About(
    title="MIMIC-III",
    description=(
        "Records of intensive care in the format of MIMIC-III, the database of patients at "
        "Beth Israel Deaconess Medical Center that both papers use."
    ),
    origin="ICUSTAYS",
    unit="ICU stay",
    note_categories=["Nursing", "Nursing/other", "Physician", "Radiology"],
)

# Where `wget -r` and the zip file leave the tables, seen from the folders above them.
_LAYOUTS = (
    ".",
    "1.4",
    "mimiciii/1.4",
    "files/mimiciii/1.4",
    "physionet.org/files/mimiciii/1.4",
    "mimic-iii-clinical-database-1.4",
)

_LABELS = """
    coalesce(has_chartevents_data = 1, false) as charted,
    -- Birth dates of those over 89 are moved back 300 years. They all become 90.
    case when dob is not null and admittime is not null then
        least(date_diff('second', dob, admittime) / (365.242 * 86400), 90)
    end as age,
    case
        when upper(admission_type) in ('EMERGENCY', 'URGENT') then 'urgent'
        when upper(admission_type) = 'ELECTIVE' then 'elective'
    end as admission_type,
    case
        when upper(diagnosis) in ('CORONARY ARTERY DISEASE', 'PNEUMONIA', 'SEPSIS',
            'INTRACRANIAL HEMORRHAGE', 'GASTROINTESTINAL BLEED') then lower(diagnosis)
    end as diagnosis
"""


def find_files(folder: Path) -> list[Path]:
    """Return the five tables in `folder`, in the order of `COLUMNS`."""
    if not folder.is_dir():
        raise NoteprobeError(
            f"{folder.name} is a file. For MIMIC-III, give the folder that holds ADMISSIONS.csv.gz."
        )
    found = max((mimic.find_tables(folder / layout, COLUMNS) for layout in _LAYOUTS), key=len)
    if missing := [f"{table}.csv" for table in COLUMNS if table not in found]:
        raise NoteprobeError(
            f"The data folder has no {', '.join(missing)} (gzipped or not). Download what is "
            "missing from https://physionet.org/content/mimiciii/1.4/ into that folder."
        )
    return list(found.values())


def read(paths: Sequence[Path]) -> Tables:
    """Read the files that `find_files` returned."""
    files = {table: CsvFile(path.name, path) for table, path in zip(COLUMNS, paths, strict=True)}
    # Asked for first, so that a bad header is reported before any long read.
    notes = files["NOTEEVENTS"].batches(COLUMNS["NOTEEVENTS"])
    admissions, patients, icu, codes = (files[name].read(COLUMNS[name]) for name in [*COLUMNS][:4])
    stays, without_stay = mimic.join_stays(
        {
            "admissions": (files["ADMISSIONS"], admissions),
            "patients": (files["PATIENTS"], patients),
            "icu": (files["ICUSTAYS"], icu),
        },
        key="icustay_id",
        race="ethnicity",
        labels=_LABELS,
    )
    about = replace(
        ABOUT,
        origin=files["ICUSTAYS"].name,
        no_notes=(
            f"{files['NOTEEVENTS'].name} has a header and no notes, as in the open MIMIC-III "
            "demo. The notes come only with the full, credentialed download "
            "(https://physionet.org/content/mimiciii/1.4/). For real text that needs no "
            "credentials, use the source neiss or vaers."
        ),
    )
    diagnoses = codes.set_axis(["patient_id", "admission_id", "code"], axis="columns")
    renamed = _as_corpus_notes(notes, files["NOTEEVENTS"].name)
    return Tables(about, stays, renamed, diagnoses.dropna(), without_stay=without_stay)


def _as_corpus_notes(batches: Iterator[pa.Table], file_name: str) -> Iterator[pa.Table]:
    row_ids = []
    for batch in batches:
        row_ids.append(batch.select(["row_id"]))
        flagged = pc.equal(batch["iserror"], 1).fill_null(False)  # 1 or empty, never 0
        yield batch.append_column("error", flagged).rename_columns(
            {**mimic.RENAMED, "row_id": "note_id", "chartdate": "date"}
        )
    require_key(pa.concat_tables(row_ids).to_pandas(), "row_id", file_name)
