"""The five files, in the columns and CSV dialect of the full MIMIC-III v1.4 release."""

import csv
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from random import Random
from typing import IO

from helpers.corpus.ward.notes import Note
from helpers.corpus.ward.patients import DAY, HOUR, MINUTE, Admission, Stay, to_minute
from helpers.corpus.ward.phrases import load, pick
from helpers.corpus.ward.records import Record

Row = Sequence[str | int | float | date | None]

_COLUMNS = {
    "ADMISSIONS": "ROW_ID SUBJECT_ID HADM_ID ADMITTIME DISCHTIME DEATHTIME ADMISSION_TYPE "
    "ADMISSION_LOCATION DISCHARGE_LOCATION INSURANCE LANGUAGE RELIGION MARITAL_STATUS ETHNICITY "
    "EDREGTIME EDOUTTIME DIAGNOSIS HOSPITAL_EXPIRE_FLAG HAS_CHARTEVENTS_DATA",
    "PATIENTS": "ROW_ID SUBJECT_ID GENDER DOB DOD DOD_HOSP DOD_SSN EXPIRE_FLAG",
    "ICUSTAYS": "ROW_ID SUBJECT_ID HADM_ID ICUSTAY_ID DBSOURCE FIRST_CAREUNIT LAST_CAREUNIT "
    "FIRST_WARDID LAST_WARDID INTIME OUTTIME LOS",
    "DIAGNOSES_ICD": "ROW_ID SUBJECT_ID HADM_ID SEQ_NUM ICD9_CODE",
    "NOTEEVENTS": "ROW_ID SUBJECT_ID HADM_ID CHARTDATE CHARTTIME STORETIME CATEGORY DESCRIPTION "
    "CGID ISERROR TEXT",
}
_WARD_IDS = {"CCU": 7, "CSRU": 14, "MICU": 52, "NICU": 56, "SICU": 33, "TSICU": 23}
_DESCRIPTIONS = {
    "nursing_problem": "Nursing Progress Note",
    "nursing_transfer": "Nursing Transfer Note",
    "physician_admission": "Physician Attending Admission Note",
    "physician_progress": "Physician Resident Progress Note",
    "radiology_chest": "CHEST (PORTABLE AP)",
    "radiology_head": "CT HEAD W/O CONTRAST",
    "radiology_abdomen": "CT ABDOMEN AND PELVIS",
    "outpatient": "CHEST (PA & LAT)",
    "respiratory": "Respiratory Care Shift Note",
    "addendum": "Addendum",
}


def write_tables(folder: Path, stays: Sequence[Stay], rng: Random) -> None:
    """Write every file but NOTEEVENTS."""
    admissions = [stay.admission for stay in stays if not stay.is_bounce_back]
    by_patient: dict[int, list[Admission]] = {}
    for admission in admissions:
        by_patient.setdefault(admission.patient.id, []).append(admission)
    tables: dict[str, Iterable[Row]] = {
        "ADMISSIONS": (_admission_row(admission, rng) for admission in admissions),
        "PATIENTS": (_patient_row(own, rng) for own in by_patient.values()),
        "ICUSTAYS": map(_stay_row, stays),
        "DIAGNOSES_ICD": (
            (admission.patient.id, admission.id, position, code)
            for admission in admissions
            for position, code in enumerate(_codes(admission, rng), 1)
        ),
    }
    for name, rows in tables.items():
        with _create(folder, name) as file:
            _write(file, ((row_id, *row) for row_id, row in enumerate(rows, 1)))


def write_notes(folder: Path, batches: Iterable[list[Record]], rng: Random) -> None:
    """Write NOTEEVENTS a batch at a time: discharge summaries, then the rest out of order."""
    with (
        _create(folder, "NOTEEVENTS") as file,
        tempfile.TemporaryFile("w+", encoding="ascii", newline="", dir=folder) as rest,
    ):
        for batch in batches:
            notes = [(record.stay, *written) for record in batch for written in record.notes]
            rng.shuffle(notes)
            for stay, note, text in notes:
                target = file if note.category == "Discharge summary" else rest
                _write(target, [_note_row(stay.admission, note, text, rng)])
        rest.seek(0)
        shutil.copyfileobj(rest, file)


@contextmanager
def _create(folder: Path, name: str) -> Iterator[IO[str]]:
    with (folder / f"{name}.csv").open("w", encoding="ascii", newline="") as file:
        _write(file, [_COLUMNS[name].split()])
        yield file


def _write(file: IO[str], rows: Iterable[Row]) -> None:
    """Quote strings only, and leave nulls empty."""
    csv.writer(file, quoting=csv.QUOTE_STRINGS, lineterminator="\n").writerows(rows)


def _midnight(time: datetime) -> datetime:
    return to_minute(time).replace(hour=0, minute=0)


def _admission_row(admission: Admission, rng: Random) -> Row:
    in_emergency: tuple[datetime | None, datetime | None] = (None, None)
    newborn = admission.age < 1
    if newborn or admission.elective:
        kind, origin = "NEWBORN" if newborn else "ELECTIVE", "PHYS REFERRAL/NORMAL DELI"
    elif rng.random() < 0.05:
        kind, origin = "URGENT", "TRANSFER FROM HOSP/EXTRAM"
    else:
        kind, origin = "EMERGENCY", "EMERGENCY ROOM ADMIT"
        in_emergency = (admission.admitted - rng.randint(1, 6) * HOUR, admission.admitted + MINUTE)
    return (
        admission.patient.id,
        admission.id,
        admission.admitted,
        admission.discharged,
        admission.death,
        kind,
        origin,
        "DEAD/EXPIRED" if admission.death else "HOME HEALTH CARE",
        "Medicare" if admission.age >= 65 else pick(("Private", "Private", "Medicaid"), rng),
        pick(("ENGL", None), rng),
        pick(("NOT SPECIFIED", "UNOBTAINABLE", None), rng),
        None if newborn else pick(("MARRIED", None), rng),
        admission.patient.ethnicity,
        *in_emergency,
        admission.diagnosis.text,
        int(admission.death is not None),
        int(admission.has_chart_events),
    )


def _patient_row(admissions: list[Admission], rng: Random) -> Row:
    in_order = sorted(admissions, key=lambda admission: admission.admitted)
    first, last = in_order[0], in_order[-1]
    patient, birth = first.patient, first.patient.birth
    if first.age > 89:
        day = _midnight(first.admitted)
        leap_day = (day.month, day.day) == (2, 29)
        birth = day.replace(year=day.year - 300, day=28 if leap_day else day.day)
    in_hospital = _midnight(last.death) if last.death else None
    death = in_hospital
    # EXPIRE_FLAG also counts deaths long after discharge, so it is not hospital mortality.
    if death is None and first.age > 50 and rng.random() < 0.25:
        death = _midnight(last.discharged + rng.randint(40, 1500) * DAY)
    gender = "M" if patient.male else "F"
    return patient.id, gender, birth, death, in_hospital, death, int(death is not None)


def _stay_row(stay: Stay) -> Row:
    return (
        stay.admission.patient.id,
        stay.admission.id,
        stay.id,
        "metavision" if stay.metavision else "carevue",
        stay.unit,
        stay.unit,
        _WARD_IDS[stay.unit],
        _WARD_IDS[stay.unit],
        stay.entered,
        stay.left,
        round((stay.left - stay.entered) / DAY, 4),
    )


def _codes(admission: Admission, rng: Random) -> list[str]:
    """List the ICD-9 codes. Severe sepsis and septic shock never come first."""
    tables = load("diagnoses")
    codes = [admission.diagnosis.code]
    if admission.sepsis_cause:
        cause = tables["sepsis"][admission.sepsis_cause]
        codes += ["0389", cause["code"], "99592"]
        if "hypotension" in cause["sequence"]:
            codes.append("78552")
    if admission.age > 1:
        codes += rng.sample(tables["other_codes"], rng.randint(1, 5))
    return list(dict.fromkeys(codes))


def _note_row(admission: Admission, note: Note, text: str, rng: Random) -> Row:
    has_time = note.category not in ("Discharge summary", "ECG")
    at_bedside = has_time and note.category != "Radiology"
    return (
        note.id,
        admission.patient.id,
        None if note.purpose == "outpatient" else admission.id,
        note.time.date(),
        note.time if has_time else None,
        note.time + pick(range(2, 50), rng) * MINUTE if at_bedside else None,
        note.category,
        _DESCRIPTIONS.get(note.template or note.purpose, "Report"),
        pick(range(14_000, 14_400), rng) if at_bedside else None,
        1 if note.is_error else None,
        text,
    )
