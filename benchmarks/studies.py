"""The parts of a study, on a folder from ``download.py``. Run as ``studies.py DATA OUT PART``."""

import sys

import helpers


def open_study(data: str, out: str) -> helpers.Study:
    """Open the stand-in, with the paper's sizes of model."""
    return helpers.Study(source="mimic3", data=data, out=out, profile="paper")


def load(study: helpers.Study) -> None:
    """Read the files, and choose the cohort."""
    notes = study.cohort.notes
    print(f"{len(study.cohort.stays):,} stays, {len(notes):,} of {len(study.corpus.notes):,} notes")


def paper(study: helpers.Study) -> None:
    """Score the first paper's 21 cells."""
    scores = study.scores(["bow", "embeddings", "lstm"], "paper")
    print(scores.pivot(index="task", columns="representation", values="value").round(3))
    epochs = {task: len(study.fit(task, "lstm").model.history_) for task in study.scorable()}
    read = sum(count * len(study.labels(task).rows("train")) for task, count in epochs.items())
    print(f"Epochs, of {study.settings.lstm_epochs}: {epochs}; {read:,} stays read")


def audit(study: helpers.Study) -> None:
    """Run every check for leaks."""
    print(f"{study.audit.findings['alarm'].sum()} alarms")


def sepsis(study: helpers.Study) -> None:
    """Do the second paper's work, from the cohort to the patterns and forecasts."""
    notes, stages = study.sepsis.notes, study.sepsis_stages
    print(f"{len(study.sepsis.admissions):,} sepsis admissions, {len(notes):,} notes")
    templates = helpers.discover_templates(notes["text"], notes["patient_id"])
    print(f"{templates['template'].nunique()} templates")
    print(f"{len(study.reconstruction.records):,} records")
    print(f"{len(study.pathways().patterns):,} patterns")
    for stage in (stages.examples, stages.next_event, stages.fever):
        stage.load()


if __name__ == "__main__":
    data, out, part = sys.argv[1:]
    study = open_study(data, out)
    {each.__name__: each for each in (load, paper, audit, sepsis)}[part](study)
    seconds: dict[str, float] = {}
    for label, taken in study.stages.cache.seconds.items():
        name = "LSTM" if "lstm" in label and "model" in label else label.split(" (")[0]
        seconds[name] = seconds.get(name, 0) + taken
    print(", ".join(f"{name} {taken:.0f} s" for name, taken in seconds.items() if taken >= 1))
