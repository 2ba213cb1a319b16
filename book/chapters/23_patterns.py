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
# # Patterns
#
# **Which orders of events do many patients share?**
#
# Once each patient is a sequence, we can look for stories that repeat: cough, then fast breathing,
# then low oxygen. [Zhu et al. (2021)](../references.md#zhu2021) do this with an algorithm called
# PrefixSpan.
#
# By the end of this chapter you can run PrefixSpan by hand, limit what it returns, and tell a
# pattern that says something about order from one that is only common.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0
pattern_gap = None

# %% tags=["remove-output"]
from collections import Counter

import helpers
from helpers.sepsis.pathways import mine
from helpers.sepsis.patterns import shuffle_order
from helpers.show import episode_figures, episodes, open_chapter, recovery

study, page = open_chapter(globals())

# %% [markdown]
# ## PrefixSpan, by hand
#
# A sequence is a list of [itemsets](../glossary.md#itemset): the events of one moment go together.
# A pattern is in a sequence if its itemsets are, in order, *with anything at all between them*. Its
# [support](../glossary.md#support) is the number of sequences that hold it.

# %%
patients = [
    [["cough"], ["fever", "rash"], ["shock"]],
    [["cough"], ["pain"], ["fever"], ["shock"]],
    [["fever", "rash"], ["cough"]],
]

# %% [markdown]
# To find the patterns that begin with "cough", cut each sequence down to what follows its first
# cough, and count what is left.


# %%
def after(event, sequences):
    starts = [next((at for at, now in enumerate(s) if event in now), len(s)) for s in sequences]
    return [sequence[start + 1 :] for sequence, start in zip(sequences, starts, strict=True)]


Counter(event for rest in after("cough", patients) for event in sorted(set().union(*rest)))

# %% [markdown]
# With a minimum support of two, "fever" and "shock" extend the pattern. "Pain" does not, and so no
# longer pattern through it can, and we never look. Now repeat on what follows "cough, then fever".
# That is the whole algorithm.


# %%
def show(**limits):
    found = helpers.prefixspan(patients, min_support=2, min_length=2, **limits)
    return dict(zip(found["pattern"].map(episodes.spell), found["support"], strict=True))


show()

# %% [markdown]
# Three of those five only repeat part of the longest. A *closed* pattern is inside no other with
# the same support, and keeping just those loses nothing.

# %%
show(closed=True)

# %% [markdown]
# `max_gap=1` demands that each step follow at once. The second patient's pain now comes between the
# cough and the fever.

# %%
show(max_gap=1)

# %% [markdown]
# The number of patterns can double with each event, so a low support on long sequences would fill
# any memory. `prefixspan` refuses such a search, and `top_k` or `max_length` will tame it.
#
# ## The most frequent
#
# The paper's top pattern is "respiratory failure, hypoxemic respiratory, hypoxemic resp": three
# overlapping pieces of one phrase. Ours are made of [whole findings](20_wordings.ipynb), with no
# event twice. We take one episode a patient, put events that begin in the same hour together, and
# keep up to 5,000 patterns of two to four events that 2% of patients have. Events with no stated
# time can fall into one hour, so notes that give few times show few orders. A pattern with no arrow
# has no order to test, and its last two columns are blank.

# %%
found = study.pathways("times")
size = len(found.sequences)
frequent = episodes.patterns(found.patterns, size, page.rule, top=20)
page.table(
    frequent, "frequent_patterns", "The most frequent patterns. A plus joins events of one hour."
)

# %% [markdown]
# ## Common is not ordered
#
# If half the patients have a fever and half have pain, then "fever, then pain" will be frequent
# whatever the truth, and so will its reverse. To test the *order*, we shuffle each patient's
# itemsets and count again. That keeps who had what, and destroys only when.
#
# Patterns were picked for being frequent, out of millions that might have been, so the test
# corrects for every pattern that could have been picked. Here are those that most clearly exceed
# their shuffled count.

# %%
ordered = episodes.patterns(found.by_order, size, page.rule, top=12)
if len(ordered):
    page.save(ordered, "ordered_patterns")
    alt = "For each pattern, the patients who have it, beside the number expected after shuffling."
    page.figure(episode_figures.against_shuffled(ordered), "ordered_patterns", alt)
else:
    page.say("**In this cohort there is no such pattern to show.**")

# %% [markdown]
# A test should also stay quiet when there is nothing to find. So we shuffle the cohort first, and
# then mine and test it as if it were real.

# %%
control = mine(shuffle_order(found.sequences, seed=1), found.max_gap, seed=2)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
planted = ""
if "sequences" in study.corpus.truths:
    truths, best = recovery.planted_patterns(study), list(found.by_order["pattern"][:12])
    planted = (
        f"The ward planted {len(truths)} sequences of four symptoms, and "
        f"{sum(each in best for each in truths)} of them are among the twelve clearest."
    )
page.say(
    f"Of {len(found.patterns):,} frequent patterns, {len(found.by_order):,} owe something to "
    f"order. In the shuffled cohort, {len(control.by_order):,} of {len(control.patterns):,} do."
    if not page.rule.hides(size)
    else "The cohort is too small for its patterns to be counted here.",
    planted,
    "An order is not a cause. A scan's findings follow the symptom that prompted the scan, and a "
    "diagnosis is written after its signs. A long pattern may also pass on the strength of a "
    "shorter one inside it.",
)

# %% [markdown]
# ## Summary
#
# - PrefixSpan grows a pattern one event at a time, and abandons it as soon as it is rare.
# - A pattern may skip events, unless you set a gap.
# - Support rewards common events. Compare with shuffled order, and check that a shuffled cohort
#   finds nothing.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** Among the three invented patients, what is the support of "fever, then cough", and
# of "fever, then rash"? Put both in a list named `supports`.

# %% jupyter={"source_hidden": true} tags=["solution"]
rests = after("fever", patients)
supports = [sum(any(event in now for now in rest) for rest in rests) for event in ("cough", "rash")]
page.check(supports, [1, 0], "Events in one itemset have no order.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Two patients have fever and rash, but at the same moment. That is another pattern, "fever + rash".
# How finely we cut time decides which of the two we find.

# %% [markdown]
# **2. Change.** Call `helpers.prefixspan` on `patients` with a minimum support of 3. Put the number
# of patterns in `n_patterns`.

# %% jupyter={"source_hidden": true} tags=["solution"]
n_patterns = len(helpers.prefixspan(patients, min_support=3))
page.check(n_patterns, 2, "A single event is a pattern too.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# They are "cough" and "fever". Everyone has both, but not in the same order, so neither can be
# extended and the search ends at once.

# %% [markdown]
# **3. Explain.** "Cough, then pneumonia" far exceeds its shuffled count. Does coughing cause
# pneumonia?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# No: it is the other way round. The pneumonia was there first, and was *written* later, once an
# X-ray had shown it. The test finds that an order is not chance. What made the order, whether the
# illness or the routine of a hospital, it cannot say.
