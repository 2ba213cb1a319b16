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
# # Right for whom?
#
# **A model has an AUC of 0.9. Can a doctor act on it, and for every patient?**
#
# The AUC says only that the model tends to rank cases above others. It does not say how many alarms
# are false, whether "20%" means one in five, or whether the model works as well for women as for
# men.
#
# By the end of this chapter you can check each of those, say what it means that notes reveal
# ethnicity, and test the intervals that this book prints.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
import numpy as np
import pandas as pd
from sklearn.metrics import average_precision_score, roc_auc_score

from helpers.probe.claims import HARD_AUC, PAPER_REPRESENTATIONS
from helpers.probe.coverage import coverage
from helpers.show import audit, audit_figures, open_chapter, recorded, trust

study, page = open_chapter(globals())
outcomes = study.audit.outcomes

# %% [markdown]
# ## Rare outcomes, by hand
#
# Take one invented model, and apply it to an outcome that half the patients have, and to one that
# 2% have.

# %%
random, rows = np.random.default_rng(0), {}
for prevalence in (0.5, 0.02):
    truth = random.random(50_000) < prevalence
    risk = random.normal(1.8 * truth)
    rows[prevalence] = roc_auc_score(truth, risk), average_precision_score(truth, risk)
pd.DataFrame(rows, ["AUC", "average precision"]).round(2)

# %% [markdown]
# The AUC barely moves. But when the outcome is rare, most patients who score high do not have it.
# [Average precision](../glossary.md#average-precision) shows that, and it must be read against the
# [prevalence](../glossary.md#prevalence), which is what guessing gets.
#
# We use the strong baseline, [all words](26_stronger.ipynb), on the first 24 hours wherever that
# can run. Where the table says *whole stay*, the notes may state the outcome, and [the
# audit](25_audit.ipynb) applies.

# %%
binary = [task for task in outcomes if study.labels(task).metric == "auc"]
described = {task: trust.rare_outcome(study, page.rule, task) for task in binary}
if binary:
    table = pd.DataFrame([row for row, _ in described.values()])
    page.table(table, "rare_outcomes", "Finding the rarer class, with 95% intervals.")
else:
    page.say("This corpus has no outcome with two classes that can be scored.")

# %% [markdown]
# ## Calibration
#
# A linear probe gives a score, and not a probability. We fit a curve from one to the other on the
# development patients. Then we sort the test patients into five equal groups by their predicted
# chance, and see how many in each had the outcome. A model with good
# [calibration](../glossary.md#calibration) lies on the diagonal. A point above it means that the
# outcome was commoner than predicted.

# %%
drawn = {task: groups for task, (_, groups) in described.items() if len(groups)}
if drawn:
    chart = audit_figures.reliability(drawn)
    page.figure(chart, "calibration", "The share with the outcome, against the predicted chance.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if binary and page.rule.restricted:
    page.say(
        "The corpus is restricted, so a height is only the middle of a range, and an outcome whose "
        "groups would have under 11 patients is not drawn."
    )

# %% [markdown]
# ## By gender, age and ethnicity
#
# A good average can hide a group that the model fails. We score the same model within each group
# that has 20 test cases of every class. Most of these intervals will be wide, and that is a finding
# too: a test set that is large enough for everyone is seldom large enough for anyone in particular.

# %%
groups = audit.estimates({task: trust.by_group(study, task) for task in outcomes}, "group")
if len(groups):
    page.save(groups, "scores_by_group")
    page.figure(
        audit_figures.rows(groups, "AUC or macro-F1"),
        "scores_by_group",
        "Each outcome's score within each group.",
    )
    page.say("A row with no point, or a group with no row, has too few cases to score.")

# %% [markdown]
# ## Is ethnicity hard to read?
#
# [Boag et al. (2018)](../references.md#boag2018) found that none of their representations read
# ethnicity well. [We took](12_claims.ipynb) "hard" to mean an AUC under 0.70. Does that survive a
# stronger reader?

# %%
from helpers.contest import best_of, newer_representations

if "ethnicity" in study.scorable():
    strongest = best_of(study, "ethnicity", [*PAPER_REPRESENTATIONS, *newer_representations(study)])
    score = study.probe("ethnicity", strongest)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.show.tables import title

if "ethnicity" in study.scorable():
    low, high = score.interval()
    verdict = (
        "still hard"
        if high < HARD_AUC
        else "not hard"
        if low > HARD_AUC
        else "too near the line to call"
    )
    page.say(
        f"Here the development patients choose {title(strongest)}, which scores {score.value:.2f} "
        f"({low:.2f} to {high:.2f}). By our rule that is {verdict}"
        + (", and it is clearly above chance." if low > 0.5 else ".")
        + (" On invented notes this is only a demonstration." if study.about.synthetic else "")
    )
else:
    page.say("Ethnicity cannot be scored on this corpus.")
real = (
    recorded.read_recorded()
    .contests.query("task == 'ethnicity'")
    .groupby("words")["our_score"]
    .mean()
)
page.say(
    f"On the real NEISS narratives our best scores {real['kept']:.2f} over five seeds, and "
    f"{real['removed']:.2f} once the words that name a race are removed."
)

# %% [markdown]
# "Hard" is not "absent". A score clearly above 0.5 means that the notes differ by recorded
# ethnicity, and the difference need not be in the patient. It may be in the language that they
# speak, the hospital that they reach, or the way that staff write about them. Two things follow.
# Leaving ethnicity out of a model's inputs does not stop the model from using it. And a model that
# can read it can learn to treat groups differently, so its errors must be checked by group, as
# above. The label is itself a crude administrative record, and no fact of biology.
#
# ## Do the intervals tell the truth?
#
# We have leaned on 95% intervals throughout. To test them we invent a population whose true scores
# are known, draw 100 test sets of 300 patients from it, and count how often each interval holds the
# truth.

# %%
study.stages.cache.stage("coverage", coverage, 100, 300, 0.2, 0).result.round(2)

# %% [markdown]
# With 100 tries, luck alone moves these by up to 0.04. Expect the intervals to be too narrow when a
# class has few cases, or when a score is close to 1.
#
# ## Summary
#
# - For a rare outcome, give average precision beside the prevalence.
# - A ranking is not a probability until it has been calibrated and checked.
# - Score each group, with its interval. A model can use what it was never told.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** An alarm sounds for 90% of the patients who have an outcome, and for 10% of the
# others. One patient in a hundred has it. What share of the alarms are true? Put it in
# `true_alarms`.

# %% jupyter={"source_hidden": true} tags=["solution"]
true_alarms = 0.9 * 0.01 / (0.9 * 0.01 + 0.1 * 0.99)
page.check(true_alarms, 0.08, "Count both kinds of alarm among 1,000 patients.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Nine are true and 99 are false. Staff soon learn to ignore such an alarm.

# %% [markdown]
# **2. Change.** Four patients have the outcomes 0, 1, 0, 1 and the predicted chances 0.1, 0.4, 0.5,
# 0.8. Divide every chance by ten. Put the AUC before and after in a list named `both_aucs`.

# %% jupyter={"source_hidden": true} tags=["solution"]
stated = np.array([0.1, 0.4, 0.5, 0.8])
both_aucs = [roc_auc_score([0, 1, 0, 1], each) for each in (stated, stated / 10)]
page.check(both_aucs, [0.75, 0.75], "Use roc_auc_score on each.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The second model tells a patient 8% when it means 80%, and has the same AUC. Only a check of
# calibration would catch it.

# %% [markdown]
# **3. Explain.** A team removes the column for ethnicity, and says that their model of notes
# therefore treats all groups alike. What would you ask to see?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# How well a probe reads ethnicity from the model's input, and then its errors and its calibration
# in each group, with intervals. Both need the very column that they removed. Keep it out of the
# model, and in the evaluation.
