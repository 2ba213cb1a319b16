"""Pattern mining on SPMF's files, beside the prefixspan package, and SPMF if SPMF_JAR names it."""

import os
import re
import subprocess
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from prefixspan import PrefixSpan
from timing import best_of

from helpers.sepsis.patterns import against_shuffled, prefixspan


def spmf(path: Path, share: float) -> tuple[float, int]:
    """Return the least time that SPMF reports in three runs, and its number of patterns."""
    with TemporaryDirectory() as scratch:
        java = ["java", "-jar", os.environ["SPMF_JAR"], "run", "PrefixSpan"]
        command = [*java, path, Path(scratch, "patterns"), f"{share:.8f}"]
        reports = [subprocess.check_output(command, text=True) for _ in range(3)]
        count = len(Path(scratch, "patterns").read_text().splitlines())
    return min(int(re.findall(r"Total time ~ (\d+) ms", each)[0]) for each in reports) / 1000, count


for name, min_support in (("sign", 73), ("gazelle", 39)):
    path = Path(os.environ.get("NOTEPROBE_DATA", "")) / "sequences" / f"{name}.dat"
    if not path.exists():
        raise SystemExit(f"Set NOTEPROBE_DATA to a folder that holds sequences/{name}.dat.")
    sequences = [
        [list(map(int, itemset.split())) for itemset in line.split("-1")[:-1]]
        for line in path.read_text().splitlines()
    ]
    mine = partial(prefixspan, sequences, min_support)
    n_patterns, seconds = len(mine()), best_of(3, mine)
    print(f"{name} at {min_support}: {n_patterns:,} patterns, {seconds:.2f} s")
    print(f"  closed: {best_of(2, partial(mine, closed=True)):.2f} s")
    print(f"  top 1,000 at 1: {best_of(3, partial(prefixspan, sequences, 1, top_k=1000)):.2f} s")
    # It has no itemsets, and these files have one item in each.
    theirs = PrefixSpan([[item for (item,) in sequence] for sequence in sequences])
    slower = best_of(1, partial(theirs.frequent, min_support))
    print(f"  prefixspan package: {slower:.1f} s, {slower / seconds:.0f} times as long")
    if "SPMF_JAR" in os.environ:
        slower, count = spmf(path, (min_support - 0.5) / len(sequences))
        print(f"  SPMF: {count:,} patterns, {slower:.1f} s, {slower / seconds:.1f} times as long")

# A hard case for the test of order: nearly every sequence holds every item.
sequences = np.random.default_rng(0).integers(0, 30, (5000, 60, 2)).tolist()
patterns = prefixspan(sequences, 1, top_k=3000, min_length=3, max_length=3)["pattern"]
seconds = best_of(2, partial(against_shuffled, sequences, patterns))
print(f"against_shuffled, 3,000 patterns in 5,000 sequences of 60 itemsets: {seconds:.2f} s")
