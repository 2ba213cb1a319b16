"""The synthetic ward as a source: written as MIMIC-III files, and read by that loader."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from helpers.corpus import mimic3
from helpers.corpus.model import Corpus
from helpers.corpus.ward import write_ward

ABOUT = replace(
    mimic3.ABOUT,
    title="Synthetic ward",
    description=(
        "An invented intensive care unit. A seeded program writes its patients and their notes "
        "in the format of MIMIC-III, and plants known truths in them, so that you can see "
        "whether a method finds what is there."
    ),
    synthetic=True,
    restricted=False,
    controls={
        "control_order": "A coin toss that only the order of the notes reveals",
        "control_null": "A coin toss that nothing in the notes reveals",
    },
    cautions=["Scores on the ward show how the methods behave. They say nothing of real patients."],
)


def import_ward(size: int, seed: int, leaks: bool, folder: Path, *, keep_text: bool) -> None:
    """Save a ward whose cohort has `size` stays as a `Corpus` in `folder`."""
    with TemporaryDirectory(dir=folder) as files:
        truths = write_ward(Path(files), size, seed, leaks=leaks)
        tables = mimic3.read(mimic3.find_files(Path(files)))
        stays = tables.stays.merge(truths["controls"], on="stay_id", how="left")
        tables = replace(tables, about=ABOUT, stays=stays, truths=truths)
        Corpus.write(tables, folder, keep_text=keep_text)
