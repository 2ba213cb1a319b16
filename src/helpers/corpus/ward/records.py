"""One stay from start to finish: its course, its planted signals and its written notes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from helpers.corpus.ward import nursing, physician, radiology
from helpers.corpus.ward.chart import Chart
from helpers.corpus.ward.course import Event, draw_course
from helpers.corpus.ward.notes import Copy, Line, Mention, Note, render
from helpers.corpus.ward.patients import Stay
from helpers.corpus.ward.planting import Controls, plant
from helpers.corpus.ward.schedule import schedule_evenly, schedule_notes

_WRITERS = {
    "Nursing/other": nursing.write_free_text,
    "Nursing": nursing.write_templated,
    "Physician ": physician.write_daily,
    "Radiology": radiology.write_report,
    "Discharge summary": physician.write_summary,
}
# Notes that are one phrase from the list named after their purpose.
_SINGLE_PHRASE = ("death", "newborn", "respiratory", "ecg", "outpatient", "addendum")


@dataclass(slots=True)
class Record:
    """A stay's notes with their final text, and the truths behind them."""

    stay: Stay
    events: list[Event]
    controls: Controls | None
    notes: list[tuple[Note, str]]
    mentions: list[Mention]
    copies: list[Copy]


def write_records(
    stays: Sequence[Stay], seed: int, rng: Random, *, leaks: bool
) -> Iterator[Record]:
    """Yield the record of each stay, with note and event ids unique over them all."""
    note_ids, event_ids = count(1), count(1)
    for stay in stays:
        course = draw_course(stay, event_ids, rng)
        notes = schedule_notes(stay, course, rng) if leaks else schedule_evenly(stay, course, rng)
        for note in rng.sample(notes, len(notes)):  # so that ids do not follow time
            note.id = next(note_ids)
        controls = None if stay.dropped_by else plant(stay, notes, rng)
        record = Record(stay, course.events, controls, [], [], [])

        chart = Chart(stay if leaks else _misfiled(stay, rng.choice(stays)), course, seed, rng)
        for note in notes:
            if not note.lines:  # a note that was planted whole is no part of the chart's story
                _write(chart, note)
            text, mentions, copies = render(note)
            record.notes.append((note, text))
            record.mentions += mentions
            record.copies += copies
        yield record


def _misfiled(stay: Stay, other: Stay) -> Stay:
    """Give a stay another's reason for admission, so that what its notes say of that is no clue."""
    diagnosis, elective = other.admission.diagnosis, other.admission.elective
    admission = replace(stay.admission, diagnosis=diagnosis, elective=elective, sepsis_cause=None)
    return replace(stay, admission=admission)


def _write(chart: Chart, note: Note) -> None:
    chart.open(note)
    if note.purpose in _SINGLE_PHRASE:
        note.lines = [Line(chart.say(note.purpose))]
    else:
        _WRITERS[note.category](chart, note)
    chart.close(note)
