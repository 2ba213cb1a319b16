"""Write book/recorded: aggregate results on the open corpora, over five seeds.

The corpora are read from the folder in ``NOTEPROBE_DATA``, or else downloaded. Name one as an
argument to record it alone.
"""

import json
import os
import sys
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from helpers import Study
from helpers.cache import versions
from helpers.contest import contest
from helpers.probe.estimates import compare
from helpers.settings import ALL_WORDS
from helpers.show.recorded import CORPORA

RECORDED = Path(__file__).parents[1] / "book" / "recorded"
SEEDS = range(5)

# Each variant's changes to the settings, and the representations that are scored under it.
VARIANTS = {
    "default": ({}, ("bow", "embeddings", "lstm", "note_count")),
    "ranked by count": ({"ranking": "count"}, ("bow",)),
    "all words": ({"top_k": ALL_WORDS}, ("bow",)),
}


def contests(study: Study) -> pd.DataFrame:
    """Hold each task's contest, with the words that state its label and without them."""
    tables = []
    for words in ("kept", "removed"):
        held = {
            task: contest(study.vary(mask_label=task if words == "removed" else None), task)
            for task in study.scorable()
        }
        tests = compare({task: each.our_score - each.their_score for task, each in held.items()})
        sides = pd.DataFrame(
            [
                (task, words, c.ours, c.theirs, c.our_score.value, c.their_score.value)
                for task, c in held.items()
            ],
            columns=["task", "words", "ours", "theirs", "our_score", "their_score"],
        )
        tables.append(sides.join(tests.drop(columns="comparison")))
    return pd.concat(tables).assign(seed=study.settings.seed)


def record(study: Study, folder: Path) -> None:
    """Write one corpus's scores, verdicts and provenance to `folder`."""
    if study.about.restricted:
        raise SystemExit(f"These are not the published files of {study.about.title}.")
    scores, claims, held = [], [], []
    for seed in SEEDS:
        print(f"{study.about.title}, seed {seed}", flush=True)
        for variant, (changes, representations) in VARIANTS.items():
            rows = study.vary(seed=seed, **changes).scores(representations)
            scores.append(rows.assign(seed=seed, variant=variant))
        held.append(contests(study.vary(seed=seed)))
        judged = study.vary(seed=seed).claims()
        claims += [(each.claim, each.verdict, each.remark, seed) for each in judged]
    settings = study.settings.shareable()
    del settings["seed"]
    run = {
        "corpus": study.about.title,
        "patients": len(study.cohort.stays),
        "median_tokens": int(pd.Series(study.tokens.offsets).diff().median()),
        "seeds": list(SEEDS),
        "settings": settings,
        "variants": {variant: changes for variant, (changes, _) in VARIANTS.items()},
        "profile": asdict(study.profile),
        "vector_epochs": study.vectors.epochs,
        "input_hashes": study.stages.input_hashes,
        "versions": versions(),
    }
    folder.mkdir(parents=True, exist_ok=True)
    pd.concat(scores).round(4).to_csv(folder / "scores.csv", index=False, lineterminator="\n")
    pd.concat(held).round(4).to_csv(folder / "contests.csv", index=False, lineterminator="\n")
    verdicts = pd.DataFrame(claims, columns=["claim", "verdict", "remark", "seed"])
    verdicts.to_csv(folder / "claims.csv", index=False, lineterminator="\n")
    (folder / "run.json").write_text(json.dumps(run, indent=2) + "\n")


if __name__ == "__main__":
    root = os.environ.get("NOTEPROBE_DATA")
    for source in sys.argv[1:] or CORPORA:
        with TemporaryDirectory() as out:
            data = Path(root, source) if root else None
            record(Study(source=source, data=data, out=out), RECORDED / source)
