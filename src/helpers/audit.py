"""The leakage audit: ask of each task whether its score can be had for the wrong reason."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

import pandas as pd

from helpers.cache import Cache
from helpers.corpus.cohort import TIME_ORDER_STEP
from helpers.leaks import ablations
from helpers.leaks.twins import Twins, find_twins
from helpers.probe.estimates import Estimate, compare
from helpers.probe.scores import score_group
from helpers.probe.tasks import DEMOGRAPHICS
from helpers.stages import Stages

if TYPE_CHECKING:
    from helpers.study import Study


EARLY_HOURS = 24
STATED = {"text": "stated in the text", "header": "stated in a header"}


class Audit:
    """The checks on one study. Each refits the paper's bag of words, and nothing slower.

    Nothing here is redacted.
    """

    def __init__(self, study: "Study") -> None:
        self.study = study

    @cached_property
    def outcomes(self) -> list[str]:
        """The tasks that can leak. A stated gender or age is simply the probe's answer."""
        harmless = [*DEMOGRAPHICS, *self.study.about.controls]
        return [task for task in self.study.scorable() if task not in harmless]

    def baselines(self, task: str, window: str = "paper") -> dict[str, Estimate]:
        """Score "bow", "note_count", the "majority" class, and "shuffled" labels."""
        stages = self.study.stages
        bag, labels = stages.features("bow", window), stages.labels(self.study.tasks[task], window)
        scores = {name: self.study.estimate(task, name, window) for name in ("bow", "note_count")}
        return scores | self._refit(
            f"baselines ({task}, {window})", ablations.baselines, bag, labels
        )

    def by_hours(self, task: str) -> dict[float, Estimate]:
        """Score those still in the ICU at 24 hours, on the notes up to each hour. May be empty."""
        study, stages = self.study, self.study.stages
        if "first_24h" not in study.windows or study.labels(task, "first_24h").reason:
            return {}
        samples = stages.selection, stages.sample("paper"), stages.sample("first_24h")
        inputs = stages.kept_words("paper"), stages.labels(study.tasks[task], "first_24h")
        return self._refit(f"by hours ({task})", ablations.by_hours, *samples, *inputs)

    def statements(self, task: str) -> pd.DataFrame:
        """List what states a label, as in `helpers.leaks.statements.Statements`."""
        return self.study.stages.statements(task).result.found.copy()

    def as_written(self, task: str) -> Estimate:
        """Score a task with no words removed, even if the study masks a label."""
        return self.study.vary(mask_label=None).estimate(task, "bow")

    def unstated(self, task: str) -> Estimate:
        """Score a task without the words and header lines that state its label."""
        stages = self.study.vary(mask_label=task).stages
        # A cache keeps what it has loaded. This one lets each task's copy of the notes go.
        apart = Stages(
            stages.settings, Cache(stages.cache.private, stages.cache.announce), stages.input_hashes
        )
        return self.study.from_stages(apart).estimate(task, "bow")

    def without_categories(self, task: str) -> dict[str, Estimate]:
        """Score a task without each category of note in turn."""
        stages = self.study.stages
        inputs = stages.kept_words("paper"), stages.labels(self.study.tasks[task], "paper")
        arguments = ablations.without_categories, stages.selection, stages.sample("paper"), *inputs
        return self._refit(f"without categories ({task})", *arguments)

    @property
    def twins(self) -> Twins:
        """The test notes that have a near copy in training."""
        stages = self.study.stages
        return stages.cache.stage("twins", find_twins, stages.tokens, stages.sample("paper")).result

    def without_twins(self, task: str) -> Estimate | None:
        """Score the test patients whose notes are mostly their own, if there are enough."""
        predictions = self.study.fit(task, "bow").predictions
        return score_group(predictions, ~self.twins.mostly, self.study.settings.seed)

    @property
    def without_time_order(self) -> "Study | None":
        """The study without the rule on time order, if the rule applies and mortality can run."""
        applies = TIME_ORDER_STEP in self.study.selection.steps and "mortality" in self.outcomes
        other = self.study.vary(time_order_rule=False)
        return other if applies and not other.labels("mortality").reason else None

    @cached_property
    def findings(self) -> pd.DataFrame:
        """A row for each ``task`` and ``check`` that applies.

        ``alarm`` says whether it found a leak. ``score`` is the bag of words' score, ``other`` is
        the score that the check compares it with, and ``share`` is the part of the score above
        chance that the check accounts for. The comparisons are Holm-corrected as one family.
        """
        rows, gaps = {}, {}
        for task in self.outcomes:
            whole, chance = self.study.estimate(task, "bow"), self.study.labels(task).chance
            if self.study.has_order:
                count = self.study.estimate(task, "note_count")
                rows[task, "note count"] = whole, count, count.value - chance, chance
                gaps[task, "note count"] = count - chance
            rivals = {"near copies": (whole, self.without_twins(task), chance)}
            if hours := self.by_hours(task):
                early = self.study.labels(task, "first_24h").chance
                rivals["later notes"] = hours[ablations.HOURS[-1]], hours[EARLY_HOURS], early
            for check, (score, other, floor) in rivals.items():
                if other:
                    rows[task, check] = score, other, score.value - other.value, floor
                    gaps[task, check] = score - other
            written, unstated = self.as_written(task), self.unstated(task)
            for check in STATED.values():
                rows[task, check] = written, unstated, written.value - unstated.value, chance
        tests = compare({str(key): gap for key, gap in gaps.items()})
        alarms = {
            key for key, finding in zip(gaps, tests["finding"], strict=True) if finding == "higher"
        }
        for task in self.outcomes:
            alarms |= {
                (task, STATED.get(place, STATED["text"]))
                for place in self.statements(task)["place"]
            }
        table = [
            (*key, key in alarms, score.value, other.value, _share(part, score, floor))
            for key, (score, other, part, floor) in rows.items()
        ]
        return pd.DataFrame(table, columns=["task", "check", "alarm", "score", "other", "share"])

    def _refit[T](self, label: str, function: Callable[..., T], *inputs: object) -> T:
        settings = self.study.settings
        return self.study.stages.cache.stage(
            label, function, *inputs, settings.svc_c, settings.seed
        ).result


def _share(part: float, score: Estimate, chance: float) -> float:
    """Divide by a score's height above chance, unless it may have none."""
    return part / (score.value - chance) if score.interval()[0] > chance else float("nan")
