import re

import numpy as np
import pandas as pd
import pytest

import helpers
from helpers import NoteprobeError
from helpers.leaks.twins import Twins, has_near
from helpers.show import audit
from helpers.show.disclosure import Disclosure

OPEN = Disclosure(False, pd.Series)


def alarms(study):
    return set(study.audit.findings.query("alarm")[["task", "check"]].itertuples(False, None))


def test_each_planted_leak_is_found(book):
    study = helpers.Study(out=book)
    for task, kind, marker in study.corpus.truths["leaks"].to_numpy():
        check = {"note_count": "note count", "radiology_header": "stated in a header"}
        assert (task, check.get(kind, "stated in the text")) in alarms(study)
        if kind.endswith("_note"):
            assert marker in set(study.audit.statements(task)["wording"])
        if pd.notna(marker):
            before, after = (
                each.stages.model_texts.result.str.contains(marker, case=False).sum()
                for each in (study, study.vary(mask_label=task))
            )
            assert before > 20 and after == 0, marker
    assert ("length_of_stay", "later notes") in alarms(study)
    assert "note count alone" in (book / "html/chapters/25_audit.html").read_text()


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_a_ward_without_leaks_raises_no_alarm(tmp_path, seed):
    study = helpers.Study(ward_leaks=False, seed=seed, out=tmp_path)
    assert len(study.audit.outcomes) == 4 and not alarms(study)
    assert study.cohort.notes["text"].str.contains("Admitting Diagnosis").any()
    assert all(study.estimate(task, "bow").interval()[0] > 0.55 for task in study.audit.outcomes)


@pytest.mark.real_data
def test_on_vaers_deaths_are_found_to_be_stated(real_data, tmp_path):
    study = helpers.Study(source="vaers", data=real_data / "vaers", out=tmp_path)
    assert alarms(study) == {("mortality", "stated in the text")}
    (sentence,) = audit.read_findings(study, OPEN)
    before, after = map(float, re.findall(r"0\.\d+", sentence))
    assert '"died"' in sentence and after < before


def fill(hospital, note, size=600):
    random = np.random.default_rng(0)
    words = [f"w{a}{b}" for a in "abcdefghijklmnopqrst" for b in "abcdefghijklmnopqrst"]
    for patient in range(1, size + 1):
        died = patient % 3 == 0
        text = " ".join(random.choice(words, 12))
        hospital.stay(patient, note(patient, died, text), HOSPITAL_EXPIRE_FLAG=int(died))
    return hospital.study()


def test_an_unlisted_giveaway_is_discovered_and_withheld_if_it_is_a_name(hospital):
    study = fill(hospital, lambda _, died, text: text + " Zorblat" * died, size=1200)
    assert study.audit.statements("mortality")[["wording", "place"]].values.tolist() == [
        ["zorblat", "discovered"]
    ]
    assert study.estimate("mortality", "bow").value == 1
    assert study.audit.unstated("mortality").interval()[0] < 0.5
    restricted = Disclosure(True, pd.Series)
    shown = [*audit.read_findings(study, restricted), audit.statements(study, restricted).to_csv()]
    assert "stated in the text" in shown[0] and "zorblat" not in "".join(shown)


@pytest.mark.parametrize("word", ["décédé", "умер"])
def test_a_giveaway_in_any_alphabet_is_removed_as_a_whole_word(hospital, word):
    study = fill(
        hospital, lambda _, died, text: f"{word} {word}, " * died + f"{word}ж {text}", 1200
    )
    assert study.audit.statements("mortality")["wording"].tolist() == [word]
    masked = study.vary(mask_label="mortality").stages.model_tokens.result.words
    assert word not in masked and f"{word}ж" in masked


def test_class_names_in_any_alphabet_are_looked_for(tmp_path):
    classes = ["Décès", "Выписан домой", "c++ (2)"]
    rows = [(n, f"d/c today, {classes[n % 3].upper()}.", classes[n % 3]) for n in range(450)]
    pd.DataFrame(rows, columns=["patient_id", "text", "end"]).to_csv(tmp_path / "notes.csv")
    study = helpers.Study(source="table", data=tmp_path / "notes.csv", tasks="end", out=tmp_path)
    assert set(study.audit.statements("end")["wording"]) == {"décès", "выписан домой"}
    masked = study.vary(mask_label="end").stages.model_tokens.result.words
    assert set(masked) == {"d", "c", "today", "0"}


def test_a_masked_study_still_measures_the_words_from_the_notes_as_written(hospital):
    study = fill(hospital, lambda _, died, text: text + " expired" * died)
    stated = study.vary(mask_label="mortality").audit.findings.set_index("check")
    assert stated.loc["stated in the text", "score"] == 1
    assert stated.loc["stated in the text", "other"] < 0.7


def test_a_small_step_is_not_given_away_by_the_cohort_without_the_time_rule(tmp_path):
    table = pd.DataFrame({"patient_id": range(400), "text": "calm night", "in_time": "2020-01-02"})
    table = table.assign(mortality=table.index % 2, out_time="2020-01-05", admit_time="2020-01-01")
    table.loc[0, "admit_time"] = "2020-01-03"
    table.to_csv(tmp_path / "notes.csv")
    study = helpers.Study(source="table", data=tmp_path / "notes.csv", out=tmp_path)
    exact, shown = (
        "".join(audit.read_time_order(study, study.audit.without_time_order, rule))
        for rule in (OPEN, Disclosure(True, pd.Series))
    )
    assert "399 patients" in exact and "400 patients" in exact and "patients" not in shown


def test_statements_are_not_learned_from_test_patients(hospital):
    test = fill(hospital, lambda *row: row[2]).cohort.stays.query("split == 'test'")["patient_id"]
    for row in hospital.rows["NOTEEVENTS"]:
        if row["SUBJECT_ID"] % 3 == 0 and row["SUBJECT_ID"] in set(test):
            row["TEXT"] += " expired"
    assert hospital.study().audit.statements("mortality").empty


def test_reports_filed_twice_raise_the_alarm(hospital):
    texts = {}
    study = fill(
        hospital, lambda n, _, text: texts.setdefault(n % 60 if n > 300 else -n, text), 900
    )
    stays, notes = study.cohort.stays, study.cohort.notes.set_index("stay_id")["text"]
    training, testing = (notes[stays.query("split == @s")["stay_id"]] for s in ("train", "test"))
    assert study.audit.twins.twinned.tolist() == testing.isin(training).astype(int).tolist()
    assert alarms(study) == {("mortality", "near copies")}


@pytest.mark.parametrize("seed", range(5))
def test_the_search_for_twins_equals_comparing_every_pair(seed):
    random = np.random.default_rng(seed)
    others = random.integers(2**64, size=300, dtype=np.uint64)
    flips = np.uint64(1) << random.integers(64, size=(1000, 5), dtype=np.uint64)
    flips[random.random(flips.shape) < 0.3] = 0
    prints = random.choice(others, 1000) ^ np.bitwise_xor.reduce(flips, axis=1)
    plain = (helpers.hamming(prints[:, None], others) <= 3).any(axis=1)
    assert 0.2 < plain.mean() < 0.8 and has_near(prints, others).tolist() == plain.tolist()


@pytest.mark.parametrize(("twinned", "is_shown"), [(0, True), (1, False), (10, False), (11, True)])
def test_a_restricted_book_hides_a_score_that_leaves_out_a_few_patients(
    hospital, monkeypatch, twinned, is_shown
):
    for patient in range(1, 401):
        hospital.stay(
            patient, ["walking", "mottled"][patient % 2], HOSPITAL_EXPIRE_FLAG=patient % 2
        )
    twins = Twins(np.ones(80, int), (np.arange(80) < twinned).astype(int))
    monkeypatch.setattr("helpers.audit.Audit.twins", twins)
    study = hospital.study()
    for rule, expected in ((OPEN, True), (Disclosure(True, pd.Series), is_shown)):
        row = audit.findings(study, rule).query("check == 'near copies'")
        assert row[["other", "share"]].notna().to_numpy().tolist() == [[expected] * 2]


def test_the_hours_curve_sees_a_late_note_only_once_it_is_allowed(hospital):
    for patient in range(1, 401):
        hospital.stay(patient, "resting", HOSPITAL_EXPIRE_FLAG=patient % 2)
        hospital.note(patient, "mottled" if patient % 2 else "walking", 40, CATEGORY="Radiology")
    checks = hospital.study().audit
    scores = {hours: each.value for hours, each in checks.by_hours("mortality").items()}
    assert scores == {6: 0.5, 12: 0.5, 24: 0.5, 48: 1, 96: 1, np.inf: 1}
    without = {name: each.value for name, each in checks.without_categories("mortality").items()}
    assert without == {"Nursing": 1, "Radiology": 0.5}
    baselines = checks.baselines("mortality")
    assert baselines["majority"].value == baselines["note_count"].value == 0.5
    assert baselines["shuffled"].interval()[0] < 0.5 < baselines["shuffled"].interval()[1]


def test_the_time_order_rule_can_be_lifted(ward):
    dropped = ward.corpus.truths["stays"]["dropped_by"].eq("time_order").sum()
    assert len(ward.vary(time_order_rule=False).cohort.stays) == len(ward.cohort.stays) + dropped


def test_masking_an_unknown_task_is_refused(ward):
    with pytest.raises(NoteprobeError, match='Did you mean "mortality"'):
        ward.vary(mask_label="mortalty").features("bow")
