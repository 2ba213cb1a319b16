"""Sentences that read a table of results, so that the prose is true on any corpus."""

from collections.abc import Iterator

import pandas as pd

from helpers.probe.estimates import compare
from helpers.show.page import join
from helpers.show.tables import title
from helpers.study import Study

_NOTHING_TO_SCORE = "No task has enough test patients in this cohort, so there is nothing to score."


def read_scores(study: Study, scores: pd.DataFrame) -> Iterator[str]:
    """Yield paragraphs on the bag of words' scores, the note count's and the early window's."""
    if scores.empty:
        yield _NOTHING_TO_SCORE
        return
    by_task = scores.set_index("task")
    bow, count, early = (
        by_task[(by_task["representation"] == name) & (by_task["window"] == window)]
        for name, window in (("bow", "paper"), ("note_count", "paper"), ("bow", "first_24h"))
    )
    controls = bow.index.intersection(list(study.about.controls))
    real = bow.drop(controls)

    chance = pd.Series({task: study.labels(task).chance for task in bow.index})
    clear = real["low"] > chance[real.index]
    sentences = [
        "Guessing scores 0.5 in AUC, and about one over the number of classes in macro-F1."
    ]
    if clear.any():
        sentences.append(f"The bag of words is clearly above that for {_names(real[clear])}.")
    if not clear.all():
        sentences.append(f"It is not clearly above that for {_names(real[~clear])}.")
    yield " ".join(sentences)

    telling = count.drop(controls)[count["low"].gt(chance).drop(controls)]
    if not study.has_order:
        yield "Each patient has one note here, so the note count knows nothing at all."
    elif len(telling):
        pairs = [
            f"{title(str(task))} ({value:.2f}, against {bow['value'][str(task)]:.2f} with words)"
            for task, value in telling["value"].items()
        ]
        yield f"**The note count alone beats guessing** for {join(pairs)}."
    else:
        yield "The note count alone does not clearly beat guessing on any task."

    if "first_24h" in study.windows:
        changes = [
            f"{title(task)} goes from {bow['value'][task]:.2f} to {early['value'][task]:.2f}"
            for task in ("mortality", "length_of_stay")
            if task in early.index and task in bow.index
        ]
        too_few = bow.drop(early.index, errors="ignore")
        yield " ".join(
            [
                "Hollow points use only the first 24 hours.",
                f"There, with words, {join(changes)}." if changes else "",
                f"That window has too few cases for {_names(too_few)}." if len(too_few) else "",
                "It also leaves out those who had died or left by then, so a difference has two "
                "causes: fewer notes, and other patients.",
            ]
        )
    if len(controls):
        values = [f"{title(task)} scores {bow['value'][task]:.2f}" for task in controls]
        yield (
            "The controls check the method. A bag of words can know neither, so each should be "
            f"near 0.5: {join(values)}."
        )


def _names(rows: pd.DataFrame) -> str:
    return join([title(task) for task in rows.index])


def read_findings(tests: pd.DataFrame, subject: str, rival: str) -> Iterator[str]:
    """Yield a paragraph on the output of `compare`, whose comparisons are named by task."""
    if tests.empty:
        yield _NOTHING_TO_SCORE
        return
    wordings = {
        "higher": f"{subject} clearly beats {rival} for {{}}.",
        "lower": f"{subject} is clearly worse than {rival} for {{}}.",
        "no difference": "The two are within 0.01 of each other for {}.",
        "unclear": "The test set cannot settle which is better for {}.",
    }
    by_task = tests.set_index("comparison")
    found = {finding: by_task[by_task["finding"] == finding] for finding in wordings}
    yield " ".join(wordings[name].format(_names(rows)) for name, rows in found.items() if len(rows))


def read_rivals(study: Study, first: str, second: str) -> Iterator[str]:
    """Yield a paragraph on paired comparisons of two representations over every task."""
    subjects = {"bow": "the bag of words", "embeddings": "pooling", "lstm": "the LSTM"}
    gaps = {
        task: study.estimate(task, first) - study.estimate(task, second)
        for task in study.scorable()
    }
    subject = subjects[first][0].upper() + subjects[first][1:]
    yield from read_findings(compare(gaps), subject, subjects[second])


def read_leaders(scores: pd.DataFrame) -> str:
    """Say which representation has the highest value on each task."""
    best = scores.sort_values("value", kind="stable").drop_duplicates("task", keep="last")
    leaders = best.sort_index().set_index("task").groupby("representation", sort=False)
    leads = [f"{title(str(name))} for {_names(rows)}" for name, rows in leaders]
    return f"Before rounding, the highest score goes to {'; and to '.join(leads)}."


def read_tables(study: Study, scores: pd.DataFrame) -> Iterator[str]:
    """Yield paragraphs on Tables 1 and 2."""
    rows = scores[scores["window"].eq("paper") & ~scores["task"].isin(list(study.about.controls))]
    if len(rows):
        yield f"{read_leaders(rows)} Whether those leads are real is the next question."
    reasons = {task: study.labels(task).reason for task in study.tasks}
    yield "\n".join(
        f"- {title(task).capitalize()} cannot run: {why}." for task, why in reasons.items() if why
    )
    if scores["may_have_seen_test"].any():
        yield "**Embeddings and the LSTM use loaded vectors, which may have seen test patients.**"


def read_words(task: str, words: pd.DataFrame) -> Iterator[str]:
    """Yield a paragraph on a table from `results.predictive_words`."""
    words = words.dropna(subset="weight")
    stable = int((words["stability"] >= 0.5).sum())
    text = f"Of the {len(words)} words shown, {stable} come back in half the refits or more."
    if "planted" in words and len(cues := words[words["planted"] != ""]):
        strengths = [f"{count} {name}" for name, count in cues["planted"].value_counts().items()]
        text += rf" A \* marks a cue that the ward planted for {title(task)}: {join(strengths)}."
    yield text
