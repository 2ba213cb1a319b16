"""The paper's seven tasks, and whether a corpus can support each."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from helpers.corpus.model import About
from helpers.corpus.sample import SHARES, Sample
from helpers.probe.metrics import Predictions

MIN_TEST_CASES = 20
DEMOGRAPHICS = ("gender", "age", "ethnicity")


@dataclass(frozen=True)
class Task:
    """A label to predict.

    Attributes
    ----------
    name : str
        Also the column of ``stays`` that holds the label.
    question : str
        The task in plain words.
    classes : tuple of str
        The classes in the order to show them. If empty, those found, alphabetically.
    cuts : tuple of float
        For a column of numbers, the lowest value of each class after the first.
    multiway : bool
        Scored by macro-F1 even if only two classes are left.
    """

    name: str
    question: str
    classes: tuple[str, ...] = ()
    cuts: tuple[float, ...] = ()
    multiway: bool = False

    def classify(self, stays: pd.DataFrame) -> pd.Categorical:
        """Return each stay's class, missing where it has none."""
        values = stays[self.name]
        if self.cuts:
            edges = [-np.inf, *self.cuts, np.inf]
            return pd.Categorical(pd.cut(values, edges, right=False, labels=self.classes))
        return pd.Categorical(values, self.classes or None)


PAPER_TASKS = (
    Task("diagnosis", "Which of the five commonest diagnoses?", multiway=True),
    Task("mortality", "Did the patient die in hospital?", ("survived", "died")),
    Task("admission_type", "Was the admission planned or urgent?", ("elective", "urgent")),
    Task(
        "length_of_stay",
        "Was the stay under 1.5 days, up to 3.5, or longer?",
        ("short", "medium", "long"),
        cuts=(1.5, 3.5),
        multiway=True,
    ),
    Task("gender", "Is the patient recorded as female or male?", ("female", "male")),
    Task("ethnicity", "Is the patient recorded as white or not?", ("white", "non-white")),
    Task(
        "age",
        "Is the patient under 50, 50 to 80, or over 80?",
        ("under 50", "50 to 80", "over 80"),
        cuts=(50, 80),
        multiway=True,
    ),
)


def tasks_of(about: About) -> list[Task]:
    """Return the paper's seven tasks, then the corpus's own, then its controls."""
    extra = about.tasks | about.controls
    return [*PAPER_TASKS, *(Task(name, question) for name, question in extra.items())]


@dataclass(frozen=True)
class Labels:
    """A task as it stands on one sample.

    Attributes
    ----------
    task : Task
    counts : DataFrame
        Every class found (rows) by split (columns).
    classes : list of str
        The classes with enough cases to score.
    codes : ndarray
        Each stay's place in `classes`, or -1 if it takes no part.
    splits : ndarray
        Each stay's split.
    reason : str
        Why the task cannot run. Empty if it can.
    """

    task: Task
    counts: pd.DataFrame
    classes: list[str]
    codes: NDArray[np.int64]
    splits: NDArray[np.object_]
    reason: str

    @property
    def left_out(self) -> list[str]:
        """The classes that are too rare to score."""
        return [name for name in self.counts.index if name not in self.classes]

    @property
    def metric(self) -> str:
        """The paper's metric for this kind of task."""
        return "macro_f1" if self.task.multiway or len(self.counts) > 2 else "auc"

    @property
    def chance(self) -> float:
        """The score of guessing: 0.5 in AUC, and at best one over the classes in macro-F1."""
        return 1 / len(self.classes)

    def rows(self, split: str) -> NDArray[np.int64]:
        """Return the places of the labelled stays in a split."""
        return np.flatnonzero((self.splits == split) & (self.codes >= 0))

    def predictions(self, scores: NDArray[np.float64], split: str = "test") -> Predictions:
        """Pair a model's scores for ``rows(split)`` with the truth."""
        codes = self.codes[self.splits == split]
        return Predictions(codes[codes >= 0], scores, self.metric, codes >= 0)


def label_stays(sample: Sample, task: Task, about: About) -> Labels:
    """Label a sample's stays, leaving out each class with under 20 test cases."""
    stays = sample.stays
    recorded = task.name in stays and stays[task.name].notna().any()
    found = task.classify(stays) if recorded else pd.Categorical([None] * len(stays))
    splits = stays["split"].to_numpy(object)
    counts = pd.DataFrame({name: found[splits == name].value_counts() for name in SHARES})
    counts.index = pd.Index(list(counts.index), dtype="str")
    classes = list(counts.index[(counts["test"] >= MIN_TEST_CASES) & (counts["train"] > 0)])
    reason = ""
    if not recorded:
        reason = about.missing.get(task.name, "no stay has this label")
    elif len(classes) < 2:
        reason = f"fewer than two classes have {MIN_TEST_CASES} test cases"
    codes = found.set_categories(classes).codes.astype(np.int64)
    return Labels(task, counts, classes, codes, splits, reason)
