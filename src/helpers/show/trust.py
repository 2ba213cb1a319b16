"""Tables of calibration and of scores by group, that have passed the disclosure rule."""

import pandas as pd

from helpers.probe.calibration import calibrate, reliability
from helpers.probe.estimates import Estimate, bootstrap
from helpers.probe.metrics import average_precision
from helpers.probe.scores import score_group
from helpers.probe.tasks import DEMOGRAPHICS
from helpers.show.disclosure import Disclosure
from helpers.show.tables import class_names, title
from helpers.study import Study


def honest_window(study: Study, task: str) -> str:
    """Return the first 24 hours if a task can run there, and else the whole stay."""
    return next(name for name in reversed(study.windows) if not study.labels(task, name).reason)


def rare_outcome(
    study: Study, rule: Disclosure, task: str
) -> tuple[dict[str, object], pd.DataFrame]:
    """Describe how well `all_words` finds the rarer of two classes.

    Returns
    -------
    dict
        A row with that class, its share, the AUC, and the average precision.
    DataFrame
        Five groups of test patients: the ``predicted`` chance, and the share ``observed``.
    """
    window = honest_window(study, task)
    fit, labels = study.tuned(task, "all_words", window), study.labels(task, window)
    rare = int(labels.counts["train"][labels.classes].argmin())
    truth, scores = (fit.predictions.truth == rare).astype(int), fit.predictions.scores
    precision = bootstrap(
        lambda draws: average_precision(truth, scores[:, rare], draws),
        len(truth),
        study.settings.seed,
    )
    row = {
        "task": title(task),
        "window": title(window),
        "class": class_names(labels, rule)[labels.classes[rare]],
        "share": rule.share(truth.sum(), len(truth)),
        "AUC": written(study.probe(task, "all_words", window)),
        "average precision": written(precision),
    }
    groups = reliability(truth, calibrate(fit.development, scores)[:, rare])
    shown = [rule.band(*pair)[1] for pair in groups[["events", "patients"]].to_numpy()]
    curve = groups[["predicted"]].assign(observed=shown)
    return dict(row), curve.head(0) if rule.hides(groups["patients"].min()) else curve


def by_group(study: Study, task: str) -> dict[str, Estimate]:
    """Score `all_words` for everyone, and for each gender, age and ethnicity that has the cases."""
    window = honest_window(study, task)
    stays = study.sample(window).stays.query("split == 'test'")
    answers = study.tuned(task, "all_words", window).predictions
    scores = {"everyone": study.probe(task, "all_words", window)}
    for trait in (study.tasks[name] for name in DEMOGRAPHICS if name in stays):
        groups = trait.classify(stays)
        for name in trait.classes:
            if score := score_group(answers, groups == name, study.settings.seed):
                scores[name] = score
    return scores


def written(estimate: Estimate) -> str:
    """Write a score with its interval."""
    return "{:.2f} ({:.2f} to {:.2f})".format(estimate.value, *estimate.interval())
