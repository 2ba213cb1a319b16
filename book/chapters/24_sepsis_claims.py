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
# # Verdicts on the sepsis paper
#
# **Do two corpora tell the same story, and which of the paper's claims hold?**
#
# The one table of [Zhu et al. (2021)](../references.md#zhu2021) lists the ten most frequent
# patterns in two hospitals' notes, and its text calls them "similar and comparable". No pattern is
# in both lists. We need a way to say how alike two lists are, and then we can treat this paper's
# claims as we did [the first's](12_claims.ipynb).
#
# By the end of this chapter you can compare two corpora's patterns, and say what that comparison
# would show by chance alone.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0
compare_data = None
compare_source = None

# %% tags=["remove-output"]
import pandas as pd

from helpers.sepsis.pathways import halves, likeness
from helpers.show import episode_figures, episodes, open_chapter, recorded, results

study, page = open_chapter(globals())

# %% [markdown]
# ## Likeness, by hand
#
# Take the frequent patterns of either corpus, and the share of each corpus's patients who have
# them. Add up the smaller share of each pair, and divide by the sum of the larger.

# %%
shares = pd.DataFrame(
    {"first": [0.30, 0.20, 0.0], "second": [0.25, 0.20, 0.10]}, index=["a", "b", "c"]
)
round(float(shares.min(axis="columns").sum() / shares.max(axis="columns").sum()), 2)

# %% [markdown]
# That is 0.45 / 0.60. It is 1 if every share is the same, and 0 if no pattern is in both. We use
# each corpus's 50 most frequent patterns.
#
# ## Table 1
#
# The paper found few times in its de-identified corpus, and there used order alone. We do both.
# *With times*, events are sorted by onset. By *order alone*, they stand as they were first told,
# and the events of one phrase go together.
#
# Name a second corpus with `-p compare_data PATH`. Without one, we compare two random halves of the
# first, which shows how far short of 1 chance alone leaves the measure.

# %%
pairs, other = {}, study.compared
both = page.about_other(f"{study.about.title}; {other.about.title}") if other else page
for ordering, name in episodes.ORDERING_TITLES.items():
    ours = study.pathways(ordering)
    split = halves(ours, study.settings.seed)
    pairs[f"two halves, {name}"] = split
    if other:
        pairs[f"two corpora, {name}"] = ours, other.pathways(ordering)
        sides = {
            f"1. {study.about.title}": ours,
            f"2. {other.about.title}": other.pathways(ordering),
        }
    else:
        sides = {"one half": split[0], "the other half": split[1]}
    both.table(
        episodes.side_by_side(sides, page.rule), f"table_1_{ordering}", f"Top patterns, {name}."
    )

# %%
large = {
    name: pair
    for name, pair in pairs.items()
    if not any(page.rule.hides(len(each.sequences)) for each in pair)
}
measured = {name: likeness(*pair, study.settings.seed) for name, pair in large.items()}
rows = [(name, each.value, *each.interval()) for name, each in measured.items() if each]
alike = pd.DataFrame(rows, columns=["compared", "value", "low", "high"])
if rows:
    page.save(alike, "likeness")
    both.figure(
        episode_figures.intervals(alike, "Likeness"), "likeness", "The likeness of each pair."
    )
else:
    page.say("There are too few patients or patterns to measure likeness.")

# %% [markdown]
# If you named a second corpus, read its row against the two halves, which show what sampling
# alone does at half the size. If its interval lies well below theirs, the corpora differ by more
# than chance.
#
# ## The claims
#
# Each claim predicts that some differences are above zero, and the [same rule](12_claims.ipynb)
# decides.
#
# - **Examples help local learning** if they beat [notes drawn at random](17_fingerprints.ipynb).
# - **Alignment enlarges the training set** if the first 24 hours hold more than one note a patient.
#   Whether [the larger set trains a better model](19_alignment.ipynb) is another matter, with a row
#   of its own.
# - **Reconstruction helps downstream** if events [forecast fever](22_forecasts.ipynb) better than
#   persistence and than plain words.
# - **Time is linear** if it grows with a power of the notes under 1.5, midway to quadratic.
# - **Two corpora give comparable patterns** if their likeness is over a half, both ways.

# %%
judgements = study.sepsis_claims()
page.table(
    results.verdicts(study, judgements),
    "sepsis_claims",
    "The claims of Zhu et al., on this corpus.",
)

# %%
# A running time differs from run to run, so it is left out of the saved evidence.
evidence = [
    each.comparisons
    for each in judgements
    if each.claim != "Time is linear" and len(each.comparisons)
]
if evidence:
    page.table(
        results.comparisons(pd.concat(evidence)), "sepsis_evidence", "The differences behind them."
    )

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if study.about.synthetic:
    page.say("**These notes are invented, so they can neither confirm nor refute the paper.**")

# %% [markdown]
# ## On real text
#
# These results are stored with the book. They come from 2,099 published case reports of sepsis,
# which Noroozizadeh and Weiss gathered from PubMed Central (arXiv:2504.12326). They are not the
# paper's corpora, and a case is published because it is unusual.

# %%
stored = recorded.read_sepsis_reports()
on_reports = page.about_other("Sepsis case reports, recorded")
on_reports.table(stored["table_1"], "reports_table_1", "The 20 most frequent patterns.")
on_reports.table(
    stored["by_order"],
    "reports_by_order",
    "The 10 that most clearly exceed shuffled order, with times.",
)

# %% [markdown]
# The symptom that brings a patient in comes first, and findings and complications follow. Events
# that are told at one time, such as cough with fever, are a single itemset.

# %%
on_reports.table(
    stored["likeness"], "reports_likeness", "Likeness of two halves, and to the synthetic ward."
)
on_reports.table(
    stored["claims"], "reports_claims", "The claims, on two halves of the reports, over five seeds."
)

# %% [markdown]
# Two halves of one collection are the easiest test of "comparable", and no substitute for two
# hospitals. The ward, whose stories are invented, shows what *unlike* looks like.
#
# ## Summary
#
# - "Similar" needs a measure, and the measure needs a ceiling: two halves of one corpus.
# - That alignment gives more rows is arithmetic. That more rows help is a finding, or is not.
# - Without time stamps, most of this paper's claims cannot be tested at all.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** A second hospital has exactly the first's patterns, in the same rank order, but
# each in half as many of its patients. What is their likeness? Put it in `halved`.

# %% jupyter={"source_hidden": true} tags=["solution"]
terse = shares.assign(second=shares["first"] / 2)
halved = terse.min(axis="columns").sum() / terse.max(axis="columns").sum()
page.check(halved, 0.5, "In each pair, which share is the smaller?")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Their top-ten lists would be identical. This measure also notices how common the patterns are, so
# a hospital that just writes less will look different.

# %% [markdown]
# **2. Change.** Add to `shares` a pattern that 90% of both corpora have. Put the new likeness in
# `with_common`.

# %% jupyter={"source_hidden": true} tags=["solution"]
extended = pd.concat([shares, pd.DataFrame({"first": [0.9], "second": [0.9]})])
with_common = extended.min(axis="columns").sum() / extended.max(axis="columns").sum()
page.check(with_common, 0.9, "Add 0.9 to both sums.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# One near-universal pattern lifts 0.75 to 0.90. That is why we leave out the event "sepsis", which
# nearly everyone in a sepsis cohort has.

# %% [markdown]
# **3. Explain.** Two small corpora have a likeness of 0.6. What must you know before calling that
# high or low?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# What two halves of one corpus score, at a like size. If they reach only 0.65, then sampling
# explains most of the gap, and the corpora are about as alike as could be seen. If they reach 0.95,
# the corpora differ.
