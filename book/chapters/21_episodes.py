# ---
# jupyter:
#   jupytext:
#     formats: ipynb,py:percent
#     notebook_metadata_filter: -jupytext.text_representation.jupytext_version
#     text_representation:
#       extension: .py
#       format_name: percent
#       format_version: '1.3'
#   kernelspec:
#     display_name: Python 3
#     language: python
#     name: python3
# ---

# %% [markdown]
# # Episodes
#
# **What happened to this patient, in what order, and for how long?**
#
# No single note says. One tells of a fever's start, three more say that it goes on, and a fifth has
# been pasted from the first. [Zhu et al. (2021)](../references.md#zhu2021) merge a patient's
# adjacent notes, and write what they find as records of *cause, symptom and duration*. They call
# this reconstruction.
#
# By the end of this chapter you can turn notes into such records, trace each back to its words, and
# ask them whether, how long, in what order and how soon again.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
import pandas as pd

import helpers
from helpers.show import episode_figures, episodes, figures, open_chapter, recovery, tables

study, page = open_chapter(globals())
invented = page.about_other("Invented example")

# %% [markdown]
# ## The paper's example, by hand
#
# The paper gives two records: [lymphoma](../glossary.md#lymphoma) caused sepsis, with fever and
# with [hypotension](../glossary.md#hypotension), each for "2 days or 42 h". Its notes are not
# public, so we invent some with the same time stamps.

# %%
notes = pd.DataFrame(
    {"patient_id": 1, "time": ["2087-03-01 10:02", "2087-03-02 09:00", "2087-03-03 04:26"]}
)
notes["text"] = [
    "Sepsis due to non-Hodgkin's lymphoma. Fever and hypotension. Had rigors at 0800 for 1 hour.",
    "Had rigors at 0800 for 1 hour. No cough. Call if she develops confusion.",
    "Remains febrile and hypotensive.",
]
first, last = pd.to_datetime(notes["time"].iloc[[0, -1]])
(last - first) / pd.Timedelta(hours=1)

# %% [markdown]
# Fever is first seen in one note and last seen in another, and the duration is the subtraction. The
# hard part is knowing which mentions to leave out. The second note holds three traps: a sentence
# copied from the day before, a cough that is denied, and confusion that has not happened.

# %%
example = helpers.reconstruct(notes)
fields = ["cause", "symptom", "days", "hours", "note_id", "start", "end", "text"]
invented.table(example.records[fields], "example_records", "The records of the three notes.")

# %%
example.mentions.query("note == 1")[["text", "reason"]]

# %% [markdown]
# Each record points to the note and the characters that gave its onset, and each mention that was
# left out says why. The rules are few:
#
# - An [episode](../glossary.md#episode) is a run of one admission's notes with no silence of over a
#   week.
# - A finding begins at its stated time, or else when the note was written.
# - It is over when a note denies it, when its stated length runs out, or after 48 hours with no
#   mention. If it is seen after that, it is a new record.
# - A duration is therefore a *lower bound*, and a finding that is seen once has none unless its
#   note states one.
#
# ## Two orderings
#
# The paper's Table S1 shows the same events sorted two ways. We have only its description, so these
# events are our own. By time, it reads like a ward's diary. By patient, each row is a *sequence*,
# which is what [pattern mining](23_patterns.ipynb) needs.

# %%
events = pd.DataFrame(
    [
        (1, "P1", "A B"),
        (2, "P3", "A C"),
        (2, "P1", "C D"),
        (3, "P2", "A D"),
        (4, "P2", "E"),
        (5, "P1", "A E"),
    ],
    columns=["time", "patient", "symptoms"],
)
events.sort_values(["time", "patient"])

# %%
steps = "(t" + events["time"].astype(str) + ": " + events["symptoms"] + ")"
steps.groupby(events["patient"]).agg(" ".join).to_frame("sequence")

# %% [markdown]
# ## The whole cohort
#
# `study.reconstruction` has done the same for every patient in [the
# cohort](16_sepsis_cohort.ipynb). If the corpus marks nobody as having sepsis, that is everyone.

# %%
found = study.reconstruction
first_episodes, records = episodes.first_records(study)
page.table(episodes.reasons(study, page.rule), "mention_fates", "What became of the mentions.")

# %% [markdown]
# The table has those reasons that occur here. A *vague* mention, such as "symptoms", names no
# event. A *retold* one is in a summary that does not say when it happened, and a *planned* one lies
# in its note's future. Here is one episode, drawn from its records.

# %%
if page.rule.restricted or records.empty:
    shown, chosen, shown_on = example, 0, invented
else:
    lasting = records.groupby("episode")["hours"].count().head(50)
    shown, chosen, shown_on = found, lasting.idxmax(), page
rows = shown.records.query("episode == @chosen and -200 < onset < 500").head(18)
chart = episode_figures.episode(rows, shown.notes.query("episode == @chosen")["written"])
shown_on.figure(chart, "episode", "One episode: a row for each event, with a bar for its length.")

# %% [markdown]
# Read down the dots for the order in which things began. A dot with no bar has no known length, or
# one too short to see. Where notes are marked along the top, a dot to the left of them all is
# something that a note told of afterwards.
#
# ## Asking questions
#
# From here on we take one episode a patient: the first that put them in the cohort. A cause counts
# only if a sentence gives it, as in "sepsis due to pneumonia". So a patient whose notes never
# mention sepsis has none.

# %%
page.table(episodes.causes(study, page.rule), "causes", "The stated causes of sepsis.")

# %% [markdown]
# **Did it occur, and for how long?** `found.occurred("fever")` and `found.duration("fever")` answer
# for each episode. Here are the commonest events, with each patient's longest bout.

# %%
page.table(episodes.symptoms(study, page.rule), "symptoms", "The commonest events.")

# %% [markdown]
# **Before or after what?** The paper imagines that a fever peaks before the blood pressure drops.
# Two findings with no stated time in one note can count as within an hour.

# %%
lag = found.hours_between("fever", "hypotension").reindex(first_episodes.index).dropna()
order = {
    "fever first": (lag >= 1).sum(),
    "within an hour": (lag.abs() < 1).sum(),
    "hypotension first": (lag <= -1).sum(),
}
written = page.rule.parts(pd.Series(order)).rename_axis("order")
page.table(written.reset_index(name="patients"), "fever_and_hypotension", "Patients who had both.")

# %% [markdown]
# **Did sepsis recur soon after discharge?** That needs a later admission whose notes state sepsis.

# %%
stays = study.sepsis.admissions.set_index("admission_id").reindex(
    columns=["discharge_time", "death_time"]
)
discharged = pd.to_datetime(stays["discharge_time"][stays["death_time"].isna()])
days = found.days_to_recurrence(discharged)
days = days[days.index.isin(first_episodes["admission_id"])]
if days.count() and not page.rule.hides(days.count()):
    panels = {
        "Days from discharge to sepsis again": tables.binned(
            days.dropna(), [0, 30, 60, 90, 120], page.rule
        )
    }
    page.figure(figures.histograms(panels, "Patients"), "recurrence", "Recurrences by month.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if len(days):
    page.say(
        f"Of those who left hospital alive, the share back with sepsis within 30 days is "
        f"{page.rule.share(days.le(30).sum(), len(days))}. It is a floor: we see only returns to "
        "this hospital, and only until the records end."
    )
else:
    page.say("**This corpus cannot say**: it has no such patient with a time of discharge.")

# %% [markdown]
# ## Is it right?
#
# Only a corpus that knows its own truth can tell us.

# %%
if "sepsis" in study.corpus.truths and not page.rule.restricted:
    causes, lengths = recovery.recovered_causes(study), recovery.recovered_lengths(study)
    medians = (
        lengths.dropna(subset="recovered")
        .groupby(["cause", "concept"])[["planted", "recovered"]]
        .median()
    )
    page.figure(
        episode_figures.recovered_lengths(medians),
        "recovered_lengths",
        "Recovered against true durations.",
    )

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if "sepsis" in study.corpus.truths and not page.rule.restricted:
    named, error = (
        causes.dropna(subset="found"),
        (lengths["recovered"] - lengths["planted"]).dropna(),
    )
    page.say(
        f"The ward planted a cause in {len(causes)} admissions. We find one in {len(named)}, and "
        f"it is right in {named['cause'].eq(named['found']).sum()}. Of {len(lengths):,} "
        f"planted symptoms, {len(error):,} get a duration, with a median error of "
        f"{error.abs().median():.1f} hours. Points fall below the line when a symptom outlasts the "
        "last note to mention it."
    )
else:
    page.say("An unrestricted book of the synthetic ward checks causes and durations here.")

# %% [markdown]
# ## Summary
#
# - The hard part of reconstruction is refusing mentions: copies, denials, warnings and history.
# - A record is only as good as its trace. Keep the note and the span.
# - Notes show what was charted. "Did not occur" means "was not written", and durations are floors.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** Suppose that the second note said only `Afebrile.` How many records of fever would
# there be? Put it in `n_bouts`.

# %% jupyter={"source_hidden": true} tags=["solution"]
denied = notes.assign(text=[notes["text"][0], "Afebrile.", notes["text"][2]])
n_bouts = helpers.reconstruct(denied).records["symptom"].eq("fever").sum()
page.check(n_bouts, 2, "What ends a record, and what does a later mention do?")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The denial ends the first bout, and the third note starts another. Each was seen once, so the 42
# hours have become two records with no duration.

# %% [markdown]
# **2. Change.** Move the third of the original notes to `2087-03-05 04:26`. How many records now
# have a known duration? Put it in `n_known`.

# %% jupyter={"source_hidden": true} tags=["solution"]
later = notes.assign(time=[*notes["time"][:2], "2087-03-05 04:26"])
n_known = helpers.reconstruct(later).records["hours"].count()
page.check(n_known, 1, "Reconstruct again, and count the hours that are not missing.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Only the rigors, whose length was stated. After 48 hours of silence the rules will not assume that
# the fever went on, although the note says "remains".

# %% [markdown]
# **3. Explain.** One ward charts every four hours, and another once a day. Their patients are just
# alike. Whose fevers will seem longer?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Those on the first. A duration runs from the first mention to the last, and frequent notes catch
# both ends more closely. A difference between two hospitals' records may be a difference in their
# writing.
