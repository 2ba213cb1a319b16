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
# # The cohort
#
# **Who is in the study, and who was left out on the way?**
#
# No study uses every record. Some are of newborns, whose bodies work differently. Some are too
# short to have notes, and some have clerical errors. Each rule that removes them is reasonable,
# and each also changes whom the results are about.
#
# By the end of this chapter you can apply the paper's rules, read an
# [attrition](../glossary.md#attrition) chart, and check whether a rule removes the sick more often
# than the well.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0
max_notes = 24

# %% tags=["remove-output"]
import pandas as pd

from helpers.show import figures, open_chapter, tables

study, page = open_chapter(globals())

# %% [markdown]
# ## The rules, by hand
#
# [Boag et al. (2018)](../references.md#boag2018) keep a [stay](../glossary.md#stay) if it is the
# patient's first, the patient is older than 15, it lasted at least 12 hours, and its times are in a
# sensible order: admitted to hospital, into the ICU, out of the ICU, discharged. Here are six
# invented stays, with times in hours since the patient was first admitted.

# %%
toy = pd.DataFrame(
    {
        "patient": ["A", "A", "B", "C", "D", "E"],
        "age": [67, 67, 9, 45, 82, 58],
        "icu_in": [2, 90, 1, 5, 3, 1],
        "icu_out": [50, 130, 40, 11, 75, 30],
        "discharge": [200, 200, 96, 48, 72, 120],
        "died": [False, False, False, False, True, False],
    }
)

# %% [markdown]
# Each rule is one line. Decide which stays will survive before you look.

# %%
passes = toy.assign(
    first=toy.groupby("patient")["icu_in"].rank() == 1,
    adult=toy["age"] > 15,
    long_enough=toy["icu_out"] - toy["icu_in"] >= 12,
    in_order=toy["icu_out"] <= toy["discharge"],
)
passes[["patient", "died", "first", "adult", "long_enough", "in_order"]]

# %% [markdown]
# Two stays pass: A's first, and E's. Keeping one stay a patient matters most. Otherwise a model
# could meet the same person in training and in testing, and score well by recognising them.
#
# Look at D, the only patient who died. She was discharged, which for her means the time of
# death, at hour 72. Her ICU bed was recorded as free three hours later. Nothing is wrong with her
# notes, yet the rule about order removes her. We will come back to that.
#
# ## The rules, on this corpus
#
# `study.flow` counts the stays that are left after each rule. A rule applies only if the corpus
# has the columns that it needs.

# %%
flow = page.rule.flow(study.flow)
page.save(flow, "attrition")
alt = "A chain of boxes with the number left after each cohort rule, and the number removed."
page.figure(figures.attrition(flow, study.about.unit), "attrition", alt)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
unit = study.about.unit
page.say(
    f"The cohort is the last box: {flow['stays'].iloc[-1]} {unit}s, each of a different patient "
    "as far as the records can tell.",
    "Where a rule removed 1 to 10, the counts around it are withheld as well, so that it cannot "
    "be worked out by subtraction. `noteprobe check` prints them all."
    if flow["removed"].eq("<11").any()
    else "",
    "The first rule is not in the paper's text. It comes from the query that its code builds on."
    if "charted" in study.corpus.stays
    else "Any rule here that is not among the paper's is ours, added to suit this corpus.",
    "The rule on age also removes those whose age is not recorded, of whom this corpus has some."
    if not study.about.columns
    and "age" in study.corpus.stays
    and study.corpus.stays["age"].isna().sum() > 10
    else "",
)

# %% [markdown]
# For comparison, the paper reports 29,979 stays and 320,855 notes from MIMIC-III. Its text writes
# the rule on order with "before", and its code with "not after". We follow the code.
#
# ## Whom do the rules remove?
#
# If a rule removed patients at random, it would take the same share of those who died as of those
# who lived. We can check, one rule at a time.

# %%
if "mortality" in study.corpus.stays:
    by_outcome = tables.attrition_by_outcome(study, page.rule)
    caption = "Removed by each rule, as a share of those with that outcome who reached it."
    page.table(by_outcome, "attrition_by_outcome", caption)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if "mortality" in study.corpus.stays:
    source_outcomes = study.corpus.stays["mortality"].dropna()
    cohort_outcomes = study.sample().stays["mortality"].dropna()
    before, after = (
        page.rule.share(outcomes.eq("died").sum(), len(outcomes))
        for outcomes in (source_outcomes, cohort_outcomes)
    )
    before = "withheld" if tables.hides_source(study, page.rule) else before
    page.say(
        f"The share who died is {before} in the source, and {after} in the cohort. Where a "
        "row's two shares are far apart, that rule selects by outcome, and a mortality score "
        "describes the patients who are left, not those who arrive."
    )
else:
    page.say(f"That cannot be checked here: {study.labels('mortality').reason}.")

# %% [markdown]
# ## Which notes?
#
# The paper keeps the first 24 notes of each stay that were written by a nurse, a physician or a
# radiologist. We take "first" to mean earliest, between entering and leaving the ICU, and leave
# out notes that are blank or that their author withdrew as an error.

# %%
page.table(tables.note_flow(study, page.rule), "note_attrition", "Notes left after each rule.")

# %% [markdown]
# The rule sets no limit in hours. A patient who leaves after a day has few notes, and one who stays
# a week has many, so the *number* of notes says something about the length of the stay. And the
# last note of a patient who dies in the ICU may describe the death. To see how much that matters,
# we also keep a stricter [window](../glossary.md#window): the notes that existed 24 hours after
# entry, for the patients who were then alive and still in the ICU.

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if "first_24h" in study.windows:
    whole, early = study.sample("paper"), study.sample("first_24h")
    page.say(
        f"That window holds {page.rule.count(len(early.stays))} {unit}s and "
        f"{page.rule.count(early.note_counts.sum())} notes, against "
        f"{page.rule.count(whole.note_counts.sum())} notes for the whole stay."
    )
else:
    page.say("These notes have no times, so that window is not applicable to this corpus.")

# %% [markdown]
# ## Training and testing
#
# Last, the patients are shuffled with a [seed](../glossary.md#seed) and dealt into three groups.
# Models learn from 70%. Another 10%, the development group, is for choices such as when to stop
# training. The remaining 20% are the test patients, and nothing is learned from them: not a model,
# and not even which words are rare. The column `split` says who is in which group.

# %%
stays = study.cohort.stays
scales = {
    "age": ("Age (years)", [15, 30, 40, 50, 60, 70, 80, 90]),
    "length_of_stay": ("Length of stay (days)", [0, 1, 1.5, 2.5, 3.5, 7, 14]),
}
panels = {
    label: tables.binned(stays[name], edges, page.rule)
    for name, (label, edges) in scales.items()
    if name in stays
}

# %%
if panels:
    alt = "Histograms of the cohort's ages and, where they are recorded, lengths of stay."
    page.figure(figures.histograms(panels, "Patients"), "cohort", alt)
    page.say(
        "Each bar runs from the number at its left edge up to the next, so some cover more than "
        "others. Patients with no recorded value are left out."
    )
else:
    page.say("This corpus records neither age nor length of stay, so there is nothing to draw.")

# %% [markdown]
# Use such charts to ask whether these patients are like yours: a model says little about ages that
# it has hardly met. Our charts of age stop at "90+" for a reason. MIMIC-III hides the age of anyone
# over 89 by moving their birth back 300 years, and the loader counts them all as 90. Left as they
# are, they would pull up any average.
#
# ## Summary
#
# - The cohort is one stay for each adult patient, with that stay's earliest notes.
# - Count what every rule removes, and count it by outcome. A rule about data quality can also
#   be a rule about who died.
# - Split by patient, before anything is learned.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** Suppose that a stay had to last 48 hours, and not 12. Which of the invented
# patients would pass all four rules? Put their letters in a list named `left`.

# %% jupyter={"source_hidden": true} tags=["solution"]
long_stays = passes.query("first and adult and in_order and icu_out - icu_in >= 48")
left = set(long_stays["patient"])
page.check(left, {"A"}, "Two passed the 12-hour rule. How long was each in the ICU?")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# E left after 29 hours. A longer minimum gives more notes for each patient, and drops both those
# who recover quickly and those who die quickly.

# %% [markdown]
# **2. Change.** Leave out the rule on the order of times. What share of the stays that pass now end
# in death? Put it in `death_rate`.

# %% jupyter={"source_hidden": true} tags=["solution"]
death_rate = passes.query("first and adult and long_enough")["died"].mean()
page.check(death_rate, 0.33, "Keep the other three rules, and average the column died.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# D comes back, and mortality goes from none to a third. The setting `time_order_rule` makes this
# change to the whole study.

# %% [markdown]
# **3. Explain.** We need one stay for each patient. Why take the first, and not the last?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# On the day of a stay we can know that it is the first. That it is the last is known only
# afterwards, and often because the patient died in it. Choosing last stays would select by the
# outcome.
