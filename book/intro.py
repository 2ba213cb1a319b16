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
# Nurses and doctors write down what no form has a box for: that a patient is "a little more
# awake tonight", or that the family has been called. Models that read those notes can predict a
# great deal. This book asks *what* they are reading when they do, and how you can tell.
#
# It rebuilds the study "What's in a Note?" {cite:p}`boag2018` one step at a time. That study turned
# the notes of intensive care patients into numbers in three ways, and then tested each on seven
# questions, from "is this patient a man?" to "will this patient die in hospital?". Every result of
# ours on these pages was computed when the book was built, and the same pages can be built again on
# other notes with one command.
#
# You need some Python and pandas. You need know nothing of hospitals or of language processing;
# the [glossary](glossary.md) explains the terms of both.
#
# ## This copy

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
from helpers.show import open_chapter

study, page = open_chapter(globals())

# %% tags=["remove-input"]
about = study.about
page.say(
    f"**{about.title}.** {about.description}",
    f"The study covers {page.rule.flow(study.flow)['stays'].iloc[-1]} {about.unit}s, with seed "
    f"{study.settings.seed} and the `{study.profile.name}` profile of model sizes.",
    *about.cautions,
)

# %% [markdown]
# Text with a blue rule beside it, like that above, is written by the code and changes with the
# corpus. The rest is the same in every copy.
#
# The paper used {term}`MIMIC-III`, whose notes are open only to researchers with credentials. The
# book was written without them, and makes no claim to reproduce the paper's numbers. Where the
# paper's figures appear, they are labelled as the paper's.
#
# ## The route
#
# 1. [The data](chapters/01_data.ipynb): what a note looks like, and what it gives away.
# 2. [The cohort](chapters/02_cohort.ipynb): who is studied, and who is left out.
# 3. [Preprocessing](chapters/03_preprocessing.ipynb): from text to tokens.
# 4. [Bag of words](chapters/04_bag_of_words.ipynb): from tokens to one row of numbers a patient.
# 5. [The seven tasks](chapters/05_seven_tasks.ipynb): what that row knows.
# 6. [Word vectors](chapters/06_word_vectors.ipynb): words that keep like company end up close.
# 7. [Pooling](chapters/07_pooling.ipynb): from word vectors to a vector for a stay.
# 8. [The LSTM](chapters/08_lstm.ipynb): reading the notes in order.
# 9. [Three representations compared](chapters/09_comparison.ipynb): the paper's Tables 1 and 2.
# 10. [The words behind a score](chapters/10_predictive_words.ipynb): its Tables 3 to 5.
# 11. [The paper and its code](chapters/11_paper_and_code.ipynb): where they differ, and the cost.
# 12. [Verdicts](chapters/12_claims.ipynb): each of the paper's claims, tested.
# 13. [Does it hold on real text?](chapters/13_real_text.ipynb): results on two open corpora.
#
# A second paper {cite:p}`zhu2021` reads notes for *when* things happened, in order to study sepsis.
# These chapters build the reading that it rests on, and its tools to embed, align and reconstruct.
#
# 14. [Reading a note](chapters/14_reading_a_note.ipynb): times, findings, negation and order.
# 15. [How well does it read?](chapters/15_reading_scored.ipynb): against people's labels.
# 16. [Who has sepsis?](chapters/16_sepsis_cohort.ipynb): a cohort from diagnosis codes.
# 17. [Fingerprints](chapters/17_fingerprints.ipynb): every note in 64 bits, and its kind.
# 18. [Templates and copies](chapters/18_templates.ipynb): the text that nobody wrote afresh.
# 19. [Alignment](chapters/19_alignment.ipynb): many patients on one clock.
# 20. [From wordings to events](chapters/20_wordings.ipynb): when two phrases mean one thing.
# 21. [Episodes](chapters/21_episodes.ipynb): records of cause, symptom and duration.
# 22. [What happens next?](chapters/22_forecasts.ipynb): forecasts from what was known at the time.
# 23. [Patterns](chapters/23_patterns.ipynb): orders of events that many patients share.
# 24. [Verdicts on the sepsis paper](chapters/24_sepsis_claims.ipynb): its Table 1, and its claims.
#
# The last part goes beyond both papers, to ask whether a score deserves belief.
#
# 25. [The leakage audit](chapters/25_audit.ipynb): a high score for the wrong reason.
# 26. [Stronger representations](chapters/26_stronger.ipynb): a low score that hides a signal.
# 27. [How much does it hold?](chapters/27_description_length.ipynb): learning curves, and bits.
# 28. [Right for whom?](chapters/28_calibration.ipynb): probabilities, rare outcomes and groups.
#
# Each chapter asks one question, works the idea by hand on a small invented example, and then
# applies it to the whole corpus.
#
# ## Run it yourself
#
# ```bash
# noteprobe build                                   # an invented ward; needs no network
# noteprobe build --source vaers                    # real reports, open to all
# noteprobe build --source mimic3 --data mimic/1.4  # your own copy of MIMIC-III
# noteprobe build -p top_k 50 -p seed 1             # change any setting
# ```
#
# On data that is not known to be open, the book shows no note, no name and no small group of
# patients. Add `--private` for a second, unredacted copy that is for your eyes alone.
