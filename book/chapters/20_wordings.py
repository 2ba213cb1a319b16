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
# # From wordings to events
#
# **When do two phrases mean the same thing?**
#
# One nurse writes "spiked a temp" and another "febrile". Until those are one event, no count of
# fevers is right. [Zhu et al. (2021)](../references.md#zhu2021) solve this without a dictionary:
# they turn each phrase into a vector, and cluster the vectors under a "modified K-medoids". They
# name neither the vectors nor the modification, so what follows is our reading.
#
# By the end of this chapter you can build a vector for a phrase, cluster by medoids, and say why
# vectors alone cannot be trusted to decide what is one event.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
import numpy as np
import pandas as pd
from sklearn.metrics import adjusted_rand_score

from helpers.sepsis.reconstruction.wordings import MergedKMedoids
from helpers.show import episodes, figures, open_chapter

study, page = open_chapter(globals())

# %% [markdown]
# ## A phrase's vector, by hand
#
# The plain way is to average the [vectors of its words](06_word_vectors.ipynb). But "the patient
# has fever" and "the patient has rash" would then be three parts alike. *Smooth inverse frequency*,
# the SIF of [Arora et al. (2017)](../references.md#arora2017), first weighs each word by `a / (a +
# p)`, where `p` is the word's share of all words and `a` is 0.001.

# %%
shares = pd.Series({"the": 0.05, "patient": 0.02, "has": 0.01, "fever": 0.0005})
weights = 0.001 / (0.001 + shares)
(weights / weights.sum()).round(2)

# %% [markdown]
# Now "fever" is most of the phrase. SIF's second step finds the one direction that all phrases have
# most in common, and subtracts it from each.
#
# ## Medoids, by hand
#
# K-means describes a cluster by its average, which is no real phrase. K-medoids uses a member: the
# [medoid](../glossary.md#medoid). We must say how many clusters to find, and we do not know how
# many events there are. So we ask for too many, and merge any two whose medoids are close. Here are
# five invented phrases, each with a direction in a plane.

# %%
angles = pd.Series({"fever": 0, "febrile": 8, "high temp": 20, "rash": 85, "red skin": 95})
arrows = np.column_stack([np.cos(np.radians(angles)), np.sin(np.radians(angles))])
model = MergedKMedoids(k=4, merge_distance=0.2).fit(arrows)
dict(zip(angles.index, angles.index[model.medoids_[model.labels_]], strict=True))

# %% [markdown]
# We asked for four clusters, and merging left two.
#
# ## Does it work on notes?
#
# We have a second opinion to check it by. The [word lists](14_reading_a_note.ipynb) already give
# each finding a *concept*. We take mentions of the 30 commonest concepts, cluster them from 100
# medoids without looking at the concepts, and measure the agreement. The *adjusted Rand index* is 1
# if two groupings are the same, and 0 if they agree only by chance.
#
# We try it on each mention's whole sub-expression, as the paper does, and on the finding's own
# words. Fevers that are worded alike are easy, so the fair baseline is to group identical text.

# %%
sif, mentions = study.sepsis_stages.sif.result, study.reconstruction.mentions
present = mentions.query("reason == ''")
present = present[present["concept"].isin(present["concept"].value_counts().index[:30])]
sample = present.sample(min(len(present), 2000), random_state=0)
can_cluster = sif is not None and sample["patient_id"].nunique() >= 11

# %%
groups = {}
if can_cluster:
    for name, column in {"whole phrase": "phrase", "finding's words": "text"}.items():
        groups[f"{name}: same text"] = sample[column].str.lower()
        groups[f"{name}: clustered"] = MergedKMedoids().fit(sif.transform(sample[column])).labels_
    agreement = pd.Series({k: adjusted_rand_score(sample["concept"], v) for k, v in groups.items()})
    chart = figures.bars(agreement, "Agreement with the concepts", "Adjusted Rand index")
    page.figure(chart, "wording_agreement", "How well four ways of grouping match the concepts.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if can_cluster:
    same, whole, own_same, own = agreement
    page.say(
        f"Clustering whole phrases scores {whole:.2f}, against {same:.2f} for identical text. On "
        f"the finding's own words it scores {own:.2f}, against {own_same:.2f}. A whole phrase "
        "often names several findings, and much else, and it can be in only one cluster. These "
        "are the findings in the largest clusters of whole phrases:"
    )
    mates = episodes.cluster_mates(
        sample.assign(cluster=groups["whole phrase: clustered"]), page.rule
    )
    page.table(mates, "phrase_clusters", "Clusters of whole phrases.")
else:
    page.say("**This cohort has too little text to learn word vectors from**, so we cannot try it.")

# %% [markdown]
# ## A cluster is not a meaning
#
# Word vectors are close when words keep the same company, and opposites keep the very same company.
# A fast pulse and a slow one are charted in identical sentences. Merging
# [tachycardia](../glossary.md#tachycardia) with bradycardia would be a silent and serious error.
#
# So the rest of the book lets the clusters decide only where that is safe. The word lists settle
# the wordings that they know. Any other finding's name is clustered, and is renamed to a commoner
# member of its cluster only if it *ends with* that member's name, as "epigastric pain" ends with
# "pain". The vectors and clusters are learned without the test patients.

# %%
merged = episodes.merged_wordings(study, page.rule)
if len(merged):
    page.table(merged, "merged_wordings", "The commonest wordings that became another event.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
page.say(
    "Each merge trades detail for numbers. If one loses something that you need, every mention "
    "still has its own `concept`, and `helpers.reconstruct` merges nothing."
    if len(merged)
    else "Here there is no such merge to show."
)

# %% [markdown]
# ## Summary
#
# - SIF is a weighted average of word vectors, less what all phrases share.
# - K-medoids names each cluster by a real member, and merging close medoids frees us from guessing
#   K.
# - Vectors measure company, and not meaning. Check a clustering against something independent
#   before you count by it.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** One word in every thousand of a corpus is `pain`. What is its SIF weight, before
# the weights are scaled to add up to 1? Put it in `pain_weight`.

# %% jupyter={"source_hidden": true} tags=["solution"]
pain_weight = 0.001 / (0.001 + 1 / 1000)
page.check(pain_weight, 0.5, "Put the share in place of p.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# So `a` is the share at which a word counts half. Rarer words all get close to 1, where idf would
# go on rising.

# %% [markdown]
# **2. Change.** Cluster the five `arrows` again with a `merge_distance` of 0.01. Put the number of
# clusters in `n_groups`.

# %% jupyter={"source_hidden": true} tags=["solution"]
n_groups = len(MergedKMedoids(k=4, merge_distance=0.01).fit(arrows).medoids_)
page.check(n_groups, 4, "Count the model's medoids_.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Nothing merges. We no longer have to guess K, but we have to guess a distance. The choice has
# moved, and has not gone away.

# %% [markdown]
# **3. Explain.** Which is worse for a count of events: leaving "pyrexia" apart from its synonym
# "fever", or merging "hypotension" (low blood pressure) with "hypertension" (high)?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The merge. A missed synonym lowers a count, shows up as a row of its own, and can be added later.
# A false merge mixes patients who need opposite treatments under one name, and no table made
# afterwards will show it.
