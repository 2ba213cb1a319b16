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
# # The words behind a score
#
# **What is the model actually reading?**
#
# A score says that a representation holds a fact, but not in what form. The bag of words has one
# great virtue here: each column is a word, and a linear model gives each word one weight. We can
# simply read the model. [Boag et al. (2018)](../references.md#boag2018) do so in their Tables 3 to
# 5.
#
# By the end of this chapter you can take a prediction apart word by word, and tell a dependable
# word from one that reached the list by luck.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
import pandas as pd
from sklearn.svm import LinearSVC

from helpers.evidence import paper_tasks
from helpers.show import examples, figures, model_figures, open_chapter, readings, results, tables

study, page = open_chapter(globals())

# %% [markdown]
# ## A prediction is a sum
#
# Here is an invented model for the class "male", and a patient whose bag holds three of its words.

# %%
weights = pd.Series({"he": 1.0, "wife": 0.8, "prostate": 0.3, "husband": -0.7, "she": -1.1})
intercept = 0.1
in_bag = ["wife", "prostate", "she"]
round(float(intercept + weights[in_bag].sum()), 2)

# %% [markdown]
# The score is just above zero, so the model says "male", narrowly. And we can see why it hesitates:
# `she` pulls hard the other way. Perhaps that word was about the wife. The bag cannot know.
#
# Such a list needs care in two ways. A weight is what a word adds *given all the others*, so two
# words that always come together share one weight between them. And a weight is learned from a
# sample. To see how much is luck, we fit each model 20 more times, on resamples of the training
# patients, and count how often a word is again among its class's top 12. We call that its
# *stability*.
#
# ## The paper's three tables

# %%
lists = {task: results.predictive_words(study, page.rule, task) for task in study.scorable()}


def show(task):
    if task not in lists:
        page.say(f"{tables.title(task).capitalize()} cannot run: {study.labels(task).reason}.")
        return
    page.save(lists[task], f"words_{task}")
    alt = f"The heaviest words for each class of {tables.title(task)}."
    page.figure(model_figures.word_weights(lists[task]), f"words_{task}", alt)
    page.say(*readings.read_words(task, lists[task]))


# %% [markdown]
# ### Gender (Table 3)
#
# In the paper, `man`, `he`, `wife`, `male` and `his` lead for men, and then the weights fall
# sharply to words such as `prostate`. The model reads the answer where it is written down.

# %%
show("gender")

# %% [markdown]
# ### Admission type (Table 4)
#
# The paper's urgent admissions are marked by `ew` and `er`, the emergency ward or room, and by
# falls and fractures. These do not state the label, but they are good reasons for it.

# %%
show("admission_type")

# %% [markdown]
# ### Length of stay (Table 5)
#
# The paper's list for a short stay begins `ml`, `pt`, `to`, `b`. Its authors conclude that the task
# is too hard to be read from single words. There is another reading. In an ICU a long stay has more
# notes and so more words of every kind, and a model can use any common word as a way of counting.

# %%
show("length_of_stay")

# %% [markdown]
# ## The other tasks
#
# Read these as a sceptic would. For death, above all, sort the words into those that *foretell* it
# and those that *report* it. Words such as `expired`, `autopsy` or `comfort` mean that the note was
# written when the outcome was known or decided.

# %%
for task in lists:
    if task not in ("gender", "admission_type", "length_of_stay"):
        page.say(f"**{tables.title(task).capitalize()}**")
        show(task)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if "control_null" in lists:
    page.say(
        "The last two lists are of coin tosses that no word can predict. The model lists words "
        "for them all the same, and some even recur, since every refit draws on the same "
        "patients. Check a model's test score before you read its words."
    )

# %% [markdown]
# ## One stay, word by word
#
# The lists describe the model. To explain one prediction, we add up the weights of the words that
# this patient has, as we did by hand.

# %%
stay = examples.example_stay(study, page)
top = study.kept_words().top_words
present = sorted(set(top.transform(stay).indices))
task = next((task for task in ("mortality", *paper_tasks(study)) if task in lists), None)

# %%
if task:
    model = study.fit(task, "bow")
    totals = model.intercepts + model.weights[:, present].sum(axis=1)
    winner = totals.argmax()
    parts = pd.Series(model.weights[winner, present], top.words_[present])
    shown = page.rule.rows(parts).sort_values(key=abs).tail(14).sort_values(ascending=False)
    shown["(all other words)"] = parts.sum() - shown.sum()
    shown["(intercept)"] = model.intercepts[winner]

# %%
if task:
    labels = study.labels(task)
    name = tables.class_names(labels, page.rule)[labels.classes[winner]]
    chart = figures.bars(shown, f'Why the model says "{name}"', "Added to the score")
    page.figure(chart, "one_prediction", "Each word's part in one stay's prediction.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if task:
    page.say(
        f"{examples.whose(page)} The task is {tables.title(task)}. The bars add up to the score, "
        f"{totals[winner]:.2f}: blue ones argue for the prediction and orange ones against. The "
        "intercept is where every patient starts. This is an exact account of the model, and no "
        "account of the patient: a word can predict an outcome without causing it."
    )
else:
    page.say("No task has enough test patients here, so there is no model to explain.")

# %% [markdown]
# ## Summary
#
# - A linear model's prediction is a sum that you can read in full.
# - Refit on resamples before you tell a story about a word.
# - The list is the quickest way to find a leak.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** A woman's note says `husband called, he will visit`. What score does the invented
# model give her? Put it in `her_score`.

# %% jupyter={"source_hidden": true} tags=["solution"]
her_score = intercept + weights[["husband", "he"]].sum()
page.check(her_score, 0.4, "Two of its words have weights. Remember the intercept.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The model says "male". A bag of words cannot tell whom a word is about, and notes are full of
# relatives.

# %% [markdown]
# **2. Change.** Fit `LinearSVC(C=100)` to 20 patients and one column: ten have a 1 and the label,
# and ten have neither. Then add a second word that always comes with the first. What is the first
# word's new weight, as a share of its old? Put it in `share_kept`, to one decimal.

# %% jupyter={"source_hidden": true} tags=["solution"]
label = [0, 1] * 10
alone = LinearSVC(C=100).fit([[each] for each in label], label)
twinned = LinearSVC(C=100).fit([[each, each] for each in label], label)
share_kept = round(twinned.coef_[0, 0] / alone.coef_[0, 0], 1)
page.check(share_kept, 0.5, "Give the model two identical columns, and compare coef_.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The word predicts as well as ever, and its weight has halved. The words of a stock phrase can hide
# one another in this way.

# %% [markdown]
# **3. Explain.** Suppose that `chaplain` is among the heaviest words for death. A manager proposes
# to alert a doctor whenever the model's score is high. What would you tell them?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# A chaplain is called when the staff already expect a death. The model is reading their judgement
# back to them, so the alert would come late and tell them nothing. Test it on notes from before
# anyone knew.
