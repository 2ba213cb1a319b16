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
# # Preprocessing
#
# **How does a note become a list of tokens, and what is lost on the way?**
#
# To a computer, `Fever`, `fever` and `fever,` are three different strings, and so are `64 y/o` and
# `64-year-old`. Preprocessing decides which differences matter. It seldom gets more than a
# paragraph in a paper, yet whatever it discards, no later model can get back.
#
# By the end of this chapter you can carry out the paper's five steps, and name something that
# each of them destroys.

# %% tags=["parameters", "remove-cell"]
# Any setting may be given here, or with papermill's -p. `noteprobe build` overrides them all.
source = "synthetic"
data = None
out = "_build"
seed = 0

# %% tags=["remove-output"]
import re

import numpy as np

import helpers
from helpers.show import figures, notes, open_chapter

study, page = open_chapter(globals())

# %% [markdown]
# ## Five steps, by hand
#
# We will work on one invented line. It says that a man of 64, sent from another hospital, is
# short of breath (SOB), with a heart rate of 64 and a blood pressure of 164/64.

# %%
note = "CHIEF COMPLAINT: 64 y/o man from [**Hospital 3**], SOB. HR 64, BP 164/64."

# %% [markdown]
# **1. Remove the tags.** Their wording was written by the de-identification program. Left in, it
# would make "hospital" and "name" look like things that nurses say.

# %%
text = re.sub(r"\[\*\*.*?\*\*\]", " ", note)
text

# %% [markdown]
# **2. Join phrases in capitals.** These are mostly headings, and `CHIEF COMPLAINT` as a heading
# has little to do with a chief or a complaint.

# %%
text = re.sub(r"\b[A-Z]+( [A-Z]+)+\b", lambda run: run[0].replace(" ", "_"), text)
text

# %% [markdown]
# **3. Replace ages with their decade.** This must come before the last step, which would turn the
# age into a number like any other. Only the age phrase changes: the heart rate is 64 too, and it
# is not an age.

# %%
decades = {5: "age_fifties", 6: "age_sixties", 7: "age_seventies"}
text = re.sub(r"(\d+) y/o", lambda age: decades[int(age[1]) // 10], text)
text

# %% [markdown]
# **4. Drop punctuation and case**, and **5. make every number the same token**, `0`.

# %%
by_hand = ["0" if word.isdigit() else word for word in re.findall(r"\w+", text.lower())]
print(by_hand)

# %% [markdown]
# The helper does all five in one pass, and agrees with us.

# %%
helpers.tokenize([note]) == [by_hand]

# %% [markdown]
# ## Where the simple version breaks
#
# Our patterns fit one line. Real writers spell an age in dozens of ways, and some things that look
# like ages are not.

# %%
spellings = [
    "64YOM",
    "64-year-old",
    "64 y.o. F",
    "[**Age over 90 **] yo",
    "2 yr history",
    "T 101 F",
]
dict(zip(spellings, helpers.tokenize(spellings), strict=True))

# %% [markdown]
# Some writers never release the caps lock. Step 2 would weld their sentences into tokens that
# occur once and mean nothing. So a note that is mostly capitals keeps its words, and in any note a
# run of 35 characters or more is left apart.

# %%
helpers.tokenize(
    ["PT RESTING, NO CHEST PAIN", "Pt resting, NO CHEST PAIN, will continue to monitor"]
)

# %% [markdown]
# The second line shows the price. The same three words became one token there, so that a search
# for `pain` finds the first note and misses the second.
#
# Two other losses are worse. These pairs of notes mean very different things:

# %%
normal, shock = helpers.tokenize(["BP 120/80", "BP 60/30"])
better, worse = helpers.tokenize(["no fever, has cough", "has fever, no cough"])
normal == shock, set(better) == set(worse)

# %% [markdown]
# A healthy blood pressure and one that is close to fatal become the same tokens. And once the
# [next chapter](04_bag_of_words.ipynb) gives up word order, `no` is cut loose from the word it
# denied. Whatever a model achieves on these tokens, it achieves without reading one measurement.
#
# ## On this corpus
#
# Here is a whole note with everything marked that is not kept as a plain word, and then the first
# tokens that come out.

# %%
text, _ = notes.telling_note(study.cohort, page)
caption = "An invented note, as the corpus is restricted." if page.rule.restricted else "A note."
notes.show_note(page, text, notes.token_spans(helpers.find_tokens(text)), f"{caption} Marked:")
notes.show_note(page, " ".join(helpers.tokenize([text])[0][:60]), caption="Its first tokens.")

# %% [markdown]
# `study.words` counts every token of the cohort, and the patients who have it.

# %%
words = study.words
commonest = words.head(15)
counts = commonest["count"].map(page.rule.floor).set_axis(page.rule.words(commonest.index))
alt = "A bar chart of the fifteen commonest tokens."
page.figure(figures.bars(counts, "The commonest tokens", "Occurrences"), "commonest_tokens", alt)

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.text.scanner import AGE_TOKENS

share, total = page.rule.share, words["count"].sum()
stating_age = np.flatnonzero([word in AGE_TOKENS for word in study.tokens.words])
age_places = np.flatnonzero(np.isin(study.tokens.ids, stating_age))
age_notes = np.searchsorted(study.tokens.offsets, age_places, side="right") - 1
with_age = study.cohort.notes["stay_id"].iloc[age_notes].nunique()
page.say(
    f"The cohort has {page.rule.count(total)} tokens, of {page.rule.count(len(words))} kinds. "
    f"The share of all the text taken by these fifteen is {share(commonest['count'].sum(), total)}"
    f". At the other end, the share of kinds that occur only once is "
    f"{share(words['count'].eq(1).sum(), len(words))}.",
    f"The share of patients with an age token in some note is "
    f"{share(with_age, len(study.cohort.stays))}. For any others, a model can only guess at age "
    "from what is wrong with them.",
)

# %% [markdown]
# Both ends of such a list hold dead weight. A token that is in every chart cannot tell patients
# apart, and one that is seen once cannot teach anything about a new patient. Most useful words lie
# between, and the next chapter is about finding them.
#
# ## Words that could name someone
#
# De-identification misses things, and a hospital's own export may have had none. Nor does being
# common make a word safe, since one doctor signs hundreds of charts. So on restricted data this
# book prints a token only if at least 11 patients have it *and* it is on a list of ordinary and
# clinical words from which names have been removed.

# %% jupyter={"source_hidden": true} tags=["remove-input"]
from helpers.show.page import join

unlisted = [word for word in words.index[words["patients"] >= 11] if not page.rule.is_known(word)]
if page.rule.restricted:
    page.say(
        f"The number of tokens here that are common enough but not on the list is "
        f"{page.rule.count(len(unlisted))}. They appear as [withheld]. The `--private` copy of "
        "this page names them, and the setting `allow_words` releases those that you judge safe."
    )
elif unlisted:
    page.say(
        "This copy is not redacted. If it were, these would be the commonest tokens withheld, "
        f"unless the setting `allow_words` named them: {join(unlisted[:40])}."
    )

# %% [markdown]
# ## Summary
#
# - Five steps: remove tags, join capital phrases, bin ages, drop punctuation, flatten numbers.
# - Their order matters, and each needs exceptions to survive real text.
# - Ages are the only numbers that get through. Every measurement is lost.

# %% [markdown]
# ## Exercises
#
# **1. Predict.** Write down the tokens of `Pt is 82 y/o, K 3.5, seen by Dr. [**Name 4**].` as a
# list named `predicted`.

# %% jupyter={"source_hidden": true} tags=["solution"]
(predicted,) = helpers.tokenize(["Pt is 82 y/o, K 3.5, seen by Dr. [**Name 4**]."])
page.check(
    predicted,
    ["pt", "is", "age_eighties", "k", "0", "seen", "by", "dr"],
    "A decimal is one number, and a tag leaves nothing behind.",
)

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# The potassium level, `K 3.5`, has become `k 0`. That it was measured survives, and what it was
# does not.

# %% [markdown]
# **2. Change.** Take `64 y/o man`, and do step 5 first: replace every number with `0`. Then give it
# to `helpers.tokenize`. Put the first token in `first_token`.

# %% jupyter={"source_hidden": true} tags=["solution"]
first_token = helpers.tokenize([re.sub(r"\d+", "0", "64 y/o man")])[0][0]
page.check(first_token, "age_under_ten", "Use re.sub, and tokenize what it returns.")

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# No error is raised, and every patient has become a small child. Mistakes in preprocessing are
# silent, so read some of its output.

# %% [markdown]
# **3. Explain.** Ages survive because they are put in bands. How could you save blood pressure in
# the same way, and what could go wrong?

# %% [markdown] jupyter={"source_hidden": true} tags=["solution"]
# Match `BP` and two numbers before step 5, and write a token such as `bp_low`. But someone must
# choose the limits, a pressure may be written without `BP`, and "call if BP under 90/60" is no
# measurement. Each rescue is a small model with errors of its own.
