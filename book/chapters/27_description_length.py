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
# # How much does it hold?
#
# **Two representations both "hold gender". Does one hold it better?**
#
# Given enough patients, a probe can dig a fact out of almost anything that keeps a trace of it,
# even random vectors. The final score hides how hard it had to work. We would like a measure that
# rewards getting there early, and that has a unit.
#
# By the end of this chapter you can read a learning curve, and turn it into a number of bits.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
import numpy as np

from helpers.show import audit, audit_figures, open_chapter

study, page = open_chapter(globals())

# %% [markdown]
# ## Bits, by hand
#
# Suppose that you must send me eight patients' labels, and that I already have their notes. If we
# share a model that gives the true label a chance of `p`, the best code takes `-log2(p)` bits. A
# coin toss costs one bit. A confident and right model costs nearly none, and a confident mistake is
# expensive.

# %%
chances = {
    "a coin": [0.5] * 8,
    "a good model": [0.9] * 7 + [0.3],
    "a rash model": [0.999] * 7 + [0.001],
}
{name: round(float(-np.log2(given).sum()), 1) for name, given in chances.items()}

# %% [markdown]
# The last two both get seven of the eight right. Yet one saves most of the bits, and the other does
# worse than the coin.
#
# But how do we come to share a model? You send a few labels at full price. We each fit the same
# probe to them, and use it to send as many again, more cheaply. Then we refit, and so on, doubling
# each time. The total is the online [description length](../glossary.md#description-length). A
# representation that makes the fact easy to learn starts saving sooner.
#
# ## Learning curves
#
# The same fits give a learning curve. We ask about the facts that a note mentions only in passing,
# and about a control if the corpus has one. If it has none of those, we take up to four others.

# %%
wanted = ["gender", "age", "ethnicity", "control_null"]
scored = [task for task in wanted if task in study.scorable()] or study.scorable()[:4]
names = ["bow", "embeddings", "random_vectors", "all_words"]
learned = {
    task: {name: study.stages.learning(study.tasks[task], name).result for name in names}
    for task in scored
}


# %%
def curve(name):
    sized = {
        task: {
            page.rule.floor(n): score
            for n, score in each[name].curve.items()
            if not page.rule.hides(n)
        }
        for task, each in learned.items()
    }
    return audit.estimates(sized, "patients")


if scored:
    chart = audit_figures.curves({name: curve(name) for name in names})
    page.figure(chart, "learning_by_size", "Test score against the number of training patients.")
else:
    page.say("No task has enough test patients in this cohort, so there is nothing to learn.")

# %% [markdown]
# A curve that is still rising at its right edge says that more patients would help. One that has
# flattened below the others says that they would not, and that the representation is the limit.
#
# ## Bits saved
#
# We compare each total with the cost of sending the labels knowing only how common each class is.

# %%
if scored:
    saved = audit.estimates(
        {
            task: {name: each.saved for name, each in by_name.items()}
            for task, by_name in learned.items()
        },
        "representation",
    )
    page.save(saved, "description_length")
    chart = audit_figures.rows(saved, "Share of the bits saved", mark=0)
    page.figure(
        chart,
        "description_length",
        "The share of each label's bits that each representation saves.",
    )

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.show.page import join
from helpers.show.tables import title

lines = []
for task, by_name in learned.items():
    best = max(names, key=lambda name: by_name[name].saved.value)
    cost, share = by_name[best].plain_bits, by_name[best].saved
    outcome = (
        f"The most saved is {share.value * cost:.2f} bits, a share of {share.value:.2f}, "
        f"by {title(best)}."
        if share.interval()[0] > 0
        else "No representation clearly saves any."
    )
    lines.append(f"- A label of {join([title(task)])} costs {cost:.2f} bits. {outcome}")
page.say("\n".join(lines))

# %% [markdown]
# Zero means that the notes were no help, and below zero that the probe misled. No representation
# can reach 1, since the first thirty-second of the labels goes at full price. The probe's chances
# are [calibrated](28_calibration.ipynb) on the development patients, whose labels we do not charge
# for.
#
# ## Summary
#
# - A final score says whether a fact can be recovered. A learning curve says at what cost.
# - Description length adds up that curve in bits, and charges for overconfidence.
# - Compare with random vectors, which show what a probe can dig out unaided.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** A label has four classes that are equally common. How many bits does it cost to
# send with no help from the notes? Put it in `plain_cost`.

# %% jupyter={"source_hidden": true} tags=["solution"]
plain_cost = -np.log2(1 / 4)
page.check(plain_cost, 2, "What chance does the true label get?")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# It takes two questions of yes or no. A label with one very common class costs far less, so we
# report the *share* of bits that is saved.

# %% [markdown]
# **2. Change.** A model is right about nine patients in ten, and always states the same confidence.
# Try 0.6, 0.7, 0.8, 0.9 and 0.99. Put the one that costs the fewest bits in `cheapest`.

# %% jupyter={"source_hidden": true} tags=["solution"]
costs = {p: -np.log2([p] * 9 + [1 - p]).sum() for p in (0.6, 0.7, 0.8, 0.9, 0.99)}
cheapest = min(costs, key=costs.get)
page.check(cheapest, 0.9, "The tenth patient's true label gets 1 - p.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The cheapest confidence is the true one. Bits reward a model for knowing how often it is wrong,
# which accuracy and AUC do not.

# %% [markdown]
# **3. Explain.** Suppose that trained and random word vectors end at the same AUC, but the trained
# ones save more bits. What has training bought?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Patients. The fact was in both, and the trained vectors lay it out so that a probe finds it from
# fewer examples. That matters when labels are scarce, and a final score hides it.
