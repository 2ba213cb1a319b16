"""The first paper's claims, each as comparisons that it predicts will come out higher."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import pandas as pd

from helpers.probe.estimates import Estimate, compare
from helpers.probe.verdicts import CANNOT_TELL, FAILS, HOLDS, Judgement, every, judge, some

PAPER_REPRESENTATIONS = ("bow", "embeddings", "lstm")
EASY_TASKS = ("gender", "age", "ethnicity", "admission_type")

# Midway between the paper's best AUC for ethnicity, 0.619, and its worst for another task, 0.777.
HARD_AUC = 0.70


@dataclass(frozen=True)
class Evidence:
    """The measurements that the claims are judged on, for those of the seven tasks that run.

    Attributes
    ----------
    scores : mapping
        For each task, each representation's score.
    chance : mapping
        For each task, the score of guessing.
    pooling_gaps : mapping
        For each task, the score of embeddings of the top 20 words, less that of all words.
    listed_words : mapping
        For each task, the score of the words that head the bag of words' lists, alone.
    survival_gaps, age_clustering
        See `helpers.probe.words`.
    has_order : bool
        Whether any stay has more than one note.
    """

    scores: Mapping[str, Mapping[str, Estimate]]
    chance: Mapping[str, float]
    pooling_gaps: Mapping[str, Estimate]
    listed_words: Mapping[str, Estimate]
    survival_gaps: Mapping[str, Estimate]
    age_clustering: Estimate | None
    has_order: bool


def _pairs(
    scores: Mapping[str, Mapping[str, Estimate]],
) -> dict[tuple[str, str, str], Estimate]:
    """Return the paired difference for each task and each two of the paper's representations."""
    return {
        (task, first, second): by_name[first] - by_name[second]
        for task, by_name in scores.items()
        for first, second in combinations(PAPER_REPRESENTATIONS, 2)
    }


def compare_representations(scores: Mapping[str, Mapping[str, Estimate]]) -> pd.DataFrame:
    """Test each two of the paper's representations on each task, as one family."""
    pairs = _pairs(scores)
    return compare({"{}: {} - {}".format(*pair): gap for pair, gap in pairs.items()})


def judge_claims(evidence: Evidence) -> list[Judgement]:
    """Judge the eight claims. Each is a family of its own for Holm's correction."""
    scores = evidence.scores
    ethnicity = scores.get("ethnicity", {})
    clustering = evidence.age_clustering
    lstm = _wins("The LSTM wins diagnosis and length of stay", "lstm", _REASONING, scores)
    if not evidence.has_order:
        remark = "Each patient has one note here, so there is no order for the LSTM to use."
        lstm = Judgement(lstm.claim, CANNOT_TELL, lstm.comparisons, remark)
    return [
        _no_overall_winner(scores),
        _wins("Bag of words wins the easy tasks", "bow", EASY_TASKS, scores),
        lstm,
        judge(
            "Ethnicity is hard for all",
            {
                f"ethnicity: {HARD_AUC} - {name}": -(auc - HARD_AUC)
                for name, auc in ethnicity.items()
            },
            every,
            _lacking(["ethnicity"], scores),
        ),
        judge(
            "Age tokens cluster",
            {"cosine: other ages - matched words": clustering} if clustering else {},
            every,
            "" if clustering else "Too few age tokens have vectors.",
        ),
        judge(
            "Tf-idf discards demographic words",
            {
                f"survival: other words - {name}": gap
                for name, gap in evidence.survival_gaps.items()
            },
            every,
            "" if evidence.survival_gaps else "Too few patients have such words.",
        ),
        judge(
            "More words add noise to pooling",
            {f"{task}: top 20 - all words": gap for task, gap in evidence.pooling_gaps.items()},
            some,
        ),
        _lists_explain(evidence),
    ]


_REASONING = ("diagnosis", "length_of_stay")


def _lacking(tasks: Sequence[str], available: Mapping[str, object]) -> str:
    names = [task.replace("_", " ") for task in tasks if task not in available]
    return f"No evidence for: {', '.join(names)}." if names else ""


def _wins(
    claim: str, winner: str, tasks: Sequence[str], scores: Mapping[str, Mapping[str, Estimate]]
) -> Judgement:
    differences = {
        f"{task}: {winner} - {rival}": scores[task][winner] - scores[task][rival]
        for task in tasks
        if task in scores
        for rival in PAPER_REPRESENTATIONS
        if rival != winner
    }
    return judge(claim, differences, every, _lacking(tasks, scores))


def _no_overall_winner(scores: Mapping[str, Mapping[str, Estimate]]) -> Judgement:
    """Hold if each representation loses somewhere, and fail if one wins every time."""
    pairs, comparisons = _pairs(scores), compare_representations(scores)
    winners, losers = [], set()
    for (_, first, second), finding in zip(pairs, comparisons["finding"], strict=True):
        if finding in ("higher", "lower"):
            winner, loser = (first, second) if finding == "higher" else (second, first)
            winners.append(winner)
            losers.add(loser)
    if losers == set(PAPER_REPRESENTATIONS):
        verdict = HOLDS
    elif len(scores) > 1 and any(winners.count(name) == 2 * len(scores) for name in winners):
        verdict = FAILS
    else:
        verdict = CANNOT_TELL
    return Judgement("No representation wins everywhere", verdict, comparisons)


def _lists_explain(evidence: Evidence) -> Judgement:
    """Compare the share of the score above chance that the listed words keep by themselves."""
    shares = {}
    for task, listed in evidence.listed_words.items():
        whole = evidence.scores[task]["bow"] - evidence.chance[task]
        if whole.interval()[0] > 0:  # a share of nothing means nothing
            shares[task] = (listed - evidence.chance[task]) / whole
    easy = ("gender", "admission_type")  # those of the paper's Tables 3 and 4
    differences = {
        f"share kept: {task} - length_of_stay": shares[task] - shares["length_of_stay"]
        for task in easy
        if task in shares and "length_of_stay" in shares
    }
    claim = "The top words explain easy tasks but not length of stay"
    lacking = _lacking([*easy, "length_of_stay"], shares)
    why = "A task counts only if its score is above chance."
    return judge(claim, differences, every, lacking and f"{lacking} {why}")
