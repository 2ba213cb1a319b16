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
# # Pooling
#
# **How do many word vectors become one vector for a stay?**
#
# We now have a vector for each word, and need one for each patient. Notes differ in length and
# stays in their number of notes, so the vectors cannot simply be laid end to end. [Boag et al.
# (2018)](../references.md#boag2018) use [pooling](../glossary.md#pooling), twice: from words to a
# note, and from notes to a stay. They call the result *embeddings*.
#
# By the end of this chapter you can pool vectors by hand, and say what each of the three kinds of
# pooling keeps.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0
top_k = 20

# %% tags=["remove-output"]
import numpy as np
import pandas as pd

from helpers.represent.pooling import pool_words
from helpers.show import examples, open_chapter, tables, vector_figures

study, page = open_chapter(globals())

# %% [markdown]
# ## Three summaries, by hand
#
# Suppose that word vectors had two numbers, and that we could read them: the first says how
# alarming a word is, and the second how much it has to do with the lungs.

# %%
toy = pd.DataFrame(
    {"alarm": [-1, -1, 0, 4], "lungs": [0, 0, 3, 0]},
    index=["resting", "stable", "cough", "arrest"],
)
toy.agg(["min", "max", "mean"])

# %% [markdown]
# The mean describes the note as a whole, and finds it only mildly alarming: two calm words have
# diluted a cardiac arrest. The maximum catches the arrest, however many calm words surround it, and
# the minimum does the same in the other direction. The paper keeps all three, so a note's vector is
# three times as long as a word's.
#
# Pooling has a blind spot. It treats each column alone, and forgets which values came together.

# %%
other = pd.DataFrame({"alarm": [-1, -1, 0, 4], "lungs": [0, 0, 0, 3]})
other.agg(["min", "max", "mean"]).equals(toy.agg(["min", "max", "mean"]))

# %% [markdown]
# In this second note the alarming word *is* the one about the lungs, as in a patient who has
# stopped breathing. The pooled vectors are identical.
#
# ## From words to a note
#
# Here is the paper's Figure 3, drawn from data. Each row is one of a note's top words, and each
# column one number of its vector. Unlike our toy's, these columns have no meaning that anyone
# chose.

# %%
stay = examples.example_stay(study, page)
top = study.kept_words().top_words
kept = top.transform(stay)  # the stay's notes, by words
first_note = page.rule.rows(study.vectors.frame(top.inverse_transform(kept)[0]))

# %%
if len(first_note):
    alt = "A note's word vectors as coloured rows, above their minimum, maximum and mean."
    page.figure(vector_figures.pooling(first_note, "word", "note"), "words_to_note", alt)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
page.say(
    examples.whose(page),
    "" if len(first_note) else "None of its first note's words has a vector that can be shown.",
)

# %% [markdown]
# The more words are pooled, the lower the minimum and the higher the maximum, whatever the words
# are. With enough of them, every note has seen an extreme in every column, and all notes look
# alike. The paper keeps only 20 words on the grounds that more would add noise to all three
# summaries. We [test it later](11_paper_and_code.ipynb).
#
# ## From notes to a stay
#
# The same step is then applied to the notes' vectors. This is the paper's Figure 2.

# %%
showable = [page.rule.shows(word) for word in top.words_]
notes = pool_words(kept[:, showable], top.words_[showable], study.vectors)
chart = vector_figures.pooling(pd.DataFrame(notes, stay.index), "note", "stay")
page.figure(chart, "notes_to_stay", "A stay's note vectors as coloured rows, and their pooling.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
width = study.vectors.matrix.shape[1]
page.say(
    f"Each note's row has three blocks, its words' minimum, maximum and mean. So {width} numbers "
    f"a word became {3 * width} a note, and then {9 * width} a stay. With the paper's sizes those "
    "are 300, 900 and 2,700.",
    ""
    if study.has_order
    else "Each patient has one note here, so the second pooling only repeats it three times.",
)

# %% [markdown]
# A word without a vector is passed over, and a note that has no other gets zeros. Notice also that
# shuffling the rows would change nothing. A patient who got better and one who got worse can have
# the same vector.
#
# ## What does it know?
#
# The probe is the same linear classifier as for the bag of words, with the same strength of
# [regularisation](../glossary.md#regularisation). One strength need not suit both kinds of input
# equally, so make little of a small difference.

# %%
scores = study.scores(["bow", "embeddings"], window="paper")
if len(scores):
    page.table(tables.score_grid(scores), "embedding_scores", "Test scores, with 95% intervals.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.show import readings

page.say(*readings.read_rivals(study, "embeddings", "bow"))

# %% [markdown]
# ## Summary
#
# - Pooling turns any number of vectors into one: the mean for the gist, the extremes for the
#   exceptions.
# - It is done twice, so a stay's vector is nine times as long as a word's.
# - It forgets which values came together, and in what order.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** The toy note grows to 100 words, by 96 more of `stable`. What are the maximum and
# the mean of `alarm` now? Put both in a list named `alarm`.

# %% jupyter={"source_hidden": true} tags=["solution"]
longer = pd.concat([toy, toy.loc[["stable"] * 96]])
alarm = longer["alarm"].agg(["max", "mean"])
page.check(alarm, [4, -0.94], "The first four words add up to 2, and each new one is -1.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The arrest has vanished from the mean, and the maximum has not moved.

# %% [markdown]
# **2. Change.** Make a note of pure noise, with `np.random.default_rng(0).normal(size=(20, 300))`,
# and average its 300 maxima. Do the same for 500 words. Put the two, rounded to the nearest whole
# number, in `maxima`.

# %% jupyter={"source_hidden": true} tags=["solution"]
noise = [np.random.default_rng(0).normal(size=(words, 300)) for words in (20, 500)]
maxima = [round(each.max(axis=0).mean()) for each in noise]
page.check(maxima, [2, 3], "Take the maximum down each column, and then the mean.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The maximum rises although the words mean nothing. So a pooled vector also measures length, and a
# stay's vector reveals how many notes it has.

# %% [markdown]
# **3. Explain.** Describe two stays that must have the same vector, and whose doctors would feel
# very differently about them.

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Take any notes that run from "unresponsive" to "walking, going home", and the same notes in
# reverse. Minimum, maximum and mean all ignore order. The next chapter's representation does not.
