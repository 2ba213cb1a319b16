"""The MIMIC-IV reader: on the real demo with invented notes, and on files made for each trap."""

import tempfile
from pathlib import Path

import pandas as pd
import pytest

import helpers
from helpers import NoteprobeError
from helpers.corpus import mimic4
from helpers.corpus.cohort import read_texts, select_cohort
from helpers.corpus.model import Corpus
from helpers.corpus.sample import make_sample
from helpers.corpus.sepsis_cohort import select_sepsis, septic_admissions
from helpers.corpus.sources import hash_files
from helpers.probe.tasks import PAPER_TASKS, label_stays

NOTE_HEADER = "note_id subject_id hadm_id note_type note_seq charttime storetime text"
HEADERS = {
    "hosp/admissions": "subject_id hadm_id admittime dischtime deathtime admission_type "
    "admit_provider_id race hospital_expire_flag",
    "hosp/patients": "subject_id gender anchor_age anchor_year anchor_year_group dod",
    "hosp/diagnoses_icd": "subject_id hadm_id seq_num icd_code icd_version",
    "icu/icustays": "subject_id hadm_id stay_id first_careunit intime outtime los",
    "note/discharge": NOTE_HEADER,
    "note/radiology": NOTE_HEADER,
}
TABLES, NOTES = list(HEADERS)[:4], list(HEADERS)[4:]


def at(hours):
    return pd.Timestamp("2150-03-01") + pd.Timedelta(hours=hours)


class Release:
    """Rows in the layout of MIMIC-IV. Patient 1 has admission 101 and stay 201."""

    def __init__(self, folder):
        self.folder = folder
        self.rows = {name: [] for name in HEADERS}

    def stay(self, patient, codes=(), **changes):
        row = {
            **{"subject_id": patient, "hadm_id": 100 + patient, "stay_id": 200 + patient},
            **{"admittime": at(0), "intime": at(1), "outtime": at(63), "dischtime": at(63)},
            **{"gender": "F", "anchor_age": 60, "anchor_year": 2150, "race": "WHITE"},
            **{"admission_type": "EW EMER.", "hospital_expire_flag": 0},
            **changes,
        }
        for name in ("hosp/admissions", "hosp/patients", "icu/icustays"):
            self.rows[name].append(row)
        for place, code, version in codes:
            coded = {"seq_num": place, "icd_code": code, "icd_version": version}
            self.rows["hosp/diagnoses_icd"].append(row | coded)
        self.note(patient, "clear film", at(2))

    def note(self, patient, text, time, kind="RR", **changes):
        rows = self.rows["note/discharge" if kind in ("DS", "AD") else "note/radiology"]
        number = len(rows) + 1
        rows.append(
            {
                "note_id": f"{patient}-{kind}-{number}",
                "note_type": kind,
                "note_seq": number,
                "text": text,
            }
            | {
                "subject_id": patient,
                "hadm_id": 100 + patient,
                "charttime": time,
                "storetime": time,
            }
            | changes
        )

    def write(self, place="", names=HEADERS, suffix=".csv.gz", flat=False):
        for name in names:
            path = self.folder / place / ((name.split("/")[1] if flat else name) + suffix)
            path.parent.mkdir(parents=True, exist_ok=True)
            rows = pd.DataFrame(self.rows[name], columns=HEADERS[name].split(), dtype=object)
            rows.to_csv(path, index=False)
        return self.folder / place

    def load(self, data=None, notes_data=None):
        tables = mimic4.read(mimic4.find_files(data or self.write(), notes_data))
        return Corpus.write(tables, Path(tempfile.mkdtemp(dir=self.folder.parent)))


@pytest.fixture
def release(tmp_path):
    return Release(tmp_path / "data")


def listed(values):
    return [None if pd.isna(value) else value for value in values]


def test_age_race_and_mortality(release):
    release.stay(1, anchor_age=47, anchor_year=2147, race="WHITE - RUSSIAN", dod="2152-01-01")
    release.stay(2, anchor_age=91, anchor_year=2146, race="PORTUGUESE", hospital_expire_flag=1)
    release.stay(3, anchor_age=18, anchor_year=2151, race="UNKNOWN")
    release.stay(4, anchor_age=None, race="MULTIPLE RACE/ETHNICITY")
    stays = release.load().stays
    assert listed(stays["age"]) == [50, 90, 17, None]
    assert listed(stays["ethnicity"]) == ["white", "non-white", None, None]
    assert listed(stays["mortality"]) == ["survived", "died", "survived", "survived"]


def test_the_nine_admission_types_and_an_unknown_one(release):
    types = ["ELECTIVE", "SURGICAL SAME DAY ADMISSION", "EW EMER.", "DIRECT EMER.", "URGENT"]
    types += ["OBSERVATION ADMIT", "EU OBSERVATION", "DIRECT OBSERVATION", "AMBULATORY OBSERVATION"]
    for patient, name in enumerate(types, start=1):
        release.stay(patient, admission_type=name)
    assert release.load().about.cautions == mimic4.ABOUT.cautions
    release.stay(10, admission_type="TELEPORTED")
    corpus = release.load()
    assert listed(corpus.stays["admission_type"]) == ["elective"] * 2 + ["urgent"] * 3 + [None] * 5
    assert "admissions.csv.gz has an admission type that is none" in corpus.about.cautions[-1]


def test_the_diagnosis_is_the_primary_code_in_its_own_version(release):
    cases = [
        ([(2, "486", 9), (1, "0389", 9)], "sepsis"),
        ([(1, "389", 9), (2, "0389", 9), (3, None, 9)], None),
        ([(1, "I25110", 10)], "coronary artery disease"),
        ([(1, "I252", 10)], None),
        ([(1, "J189   ", 10)], "pneumonia"),
        ([(1, "431", 9), (1, "I619", 10)], "intracranial hemorrhage"),
        ([(1, "431", 9), (1, "A419", 10)], None),
        ([(1, "K922", 10)], "gastrointestinal bleed"),
        ([], None),
    ]
    for patient, (codes, _) in enumerate(cases, start=1):
        release.stay(patient, codes)
    assert listed(release.load().stays["diagnosis"]) == [label for _, label in cases]


def test_a_task_with_no_label_says_why(release):
    release.stay(1, admission_type="EU OBSERVATION")
    corpus = release.load()
    sample = make_sample(select_cohort(corpus), seed=0)
    reasons = {task.name: label_stays(sample, task, corpus.about).reason for task in PAPER_TASKS}
    assert mimic4.ABOUT.missing.items() <= reasons.items()


def test_sepsis_codes_are_matched_in_their_own_version():
    rows = [(1, "R6521", 10), (2, "A419", 10), (3, "N390", 10), (3, "N179", 10), (4, "99592", 9)]
    rows += [(5, "E832", 9), (5, "5849", 9), (6, "E832", 10), (6, "N179", 10), (7, "R6510", 10)]
    rows += [(8, "T8141XA", 10), (8, "I959", 10), (9, "A060", 10), (9, "N179", 10)]
    codes = pd.DataFrame(rows, columns=["admission_id", "code", "version"])
    assert septic_admissions(codes, "explicit") == {1, 4}
    assert septic_admissions(codes, "martin") == {2}
    assert septic_admissions(codes, "angus") == {1, 3, 4, 6, 8}


def test_a_discharge_note_on_the_day_of_death_is_no_feature_and_has_no_time(release):
    release.stay(1, [(4, "R6521", 10)], deathtime=at(63), hospital_expire_flag=1)
    release.note(1, "Expired.", at(48), "DS", storetime=at(70))
    release.note(1, "later film", at(60), "AR")
    corpus = release.load()
    selection = select_cohort(corpus)
    assert read_texts(corpus, selection).tolist() == ["clear film", "later film"]
    notes = select_sepsis(corpus, selection, "explicit").notes
    assert notes["text"].tolist() == ["clear film", "later film", "Expired."]
    assert notes["timed"].tolist() == [True, True, False]
    assert notes["time"].tolist() == [at(2), at(60), at(63)]


def test_a_report_with_no_admission_is_placed_only_if_its_time_settles_it(release):
    release.stay(1)
    release.stay(2)
    overlapping = {"subject_id": 1, "hadm_id": 150, "admittime": at(50), "dischtime": at(90)}
    release.rows["hosp/admissions"].append(overlapping)
    for hours, admission in [(5, None), (-3, None), (55, None), (80, None), (6, 999), (99, 999)]:
        release.note(1, "film", at(hours), hadm_id=admission)
    release.note(7, "of no known patient", at(5), hadm_id=None)
    release.note(2, "names another's admission", at(5), hadm_id=101)
    found = release.load().notes["admission_id"]
    assert listed(found) == [101, 102, 101, None, None, 150, 101, None, None, 102]


def test_the_two_stray_patients_of_v3_0_are_reported_and_more_are_refused(release):
    release.stay(1)
    icu = release.rows["icu/icustays"]
    icu += [icu[0] | {"subject_id": n, "hadm_id": n, "stay_id": n} for n in (7, 8)]
    corpus = release.load()
    assert len(corpus.stays) == 1 and "v3.0" in corpus.about.cautions[-1]
    icu.append(icu[0] | {"subject_id": 9, "hadm_id": 9, "stay_id": 9})
    with pytest.raises(NoteprobeError, match=r"admissions.csv.gz lacks the HADM_ID of 3 row"):
        release.load()


def test_text_ids_become_distinct_numbers_that_settle_ties(release):
    release.stay(1)
    release.note(1, "tenth", at(3), note_id="1-RR-10")
    release.note(1, "ninth", at(3), note_id="1-RR-9")
    release.note(1, 'odd, "id"\nat 39°C \\', at(4), note_id="another form")
    release.note(1, "home", at(48), "DS")
    corpus = release.load()
    assert corpus.notes["note_id"].tolist() == [1_000_001, 1_200_001, 1_200_010, 1_200_009, -5]
    texts = read_texts(corpus, select_cohort(corpus)).tolist()
    assert texts == ["clear film", "ninth", "tenth", 'odd, "id"\nat 39°C \\']
    release.note(1, "again", at(3), note_id="1-RR-9")
    with pytest.raises(NoteprobeError, match=r"radiology.csv.gz has 1 row.*NOTE_ID"):
        release.load()


def test_placeholders_give_no_token():
    (tokens,) = helpers.tokenize(["Dr. ___ saw mild ___, in a ___-year-old ___F. CT ___ HEAD"])
    assert " ".join(tokens) == "dr saw mild in a year old f ct head"


WGET = "physionet.org/files"
NOTE_ZIP = "mimic-iv-note-deidentified-free-text-clinical-notes-2.2"


@pytest.mark.parametrize(
    ("tables", "notes", "data", "notes_data", "how"),
    [
        (f"{WGET}/mimiciv/3.1", f"{WGET}/mimic-iv-note/2.2", "", None, {}),
        (f"{WGET}/mimiciv/3.1", f"{WGET}/mimic-iv-note/2.2", "physionet.org", None, {}),
        (f"{WGET}/mimiciv/3.1", f"{WGET}/mimic-iv-note/2.2", WGET, None, {}),
        (f"a/{WGET}/mimiciv/3.1", f"b/{WGET}/mimic-iv-note/2.2", "", None, {}),
        ("mimiciv/2.2", "mimic-iv-note/2.2", "mimiciv", "mimic-iv-note/2.2/note", {}),
        ("mimic-iv-3.1", NOTE_ZIP, "", None, {"suffix": ".csv"}),
        ("mimic-iv-3.1", NOTE_ZIP, "mimic-iv-3.1", NOTE_ZIP, {}),
        ("", "", "", None, {"flat": True}),
    ],
)
def test_layouts(release, tables, notes, data, notes_data, how):
    release.write(tables, TABLES, **how)
    release.write(notes, NOTES, **how)
    release.write(f"{WGET}/mimiciii/1.4", TABLES, flat=True)  # has the same names
    paths = mimic4.find_files(release.folder / data, notes_data and release.folder / notes_data)
    assert [path.name.split(".")[0] for path in paths] == [name.split("/")[1] for name in HEADERS]
    assert "mimiciii" not in str(paths)


def test_what_is_missing_or_ambiguous_is_named(release):
    def refused(message, data, notes_data=None):
        with pytest.raises(NoteprobeError, match=message):
            select_cohort(release.load(data, notes_data)).require_cohort()

    release.stay(1)
    old = release.write("2.2", TABLES)
    refused("separate.*mimic-iv-note.*notes_data", old)
    refused("notes_data folder has no note/discharge.csv, note/radiology.csv", old, old)
    refused("is not a folder. Give as notes_data", old, old / "nowhere")
    refused("is not a folder. Give as data", old / "hosp/patients.csv.gz")
    refused("no icu/icustays.csv.*holds hosp and icu", old / "hosp")
    new = release.write("3.1", [*TABLES, "note/discharge"])
    refused("more than one release: 2.2, 3.1", release.folder)
    refused("data folder has no note/radiology.csv .*mimic-iv-note", new)
    cut = release.write("3.1") / "note/radiology.csv.gz"
    cut.write_bytes(cut.read_bytes()[:-20])
    refused("radiology.csv.gz is cut short", new)
    release.rows["note/radiology"].clear()
    refused("radiology.csv.gz hold no notes", release.write("3.1"))


@pytest.fixture
def demo(real_data):
    """The demo's folder, its codes, its admissions, and the stays left by each rule."""
    folder = real_data / "mimic-iv-demo"
    admissions, patients, codes, icu = (
        pd.read_csv(folder / f"{name}.csv.gz", dtype={"icd_code": str}) for name in TABLES
    )
    stays = icu.merge(admissions).merge(patients)
    for name in ("admittime", "dischtime", "deathtime", "intime", "outtime"):
        stays[name] = pd.to_datetime(stays[name])
    stays["age"] = stays["anchor_age"] + stays["admittime"].dt.year - stays["anchor_year"]
    steps = [stays, stays.loc[stays.groupby("subject_id")["intime"].idxmin()]]
    for rule in ("age > 15", "los >= 0.5", "admittime <= intime and outtime <= dischtime"):
        steps.append(steps[-1].query(rule))
    return folder, codes, admissions, steps


@pytest.mark.real_data
def test_the_demo_gives_its_attrition_and_then_says_what_to_get(demo, release):
    folder, _, _, steps = demo
    assert set(hash_files(mimic4.find_files(folder, None)).values()) == mimic4.DEMO_HASHES
    selection = select_cohort(release.load(folder))
    assert selection.flow["stays"].tolist() == [len(step) for step in steps]
    assert [len(step) for step in steps] == [140, 100, 100, 96, 82]
    assert selection.problem == mimic4.ABOUT.no_notes


@pytest.mark.real_data
def test_the_demo_with_invented_notes(demo, release):
    folder, codes, admissions, steps = demo
    for stay in steps[0].itertuples():
        for hours in (-1, 2, 30):
            time = stay.intime + pd.Timedelta(hours=hours)
            named = stay.hadm_id if stay.stay_id % 2 else None
            release.note(stay.subject_id, "___ film", time, hadm_id=named)
    for row in admissions.itertuples():
        day = row.dischtime[:10] + " 00:00:00"
        release.note(row.subject_id, "Went home.", day, "DS", hadm_id=row.hadm_id)
    corpus = release.load(folder, release.write(names=NOTES))
    selection = select_cohort(corpus)
    assert corpus.about.cautions == mimic4.ABOUT.cautions

    kept = steps[-1].sort_values("stay_id")
    assert selection.cohort.stays["stay_id"].tolist() == kept["stay_id"].tolist()
    assert set(read_texts(corpus, selection)) == {"___ film"}
    sample = make_sample(selection, seed=0)
    reports = pd.DataFrame(release.rows["note/radiology"]).merge(kept, on="subject_id")
    in_icu = reports.query("intime <= charttime <= outtime")
    assert sample.note_counts.tolist() == in_icu.groupby("stay_id").size().tolist()
    assert len(make_sample(selection, seed=0, hours=24).stays) == kept["los"].gt(1).sum()

    primary = kept.merge(codes.query("seq_num == 1"))["icd_code"]
    white, types = kept["race"].str.match("WHITE"), kept["admission_type"]
    expected = {
        "coronary artery disease": primary.str.match("4140|I25[17]|I2581"),
        "pneumonia": primary.str.match("48[0-6]|J1[2-8]"),
        "sepsis": primary.str.match("038|A4[01]"),
        "intracranial hemorrhage": primary.str.match("43[012]|I6[012]"),
        "gastrointestinal bleed": primary.str.match("578|K92[012]"),
        "died": kept["deathtime"].notna(),
        "elective": types.str.contains("ELECTIVE|SURGICAL"),
        "urgent": types.str.contains("EMER|URGENT"),
        "short": kept["los"] < 1.5,
        "long": kept["los"] >= 3.5,
        "female": kept["gender"] == "F",
        "white": white,
        "non-white": ~white & ~kept["race"].str.contains("UNKNOWN|UNABLE|DECLINED"),
        "under 50": kept["age"] < 50,
        "over 80": kept["age"] >= 80,
    }
    counts = pd.concat(label_stays(sample, task, corpus.about).counts for task in PAPER_TASKS)
    found = counts.sum(axis="columns").reindex(list(expected), fill_value=0)
    assert found.to_dict() == {name: rows.sum() for name, rows in expected.items()}

    septic = codes[codes["icd_code"].isin(["99592", "78552", "R6520", "R6521"])]
    assert set(septic["icd_version"]) == {9, 10}
    cohort = select_sepsis(corpus, selection, "explicit")
    theirs = admissions[admissions["subject_id"].isin(septic["subject_id"])]
    assert set(cohort.admissions.query("sepsis")["admission_id"]) == set(septic["hadm_id"])
    assert set(cohort.admissions["admission_id"]) == set(theirs["hadm_id"])
    aligned = helpers.align_notes(cohort, "discharge")
    assert aligned.loc[~aligned["timed"], "hours"].tolist() == [0] * len(theirs)
