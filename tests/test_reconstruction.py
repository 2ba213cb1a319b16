from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import helpers
from helpers import NoteprobeError
from helpers.represent.word_vectors import WordVectors
from helpers.sepsis.pathways import likeness, mine
from helpers.sepsis.patterns import shuffle_order
from helpers.sepsis.reconstruction.forecasts import (
    fever_cases,
    findings_as_told,
    next_event_cases,
    recent_notes,
)
from helpers.sepsis.reconstruction.wordings import MergedKMedoids, Sif, merge_wordings
from helpers.sepsis.timeline import Timeline
from helpers.show import episodes, recovery
from helpers.show.disclosure import Disclosure

START = pd.Timestamp("2150-03-01 12:00")


def rebuilt(*notes, **columns):
    hours, texts = zip(*notes, strict=True)
    times = [START + pd.Timedelta(hours=each) for each in hours]
    return helpers.reconstruct(
        pd.DataFrame({"patient_id": 1, "time": times, "text": texts} | columns)
    )


def bouts(found, symptom="fever"):
    rows = found.records[found.records["symptom"] == symptom]
    return rows[["onset", "hours"]].fillna(0).to_numpy().tolist()


def test_the_papers_example():
    notes = pd.DataFrame({"patient_id": "a", "time": ["2150-03-01 10:02", "2150-03-03 04:26"]})
    notes["text"] = [
        "Non-Hodgkin's lymphoma complicated by sepsis. Pt with fever and hypotension.",
        "Pt is febrile and hypotensive.",
    ]
    records = helpers.reconstruct(notes.set_axis([70, 80])).records.dropna(subset="hours")
    assert records["symptom"].tolist() == ["fever", "hypotension"]
    assert records["cause"].str.endswith("lymphoma").all()
    assert records[["days", "hours", "note_id"]].to_numpy().tolist() == [[2, 42.4, 70]] * 2
    assert [notes["text"][0][row.start : row.end] for row in records.itertuples()] == [
        "fever",
        "hypotension",
    ]


COPIED = "Spiked a temp to 102 with cultures sent."


@pytest.mark.parametrize(
    ("notes", "expected"),
    [
        ([(0, "Fever at 0800."), (10, "Remains febrile.")], [[-4, 14]]),
        ([(0, "Fever at 0800, lasted 2 hours."), (10, "Febrile.")], [[-4, 2], [10, 0]]),
        ([(0, "Fever for 3 days."), (10, "Febrile.")], [[-72, 82]]),
        ([(0, "Fever since 0800.")], [[-4, 4]]),
        ([(0, "Fever at 0800."), (1, "Became febrile 5 hours ago.")], [[-4, 0]]),
        ([(0, "Febrile."), (5, "Afebrile."), (10, "Has fever.")], [[0, 0], [10, 0]]),
        ([(0, "Febrile."), (60, "Has fever.")], [[0, 0], [60, 0]]),
        ([(0, COPIED), (24, COPIED), (100, COPIED)], [[0, 0]]),
        ([(0, "Continues to have fever."), (24, "Continues to have fever.")], [[0, 24]]),
        ([(0, "Continues to have fever."), (99, "Continues to have fever.")], [[0, 0]]),
        ([(0, "Febrile again at 0300.")], [[-9, 0]]),
        ([(0, "At 0300 febrile. Remains intubated.")], [[-9, 0]]),
        ([(0, "Fever at 1100, for 6 hours.")], [[-1, 1]]),
        ([(0, "No fever. Call if febrile. Mother had fever. Possible fever.")], []),
    ],
)
def test_bouts_worked_by_hand(notes, expected):
    assert bouts(rebuilt(*notes)) == expected
    assert bouts(rebuilt(*reversed(notes))) == expected


def test_a_summary_adds_only_what_it_dates():
    notes = (0, "Cough."), (200, "Had a rash. Fever on [**3-2**] at 1200.")
    found = rebuilt(*notes, timed=[True, False])
    assert found.records[["symptom", "onset"]].to_numpy().tolist() == [["cough", 0], ["fever", 24]]
    assert len(found.episodes) == 1


def test_episodes_part_at_a_silence_an_admission_and_a_patient():
    notes = [(hours, "Rash.") for hours in (0, 100, 300, 301, 302)]
    found = rebuilt(*notes, admission_id=[1, 1, 1, 2, 3], patient_id=[1, 1, 1, 1, 2])
    assert found.notes["episode"].tolist() == [0, 0, 1, 2, 3]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Septic shock secondary to E. coli pyelonephritis.", "pyelonephritis"),
        ("SEPSIS 2/2 PNA", "pneumonia"),
        ("Cholangitis leading to severe sepsis.", "cholangitis"),
        ("Sepsis complicated by pneumonia.", None),
        ("Sepsis, not due to pneumonia.", None),
        ("Sepsis. From the pneumonia he recovered.", None),
        ("No sepsis due to pneumonia.", None),
        ("History of sepsis due to pneumonia.", None),
        ("Hypoxia due to pneumonia.", None),
        ("Sepsis from MRSA bacteremia.", "bacteremia"),
        ("Septic shock secondary to E. coli bacteremia from cholangitis.", "cholangitis"),
        ("Sepsis in the setting of fever.", None),
        ("Sepsis, intubated due to respiratory failure.", None),
        ("Sepsis from OSH with anemia.", None),
        ("Sepsis unlikely to be due to pneumonia.", None),
    ],
)
def test_causes(text, cause):
    (episode,) = rebuilt((0, text)).episodes.itertuples()
    assert (None if pd.isna(episode.cause) else episode.cause) == cause
    if cause:
        span = text[episode.cause_start : episode.cause_end]
        assert helpers.find_entities(span)["concept"].tolist() == [cause]


def test_a_doubt_about_the_cause_is_no_doubt_about_the_sepsis():
    found = rebuilt((0, "Sepsis likely 2/2 UTI."))
    assert found.episodes[["sepsis", "cause"]].to_numpy().tolist() == [
        [True, "urinary tract infection"]
    ]


def test_only_a_long_passage_is_a_copy_in_another_admission():
    story = "She came in with a rash that had spread over both of her legs and her back."
    notes = [
        (0, f"Sepsis due to pneumonia.\nAwake.\n{story}"),
        (500, f"{story}\nDrowsy.\nSepsis due to pneumonia."),
    ]
    found = rebuilt(*notes, admission_id=[1, 2])
    assert found.episodes["sepsis"].all() and found.occurred("rash").tolist() == [True, False]


def test_the_questions():
    notes = (0, "Sepsis. Febrile."), (6, "Still febrile, hypotensive."), (480, "Septic again.")
    found = rebuilt(*notes, admission_id=[1, 1, 2])
    assert found.occurred("pyrexia").tolist() == [True, False]
    assert not found.occurred("rash").any()
    assert found.duration("fever").to_dict() == {0: 6}
    assert found.hours_between("hypotension", "fever").to_dict() == {0: -6}
    discharged = pd.Series({1: START + pd.Timedelta(days=5), 2: START + pd.Timedelta(days=30)})
    assert found.days_to_recurrence(discharged).fillna(-1).to_dict() == {1: 15, 2: -1}
    with pytest.raises(NoteprobeError, match="not one finding"):
        found.occurred("fevr")


def test_a_later_admission_cannot_be_the_source_of_a_copy():
    passage = f"{COPIED} The team came to the bedside at once."
    found = rebuilt((0, "Resting."), (24, passage), (2000, passage), admission_id=[1, 1, 2])
    assert found.mentions["copied"].tolist() == [False, True]
    assert found.records[["episode", "onset"]].to_numpy().tolist() == [[0, 24]]


def test_recurrence_reads_any_time_stamp_and_needs_timed_notes():
    notes = (0, "Sepsis."), (48, "Septic."), (96, "Sepsis.")
    found = rebuilt(*notes, admission_id=[1, 2, 3], timed=[True, True, False])
    for left in ("2150-03-02 12:00", pd.Timestamp("2150-03-02 12:00", tz="UTC")):
        assert found.days_to_recurrence(pd.Series({1: left, 3: left})).to_dict() == {1: 1}


def test_a_record_is_traceable_whatever_the_index():
    notes = pd.DataFrame({"patient_id": "a", "time": [START, START], "text": ["Cough.", "Rash."]})
    for indexed in (notes.set_axis([7, 7]), notes.set_index("patient_id", drop=False)):
        assert helpers.reconstruct(indexed).records["note_id"].tolist() == [0, 1]


def test_time_zones():
    times = pd.Series([START]).dt.tz_localize("Etc/GMT+5")
    found = rebuilt((0, "Fever at 0800."), time=times, stored=times.dt.tz_convert("UTC"))
    assert found.mentions[["hours", "available"]].to_numpy().tolist() == [[-4, 0]]
    over_summer_time = ["2020-03-07 12:00-05:00", "2020-03-08 12:00-04:00"]
    assert bouts(rebuilt((0, "Fever."), (0, "Febrile."), time=over_summer_time)) == [[0, 24]]


def test_the_two_orderings():
    found = rebuilt((0, "Fever and rash. Cough since yesterday. Vomiting."))
    assert found.sequences("times")[0] == [["cough"], ["fever", "rash", "vomiting"]]
    assert found.sequences("order")[0] == [["fever", "rash"], ["cough"], ["vomiting"]]


def test_a_narrative_needs_no_times():
    text = "He presented with 3 days of cough. Two days later he became febrile."
    found = helpers.reconstruct(pd.DataFrame({"patient_id": [1, 1], "text": [text, "Rash."]}))
    assert found.records["onset"].round().tolist() == [-72, 48, 0]
    assert found.records["episode"].tolist() == [0, 0, 1]


@pytest.mark.parametrize("texts", [[], [""], ["Resting."]])
def test_notes_with_nothing_in_them(texts):
    found = helpers.reconstruct(pd.DataFrame({"patient_id": 1, "text": texts}))
    assert found.records.empty and found.sequences().tolist() == [[]] * len(texts)


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"text": ["a"]}, "patient_id"),
        ({"patient_id": [None], "text": ["a"]}, "Every note"),
        ({"patient_id": [1], "text": ["a"], "time": ["03/04/2020"]}, "column time"),
        ({"patient_id": [1], "text": ["a"], "time": [1200]}, "column time"),
    ],
)
def test_mistakes_are_named(columns, message):
    with pytest.raises(NoteprobeError, match=message):
        helpers.reconstruct(pd.DataFrame(columns))


def test_a_forecast_knows_only_what_had_been_stored():
    stored = [START + pd.Timedelta(hours=each) for each in (0, 30, 20, 40)]
    notes = (0, "Rash."), (10, "Cough for 2 days."), (20, "Vomiting."), (40, "Fever at 0200.")
    found = rebuilt(*notes, stored=stored)
    cases = next_event_cases(found, pd.Index(["rash", "cough", "vomiting"]))
    assert cases[["seen", "next"]].to_numpy().tolist() == [
        [["rash"], "vomiting"],
        [["rash", "vomiting"], "cough"],
    ]
    assert fever_cases(found, 10, seed=0)["fever"].tolist() == [False, True, False, False]


def test_recent_notes_are_the_episodes_own_and_never_later_ones():
    notes = [(hours, "Rash.") for hours in (0, 10, 30, 31)]
    found = rebuilt(*notes, patient_id=[1, 1, 1, 2])
    recent = recent_notes(fever_cases(found, 10, seed=0), found.notes).toarray()
    assert recent.tolist() == [[1, 0, 0, 0], [1, 1, 0, 0], [0, 1, 1, 0], [0, 0, 0, 1]]


def test_a_later_note_cannot_change_what_an_earlier_one_told():
    notes = [(hours, "Continues to have fever.") for hours in (0, 99)]
    before, after = rebuilt(*notes), rebuilt(*notes, (120, "Fever for 2 days."))
    assert findings_as_told(before).to_dict() == findings_as_told(after).drop(2).to_dict()


def test_sif_against_the_formula():
    words = ["the", "fever", "rash", "cough"]
    matrix = np.random.default_rng(0).normal(size=(4, 5)).astype("float32")
    shares = pd.Series([0.1, 0.001, 0.002, 0.0005], words)
    phrases = ["the fever", "THE RASH", "cough fever zzz", "rash"]
    weighted = dict(zip(words, matrix * (1e-3 / (1e-3 + shares.to_numpy()))[:, None], strict=True))
    means = np.array(
        [np.mean([weighted[w] for w in p.lower().split() if w in weighted], 0) for p in phrases]
    )
    first = np.linalg.svd(means)[2][0]
    expected = means - np.outer(means @ first, first)
    sif = Sif.fit(WordVectors(pd.Index(words), matrix), shares, phrases)
    lengths = np.linalg.norm(expected, axis=1, keepdims=True)
    np.testing.assert_allclose(sif.transform(phrases), expected / lengths, atol=1e-4)
    assert not sif.transform(["zzz"]).any()


def test_merging_medoids_finds_planted_groups_whatever_k():
    random = np.random.default_rng(0)
    groups = np.repeat([0, 1, 2], [60, 40, 20])
    vectors = np.eye(8)[groups] + random.normal(scale=0.05, size=(120, 8))
    assert len(MergedKMedoids(20, merge_distance=0).fit(vectors).medoids_) == 20
    labels = MergedKMedoids(20).fit(vectors).labels_
    assert pd.crosstab(groups, labels).gt(0).to_numpy().sum() == 3


def test_only_a_near_wording_with_the_same_ending_is_merged():
    words = ["pain", "loin", "tachycardia", "bradycardia", "growing", "chest"]
    matrix = np.array([[1, 0, 0], [1, 0, 0], [0, 1, 0], [0, 1, 0], [0, 9, 0], [1, 0, 0]], "float32")
    sif = Sif(WordVectors(pd.Index(words), matrix), np.array([0, 0, 1], "float32"))
    names = ["pain", "tachycardia", "bradycardia", "loin pain", "growing pain", "chest pain"]
    assert merge_wordings(pd.Series(range(6, 0, -1), names), sif, 0) == {"loin pain": "pain"}


def test_likeness_by_hand():
    first = mine([[["a"], ["b"]]] * 30 + [[["c"], ["d"]]] * 20, None, 0)
    second = mine([[["a"], ["b"]]] * 25 + [[["e"], ["f"]]] * 25, None, 0)
    alike = likeness(first, second, 0)
    assert alike.value == pytest.approx(0.5 / (0.6 + 0.4 + 0.5))
    assert alike.interval()[0] < alike.value < alike.interval()[1]
    assert likeness(first, first, 0).value == 1 and likeness(first, mine([], None, 0), 0) is None


def test_a_restricted_pattern_needs_eleven_patients_and_known_words():
    stories = [["fever", "rash"]] * 25 + [["cough", "pain"]] * 10 + [["fever", "qzx sign"]] * 30
    found = mine([[[event] for event in story] for story in stories], None, 0)
    table = episodes.patterns(found.patterns, 65, Disclosure(True, pd.Series), top=9)
    assert table[["pattern", "patients"]].to_numpy().tolist() == [
        [f"fever{episodes.THEN}rash", "20"]
    ]


def test_a_small_groups_empty_parts_are_withheld():
    rule = Disclosure(True, pd.Series)
    assert rule.parts(pd.Series([3, 0])).tolist() == ["withheld", "withheld"]
    assert rule.parts(pd.Series([30, 0])).tolist() == ["30", "0"]


def test_an_invented_second_corpus_gives_no_verdict(tmp_path):
    (tmp_path / "case.txt").write_text("He had a fever.")
    second = {"compare_source": "synthetic", "ward_size": 10}
    study = helpers.Study(source="case-reports", data=tmp_path, out=tmp_path / "out", **second)
    assert study.sepsis_claims()[-1].remark == "The second corpus is invented."


def test_a_second_corpus_is_hashed_and_can_restrict_the_first(tmp_path):
    (tmp_path / "case.txt").write_text("He had a fever.")
    study = helpers.Study(ward_size=10, compare_data=tmp_path, out=tmp_path / "out")
    assert study.restricted and not study.about.restricted
    assert list(study.stages.input_hashes) == ["compared/case.txt"]
    assert study.compared.reconstruction.records["symptom"].tolist() == ["fever"]
    assert "compare_data" not in study.settings.shareable()
    with pytest.raises(NoteprobeError, match="restricted run downloads nothing"):
        study.vary(source="neiss", compare_source="case-reports").sample()
    with pytest.raises(NoteprobeError, match="compare_data must be set"):
        helpers.Study(compare_source="vaers", out=tmp_path / "out")


@pytest.fixture(scope="module")
def default_ward(book):
    return helpers.Study(out=book)


def test_the_wards_causes_are_recovered(default_ward):
    causes = recovery.recovered_causes(default_ward)
    named = causes.dropna(subset="found")
    assert len(named) > 0.9 * len(causes) and named["found"].eq(named["cause"]).mean() > 0.98


def test_the_wards_durations_are_recovered(default_ward):
    lengths = recovery.recovered_lengths(default_ward)
    known = lengths.dropna(subset="recovered")
    assert len(known) > 0.75 * len(lengths)
    assert (known["recovered"] - known["planted"]).abs().median() <= 1
    medians = known.groupby(["cause", "concept"])[["planted", "recovered"]].median()
    assert (medians["recovered"] / medians["planted"]).between(0.75, 1.25).all()


def test_the_wards_sequences_are_the_clearest_and_a_shuffled_ward_has_none(default_ward):
    found = default_ward.pathways("times")
    assert set(found.by_order["pattern"][:5]) == set(recovery.planted_patterns(default_ward))
    for seed in range(5):
        control = mine(shuffle_order(found.sequences, seed), None, seed)
        assert len(control.patterns) > 1000 and control.by_order.empty


def test_the_next_event_is_learnable_on_the_ward_and_not_from_strangers_notes(default_ward):
    from helpers.sepsis.reconstruction.forecasts import predict_next_event

    scores = default_ward.sepsis_stages.next_event.result.scores
    assert (scores["events"] - scores["naive"]).interval()[0] > 0
    found = default_ward.reconstruction
    events = np.random.default_rng(0).permutation(found.mentions["event"])
    scores = predict_next_event(
        replace(found, mentions=found.mentions.assign(event=events)), 0
    ).scores
    assert (scores["events"] - scores["naive"]).interval()[0] < 0


def test_a_clause_is_cut_once_however_many_findings_it_has(monkeypatch):
    cuts, cut = [], Timeline.parts_of
    monkeypatch.setattr(Timeline, "parts_of", lambda *given: cuts.append(given[1]) or cut(*given))
    found = helpers.reconstruct(pd.DataFrame({"patient_id": [1], "text": "fever q4h " * 50}))
    assert found.mentions["phrase_start"].tolist() == list(range(0, 500, 10)) and cuts == [0]
