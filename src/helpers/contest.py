"""Our best representation against the paper's best, with both chosen and tuned in one way."""

from collections.abc import Sequence
from dataclasses import dataclass

from helpers.probe.claims import PAPER_REPRESENTATIONS
from helpers.probe.estimates import Estimate
from helpers.study import Study


@dataclass(frozen=True)
class Contest:
    """The two representations that did best in development, and their test scores."""

    ours: str
    theirs: str
    our_score: Estimate
    their_score: Estimate


def newer_representations(study: Study) -> list[str]:
    """Return the representations that a reader today might use instead of the paper's."""
    return ["all_words", "topics", *(["encoder"] if study.settings.encoder else [])]


def best_of(study: Study, task: str, representations: Sequence[str]) -> str:
    """Choose a representation by its tuned score on the development patients."""
    return max(representations, key=lambda name: study.tuned(task, name).development.value)


def contest(study: Study, task: str) -> Contest:
    """Choose each side's best for a task, and only then look at the test patients."""
    sides = newer_representations(study), PAPER_REPRESENTATIONS
    ours, theirs = (best_of(study, task, side) for side in sides)
    return Contest(ours, theirs, study.probe(task, ours), study.probe(task, theirs))
