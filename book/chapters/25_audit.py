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
# # The leakage audit
#
# **Is this score high for the right reason?**
#
# A model that predicts death from a note that says "patient expired" has predicted nothing. That is
# a [leak](../glossary.md#leak), and notes are full of them, because they are written as the outcome
# unfolds. No error is raised. The score just looks good.
#
# By the end of this chapter you can look for five kinds of leak, measure what each is worth, and
# say what a score is without it. Every check refits only the [bag of words](04_bag_of_words.ipynb),
# so the audit is cheap enough to run in every build.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
import numpy as np
from sklearn.metrics import roc_auc_score

from helpers.show import audit, audit_figures, open_chapter, tables

study, page = open_chapter(globals())
checks, outcomes = study.audit, study.audit.outcomes

# %% [markdown]
# ## A leak, by hand
#
# Invent 1,000 patients, each of whom gets a note every 12 hours or so. Now "predict" a stay of over
# three days with no words at all, just by counting notes.

# %%
random = np.random.default_rng(0)
days = random.exponential(3, size=1000)
n_notes = random.poisson(2 * days)
round(roc_auc_score(days > 3, n_notes), 2)

# %% [markdown]
# That is an excellent AUC, and it is useless: the count is known only when the stay is over. A bag
# of words inherits the leak, since more notes mean more words. To say how much of a score it
# explains, we measure from chance. If the words score 0.98 and the count 0.95, the count has 0.45 /
# 0.48 of it.
#
# ## What can be had without reading
#
# So we put each score beside three that read nothing: the note count; always answering the
# commonest class; and the same model fitted to shuffled labels, which should be near chance, give
# or take the luck of the test set. In macro-F1, random guesses score more than the commonest class
# does.

# %%
if len(baselines := audit.baselines(study, page.rule)):
    page.table(baselines, "audit_baselines", "AUC or macro-F1, beside three baselines.")
else:
    page.say("No task has enough test patients in this cohort to be scored.")

# %% [markdown]
# ## Later notes
#
# The whole stay and the first 24 hours can have different patients, because some die or leave
# early. To isolate the *notes*, we fix the patients as those still there at 24 hours, keep the
# split, and let the model read further and further. Whatever a curve gains after the hour of the
# prediction is a score that could not have been had in time to use it.

# %%
curves = {task: scores for task in outcomes if (scores := checks.by_hours(task))}
if curves:
    table = audit.estimates(curves, "hours")
    page.save(table, "audit_hours")
    page.figure(
        audit_figures.by_hours(table), "audit_hours", "Each outcome's score against hours of notes."
    )

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.show.page import join

sizes = [
    f"{tables.title(task)} ({audit.population(study, page.rule, task, 'first_24h')})"
    for task in curves
]
page.say(
    f"The fixed cohorts are: {join(sizes)}."
    if curves
    else "**This check cannot run here.** It needs timed notes, and an outcome with enough cases."
)

# %% [markdown]
# ## Words that state the label
#
# Next we look for the answer itself. The audit knows common ways to state a death, a planned
# admission or a length of stay in English, and the names of any task's classes. It looks for them
# in the text, and in header lines such as `Admitting Diagnosis:`. It also *discovers* any other
# word that is surely a hundred times as common in one class as outside it, which takes at least 370
# patients outside the class. All of this uses the training patients alone.
#
# A stated gender or age is no leak. That is what those probes ask about.

# %%
stated = audit.statements(study, page.rule)
if len(stated):
    page.table(
        stated,
        "audit_statements",
        "Wordings that go with a class, and the share of patients who have them.",
    )
else:
    page.say("There is no such wording to show.")

# %% [markdown]
# Then it removes them all, with the whole of each such header line, and fits again. If your notes
# have lost their line breaks, that takes the rest of the note too, and overstates the fall.

# %%
masked = {
    task: {"as written": checks.as_written(task), "words removed": checks.unstated(task)}
    for task in outcomes
}
if masked:
    table = audit.estimates(masked, "notes")
    page.save(table, "audit_unstated")
    page.figure(
        audit_figures.rows(table, "AUC or macro-F1"),
        "audit_unstated",
        "Scores with and without those words.",
    )

# %% [markdown]
# A small fall does not clear a task. Remove "expired", and the morphine and the family at the
# bedside remain. Masking finds the plainest leaks, and it takes a time window to remove the late
# notes themselves. To build the whole book on masked notes, give `-p mask_label mortality`.
#
# ## One kind of note
#
# If a score rests on one category of note, read some of those notes.

# %%
changes = audit.categories(study, page.rule)
if len(changes):
    page.save(changes, "audit_categories")
    chart = audit_figures.rows(changes, "Change in score without that category", mark=0)
    page.figure(chart, "audit_categories", "The change in each score when a category is left out.")
else:
    page.say("This needs an outcome, and two categories of note.")

# %% [markdown]
# ## Near copies across the split
#
# Splitting by patient does not help if one report was filed twice under two numbers. We count the
# test notes whose [fingerprint](17_fingerprints.ipynb) is within three bits of a training note's,
# and score again without the patients who have mostly such notes. A clear fall is listed under
# Findings.

# %% jupyter={"source_hidden": true} tags=["remove-input"]
twins = checks.twins
if page.rule.hides(len(twins.notes)) or page.rule.hides(np.count_nonzero(twins.twinned)):
    page.say("Too few test patients have a near copy for the count to be shown.")
else:
    page.say(
        f"Of {page.rule.count(twins.notes.sum())} test notes, "
        f"{page.rule.count(twins.twinned.sum())} have a near copy in training. A normal report "
        "from a template counts too, and is harmless."
    )

# %% [markdown]
# ## Whom the rules remove
#
# A cohort rule can make a task easier by removing its hard cases. The first paper's rule on time
# order is meant to catch clerical errors, but a death often puts the recorded times out of order.

# %%
if "mortality" in study.corpus.stays:
    page.table(
        tables.attrition_by_outcome(study, page.rule),
        "audit_attrition",
        "Removed by each rule, by outcome.",
    )

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if other := checks.without_time_order:
    lines = audit.read_time_order(study, other, page.rule)
    page.say("Mortality, on two cohorts that are each split afresh:", "\n".join(lines))
else:
    page.say("That rule is not tested here: it needs recorded times, and enough deaths to score.")

# %% [markdown]
# ## Findings
#
# A difference raises an alarm only if it survives the [Holm
# correction](../glossary.md#holm-correction) over the whole audit. A wording raises one if it
# clearly goes with a class, whatever it adds to the score.

# %%
page.save(audit.findings(study, page.rule), "audit_findings")
sentences = [f"- {sentence}" for sentence in audit.read_findings(study, page.rule)]
page.say("\n".join(sentences) or "**The audit raises no alarm.**")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if not outcomes:
    page.say("But this corpus has no outcome that can be scored, so nothing was checked.")
if study.settings.mask_label:
    page.say(
        "This build masks a label, but the check on stated labels starts from the notes as written."
    )
if study.about.synthetic:
    page.say(
        "The ward plants four leaks: notes that tell of a death or of a transfer, the admitting "
        "diagnosis in a header, and the number of notes. Build with `-p ward_leaks false`, and the "
        "audit should fall silent."
        if study.settings.ward_leaks
        else "This ward was generated without leaks, so it should raise none."
    )

# %% [markdown]
# ## Summary
#
# - Put every score beside what can be had without reading.
# - Measure a leak on the same patients and the same split, with it and without it.
# - Silence is not proof. The audit finds the leaks that it knows how to look for.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** The words score an AUC of 0.90, and the note count 0.80. What share of the score
# is available from the count? Put it in `available`.

# %% jupyter={"source_hidden": true} tags=["solution"]
available = (0.80 - 0.5) / (0.90 - 0.5)
page.check(available, 0.75, "Measure both from chance.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Dividing 0.80 by 0.90 would credit the count with the 0.5 that a coin gets.

# %% [markdown]
# **2. Change.** Keep the invented patients who stay over a day, and draw the notes of their first
# day only: `np.random.default_rng(1).poisson(2, ...)`. Put the AUC of that count in `early_auc`, to
# one decimal.

# %% jupyter={"source_hidden": true} tags=["solution"]
still_here = days[days > 1]
first_day = np.random.default_rng(1).poisson(2, len(still_here))
early_auc = round(roc_auc_score(still_here > 3, first_day), 1)
page.check(early_auc, 0.5, "Everyone who is left has had the same time to gather notes.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The leak has gone. Had we kept those who left within the day, their few notes would still have
# given them away. A window must fix the patients as well as the hours.

# %% [markdown]
# **3. Explain.** The audit raises no alarm on your mortality model. Name a leak that it could have
# missed.

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Any that it has no check for. A note may have been edited after the death and kept its first time
# stamp. Or the patients who died may come from another unit, with a form of its own. Read the
# [heaviest words](10_predictive_words.ipynb), and ask someone who writes these notes.
