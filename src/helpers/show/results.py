"""The paper's tables and our verdicts, as tables that have passed the disclosure rule."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd
from scipy import special

from helpers.probe.metrics import Predictions
from helpers.probe.published import PAPER_SCORES
from helpers.probe.verdicts import Judgement
from helpers.show.disclosure import Disclosure
from helpers.show.tables import class_names, title, with_interval
from helpers.study import Study

DEMONSTRATION = "demonstration only"


def paper_table(study: Study, scores: pd.DataFrame, metric: str) -> pd.DataFrame:
    """Lay out the paper's Table 1 ("auc") or Table 2 ("macro_f1"), with ours beside theirs."""
    reported = PAPER_SCORES[PAPER_SCORES["metric"] == metric]
    theirs = reported.set_index(["task", "representation"])["value"].map("{:.3f}".format)
    ours = scores.assign(cell=with_interval(scores)).set_index(["task", "representation", "window"])
    rows = []
    for task in reported["task"].unique():
        for representation in [*reported["representation"].unique(), "note_count"]:
            row = {"task": title(task), "representation": title(representation)}
            for window in study.windows:
                row[title(window)] = ours["cell"].get((task, representation, window), "cannot run")
            rows.append(row | {"Boag et al., MIMIC-III": theirs.get((task, representation), "")})
    return pd.DataFrame(rows)


def comparisons(table: pd.DataFrame) -> pd.DataFrame:
    """Write the output of `compare` for a reader."""
    return pd.DataFrame(
        {
            "comparison": [
                re.sub(r"\w+", lambda name: title(name[0]), text).replace(" - ", " minus ")
                for text in table["comparison"]
            ],
            "difference (95% interval)": with_interval(table, "difference"),
            "p, corrected": table["p_holm"],
            "finding": table["finding"],
        }
    )


def verdicts(study: Study, judgements: Sequence[Judgement]) -> pd.DataFrame:
    """Tabulate the claims. On invented notes a verdict only demonstrates the method."""
    table = pd.DataFrame(
        [(each.claim, each.verdict, each.remark) for each in judgements],
        columns=["claim", "verdict", "remark"],
    )
    if study.about.synthetic:
        table.insert(2, "what the rule gives", table["verdict"])
        table["verdict"] = DEMONSTRATION
    return table


def predictive_words(study: Study, rule: Disclosure, task: str) -> pd.DataFrame:
    """Tabulate a task's heaviest words, marking those that the corpus planted as cues."""
    table = study.predictive_words(task)
    if (cues := study.corpus.truths.get("cues")) is not None:
        planted = cues[cues["task"] == task].set_index(["label", "word"])["strength"]
        table["planted"] = [
            planted.get(pair, "") for pair in zip(table["class"], table["word"], strict=True)
        ]
    table["class"] = table["class"].map(class_names(study.labels(task), rule))
    table.loc[~table["word"].map(rule.shows), table.columns[2:]] = np.nan
    return table.assign(word=rule.words(table["word"]))


def roc_curve(predictions: Predictions, rule: Disclosure) -> pd.DataFrame:
    """Return the shares of negative (``false``) and positive (``true``) cases above each score.

    Each step of an exact curve is one patient. So on restricted data this is a binormal curve,
    made from two aggregates: the AUC, and the ratio of the two classes' spreads.
    """
    scores, positive = predictions.scores[:, 1], predictions.truth == 1
    if not rule.restricted:
        tally = pd.crosstab(-scores, positive).cumsum()
        return pd.DataFrame(np.vstack([[0, 0], tally / tally.iloc[-1]]), columns=["false", "true"])
    normal = special.ndtri(pd.Series(scores).rank().to_numpy() / (len(scores) + 1))
    slope = round((normal[~positive].std() + 0.01) / (normal[positive].std() + 0.01), 1)
    area = np.clip(round(predictions.value, 3), 0.001, 0.999)
    grid = np.linspace(-5, 5, 201)
    true = special.ndtr(special.ndtri(area) * np.hypot(1, slope) + slope * grid)
    return pd.DataFrame({"false": special.ndtr(grid), "true": true})


def confusion(
    study: Study, rule: Disclosure, task: str, representation: str
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Tabulate true class (rows) by predicted class: as text, and as shares of each row."""
    labels, predictions = study.labels(task), study.fit(task, representation).predictions
    counts = np.zeros((len(labels.classes),) * 2, np.int64)
    np.add.at(counts, (predictions.truth, predictions.scores.argmax(axis=1)), 1)
    names = [class_names(labels, rule)[name] for name in labels.classes]
    cells = [[rule.band(count, int(row.sum())) for count in row] for row in counts]
    text, shares = (
        pd.DataFrame([[cell[part] for cell in row] for row in cells], names, names)
        for part in (0, 1)
    )
    return text, shares
