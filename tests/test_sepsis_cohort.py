from datetime import datetime

import pandas as pd
import pytest
from support import at, built

import helpers
from helpers import NoteprobeError
from helpers.corpus.case_reports import case_narrative
from helpers.corpus.sepsis_cohort import septic_admissions


def test_definitions():
    listed = {
        1: "4019 99592",
        2: "785.52",
        3: "0389",
        4: "389 99591",
        5: "5990 5849",
        6: "5849",
        7: "00845 4589",
        8: "0063 5849",
    }
    codes = (
        pd.Series(listed).str.split().explode().rename_axis("admission_id").reset_index(name="code")
    )
    assert septic_admissions(codes, "explicit") == {1, 2}
    assert septic_admissions(codes, "martin") == {3}
    assert septic_admissions(codes, "angus") == {1, 2, 5, 7}


@pytest.fixture
def two_admissions(hospital):
    hospital.stay(1, note="r/o sepsis, no septic shock. Septic work-up sent. Sepsis w/u pending.")
    hospital.note(1, "Now septic. Rigors 2 hours ago.", 10)
    hospital.note(1, "Had sepsis.", 100, CHARTTIME=None, CATEGORY="Discharge summary")
    times = {
        "ADMITTIME": 1000,
        "INTIME": 1002,
        "OUTTIME": 1030,
        "DISCHTIME": 1040,
        "DEATHTIME": 1040,
    }
    hospital.stay(1, note="back again", HADM_ID=100_500, **{k: at(v) for k, v in times.items()})
    hospital.stay(2, DIAGNOSIS="PNEUMONIA")
    hospital.stay(3, DOB=datetime(2149, 1, 1))
    for patient in (1, 3):
        hospital.add(
            "DIAGNOSES_ICD", SUBJECT_ID=patient, HADM_ID=100_000 + patient, ICD9_CODE="78552"
        )
    return hospital


def test_all_of_an_adults_admissions_and_summaries_are_kept(two_admissions):
    cohort = two_admissions.study().sepsis
    assert cohort.admissions["sepsis"].tolist() == [True, False]
    assert cohort.notes["timed"].tolist() == [True, True, False, True]
    assert "septic shock" in cohort.basis


def test_an_admission_with_no_icu_stay_is_kept_and_aligned(two_admissions):
    times = {"ADMITTIME": at(500), "DISCHTIME": at(600)}
    two_admissions.add("ADMISSIONS", SUBJECT_ID=1, HADM_ID=100_400, **times)
    two_admissions.note(1, "clear film", 520, HADM_ID=100_400, CATEGORY="Radiology")
    study = two_admissions.study()
    assert study.flow["stays"][0] == 4
    assert study.sepsis.admissions["admission_id"].tolist() == [100_001, 100_400, 100_500]
    assert helpers.align_notes(study.sepsis, "admission")["hours"].tolist() == [1, 10, 100, 20, 2]


def test_discharge_summaries_alone_make_a_sepsis_cohort(two_admissions):
    for row in two_admissions.rows["NOTEEVENTS"]:
        row["CATEGORY"] = "Discharge summary"
    assert len(two_admissions.study().sepsis.notes) == 4


def test_without_codes_the_label_is_used_and_then_everyone(two_admissions):
    two_admissions.rows["DIAGNOSES_ICD"].clear()
    cohort = two_admissions.study().sepsis
    assert set(cohort.notes["patient_id"]) == {1} and "admitting diagnosis" in cohort.basis
    for row in two_admissions.rows["ADMISSIONS"]:
        row["DIAGNOSIS"] = "FALL"
    cohort = two_admissions.study().sepsis
    assert set(cohort.notes["patient_id"]) == {1, 2} and "everyone" in cohort.basis


@pytest.mark.parametrize(
    ("anchor", "by_note", "by_patient"),
    [
        ("admission", [1, 10, 100, 2], [1, 10, 100, 1002]),
        ("discharge", [-99, -90, 0, -38], [-99, -90, 0, 902]),
        ("death", [-38], [-1039, -1030, -940, -38]),
        ("sepsis", [-9, 0, 90], [-9, 0, 90, 992]),
        ("in_time", [0, 9, 99, 0], [0, 9, 99, 1001]),
    ],
)
def test_alignment_by_hand(two_admissions, anchor, by_note, by_patient):
    cohort = two_admissions.study().sepsis
    assert helpers.align_notes(cohort, anchor)["hours"].tolist() == by_note
    assert helpers.align_patients(cohort, anchor)["hours"].tolist() == by_patient


def test_the_internal_timeline_is_on_the_external_clock(two_admissions):
    cohort = two_admissions.study().sepsis
    parts = helpers.internal_timeline(helpers.align_notes(cohort, "admission"), cohort)
    assert parts.set_index("text")["hours"]["Rigors"] == 8
    with pytest.raises(NoteprobeError, match='Did you mean "admission"'):
        helpers.align_notes(cohort, "admision")


def test_the_wards_planted_sepsis_is_the_cohort(ward):
    septic = ward.sepsis.admissions.query("sepsis")["admission_id"]
    assert set(septic) == set(ward.corpus.truths["sepsis"]["admission_id"])


def test_pooling_adds_only_training_patients_notes(ward):
    results = ward.stages.pooled_notes(ward.tasks["gender"]).result
    stays, notes = ward.cohort.stays, ward.cohort.notes
    training = notes[notes["stay_id"].isin(stays.query("split == 'train'")["stay_id"])]
    is_first = ~training["stay_id"].duplicated()
    for limit in (6, 24):
        assert results[limit][0] == (is_first | training["hours"].le(limit)).sum()
    assert {score.n_test for _, score in results.values()} == {100}


STORY = "A 40-year-old man had a fever. " + "He was treated. " * 20
ARTICLES = [
    f"Introduction\nRare.\n\n2. Case Presentation\n\n{STORY}\n\n3. Discussion\nMany die.",
    f"Abstract\nCase:\nA man.\nConclusion\nRare.\nCASE REPORT\r\n{STORY}\r\nDISCUSSION\r\nSo.",
    f"Sir,\nIt is rare.\n{STORY}\nDiscussion and conclusions\nSo.",
    STORY,
]


@pytest.mark.parametrize("article", ARTICLES, ids=range(len(ARTICLES)))
def test_an_article_is_cut_to_its_case(article):
    assert case_narrative(article) == STORY.strip()


def test_a_folder_of_reports(tmp_path):
    for number, encoding in enumerate(["utf-8", "cp1252", "utf-16"]):
        (tmp_path / f"{number}.txt").write_bytes(
            f"Patient {number} had a fever of 39°C.".encode(encoding)
        )
    (tmp_path / "empty.txt").touch()
    study = helpers.Study(source="case-reports", data=tmp_path, out=tmp_path / "out")
    assert study.sepsis.notes["text"].str.endswith("39°C.").tolist() == [True] * 3
    assert study.flow["stays"].tolist() == [4, 4, 3] and study.restricted
    with pytest.raises(NoteprobeError, match="no time stamps"):
        helpers.align_notes(study.sepsis, "admission")
    with pytest.raises(NoteprobeError, match=r"\.txt file"):
        len(helpers.Study(source="case-reports", data=tmp_path / "out", out=tmp_path / "out").flow)


@pytest.mark.slow
@pytest.mark.real_data
def test_the_book_builds_on_the_real_reports(real_data, tmp_path):
    built("--source", "case-reports", "--data", real_data / "sepsis-reports", "--out", tmp_path)
    assert "2,099 reports" in (tmp_path / "html/intro.html").read_text()
    assert "no time stamps" in (tmp_path / "html/chapters/19_alignment.html").read_text()
    found = pd.read_csv(tmp_path / "results/frequent_patterns.csv")
    recorded = pd.read_csv(tmp_path / "results/reports_table_1.csv")["with times"]
    assert (found["pattern"] + " (" + found["share"] + ")").equals(recorded), "Run `make recorded`"
