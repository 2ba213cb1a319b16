from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import average_precision_score
from sklearn.preprocessing import FunctionTransformer

import helpers
from helpers import NoteprobeError
from helpers.contest import contest
from helpers.probe.calibration import calibrate
from helpers.probe.coverage import coverage
from helpers.probe.learning import learn_online
from helpers.probe.metrics import Predictions, average_precision
from helpers.probe.scores import score_group
from helpers.probe.tasks import Labels, Task
from helpers.probe.tuned import fit_tuned
from helpers.show.recorded import read_recorded


@pytest.mark.parametrize("at_once", [5000, 10**7])
def test_all_words_equals_three_plain_vectorizers(ward, monkeypatch, at_once):
    monkeypatch.setattr("helpers.represent.all_words._TOKENS_AT_ONCE", at_once)
    notes = helpers.tokenize(texts := ward.cohort.notes["text"][:400].tolist())
    stays = [notes[start : start + 2] for start in range(0, 400, 2)]
    analyzers = (
        lambda stay: [word for note in stay for word in note],
        lambda stay: [" ".join(pair) for note in stay for pair in pairwise(note)],
        lambda stay: [
            f" {word} "[at : at + 4]
            for note in stay
            for word in note
            for at in range(max(1, len(word) - 1))
        ],
    )
    plain = sparse.hstack(
        [
            TfidfVectorizer(analyzer=each, min_df=2, sublinear_tf=True)
            .fit(stays[:150])
            .transform(stays)
            for each in analyzers
        ]
    )
    ours = helpers.AllWords().fit(texts[:300], note_counts=[2] * 150).transform(texts, [2] * 200)
    assert ours.shape == plain.shape
    np.testing.assert_allclose(
        (ours @ ours.T).toarray(), (plain @ plain.T).toarray() / 3, atol=1e-4
    )


@pytest.mark.parametrize("representation", ["all_words", "topics"])
def test_a_test_patients_notes_change_no_other_row(hospital, representation):
    for patient in range(1, 41):
        hospital.stay(patient, ["high fever today", "low pulse today", "calm night"][patient % 3])
    study = hospital.study()
    before, test = study.features(representation), study.cohort.stays["split"].eq("test")
    for row in hospital.rows["NOTEEVENTS"]:
        if row["SUBJECT_ID"] in set(study.cohort.stays["patient_id"][test]):
            row["TEXT"] = "unseen words and high fever"
    after, others = hospital.study().features(representation), np.flatnonzero(~test)
    assert abs(before[others] - after[others]).max() < 1e-6


def test_random_vectors_have_the_shape_of_the_trained_ones_and_none_of_their_values(ward):
    study = ward.vary(vector_epochs=1)
    random, trained = study.features("random_vectors"), study.features("embeddings")
    assert random.shape == trained.shape and not np.isclose(random, trained).all(axis=0).any()


def labelled(codes):
    splits = np.resize(["train"] * 7 + ["test"] * 2 + ["development"], len(codes)).astype(object)
    counts = pd.DataFrame(index=["a", "b"])
    return Labels(Task("toy", ""), counts, ["a", "b"], codes, splits, "")


def test_tuning_never_looks_at_the_test_labels():
    random = np.random.default_rng(0)
    features = random.normal(size=(600, 200)).astype("float32")
    labels = labelled((features[:, :20].sum(axis=1) + random.normal(size=600) > 0).astype(int))
    flipped = labelled(np.where(labels.splits == "test", 1 - labels.codes, labels.codes))
    first, second = (fit_tuned(features, each, 0).predictions for each in (labels, flipped))
    assert (first.scores == second.scores).all() and first.value > 0.75
    assert fit_tuned(1000 * features, labels, 0).predictions.value == pytest.approx(
        first.value, 1e-3
    )


@pytest.mark.parametrize("wrong", [0, 0.11, 0.5])
def test_the_bits_saved_are_those_of_a_channel_of_known_noise(wrong):
    random = np.random.default_rng(0)
    codes = random.integers(2, size=8000)
    heard = np.where(random.random(8000) < wrong, 1 - codes, codes)
    features, labels = np.eye(2, dtype="float32")[heard], labelled(codes)
    learned = learn_online(features, labels, fit_tuned(features, labels, 0), 0)
    capacity = {0: 1, 0.11: 0.5, 0.5: 0}[wrong]  # one less the entropy of the noise
    assert learned.saved.value == pytest.approx(capacity * 31 / 32, abs=0.03)
    assert learned.plain_bits == pytest.approx(1, abs=0.01) and max(learned.curve) == 5600


def answers(truth, scores):
    return Predictions(truth, np.c_[-scores, scores], "auc", np.ones(len(truth), bool))


def test_calibration_recovers_known_chances():
    random = np.random.default_rng(0)
    scores = random.normal(size=20_000)
    chances = 1 / (1 + np.exp(2 - 3 * scores))
    known = answers((random.random(20_000) < chances).astype(int), scores)
    assert abs(calibrate(known, known.scores)[:, 1] - chances).max() < 0.03


def test_average_precision_equals_scikit_learns_with_ties_and_weights():
    random = np.random.default_rng(0)
    truth, scores = random.integers(2, size=80), random.integers(9, size=80).astype(float)
    draws = random.integers(4, size=(5, 80)).astype(float)
    expected = [average_precision_score(truth, scores, sample_weight=row) for row in draws]
    np.testing.assert_allclose(average_precision(truth, scores, draws), expected)


def test_a_group_is_scored_alone_if_it_has_the_cases():
    truth, group = np.arange(200) % 2, np.arange(200) < 100
    predictions = answers(truth, np.where(group, truth, -truth))
    assert [score_group(predictions, each, 0).value for each in (group, ~group)] == [1, 0]
    assert score_group(predictions, np.arange(200) < 38, 0) is None


@pytest.mark.parametrize(
    ("studies", "within"), [(200, 0.045), pytest.param(2000, 0.02, marks=pytest.mark.slow)]
)
def test_the_intervals_cover_about_95_percent(studies, within):
    assert (coverage(studies, 300, 0.2, seed=1) - 0.95).abs().max() <= within


def test_a_task_and_a_representation_of_ones_own(ward):
    stays, notes = ward.cohort.stays, ward.cohort.notes
    size = stays["stay_id"].map(notes["text"].str.len().groupby(notes["stay_id"]).sum())
    length = FunctionTransformer(lambda texts: [len(text) for text in texts])
    assert ward.probe(size > size.median(), length).value > 0.99
    assert ward.probe(stays["gender"], "bow").value == ward.probe("gender", "bow").value
    assert ward.probe(stays["gender"], TfidfVectorizer(), "first_24h").value > 0.8
    with pytest.raises(NoteprobeError, match="index of study"):
        ward.probe(size[:5], "bow")
    with pytest.raises(NoteprobeError, match="cannot be scored"):
        ward.probe(stays["stay_id"], "bow")
    with pytest.raises(NoteprobeError, match="Set encoder"):
        ward.probe("gender", "encoder")


def test_the_record_has_every_contest_for_five_seeds():
    recorded = read_recorded()
    tasks = recorded.scores[["corpus", "task"]].drop_duplicates()
    seeds = recorded.contests.groupby(["corpus", "task", "words"])["seed"].nunique()
    assert len(seeds) == 2 * len(tasks) and seeds.eq(5).all()


@pytest.mark.slow
@pytest.mark.real_data
def test_a_recorded_contest_is_still_what_we_get(real_data, tmp_path):
    study = helpers.Study(
        source="vaers", data=real_data / "vaers", out=tmp_path, mask_label="gender"
    )
    contests = read_recorded().contests
    (then,) = contests.query(
        "corpus == 'VAERS' and task == 'gender' and words == 'removed' and seed == 0"
    ).itertuples()
    now = contest(study, "gender")
    assert now.our_score.value == pytest.approx(then.our_score, abs=0.002)
    assert then.low <= (now.our_score - now.their_score).value <= then.high


@pytest.mark.slow
def test_an_encoder_is_scored_like_any_other(tmp_path):
    pytest.importorskip("sentence_transformers")
    name = "sentence-transformers/all-MiniLM-L6-v2"
    study = helpers.Study(ward_size=250, max_notes=1, encoder=name, out=tmp_path)
    assert study.features("encoder").shape == (250, 384)
    assert study.scores(["encoder"], "paper", ["gender"])["value"].item() > 0.6
