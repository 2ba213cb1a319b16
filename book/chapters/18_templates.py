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
# # Templates and copies
#
# **How much of a note did its author write afresh?**
#
# Often not much. The headings came with the form, and the history was pasted from yesterday. This
# matters to anyone who counts words: a fever that is copied forward for five days looks like five
# fevers. [Zhu et al. (2021)](../references.md#zhu2021) use their clusters to generate prototype
# [templates](../glossary.md#template). We do that, and add a measure of
# [copy-forward](../glossary.md#copy-forward).
#
# By the end of this chapter you can recover a form from the notes that were written on it, and mark
# the lines that were copied.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
from collections import Counter

import helpers
from helpers.show import exploring, figures, notes, open_chapter, recovery

study, page = open_chapter(globals())
cohort = study.sepsis
texts, patients = cohort.notes["text"], cohort.notes["patient_id"]

# %% [markdown]
# ## A template, by hand
#
# Here are three invented reports. Count how many of them have each line.

# %%
reports = [
    "CHEST X-RAY\nHistory: cough\nTaken at 0410.\nLungs are clear.",
    "CHEST X-RAY\nHistory: fall\nTaken at 2200.\nRib fracture.",
    "CHEST X-RAY\nHistory: fever\nTaken at 0930.\nLeft base opacity.",
]
Counter(line for report in reports for line in report.splitlines()).most_common(2)

# %% [markdown]
# Only the title repeats exactly, yet you can see two more lines of the form. They have *slots*. So
# we blank out numbers and tags before counting, and if a line is still rare, try again with only
# the part before its colon.

# %%
helpers.find_template(reports)

# %% [markdown]
# ## The prototype of a cluster
#
# The paper makes a prototype from each cluster, and does not say how. Its authors' earlier method
# takes the cluster's example. We count lines as above, in each [cluster](17_fingerprints.ipynb). We
# show the one whose prototype has the most lines, keeping those that 40% of its notes have.

# %%
groups = texts.groupby(study.embedding.clusters.labels_)
prototypes = {cluster + 1: helpers.find_template(group.head(1000)) for cluster, group in groups}
cluster = max(prototypes, key=lambda number: len(prototypes[number]))

# %%
if prototypes[cluster].empty:
    page.say("No cluster has a line that so many of its notes share.")
elif page.rule.restricted:
    page.say(
        "A template's lines can name people and places, so only the `--private` copy shows one."
    )
else:
    lines = "\n".join(prototypes[cluster]["line"])
    notes.show_note(page, lines, caption=f"The prototype of cluster {cluster}.")

# %% [markdown]
# ## Templates without clusters
#
# Ten clusters cannot find twenty forms, and a rare form is lost in a cluster of commoner ones.
# There is a more direct sign: lines of one form occur *together*. So we also look for lines that
# share nearly all of their notes, or paragraphs that recur whole, and generate a prototype from the
# notes that have them.

# %%
templates = helpers.discover_templates(texts, patients)
if len(templates):
    summary = exploring.template_sizes(templates, page.rule)
    caption = "The commonest, counted among at most 20,000 notes. A note may fit several."
    page.save(summary, "templates")
    page.table(summary.head(12), "commonest_templates", caption)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if templates.empty:
    page.say("No two lines travel together through the notes of 11 patients: no form was found.")
elif "templates" in study.corpus.truths:
    shares = recovery.recovered_templates(study, templates)
    page.say(
        f"The ward was written from {len(shares)} forms. For {shares.eq(1).sum()} of them, a "
        f"template found here has every fixed line. On average the best has {shares.mean():.0%}."
    )

# %% [markdown]
# ## The headers
#
# The paper's Table S3 lists the headers of its notes. Here are the commonest of ours, with each
# one's spellings merged, so that `CV` and `Cardiac` count as one.

# %%
headers = exploring.headers(helpers.list_headers(texts, patients), page.rule)
page.save(headers, "headers")
if len(headers):
    page.table(headers.head(15), "commonest_headers", "The full list is in results/headers.csv.")
else:
    page.say("No header is shared by 11 patients.")

# %% [markdown]
# ## Copy-forward
#
# A template repeats *across* patients. A copy repeats *within* one. So we mark a line if an earlier
# note of the same patient has it, unless it is so widespread that it belongs to a form or is a
# stock phrase.

# %%
days = [
    "Fell from a ladder on Monday. Febrile overnight. Plan: cultures.",
    "Fell from a ladder on Monday. Febrile overnight. Plan: home today.",
]
copy = helpers.find_copied(days, patients=["A", "A"]).assign(kind="copied")
notes.show_note(page, days[1], notes.spans_of(copy, "kind"), "An invented second day. Marked:")

# %% [markdown]
# Was this patient febrile on the second night too? The plan suggests not. A mark cannot settle it,
# but it tells a reader, or a program, which statements to doubt.

# %%
copies = helpers.find_copied(texts, patients)
copied = (copies["end"] - copies["start"]).groupby(copies["note"]).sum()
share = copied.reindex(texts.index, fill_value=0) / texts.str.len()
means = exploring.by_category(study, page.rule, 100 * share).groupby("group")["value"].mean()

# %%
if len(copies) and len(means):
    chart = figures.bars(
        means.round().sort_values(ascending=False), "Copied text", "Mean % of a note"
    )
    page.figure(chart, "copy_forward", "The share of copied text in each category of note.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
if not patients.duplicated().any():
    page.say("Each patient has one note, so there is nothing to copy from, and nothing to measure.")
elif "copied" in study.corpus.truths:
    found, planted = recovery.recovered_copies(study, copies)
    page.say(
        f"Of the text that the ward copied on purpose, {found:.0%} is marked. Of what is marked, "
        f"{planted:.0%} was copied on purpose. The rest also repeats an earlier note word for "
        "word: its writer said the same thing again. The text alone cannot tell the two apart."
    )
else:
    page.say(
        "A mark means that the words are the same, not that anyone pasted them. And a copy in "
        "which one number was changed is not marked."
    )

# %% [markdown]
# ## Summary
#
# - What repeats across patients is a template: fixed lines, and slots.
# - What repeats within a patient may have been copied, and may no longer be true.
# - Mark both before you count anything in notes.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** One day's note is `Fell from a ladder on Monday. Temp 38.9 overnight.` The next
# day's is the same, but with 37.2. How many of its two sentences are marked as copied? Put it in
# `n_marked`.

# %% jupyter={"source_hidden": true} tags=["solution"]
two_days = [f"Fell from a ladder on Monday. Temp {t} overnight." for t in (38.9, 37.2)]
start, end = helpers.find_copied(two_days, patients=["A", "A"]).loc[0, ["start", "end"]]
n_marked = two_days[1][start:end].count(". ") + 1
page.check(n_marked, 1, "For a copy, numbers are not blanked out.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The second sentence may well have been pasted and edited. But its number is news, and it is news
# that we want to keep.

# %% [markdown]
# **2. Change.** Add a fourth report to `reports`, with `History: pain` and clear lungs. How
# many lines does `find_template` give now? Put it in `n_lines`.

# %% jupyter={"source_hidden": true} tags=["solution"]
fourth = "CHEST X-RAY\nHistory: pain\nTaken at 1500.\nLungs are clear."
n_lines = len(helpers.find_template([*reports, fourth]))
page.check(n_lines, 4, "Write it on the same form, ending in: Lungs are clear.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# A common *finding* has been taken for part of the form. Counting cannot tell them apart, so look
# at each line's share: a form's own lines are near 1.

# %% [markdown]
# **3. Explain.** Why not simply delete every copied line before any analysis?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# A writer may keep a line because it is still true. Delete "on the ventilator" from the second day
# on, and the patient seems to have been on it for one. A copy is weak evidence that something goes
# on, and no evidence that it has happened again.
