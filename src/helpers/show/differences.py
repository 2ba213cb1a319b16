"""How much of a corpus is touched by each small difference between the paper and its code."""

import re

import pandas as pd

from helpers.show.disclosure import Disclosure
from helpers.show.examples import sampled_notes
from helpers.study import Study
from helpers.text.tokens import find_tokens

_NOT_APPLICABLE = "not applicable"


def smaller_differences(study: Study, rule: Disclosure) -> pd.DataFrame:
    """Tabulate each difference, with the share of notes or stays that it affects."""
    cohort = study.cohort
    faults = pd.DataFrame(map(_faults, sampled_notes(study)["text"]))
    digits, oldest, capitals = (
        f"sampled notes: {rule.share(faults[column].sum(), len(faults))}" for column in faults
    )
    capped = tied = _NOT_APPLICABLE
    if cohort.has_times:
        stays, limit = cohort.stays, study.settings.max_notes
        equal = stays["admit_time"].eq(stays["in_time"]) | stays["out_time"].eq(
            stays["discharge_time"]
        )
        if not stays["admit_time"].equals(stays["in_time"]):  # one may stand in for the other
            tied = f"stays: {rule.share(equal.sum(), len(stays))}"
        at_limit = (study.sample().note_counts == limit).sum()
        capped = f"stays at the limit: {rule.share(at_limit, len(stays))}"
    rows = [
        ("Replaces an age's digits wherever they occur", "Replace the age phrase only", digits),
        ("Loses the tag for an age over 89, and fails on 90", "Put both in the top decade", oldest),
        (
            "Joins capital phrases unless the note has no small letter",
            "Join none in a note that is mostly capitals",
            capitals,
        ),
        ("Takes the first 24 notes that the database returns", "Take the earliest", capped),
        ("Lets two times be equal, where the paper does not", "Follow the code", tied),
    ]
    return pd.DataFrame(rows, columns=["The code", "We", "Share affected here"])


def _faults(text: str) -> tuple[bool, bool, bool]:
    """Tell whether a note repeats its age's digits, is of the oldest, or is nearly all capitals."""
    tokens = find_tokens(text)
    ages = tokens[tokens["kind"] == "age"]
    plain = " ".join(tokens.loc[tokens["kind"].isin(["word", "phrase", "number"]), "text"])
    numbers = [found[0] for age in ages["text"] if (found := re.match(r"\d+", age))]
    upper, lower = sum(map(str.isupper, plain)), sum(map(str.islower, plain))
    return (
        any(number in plain for number in numbers),
        any(re.match(r"90\b|90y|\[", age, re.IGNORECASE) for age in ages["text"]),
        0 < 3 * lower < upper,
    )
