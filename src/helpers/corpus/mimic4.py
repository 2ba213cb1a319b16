"""MIMIC-IV v2.2 and v3, with MIMIC-IV-Note, read from the PhysioNet downloads as they come."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from helpers.corpus import mimic
from helpers.corpus.csvfile import CsvFile, Kind, require_key
from helpers.corpus.icd import Codes
from helpers.corpus.model import About, Tables
from helpers.errors import NoteprobeError

COLUMNS: dict[str, dict[str, Kind]] = {
    "admissions": {**mimic.ADMISSION_COLUMNS, "race": "label"},
    "patients": {
        "subject_id": "integer",
        "gender": "label",
        "anchor_age": "integer",
        "anchor_year": "integer",
    },
    "diagnoses_icd": {
        "subject_id": "integer",
        "hadm_id": "integer",
        "seq_num": "integer",
        "icd_code": "label",
        "icd_version": "integer",
    },
    "icustays": {
        "subject_id": "integer",
        "hadm_id": "integer",
        "stay_id": "integer",
        "intime": "time",
        "outtime": "time",
    },
}
NOTE_COLUMNS: dict[str, Kind] = {
    "note_id": "label",
    "subject_id": "integer",
    "hadm_id": "integer",
    "note_type": "label",
    "charttime": "time",
    "storetime": "time",
    "text": "text",
}

# The open demo, v2.2.
DEMO_HASHES = frozenset(
    {
        "910b9f160ffdf1e08ea673585393f347c773ccc87d66875c627584a903ae8493",
        "59dcc6cd8450ddf03ad32cc7d76e41caa4c9633541715987f590c74835cf6fae",
        "958565670c0b3903c0c12825366dc2bae8561d2d55f16feac0c949dd630ed3e4",
        "e05e81aa52a3022e522b6832a898101a69b84e64c17bb344d819e458d5bc21b3",
    }
)

# There is no official mapping. Observation says nothing of whether the admission was planned.
ADMISSION_TYPES = {
    "ELECTIVE": "elective",
    "SURGICAL SAME DAY ADMISSION": "elective",
    "EW EMER.": "urgent",
    "DIRECT EMER.": "urgent",
    "URGENT": "urgent",
    "OBSERVATION ADMIT": None,
    "EU OBSERVATION": None,
    "DIRECT OBSERVATION": None,
    "AMBULATORY OBSERVATION": None,
}

# Our codes for the paper's five admitting diagnoses.
DIAGNOSES = {
    "coronary artery disease": Codes("4140", "I251 I257 I2581"),
    "pneumonia": Codes("480-486", "J12-J18"),
    "sepsis": Codes("038 99591 99592", "A40 A41 R652"),
    "intracranial hemorrhage": Codes("430-432", "I60-I62"),
    "gastrointestinal bleed": Codes("578", "K920-K922"),
}

_TABLES_URL = "https://physionet.org/content/mimiciv/"
_NOTES_URL = "https://physionet.org/content/mimic-iv-note/"
_CATEGORIES = {"discharge": "Discharge summary", "radiology": "Radiology"}

ABOUT = About(
    title="MIMIC-IV",
    description=(
        "Records of intensive care in the format of MIMIC-IV, the successor of the database "
        "that both papers use, with the notes of MIMIC-IV-Note."
    ),
    origin="icustays",
    unit="ICU stay",
    missing={
        "diagnosis": "MIMIC-IV has no admitting diagnosis, and no primary code is one of the five",
        "admission_type": "no admission is of a type that is known to be elective or urgent",
    },
    note_categories=[_CATEGORIES["radiology"]],
    cautions=[
        "These scores are not comparable with the paper's. MIMIC-IV has no nursing or physician "
        "notes, so the tasks use radiology reports alone, and only the stays that had one in "
        "the ICU. Discharge summaries tell the outcome, and are used only to explore sepsis.",
        "MIMIC-IV has no admitting diagnosis. The paper's five are derived from the primary "
        "billing code, which is assigned after discharge, so that task has a different label.",
        "Admission type is our grouping of nine types: same-day surgery counts as elective, and "
        "the four kinds of observation are unlabelled. Age is known only to within a year.",
        "What was removed from the text is a blank of underscores with no tag, so an age or a "
        "date that was removed cannot be read as one.",
    ],
    no_notes=(
        "MIMIC-IV's notes are a separate, credentialed download, and the open demo has none. Get "
        f"discharge.csv.gz and radiology.csv.gz from {_NOTES_URL} and give their folder as "
        "notes_data. For real text that needs no credentials, use the source neiss or vaers."
    ),
)

_TABLE_FOLDERS = {"hosp": ["admissions", "patients", "diagnoses_icd"], "icu": ["icustays"]}
_NOTE_FOLDERS = {"note": list(_CATEGORIES)}
# Where a zip file and `wget -r` leave a release, seen from the folders above it.
_LAYOUTS = ("", "*/", "*/*/", "files/*/*/", "physionet.org/files/*/*/", "*/physionet.org/*/*/*/")

_STRAY_PATIENTS = 2  # v3.0 has so many that its table of patients lacks

_NOTE_TYPES = ["DS", "AD", "RR", "AR"]
_NOTE_ID = rf"^(?P<patient>\d{{1,9}})-(?P<type>{'|'.join(_NOTE_TYPES)})-(?P<number>[1-9]\d{{0,4}})$"

_LABELS = """
    -- An anchor age over 89 is stored as 91. As in MIMIC-III, they all become 90.
    case when anchor_age + year(admittime) - anchor_year is not null then
        least(anchor_age + year(admittime) - anchor_year, 90)::double
    end as age,
    admission_type, diagnosis
"""


def find_files(data: Path, notes_data: Path | None) -> list[Path]:
    """Return the four tables in the order of `COLUMNS`, and then the two of notes, if any.

    Parameters
    ----------
    data : Path
        The folder that holds ``hosp`` and ``icu``, or one that the download left above it.
    notes_data : Path or None
        The same for ``note``. If None, the notes are looked for under `data`.
    """
    tables = _find_release(data, _TABLE_FOLDERS, "data")
    _require_all(tables, _TABLE_FOLDERS, "data", _TABLES_URL)
    setting = "notes_data" if notes_data else "data"
    notes = _find_release(notes_data or data, _NOTE_FOLDERS, "notes_data")
    if notes or notes_data:
        _require_all(notes, _NOTE_FOLDERS, setting, _NOTES_URL)
    return [*tables.values(), *notes.values()]


def _find_release(top: Path, folders: Mapping[str, list[str]], setting: str) -> dict[str, Path]:
    """Return the tables of the nearest whole release under `top`, or else of the fullest."""
    if not top.is_dir():
        raise NoteprobeError(
            f"{top} is not a folder. Give as {setting} the one that holds {' and '.join(folders)}."
        )
    names = [table for tables in folders.values() for table in tables]
    # Tables side by side count only in `top`: further down they could be MIMIC-III's.
    fullest = mimic.find_tables(top, names)
    for layout in _LAYOUTS:
        roots = {path.parent for folder in folders for path in top.glob(layout + folder)}
        found: dict[Path, dict[str, Path]] = {root: {} for root in sorted(roots)}
        for root, paths in found.items():
            for folder, tables in folders.items():
                paths |= mimic.find_tables(root / folder, tables)
        whole = [str(root.relative_to(top)) for root in found if len(found[root]) == len(names)]
        if len(whole) > 1:
            raise NoteprobeError(
                f"There is more than one release: {', '.join(whole)}. Give one as {setting}."
            )
        fullest = max([*found.values(), fullest], key=len)
        if len(fullest) == len(names):
            break
    return fullest


def _require_all(
    found: Mapping[str, Path], folders: Mapping[str, list[str]], setting: str, url: str
) -> None:
    if missing := [
        f"{folder}/{table}.csv"
        for folder, tables in folders.items()
        for table in tables
        if table not in found
    ]:
        raise NoteprobeError(
            f"The {setting} folder has no {', '.join(missing)} (gzipped or not). Give the folder "
            f"that holds {' and '.join(folders)}, or download what is missing from {url}."
        )


def read(paths: Sequence[Path]) -> Tables:
    """Read the files that `find_files` returned."""
    names = [*COLUMNS, *_CATEGORIES]
    files = {name: CsvFile(path.name, path) for name, path in zip(names, paths, strict=False)}
    # Asked for first, so that a bad header is reported before any long read.
    batches = {name: files[name].batches(NOTE_COLUMNS) for name in _CATEGORIES if name in files}
    admissions, patients, codes, icu = (files[name].read(COLUMNS[name]) for name in COLUMNS)
    codes = codes.dropna(subset=["hadm_id", "icd_code"])
    codes = codes.rename(columns={**mimic.RENAMED, "icd_code": "code", "icd_version": "version"})

    cautions = list(ABOUT.cautions)  # the book prints them, so they hold no value and no count
    types = admissions["admission_type"].str.upper()
    if not types.dropna().isin(list(ADMISSION_TYPES)).all():
        cautions.append(
            f"{files['admissions'].name} has an admission type that is none of MIMIC-IV's nine. "
            "Those admissions are unlabelled in that task."
        )
    subjects = icu["subject_id"]
    stray = ~subjects.isin(patients["subject_id"]) & ~subjects.isin(admissions["subject_id"])
    if 0 < subjects[stray].nunique() <= _STRAY_PATIENTS:
        icu = icu[~stray]
        cautions.append(
            f"{files['icustays'].name} has stays of someone who is neither a patient nor admitted, "
            "a fault of v3.0 that v3.1 mends. They are left out before the cohort is counted."
        )
    about = replace(ABOUT, origin=files["icustays"].name, cautions=cautions)
    if batches:
        empty = " and ".join(files[name].name for name in batches)
        about = replace(about, no_notes=f"{empty} hold no notes. Get them again from {_NOTES_URL}.")

    admissions = admissions.assign(
        admission_type=types.map(ADMISSION_TYPES).astype("str"),
        diagnosis=admissions["hadm_id"].map(_primary_diagnoses(codes)).astype("str"),
    )
    stays, without_stay = mimic.join_stays(
        {
            "admissions": (files["admissions"], admissions),
            "patients": (files["patients"], patients),
            "icu": (files["icustays"], icu),
        },
        key="stay_id",
        race="race",
        labels=_LABELS,
    )
    notes = _as_corpus_notes(batches, files, admissions)
    return Tables(about, stays, notes, codes.drop(columns="seq_num"), without_stay=without_stay)


def _primary_diagnoses(codes: pd.DataFrame) -> pd.Series:
    """Label each admission by its first code. One whose first codes disagree has no label."""
    primary = codes[codes["seq_num"].isin([1])]
    labels = pd.Series(None, primary.index, dtype="str")
    for name, listed in DIAGNOSES.items():
        labels = labels.mask(listed.match(primary), name)
    found = primary[["admission_id"]].assign(label=labels).drop_duplicates()
    return found.drop_duplicates("admission_id", keep=False).set_index("admission_id")["label"]


def _as_corpus_notes(
    batches: Mapping[str, Iterator[pa.Table]],
    files: Mapping[str, CsvFile],
    admissions: pd.DataFrame,
) -> Iterator[pa.Table]:
    start = 0
    for name, each in batches.items():
        note_ids = []
        for batch in each:
            note_ids.append(batch.select(["note_id"]))
            notes = {column: batch[column] for column in NOTE_COLUMNS}
            if name == "discharge":  # its charttime is only a date, and may precede a death
                notes["charttime"] = pa.nulls(len(batch), pa.timestamp("s"))
            notes |= {
                "note_id": _numbered(batch["note_id"], start),
                "hadm_id": _admission_of(pa.table(notes), admissions),
                "date": pc.floor_temporal(batch["charttime"], unit="day"),
                "category": pa.repeat(_CATEGORIES[name], len(batch)),
            }
            yield pa.table(notes).rename_columns({**mimic.RENAMED, "note_type": "description"})
            start += len(batch)
        require_key(pa.concat_tables(note_ids).to_pandas(), "note_id", files[name].name)


def _numbered(note_ids: pa.ChunkedArray, start: int) -> pa.ChunkedArray:
    """Turn "12345678-RR-14" into 12345678_2_00014, and any other id into minus its row number."""
    parts = pc.extract_regex(note_ids, _NOTE_ID)
    patient, kind, number = (pc.struct_field(parts, place) for place in range(3))
    kind = pc.index_in(kind, pa.array(_NOTE_TYPES)).cast(pa.string())
    digits = pc.binary_join_element_wise(patient, kind, pc.utf8_lpad(number, 5, "0"), "")
    return pc.coalesce(digits.cast(pa.int64()), pa.array(-1 - start - np.arange(len(note_ids))))


def _admission_of(batch: pa.Table, admissions: pd.DataFrame) -> pa.Array:
    """Return each note's admission: the one it names or, failing that, the one it was made in."""
    notes = batch.select(["subject_id", "hadm_id", "charttime"]).to_pandas(
        types_mapper={pa.int64(): pd.Int64Dtype()}.get
    )
    theirs = admissions[admissions["subject_id"].isin(notes["subject_id"].unique())]
    keys = ["subject_id", "hadm_id"]
    is_theirs = pd.MultiIndex.from_frame(notes[keys]).isin(pd.MultiIndex.from_frame(theirs[keys]))
    named = notes["hadm_id"].where(is_theirs)
    pairs = notes[named.isna()].drop(columns="hadm_id").reset_index().merge(theirs, on="subject_id")
    during = pairs[pairs["charttime"].between(pairs["admittime"], pairs["dischtime"])]
    certain = during.drop_duplicates("index", keep=False).set_index("index")["hadm_id"]
    return pa.array(named.fillna(certain), pa.int64())
