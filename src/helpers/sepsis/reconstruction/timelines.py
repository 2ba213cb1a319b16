"""`reconstruct`, and the questions that its result answers."""

from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd

from helpers.errors import NoteprobeError, require_choice
from helpers.sepsis.entities import scan_entities
from helpers.sepsis.reconstruction.episodes import EPISODE_GAP, in_hours, split_episodes, wall_times
from helpers.sepsis.reconstruction.mentions import read_mentions
from helpers.sepsis.reconstruction.records import (
    number_records,
    place_mentions,
    tabulate_episodes,
    tabulate_records,
)
from helpers.sepsis.rules import SHIPPED, Rules

ORDERINGS = ("times", "order")


@dataclass(frozen=True)
class Reconstruction:
    """Episodes, and what happened in them.

    Attributes
    ----------
    episodes : DataFrame
        ``patient_id``, ``admission_id``, when its notes ``began`` and ``ended``, how many
        ``notes``, whether one states ``sepsis``, and its ``cause``, which is at ``cause_start`` to
        ``cause_end`` of the note ``cause_note_id``.
    records : DataFrame
        One row a bout: ``patient_id``, ``episode``, ``cause``, ``symptom``, its ``onset`` in hours
        from the episode's first note (or from presentation, in a narrative), and how long it lasted
        at least, in ``hours`` and in calendar ``days``. Those are missing if it was seen only once.
        ``note_id``, ``start``, ``end`` and ``text`` say where its onset is told.
    mentions : DataFrame
        Every finding in the notes, with the ``record`` that it supports, or the ``reason`` why not.
    notes : DataFrame
        Each note's ``episode``, and when it was ``written`` and ``available`` on that clock.
    rules : Rules
    """

    episodes: pd.DataFrame
    records: pd.DataFrame
    mentions: pd.DataFrame
    notes: pd.DataFrame
    rules: Rules = SHIPPED

    def occurred(self, symptom: str) -> pd.Series:
        """Tell, for each episode, whether the notes report a symptom."""
        return pd.Series(
            self.episodes.index.isin(self._of(symptom)["episode"]), self.episodes.index
        )

    def duration(self, symptom: str) -> pd.Series:
        """Return the hours that a symptom is known to have lasted in each episode that has it."""
        return self._of(symptom).groupby("episode")["hours"].sum(min_count=1)

    def hours_between(self, first: str, second: str) -> pd.Series:
        """Return how long after `first` began `second` did, in each episode that has both."""
        one, other = (self._of(name).groupby("episode")["onset"].min() for name in (first, second))
        return (other - one).dropna().round(2)

    def days_to_recurrence(self, discharged: pd.Series) -> pd.Series:
        """Return the days from discharge to the next admission whose notes state sepsis.

        Parameters
        ----------
        discharged : Series
            The discharge time of each admission that the patient survived, by ``admission_id``.

        Returns
        -------
        Series
            For each of those admissions whose notes have times and state sepsis. Missing if none
            follows.
        """
        septic = self.episodes[self.episodes["sepsis"]].dropna(subset="began").sort_values("began")
        septic = septic.drop_duplicates("admission_id").set_index("admission_id")
        following = septic.groupby("patient_id")["began"].shift(-1)
        left = wall_times(discharged.rename("discharged")).reindex(septic.index).dropna()
        days: pd.Series = in_hours(following[left.index] - left) / 24
        return days.clip(lower=0)

    def sequences(self, ordering: str = "times") -> pd.Series:
        """Return each episode as a list of itemsets, ready for `prefixspan`.

        Parameters
        ----------
        ordering : {"times", "order"}
            With "times", events are in order of onset, and those in one hour are an itemset. With
            "order", they are in the order first told, and those in one phrase are an itemset.
        """
        require_choice("ordering", ordering, ORDERINGS)
        if ordering == "times":
            events = self.records.assign(moment=self.records["onset"].round())
            keys = ["episode", "moment"]
        else:
            events = self.mentions.dropna(subset="record").drop_duplicates("record")
            events, keys = (
                events.assign(symptom=events["event"]),
                ["episode", "note", "phrase_start"],
            )
        sequences: dict[int, dict[tuple[float, ...], set[str]]] = {
            episode: {} for episode in self.episodes.index
        }
        events = events[["symptom", *keys]].sort_values(keys)
        for row in zip(*(events[name].tolist() for name in events), strict=True):
            sequences[row[1]].setdefault(row[2:], set()).add(row[0])
        itemsets = [list(map(sorted, moments.values())) for moments in sequences.values()]
        return pd.Series(itemsets, self.episodes.index, object)

    def event(self, wording: str) -> str:
        """Return the event that a wording stands for: "pyrexia" is "fever"."""
        found = scan_entities(wording, self.rules)
        if wording in self.records["symptom"].array:
            return wording
        if len(found) != 1:
            raise NoteprobeError(f"{wording!r} is not one finding that the rules know.")
        same = self.mentions.loc[self.mentions["concept"] == found[0].concept, "event"]
        return str(same.iloc[0]) if len(same) else found[0].concept

    def _of(self, symptom: str) -> pd.DataFrame:
        return self.records[self.records["symptom"] == self.event(symptom)]


def reconstruct(
    notes: pd.DataFrame, *, gap: float = EPISODE_GAP, rules: Rules = SHIPPED
) -> Reconstruction:
    """Merge each patient's adjacent notes into episodes, with records of what happened.

    Parameters
    ----------
    notes : DataFrame
        ``patient_id`` and ``text``, and any of ``time``, ``note_id``, ``admission_id``,
        ``admitted_at``, ``stored``, and ``timed``, which is false if ``time`` is only a date.
        With no ``note_id``, a note is known by its index or, if that repeats, by its position.
    gap : float, default=168
        The hours of silence after which a new episode begins.
    rules : Rules, optional

    Examples
    --------
    >>> notes = pd.DataFrame({"patient_id": 1, "time": ["2087-03-01 10:00", "2087-03-02 04:00"]})
    >>> notes["text"] = ["Sepsis due to pneumonia. Febrile.", "Still febrile. No rash."]
    >>> reconstruct(notes).records.query("hours > 0")[["cause", "symptom", "hours"]].to_numpy()
    array([['pneumonia', 'fever', 18.0]], dtype=object)
    """
    prepared = split_episodes(notes, gap)
    return assemble(prepared, read_mentions(prepared, rules), {}, rules)


def assemble(
    notes: pd.DataFrame, mentions: pd.DataFrame, merged: Mapping[str, str], rules: Rules = SHIPPED
) -> Reconstruction:
    """Build episodes and records from notes that have been read. `merged` renames concepts."""
    event = mentions["concept"].map(merged).astype("str").fillna(mentions["concept"])
    mentions = place_mentions(mentions.assign(event=event), notes, rules)
    mentions["record"] = number_records(mentions)
    mentions.loc[mentions["record"].isna() & mentions["reason"].eq(""), "reason"] = "copied"
    episodes = tabulate_episodes(notes, mentions, rules)
    clocks = notes[["note_id", "patient_id", "episode", "timed", "written", "available"]]
    return Reconstruction(episodes, tabulate_records(mentions, episodes), mentions, clocks, rules)
