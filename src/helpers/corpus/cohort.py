"""The first paper's cohort: which stays, and which of their notes."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

import pandas as pd

from helpers.corpus.model import END_OF_DAY, STAY_TIMES, Corpus
from helpers.errors import NoteprobeError

ALL_STEP = "In the source"
NOTES_STEP = "Has a usable note"
CATEGORY_STEP = "Of a chosen category"
TIME_ORDER_STEP = "Times in proper order"


@dataclass(frozen=True)
class Rule:
    """A condition on stays. It applies to any corpus that has its columns."""

    step: str
    columns: tuple[str, ...]
    keeps: Callable[[pd.DataFrame], pd.Series]


def _is_first_stay(stays: pd.DataFrame) -> pd.Series:
    in_order = stays.sort_values(["admit_time", "in_time", "stay_id"])
    return ~in_order["patient_id"].duplicated().reindex(stays.index)


def _times_in_order(stays: pd.DataFrame) -> pd.Series:
    return (
        (stays["admit_time"] <= stays["in_time"])
        & (stays["in_time"] <= stays["out_time"])
        & (stays["out_time"] <= stays["discharge_time"])
        & ~(stays["death_time"] < stays["admit_time"])
    )


# Each rule sees only the stays that those before it kept, so "first" is decided among stays
# with chart events, and before age and length are looked at.
RULES = (
    Rule("Has chart events", ("charted",), lambda stays: stays["charted"]),
    Rule("Patient's first ICU stay", ("admit_time", "in_time"), _is_first_stay),
    Rule("Recorded as older than 15", ("age",), lambda stays: stays["age"] > 15),
    Rule(
        "In the ICU for 12 hours or more",
        ("in_time", "out_time"),
        lambda stays: stays["out_time"] - stays["in_time"] >= pd.Timedelta(hours=12),
    ),
    Rule(
        TIME_ORDER_STEP,
        ("admit_time", "in_time", "out_time", "discharge_time", "death_time"),
        _times_in_order,
    ),
    Rule("Hospitalised or died", ("serious",), lambda stays: stays["serious"]),
    Rule("Text is not a repeat", ("text_group",), lambda stays: ~stays["text_group"].duplicated()),
)


def _known_times_in_order(stays: pd.DataFrame) -> pd.Series:
    wrong = stays["death_time"] < stays["admit_time"].fillna(stays["in_time"])
    for earlier, later in combinations(STAY_TIMES[:4], 2):
        wrong |= stays[later] < stays[earlier]
    return ~wrong


# For the user's own table, where an empty cell fails no rule. Its reader numbers the stays in
# time order, and fills in_time and out_time from the admission's times if need be.
TABLE_RULES = (
    Rule("Patient's first stay", ("patient_id",), lambda stays: ~stays["patient_id"].duplicated()),
    Rule("Not aged 15 or under", ("age",), lambda stays: ~(stays["age"] <= 15)),
    Rule(
        "Stayed for 12 hours or more",
        ("in_time", "out_time"),
        lambda stays: ~(stays["out_time"] - stays["in_time"] < pd.Timedelta(hours=12)),
    ),
    Rule(TIME_ORDER_STEP, ("in_time", "out_time"), _known_times_in_order),
)


@dataclass(frozen=True)
class Cohort:
    """The stays under study and their notes.

    Attributes
    ----------
    stays : DataFrame
        One row a stay, and so one a patient, in order of ``stay_id``.
    notes : DataFrame
        One row a note, in order of ``stay_id`` and then of time.
    """

    stays: pd.DataFrame
    notes: pd.DataFrame

    @property
    def has_times(self) -> bool:
        """Whether notes are placed in their stay, by ``hours`` and ``available_hours``."""
        return "hours" in self.notes


@dataclass(frozen=True)
class Selection:
    """What the cohort rules kept, and what each of them removed.

    Attributes
    ----------
    cohort : Cohort
        What is left. Its notes have no text yet.
    steps : list of str
        The rules that applied, in order.
    dropped_by : Series
        For each row of the corpus's ``stays``, the step that removed it, if one did.
    note_flow : DataFrame
        The notes left after each rule on notes: columns ``step`` and ``notes``.
    problem : str or None
        Why no study can be made, if none can.
    """

    cohort: Cohort
    steps: list[str]
    dropped_by: pd.Series
    note_flow: pd.DataFrame
    problem: str | None

    @property
    def flow(self) -> pd.DataFrame:
        """The stays left after each step: columns ``step`` and ``stays``."""
        removed = self.dropped_by.value_counts().reindex([ALL_STEP, *self.steps], fill_value=0)
        left = len(self.dropped_by) - removed.cumsum()
        return pd.DataFrame({"step": removed.index, "stays": left.to_numpy()})

    def require_cohort(self) -> Cohort:
        """Return the cohort, or raise if it is empty."""
        if self.problem:
            raise NoteprobeError(self.problem)
        return self.cohort


def select_cohort(corpus: Corpus, max_notes: int = 24, time_order_rule: bool = True) -> Selection:
    """Apply the paper's rules to a corpus.

    Parameters
    ----------
    corpus : Corpus
        Any source. A rule is skipped if the stays lack its columns.
    max_notes : int, default=24
        How many of each stay's earliest notes to keep.
    time_order_rule : bool, default=True
        Whether to remove the stays whose times are out of order.
    """
    stays, about = corpus.stays, corpus.about
    dropped_by = pd.Series(None, index=stays.index, dtype="str")
    steps = []
    is_table = bool(about.columns)
    available = set(stays.dropna(axis="columns", how="all") if is_table else stays)
    for rule in TABLE_RULES if is_table else RULES:
        if set(rule.columns) <= available and (time_order_rule or rule.step != TIME_ORDER_STEP):
            kept = rule.keeps(stays).astype(bool)
            dropped_by.loc[stays.index[~kept]] = rule.step
            stays = stays[kept]
            steps.append(rule.step)

    if "time" in about.columns:
        stays = _start_at_first_note(stays, corpus.notes)
    notes, note_flow = _select_notes(corpus, stays, max_notes)
    if len(corpus.notes):
        has_note = stays["stay_id"].isin(notes["stay_id"])
        dropped_by.loc[stays.index[~has_note]] = NOTES_STEP
        stays = stays[has_note]
        steps.append(NOTES_STEP)

    problem = None
    if corpus.stays.empty:
        problem = f"The cohort is empty: {about.origin} has a header and no rows. Get it again."
    elif corpus.notes.empty:
        problem = about.no_notes
    elif stays.empty:
        problem = _why_empty(max(dropped_by, key=steps.index), note_flow, about.origin)
    cohort = Cohort(stays.sort_values("stay_id").reset_index(drop=True), notes)
    return Selection(cohort, steps, dropped_by, note_flow, problem)


def _start_at_first_note(stays: pd.DataFrame, notes: pd.DataFrame) -> pd.DataFrame:
    """Give a stay that has no start the earliest time at which a note of it may be written."""
    notes = notes[notes["bytes"] > 0]
    firsts = notes["time"].fillna(notes["date"]).groupby(notes["admission_id"]).min()
    starts = firsts.reindex(stays["admission_id"]).set_axis(stays.index)
    return stays.assign(in_time=stays["in_time"].fillna(starts))


def _within_stay(notes: pd.DataFrame) -> pd.DataFrame:
    """Keep a table's notes that may be of their stay. A date alone counts as its last moment."""
    earliest = notes["time"].fillna(notes["date"])
    latest = notes["time"].fillna(notes["date"] + END_OF_DAY)
    inside = (latest >= notes["in_time"]) & ~(earliest > notes["out_time"])
    return notes.assign(time=latest.mask(latest > notes["out_time"], notes["out_time"]))[inside]


def _select_notes(
    corpus: Corpus, stays: pd.DataFrame, max_notes: int
) -> tuple[pd.DataFrame, pd.DataFrame]:
    counts = {ALL_STEP: len(corpus.notes)}

    def keep(step: str, kept: pd.DataFrame) -> pd.DataFrame:
        counts[step] = len(kept)
        return kept

    is_table = bool(corpus.about.columns)
    timed = "time" in corpus.about.columns if is_table else "in_time" in stays
    span = ["in_time", "out_time"] if timed else []
    # A note has no stay of its own: it is joined by admission, and then by time.
    by_admission = stays.set_index("admission_id")[["stay_id", *span]]
    notes = corpus.notes.dropna(subset="admission_id").join(
        by_admission, on="admission_id", how="inner"
    )
    notes = keep("From a selected admission", notes)
    if categories := [name.lower() for name in corpus.about.note_categories]:
        notes = keep(CATEGORY_STEP, notes[notes["category"].str.lower().isin(categories)])
    notes = keep("Not blank or marked as an error", notes[~notes["error"] & notes["bytes"].gt(0)])
    if timed and is_table:
        notes = keep("Has a time or a date", notes.dropna(subset="date"))
        notes = keep("Written during the stay", _within_stay(notes))
    elif timed:
        inside = notes["time"].between(notes["in_time"], notes["out_time"])
        notes = keep("Charted during the ICU stay", notes[inside])
    notes = notes.sort_values(["stay_id", "time", "stored", "note_id"], na_position="first")
    notes = keep(f"Among the stay's earliest {max_notes}", notes.groupby("stay_id").head(max_notes))
    if timed:
        available = notes[["time", "stored"]].max(axis="columns")
        notes = notes.assign(
            hours=(notes["time"] - notes["in_time"]).dt.total_seconds() / 3600,
            available_hours=(available - notes["in_time"]).dt.total_seconds() / 3600,
        )
    flow = pd.DataFrame({"step": list(counts), "notes": list(counts.values())})
    return notes.drop(columns=[*span, "error"]), flow


def _why_empty(last_step: str, note_flow: pd.DataFrame, origin: str) -> str:
    if last_step != NOTES_STEP:
        return (
            f'The cohort is empty: no stay in {origin} is left after the rule "{last_step}". '
            "Check the columns that this rule reads, or use more of the data."
        )
    step = note_flow.loc[note_flow["notes"] == 0, "step"].iloc[0]
    advice = (
        "The cohort leaves out discharge summaries. If the notes are a sample, draw it by patient: "
        "in MIMIC-III, the first rows of NOTEEVENTS are all summaries."
        if step == CATEGORY_STEP
        else "Check that the notes are complete, and are of the same patients."
    )
    return f'The cohort is empty: no note for {origin} passes the rule "{step}". {advice}'


def read_texts(corpus: Corpus, selection: Selection) -> pd.Series:
    """Return the text of each of the cohort's notes, in order."""
    return corpus.with_text(selection.require_cohort().notes)["text"].reset_index(drop=True)
