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
# # What Clinical Notes Know
#
# Models that read nurses' and doctors' notes can predict a great deal. This book asks *what* they
# are reading when they do. On two real, open collections of notes, we found:

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% jupyter={"source_hidden": true} tags=["remove-cell"]
from helpers.show import headline, open_chapter
from helpers.show.page import join
from helpers.show.recorded import read_recorded

study, page = open_chapter(globals())

# %% jupyter={"source_hidden": true} tags=["remove-input"]
recorded = read_recorded()
page.say(headline.findings(recorded))
alt = "Scores on real text: the first paper's best, all words, and those less the stated answer."
page.about_other("Real data, recorded").figure(headline.figure(recorded), "headline", alt)
page.say(
    "Each row is a fact to recover, and 1 is perfect. A line is what the stated answer was worth.",
    f"The chapters of this copy were built on **{join([study.about.title])}**: "
    f"{page.rule.flow(study.flow)['stays'].iloc[-1]} {study.about.unit}s, with seed "
    f"{study.settings.seed} and the `{study.profile.name}` profile of model sizes.",
)

# %% [markdown]
# - **Read.** Start with [what a note looks like](chapters/01_data.ipynb). You need only some Python
#   and pandas.
# - **Rerun.** One command builds every page again [on your own notes](rerun.md).
# - **Teach.** There is a [syllabus](teaching.md), with exercises that check themselves, and a
#   [capstone](capstone.md).
#
# ## About this book
#
# It rebuilds two studies, one step at a time. [Boag et al. (2018)](references.md#boag2018) turned
# the notes of intensive care patients into numbers in three ways, and tested each on seven
# questions, from "is this patient a man?" to "will this patient die in hospital?". [Zhu et al.
# (2021)](references.md#zhu2021) read notes for *when* things happened, in order to study sepsis.
# The last part goes beyond both, to ask whether a score deserves belief.
#
# Each chapter asks one question, works the idea by hand on a small invented example, and then
# applies it to a whole corpus. The [glossary](glossary.md) explains the terms of hospitals and of
# language processing. Text with a blue rule beside it is written by the code, and may change with
# the corpus. The rest is the same in every copy.
#
# The first paper used [MIMIC-III](glossary.md#mimic-iii), whose notes are open only to researchers
# with credentials. The book was written without them, and makes no claim to reproduce either
# paper's numbers. Where a paper's figures appear, they are labelled as the paper's. The scores
# above are ours, with every model in the figure tuned alike. They are from [NEISS and
# VAERS](chapters/13_real_text.ipynb), whose patients have one short note each, and [have their
# limits](chapters/29_limits.md).
#
# ## This copy's corpus

# %% jupyter={"source_hidden": true} tags=["remove-input"]
page.say(f"**{join([study.about.title])}.** {study.about.description}", *study.about.cautions)
