"""Merge mentions into records of cause, symptom and duration."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from helpers.sepsis.rules import Rules

SILENCE = 48.0  # hours without a mention, after which a finding that is seen again is new
_FAR = 1e6  # hours, over a century
_ROUNDING = 1.0  # "3 hours ago" and "at 0430" may be the same moment


def place_mentions(mentions: pd.DataFrame, notes: pd.DataFrame, rules: Rules) -> pd.DataFrame:
    """Put mentions on their episode's clock, and give the ``reason`` why any is no evidence.

    Adds ``hours`` and ``until``, between which the finding is said to be there.
    """
    kept = ["patient_id", "note_id", "episode", "written", "available"]
    placed = mentions.join(notes[kept], on="note")
    written = placed["written"]
    hours = written.fillna(0) + placed["offset"]
    until = (hours + placed["length"]).fillna(written.where(placed["continuing"])).fillna(hours)
    until = until.mask(until > written, written)  # no note knows what comes after it
    # "Remains febrile" may well be typed afresh in the same words.
    fresh = placed["continuing"] & ~placed["stated"]
    reasons = {
        "copied": placed["copied"] & ~fresh,
        "vague": placed["event"].isin(rules["episodes"]["vague"]),
        # A summary is stamped at discharge, which is not when its events happened.
        "retold": written.notna() & ~placed["note"].map(notes["timed"]) & ~placed["stated"],
        "planned": written.notna() & placed["offset"].gt(_ROUNDING),
    }
    reason = pd.Series(np.select(list(reasons.values()), list(reasons), ""), dtype="str")
    reason = reason.where(reason.ne("") | placed["status"].eq("present"), placed["status"])
    return placed.assign(hours=hours, until=np.maximum(hours, until), reason=reason)


@dataclass(slots=True)
class _Bout:
    until: float
    over: bool = False


def number_records(mentions: pd.DataFrame) -> pd.Series:
    """Give the mentions of one bout of a finding one number, and other mentions none.

    A bout ends when a note denies the finding, when its stated length has run out, or after 48
    hours of silence. A copy can prolong a bout, and never starts one.
    """
    order = ["episode", "event", "hours", "note", "start"]
    telling = mentions[[*order, "length", "until", "written", "reason", "copied"]]
    telling = telling[telling["reason"].isin(["", "negated"])].sort_values(order)
    keys = telling.groupby(["episode", "event"], sort=False).ngroup()
    ended = telling["length"].notna() & telling["until"].lt(telling["written"] - _ROUNDING / 2)
    columns = keys, telling["hours"], telling["until"], telling["reason"], telling["copied"], ended
    numbers: list[int | None] = []
    number, last_key, bout = -1, None, None
    for key, hours, until, reason, copied, has_ended in zip(
        *map(pd.Series.tolist, columns), strict=True
    ):
        if key != last_key:
            last_key, bout = key, None
        if reason == "negated":
            if bout and hours >= bout.until:
                bout.over = True
            numbers.append(None)
            continue
        if not bout or hours > bout.until + (_ROUNDING if bout.over else SILENCE):
            if copied:
                numbers.append(None)
                continue
            number, bout = number + 1, _Bout(until)
        if until >= bout.until:
            bout.until, bout.over = until, has_ended
        numbers.append(number)
    return pd.Series(numbers, telling.index, "Int64").reindex(mentions.index)


def tabulate_episodes(notes: pd.DataFrame, mentions: pd.DataFrame, rules: Rules) -> pd.DataFrame:
    """Describe each episode. Its cause is the one that is stated most often, and most surely.

    Bacteremia has a source, and so is the cause only if no other is stated.
    """
    episodes = notes.groupby("episode").agg(
        patient_id=("patient_id", "first"),
        admission_id=("admission_id", "first"),
        began=("written_at", "min"),
        ended=("written_at", "max"),
        notes=("note_id", "size"),
    )
    stated = mentions["status"].eq("present") & ~mentions["copied"]
    septic = mentions["episode"][stated & mentions["concept"].isin(rules["episodes"]["sepsis"])]
    named = mentions[mentions["is_cause"] & ~mentions["copied"] & mentions["reason"].ne("vague")]
    named = named.assign(
        source=~named["concept"].isin(rules["episodes"]["infection"]),
        sure=named["status"].ne("possible"),
        times=named.groupby(["episode", "event"])["note"].transform("size"),
    )
    best = named.sort_values(["source", "sure", "times"], ascending=False, kind="stable")
    causes = best.drop_duplicates("episode").set_index("episode")
    causes = causes[["event", "note_id", "start", "end"]].add_prefix("cause_")
    causes = (
        causes.rename(columns={"cause_event": "cause"}).convert_dtypes().astype({"cause": "str"})
    )
    return episodes.assign(sepsis=episodes.index.isin(septic)).join(causes)


def tabulate_records(mentions: pd.DataFrame, episodes: pd.DataFrame) -> pd.DataFrame:
    """Return one row a bout, traced to the mention that gives its onset."""
    order = ["record", "hours", "note", "start"]
    used = mentions[[*order, "until", "patient_id", "episode", "event", "note_id", "end", "text"]]
    used = used.dropna(subset="record").sort_values(order)
    bouts = used.groupby("record")
    records = used.drop_duplicates("record").set_index("record")
    records = records.join(episodes[["cause", "began"]], on="episode")
    onset, until = records["hours"], bouts["until"].max()
    first, last = (
        records["began"] + pd.to_timedelta(hours.clip(-_FAR, _FAR), "h").dt.round("s")
        for hours in (onset, until)
    )
    duration = (until - onset).round(2)
    table = records[["patient_id", "episode", "cause"]].assign(
        symptom=records["event"],
        onset=onset,
        hours=duration.where(duration > 0),
        days=(last.dt.normalize() - first.dt.normalize()).dt.days.fillna(duration // 24),
        first_seen=first,
        last_seen=last,
        mentions=bouts.size(),
    )
    table["days"] = table["days"].where(duration > 0)
    table = table.join(records[["note_id", "start", "end", "text"]])
    return table.set_axis(table.index.astype("int64")).sort_values(["episode", "onset", "start"])
