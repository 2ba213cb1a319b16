"""Whole studies from a gzipped file, at some shares of MIMIC-III's size: ``whole.py SHARE...``."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import NOTEPROBE, run

HERE = Path(__file__).parent
GRID = "representations: [bow, embeddings, lstm]\nwindows: [paper]\nseed: [0]\n"
TENTH = 0.1

for share in sys.argv[1:]:
    with TemporaryDirectory() as scratch:
        data, out, grid = (Path(scratch, name) for name in ("data", "out", "grid.yml"))
        run(sys.executable, HERE / "download.py", data, share)
        source = "--source", "mimic3", "--data", data, "-p", "profile", "paper"
        print(f"\nAt {share} of the size")
        print("gzip -dc:", run("gzip", "-dc", data / "NOTEEVENTS.csv.gz"))
        print("noteprobe check:", run(NOTEPROBE, "check", *source), flush=True)
        # Each part finds in the cache what those before it computed.
        for part in ("load", "paper", "audit", "sepsis"):
            cost = run(sys.executable, HERE / "studies.py", data, out, part, quiet=False)
            print(f"Study, {part}: {cost}", flush=True)
        if float(share) >= TENTH:
            run(sys.executable, HERE / "stages.py", data, out, quiet=False)
        if float(share) <= TENTH:  # it does the same work again
            grid.write_text(GRID)
            cost = run(NOTEPROBE, "sweep", grid, *source, "--out", Path(scratch, "sweep"))
            print(f"noteprobe sweep, load and paper: {cost}", flush=True)
