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
# # Word vectors
#
# **Can a model learn that two words mean nearly the same, without being told?**
#
# To a bag of words, `fever` and `febrile` are as unrelated as `fever` and `fracture`. Each has its
# own column, and what is learned about one teaches nothing about the other. A [word
# vector](../glossary.md#word-vector) mends that. It gives each word a short list of numbers, chosen
# so that words which are used alike get similar lists.
#
# By the end of this chapter you can explain where those numbers come from, find a word's nearest
# neighbours, and say why closeness is not always a help.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
import numpy as np
import pandas as pd

from helpers.probe.words import unit_vectors
from helpers.show import open_chapter, vector_figures

study, page = open_chapter(globals())

# %% [markdown]
# ## The company a word keeps, by hand
#
# Here are six invented fragments of notes. `Tylenol` lowers a fever, and `lasix` drives out the
# fluid of [edema](../glossary.md#edema). [Febrile](../glossary.md#febrile) means feverish.

# %%
fragments = [
    "fever given tylenol",
    "febrile given tylenol",
    "fever cultures sent",
    "febrile cultures sent",
    "edema given lasix",
    "edema legs raised",
]

# %% [markdown]
# Count, for each word, the other words that appear beside it.

# %%
has_word = pd.Series(fragments).str.get_dummies(" ")
company = (has_word.T @ has_word).loc[["fever", "febrile", "edema"]]
company = company.drop(columns=company.index)
company

# %% [markdown]
# `fever` and `febrile` never meet, yet their rows are the same. Those rows are already word vectors
# of a crude kind. We compare them by the [cosine](../glossary.md#cosine) of the angle between them,
# which is 1 for the same direction and 0 for nothing in common.

# %%
directions = company.div(np.linalg.norm(company, axis=1), axis="index")
(directions @ directions.T).round(2)

# %% [markdown]
# Real rows would have tens of thousands of columns, nearly all zero. The method that [Boag et al.
# (2018)](../references.md#boag2018) use, *skip-gram*, gets short, dense rows instead by playing a
# game. Each word starts with random numbers. For every pair of words that stand near each other in
# a note, their vectors are nudged together; and for a few pairs drawn at random, the *negatives*,
# they are nudged apart. After millions of nudges, words with the same company have been pushed to
# the same place.
#
# ## On this corpus
#
# The vectors are learned from the training patients' notes alone. They need no labels, which makes
# it tempting to use every note there is. But then the test patients would have helped to shape
# their own representation.

# %%
vectors = study.vectors

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.text.scanner import AGE_TOKENS

recipe, rule = study.profile.skip_gram, page.rule
size = f"{rule.count(len(vectors.words))} words have a vector of {vectors.matrix.shape[1]} numbers."
counts = study.words["count"]
covered = rule.share(counts[counts.index.isin(vectors.words)].sum(), counts.sum())
ages = counts.index[counts.index.isin(AGE_TOKENS)]
if vectors.epochs is None:
    origin = (
        "**These vectors were loaded from a file instead.** We cannot know which notes they were "
        "trained on, so every score that uses them may have seen test patients. The file has "
        f"{'all' if ages.isin(vectors.words).all() else 'not all'} of this corpus's age tokens, "
        f"and {'has' if '0' in vectors.words else 'lacks'} the number token."
    )
else:
    origin = (
        f"Under the `{study.profile.name}` profile training took {vectors.epochs} epoch(s), "
        f"with a window of {recipe.window} words, {recipe.negatives} negatives, a minimum count "
        f"of {recipe.min_count} and a subsampling rate of {recipe.subsampling:g}."
    )
page.say(
    origin,
    f"In this cohort {size} Their share of the distinct tokens is "
    f"{rule.share(len(vectors.words), len(counts))}, and of the running text {covered}.",
)

# %% [markdown]
# The paper trains 300 numbers a word on 129 million words, with a window of 10, 10 negatives, a
# minimum count of 10 and a subsampling rate of 0.00001. Here the window is how many words on each
# side count as near. Subsampling skips common words at random. That rate would skip nearly all of a
# small corpus, so the `paper` profile is used only from 50,000 notes up, unless you ask for it. A
# profile is a set of such sizes, and an epoch is one pass over the notes.
#
# ## Nearest neighbours
#
# The quickest check of a set of vectors is to read what they put side by side. We look among the
# words that at least 11 patients have, since the vector of a rare word is mostly noise.

# %%
common = study.words.query("patients >= 11").index
directions = page.rule.rows(unit_vectors(vectors.frame(common)))
probes = ["fever", "pain", "she", "daughter", "left", "fracture", "intubated", "age_sixties"]


# %%
def neighbours(word):
    nearest = (directions @ directions.loc[word]).drop(word).nlargest(5)
    return ", ".join(f"{other} ({cosine:.2f})" for other, cosine in nearest.items())


found = [(word, neighbours(word)) for word in probes if word in directions.index]
table = pd.DataFrame(found, columns=["word", "nearest words (cosine)"])
page.table(table, "neighbours", "Neighbours of those probe words that are common enough here.")

# %% [markdown]
# Read the rows with one question in mind: does a neighbour mean the *same*, or does it only fit
# the same *gap* in a sentence? Skip-gram cannot tell the difference. `left` and `right` are
# opposites that fit the same gaps, and so are `he` and `she`.
#
# ## The map
#
# Principal component analysis (PCA) finds the two directions along which the vectors differ most,
# so that we can draw them. This is the paper's Figure 5.

# %%
from sklearn.decomposition import PCA

if len(directions) > 2:
    pca = PCA(2, random_state=0).fit(directions)
    points = pd.DataFrame(pca.transform(directions), directions.index)
    alt = "A scatter plot of word vectors on two principal components, with age tokens in red."
    page.figure(vector_figures.word_map(points), "word_map", alt)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
is_age = directions.index.isin(AGE_TOKENS)
if is_age.sum() > 1 and (~is_age).any():
    cosines = directions[is_age].to_numpy() @ directions.to_numpy().T
    within = cosines[:, is_age][~np.eye(is_age.sum(), dtype=bool)].mean()
    page.say(
        f"The two axes hold {pca.explained_variance_ratio_.sum():.0%} of the variance, so points "
        "that look close may not be. In the full space, the mean cosine between two age tokens "
        f"is {within:z.2f}, and between an age token and another word "
        f"{cosines[:, ~is_age].mean():z.2f}."
    )
else:
    page.say("Too few age tokens are common enough here to show whether they cluster.")

# %% [markdown]
# In the paper the red points form a tight knot. Every age fits the gap in "a ___ man with chest
# pain", so the vectors agree that these tokens are ages, and say little about *which* age. The bag
# of words had a column for each decade. If you want to know a patient's age, the cleverer
# representation may have blurred the one distinction that you needed.
#
# ## Summary
#
# - Word vectors place words by their company, with no labels. Learn them without the test patients.
# - Close means interchangeable, which covers opposites as well as synonyms.
# - What helps one task, by treating words alike, can hurt another that needs them apart.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** Add the fragments `afebrile given tylenol` and `afebrile cultures sent`. Afebrile
# means *without* fever. What will its cosine with `fever` be? Put it in `opposite`.

# %% jupyter={"source_hidden": true} tags=["solution"]
more = pd.Series([*fragments, "afebrile given tylenol", "afebrile cultures sent"])
has_more = more.str.get_dummies(" ")
one, other = (has_more.T @ has_more).loc[["fever", "afebrile"], company.columns].to_numpy()
opposite = one @ other / np.linalg.norm(one) / np.linalg.norm(other)
page.check(opposite, 1, "Compare the words that each appears beside.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Their company is the same, so the vectors are too. Nothing in the method knows what a word means.

# %% [markdown]
# **2. Change.** Subsampling skips very common words. Imitate it by dropping the column `given` from
# `company`. Put the new cosine of `fever` and `edema` in `without_given`.

# %% jupyter={"source_hidden": true} tags=["solution"]
one, other = company.drop(columns="given").loc[["fever", "edema"]].to_numpy()
without_given = one @ other / np.linalg.norm(one) / np.linalg.norm(other)
page.check(without_given, 0, "What company do the two still share?")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Their whole likeness of 0.25 came from a word that goes with everything. Skipping such words
# sharpens the vectors, and saves most of the time.

# %% [markdown]
# **3. Explain.** Suppose that `he` and `she` are each other's nearest neighbours. What does that do
# to a probe for gender?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Their vectors differ only a little, so the probe must find a small difference among many large
# ones that do not matter. In a bag of words they were separate columns. The fact is still there,
# and needs more patients to dig out.
