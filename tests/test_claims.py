from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from helpers.corpus.sample import Sample
from helpers.probe.claims import Evidence, judge_claims
from helpers.probe.estimates import Estimate, compare
from helpers.probe.published import PAPER_SCORES
from helpers.probe.words import age_clustering, survival_gaps
from helpers.represent.kept_words import KeptWords
from helpers.represent.word_vectors import WordVectors
from helpers.show.recorded import agreed
from helpers.text.scanner import AGE_TOKENS
from helpers.text.top_words import TopWords

RANDOM = np.random.default_rng(0)


def about(value, spread=0.001):
    return Estimate(value, value + spread * RANDOM.normal(size=2000))


def findings(**differences):
    return compare(differences)["finding"].tolist()


def test_findings():
    assert findings(a=about(0.05), b=about(-0.05), c=about(0), d=about(0.05, 0.05)) == [
        *("higher", "lower", "no difference", "unclear")
    ]


def test_a_borderline_gap_does_not_survive_a_large_family():
    borderline = about(0.045, 0.02)
    assert findings(only=borderline) == ["higher"]
    assert findings(one=borderline, **{f"n{i}": about(0, 0.02) for i in range(9)})[0] == "unclear"


def test_scores_are_paired(ward):
    bow, almost = ward.estimate("gender", "bow"), ward.vary(svc_c=0.0101).estimate("gender", "bow")
    assert np.ptp((bow - almost).interval()) < np.ptp(bow.interval()) / 4


def papers_evidence(spread):
    """The paper's own tables, as if measured with the given standard error."""
    scores = {task: {} for task in PAPER_SCORES["task"]}
    for row in PAPER_SCORES.itertuples():
        scores[row.task][row.representation] = about(row.value, spread)
    listed = {"gender": 0.90, "admission_type": 0.85, "length_of_stay": 0.5}
    return Evidence(
        scores,
        chance={"gender": 0.5, "admission_type": 0.5, "length_of_stay": 1 / 3},
        pooling_gaps={task: about(0.02, spread) for task in scores},
        listed_words={task: about(value, spread) for task, value in listed.items()},
        survival_gaps={"age tokens": about(0.05, spread)},
        age_clustering=about(0.05, spread),
        has_order=True,
    )


def verdicts(evidence):
    return [judgement.verdict for judgement in judge_claims(evidence)]


def test_the_papers_own_figures_hold_if_precise_and_not_if_noisy():
    assert verdicts(papers_evidence(0.001)) == ["holds"] * 8
    assert verdicts(papers_evidence(0.3)) == ["cannot tell"] * 8


def test_each_claim_can_fail():
    evidence = papers_evidence(0.001)
    values = {"bow": 0.8, "embeddings": 0.9, "lstm": 0.75}
    contrary = replace(
        evidence,
        scores={task: {name: about(values[name]) for name in values} for task in evidence.scores},
        pooling_gaps={"age": about(-0.05)},
        listed_words={"gender": about(0.55), "length_of_stay": about(0.8)},
        survival_gaps={"age tokens": about(0)},
        age_clustering=about(-0.1),
    )
    assert verdicts(contrary) == ["does not hold"] * 8


def test_what_a_corpus_lacks_cannot_be_told():
    nothing = Evidence({}, {}, {}, {}, {}, None, has_order=True)
    assert verdicts(nothing) == ["cannot tell"] * 8
    single_notes = judge_claims(replace(papers_evidence(0.001), has_order=False))[2]
    assert single_notes.verdict == "cannot tell" and "one note" in single_notes.remark


def test_a_claim_holds_only_if_all_of_its_tasks_ran():
    evidence = papers_evidence(0.001)
    del evidence.scores["ethnicity"]
    easy = judge_claims(evidence)[1]
    assert easy.verdict == "cannot tell" and "ethnicity. It holds for the rest" in easy.remark


def test_survival_by_hand():
    top = TopWords().fit(["cough fever man rash"])
    counts = np.ones(20, np.int64)
    everything = KeptWords(top, sparse.csr_matrix([[1, 1, 1, 0]] * 20), counts)
    kept = KeptWords(top, sparse.csr_matrix([[1, 1, 1, 0]] * 5 + [[1, 0, 0, 0]] * 15), counts)
    sample = Sample(pd.DataFrame({"split": ["test"] * 20}), None, counts)
    gaps = survival_gaps(kept, everything, sample, seed=0)
    assert list(gaps) == ["words for sex"]
    assert gaps["words for sex"].value == pytest.approx(25 / 40 - 5 / 20)


def test_clustering_is_found_where_it_is_and_seldom_in_noise():
    words = pd.Index([*AGE_TOKENS[:7], *map(str, range(200))])

    def finding(seed, pull):
        matrix = np.random.default_rng(seed).normal(size=(len(words), 16))
        matrix[:7] += pull
        return findings(
            ages=age_clustering(WordVectors(words, matrix), pd.DataFrame(index=words), 0)
        )

    assert finding(0, pull=1) == ["higher"]
    assert sum(finding(seed, pull=0) != ["unclear"] for seed in range(100)) <= 11  # 5 expected


def test_a_recorded_verdict_needs_four_seeds_and_no_opposite():
    def of_seeds(holds, fails):
        undecided = ["cannot tell"] * (5 - holds - fails)
        return agreed(pd.Series(["holds"] * holds + ["does not hold"] * fails + undecided))

    assert of_seeds(4, 0) == "holds (4 of 5)"
    assert of_seeds(0, 5) == "does not hold (5 of 5)"
    assert of_seeds(3, 0) == "cannot tell (holds in 3)"
    assert of_seeds(4, 1).startswith("cannot tell")
