"""The audit as tables and sentences that have passed the disclosure rule."""

from collections.abc import Iterator, Mapping

import pandas as pd

from helpers.probe.estimates import Estimate
from helpers.show.disclosure import Disclosure
from helpers.show.page import join
from helpers.show.tables import class_names, hides_source, title
from helpers.show.trust import written
from helpers.study import Study

_LISTED = 6


def estimates(by_task: Mapping[str, Mapping[str, Estimate]], column: str) -> pd.DataFrame:
    """Tabulate scores by ``task`` and by `column`, with each ``value``, ``low`` and ``high``."""
    rows = [
        (task, name, each.value, *each.interval())
        for task, scores in by_task.items()
        for name, each in scores.items()
    ]
    return pd.DataFrame(rows, columns=["task", column, "value", "low", "high"])


def baselines(study: Study, rule: Disclosure) -> pd.DataFrame:
    """Tabulate each task's score in each window, beside what can be had without reading."""
    rows = [
        {"task": title(task), "window": title(window)}
        | {title(name): each.value for name, each in study.audit.baselines(task, window).items()}
        for task in study.scorable()
        for window in study.windows
        if not study.labels(task, window).reason
    ]
    # The majority's score is a function of one class's size, which is shown only rounded.
    return pd.DataFrame(rows).round({"majority": 2} if rule.restricted else {})


def findings(study: Study, rule: Disclosure) -> pd.DataFrame:
    """Return the audit's findings, less any score that leaves out only a few patients."""
    table, twinned = study.audit.findings.copy(), study.audit.twins.mostly
    few = [
        task
        for task in study.audit.outcomes
        if rule.hides(int((twinned & study.fit(task, "bow").predictions.included).sum()))
    ]
    hidden = table["task"].isin(few) & table["check"].eq("near copies")
    table.loc[hidden, ["other", "share"]] = float("nan")
    return table


def population(study: Study, rule: Disclosure, task: str, window: str = "paper") -> str:
    """Say how many patients a task has, and how common its rarest scored class is."""
    labels = study.labels(task, window)
    sizes = labels.counts.sum(axis="columns")[labels.classes]
    rarest = class_names(labels, rule)[str(sizes.idxmin())]
    return f"{rule.count(sizes.sum())} patients; {rarest}: {rule.share(sizes.min(), sizes.sum())}"


def read_time_order(study: Study, other: Study, rule: Disclosure) -> Iterator[str]:
    """Yield a line on mortality in the study, and one on the `other`, without the time rule."""
    for name, each in {"With the rule": study, "Without it": other}.items():
        # The cohort's size is exact, so even a rounded size beside it could give a small step away.
        size = "" if hides_source(study, rule) else f"; {population(each, rule, 'mortality')}"
        yield f"- {name}: AUC {written(each.estimate('mortality', 'bow'))}{size}."


def statements(study: Study, rule: Disclosure) -> pd.DataFrame:
    """Tabulate the commonest wordings that state each outcome, in the text and in headers."""
    rows = []
    for task in study.audit.outcomes:
        found, names = study.audit.statements(task), class_names(study.labels(task), rule)
        for _, row in _showable(found, rule).groupby("place").head(_LISTED).iterrows():
            shares = (
                rule.share(row["patients"], row["size"]),
                rule.share(row["others"], row["rest"]),
            )
            rows.append((title(task), row["wording"], row["place"], names[row["class"]], *shares))
    return pd.DataFrame(rows, columns=["task", "wording", "place", "class", "in it", "outside it"])


def categories(study: Study, rule: Disclosure) -> pd.DataFrame:
    """Tabulate the change in each outcome's score when a category of note is left out."""
    reach = study.cohort.notes.groupby("category")["patient_id"].nunique()
    names = dict(zip(reach.index, rule.names(reach, study.about.note_categories), strict=True))
    changes = {
        task: {
            names[name]: score - study.estimate(task, "bow")
            for name, score in study.audit.without_categories(task).items()
            if not rule.hides(reach[name])
        }
        for task in study.audit.outcomes
    }
    return estimates(changes, "without")


def read_findings(study: Study, rule: Disclosure) -> Iterator[str]:
    """Yield a sentence for each alarm."""
    alarms = findings(study, rule).query("alarm")
    stated = alarms["check"].str.startswith("stated")
    # One refit removes the statements from both places, so they share a sentence.
    alarms = alarms[~(stated & alarms.assign(check=stated).duplicated(["task", "check"]))]
    for task, check, score, other, share in alarms.drop(columns="alarm").to_numpy():
        name = join([title(task)])
        part = "All" if share > 1 else f"{share:.0%}" if share > 0 else "Some"
        change = f"from {score:.3f} to {other:.3f}"
        if check == "note count":
            yield f"**{part} of the {name} score is available from the note count alone.**"
        elif check == "later notes":
            yield (
                f"**{part} of the {name} score needs notes from after the first 24 "
                f"hours.** On the same patients without them, it goes {change}."
            )
        elif check == "near copies":
            without = f" Without the test patients who have them, it goes {change}."
            yield f"**Near copies across the split raise the {name} score.**" + (
                without if pd.notna(other) else ""
            )
        else:
            found = study.audit.statements(task)
            words = [f'"{each}"' for each in _showable(found, rule)["wording"].unique()[:3]]
            places = {"header" if place == "header" else "text" for place in found["place"]}
            yield (
                f"**The {name} label is stated in the {join(sorted(places, reverse=True))}**"
                f"{', as in ' + join(words) if words else ''}. Without such words, the score "
                f"goes {change}."
            )


def _showable(found: pd.DataFrame, rule: Disclosure) -> pd.DataFrame:
    pairs = found[["wording", "patients"]].to_numpy()
    return found.loc[[rule.shows_name(wording, patients) for wording, patients in pairs]]
