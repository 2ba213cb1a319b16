"""Results on the open corpora, which `make recorded` stores with the book."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from helpers.probe.verdicts import CANNOT_TELL, FAILS, HOLDS
from helpers.project import find_project
from helpers.show.chapter import build_context
from helpers.show.tables import title

CORPORA = {"neiss": "NEISS", "vaers": "VAERS"}
AGREEING_SEEDS = 4


@dataclass(frozen=True)
class Recorded:
    """Both corpora's results. Each table has the columns ``corpus`` and ``seed``.

    Attributes
    ----------
    scores : DataFrame
        Rows of ``scores.csv``, with the ``variant`` of the settings that gave them.
    claims : DataFrame
        Each claim's verdict.
    contests : DataFrame
        For each task, with and without what states its label, the paired difference between our
        best representation and the paper's.
    runs : dict
        Each corpus's settings, size, input hashes and library versions.
    """

    scores: pd.DataFrame
    claims: pd.DataFrame
    contests: pd.DataFrame
    runs: dict[str, dict[str, Any]]

    def means(self, variant: str = "default") -> pd.DataFrame:
        """Return each score's mean over seeds as ``value``, and its range as ``low``, ``high``."""
        rows = self.scores[self.scores["variant"] == variant]
        groups = rows.groupby(["corpus", "task", "representation", "window", "metric"], sort=False)
        return groups["value"].agg(value="mean", low="min", high="max").reset_index()

    def variants(self, representation: str) -> pd.DataFrame:
        """Return a representation's mean score under each variant of the settings."""
        rows = self.scores[self.scores["representation"] == representation]
        rows = rows.assign(task=rows["task"].map(title))
        table = rows.pivot_table("value", ["corpus", "task"], "variant", sort=False)
        return table.rename_axis(columns=None).reset_index()

    def contest_summary(self) -> pd.DataFrame:
        """Return each contest's mean scores, its difference, and the seeds that were clear."""
        rows = []
        for key, seeds in self.contests.groupby(["corpus", "task", "words"], sort=False):
            gaps, chosen = seeds["difference"], seeds[["ours", "theirs"]].mode().iloc[0]
            rows.append(
                {
                    **{"corpus": key[0], "task": title(str(key[1])), "label words": key[2]},
                    "ours": f"{seeds['our_score'].mean():.3f} ({title(chosen['ours'])})",
                    "paper's": f"{seeds['their_score'].mean():.3f} ({title(chosen['theirs'])})",
                    "difference": f"{gaps.mean():+.3f} ({gaps.min():+.3f} to {gaps.max():+.3f})",
                    "wins": int(seeds["finding"].eq("higher").sum()),
                    "losses": int(seeds["finding"].eq("lower").sum()),
                }
            )
        return pd.DataFrame(rows)

    def verdicts(self) -> pd.DataFrame:
        """Return each claim's verdict on each corpus, with the number of seeds behind it."""
        table = self.claims.pivot_table("verdict", "claim", "corpus", aggfunc=agreed, sort=False)
        return table.rename_axis(columns=None).reset_index()


def recorded_folder() -> Path:
    """Return ``book/recorded`` of the book that is being built, or that we are in."""
    return (build_context().project or find_project()) / "book" / "recorded"


def read_recorded() -> Recorded:
    """Read the recorded results on NEISS and VAERS."""
    root = recorded_folder()

    def table(file: str) -> pd.DataFrame:
        parts = [
            pd.read_csv(root / key / file).assign(corpus=name) for key, name in CORPORA.items()
        ]
        return pd.concat(parts, ignore_index=True)

    runs = {
        name: json.loads((root / key / "run.json").read_text()) for key, name in CORPORA.items()
    }
    return Recorded(table("scores.csv"), table("claims.csv"), table("contests.csv"), runs)


def read_sepsis_reports() -> dict[str, pd.DataFrame]:
    """Read the tables that were recorded on the sepsis case reports, by name."""
    paths = (recorded_folder() / "sepsis-reports").glob("*.csv")
    return {path.stem: pd.read_csv(path, keep_default_na=False) for path in paths}


def agreed(verdicts: pd.Series) -> str:
    """Give a verdict that four seeds reach and none opposes; otherwise, cannot tell."""
    holds, fails = int(verdicts.eq(HOLDS).sum()), int(verdicts.eq(FAILS).sum())
    for verdict, count, against in ((HOLDS, holds, fails), (FAILS, fails, holds)):
        if count >= AGREEING_SEEDS and not against:
            return f"{verdict} ({count} of {len(verdicts)})"
    tally = [
        f"{verdict} in {count}" for verdict, count in ((HOLDS, holds), (FAILS, fails)) if count
    ]
    return f"{CANNOT_TELL} ({', '.join(tally)})" if tally else CANNOT_TELL
