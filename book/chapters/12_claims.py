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
# # Verdicts
#
# **Which of the paper's claims does this corpus support?**
#
# A paper is remembered for its sentences more than for its tables. "The LSTM wins the hard tasks"
# will be repeated long after the 0.008 behind it is forgotten. In this chapter we turn each
# sentence back into a comparison, and let a fixed rule decide.
#
# By the end of this chapter you can state a claim so that it could fail, and tell "does not hold"
# from "cannot tell".

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
import numpy as np

from helpers.probe.estimates import Estimate, compare
from helpers.show import episode_figures, open_chapter, results

study, page = open_chapter(globals())

# %% [markdown]
# ## From an interval to a finding, by hand
#
# Imagine four experiments, each of which measured how much model A beats model B. We invent their
# resamples from a centre and a spread.

# %%
noise = np.random.default_rng(0).normal(size=2000)
invented = {"one": (0.05, 0.01), "two": (-0.05, 0.01), "three": (0.0, 0.002), "four": (0.05, 0.06)}
gaps = {
    name: Estimate(centre, centre + spread * noise) for name, (centre, spread) in invented.items()
}
findings = compare(gaps)
findings.round(3)

# %%
chart = episode_figures.intervals(findings.rename(columns={"difference": "value"}), "A minus B")
chart.axes[0].axvspan(-0.01, 0.01, color="#DDDDDD", zorder=0)
alt = "Four intervals: above a narrow band around zero, below it, inside it, and across it."
page.about_other("Invented example").figure(chart, "four_findings", alt)

# %% [markdown]
# The grey band holds the gaps that are too small to matter. The first interval lies above it, and
# supports "A beats B". The second contradicts that. So does the third, which rules out any gap as
# large as 0.01, our margin for caring. The fourth has the same gain as the first and supports
# nothing, because with so few patients the gain might as well be a loss. The rules have an order:
# we ask first whether the corrected *p* is under 0.05, and only if it is not, whether the interval
# is inside the margin.
#
# A claim **holds** if all of its comparisons come out as it predicts, after the [Holm
# correction](../glossary.md#holm-correction). It **does not hold** if any comes out the other way
# or as no difference. Otherwise, or if a task that it names cannot run, we **cannot tell**. Where a
# remark says "no evidence for" a task, that task could not be tested. Two claims have rules of
# their own, given below.
#
# ## The eight claims

# %%
judgements = study.claims()
page.table(
    results.verdicts(study, judgements), "claims", "The claims of Boag et al., on this corpus."
)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if study.about.synthetic:
    page.say(
        "**These notes are invented, so they can neither confirm nor refute the paper.** They "
        "would only show what the ward's authors put in. The table demonstrates the procedure. "
        "For evidence, see the next chapter, or build the book on real notes."
    )
else:
    page.say(
        "Each verdict is about this corpus, these settings and one seed. A claim that fails here "
        "may be true of the paper's notes; what we learn is how far it travels."
    )

# %% [markdown]
# ## The evidence
#
# Each claim predicts that its differences are above zero, except the first, which asks only that
# they go both ways.


# %%
def evidence(number):
    judgement = judgements[number - 1]
    if len(judgement.comparisons):
        page.table(
            results.comparisons(judgement.comparisons), f"claim_{number}", f"{judgement.claim}."
        )
    if judgement.remark:
        page.say(judgement.remark)


# %% [markdown]
# **1. No representation wins everywhere.** This holds if each of the three is clearly beaten on
# some task, and does not hold if one clearly beats both others on every task. Its comparisons are
# the paired tests of [an earlier chapter](09_comparison.ipynb).
#
# **2. Bag of words wins the easy tasks.** It must beat both rivals on gender, age, ethnicity and
# admission type.

# %%
evidence(2)

# %% [markdown]
# **3. The LSTM wins diagnosis and length of stay.** The paper credits this to the order of the
# notes, so a corpus with one note a patient cannot judge it.

# %%
evidence(3)

# %% [markdown]
# **4. Ethnicity is hard for all.** "Hard" needs a number. We take an AUC under 0.70, midway between
# the paper's best for ethnicity and its worst AUC for any other task. The claim is about these
# three representations, and says nothing of what a stronger one might read.

# %%
evidence(4)

# %% [markdown]
# **5. Age tokens cluster.** A picture in two dimensions can mislead, so we measure in the full
# space. Age tokens should be nearer to one another than to other words of the same frequency. The
# interval comes from drawing 2,000 such sets of other words.

# %%
evidence(5)

# %% [markdown]
# **6. Tf-idf discards demographic words.** Among the test patients, words that state sex (`male`,
# `woman`, `F`) and age tokens should each survive the paper's cut less often than other words do.

# %%
evidence(6)

# %% [markdown]
# **7. More words add noise to pooling.** Embeddings of the top words should beat embeddings of all
# words. This is a tendency, so it holds if some task is clearly better and none clearly worse, and
# does not hold if it is the reverse or there is no difference anywhere.

# %%
evidence(7)

# %% [markdown]
# **8. The top words explain easy tasks, but not length of stay.** Whether a list "makes sense" is a
# matter of taste, so we ask whether it is *enough*. We refit with only the 12 listed words of each
# class, and see what share of the score above guessing is kept. That share should be larger for the
# tasks of the paper's Tables 3 and 4 than for length of stay.

# %%
evidence(8)

# %% [markdown]
# These tests are our reading of the paper's sentences, and another reader might draw a line
# elsewhere. What matters is that the line is stated, and is the same for every corpus.
#
# ## Summary
#
# - A claim becomes testable when it names a comparison, a direction and a margin.
# - "Cannot tell" is a result. The test set is too small for the question, or the corpus lacks what
#   it needs.
# - A verdict belongs to a corpus.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** A very large study finds a gain of 0.004, with a spread of 0.001. What is its
# finding: "higher", "no difference" or "unclear"? Put it in `tiny_gain`.

# %% jupyter={"source_hidden": true} tags=["solution"]
tiny_gain = compare({"large study": Estimate(0.004, 0.004 + 0.001 * noise)})["finding"][0]
page.check(tiny_gain, "higher", "Does its interval exclude zero?")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The gain is real, and is also smaller than our margin for caring. A finding gives a direction.
# Read the size as well.

# %% [markdown]
# **2. Change.** Experiment four's spread of 0.06 falls with the square root of the number of
# patients. Judged alone, does it need 2, 4, 8 or 16 times the patients to come out "higher"? Put
# the smallest in `multiple`.

# %% jupyter={"source_hidden": true} tags=["solution"]
for multiple in (2, 4, 8, 16):
    larger = Estimate(0.05, 0.05 + 0.06 / np.sqrt(multiple) * noise)
    if compare({"four": larger})["finding"][0] == "higher":
        break
page.check(multiple, 8, "The gain must be about twice the spread.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# That supposes the true gain to be 0.05, which the small study could not tell us. It is still a sum
# worth doing before you gather data.

# %% [markdown]
# **3. Explain.** Rewrite "nurses' notes are more informative than doctors'" so that it could fail.

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# For example: "On the same test patients and the first 24 hours, a bag of words from nursing notes
# has a higher AUC for mortality than one from physicians' notes, with a paired 95% interval above
# zero." It names the task, window, model and rule. Decide beforehand, too, whether the two get
# equal amounts of text.
