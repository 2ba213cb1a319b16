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
# # Stronger representations
#
# **When a probe scores badly, is the fact missing from the notes, or only from the
# representation?**
#
# The first paper's three representations all keep only twenty words of each note. A low score
# may just mean that the answer was in the rest. So before we say that notes do not know something,
# we should ask with the best tools that we have.
#
# By the end of this chapter you can build a strong baseline, compare representations fairly, and
# add a representation or a task of your own.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0
encoder = None

# %% tags=["remove-output"]
from sklearn.feature_extraction.text import TfidfVectorizer

import helpers
from helpers.contest import contest, newer_representations
from helpers.probe.estimates import compare
from helpers.show import audit, audit_figures, open_chapter, readings, recorded, trust

study, page = open_chapter(globals())
scored = [task for task in study.scorable() if task not in study.about.controls]

# %% [markdown]
# ## Pieces of words, by hand
#
# To a bag of words, a misspelling is a new word. Cut words into runs of four letters, and some of
# the runs survive.


# %%
def runs(word):
    return {f" {word} "[start : start + 4] for start in range(len(word) - 1)}


sorted(runs("pneumonia") & runs("pnuemonia"))

# %% [markdown]
# ## Four more ways to read
#
# - **All words** keeps every word, every pair of neighbours (so that "no fever" is not "fever"),
#   and those runs of letters, weighted by [tf-idf](../glossary.md#tf-idf).
# - **Topics**, from latent Dirichlet allocation, describe a stay as a mixture of 50 themes, each a
#   set of words that tend to occur together. Both papers discuss them.
# - **Random vectors** are pooled just as [embeddings](07_pooling.ipynb) are, but are never trained.
#   Whatever they score, word2vec cannot take the credit for.
# - A pretrained **sentence encoder** is an optional extra. Install it, and give `-p encoder
#   sentence-transformers/all-MiniLM-L6-v2`. It runs on your own machine, and reads long notes in
#   pieces.
#
# ## A fair contest
#
# It is easy to beat a baseline by tuning only your own side. So here every linear probe weighs the
# classes alike, and gets three tries at its regularisation. The LSTM, whose epochs are tuned
# already, gets three tries at class weights. The *development* patients make each choice, and the
# test patients are scored once.

# %%
names = ["bow", "embeddings", "random_vectors", "lstm", *newer_representations(study)]
study.scores(["lstm"], "paper", scored)  # fits any that are missing, side by side
tuned = {task: {name: study.probe(task, name) for name in names} for task in scored}
if tuned:
    table = audit.estimates(tuned, "representation")
    page.save(table, "tuned_scores")
    chart = audit_figures.rows(table, "AUC or macro-F1")
    page.figure(chart, "tuned_scores", "Each task's score under each tuned representation.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
contests = {task: contest(study, task) for task in scored}
best = compare({task: each.our_score - each.their_score for task, each in contests.items()})
trained = compare(
    {task: each["embeddings"] - each["random_vectors"] for task, each in tuned.items()}
)
page.say(*readings.read_findings(best, "The best newer representation", "the paper's best"))
if scored:
    page.say(
        *readings.read_findings(trained, "Training the word vectors", "leaving them random"),
        "These scores read the whole stay, so the audit's findings apply to them all.",
    )

# %% [markdown]
# ## On real text
#
# Here is the same contest on [NEISS and VAERS](13_real_text.ipynb), over five seeds. For each seed
# the development patients choose each side's representation, and the table names the usual choice.
# A stronger reader may simply be better at finding a stated answer, so we hold it again with the
# words that state the label removed. A *win* or a *loss* is a seed whose paired difference survives
# the Holm correction.

# %%
summary = recorded.read_recorded().contest_summary()
on_real_text = page.about_other("Real data, recorded")
on_real_text.table(
    summary, "recorded_contest", "Mean of five seeds, with the range of the difference."
)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
lead = summary["difference"].str[0].eq("+")
page.say(
    f"Ours is ahead on average in {lead.sum()} of the {len(summary)} contests, and clearly so for "
    f"most seeds in {summary['wins'].ge(3).sum()}. It is clearly behind for some seed in "
    f"{summary['losses'].gt(0).sum()}. The sentence encoder is not among its candidates here."
)

# %% [markdown]
# ## Add your own
#
# A representation is any scikit-learn transformer of text. A task is a label for each stay.
# `study.probe` takes either in place of a name, and does the splitting, the tuning and the
# interval. Here is one of each: triples of letters, and whether a stay's first note is longer than
# most.

# %%
triples = TfidfVectorizer(
    analyzer="char_wb", ngram_range=(3, 3), preprocessor=lambda text: text[:1000].lower()
)

notes, stays = study.cohort.notes, study.cohort.stays
length = stays["stay_id"].map(notes.groupby("stay_id")["text"].first().str.len())
is_long = length > length.median()

# %%
tested = is_long[stays["split"] == "test"]
if min(tested.sum(), (~tested).sum()) < 20:
    print("This cohort has too few test patients to try them on.")
else:
    for name, representation in {"bag of words": "bow", "triples": triples}.items():
        print(f"{name}: AUC {trust.written(study.probe(is_long, representation))}")

# %% [markdown]
# Put your own transformer or label in their place, and the rest stays as it is.
#
# ## Summary
#
# - A weak probe does not show that the notes lack the fact: the representation may have lost it.
# - Try all the words, well tuned, before anything cleverer.
# - Give every side the same tuning, choose on the development patients, and keep a control that has
#   learned nothing.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** `hypotension` and `hypertension` are opposites. How many runs of four letters do
# they share? Put it in `n_shared`.

# %% jupyter={"source_hidden": true} tags=["solution"]
n_shared = len(runs("hypotension") & runs("hypertension"))
page.check(n_shared, 6, "A run may include the space before or after the word.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# That is more than the misspelling shared with its own word. Runs of letters forgive typing and
# blur prefixes, so we keep the whole words beside them.

# %% [markdown]
# **2. Change.** Fit `helpers.AllWords()` to two copies each of `no fever has cough` and `has fever
# no cough`. Put the dot product of the two notes' rows in `alike`.

# %% jupyter={"source_hidden": true} tags=["solution"]
rows = helpers.AllWords().fit_transform(["no fever has cough", "has fever no cough"] * 2).toarray()
alike = rows[0] @ rows[1]
page.check(alike, 0.67, "Use fit_transform, and toarray.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The words and the runs of letters are the same, and are a third each. Only the pairs differ. A bag
# of single words would give 1, and no probe could part the two.

# %% [markdown]
# **3. Explain.** Would the triples tell long first notes from short ones better if they read all of
# a stay, and not just its first 1,000 characters?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Probably worse, where stays have many notes. The label is about the first note alone, and the
# later ones would drown it. With one note a patient it could only help. More text is more signal
# only if it bears on the question.
