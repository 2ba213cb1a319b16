"""Write book/recorded/sepsis-reports from the case reports in ``NOTEPROBE_DATA``.

Their terms do not let us pass them on, so all that is written passes the disclosure rule.
"""

import json
import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from helpers import Study
from helpers.cache import versions
from helpers.corpus.case_reports import find_files
from helpers.sepsis.pathways import halves, likeness
from helpers.show import episodes
from helpers.show.disclosure import Disclosure
from helpers.show.recorded import agreed

FOLDER = Path(__file__).parents[1] / "book" / "recorded" / "sepsis-reports"
SEEDS = range(5)


def pattern_tables(study: Study) -> dict[str, pd.DataFrame]:
    """Return the most frequent patterns under each ordering, and those that order matters to."""
    rule = Disclosure(True, lambda: study.words["patients"])
    found = {title: study.pathways(name) for name, title in episodes.ORDERING_TITLES.items()}
    timed = study.pathways("times")
    return {
        "table_1": episodes.side_by_side(found, rule, top=20),
        "by_order": episodes.patterns(timed.by_order, len(timed.sequences), rule, top=10),
    }


def likeness_table(study: Study) -> pd.DataFrame:
    """Compare two halves of the reports, and the reports with the default ward."""
    ward, rows = Study(out=study.settings.out), []
    for name, title in episodes.ORDERING_TITLES.items():
        whole = study.pathways(name)
        pairs = {"two halves": halves(whole, 0), "the ward": (whole, ward.pathways(name))}
        for compared, pair in pairs.items():
            alike = likeness(*pair, 0)
            rows.append((f"{compared}, {title}", alike.value, *alike.interval()))
    return pd.DataFrame(rows, columns=["compared", "likeness", "low", "high"]).round(3)


def claims_table(reports: Path, scratch: Path) -> pd.DataFrame:
    """Judge the claims on half of the reports, against the other half, for each seed."""
    rows = []
    for seed in SEEDS:
        print(f"Sepsis reports, seed {seed}", flush=True)
        folders = [scratch / f"{seed}-{side}" for side in "ab"]
        for folder in folders:
            folder.mkdir()
        for place, path in enumerate(np.random.default_rng(seed).permutation(find_files(reports))):
            shutil.copy(path, folders[place % 2])
        study = Study(
            source="case-reports", data=folders[0], compare_data=folders[1], out=scratch, seed=seed
        )
        rows += [(each.claim, each.verdict, each.remark) for each in study.sepsis_claims()]
    judged = pd.DataFrame(rows, columns=["claim", "verdict", "remark"]).groupby("claim", sort=False)
    return judged.agg({"verdict": agreed, "remark": "first"}).reset_index()


if __name__ == "__main__":
    reports = Path(os.environ["NOTEPROBE_DATA"], "sepsis-reports")
    with TemporaryDirectory() as out:
        study = Study(source="case-reports", data=reports, out=out)
        tables = pattern_tables(study)
        tables |= {"likeness": likeness_table(study), "claims": claims_table(reports, Path(out))}
        run = {"input_hashes": study.stages.input_hashes, "versions": versions()}
    FOLDER.mkdir(exist_ok=True)
    for name, table in tables.items():
        table.to_csv(FOLDER / f"{name}.csv", index=False, lineterminator="\n")
    (FOLDER / "run.json").write_text(json.dumps(run, indent=2) + "\n")
