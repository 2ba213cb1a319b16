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
# # The paper and its code
#
# **When a paper says one thing and its code does another, does it matter?**
#
# [Boag et al. (2018)](../references.md#boag2018) published their code, which is why we can ask. No
# paper has room for every detail, and in a few places the program in the repository `wboag/wian`
# departs from the text. None of this is unusual. It is what you will find in most studies that you
# rebuild, your own included.
#
# By the end of this chapter you can measure a difference of method, where you might have argued
# about it.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
import pandas as pd

import helpers
from helpers.evidence import paper_tasks
from helpers.probe.estimates import compare
from helpers.probe.published import PAPER_WORDS
from helpers.settings import ALL_WORDS
from helpers.show import differences, model_figures, open_chapter, readings, results, tables

study, page = open_chapter(globals())

# %% [markdown]
# ## The tf-idf that was not
#
# The paper keeps each note's top 20 words by tf-idf. In the code, the count of patients who have
# each word comes out as 1. All words then have the same idf, and the ranking is by count alone.
# Here is what that does to an invented note, ranked against two others.

# %%
texts = ["pt pale, melena, pt to ct, pt to icu, pale, melena to lab", "pt to floor", "pt to chair"]
for method in ("tfidf", "count"):
    top = helpers.TopWords(k=2, ranking=method)
    print(method, top.inverse_transform(top.fit_transform(texts))[0])

# %% [markdown]
# Counting keeps `pt` and `to`, which tf-idf exists to remove. That fits an oddity of the paper's
# Table 5, where those very words are near the head of a list. So we have two methods, the one
# described and the one run, and we can try both. `study.vary` gives the same study with a setting
# changed.

# %%
described, as_run = study.vary(ranking="tfidf"), study.vary(ranking="count")
scored = paper_tasks(study)
gaps = compare(
    {task: described.estimate(task, "bow") - as_run.estimate(task, "bow") for task in scored}
)
page.table(results.comparisons(gaps), "ranking_gaps", "Bag of words: tf-idf minus count ranking.")

# %% jupyter={"source_hidden": true} tags=["remove-input"]
page.say(*readings.read_findings(gaps, "Tf-idf", "counting"))

# %% [markdown]
# The rankings also change which words we end up reading. Here are both, beside the paper's lists.


# %%
def heaviest(variant, task, label):
    words = variant.predictive_words(task).query("`class` == @label")["word"]
    return " ".join(page.rule.words(words))


rows = [
    (f"{tables.title(task)}: {label}", name, heaviest(variant, task, label) if variant else theirs)
    for (task, label), theirs in PAPER_WORDS.items()
    for name, variant in {
        "Boag et al.": None,
        "ours, count": as_run,
        "ours, tf-idf": described,
    }.items()
    if not variant or (task in scored and label in study.labels(task).classes)
]

# %%
lists = pd.DataFrame(rows, columns=["class", "list", "words, heaviest first"])
page.table(
    lists, "words_by_ranking", "The paper's lists are from MIMIC-III; ours are from this corpus."
)

# %% [markdown]
# ## The cost of 20 words
#
# The paper gives a reason for the cut: pooling too many words adds noise. That argument is about
# pooled vectors, but the cut is applied to the bag of words as well. We can vary it for both.

# %%
sizes = {"5": 5, "10": 10, "20": 20, "50": 50, "all": ALL_WORDS}
by_size = pd.concat(
    study.vary(top_k=size).scores(["bow", "embeddings"], "paper", scored).assign(words=name)
    for name, size in sizes.items()
)
page.save(tables.shareable_scores(by_size, page.rule), "scores_by_words")

# %%
if scored:
    alt = "Each task's score as more words are kept, for the bag of words and for embeddings."
    page.figure(model_figures.scores_by_words(by_size), "scores_by_words", alt)

# %%
cut, uncut = study.vary(top_k=20), study.vary(top_k=ALL_WORDS)
costs = compare({task: uncut.estimate(task, "bow") - cut.estimate(task, "bow") for task in scored})
page.table(
    results.comparisons(costs), "cost_of_the_cut", "Bag of words: all words minus the top 20."
)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
page.say(
    *readings.read_findings(costs, "Keeping every word", "keeping 20"),
    "The bands in the figure are 95% intervals. The regularisation is the same at every size, "
    "although more columns might want another, so this is the cost of the cut within the paper's "
    "method, and not the most that the words could give."
    if scored
    else "",
)

# %% [markdown]
# ## The smaller differences
#
# For the rest we count how much of this corpus each one touches.

# %%
page.table(differences.smaller_differences(study, page.rule), "differences", "Smaller differences.")

# %% [markdown]
# Some more cannot be put as a share of the corpus.
#
# - **The split** is unseeded in the code, so its tables are one draw. The
#   [real-text chapter](13_real_text.ipynb) shows how far scores move from seed to seed.
# - **The word vectors** may have been trained on the test patients' notes; the paper does not say.
#   Ours never are, unless you load your own.
# - **The LSTM** is given the notes in the database's order. Where a stay has several timed notes,
#   we sort them, and [measure that](08_lstm.ipynb) against shuffling. The code keeps the best of
#   100 epochs by development macro-F1, and we stop early on development loss.
# - **Scaling.** We centre the pooled vectors, and standardise the LSTM's inputs, on the training
#   patients. The paper describes neither.
# - **The window** runs to the end of the ICU stay in paper and code alike, which is why our tables
#   put the note count beside it and, where notes have times, the first 24 hours.
#
# ## Summary
#
# - Published code is part of the method. Read it, and keep a setting for each reading.
# - A difference matters if a paired comparison says so, and that may vary by task and by corpus.
# - A sensible-sounding step, such as keeping 20 words, is a hypothesis until it is varied.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** Ranked by count, which words would the first invented note keep with `k=4`? Put
# them in a list named `four`.

# %% jupyter={"source_hidden": true} tags=["solution"]
top = helpers.TopWords(k=4, ranking="count")
four = set(top.inverse_transform(top.fit_transform(texts))[0])
page.check(four, {"pt", "to", "pale", "melena"}, "Count each word of that note.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The telling words get in once the common ones have been seated. With 20 places the two rankings
# overlap a good deal, which is how such a slip can go unnoticed.

# %% [markdown]
# **2. Change.** The authors' code finds an age, and then replaces its digits wherever they occur.
# In `64 year old, HR 64, BP 164/64`, replace each `64` with `" age_sixties "`, and split at spaces.
# Put the number of age tokens that you get, and the number that `helpers.tokenize` gives, in a list
# named `n_ages`.

# %% jupyter={"source_hidden": true} tags=["solution"]
line = "64 year old, HR 64, BP 164/64"
versions = line.replace("64", " age_sixties ").split(), helpers.tokenize([line])[0]
n_ages = [tokens.count("age_sixties") for tokens in versions]
page.check(n_ages, [4, 1], "str.replace does not care where a number starts.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The extra tokens name the right decade, and raise its count. So this slip may even help the age to
# survive a cut by count. A bug does not always lower a score.

# %% [markdown]
# **3. Explain.** When a paper and its code disagree, which should a rebuild follow?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The code made the published numbers, so follow it to check those. The text is what readers believe
# and will reuse, so follow it to test the idea. Best is to make it a setting, run both, and say
# which one each table shows.
