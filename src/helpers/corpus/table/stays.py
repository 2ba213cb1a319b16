"""Work out which stay each row is of, and give each stay one value of each column."""

from collections.abc import Sequence

import pandas as pd

from helpers.corpus.model import END_OF_DAY, STAY_TIMES
from helpers.corpus.table.sheet import Sheet

_OF_PATIENT = ("gender", "ethnicity")
_STARTS = ("admit_time", "in_time")


def number_ids(ids: pd.Series) -> pd.Series:
    """Map ids to 1, 2, 3 and so on, whatever the order of the rows. "9" comes before "10"."""
    ordered = sorted(ids.dropna().unique().tolist(), key=lambda each: (len(each), each))
    return pd.Series(range(1, len(ordered) + 1), pd.Index(ordered, dtype="str"), dtype="Int64")


def number_stays(rows: pd.DataFrame) -> pd.Series:
    """Give each row its stay's number, in order of patient and then of time.

    A stay is a patient's ``stay_id``; without that, their start time; without that, the patient.
    """
    keys = rows[["patient"]].copy()
    if "stay_id" in rows:
        keys["id"] = rows["stay_id"].map(number_ids(rows["stay_id"]))
        keys = keys.dropna()
    else:
        keys = keys.dropna()
        for name in (name for name in _STARTS if name in rows):
            # An export may give the start on only one of a stay's rows.
            starts = rows.loc[keys.index, name].groupby(keys["patient"])
            only = starts.transform("min").where(starts.transform("nunique") == 1)
            keys[name] = rows.loc[keys.index, name].fillna(only)
    stay = keys.groupby(list(keys), dropna=False).ngroup()
    began = _start(rows, *_STARTS, "time", "out_time", "discharge_time")
    facts = pd.DataFrame({"patient": keys["patient"], "began": began[keys.index]})
    order = facts.groupby(stay).min().sort_values(["patient", "began"], kind="stable").index
    return stay.map(pd.Series(range(1, len(order) + 1), order)).reindex(rows.index).astype("Int64")


def link_notes(notes: pd.DataFrame, stays: pd.DataFrame) -> pd.Series:
    """Find each note's ``stay`` in another table: by id, as the patient's only one, or by time."""
    stays = stays.dropna(subset="stay")
    if "stay_id" in notes and "stay_id" in stays:
        keys = ["patient", "stay_id"]
        return notes[keys].join(stays.groupby(keys)["stay"].first(), on=keys)["stay"]
    of_patient = stays.groupby("patient")["stay"]
    linked = notes["patient"].map(of_patient.first()[of_patient.nunique() == 1]).astype("Int64")
    starts = stays[["patient", "stay"]].assign(time=_start(stays, *_STARTS)).dropna()
    if "time" not in notes or starts.empty:
        return linked
    latest = notes["time"].where(notes["time timed"], notes["time"] + END_OF_DAY)
    timed = notes[["patient"]].assign(time=latest.astype("datetime64[s]")).dropna()
    timed = timed.sort_values("time")
    begun = pd.merge_asof(timed, starts.sort_values(["time", "stay"]), on="time", by="patient")
    return linked.fillna(begun["stay"].set_axis(timed.index))


def _start(rows: pd.DataFrame, *names: str) -> pd.Series:
    """Return the first of the named times that each row has."""
    start: pd.Series = pd.Series(pd.NaT, rows.index, dtype="datetime64[s]")
    for name in names:
        start = start.fillna(rows[name]) if name in rows else start
    return start


def settle(
    sheet: Sheet, column: str, patients: pd.Series, on_conflict: str | None
) -> tuple[pd.DataFrame, int]:
    """Return a column's value for each stay of `patients`, and how many had to be chosen."""
    owner = "patient" if column in _OF_PATIENT else "stay"
    names = [name for name in (column, f"{column} timed") if name in sheet.cells]
    order = [name for name in ("stay", "time") if name in sheet.cells]
    rows = sheet.cells[list(dict.fromkeys([owner, *order, *names]))].dropna(subset=[owner, column])
    rows = rows.sort_values(order, kind="stable")
    differs = rows[column].ne(rows.groupby(owner)[column].transform("first"))
    if not on_conflict:
        sheet.refuse(
            column,
            differs,
            f"the value differs from that on another row of the same {owner}",
            "Correct it, or say which wins with the setting on_conflict: -p on_conflict first, "
            "or last." + (" Separate stays need a column stay_id." if owner == "stay" else ""),
        )
    chosen = rows.drop_duplicates(owner, keep="last" if on_conflict == "last" else "first")
    wanted = patients if owner == "patient" else patients.index
    values = chosen.set_index(owner)[names].reindex(wanted).set_axis(patients.index)
    return values, rows.loc[differs, owner].nunique()


def complete_times(stays: pd.DataFrame) -> pd.DataFrame:
    """Give the stays every time column, and any length of stay that follows from them.

    Without a time in or out of a unit, those of the admission are used. A stay that has only dates
    runs from the start of its first day to the end of its last.
    """
    admit, entry, left, discharge, death = (_start(stays, name) for name in STAY_TIMES)
    flags = [f"{name} timed" for name in STAY_TIMES]
    timed = stays.reindex(columns=flags).eq(True).set_axis(list(STAY_TIMES), axis="columns")

    def same_day(name: str, time: pd.Series, other: pd.Series) -> pd.Series:
        same: pd.Series = ~timed[name] & time.dt.normalize().eq(other.dt.normalize())
        return same

    start, end = entry.fillna(admit), left.fillna(discharge)
    exact = timed["in_time"].where(entry.notna(), timed["admit_time"])
    exact &= timed["out_time"].where(left.notna(), timed["discharge_time"])
    length = (end - start).where(exact, end.dt.normalize() - start.dt.normalize())
    days = length.dt.total_seconds() / 86400

    start = start.mask(same_day("in_time", entry, admit), admit)
    discharge = discharge.where(timed["discharge_time"], discharge + END_OF_DAY)
    left = left.where(timed["out_time"], left + END_OF_DAY)
    end = left.mask(same_day("out_time", left, discharge), discharge).fillna(discharge)
    # A death counts from the start of its day, so that no early window holds a note of it.
    death = death.mask(same_day("death_time", death, start), start)
    times = dict(zip(STAY_TIMES, (admit, start, end, discharge, death), strict=True))
    stays = stays.drop(columns=flags, errors="ignore")
    stays = stays.assign(**{name: time.astype("datetime64[s]") for name, time in times.items()})
    if "length_of_stay" not in stays and days.notna().any():
        stays["length_of_stay"] = days.where(days >= 0)
    return stays


def commonest_diagnoses(stays: pd.DataFrame) -> Sequence[str]:
    """Return the five commonest diagnoses of adults' first stays, other than "other"."""
    firsts = stays.drop_duplicates("patient_id")
    adults = firsts[~(firsts["age"] <= 15)] if "age" in firsts else firsts
    counts = adults["diagnosis"].value_counts().drop("other", errors="ignore")
    return list(counts.sort_index().nlargest(5).index)
