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
# {term}`Sepsis` is what happens when the body's response to an infection starts to harm its own
# organs. It has no single test. {cite:t}`zhu2021` study the notes of patients who had it, but do
# not say how they chose them. So the choice in this chapter is ours, and it is a setting that you
# can change.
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
from helpers.show import exploring, open_chapter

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
# The narrowest definition takes only the two codes that say *severe sepsis* or *septic shock*,
# wherever in the list they stand.

# %%
codes.loc[codes["code"].isin(["99592", "78552"]), "admission_id"].tolist()

# %% [markdown]
# Martin's definition looks for infection in the blood instead. Angus's adds any admission that has
# both an infection and a failing organ, whether or not anyone wrote "sepsis".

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

# %% [markdown]
# `study.sepsis` applies the setting `sepsis_codes` to adults. Unlike the [first
# cohort](02_cohort.ipynb), it keeps *all* of a patient's admissions, and every kind of note,
# discharge summaries included. We are no longer predicting, but trying to see the whole of an
# illness.

# %%
cohort = study.sepsis

# %% tags=["remove-input"]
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
