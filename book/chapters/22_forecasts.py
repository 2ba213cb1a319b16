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
# # What happens next?
#
# **Do the events so far tell us what the next note will say?**
#
# [Zhu et al. (2021)](../references.md#zhu2021) suggest two uses for their records: predict the next
# event, and predict whether fever will occur within a given time. They try neither. Both are easy
# to get wrong in a way that flatters, because a finished timeline knows things that nobody knew at
# the time.
#
# By the end of this chapter you can set up a forecast that uses only what was available, choose a
# naive baseline for it, and put an honest interval on the result.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0
fever_hours = 24

# %% tags=["remove-output"]
import pandas as pd

import helpers
from helpers.probe.estimates import compare
from helpers.sepsis.reconstruction.forecasts import fever_cases
from helpers.show import episode_figures, episodes, open_chapter, results

study, page = open_chapter(globals())

# %% [markdown]
# ## Happened, written, available
#
# A fact has three times. In these invented notes a cough *happened* at 04:00, was *written* down at
# 12:00, and became *available* at 15:00, when the note was stored.

# %%
notes = pd.DataFrame(
    {"patient_id": 1, "text": ["Resting.", "Cough since 0400.", "Febrile at 2200."]}
)
notes["time"] = ["2087-03-01 08:00", "2087-03-01 12:00", "2087-03-01 23:00"]
notes["stored"] = ["2087-03-01 08:00", "2087-03-01 15:00", "2087-03-01 23:00"]
example = helpers.reconstruct(notes)
example.mentions[["event", "hours", "written", "available"]]

# %% [markdown]
# The clock starts at the first note. On the finished timeline the cough is at hour -4, *before*
# that note. A forecast made at hour 0 that used it would be reading the future. So a forecast may
# use a mention only from the hour in the last column.
#
# We make one forecast as each note becomes available. Its answer comes from later notes: is there a
# fever in the next 12 hours?

# %%
fever_cases(example, hours=12, seed=0)[["available", "fever"]]

# %% [markdown]
# The fever at hour 14 is too far from the first note, and near enough to the second.
#
# ## The next event
#
# Each time the notes report something new, we guess which of the 40 commonest events will be
# reported next. The naive guess ignores the patient's story: it is the commonest next event that
# they have not yet had. The model is a logistic regression on the events seen so far, and on the
# newest ones. Both learn from the training patients alone.

# %%
coming = study.sepsis_stages.next_event.result
if coming.scores:
    table = episodes.forecast(coming)
    page.save(table, "next_event")
    chart = episode_figures.intervals(table, "Share of next events guessed")
    page.figure(chart, "next_event", "The accuracy of the naive guess and of the model.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if coming.scores:
    naive, model = coming.scores["naive"], coming.scores["events"]
    low, high = (model - naive).interval()
    verdict = "clearly better" if low > 0 else "clearly worse" if high < 0 else "not clearly better"
    page.say(
        f"The model is right {model.value:.0%} of the time, and the naive guess {naive.value:.0%}. "
        f"On {page.rule.count(coming.patients)} test patients, the model is {verdict}. It may be "
        "learning how notes are written as much as how illness goes.",
        ""
        if study.sepsis.has_times
        else "These notes have no time stamps, so *next* means next in the telling. The author "
        "knew the ending, and this is no forecast that could have been made at the bedside.",
    )
else:
    page.say(f"**This cohort is too small:** {coming.reason}.")

# %% [markdown]
# One patient gives many cases, and they are alike. Resampling cases would make the interval too
# narrow, so we resample *patients*, each with all of their cases.
#
# ## Fever within hours
#
# The naive forecast is persistence, as in weather: a patient who had a fever in the last day will
# have one again. Against it we put one model twice, with the same tuning. Once it reads the
# reconstructed events of the last 24 hours, present or denied. Once it reads those notes' plain
# words. If reconstruction is worth the trouble, the events should beat both.

# %%
fever = study.sepsis_stages.fever.result
if fever.scores:
    table = episodes.forecast(fever)
    page.save(table, "fever_forecast")
    label = f"AUC for fever within {study.settings.fever_hours:g} hours"
    page.figure(
        episode_figures.intervals(table, label), "fever_forecast", "The AUC of three forecasts."
    )

# %%
if fever.scores:
    gaps = {
        f"events - {rival}": fever.scores["events"] - fever.scores[rival]
        for rival in ("naive", "words")
    }
    page.table(
        results.comparisons(compare(gaps)), "fever_differences", "Paired differences in AUC."
    )

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if fever.scores:
    page.say(
        "Persistence scores under 0.5 here: in these notes a fever is mostly over once reported."
        if fever.scores["naive"].value < 0.5
        else "",
        "The intervals in the figure may overlap even when the paired difference is clear, since "
        "all three are scored on the same patients. The answer itself comes from our reading of "
        "later notes, so this forecasts *charted* fever, and shares that reading's mistakes. A "
        "note that no other follows counts as no fever, so a model also gains by seeing that a "
        "stay is ending.",
    )
else:
    page.say(f"**Fever cannot be forecast here:** {fever.reason}.")

# %% [markdown]
# ## Summary
#
# - Build features from when a note was available, and never from when its events happened.
# - A forecast needs a naive rival. For a state that lasts, that is persistence.
# - When one patient gives many cases, split and resample by patient.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** With a horizon of 24 hours, and not 12, what are the answers for the three
# invented notes? Put three of `True` or `False` in a list named `answers`.

# %% jupyter={"source_hidden": true} tags=["solution"]
answers = fever_cases(example, hours=24, seed=0)["fever"]
page.check(answers, [True, True, False], "Only a later note can answer a forecast.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The first note is now near enough. The third reports the fever itself, and gets `False`: we ask
# about what comes next, and nothing does.

# %% [markdown]
# **2. Change.** The second note is not stored until 23:30. With a horizon of 12 hours, how many of
# the three answers are `True`? Put it in `n_true`.

# %% jupyter={"source_hidden": true} tags=["solution"]
delayed = notes.assign(stored=["2087-03-01 08:00", "2087-03-01 23:30", "2087-03-01 23:00"])
n_true = fever_cases(helpers.reconstruct(delayed), hours=12, seed=0)["fever"].sum()
page.check(n_true, 0, "Change the column stored, and reconstruct again.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# By the time anyone could read of the cough, the fever had been charted. Going by the time of
# writing, we would have given a model credit for a warning that came too late.

# %% [markdown]
# **3. Explain.** A test set has 5,000 forecasts, from 50 patients. Why would resampling the 5,000
# mislead?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# One patient's forecasts tend to be right or wrong together, so they carry little more evidence
# than one. Treating them as independent could make the interval up to ten times too narrow: the
# square root of 100.
