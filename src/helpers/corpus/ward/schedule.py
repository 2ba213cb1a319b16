"""Which notes a stay gets, and when."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from random import Random

from helpers.corpus.ward.course import Course
from helpers.corpus.ward.notes import Note
from helpers.corpus.ward.patients import DAY, HOUR, MINUTE, Stay, to_minute

_RADIOLOGY_ONLY_SHARE = 0.04


def schedule_notes(stay: Stay, course: Course, rng: Random) -> list[Note]:
    """Return a stay's unwritten notes in time order, no two in the same minute."""
    if stay.dropped_by == "adult":
        return [Note("Nursing/other", to_minute(stay.entered + 2 * HOUR), "newborn")]
    if stay.dropped_by == "has_notes":
        # Near misses: a note marked as an error, and a film from before the stay.
        notes = [
            Note("Nursing", stay.entered + 3 * HOUR, is_error=True),
            Note("Radiology", stay.entered - 20 * MINUTE),
        ]
    elif rng.random() < _RADIOLOGY_ONLY_SHARE:
        notes = _radiology(stay, rng, first_chance=1)
    else:
        notes = _radiology(stay, rng, first_chance=0.7) + _bedside(stay, course, rng)

    if not stay.is_bounce_back:
        admission = stay.admission
        notes.append(Note("Discharge summary", admission.discharged, "summary"))
        if not admission.death and rng.random() < 0.03:
            notes.append(Note("Discharge summary", admission.discharged + MINUTE, "addendum"))
        if rng.random() < 0.1:
            notes.append(Note("ECG", stay.entered, "ecg"))
        if stay.dropped_by == "has_notes" or rng.random() < 0.04:
            visit = admission.admitted - rng.uniform(90, 150) * DAY
            notes.append(Note("Radiology", visit, "outpatient"))

    notes.sort(key=lambda note: note.time)
    earliest = datetime.min
    for note in notes:
        note.time = max(to_minute(note.time), earliest)
        earliest = note.time + MINUTE
    return notes


def schedule_evenly(stay: Stay, course: Course, rng: Random) -> list[Note]:
    """Return the notes of the first 11 hours of a long stay, which tell nothing of how it ends."""
    endless = replace(
        stay, left=stay.entered + 2 * DAY, admission=replace(stay.admission, death=None)
    )
    notes = schedule_notes(endless, course, rng)
    return [
        note for note in notes if note.time < stay.entered + 11 * HOUR or "summary" in note.category
    ]


def _daily(stay: Stay, hour: int, rng: Random) -> Iterator[datetime]:
    """Yield a time near ``hour`` on each day, clear of the stay's first and last notes."""
    day = stay.entered.replace(hour=hour, minute=0)
    while day < stay.care_ends:
        time = day + rng.uniform(0, 1.5) * HOUR
        if stay.entered + 4 * HOUR < time < stay.care_ends - 3 * HOUR:
            yield time
        day += DAY


def _radiology(stay: Stay, rng: Random, first_chance: float) -> list[Note]:
    times = [stay.entered + rng.uniform(0.3, 3) * HOUR] if rng.random() < first_chance else []
    times += [time for time in _daily(stay, 4, rng) if rng.random() < 0.22]
    return [Note("Radiology", time) for time in times]


def _bedside(stay: Stay, course: Course, rng: Random) -> list[Note]:
    nursing = "Nursing" if stay.metavision else "Nursing/other"
    notes = [Note(nursing, stay.entered + rng.uniform(1, 2.5) * HOUR, "admission")]
    if not stay.dropped_by:  # these two carry control_order
        notes += [Note(nursing, stay.entered + rng.uniform(3, 8) * HOUR, "check") for _ in range(2)]
    diligence = rng.uniform(0.45, 0.95)
    for hour in (5, 17):
        notes += [Note(nursing, t) for t in _daily(stay, hour, rng) if rng.random() < diligence]
    leaving = not stay.ends_in_death and rng.random() < 0.35
    last = stay.care_ends - rng.uniform(0.5, 1.5) * HOUR
    notes.append(Note(nursing, last, "transfer" if leaving else "progress"))
    if stay.ends_in_death and rng.random() < 0.75:
        notes.append(Note(nursing, stay.care_ends + rng.uniform(5, 20) * MINUTE, "death"))

    if stay.metavision:
        notes.append(Note("Physician ", stay.entered + rng.uniform(1, 3) * HOUR, "admission"))
        for time in _daily(stay, 7, rng):
            if rng.random() < diligence:
                notes.append(Note("Physician ", time))
            if course.ventilated(time + HOUR) and rng.random() < 0.2:
                notes.append(Note("Respiratory ", time + HOUR, "respiratory"))
        if rng.random() < 0.03:
            notes.append(Note(nursing, stay.entered + 3 * HOUR, is_error=True))
    return notes
