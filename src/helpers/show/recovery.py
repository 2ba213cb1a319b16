"""How much of what a synthetic corpus planted in its notes is read back."""

from collections.abc import Iterator

import pandas as pd

from helpers.sepsis.embedding.repetition import SLOT
from helpers.sepsis.reading import decompose_batch, find_entities_batch
from helpers.show.disclosure import Disclosure
from helpers.study import Study

_NOTES = 2500


def recovered_mentions(study: Study) -> pd.DataFrame:
    """Return the planted mentions in the cohort's first notes, beside what was read there.

    ``concept_found`` and ``status_found`` are missing if no finding was. ``error`` is in hours, for
    a mention whose time the text gives.
    """
    notes = study.cohort.notes.head(_NOTES).set_index("note_id")
    admitted = notes["stay_id"].map(study.cohort.stays.set_index("stay_id")["admit_time"])
    planted = study.corpus.truths["mentions"]
    planted = planted[planted["note_id"].isin(notes.index)]

    def under_each(found: pd.DataFrame) -> pd.DataFrame:
        spans = planted[["note_id", "start", "end"]].reset_index(names="mention")
        pairs = spans.merge(found, left_on="note_id", right_on="note", suffixes=("", "_found"))
        pairs = pairs.query("start_found < end and start < end_found")
        return pairs.drop_duplicates("mention").set_index("mention").reindex(planted.index)

    findings = under_each(find_entities_batch(notes["text"]))
    parts = under_each(decompose_batch(notes["text"], notes["time"], admitted_at=admitted))
    true_hours = (planted["time"] - planted["note_id"].map(notes["time"])).dt.total_seconds() / 3600
    return planted.assign(
        concept_found=findings["concept"],
        status_found=findings["status"],
        error=(parts["hours"] - true_hours).abs(),
    )


def read_recovery(study: Study, rule: Disclosure) -> Iterator[str]:
    """Yield a paragraph on the planted mentions, if the corpus has any."""
    if "mentions" not in study.corpus.truths:
        return
    mentions = recovered_mentions(study)
    timed = mentions.dropna(subset="time")
    concept, status = (
        rule.share(mentions[name].eq(mentions[f"{name}_found"]).sum(), len(mentions))
        for name in ("concept", "status")
    )
    yield (
        f"The ward knows what it wrote. Of {rule.count(len(mentions))} planted mentions, the share "
        f"given the right concept is {concept}, and the right status {status}. Of the "
        f"{rule.count(len(timed))} that have a time, the share placed within half an hour is "
        f"{rule.share(timed['error'].le(0.5).sum(), len(timed))}. The rules were tried on the "
        "ward as they were written, so this shows that they work as meant, and no more."
    )


def recovered_templates(study: Study, found: pd.DataFrame) -> pd.Series:
    """Return, for each planted template, the share of its fixed lines in its best match."""
    planted = study.corpus.truths["templates"]
    planted = planted[planted["line"].str.contains("[A-Za-z]")]  # a ruled line is not wording
    candidates = [
        set(lines.str.removesuffix(f" {SLOT}")) for _, lines in found.groupby("template")["line"]
    ]
    return planted.groupby("template")["line"].agg(
        lambda lines: max((lines.isin(each).mean() for each in candidates), default=0.0)
    )


def recovered_copies(study: Study, copies: pd.DataFrame) -> tuple[float, float]:
    """Return the share of planted copied characters that are marked, and of marked ones planted."""
    notes, planted = study.sepsis.notes, study.corpus.truths["copied"]
    planted = planted.assign(
        note=pd.Index(notes["note_id"]).get_indexer(pd.Index(planted["note_id"]))
    )

    def characters(spans: pd.DataFrame) -> set[tuple[int, int]]:
        rows = spans.loc[spans["note"] >= 0, ["note", "start", "end"]].to_numpy().tolist()
        return {(note, place) for note, start, end in rows for place in range(start, end)}

    truth, marked = characters(planted), characters(copies)
    return len(truth & marked) / max(len(truth), 1), len(truth & marked) / max(len(marked), 1)


def recovered_causes(study: Study) -> pd.DataFrame:
    """Return each planted ``cause`` of sepsis beside the one ``found``, if any."""
    planted = study.corpus.truths["sepsis"].set_index("admission_id")
    found = study.reconstruction.episodes.groupby("admission_id")["cause"].first()
    return planted.join(found.rename("found"), how="inner")


def recovered_lengths(study: Study) -> pd.DataFrame:
    """Return each planted step of sepsis with its ``planted`` hours, and those ``recovered``.

    A record is of that step if it has its concept, and begins while the step is under way, give or
    take an hour. ``recovered`` is missing if there is none, or if it has no length.
    """
    found, truths = study.reconstruction, study.corpus.truths
    steps = truths["events"].query("kind == 'sepsis'")
    steps = steps.merge(truths["sepsis"][["admission_id", "cause"]]).set_index("event_id")
    records = found.records[["patient_id", "symptom", "first_seen", "hours"]]
    pairs = steps.reset_index().merge(records.rename(columns={"symptom": "concept"}))
    during = pairs["first_seen"].between(pairs["start"] - pd.Timedelta(hours=1), pairs["end"])
    return steps.assign(
        planted=(steps["end"] - steps["start"]).dt.total_seconds() / 3600,
        recovered=pairs[during].groupby("event_id")["hours"].max(),
    )


def planted_patterns(study: Study) -> list[tuple[tuple[str], ...]]:
    """Return the ward's sequence of symptoms for each cause."""
    steps = study.corpus.truths["sequences"].sort_values("position")
    return [tuple((name,) for name in names) for _, names in steps.groupby("cause")["concept"]]
