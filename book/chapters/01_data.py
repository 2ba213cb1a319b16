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
# # The data
#
# **What does a clinical note look like, and how much does it give away?**
#
# A patient in an [ICU](../glossary.md#icu) is written about all day. A nurse sums up each shift, a
# doctor sets out the plan each morning, and a radiologist reports on every X-ray. Beside those
# notes the hospital keeps coded facts: age, sex, the diagnosis on arrival, the hour of discharge.
# The study that we rebuild uses the coded facts as questions, and looks for the answers in the
# notes.
#
# By the end of this chapter you can read a note's layout, find the places where it states a
# label outright, and say what kinds of note the corpus holds.
#
# Every chapter begins by opening a `study`, which holds the data and computes results on demand,
# and a `page`, which shows them. Whatever comes from the corpus goes through `page.rule`, which on
# restricted data hides anything that could point to a patient.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
import re

from helpers.show import figures, notes, open_chapter, tables

study, page = open_chapter(globals())

# %% jupyter={"source_hidden": true} tags=["remove-input"]
page.say(f"**{study.about.title}.** {study.about.description}", *study.about.cautions)

# %% [markdown]
# ## One note, by hand
#
# Here is an invented radiology report in the style of [MIMIC-III](../glossary.md#mimic-iii).

# %%
report = notes.INVENTED_REPORT
print(report)

# %% [markdown]
# It has two authors. The top is a form, filled in by whoever ordered the X-ray, and under `FINAL
# REPORT` the radiologist says what was seen. In plain words: a patch in the right lung has grown
# since yesterday, the lung has not collapsed, and the [pneumonia](../glossary.md#pneumonia) is
# getting worse.
#
# The pieces in `[** **]` are [de-identification tags](../glossary.md#de-identification-tag). A
# program has replaced names and places with a description of what was there, and has moved each
# patient's dates to a random year in the future.

# %%
re.findall(r"\[\*\*(.*?)\*\*\]", report)

# %% [markdown]
# The program errs on the side of hiding too much, so a tag may stand for an innocent word. Either
# way its wording tells us about the program and not about the patient, and
# [preprocessing](03_preprocessing.ipynb) will remove it.
#
# Now look for three of the facts that we will later ask a model to "predict". One pattern finds
# them all.

# %%
pattern = r"Diagnosis: (?P<diagnosis>.+?)\n.*?(?P<age>\d+) year old (?P<sex>\w+)"
re.search(pattern, report, flags=re.DOTALL).groupdict()

# %% [markdown]
# That took no learning at all, and this is the idea of the paper. If a fact is plainly there in the
# text, then a good [representation](../glossary.md#representation) of the text should still hold
# it. When a model cannot recover a patient's age from some representation, we have learned what
# that representation throws away.
#
# ## A note from this corpus
#
# The paper's Figure 1 is a note with those three facts highlighted. Ours is below, with whichever
# of them we could find.

# %%
text, diagnosis = notes.telling_note(study.cohort, page)
notes.show_note(page, text, notes.stated_labels(text, diagnosis), "Figure 1. Marked:")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if page.rule.restricted:
    page.say(
        "This corpus is restricted, so the note above is the invented report again. "
        "Build with `--private` to see one of your own."
    )
else:
    page.say(
        "This note was picked because it states as many of the three as any near the start of "
        "the corpus. Do not take it for a typical one."
    )

# %% [markdown]
# A stated age or sex is harmless: it is the answer that the [probe](../glossary.md#probe) is meant
# to find. A stated *outcome* is another matter. A note that says "patient expired at 0410" makes
# death easy to predict and the prediction worthless, because the note was written afterwards. That
# is a [leak](../glossary.md#leak), and we will keep watch for it throughout.
#
# ## Who writes what
#
# Notes come in categories, which differ in length and in whether they carry a time of day. The time
# matters: a note with only a date, such as a [discharge summary](../glossary.md#discharge-summary),
# cannot be placed before or after anything else that day.

# %%
page.table(tables.categories(study, page.rule), "note_categories", "Notes in the source.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.show.page import join

if study.about.note_categories:
    page.say(
        f"The study keeps {join(study.about.note_categories)} notes. A discharge summary would be "
        "the easiest note to learn from, but the paper leaves it out: it is written when the "
        "story is over, and tells how it ended."
    )
else:
    page.say("The study keeps every category of this corpus.")

# %% [markdown]
# ## How much text is there?
#
# The [next chapter](02_cohort.ipynb) narrows the source down to a [cohort](../glossary.md#cohort).
# Its stays and notes are two ordinary DataFrames, joined by `stay_id`.

# %%
cohort = study.cohort
notes_per_stay = cohort.notes.groupby("stay_id").size()
words_per_note = cohort.notes["text"].str.count(r"\S+")

# %%
lengths = [0, 10, 25, 50, 100, 200, 400]
panels = {
    "Words in a note": tables.binned(
        words_per_note, lengths, page.rule, cohort.notes["patient_id"]
    ),
    "Notes in a stay": tables.binned(notes_per_stay, [1, 2, 4, 8, 12, 16, 24], page.rule),
}
alt = "Histograms of the words in each note, and of the notes in each stay."
page.figure(figures.histograms(panels, "Notes (left), stays (right)"), "corpus_size", alt)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
kept = study.settings.top_k
longer = page.rule.share((words_per_note > kept).sum(), len(words_per_note))
page.say(
    f"Each bar runs from the number at its left edge up to the next. The share of notes with "
    f"over {kept} words is {longer}. Remember that figure: we are going to keep only {kept} "
    "words of each note.",
    "Every stay here has one note, so there is no order of notes for a model to use."
    if notes_per_stay.max() == 1
    else "Stays differ in how many notes they have. A model needs the same number of inputs for "
    "each, so every representation must somehow merge a stay's notes.",
)

# %% [markdown]
# ## Summary
#
# - A note is part form and part prose, with tags where identifiers were removed.
# - Notes often state facts that the hospital also codes. Those facts make good tests of a
#   representation.
# - A note written after an outcome can state that too. We call this a leak.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** A triage nurse writes `71F, fever and cough. Admitting Diagnosis: PNEUMONIA`. All
# three facts are there. Will our `pattern` find them? Set `matches` to `True` or `False`.

# %% jupyter={"source_hidden": true} tags=["solution"]
line = "71F, fever and cough. Admitting Diagnosis: PNEUMONIA"
matches = re.search(pattern, line, flags=re.DOTALL) is not None
page.check(matches, False, "In what order, and in what words, does the pattern want them?")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The pattern wants the diagnosis first, and the words "year old". Each new writer would need a new
# pattern, which is why we turn to methods that learn.

# %% [markdown]
# **2. Change.** Alter the pattern for tags so that it finds only those that hide a date. Put how
# many the `report` has in `n_dates`.

# %% jupyter={"source_hidden": true} tags=["solution"]
n_dates = len(re.findall(r"\[\*\*[\d-]+\*\*\]", report))
page.check(n_dates, 2, "A date's tag holds only digits and hyphens.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# They are the 7th and the 6th of March. All of a patient's dates are moved by the same amount, so
# "since yesterday" survives although the year is false.

# %% [markdown]
# **3. Explain.** The report's header says `Admitting Diagnosis: PNEUMONIA`. Give one study for
# which that line is a fair input, and one for which it is a leak.

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# It is fair if we ask whether a representation keeps what a note says, or if we predict something
# later, such as death. It is a leak if we claim to *work out* the diagnosis: the line was copied
# from the very field that we score against.
