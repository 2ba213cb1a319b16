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
# # Three representations compared
#
# **Which representation is best, and how sure can we be?**
#
# We have built all three of the paper's representations. This chapter puts them side by side on all
# seven tasks, as its Tables 1 and 2 do. The paper gives one number a cell, and reads differences as
# small as 0.008. We will add the means to tell a real difference from luck.
#
# By the end of this chapter you can compare two models with a paired interval, correct for making
# many comparisons, and look behind a score at its errors.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
import numpy as np

from helpers.evidence import paper_estimates, paper_tasks
from helpers.probe.claims import PAPER_REPRESENTATIONS, compare_representations
from helpers.show import figures, model_figures, open_chapter, results, tables

study, page = open_chapter(globals())

# %% [markdown]
# ## Tables 1 and 2
#
# The last column is the paper's result on MIMIC-III, and the others are ours on this corpus. The
# note count stands in each group as a reminder of what can be had without reading.

# %%
scores = study.scores()
page.save(tables.shareable_scores(scores, page.rule), "scores")
scores = scores.query("representation != 'all_words'")  # that one comes later in the book
table_1, table_2 = (results.paper_table(study, scores, metric) for metric in ("auc", "macro_f1"))
page.table(table_1, "table_1", "Table 1. AUC on the two-class tasks, with 95% intervals.")
page.table(table_2, "table_2", "Table 2. Macro-F1 on the other tasks, with 95% intervals.")

# %%
if len(scores):
    alt = "Each task's score and interval under each representation."
    page.figure(figures.score_plot(scores.query("window == 'paper'")), "scores", alt)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.show import readings

page.say(*readings.read_tables(study, scores))

# %% [markdown]
# ## Paired comparisons, by hand
#
# Two intervals may overlap although one model is surely better. Take 200 invented patients. Model A
# is right about 150 of them. Model B is right about the same 150, and 10 more.

# %%
a, b = np.arange(200) < 150, np.arange(200) < 160
picks = np.random.default_rng(0).integers(200, size=(2000, 200))
resampled = {"A": a[picks].mean(axis=1), "B": b[picks].mean(axis=1)}
resampled["B - A"] = resampled["B"] - resampled["A"]
{name: np.quantile(values, [0.025, 0.975]).round(2).tolist() for name, values in resampled.items()}

# %% [markdown]
# The intervals of A and B overlap widely, and yet that of their difference is clear of zero. Most
# of each model's uncertainty comes from drawing easy or hard patients, and that luck is shared. A
# [paired comparison](../glossary.md#paired-comparison) scores both on the same draw, so that it
# cancels.
#
# There is a second trap. Each 95% interval is wrong one time in twenty, and three representations
# on seven tasks make 21 comparisons. Even if nothing differed, we should expect about one
# "finding". The [Holm correction](../glossary.md#holm-correction) raises the bar so that the chance
# of *any* false finding is 5%.
#
# ## Paired comparisons, on this corpus
#
# A finding is "higher" or "lower" only if it survives that correction. That means a corrected *p*
# under 0.05, where *p* is how often luck alone would give so large a gap. The intervals are not
# corrected, so one can exclude zero and still be unclear. It is "no difference" only if we can rule
# out a gap of 0.01 either way. Anything else is "unclear", which is not the same as equal.

# %%
tests = compare_representations(paper_estimates(study))
page.table(
    results.comparisons(tests), "paired_tests", "Paired differences between representations."
)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.show.page import join

tally = [f"{count} {finding}" for finding, count in tests["finding"].value_counts().items()]
if tally:
    page.say(
        f"The findings are: {join(tally)}. These intervals cover the choice of test patients. "
        "Another seed would also change the training patients, the word vectors and the network's "
        "starting point, so rerun with a few before you lean on a narrow win."
    )

# %% [markdown]
# ## Behind the AUC
#
# A model gives each patient a score, and someone must choose the level at which to act. The ROC
# curve shows every such choice: how many of the positive cases are caught, against how many of the
# negative ones raise a false alarm. The AUC is the area beneath it, and the dotted line is
# guessing.


# %%
def curve(task, name):
    return results.roc_curve(study.fit(task, name).predictions, page.rule)


binary = [task for task in paper_tasks(study) if study.labels(task).metric == "auc"]
if binary:
    curves = {task: {name: curve(task, name) for name in PAPER_REPRESENTATIONS} for task in binary}
    page.figure(
        model_figures.roc_curves(curves), "roc_curves", "ROC curves for the two-class tasks."
    )

# %% jupyter={"source_hidden": true} tags=["remove-input"]
positives = [f"{study.labels(task).classes[1]}" for task in binary]
if binary:
    page.say(
        f"The positive classes are, in order: {join(positives)}.",
        "Each step of an exact curve would be one patient, so these are smooth curves with the "
        "same areas. Their edges can be far from the truth: read those in the `--private` copy."
        if page.rule.restricted
        else "Look at the left edge of each panel. A ward can follow up few false alarms, so that "
        "is where a model would be used.",
    )

# %% [markdown]
# ## Behind the macro-F1
#
# A confusion matrix counts each kind of mistake. Right answers lie on the diagonal. For ordered
# classes, see whether the errors fall next to it or far away; and look for a pale column, which is
# a class that the model seldom predicts.

# %%
matrices = {
    task: {name: results.confusion(study, page.rule, task, name) for name in PAPER_REPRESENTATIONS}
    for task in paper_tasks(study)
    if task not in binary
}
if matrices:
    alt = "Confusion matrices for the tasks with several classes, under each representation."
    page.figure(model_figures.confusions(matrices), "confusion", alt)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if matrices and page.rule.restricted:
    page.say("The corpus is restricted, so each cell gives a range for its share of the row.")

# %% [markdown]
# ## Summary
#
# - Compare models on the same patients, through the interval of their difference.
# - Correct for the number of comparisons, and do not read "unclear" as "equal".
# - One number hides where the errors fall. Look at the curve and the matrix.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** We make 21 independent comparisons at the 5% level, and nothing really differs.
# What is the chance of at least one "finding"? Put it in `any_false`.

# %% jupyter={"source_hidden": true} tags=["solution"]
any_false = 1 - 0.95**21
page.check(any_false, 0.66, "Start from the chance that all 21 stay quiet.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Two tables in three would have something to report.

# %% [markdown]
# **2. Change.** Model C is right about 160 patients, as B is, but they are the *last* 160. Is the
# paired interval of C minus A clear of zero? Set `is_clear` to `True` or `False`.

# %% jupyter={"source_hidden": true} tags=["solution"]
c = np.arange(200) >= 40
is_clear = np.quantile(c[picks].mean(axis=1) - resampled["A"], 0.025) > 0
page.check(is_clear, False, "Score C on the same picks, and subtract A's scores.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The gain is the same five points. But A and C disagree about 90 patients, where A and B disagreed
# about 10, so far less of the luck cancels. Two scores alone cannot tell you whether they differ.

# %% [markdown]
# **3. Explain.** A colleague finds that a difference is 0.02, with an interval from -0.03 to 0.07,
# and writes "the models perform equally well". What would you write?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# "We cannot tell which is better: the data allow anything from 0.03 worse to 0.07 better." To say
# *equal*, name a margin that does not matter, and show that the whole interval lies inside it.
