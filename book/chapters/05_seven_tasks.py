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
# # The seven tasks
#
# **What does the bag of words know about a patient?**
#
# We cannot tell by looking at thousands of zeros and ones. So we question them: train a simple
# classifier to recover a known fact, and test it on patients that it has never seen. A classifier
# used in this way is a [probe](../glossary.md#probe). It is kept simple on purpose, so that the
# credit goes to the representation.
#
# By the end of this chapter you can compute both of the paper's metrics, put an interval on a
# score, and compare it with a baseline that reads no words.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0
top_k = 20
svc_c = 0.01

# %% tags=["remove-output"]
import numpy as np
import pandas as pd

from helpers.show import figures, open_chapter, tables

study, page = open_chapter(globals())

# %% [markdown]
# ## The questions
#
# [Boag et al. (2018)](../references.md#boag2018) ask seven. Gender, age, ethnicity and the type of
# admission are known on arrival, and the paper calls them easy. Diagnosis, length of stay and death
# are the kind of thing that researchers want to predict.
#
# A score from a handful of patients is noise. So a class needs 20 test patients, a rarer one is
# left out, and a task needs two classes to run.

# %%
page.table(tables.class_counts(study, page.rule), "tasks", "Each task's classes in the cohort.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
extra = study.about.tasks | study.about.controls
if extra:
    page.say(
        "This corpus has labels beyond the paper's seven:",
        "\n".join(f"- **{tables.title(name)}.** {question}" for name, question in extra.items()),
    )

# %% [markdown]
# Gender and ethnicity are as the records code them, in the paper's two classes each. They test
# what a representation retains, and are no description of the variety of patients.
#
# ## Two metrics, by hand
#
# The probe is a linear support vector classifier. It learns a weight for each word, and a
# patient's score is the sum of the weights of their words. Suppose that it gives these scores to
# six invented patients, two of whom died.

# %%
died = np.array([0.9, 0.1])
survived = np.array([0.4, -0.2, -0.5, -1.1])
pairs = died[:, None] > survived[None, :]
pairs.astype(int)

# %% [markdown]
# There are eight ways to pair a death with a survivor, and in seven the death scored higher. That
# share, 0.875, is the [AUC](../glossary.md#auc). Guessing gives 0.5, however rare the deaths are.
#
# With three classes or more the paper uses [macro-F1](../glossary.md#macro-f1). For each class, F1
# is twice the right calls, divided by the true cases plus the predicted cases. Then the classes are
# averaged.

# %%
truth = pd.Series(["short"] * 6 + ["medium"] * 2 + ["long"] * 2)
guess = pd.Series(["short"] * 8 + ["long", "short"])
right = truth[truth == guess].value_counts()
f1 = (2 * right / truth.value_counts().add(guess.value_counts(), fill_value=0)).fillna(0)
f1.round(2).to_dict(), round(float(f1.mean()), 2)

# %% [markdown]
# Seven of these ten guesses are right, yet macro-F1 is 0.49, because "medium" was never found. Each
# class counts equally, so a model cannot do well by favouring the commonest. Always naming one
# class scores even less than guessing at random.
#
# ## How sure is a score?
#
# Other test patients would have given another score. The
# [bootstrap](../glossary.md#bootstrap-interval) estimates how different: draw patients from the
# test set with replacement, score the draw, and repeat. Here it is for 100 invented patients and a
# model that is right about 80 of them.

# %%
correct = np.arange(100) < 80
draws = np.random.default_rng(0).choice(correct, size=(2000, 100))
np.quantile(draws.mean(axis=1), [0.025, 0.975]).round(2)

# %% [markdown]
# The middle 95% of the draws span about 16 points. A rival that scored 83 on other patients would
# not clearly be better. Every score below has such an interval, from 2,000 draws. It covers the
# luck of the test set, but not that of the training set.
#
# ## The scores
#
# Beside the bag of words we probe a baseline that reads nothing: it knows only *how many* notes a
# stay has. Whatever it achieves is owed to the design of the study, and not to language.

# %%
scores = study.scores(representations=["bow", "note_count"])
whole_stay = scores[scores["window"] == "paper"]

# %%
if len(scores):
    page.table(tables.score_grid(whole_stay), "bow_scores", "Test scores, with 95% intervals.")
    alt = "Each task's score and interval, for the bag of words and for the note count."
    page.figure(figures.score_plot(scores), "bow_scores", alt)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.show import readings

page.say(*readings.read_scores(study, scores))

# %% [markdown]
# ## The paper's figures
#
# These are the bag-of-words scores that the paper reports for MIMIC-III. They are its results and
# not ours. On any other corpus the patients, the notes and even the classes differ, so compare
# the pattern and not the digits.

# %%
from helpers.probe.published import PAPER_SCORES

reported = PAPER_SCORES.query("representation == 'bow'")[["task", "metric", "value"]]
reported = reported.assign(
    task=reported["task"].map(tables.title), metric=reported["metric"].map(tables.title)
)
page.about_other("MIMIC-III").table(reported, "paper_bow_scores", "As reported by Boag et al.")

# %% [markdown]
# The paper's "easy" tasks were not all easy. Gender came out well, age less so, and ethnicity
# hardly above chance. A low score shows only that *this* probe found little in *this*
# representation. It does not show that the notes hold nothing.
#
# ## Summary
#
# - A probe measures what a representation holds, by how well a simple model recovers a known fact.
# - AUC scores a ranking of two classes. Macro-F1 scores several, weighing each equally.
# - Quote a score with its interval, its window, and what the note count alone achieves.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** A lazy model answers "short" for all ten invented patients, and is right about
# six. What is its macro-F1? Put it in `lazy_f1`.

# %% jupyter={"source_hidden": true} tags=["solution"]
from sklearn.metrics import f1_score

lazy_f1 = f1_score(truth, ["short"] * 10, average="macro")
page.check(lazy_f1, 0.25, "Work out F1 for each of the three classes. Two are never predicted.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# "Short" gets 2 * 6 / (6 + 10), which is 0.75, and the others get 0. So the floor for macro-F1
# depends on the classes, where that for AUC is always 0.5.

# %% [markdown]
# **2. Change.** Repeat the bootstrap with 400 patients, of whom the model gets 320 right. How many
# times narrower is the interval? Put the nearest whole number in `narrower`.

# %% jupyter={"source_hidden": true} tags=["solution"]
larger = np.random.default_rng(0).choice(np.arange(400) < 320, size=(2000, 400))
widths = [np.ptp(np.quantile(each.mean(axis=1), [0.025, 0.975])) for each in (draws, larger)]
narrower = round(widths[0] / widths[1])
page.check(narrower, 2, "Divide the width for 100 patients by that for 400.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Four times the patients halve the width. To see a difference a tenth as large, you need a hundred
# times as many.

# %% [markdown]
# **3. Explain.** Suppose that the bag of words scores 0.70 for length of stay, and the note count
# alone 0.68. What may you claim about the words?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Very little. Nearly all of the score can be had without reading, and the rest may be luck. Say so,
# and then score the first 24 hours, in which a long stay has had no time to gather more notes.
