import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import helpers
from helpers import NoteprobeError, Rules, decompose
from helpers.show.recovery import recovered_mentions

WRITTEN = "2150-03-07 06:00"
YEAR = 365 * 24


def hours_of(text, words, written_at=None, **options):
    parts = decompose(text, written_at, **options)
    return {word: parts.loc[parts["text"].str.contains(word), "hours"].item() for word in words}


NOTES = {
    "Spiked a temp at 0200, cultures sent. Tylenol given. MAP now 70.": {
        "Spiked": -4,
        "cultures": -4,
        "Tylenol": -4,
        "MAP": 0,
    },
    "BP dropped at 2330 and levo started @0100.": {"dropped": -6.5, "levo": -5},
    "Fell 3 days ago. Denies pain.\nGI: was nauseated.": {"Fell": -72, "Denies": 0, "nauseated": 0},
    "Cough x3 days. Plan: continue vanco for 7 days, will recheck lactate at 1000.": {
        "Cough": -72,
        "vanco": 0,
        "lactate": 4,
    },
    "Fever began 2 days ago. The next day she was hypotensive.": {"Fever": -48, "hypotensive": -24},
    "POD 3, walking. Extubated on POD 1.": {"walking": 0, "Extubated": -48},
    "Fever to 102 yesterday, now afebrile.": {"Fever": -24, "afebrile": 0},
    "64M with HTN x 10 years presents with septic shock.": {"shock": 0},
    "Vanco day 3, zosyn day 7.": {"Vanco": 0, "zosyn": 0},
    "Rigors on [**3-5**] at 0600.": {"Rigors": -48},
}

STORIES = {
    "A 64-year-old man presented with a 3-day history of fever. Two years earlier he had lymphoma. "
    "He took aspirin. On hospital day 3 he underwent laparotomy. He was extubated on POD 2 and was "
    "discharged a week later. At 6-month follow-up he was well.": {
        "man": 0,
        "fever": -72,
        "lymphoma": -2 * YEAR,
        "aspirin": 0,
        "laparotomy": 48,
        "extubated": 96,
        "discharged": 264,
        "well": 4380,
    },
    "She was admitted on March 3, 2019. On March 5 she had a seizure. She was treated for 10 days. "
    "She then went home.": {"admitted": 0, "seizure": 48, "treated": 48, "home": 288},
    "Two weeks before admission he presented to a clinic. He was given amoxicillin. Three days "
    "later a rash appeared. On admission he was febrile.": {
        "clinic": -336,
        "amoxicillin": -336,
        "rash": -264,
        "febrile": 0,
    },
    "A 30-year-old woman developed cough. Five days later she was admitted to our hospital. Six "
    "hours later she collapsed.": {"woman": 0, "admitted": 0, "collapsed": 6},
    "He presented to our unit 4 weeks after a fall. He had been put in a cast. On examination the "
    "leg was red.": {"presented": 0, "fall": -672, "cast": -672, "red$": 0},
    "A 60-year-old man presented with fever. He was observed for 48 hours. He was discharged on "
    "day 10. On admission, his creatinine was 3.": {
        "observed": 0,
        "discharged": 216,
        "creatinine": 0,
    },
    "A 75-year-old woman presented with pain. Her hip was replaced 5 years ago. Two years "
    "postoperatively it dislocated. On examination the leg was short.": {
        "dislocated": -3 * YEAR,
        "short": 0,
    },
    "Mortality rises after 30 days.\nCase report\nThis boy fell ill after a 3-day history of "
    "cough. He had not been in hospital within the past year. He had a fit.": {
        "cough": -72,
        "fit": 0,
    },
    "A 40-year-old woman was admitted with stridor. She had been hoarse. Four months later she "
    "began to choke. On examination she was thin. Two days later she had a biopsy.": {
        "stridor": 0,
        "thin": 0,
        "biopsy": 48,
    },
    "He coughed on July 30. He was admitted on August 2, 2009.": {"coughed": -72, "admitted": 0},
    "He was admitted for bleeding that had lasted for 2 weeks.": {"bleeding": -336},
    "Fever started 3 days ago.": {"Fever": -72},
    "He arrived at 22:00. At 02:30 he arrested.": {"arrived": 0, "arrested": 4.5},
    "Most patients die within 30 days.\nA 50-year-old man had chills. Two days later he was "
    "intubated.\nFigure 1. A film taken 3 weeks later.\nHe needed dialysis.\nA 70-year-old woman "
    "had a rash.": {"chills": 0, "intubated": 48, "dialysis": 48, "rash": 0},
}


@pytest.mark.parametrize("text", NOTES)
def test_a_note_is_placed_from_its_stamp(text):
    assert hours_of(text, NOTES[text], WRITTEN) == NOTES[text]


@pytest.mark.parametrize("text", STORIES)
def test_a_story_is_placed_from_the_presentation(text):
    assert hours_of(text, STORIES[text]) == pytest.approx(STORIES[text], abs=0.01, rel=0.002)


@pytest.mark.parametrize(
    "tail",
    [", lasted 2 hours", ", lasting 2 hr", ", for about 2 hours", ". It lasted 2 hours", " x2h"],
)
def test_a_length_after_a_time_runs_on_from_that_time(tail):
    parts = decompose(f"Had fever at 0100{tail}.", WRITTEN)
    assert set(parts["hours"]) == {-5} and set(parts["duration"]) == {2}


@pytest.mark.parametrize(
    "text", ["Seen at 0100, cough for 3 days.", "Seen at 0100. 3 days of cough."]
)
def test_the_length_of_something_else_does_not(text):
    parts = decompose(text, WRITTEN)
    assert parts["hours"].tolist() == [-5, -72] and parts["duration"].isna().tolist() == [1, 0]


def test_a_known_admission_anchors_hospital_days():
    text = "Chills 2 days PTA. Febrile on admission. Intubated on hospital day 2."
    found = hours_of(
        text, ["Chills", "Febrile", "Intubated"], WRITTEN, admitted_at="2150-03-02 06:00"
    )
    assert found == {"Chills": -168, "Febrile": -120, "Intubated": -96}


def test_untimed_clauses_keep_the_order_of_telling():
    hours = decompose("He collapsed. He was intubated. He woke.")["hours"]
    assert hours.is_monotonic_increasing and hours.is_unique and 0 == hours[0] <= hours[2] < 1e-4


def test_the_constraint_and_the_intent_are_kept():
    parts = decompose("Fever for 2 days. Calm. Pain before lunch. The second dose.", WRITTEN)
    assert parts["text"].tolist() == ["Fever", "Calm", "Pain before lunch", "The second dose"]
    assert parts["intent"].tolist() == ["time", "", "signal", "ordinal"]
    assert "2 days" in parts["constraint"][0] and parts["duration"][0] == 48


PIECES = [
    "he ",
    "was admitted ",
    "presented with ",
    "fever",
    "A 5-year-old boy ",
    "at age 3 ",
    "2 days ago",
    "3 days later",
    "on POD 2",
    "day 4",
    "for 3 days",
    "at 0400",
    "[**2-29**]",
    "[**3012-4-2**]",
    "March 5",
    "in 0001",
    "31 December 9999",
    "February 30, 2019",
    "999999 years ago",
    ". ",
    ", ",
    "; ",
    "\n",
    "\t",
    " but ",
    "İ",
    "Figure 1",
]


@given(
    st.lists(st.sampled_from(PIECES), max_size=12).map(" ".join) | st.text(max_size=30),
    st.sampled_from([None, WRITTEN, "0001-01-01", "9999-12-31"]),
)
def test_parts_are_in_order_have_hours_and_hold_no_time(text, written_at):
    parts, times = decompose(text, written_at), helpers.find_times(text, written_at)
    assert parts["text"].tolist() == [text[row.start : row.end] for row in parts.itertuples()]
    assert parts["hours"].notna().all() and parts["start"].is_monotonic_increasing
    spans = pd.concat([parts, times]).sort_values("start")
    assert (spans["start"].to_numpy()[1:] >= spans["end"].to_numpy()[:-1]).all()


@pytest.mark.parametrize("written_at", [None, WRITTEN])
def test_a_huge_note_with_no_full_stop(written_at):
    unit = "he was admitted with fever for 2 days and no rash at the clinic but felt well, "
    text = unit * (2**20 // len(unit))
    assert decompose(text, written_at)["text"].str.contains("fever").sum() == text.count("fever")


def test_the_wards_mentions_and_true_times_are_recovered(ward):
    mentions = recovered_mentions(ward)
    for name in ("concept", "status"):
        assert mentions[name].eq(mentions[f"{name}_found"]).mean() > 0.99
    timed = mentions.dropna(subset="time")
    assert len(timed) > 1000 and timed["error"].notna().all()
    # The text rounds a relative time to the hour.
    limits = pd.Series({"admission": 0.02, "clock": 0.02, "date": 0.02, "relative": 0.5})
    assert (timed.groupby("time_kind")["error"].max() <= limits).all()


BATCHES = {
    helpers.find_times_batch: helpers.find_times,
    helpers.find_entities_batch: helpers.find_entities,
    helpers.decompose_batch: helpers.decompose,
}


@pytest.mark.parametrize("batch", BATCHES)
def test_a_batch_is_the_single_results_under_their_labels(batch):
    texts = pd.Series({"a": "Fever 2 days ago.", "b": "", "c": "No rash at 0400. Cough x3d."})
    table = batch(texts)
    for label, text in texts.items():
        own = table[table["note"] == label].drop(columns="note").reset_index(drop=True)
        pd.testing.assert_frame_equal(own, BATCHES[batch](text))
    assert list(batch([]).columns) == list(table.columns)


def test_assertion_in_a_batch():
    texts = ["No fever, but rash.", "Call if fever.", "No fever, but rash."]
    table = helpers.assertion_batch(texts, [3, 8, 14], [8, 13, 18])
    assert table["status"].tolist() == ["negated", "hypothetical", "present"]
    assert table["cue"][0] == "No"


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (lambda: helpers.find_times(None), "NoneType, not str"),
        (lambda: helpers.find_times("a", "03/04/2020"), "time stamp"),
        (lambda: helpers.decompose_batch("one note"), r"\[text\]"),
        (lambda: helpers.decompose_batch(["a", "b"], [WRITTEN]), "each of the 2 texts"),
        (
            lambda: helpers.decompose_batch(
                pd.Series({1: "a", 2: "b"}), pd.Series({2: None, 1: None})
            ),
            "different indexes",
        ),
        (lambda: helpers.assertion("fever", 2, 9), "no span"),
        (lambda: Rules({"entitys": {}}), 'Did you mean "entities"'),
        (lambda: Rules({"timeline": {"arival": []}}), 'Did you mean "arrival"'),
        (lambda: Rules({"timeline": {"arrival": "wheeled in"}}), "must be a list"),
    ],
)
def test_mistakes_are_named(call, expected):
    with pytest.raises(NoteprobeError, match=expected):
        call()


def test_a_users_file_extends_the_rules(tmp_path):
    (tmp_path / "mine.yml").write_text(
        "timeline:\n  arrival: [wheeled in]\nstatus:\n  before:\n    negated: [nope, no]\n"
        "entities:\n  concepts:\n    fever: [running hot]\n"
    )
    rules = Rules.from_file(tmp_path / "mine.yml")
    story = "He coughed. Two days later he was wheeled in."
    assert hours_of(story, ["coughed"], rules=rules)["coughed"] == pytest.approx(-48)
    assert hours_of(story, ["coughed"])["coughed"] == 0
    found = helpers.find_entities("Nope running hot.", rules=rules)
    assert found[["concept", "status"]].to_numpy().tolist() == [["fever", "negated"]]
