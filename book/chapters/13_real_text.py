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
# # Does it hold on real text?
#
# **What happens when the same methods meet notes that people wrote?**
#
# A method can look fine on invented notes because their inventor thought as the method does. So the
# book carries results from two real corpora that are open to everyone. They were computed ahead of
# time, by `make recorded`. So whatever the banner says of the rest of this copy, the results on
# this page are real.
#
# By the end of this chapter you can say which of the paper's findings travel, and which of them
# these corpora cannot test.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
from helpers.show import figures, open_chapter, readings, tables
from helpers.show.recorded import read_recorded

study, page = open_chapter(globals())
page = page.about_other("Real data, recorded")
recorded = read_recorded()

# %% [markdown]
# ## Two corpora
#
# **NEISS** is the US Consumer Product Safety Commission's record of injuries treated in emergency
# departments. A coder sums up each visit in a line or two of capitals. An invented one would read:
# `64YOM SLIPPED ON WET STAIRS, LANDED ON WRIST. DX: FX RADIUS`.
#
# **VAERS** is where the US CDC and FDA collect reports of illness that followed a vaccination. We
# keep adults who went to hospital or died. *A report does not show that a vaccine caused anything.*

# %% jupyter={"source_hidden": true} tags=["remove-input"]
page.say(
    "\n".join(
        f"- **{name}**: {run['patients']:,} patients, with a median of {run['median_tokens']} "
        f"tokens each; the `{run['profile']['name']}` profile, with {run['vector_epochs']} epochs "
        "of skip-gram."
        for name, run in recorded.runs.items()
    )
)

# %% [markdown]
# They differ from an ICU's notes in a way that limits this whole chapter: **each patient has one
# note**. There is no order for the LSTM to use, no second pooling, no note count to leak, and no
# first 24 hours. They are also tiny beside the 129 million words behind the paper's vectors, which
# puts both of the vector methods at a disadvantage.
#
# ## Five seeds, by hand
#
# A seed decides the split, the word vectors and the network's start. Here is the bag of words
# on VAERS mortality, as five seeds found it.

# %%
bow = recorded.scores.query("representation == 'bow' and variant == 'default'")
bow.query("corpus == 'VAERS' and task == 'mortality'").set_index("seed")[["value", "low", "high"]]

# %% [markdown]
# Any one of those rows could have been the published figure. Below we give the mean of the five,
# and their range. The five test sets overlap, so the range is a guide to luck and not a confidence
# interval.
#
# ## The scores

# %%
means = recorded.means().query("representation != 'note_count'")


def show(corpus):
    rows = means[means["corpus"] == corpus]
    name = f"recorded_{corpus.lower()}"
    page.table(tables.score_grid(rows), name, f"{corpus}: mean and range of five seeds.")
    alt = f"Mean scores on {corpus}, for each task and representation."
    page.figure(figures.score_plot(rows, "range of five seeds"), name, alt)
    page.say(readings.read_leaders(rows))


show("NEISS")

# %% [markdown]
# A NEISS narrative nearly always opens with the age and sex and closes with the diagnosis, so those
# three tasks are pure tests of what a representation preserves. Anything short of a perfect score
# is mostly something that it has mislaid.

# %%
show("VAERS")

# %% [markdown]
# Do not take the mortality score for a prediction. A report is written after the event, and one
# about a death usually says so.
#
# ## The ranking, and the cut
#
# Here are the two choices of [the paper and its code](11_paper_and_code.ipynb), on real text.

# %%
variants = recorded.variants("bow").rename(columns={"default": "ranked by tf-idf"})
page.table(variants, "recorded_variants", "Bag of words: mean of five seeds.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
cost = variants["all words"] - variants["ranked by tf-idf"]
swing = variants["ranked by count"] - variants["ranked by tf-idf"]
worst, best, least = (variants.loc[row] for row in (cost.idxmax(), swing.idxmax(), swing.idxmin()))
page.say(
    f"The cut to 20 words costs most for {worst['task']} on {worst['corpus']}: {cost.max():.3f}. "
    f"Ranking by count changes a score by anything from {swing.min():+.3f} ({least['task']} on "
    f"{least['corpus']}) to {swing.max():+.3f} ({best['task']} on {best['corpus']}). A note with "
    "20 words or fewer is not cut at all, so expect smaller effects in the corpus of shorter notes."
)

# %% [markdown]
# ## The verdicts
#
# Each claim was [judged](12_claims.ipynb) once for each seed. We give a verdict if four seeds or
# more reach it and none reaches the opposite.

# %%
page.table(recorded.verdicts(), "recorded_claims", "The claims of Boag et al., over five seeds.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.probe.verdicts import HOLDS_FOR_THE_REST

limits = recorded.claims.dropna(subset="remark").assign(
    rest=lambda claims: claims["remark"].str.contains(HOLDS_FOR_THE_REST),
    remark=lambda claims: claims["remark"].str.removesuffix(HOLDS_FOR_THE_REST),
)
by_claim = limits.groupby(["corpus", "claim"], sort=False).agg({"remark": "first", "rest": "sum"})
page.say(
    "Many of those are limited by what a corpus records. *No evidence* means not testable:",
    "\n".join(
        f"- *{claim}*, on {corpus}. {remark}"
        + (f" On the other tasks it holds for {seeds} of the five seeds." if seeds else "")
        for (corpus, claim), remark, seeds in by_claim.itertuples()
    ),
)

# %% [markdown]
# None of this reproduces or refutes the paper, which is about other notes. To test it on its own
# ground you need MIMIC-III, and then one command builds this book on it.
#
# ## Summary
#
# - The same methods run on real text, and the tables above say which claims survive there.
# - One seed is one draw. Report several.
# - With one note a patient, nothing here bears on order or time.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** Averaged over its tasks, which corpus loses more by the cut to 20 words? Put its
# name in `loses_more`. Decide from the length of its notes, and then check in `variants`.

# %% jupyter={"source_hidden": true} tags=["solution"]
lost = variants["all words"] - variants["ranked by tf-idf"]
loses_more = lost.groupby(variants["corpus"]).mean().idxmax()
page.check(loses_more, "VAERS", "A short note has little to cut.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The same setting is nearly harmless on one corpus and costly on another. Twenty is a number for
# one kind of note, and should be chosen again for yours.

# %% [markdown]
# **2. Change.** We looked at the five seeds for one task. Find the range of the five for every
# NEISS task, from `bow`. Put the task with the narrowest in `steadiest`.

# %% jupyter={"source_hidden": true} tags=["solution"]
by_task = bow.query("corpus == 'NEISS'").groupby("task")["value"]
steadiest = (by_task.max() - by_task.min()).idxmin()
page.check(steadiest, "gender", "Group by task, and subtract the minimum from the maximum.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# A score that is nearly perfect has little room to move. On NEISS the lower scores vary more, and
# those are the ones that get argued over.

# %% [markdown]
# **3. Explain.** A reader concludes from this chapter that LSTMs are of no use for clinical notes.
# What have they overlooked?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# This LSTM reads a *sequence of notes*, and here every sequence has length one. Its word vectors
# were also trained on very little text. These corpora show how it fares without its advantage, and
# say nothing of how it fares with it.
