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
# # Who has sepsis?
#
# **How do we find the patients with sepsis, when no column says so?**
#
# [Sepsis](../glossary.md#sepsis) is what happens when the body's response to an infection starts to
# harm its own organs. It has no single test. [Zhu et al. (2021)](../references.md#zhu2021) study
# the notes of patients who had it, but do not say how they chose them. So the choice in this
# chapter is ours, and it is a setting that you can change.
#
# By the end of this chapter you can apply three published definitions to diagnosis codes, and say
# what codes cannot tell you.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0
sepsis_codes = "explicit"

# %% tags=["remove-output"]
import pandas as pd

from helpers.corpus.sepsis_cohort import DEFINITIONS, septic_admissions
from helpers.show import exploring, figures, open_chapter

study, page = open_chapter(globals())

# %% [markdown]
# ## Codes, by hand
#
# After a patient leaves, a coder reads the chart and lists its diagnoses for the bill, as numbers
# from the International Classification of Diseases: ICD-9 in MIMIC-III, and also ICD-10 in
# MIMIC-IV. Here are four invented admissions.

# %%
codes = pd.DataFrame(
    [
        (1, "486", "pneumonia"),
        (1, "78552", "septic shock"),
        (2, "0389", "septicaemia"),
        (3, "5990", "urinary infection"),
        (3, "5849", "acute kidney failure"),
        (4, "389", "hearing loss"),
    ],
    columns=["admission_id", "code", "meaning"],
)

# %% [markdown]
# The narrowest definition, *explicit*, takes only the two codes that say *severe sepsis* or *septic
# [shock](../glossary.md#shock)*, wherever in the list they stand.

# %%
codes.loc[codes["code"].isin(["99592", "78552"]), "admission_id"].tolist()

# %% [markdown]
# Martin's definition looks for infection in the blood, or
# [septicaemia](../glossary.md#septicaemia), instead. Angus's adds any admission that has both an
# infection and a failing organ, whether or not anyone wrote "sepsis".

# %%
{name: sorted(septic_admissions(codes, name)) for name in DEFINITIONS}

# %% [markdown]
# Three definitions give three different cohorts. Notice admission 4 as well. Codes are text and not
# numbers: read `0389` as a number, and septicaemia turns into hearing loss.
#
# Our Angus is a little narrower than the published one, which also counts being on a ventilator as
# a failing organ. That is a procedure code, in a table that we do not read.
#
# ## On this corpus

# %%
if len(study.corpus.diagnoses):
    caption = "Admissions, at any age, under each definition."
    page.table(exploring.definitions(study, page.rule), "sepsis_definitions", caption)

# %%
has_codes = len(study.corpus.diagnoses) > 0
listed = study.corpus.diagnoses if has_codes else codes
sizes = pd.Series({name: len(septic_admissions(listed, name)) for name in DEFINITIONS})
shown_on = page if has_codes else page.about_other("Invented example")
chart = figures.bars(sizes.map(page.rule.floor) if has_codes else sizes, "", "Admissions")
chart.axes[0].locator_params(axis="x", integer=True)
shown_on.figure(chart, "sepsis_sizes", "A bar chart of the admissions that each definition finds.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
page.say(
    ""
    if has_codes
    else "This corpus has no codes, so the bars are of the four invented admissions.",
    "Angus's bar can never be shorter than the explicit one, whose codes it includes. Martin's can "
    "be either: it asks another question, and may find other patients even when it finds as many.",
)

# %% [markdown]
# No definition is simply right. A narrow one takes few patients who did not have sepsis, and misses
# the milder cases and those that nobody named. A wide one misses fewer, and takes in patients whose
# infection and failing organ had nothing to do with each other. So the choice moves every figure
# that follows, from the share who die to the commonest symptom. Where there are codes we start
# narrow, because we are going to read these notes for what sepsis looks like, and want to be sure
# that it is there.

# %% [markdown]
# `study.sepsis` applies the setting `sepsis_codes` to adults. Unlike the [first
# cohort](02_cohort.ipynb), it keeps *all* of a patient's admissions, and every kind of note,
# discharge summaries included. We are no longer predicting, but trying to see the whole of an
# illness.

# %%
cohort = study.sepsis

# %% jupyter={"source_hidden": true} tags=["remove-input"]
count = page.rule.count
returned = cohort.admissions.groupby("patient_id").size().gt(1).sum()
page.say(
    f"**These patients were chosen because {cohort.basis}.**",
    f"There are {count(cohort.admissions['patient_id'].nunique())} of them, with "
    f"{count(len(cohort.notes))} notes. The number with more than one admission is "
    f"{count(returned)}.",
    "Nothing has checked that they had sepsis. The next chapters' tools work on any notes, but "
    "what they find is about sepsis only if this corpus is."
    if "everyone" in cohort.basis
    else "",
    "A note that has only a date, such as a discharge summary, is given the time of discharge if "
    "that was on its date, and otherwise the end of the day."
    if cohort.has_times
    else "**These notes have no time stamps.** So they cannot show copying from one note to the "
    "next, how patients line up around an event, or readmission. They can show kinds of text, and "
    "the order of events within one note.",
)

# %% [markdown]
# ## What codes cannot tell you
#
# A code is given after discharge, and has no time. It cannot say whether the sepsis brought the
# patient in or began on the tenth day. It records what a coder found written down, so it changes
# with the habits of doctors and the rules of billing. The clinical definition now in use, Sepsis-3,
# needs laboratory results and vital signs, which the five tables that we read do not hold.
#
# For *when*, we must go to the notes. That is what the rest of this part does.
#
# ## Summary
#
# - There are several definitions of sepsis from codes. Name yours, and try another.
# - Codes are strings, may stand anywhere in the list, and have no time.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** A fifth admission has pneumonia (`486`) and acute kidney failure (`5849`). Which
# of "explicit", "martin" and "angus" take it? Put them in a list named `taken_by`.

# %% jupyter={"source_hidden": true} tags=["solution"]
fifth = pd.DataFrame({"admission_id": 5, "code": ["486", "5849"]})
taken_by = {name for name in DEFINITIONS if septic_admissions(fifth, name)}
page.check(taken_by, {"angus"}, "It has an infection and a failing organ, and no more.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The codes do not say that the infection *caused* the kidney to fail. This definition finds sepsis
# that nobody named, and also takes in coincidences.

# %% [markdown]
# **2. Change.** A spreadsheet has turned every code in `codes` into a number and back into text.
# How many admissions does Martin's definition find now? Put it in `n_found`.

# %% jupyter={"source_hidden": true} tags=["solution"]
damaged = codes.assign(code=codes["code"].astype(int).astype(str))
n_found = len(septic_admissions(damaged, "martin"))
page.check(n_found, 0, "Convert the column with astype(int), and then astype(str).")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The leading zero of `0389` has gone, and admission 2 with it. Nothing fails: the cohort is just
# smaller. Read codes as text from the start.

# %% [markdown]
# **3. Explain.** Over ten years a hospital's count of explicit sepsis codes doubles, and the share
# of those patients who die falls. Give an explanation in which neither the disease nor the care has
# changed.

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Doctors and coders have learned to write "sepsis" for milder cases. The cohort grows by patients
# who were always there and who mostly survive, so its death rate falls.
