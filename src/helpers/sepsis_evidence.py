"""The second paper's claims, each as comparisons that it predicts will come out higher."""

from helpers.probe.estimates import Estimate, bootstrap
from helpers.probe.tasks import MIN_TEST_CASES
from helpers.probe.verdicts import Judgement, every, judge, some
from helpers.sepsis.embedding.scaling import exponent
from helpers.sepsis.pathways import likeness
from helpers.sepsis.reconstruction.timelines import ORDERINGS
from helpers.study import Study

LINEAR_UP_TO = 1.5  # midway between linear and quadratic
COMPARABLE_FROM = 0.5
POOLED_HOURS = 24
_NO_TIMES = "The notes have no time stamps."


def pooled_tasks(study: Study) -> list[str]:
    """Return the tasks on which pooling aligned notes is measured."""
    has_times = "first_24h" in study.windows
    return [task for task in ("diagnosis", "mortality") if has_times and task in study.scorable()]


def likenesses(study: Study) -> dict[str, Estimate]:
    """Return how alike the two corpora's patterns are under each ordering, where it is defined."""
    other, seed = study.compared, study.settings.seed
    if not other or min(len(each.pathways().sequences) for each in (study, other)) < MIN_TEST_CASES:
        return {}
    values = {
        name: likeness(study.pathways(name), other.pathways(name), seed) for name in ORDERINGS
    }
    return {name: value for name, value in values.items() if value}


def judge_sepsis_claims(study: Study) -> list[Judgement]:
    """Judge each claim as a family of its own."""
    stages = study.sepsis_stages
    examples = {
        f"{name}: examples - random notes": -(random - ours)
        for name, (ours, random) in stages.examples.result.items()
    }
    gains = {}
    for task in pooled_tasks(study):
        scores = study.stages.pooled_notes(study.tasks[task]).result
        gains[f"{task}: pooled - first notes"] = (
            scores[POOLED_HOURS][1].estimate - scores[0][1].estimate
        )
    growth, fever, alike = _growth(study), stages.fever.result, likenesses(study)
    downstream = {
        f"fever: events - {rival}": fever.scores["events"] - fever.scores[rival]
        for rival in fever.scores
        if rival != "events"
    }
    slope = exponent(stages.running_times.result)
    no_pair = "A corpus has too few patients." if study.compared else "There is no second corpus."
    if study.compared and study.compared.about.synthetic and not study.about.synthetic:
        alike, no_pair = {}, "The second corpus is invented."
    no_gains = "There are too few patients." if "first_24h" in study.windows else _NO_TIMES
    return [
        judge(
            "Examples help local learning",
            examples,
            every,
            "" if examples else "There are too few patients.",
        ),
        judge("Alignment enlarges the training set", growth, every, "" if growth else no_gains),
        judge("The larger set trains a better model", gains, some, "" if gains else no_gains),
        judge(
            "Reconstruction helps downstream",
            downstream,
            every,
            fever.reason and f"Fever cannot be forecast: {fever.reason}.",
        ),
        judge("Time is linear", {f"{LINEAR_UP_TO} - exponent": -(slope - LINEAR_UP_TO)}, every),
        judge(
            "Two corpora give comparable patterns",
            {
                f"{name}: likeness - {COMPARABLE_FROM}": alike[name] - COMPARABLE_FROM
                for name in alike
            },
            every,
            "" if len(alike) == len(ORDERINGS) else no_pair,
        ),
    ]


def _growth(study: Study) -> dict[str, Estimate]:
    if "first_24h" not in study.windows:
        return {}
    notes = study.selection.cohort.notes
    pooled = notes["hours"].le(POOLED_HOURS).groupby(notes["stay_id"]).sum().to_numpy().clip(1)
    if len(pooled) < MIN_TEST_CASES:
        return {}
    mean = bootstrap(lambda draws: draws @ pooled / len(pooled), len(pooled), study.settings.seed)
    return {"notes a patient: pooled - first notes": mean - 1}
