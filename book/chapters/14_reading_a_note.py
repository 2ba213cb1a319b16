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
# # Reading a note
#
# **What happened to this patient, and when?**
#
# So far we have treated a note as a heap of words. A clinician does not. She sees that the fever
# was at two this morning, that the chest pain is *denied*, and that the stroke was the mother's.
# [Zhu et al. (2021)](../references.md#zhu2021) need that kind of reading to follow the course of
# [sepsis](../glossary.md#sepsis), in which a few hours can decide the outcome. Their paper gives
# the steps but no code, so the rules here are ours.
#
# By the end of this chapter you can find the times and the findings in a note, tell which findings
# the patient really has, and place each on a timeline.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
import re
from datetime import datetime, timedelta

import helpers
from helpers.show import examples, figures, notes, open_chapter, timeline_figures

study, page = open_chapter(globals())
invented = page.about_other("Invented example")

# %% [markdown]
# Here is an invented note by a night nurse. In her shorthand `c/o` is "complains of", `SOB` is
# short of breath, `levo` is a drug that raises the blood pressure, and `q4h` is every four hours.
# [Hypotensive](../glossary.md#hypotension), [afebrile](../glossary.md#febrile) and
# [rigors](../glossary.md#rigors) are in the glossary.

# %%
written_at = datetime(2087, 3, 7, 6, 0)
note = """PMH: diabetes. Mother had a stroke.
Resp: c/o cough x3 days, ?pneumonia. Denies chest pain or SOB.
CV: hypotensive at 2330, BP 82/40, and levo started @0100. Got 1500 cc.
ID: spiked a temp at 0200. Cultures sent. Now afebrile.
Plan: tylenol q4h. Will recheck lactate at 1000. Call if rigors."""

# %% [markdown]
# ## Times
#
# A first try is to look for four digits that could be a time of day.

# %%
re.findall(r"\b(?:[01]\d|2[0-3])[0-5]\d\b", note)

# %% [markdown]
# One of those, 1500, is a volume of fluid. And the others lack a date. A note tells of what has
# already happened, so we take the latest such time before it was written.


# %%
def latest(clock):
    moment = written_at.replace(hour=int(clock[:2]), minute=int(clock[2:]))
    return moment if moment <= written_at else moment - timedelta(days=1)


str(latest("2330")), str(latest("1000"))

# %% [markdown]
# That is right for 2330, and wrong for 1000, which is in the plan and has not come yet. The helper
# looks at the words on both sides to settle both questions.

# %%
times = helpers.find_times(note, written_at)
notes.show_note(page, note, notes.spans_of(times, "kind"), "An invented note. Marked:")
times[["text", "kind", "value", "hours"]]

# %% [markdown]
# The values are in the notation of TimeML, a standard for marking time in text: `P3D` is a period
# of three days, and `RPT4H` is every four hours. For those, `hours` is a length; for a time, it
# counts from the writing of the note. `helpers.to_timeml` writes a whole note in it. The paper
# counts two weaker signs that a sentence is about time, signal words and ordinals.

# %%
helpers.find_triggers("Flushed after the second dose.")[["text", "kind", "value"]]

# %% [markdown]
# ## Findings, and whether the patient has them
#
# A [finding](../glossary.md#finding) is a sign, a symptom or a disease. One finding has many
# wordings, so each is given a *concept*. No list is ever complete, and so endings such as `-itis`
# and last words such as `failure` catch terms that are not on it.

# %%
helpers.find_entities("Febrile, pyrexia, spiked a temp. New tenosynovitis.")[["text", "concept"]]

# %% [markdown]
# Finding the word is the easy half. The classic rule for negation is to look a few words back for a
# cue.


# %%
def negated(sentence, finding):
    before = sentence.lower().split(finding)[0].split()[-5:]
    return bool({"no", "denies", "without"} & set(before))


negated("Denies chest pain or SOB", "sob"), negated("No improvement in the rash", "rash")

# %% [markdown]
# It is right about the first sentence and badly wrong about the second, where the rash is very much
# there. So a cue needs a *scope*, and a list of look-alikes. The helper has both, knows five ways
# in which a finding can be other than present, and reads headings too: `PMH` is the past medical
# history. It keeps the cue behind each [status](../glossary.md#status), so that you can check its
# reasons.

# %%
findings = helpers.find_entities(note)
notes.show_note(page, note, notes.spans_of(findings, "status"), "The same note. Marked:")
findings[["text", "concept", "status", "cue"]]

# %% [markdown]
# Of those ten findings, only three are said to be present. A bag of words would have
# credited the patient with them all.
#
# ## Putting it in order
#
# The paper's *decomposition* splits a text into what happened and when. Each part gets an hour,
# counted from the moment of writing. A part with no time of its own, such as the cultures, follows
# on from the one before if it is in the past tense. Otherwise it is about now.

# %%
parts = helpers.decompose(note, written_at)
chart = timeline_figures.timeline(parts, "the note")
invented.figure(chart, "note_timeline", "The parts of the invented note, placed in time.")

# %% [markdown]
# Read from left to right, the low pressure came *before* the fever, and the cough days before both.
# A line is a duration. The axis is squeezed far from 0, so read the ticks and not the distances.
#
# A case report has no time stamp. Its hour 0 is the patient's arrival, and the reader must carry a
# clock through the story, winding it back for history and on again afterwards.

# %%
story = (
    "A 58-year-old woman presented with 4 days of fever. Two years earlier she had a splenectomy. "
    "On admission she was confused. Six hours later she was intubated. On hospital day 3 she "
    "underwent drainage of an abscess. She was extubated on POD 2 and was discharged a week later."
)
chart = timeline_figures.timeline(helpers.decompose(story), "presentation")
invented.figure(chart, "story_timeline", "The parts of an invented case report, placed in time.")

# %% [markdown]
# She was [intubated](../glossary.md#intubated) at hour 6, and the operation of two years before
# lies far to the left. `POD 2`, the second post-operative day, could be placed only by remembering
# when the operation was.
#
# ## On this corpus
#
# Each function has a batch form. We read one note from each of up to 2,000 patients.

# %%
sample = examples.sampled_notes(study)
mentions = helpers.find_entities_batch(sample["text"])
present = mentions.query("status == 'present'").groupby("concept")["note"].nunique().nlargest(15)

# %%
if len(present):
    counts = present.map(page.rule.floor).set_axis(page.rule.names(present))
    chart = figures.bars(counts, "The commonest findings that are present", "Sampled notes")
    page.figure(chart, "commonest_findings", "A bar chart of the commonest findings.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
timed = helpers.find_times_batch(sample["text"])["note"].nunique()
has = {
    name: page.rule.share(rows["note"].nunique(), len(sample))
    for name, rows in {"any": mentions, "absent": mentions.query("status != 'present'")}.items()
}
page.say(
    f"The share of these notes that name a finding is {has['any']}, and the share that name one "
    f"which is not present is {has['absent']}. The share with a time expression is "
    f"{page.rule.share(timed, len(sample))}.",
    ""
    if study.cohort.has_times
    else "These notes have no time stamps, so a clock time or a word such as *yesterday* cannot be "
    "given a date, and each note can be read only as a story.",
)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.show.recovery import read_recovery

page.say(*read_recovery(study, page.rule))

# %% [markdown]
# Every hospital has words of its own. The lists behind these functions are data, and
# `helpers.Rules` adds to them.

# %%
rules = helpers.Rules({"entities": {"concepts": {"fever": ["running hot"]}}})
helpers.find_entities("Not running hot.", rules=rules)[["text", "concept", "status"]]

# %% [markdown]
# ## Summary
#
# - A time needs an anchor: the note's stamp, the arrival, an operation, or the last event told.
# - A finding needs a status. Many that a note names are ones the patient does not have.
# - Rules are fast and can give their reasons. Whether they are right is the next chapter's
#   question.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** `No rash but febrile. Father had diabetes.` has three findings. Put their
# statuses, in order, in a list named `statuses`.

# %% jupyter={"source_hidden": true} tags=["solution"]
statuses = helpers.find_entities("No rash but febrile. Father had diabetes.")["status"]
page.check(statuses, ["negated", "present", "family"], "Which word ends the reach of No?")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# "But" ends the scope of "No". Our five-word rule would have cured the fever.

# %% [markdown]
# **2. Change.** Teach the rules that `hurling` means `vomiting`, and read `Denies hurling.` Put the
# concept and the status in a list named `learned`.

# %% jupyter={"source_hidden": true} tags=["solution"]
slang = helpers.Rules({"entities": {"concepts": {"vomiting": ["hurling"]}}})
learned = helpers.find_entities("Denies hurling.", rules=slang).loc[0, ["concept", "status"]]
page.check(learned, ["vomiting", "negated"], "Follow the example of running hot.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# We added one wording, and negation worked on it at once. Finding a span and judging it are
# separate steps, so each can be mended alone.

# %% [markdown]
# **3. Explain.** A note is stamped 06:00, and says `CT at 0800`. Give two readings. What would
# settle it?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The scan was yesterday morning, 22 hours ago, or it is booked for two hours from now. A verb
# ("showed", "will have") or a heading such as `Plan` would settle it. Without one, a program can
# only guess, and a wrong guess is out by a whole day.
