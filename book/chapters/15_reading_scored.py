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
# # How well does it read?
#
# **Do the rules agree with people, on text that they were not written for?**
#
# Rules always work on their author's examples. To learn anything we need text that other people
# wrote, and that other people labelled. This chapter's results were computed ahead of time on four
# such sets, by `make recorded`, and are real whatever the rest of this copy was built on.
#
# By the end of this chapter you can score spans and timelines, and read an error analysis.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
import pandas as pd

import helpers
from helpers.show import open_chapter, tables, timeline_figures
from helpers.show.recorded import recorded_folder

study, page = open_chapter(globals())
page = page.about_other("Real data, recorded")
scores, errors = (pd.read_csv(recorded_folder() / f"reading/{n}.csv") for n in ("scores", "errors"))

# %% [markdown]
# ## The sets
#
# - **MACCROBAT** (Caufield) is published case reports, labelled for times, findings and negation.
# - **E3C** (Magnini and colleagues) is clinical cases, with times and their values.
# - The **NegEx kit** (Chapman) is sentences from hospital reports, each with a finding that is
#   negated or not.
# - **T2S2** (Noroozizadeh and Weiss) is reports of sepsis, for which clinicians gave each event an
#   hour.
#
# We had about half of each. A third of those documents was *held out*: not looked at until the
# rules were finished. The rest was for development, and its scores may flatter the rules, which
# were mended wherever they failed on it. None of the sets has much ICU shorthand, so nothing here
# measures that.
#
# ## Scoring spans, by hand
#
# Suppose that a person marked three spans, and a program found three. Each is a start and an end.

# %%
marked, found = [(0, 12), (30, 35), (50, 60)], [(6, 12), (30, 35), (70, 75)]
overlapping = sum(any(a < d and c < b for c, d in found) for a, b in marked)
exact = len(set(marked) & set(found))
[round(2 * hits / (len(marked) + len(found)), 2) for hits in (overlapping, exact)]

# %% [markdown]
# That is F1 again: twice the hits, over everything marked plus everything found. By *overlap*,
# "pain" counts as finding "chest pain". By *exact* match it is both a miss and a false alarm. Each
# span, marked or found, can be matched only once.
#
# ## Times, findings and negation
#
# Errors cluster by document, so the intervals resample whole documents. The references are the best
# tools that we know of that can be installed: HeidelTime for times, a dictionary of the Human
# Phenotype Ontology for findings, and negspacy for negation. They were scored in the same way, but
# on the half of each set that we do not have, so the comparison is not paired.

# %%
references = pd.Series(
    [0.770, 0.790, 0.575, 0.430, 0.937, 0.797], scores["measure"].unique()[:6], name="reference"
)
alt = "F1 with intervals for six measures, on held-out and development documents, and a reference."
page.figure(timeline_figures.accuracy(scores, references), "reading_accuracy", alt)

# %%
held_out = scores.query("part == 'held out'").set_index("measure")
table = held_out.assign(score=tables.with_interval(held_out))[["score", "documents", "items"]]
spans = table.join(references, how="inner").rename_axis("measure").reset_index()
page.table(spans, "reading_scores", "Held-out F1 with 95% intervals. Items are the labelled cases.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.show.page import join

ours = held_out.loc[references.index]
drop = scores.query("part == 'development'").set_index("measure")["value"] - ours["value"]
unsure = [f"({name})" for name in references.index[ours["low"] <= references]]
durations = held_out.loc["duration values, E3C"]
page.say(
    f"The held-out score is above the reference on {(ours['value'] > references).sum()} of the 6 "
    "measures."
    + (f" Its interval reaches down to the reference for {join(unsure)}." if unsure else ""),
    f"The largest fall from development to held-out is {drop.max():.2f}, for {drop.idxmax()}. That "
    "is how far we would have misled ourselves with no held-out part.",
    f"A span must also get the right value. Of the {durations['items']} held-out durations that "
    f"were found in E3C, {durations['value']:.0%} have exactly the annotators' value.",
)

# %% [markdown]
# ## Timelines
#
# Two questions can be asked of a timeline. Are the events in the right order? The
# [concordance](../glossary.md#concordance) is the share of pairs that are, with half marks for a
# tie. And how far off is each? We give the median error in hours. Both use the clinicians' events
# that appear word for word, exactly once, in the report.
#
# Each has a baseline that is hard to beat. People mostly tell a story in order, so the *order of
# mention* is already a good ordering. And much happens on arrival, so *hour 0* is a fair guess.
#
# One caution. These reports were scored more than once. The first score fell short of both
# baselines, and the rules were then revised on unlabelled reports. The held-out texts stayed
# unread, but a later try is not as clean a test as a first.

# %%
timelines = table.loc["timeline concordance":].reset_index()
page.table(
    timelines, "timeline_scores", "Held-out reports, with 95% intervals. Errors are in hours."
)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
value, reports = held_out["value"], held_out["documents"]["timeline concordance"]
page.say(
    f"Our concordance is {value['timeline concordance']:.3f}, against "
    f"{value['concordance, order of mention']:.3f} for the order of mention. Much of ours *is* "
    "that order, which decides between events that have no stated time; without that it is "
    f"{value['concordance, ties unbroken']:.3f}. Of the pairs which that order gets wrong, "
    f"we get {value['pairs mended']:.0%} right.",
    f"The median error is {value['timeline median error']:.0f} hours, against "
    f"{value['median error, hour 0 for all']:.0f} for guessing hour 0. All of this rests on "
    f"{reports} reports, so take the intervals seriously.",
)

# %% [markdown]
# ## The errors
#
# A score says how often. To mend anything we need to know how. Here are the commonest kinds of
# held-out error. For times and findings (*entities* in the tables), the kind is the annotators' own
# label for that stretch of text. For negation, it is what our rules said.

# %%
mistakes = errors.query("part == 'held out'").drop(columns="part")
commonest = mistakes.query("measure != 'timelines'").groupby("measure", sort=False).head(4)
page.table(commonest, "reading_errors", "The four commonest kinds of error for each measure.")

# %% [markdown]
# Some are not faults so much as disagreements. MACCROBAT labels "at the age of 12" as a date, and
# for us an age is never a time. Both negation sets label "afebrile" as affirmed, since the patient
# *is* afebrile; we call it fever, negated, because that is what a study of fever needs.
#
# Others are real, and easy to provoke. In this invented line the fever has gone, and no cue on our
# lists says so.

# %%
helpers.find_entities("Her fever normalized.")[["text", "status", "cue"]]

# %% [markdown]
# For timelines, the error depends on how far an event is from the arrival.

# %%
by_distance = mistakes.query("measure == 'timelines'").pivot_table(
    "count", "kind", "outcome", "sum", sort=False
)
by_distance = by_distance.rename_axis(index="true time", columns=None).reset_index()
page.table(by_distance, "timeline_errors", "Held-out events, by how close our hour is.")

# %% [markdown]
# A clinician knows that a course of chemotherapy takes months, and moves the clock although no time
# is stated. Our rules move it only when told to, and one missed step shifts everything after it.
#
# ## Summary
#
# - Score on documents that you did not look at, and resample documents for the interval.
# - Put a simple baseline beside every score. For timelines it is most of the score.
# - Read the errors. Some are yours, and some are a difference of definition.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** A lazy program marks the whole text as one span, which overlaps all three of the
# person's. What is its F1 by overlap? Put it in `lazy_f1`.

# %% jupyter={"source_hidden": true} tags=["solution"]
hits = 1  # a span can be matched only once
lazy_f1 = 2 * hits / (len(marked) + 1)
page.check(lazy_f1, 0.5, "How many hits may one span have?")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Our few lines above would have counted three hits, for an F1 of 1.5. Try a measure on a silly
# answer before you trust it.

# %% [markdown]
# **2. Change.** A report tells of four events, whose true hours are 0, -48, 6 and 72 in the order
# told. Compute the concordance of the order of mention, as `by_mention`.

# %% jupyter={"source_hidden": true} tags=["solution"]
from itertools import combinations

in_order = [first < second for first, second in combinations([0, -48, 6, 72], 2)]
by_mention = sum(in_order) / len(in_order)
page.check(by_mention, 0.83, "There are six pairs. In how many is the earlier event told first?")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# A method that reads nothing gets five pairs of six. That is why a concordance needs this baseline
# beside it.

# %% [markdown]
# **3. Explain.** We could mend every error in the table above, and score the held-out documents
# again. What would the new score mean?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Only that we can mend errors which we have seen. Those documents would have become development
# data. A fair score would need new ones.
