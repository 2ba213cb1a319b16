"""Tables of episodes and their patterns, that have passed the disclosure rule."""

from collections.abc import Mapping
from itertools import chain

import pandas as pd

from helpers.sepsis.pathways import Pathways
from helpers.sepsis.patterns.encoding import Pattern
from helpers.sepsis.reconstruction.cohort import first_episodes
from helpers.sepsis.reconstruction.forecasts import Forecast
from helpers.show.disclosure import WITHHELD, Disclosure
from helpers.study import Study

_LISTED_CLUSTERS = 10
THEN = " \N{RIGHTWARDS ARROW} "
ORDERING_TITLES = {"times": "with times", "order": "order alone"}
PREDICTORS = {"naive": "naive", "events": "reconstructed events", "words": "bag of words"}


def spell(pattern: Pattern) -> str:
    """Write a pattern, with "+" between events at one time and an arrow between times."""
    return THEN.join(" + ".join(map(str, itemset)) for itemset in pattern)


def patterns(found: pd.DataFrame, size: int, rule: Disclosure, top: int) -> pd.DataFrame:
    """Write the first rows from `against_shuffled` that may be shown, of `size` patients."""
    rows = []
    for pattern, support, expected, p in found[
        ["pattern", "support", "expected", "p_adjusted"]
    ].to_numpy():
        if rule.shows_name(" ".join(chain(*pattern)), support):
            shuffled = rule.count(round(expected)) if len(pattern) > 1 else ""
            matters = "" if len(pattern) == 1 else "yes" if p < 0.05 else "not clearly"
            counts = rule.count(support), rule.share(support, size)
            rows.append((spell(pattern), *counts, shuffled, matters))
        if len(rows) == top:
            break
    columns = ["pattern", "patients", "share", "if shuffled", "order matters"]
    return pd.DataFrame(rows, columns=columns)


def side_by_side(corpora: Mapping[str, Pathways], rule: Disclosure, top: int = 10) -> pd.DataFrame:
    """Lay out the paper's Table 1: each corpus's most frequent patterns, with their shares."""
    columns = {}
    for name, each in corpora.items():
        best = patterns(each.patterns, len(each.sequences), rule, top)
        columns[name] = pd.Series([f"{row.pattern} ({row.share})" for row in best.itertuples()])
    table = pd.DataFrame(columns).fillna("")
    table.insert(0, "rank", range(1, len(table) + 1))
    return table


def first_records(study: Study) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return one sepsis episode for each patient, and those episodes' records."""
    found = study.reconstruction
    episodes = first_episodes(study.sepsis, found)
    return episodes, found.records[found.records["episode"].isin(episodes.index)]


def causes(study: Study, rule: Disclosure) -> pd.DataFrame:
    """Tabulate the commonest stated causes of sepsis."""
    stated = first_records(study)[0]["cause"]
    counts = stated.value_counts()
    shown = counts[[rule.shows_name(str(name), count) for name, count in counts.items()]].head(8)
    rest = {"(others)": counts.sum() - shown.sum(), "(none stated)": stated.isna().sum()}
    sizes = pd.concat([shown, pd.Series(rest)])
    return pd.DataFrame({"cause": sizes.index, "patients": rule.parts(sizes).to_numpy()})


def symptoms(study: Study, rule: Disclosure) -> pd.DataFrame:
    """Tabulate the commonest events: who has them, and the median of their known lengths."""
    episodes, records = first_records(study)
    longest = records.groupby(["symptom", "patient_id"])["hours"].max().groupby("symptom")
    rows = []
    for name, reach in longest.size().nlargest(12).items():
        if rule.shows_name(str(name), reach):
            known = longest.get_group(name).dropna()
            typical = "" if known.empty else f"{known.median():.0f}"
            typical = WITHHELD if rule.hides(len(known)) else typical
            rows.append((name, rule.share(reach, len(episodes)), rule.count(len(known)), typical))
    return pd.DataFrame(rows, columns=["event", "occurred", "length known", "median hours"])


def reasons(study: Study, rule: Disclosure) -> pd.DataFrame:
    """Tabulate what became of the mentions, leaving out any fate that few patients' had."""
    mentions = study.reconstruction.mentions
    fates = mentions.groupby(mentions["reason"].replace("", "used"))["patient_id"]
    sizes = fates.size()[~fates.nunique().map(rule.hides)].sort_values(ascending=False)
    shares = [rule.share(size, len(mentions)) for size in sizes]
    return pd.DataFrame({"mention": sizes.index, "share": shares})


def merged_wordings(study: Study, rule: Disclosure) -> pd.DataFrame:
    """Tabulate the commonest wordings that clustering made into another event."""
    mentions = study.reconstruction.mentions
    renamed = mentions[mentions["concept"] != mentions["event"]]
    reach = renamed.groupby(["concept", "event"])["patient_id"].nunique()
    rows = [
        (concept, event, rule.count(count))
        for concept, event, count in reach.nlargest(100).reset_index().to_numpy()
        if rule.shows_name(concept, count)
    ]
    return pd.DataFrame(rows[:10], columns=["wording", "event", "patients"])


def cluster_mates(sample: pd.DataFrame, rule: Disclosure) -> pd.DataFrame:
    """Tabulate the concepts in the largest clusters of mentions, which have a ``cluster``."""
    rows = []
    for cluster, members in sample[sample["cluster"] < _LISTED_CLUSTERS].groupby("cluster"):
        reach = members.groupby("concept")["patient_id"].nunique().nlargest(4)
        names = [str(name) for name, count in reach.items() if rule.shows_name(str(name), count)]
        rows.append((cluster, ", ".join(names) or WITHHELD))
    return pd.DataFrame(rows, columns=["cluster", "commonest findings in it"])


def forecast(result: Forecast) -> pd.DataFrame:
    """Tabulate each predictor's ``value``, and its interval from ``low`` to ``high``."""
    rows = [
        (PREDICTORS[name], each.value, *each.interval()) for name, each in result.scores.items()
    ]
    return pd.DataFrame(rows, columns=["predictor", "value", "low", "high"])
