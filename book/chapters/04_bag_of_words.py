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
# # Bag of words
#
# **How can a stay with any number of notes become one row of numbers?**
#
# A classifier wants the same inputs for every patient. The simplest way to give it that is a
# checklist: one column for each word, ticked if the word was used. [Boag et al.
# (2018)](../references.md#boag2018) add a twist. They first cut each note down to its 20 most
# telling words.
#
# By the end of this chapter you can compute [tf-idf](../glossary.md#tf-idf), build a [bag of
# words](../glossary.md#bag-of-words), and predict which words the cut will throw away.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0
top_k = 20
ranking = "tfidf"

# %% tags=["remove-output"]
import numpy as np
import pandas as pd

import helpers
from helpers.show import figures, notes, open_chapter

study, page = open_chapter(globals())

# %% [markdown]
# ## Telling words, by hand
#
# Take four invented notes about three patients. Patient A has two, and the second repeats part of
# the first, as notes often do. (B has [melena](../glossary.md#melena), a sign of bleeding.) The
# habit of repeating is called [copy-forward](../glossary.md#copy-forward).

# %%
texts = [
    "pt male, fever, cough, fever again",
    "pt fever, pt resting",
    "pt male, melena, pt pale",
    "pt female, cough, wheeze",
]
patients = ["A", "A", "B", "C"]

# %% [markdown]
# First count each word in each note. This is the *term frequency*, the "tf".

# %%
tokens = pd.Series(helpers.tokenize(texts)).explode()
counts = pd.crosstab(tokens.index, tokens.to_numpy(), rownames=["note"], colnames=["word"])
counts

# %% [markdown]
# `pt`, short for "patient", is as frequent as anything, and tells us nothing, because everyone has
# it. So we weigh each word by how few *patients* have it:
#
# > idf = log(all patients / patients with the word)
#
# The textbook formula counts documents here. Counting patients keeps a word rare even if it has
# been pasted into every note of one chart.

# %%
patients_with = counts.groupby(np.array(patients)).sum().gt(0).sum()
idf = np.log(3 / patients_with)
idf.round(2).to_frame("idf").T

# %% [markdown]
# `pt` gets zero, and words that only one patient has, such as `fever`, get the most. Multiply the
# two, and keep each note's best. With notes this short we keep two words where the paper keeps 20.

# %%
tfidf = counts * idf
best = [sorted(scores.nlargest(2).index) for _, scores in tfidf.iterrows()]
best

# %% [markdown]
# `TopWords` does the same, in the manner of scikit-learn: `fit` learns the idf, and `transform`
# applies it. That separation lets us learn it from the training patients alone.

# %%
top = helpers.TopWords(k=2)
kept = top.fit_transform(texts, groups=patients)
top.inverse_transform(kept) == best

# %% [markdown]
# ## From notes to a stay
#
# The last step merges each patient's notes. A column is 1 if *any* of the notes kept that word.
# A row with several ones is called *multi-hot*.

# %%
by_note = pd.DataFrame(kept.toarray(), columns=top.words_, dtype=int)
by_note.groupby(np.array(patients)).max()

# %% [markdown]
# Now find the column `male`. Two of these patients were described as male, and the column is
# empty. The word was too common to be among anyone's best, so this representation has lost a
# fact that the notes stated outright. Tf-idf is built to discard common words, and it cannot know
# which of them we were going to ask about.
#
# The row has also forgotten how often A had a fever, and in which note. It keeps which words were
# used, and no more.
#
# ## On this corpus

# %%
kept = study.kept_words()  # TopWords, fitted on the training patients
bag = study.features("bow")  # stays by words

# %% jupyter={"source_hidden": true} tags=["remove-input"]
k, rule = study.settings.top_k, page.rule
page.say(
    f"The vocabulary has {rule.count(bag.shape[1])} words: those seen at least "
    f"{study.profile.min_count} times in the training patients' notes. The share of them that is "
    f"among the top {k} of some note is {rule.share(len(np.unique(bag.indices)), bag.shape[1])}. "
    "(The paper reports 17,025 such words in MIMIC-III.) The matrix is mostly zeros, so it is "
    "stored sparse, as a list of its ones.",
    "Words are ranked here by count alone, as the setting `ranking` asks."
    if study.settings.ranking == "count"
    else "",
)

# %% [markdown]
# Here is what the cut leaves of one note.

# %%
text, _ = notes.telling_note(study.cohort, page)
chosen = kept.top_words.inverse_transform(kept.top_words.transform([text]))[0]
found = helpers.find_tokens(text).query("token in @chosen")
spans = [(start, end, "kept") for start, end in zip(found["start"], found["end"], strict=True)]
caption = "An invented note, as the corpus is restricted." if page.rule.restricted else "A note."
notes.show_note(page, text, spans, f"{caption} Marked:")

# %% [markdown]
# ## What survives the cut?
#
# We can measure the effect that we saw with `male`. For each word, take the patients who have it
# in some note, and ask what share of them still have it in their row.

# %%
words = study.words.reindex(kept.top_words.words_)
words["in_bag"] = np.asarray(bag.sum(axis=0)).ravel()
reach = words["patients"] / bag.shape[0]
bands = pd.cut(
    reach, [0, 0.01, 0.05, 0.2, 0.5, 1], labels=["0-1", "1-5", "5-20", "20-50", "50-100"]
)
totals = words.groupby(bands)[["in_bag", "patients"]].sum().map(page.rule.floor)
survival = (100 * totals["in_bag"] / totals["patients"]).dropna()

# %%
heading = "Words grouped by the share of patients who have them"
chart = figures.bars(survival.rename("{}%".format), heading, "Survives the cut (% of its patients)")
alt = "A bar chart of how often a word survives the cut, from rare words to widespread ones."
page.figure(chart, "word_survival", alt)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.probe.words import DEMOGRAPHIC_WORDS

sex_words = words[words.index.isin(DEMOGRAPHIC_WORDS["words for sex"])].nlargest(6, "patients")
sex_words = sex_words[sex_words["patients"] >= 11]
if len(survival) > 1:
    page.say(
        f"A word in the rarest band survives for {survival.iloc[0]:.0f}% of the patients who have "
        f"it, and one in the most widespread band for {survival.iloc[-1]:.0f}%. The cut takes "
        f"nothing from a note with {k} known words or fewer, so the longer the notes, the wider "
        "we should expect that gap to be."
    )
if len(sex_words):
    shares = zip(
        rule.words(sex_words.index), sex_words["in_bag"], sex_words["patients"], strict=True
    )
    listed = ", ".join(f"`{word}` {rule.share(part, whole)}" for word, part, whole in shares)
    page.say(f"For the most widespread words for sex, survival is: {listed}.")

# %% [markdown]
# ## Summary
#
# - Tf-idf favours words that are frequent in a note and rare among patients.
# - Each note keeps its top words, and a stay's row marks every word that any of its notes kept.
# - The cut is blind to the question that we will ask. It can drop a common word that holds the
#   answer.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** A fourth patient arrives, whose only note is `pt fever`. What is the idf of
# `fever` now? Put it in `new_idf`, to two decimals.

# %% jupyter={"source_hidden": true} tags=["solution"]
wider = helpers.TopWords().fit([*texts, "pt fever"], groups=[*patients, "D"])
new_idf = wider.idf_[wider.words_ == "fever"][0]
page.check(new_idf, 0.69, "Count patients and not notes, and take the natural logarithm.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Two patients of four have it, so it is log(4 / 2), down from 1.10. A's second note does not count
# twice.

# %% [markdown]
# **2. Change.** Raise `k` until some note of the invented four keeps `male`. Put the smallest such
# `k` in `needed`.

# %% jupyter={"source_hidden": true} tags=["solution"]
for needed in range(1, 6):
    trial = helpers.TopWords(k=needed)
    if any(
        "male" in row
        for row in trial.inverse_transform(trial.fit_transform(texts, groups=patients))
    ):
        break
page.check(needed, 3, "Try TopWords(k=...) as above, and read inverse_transform.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# B's note has just two rarer words. In a note of 300 words, a hundred may be rarer than `male`, and
# 20 places are not nearly enough.

# %% [markdown]
# **3. Explain.** The idf uses no labels. Why must it still be learned without the test patients?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The test patients stand for patients who have not arrived yet. If their notes help to decide which
# words are kept, the representation has been fitted to them, and the score describes a situation
# that never occurs in use. The effect is often small, and avoiding it costs nothing.
