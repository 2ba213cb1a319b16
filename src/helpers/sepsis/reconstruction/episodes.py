"""Merge a patient's adjacent notes into episodes."""

from contextlib import suppress
from datetime import tzinfo

import pandas as pd

from helpers.errors import NoteprobeError
from helpers.text.inputs import checked_texts

EPISODE_GAP = 7 * 24.0
_UTC_OFFSET = r"(:\d\d(?:\.\d+)?)[+-]\d\d(?::?\d\d)?$"


def split_episodes(notes: pd.DataFrame, gap: float = EPISODE_GAP) -> pd.DataFrame:
    """Put notes in order, and give each its episode and its place on that episode's clock.

    An episode is a run of one admission's notes with no silence longer than `gap` hours. A note
    that has no time of day joins the episode before it. If its admission has no timed note, it is
    a narrative, and an episode by itself.

    Returns
    -------
    DataFrame
        The notes, with ``episode``; ``written`` and ``available``, in hours from the episode's
        first note, and missing for a narrative; and ``written_at`` and ``admitted_at``, against
        which the note is to be read.
    """
    if missing := {"patient_id", "text"} - set(notes):
        raise NoteprobeError(f"The notes need a column named {' and '.join(sorted(missing))}.")
    if notes["patient_id"].isna().any():
        raise NoteprobeError("Every note needs a patient_id.")
    labels = notes.index.to_flat_index() if notes.index.is_unique else pd.RangeIndex(len(notes))
    notes = notes.reset_index(drop=True)
    given = notes.reindex(columns=["admission_id", "time", "stored", "admitted_at"])
    zone = _parse(given["time"]).dt.tz
    times = {name: wall_times(given[name], zone) for name in ("time", "stored", "admitted_at")}
    notes = notes.assign(
        text=pd.array(list(checked_texts(notes["text"])), dtype="str"),
        note_id=notes.get("note_id", labels),
        admission_id=given["admission_id"],
        timed=times["time"].notna() & notes.get("timed", True),
        **times,
    )
    notes = notes.sort_values(["patient_id", "time"], kind="stable", ignore_index=True)

    stay = notes.groupby(["patient_id", "admission_id"], dropna=False).ngroup()
    stamped = notes["timed"].groupby(stay).transform("any") & notes["time"].notna()
    clock = notes["time"].where(notes["timed"])
    silence = in_hours(clock - clock.groupby(stay).ffill().groupby(stay).shift())
    run = silence.gt(gap).groupby(stay).cumsum().where(stamped, -1 - notes.index.to_series())
    episode = notes.groupby([stay, run], sort=False).ngroup()

    written_at = notes["time"].where(stamped)
    zero = written_at.groupby(episode).transform("min")
    available = notes["stored"].where(notes["stored"] > written_at, written_at)
    return notes.assign(
        episode=episode,
        written_at=written_at,
        written=in_hours(written_at - zero),
        available=in_hours(available - zero),
    )


def in_hours(differences: pd.Series) -> pd.Series:
    """Return differences of times as hours."""
    return pd.to_timedelta(differences).dt.total_seconds() / 3600


def wall_times(column: pd.Series, zone: tzinfo | None = None) -> pd.Series:
    """Read time stamps as a clock on the wall in `zone` showed them, as notes give times."""
    times = _parse(column)
    if zone and times.dt.tz:
        times = times.dt.tz_convert(zone)
    naive: pd.Series = times.dt.tz_localize(None).dt.as_unit("s")
    return naive


def _parse(column: pd.Series) -> pd.Series:
    # A number would be read as a year.
    if not pd.api.types.is_numeric_dtype(column) or column.isna().all():
        with suppress(ValueError, TypeError):
            return pd.to_datetime(column, format="ISO8601")
        with suppress(ValueError, TypeError):  # the offset changes with summer time
            local = column.astype("str").str.replace(_UTC_OFFSET, r"\1", regex=True)
            return pd.to_datetime(local, format="ISO8601")
    raise NoteprobeError(
        f"The column {column.name} must hold datetimes, or text like 2150-03-07 06:00."
    )
