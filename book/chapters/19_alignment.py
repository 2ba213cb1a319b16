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
# # Alignment
#
# **How can patients who were ill in different years be compared hour by hour?**
#
# By giving each a clock that starts at the same event. [Zhu et al.
# (2021)](../references.md#zhu2021) call this *alignment*, and point out that notes have two
# timelines. The *external* one says when each note was written. The *internal* one says when the
# things in a note happened. Their Figure 1 sketches both, and here we draw them.
#
# By the end of this chapter you can align notes on an [anchor](../glossary.md#anchor), choose the
# anchor for a question, and measure what pooling aligned notes is worth.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
import pandas as pd

import helpers
from helpers.sepsis_evidence import pooled_tasks
from helpers.show import (
    examples,
    exploring_figures,
    figures,
    open_chapter,
    tables,
    timeline_figures,
)

study, page = open_chapter(globals())
cohort = study.sepsis

# %% [markdown]
# ## One subtraction, by hand
#
# Two invented patients, ill years apart, each have three notes. Alignment subtracts each patient's
# anchor, and we give the result in hours.

# %%
toy = pd.DataFrame({"patient_id": list("AAABBB")})
toy["time"] = pd.to_datetime(
    [f"2081-05-0{day}" for day in (1, 2, 3)] + [f"2087-11-0{day}" for day in (1, 5, 9)]
)
anchors = {"the first note": "min", "the last note": "max"}
hours = {
    name: (toy["time"] - toy.groupby("patient_id")["time"].transform(pick)) / pd.Timedelta("1h")
    for name, pick in anchors.items()
}
toy.assign(**hours)

# %% [markdown]
# The anchor decides the question. From the first note, we can ask how illnesses begin. From the
# last, how they end. But an anchor at the end, such as death or discharge, is known only
# afterwards. It is fine for looking back, and a [leak](../glossary.md#leak) in anything that claims
# to predict.
#
# ## The external timeline
#
# `helpers.align_notes` counts each note from an anchor in its own admission.
# `helpers.align_patients` puts all of a patient's admissions on one clock, so that a return to
# hospital shows as a second burst of notes. The anchor is admission, discharge, death, the first
# note to say that sepsis is present, or any time column.

# %%
names = {"admission": "admission", "first mention of sepsis": "sepsis", "discharge": "discharge"}
aligned = {
    name: helpers.align_notes(cohort, anchor) for name, anchor in names.items() if cohort.has_times
}

# %%
alt = "Patients as rows and notes as ticks, under different anchors."
if aligned and not page.rule.restricted:
    some = cohort.admissions.query("sepsis")["admission_id"].head(10)
    panels = {name: rows[rows["admission_id"].isin(some)] for name, rows in aligned.items()}
    page.figure(exploring_figures.external_timelines(panels), "external_timeline", alt)
else:
    chart = exploring_figures.external_timelines({n: toy.assign(hours=h) for n, h in hours.items()})
    page.about_other("Invented example").figure(chart, "external_timeline", alt)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if not aligned:
    page.say(
        "**This corpus has no time stamps, so it has no external timeline**, and the figure is of "
        "the two invented patients. Nothing here can show when notes are written, or what a "
        "patient looked like a day before an event."
    )
elif page.rule.restricted:
    page.say("A timeline is a patient's own row, so this figure is of the two invented patients.")
else:
    page.say("Each tick is a note. A row is empty if no note of that admission states sepsis.")

# %% [markdown]
# Once aligned, notes from all the patients can be counted together.

# %%
if aligned:
    edges = [-float("inf"), -2, 0, 1, 2, 4, 7]
    panels = {
        f"Days from {name}": tables.binned(rows["hours"] / 24, edges, page.rule, rows["patient_id"])
        for name, rows in list(aligned.items())[:2]
    }
    page.figure(
        figures.histograms(panels, "Notes"), "aligned_notes", "Notes by days from an anchor."
    )

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if aligned:
    septic = cohort.admissions.query("sepsis")["admission_id"]
    stated = septic.isin(aligned["first mention of sepsis"]["admission_id"]).sum()
    share = page.rule.share(stated, len(septic))
    page.say(
        "Each bar runs from the number at its left edge to the next. The share of this cohort's "
        f"qualifying admissions in which a note states sepsis is {share}. A first mention is when "
        "it was first *written*, which may be long after it began, and may be in the discharge "
        "summary."
    )
else:
    page.say("That too needs time stamps.")

# %% [markdown]
# ## The internal timeline
#
# A note written on Tuesday may tell of Sunday. [Decomposition](14_reading_a_note.ipynb) places each
# part of a note, and `helpers.internal_timeline` adds the note's own place on the external clock.
# This needs no stamp, since a story can be placed from the patient's arrival. In the figure each
# row is a part of one note, and *presentation* means arrival. The axis is squeezed far from zero,
# and the rules make mistakes.

# %%
if page.rule.restricted:
    parts, zero = helpers.decompose(examples.INVENTED_STORY), "presentation"
    shown_on = page.about_other("Invented example")
else:
    candidates = aligned["admission"].query("timed") if aligned else cohort.notes
    parts = helpers.internal_timeline(candidates.head(200), cohort)
    richest = parts.groupby("note")["constraint"].nunique().idxmax()
    parts = parts[parts["note"] == richest].head(22)
    zero, shown_on = "admission" if aligned else "presentation", page

# %%
chart = timeline_figures.timeline(parts, zero)
shown_on.figure(chart, "internal_timeline", "The parts of one note, each placed in time.")

# %% [markdown]
# ## What pooling buys
#
# The paper says that alignment enlarges a training set. Suppose that we want to predict from a
# patient's *first* note. Without alignment we have one training note a patient. With it, we can add
# every note from the first 6 hours, or 24, or 96, each carrying its patient's label.
#
# More rows are not more patients, so the test must stay honest: the split is by patient, and we
# always test on the same first notes. We use the [first cohort](02_cohort.ipynb), which is not
# limited to sepsis and, where notes have times, is aligned on the start of the stay.

# %%
scored = pooled_tasks(study)
results = {task: study.stages.pooled_notes(study.tasks[task]).result for task in scored}
rows = [
    (
        task,
        limit,
        page.rule.floor(size),
        tables.title(score.metric),
        score.estimate.value,
        *score.estimate.interval(),
    )
    for task in scored
    for limit, (size, score) in results[task].items()
]
gains = pd.DataFrame(rows, columns=["task", "hours", "notes", "metric", "value", "low", "high"])

# %%
if scored:
    page.save(gains, "pooled_notes")
    alt = "Test score against the number of training notes, as the window of aligned notes widens."
    page.figure(exploring_figures.pooling_gains(gains), "pooled_notes", alt)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.probe.estimates import compare
from helpers.show import readings

if scored:
    first, day = ({task: results[task][limit] for task in scored} for limit in (0, 24))
    tests = compare({task: day[task][1].estimate - first[task][1].estimate for task in scored})
    growth = day[scored[0]][0] / first[scored[0]][0]
    page.say(
        "From left to right the points are: first notes only, then 6, 12, 24, 48 and 96 hours. "
        f"Pooling the first 24 hours makes the training set {growth:.1f} times as large.",
        *readings.read_findings(tests, "That", "the first notes alone"),
        "Later notes are of other kinds than first notes, and they repeat one another, so a larger "
        "set need not be a better one.",
    )
else:
    page.say(
        "This needs time stamps, and enough patients with a diagnosis or an outcome to test on."
    )

# %% [markdown]
# ## Summary
#
# - Alignment is a subtraction. The choice of anchor is the choice of question.
# - A note has a time of writing and, inside it, times of happening. Keep them apart.
# - Pooling aligned notes multiplies rows and not patients. Split by patient, and measure the gain.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** Patient B's last note is withdrawn as an error. With the last note as the anchor,
# at what hour is B's first note now? Put it in `first_hour`.

# %% jupyter={"source_hidden": true} tags=["solution"]
remaining = toy.query("patient_id == 'B'")["time"][:-1]
first_hour = (remaining.min() - remaining.max()) / pd.Timedelta("1h")
page.check(first_hour, -96, "B's notes are four days apart, and earlier is negative.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# It was -192. A change in the future has moved a note in the past, which is the mark of an anchor
# that a forecast may not use.

# %% [markdown]
# **2. Change.** Pool the invented notes from up to 48 hours after each patient's first. Put the
# number of rows that A and B give in a list named `pooled`.

# %% jupyter={"source_hidden": true} tags=["solution"]
pooled = hours["the first note"].le(48).groupby(toy["patient_id"]).sum()
page.check(pooled, [3, 1], "Hour 48 itself counts.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# A now counts three times as much as B. Sicker patients are written about more, so pooling also
# changes whom the model learns from.

# %% [markdown]
# **3. Explain.** Someone pools all the notes, and then splits the *rows* at random into training
# and test. Their score leaps. Why?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Each test note now has notes of the same patient in training, with the same label and often the
# same pasted lines. The model need only recognise the patient, which is of no use for a new one.
