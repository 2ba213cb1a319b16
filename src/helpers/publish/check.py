"""``noteprobe check``: what a corpus would give, before anything is trained."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import fill

from helpers.cache import Cache
from helpers.corpus.cohort import TABLE_RULES, TIME_ORDER_STEP
from helpers.corpus.table.columns import KNOWN
from helpers.probe.tasks import MIN_TEST_CASES, Labels
from helpers.settings import Settings
from helpers.stages import Stages
from helpers.study import Study


def check(settings: Settings) -> Iterator[str]:
    """Yield the lines of the report. No note is written to disk, and nothing is kept."""
    with TemporaryDirectory() as scratch:
        study = Study.from_stages(Stages(settings, Cache(Path(scratch)), keep_text=False))
        yield from attrition_lines(study)
        if study.about.columns:
            yield from _table_lines(study)
        for caution in study.about.cautions:
            yield "\n" + fill(caution, 80)
        study.selection.require_cohort()
        yield "\nNotes"
        for step, notes in study.selection.note_flow.to_numpy():
            yield f"  {step:<34}{notes:>10,}"
        yield f"\n{'Tasks':<36}{'patients':>10}{'in test':>9}"
        for task in study.tasks:
            yield from _task_lines(study.labels(task))
        yield f"\nWindows: {', '.join(study.windows)}. Profile: {study.profile.name}."


def attrition_lines(study: Study) -> Iterator[str]:
    """Yield the corpus's name and its exact attrition, for the terminal."""
    yield study.about.title
    if study.restricted:
        yield "Restricted data. These counts are exact, and not for sharing."
    yield f"\nCohort ({study.about.unit}s)"
    for step, stays in study.flow.to_numpy():
        yield f"  {step:<34}{stays:>10,}"


def _table_lines(study: Study) -> Iterator[str]:
    """Yield what the user's table lacks: the rules that could not apply, columns and cells."""
    about = study.about
    for rule in TABLE_RULES:
        if rule.step not in study.selection.steps:
            reason = "no age is given" if "age" in rule.columns else "it needs a start and an end"
            if rule.step == TIME_ORDER_STEP and not study.settings.time_order_rule:
                reason = "time_order_rule is off"
            yield f"  {rule.step}: not applied, as {reason}"
    yield "\nTable"
    absent = [name for name in KNOWN if name not in about.columns]
    for heading, names in (("Columns read", [*about.columns, *about.tasks]), ("Not found", absent)):
        yield fill(f"  {heading}: {', '.join(names) or 'none'}", 80, subsequent_indent="    ")
    for step, count in about.row_counts.items():
        yield f"  {step:<34}{count:>10,}"


def _task_lines(labels: Labels) -> Iterator[str]:
    yield f"  {labels.task.name}" + (f": cannot run, as {labels.reason}" if labels.reason else "")
    for name, counts in labels.counts.iterrows():
        rare = name not in labels.classes and not labels.reason
        remark = f"  left out: under {MIN_TEST_CASES} test cases" if rare else ""
        yield f"    {name:<32}{counts.sum():>10,}{counts['test']:>9,}{remark}"
    unlabelled = len(labels.codes) - labels.counts.to_numpy().sum()
    if unlabelled and len(labels.counts):
        yield f"    {'(no label)':<32}{unlabelled:>10,}"
