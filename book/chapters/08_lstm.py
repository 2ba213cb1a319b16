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
# # The LSTM
#
# **Does the order of the notes tell us anything that their content does not?**
#
# "Very ill, then better" and "better, then very ill" are made of the same notes. Neither a bag of
# words nor pooling can tell them apart. The third representation of [Boag et al.
# (2018)](../references.md#boag2018) is a network that reads a stay's note vectors one at a time,
# and carries a memory from each to the next.
#
# By the end of this chapter you can run a memory by hand, explain why padding needs a mask, read a
# learning curve, and test whether a model really uses order.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0
lstm_epochs = 100
early_stopping = True

# %% tags=["remove-output"]
import numpy as np

from helpers.evidence import order_tasks
from helpers.probe.estimates import compare
from helpers.show import model_figures, open_chapter, results, tables

study, page = open_chapter(globals())

# %% [markdown]
# ## A memory, by hand
#
# Let each note be a single number, for how ill the patient seems. Our reader keeps half of what it
# remembered, and fills the other half from the new note.


# %%
def read(notes, keep=0.5):
    memory = 0.0
    for note in notes:
        memory = keep * memory + (1 - keep) * note
    return memory


recovering, failing = [8, 4, 0], [0, 4, 8]
read(recovering), read(failing)

# %% [markdown]
# The two stays have the same minimum, maximum and mean, and leave different memories. An
# [LSTM](../glossary.md#lstm) is this loop with two changes. Its memory is a vector. And `keep` is
# not fixed: small learned functions, the *gates*, look at each note and decide how much to forget
# and how much to take in.
#
# Our reader remembers the last note best. A *bidirectional* LSTM makes up for that with a second
# reader that goes backwards, and hands both memories to the layers that choose a class.
#
# ## Padding, and why it needs a mask
#
# For speed, stays are read in batches, and short ones are padded with zeros to match the longest.

# %%
read(failing), read([*failing, 0, 0, 0])

# %% [markdown]
# The padding has been read as three healthy notes, and the failing patient has all but recovered. A
# *mask* tells the network which steps to skip. The usual shortcut is to skip any step that is all
# zeros, but a real note with no known word is all zeros too. So we build the mask from each stay's
# count of notes. (The helper goes further, and hardly pads at all: it lays stays end to end, and
# wipes the memory where a new one begins.)

# %%
note_counts = np.array([3, 1, 5])
(np.arange(5) < note_counts[:, None]).astype(int)

# %% [markdown]
# ## Training
#
# The network has many more weights than there are patients, and given time it will memorise them.
# Two things hold it back. [Dropout](../glossary.md#dropout) blanks half of its inputs at each step.
# And after each [epoch](../glossary.md#epoch) we measure the [loss](../glossary.md#loss) on the
# development patients, and in the end keep the weights that did best there. The test patients play
# no part in that choice.

# %%
scores = study.scores(["embeddings", "lstm"], window="paper")
models = {task: study.fit(task, "lstm").model for task in study.scorable()}

# %%
if models:
    curves = model_figures.learning_curves({task: each.history_ for task, each in models.items()})
    page.figure(curves, "learning_curves", "Training and development loss by epoch, for each task.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.show.page import join

sizes, settings = study.profile, study.settings
early = [
    tables.title(task)
    for task, each in models.items()
    if each.best_epoch_ <= 2 < len(each.history_)
]
page.say(
    f"Under the `{sizes.name}` profile the memory has {sizes.lstm_units} numbers in each "
    f"direction, and the next layer {sizes.lstm_dense}. (The paper's are 256 and 128.) Training "
    + (
        f"runs for up to {settings.lstm_epochs} epochs, and stops after five with no gain."
        if settings.early_stopping
        else f"runs for all {settings.lstm_epochs} epochs."
    ),
    "The dot marks the epoch that was kept. Where the grey line goes on falling and the green one "
    "does not, the network is learning its training patients by heart. Grey can lie above green, "
    "as it is measured with dropout on."
    if models
    else "No task has enough test patients here, so no network was trained.",
    f"For {join(early)} the best epoch was the first or second: further training found nothing "
    "that carried over to other patients."
    if early
    else "",
)

# %%
if len(scores):
    page.table(tables.score_grid(scores), "lstm_scores", "Test scores, with 95% intervals.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.show import readings

page.say(*readings.read_rivals(study, "lstm", "embeddings"))

# %% [markdown]
# ## Is it the order?
#
# It is tempting to credit any gain over pooling to the order of the notes. But the LSTM differs in
# other ways too: it is not linear, and it can count the notes. The clean test changes one thing. We
# shuffle each stay's notes, train again, and compare on the same test patients.

# %%
in_order, shuffled = study.vary(note_order="time"), study.vary(note_order="shuffled")
scored = order_tasks(study)  # the outcomes, and any controls
gains = compare(
    {task: in_order.estimate(task, "lstm") - shuffled.estimate(task, "lstm") for task in scored}
)

# %%
if scored:
    page.table(results.comparisons(gains), "order_gains", "Score in time order, minus shuffled.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
helped = [tables.title(task) for task in gains.query("finding == 'higher'")["comparison"]]
if not study.has_order:
    page.say(
        "Each patient has one note here, so there is nothing to shuffle. The LSTM here "
        "is just a small non-linear network, and its scores say nothing about order."
    )
elif scored:
    page.say(
        f"Time order clearly helps for {join(helped)}."
        if helped
        else "Time order does not clearly help for any of these tasks.",
        "The label control order was planted so that it takes the order of the notes to find it. "
        "It shows what this test looks like when order does matter."
        if "control_order" in scored
        else "",
    )

# %% [markdown]
# This matters for reading the paper. It explains the LSTM's wins by its sense of time, but its
# published code never sorts the notes by time: they come in the order that the database returns.
#
# ## Summary
#
# - An LSTM reads the notes in turn, and learns what to remember.
# - Build the mask from counts, and choose the epoch on development patients.
# - To show that order matters, take it away and train again.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** With `keep=0`, what do `recovering` and `failing` leave in the memory? Put the two
# numbers in a list named `forgetful`.

# %% jupyter={"source_hidden": true} tags=["solution"]
forgetful = [read(recovering, keep=0), read(failing, keep=0)]
page.check(forgetful, [0, 8], "Follow the loop through its last step.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Only the last note is left. With `keep=1` nothing would ever get in. A gate chooses between those
# extremes, for each note and each number in the memory.

# %% [markdown]
# **2. Change.** A stay of three notes, 6, 0 and 2, is padded to `[6, 0, 2, 0, 0]`. Read it twice:
# masked by its count of notes, and masked by skipping zeros. Put the two memories in `masked`.

# %% jupyter={"source_hidden": true} tags=["solution"]
padded = [6, 0, 2, 0, 0]
masked = [read(padded[:3]), read([note for note in padded if note])]
page.check(masked, [1.75, 2.5], "The second way also skips a real note.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Skipping zeros loses the one note in which the patient was well, and so remembers them as more ill
# than they were.

# %% [markdown]
# **3. Explain.** Suppose that an LSTM beats pooling on length of stay, and does just as well when
# the notes are shuffled. What might it be using?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Anything that shuffling leaves alone. The likeliest is the number of notes: a memory that gains a
# little at each step is a counter. Compare it with the `note_count` baseline.
