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
# # Fingerprints
#
# **What kinds of note are in a corpus that is too large to read?**
#
# To sort a million notes by likeness we cannot compare every pair. [Zhu et al.
# (2021)](../references.md#zhu2021) shrink each note to a short
# [fingerprint](../glossary.md#fingerprint), cluster the fingerprints, and then read one example
# from each cluster. Their paper gives the outline, and the details here, such as a length of 64
# bits, are ours.
#
# By the end of this chapter you can explain why a few random bits preserve likeness, cluster notes
# by them, and test whether a cluster's example is better than a note drawn at random.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0
n_clusters = 10

# %% tags=["remove-output"]
import numpy as np
import pandas as pd
from sklearn.preprocessing import normalize

import helpers
from helpers.sepsis.embedding.clusters import word_sets
from helpers.sepsis.embedding.scaling import exponent
from helpers.show import exploring, exploring_figures, notes, open_chapter

study, page = open_chapter(globals())

# %% [markdown]
# ## SimHash, by hand
#
# Think of a note as an arrow, with a component for each word. Here are two arrows over two words,
# 30 degrees apart. Draw a line through the origin at random, and ask whether it passes between
# them.

# %%
first, second = np.array([1, 0]), np.array([np.cos(np.pi / 6), np.sin(np.pi / 6)])
lines = np.random.default_rng(0).normal(size=(10_000, 2))
round(float(((lines @ first > 0) != (lines @ second > 0)).mean()), 2)

# %% [markdown]
# It does so about one time in six, which is 30 / 180. The same holds with any number of words. So
# record, for 64 random cuts, which side a note falls on. The share of those bits in which two notes
# differ is an estimate of the angle between them. This is *SimHash*.

# %%
reports = ["Lungs clear. Heart size normal.", "Lungs are clear. Heart normal.", "Fell, hit head."]
prints = helpers.simhash(reports)
[f"{each:016x}" for each in prints], helpers.hamming(prints[0], prints).tolist()

# %% [markdown]
# An ordinary hash changes completely when one letter does. This one changes a little. The cuts come
# from hashing each word, so nothing is fitted or stored, and a note has the same fingerprint on
# every machine.
#
# ## Does the theory hold?
#
# We fingerprint the sepsis cohort, and compare bits with true angles for random pairs of notes.
# Each word counts once here, however often it occurs: otherwise the number token would outweigh the
# headings that tell one kind of note from another.

# %%
cohort, embedding = study.sepsis, study.embedding
arrows = normalize(word_sets(embedding.tokens))
left, right = np.random.default_rng(0).integers(len(cohort.notes), size=(2, 20_000))
cosines = np.asarray(arrows[left].multiply(arrows[right]).sum(axis=1)).ravel()
pairs = pd.DataFrame({"angle": np.degrees(np.arccos(cosines.clip(0, 1)))})
pairs["bits"] = helpers.hamming(embedding.fingerprints[left], embedding.fingerprints[right])

# %%
alt = "The bits that differ between two notes, against the angle between them, with theory's line."
too_few = page.rule.hides(cohort.notes["patient_id"].nunique())
if not too_few:
    page.figure(exploring_figures.bits_against_angle(pairs), "bits_against_angle", alt)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
gap = pairs["bits"] - 64 * pairs["angle"] / 180
page.say(
    "This cohort has too few patients for the figure to be shown."
    if too_few
    else f"On average a pair is {gap.mean():+.1f} bits from the line, with a standard deviation of "
    f"{gap.std():.1f}. Theory expects up to 4, as for 64 coin tosses; and since every pair is cut "
    "by the same 64 planes, their luck does not wholly average out. A fingerprint can tell a near "
    "copy from a stranger, and cannot rank strangers."
)

# %% [markdown]
# ## Clusters and their examples
#
# K-means finds centres in the space of bits, and gives each note to the nearest. The paper starts
# with ten, and its authors' method merges centres that end up very close; we take that to mean
# under six bits apart. A centre is no real note, so each cluster's *example* is the member nearest
# to it.

# %%
clusters = embedding.clusters
table = exploring.sublanguages(study, page.rule)
page.table(table, "sublanguages", "Clusters, with the words that most set each apart.")

# %% [markdown]
# The paper calls such groups *sublanguages*: each has a vocabulary of its own. The clustering never
# saw the categories, so if the corpus has several and a cluster is mostly of one, it has found that
# from the words.

# %%
if page.rule.restricted:
    page.say("The examples are real notes, so only the `--private` copy shows one.")
else:
    example = cohort.notes["text"][clusters.examples_[0]]
    notes.show_note(page, example, caption="The example of cluster 1.")

# %% [markdown]
# The paper also plots types of note "against a scale". We take the scale to be the direction in
# which the fingerprints vary most. The thick bar holds half of the notes, and the thin one 80%.
# Each row is a category, or a cluster if there is only one category. This scale does not tell apart
# rows that overlap.

# %%
spread = exploring.scale(study, page.rule)
if len(spread):
    alt = "The range of each type of note along the fingerprints' first principal component."
    page.figure(exploring_figures.ranges(spread), "note_scale", alt)

# %% [markdown]
# `helpers.simhash_sections` fingerprints each section apart, which suits long notes whose sections
# have different sources.
#
# ## Are the examples worth having?
#
# The paper says that the examples help in learning a *local* representation. We make that concrete:
# describe each note by its cosine with each example. If the examples are good, every note should be
# close to one of them, and copying the nearest example's category should label it rightly. We
# choose them without the test patients, score on those patients, and compare with 200 sets of as
# many random notes.

# %%
contest = study.sepsis_stages.examples.result
rows = [
    (name, ours, random.value, *random.interval(), (random.resampled >= ours).mean())
    for name, (ours, random) in contest.items()
]
fields = ["measure", "examples", "random: mean", "2.5%", "97.5%", "share of sets as good"]
page.table(pd.DataFrame(rows, columns=fields), "examples_against_random", "On test patients.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
meaning = {"likeness": "closeness to the nearest example", "category": "labelling by category"}
page.say(
    " ".join(
        f"For {meaning[name]}, the examples "
        + (
            "beat nearly every random set."
            if share < 0.025
            else "are not clearly better than luck."
        )
        for name, *_, share in rows
    ),
    "With one category of note, labelling cannot be tested." if len(contest) == 1 else "",
    "" if contest else "This needs 20 test patients, and the cohort has fewer.",
)

# %% [markdown]
# ## Linear time
#
# Each note is read once, and compared with ten centres, so twice the notes should take twice as
# long. We time it on notes drawn again and again from this corpus.

# %%
runs = study.sepsis_stages.running_times.result
seconds = runs.median(axis="columns")
page.figure(exploring_figures.running_time(seconds), "linear_time", "Seconds against notes.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
page.say(
    f"The processor time grows as the number of notes to the power {exponent(runs).value:.2f}. "
    "Linear is 1, and comparing every pair would be 2. Each point is the median of three runs."
)

# %% [markdown]
# ## Summary
#
# - A fingerprint's bits are random cuts, and the share that differ estimates an angle.
# - Clustering fingerprints gives the kinds of note, and an example of each, in linear time.
# - "Representative" is a claim. Test it against notes drawn at random.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** Two notes have no word in common. In how many of the 64 bits should their
# fingerprints differ, on average? Put it in `expected_bits`.

# %% jupyter={"source_hidden": true} tags=["solution"]
expected_bits = 64 * 90 / 180  # arrows with no component in common are at right angles
page.check(expected_bits, 32, "What is the angle between them?")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Half, and not all. Counts are never negative, so no two notes are more than 90 degrees apart. All
# of the scale lies between 0 and about 32.

# %% [markdown]
# **2. Change.** Fingerprint `no fever, has cough` and `has fever, no cough`. Put the number of bits
# in which they differ in `apart`.

# %% jupyter={"source_hidden": true} tags=["solution"]
apart = helpers.hamming(*helpers.simhash(["no fever, has cough", "has fever, no cough"]))
page.check(apart, 0, "Use helpers.simhash, and then helpers.hamming.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# A fingerprint is made from a bag of words, and shares its blindness. It says that two notes are of
# one kind, and not that they agree.

# %% [markdown]
# **3. Explain.** A fingerprint cannot be turned back into its note. Is it then safe to publish each
# patient's?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# No. Anyone who has a note, or can guess a short one, can fingerprint it and find the matching row,
# with all else that the row says. Treat what is computed from one patient's note as that patient's
# data.
