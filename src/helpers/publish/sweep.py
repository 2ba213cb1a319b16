"""``noteprobe sweep``: run each point of a grid, and publish the comparison."""

import json
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import jupytext
import pandas as pd
from filelock import FileLock

from helpers.cache import Announce, Cache, code_digest, digest, private_folder, versions
from helpers.errors import NoteprobeError, require_choice
from helpers.publish.chapters import Chapter
from helpers.publish.check import attrition_lines
from helpers.publish.execute import execute, side_by_side
from helpers.publish.outputs import files_below, replace_outputs
from helpers.publish.sweep_grid import Grid
from helpers.publish.sweep_page import write_comparison
from helpers.publish.sweep_point import load_scores, point_script
from helpers.settings import LOCAL_SETTINGS, Settings
from helpers.show.chapter import BuildContext
from helpers.stages import Stages
from helpers.study import Study

SWEEP_FORMAT = 1


def sweep(grid: Grid, name: str, announce: Announce) -> Path:
    """Score the points that the cache lacks, and return the page that compares them all.

    Parameters
    ----------
    grid : Grid
    name : str
        The folder to write, under ``sweeps`` in the output folder.
    announce : callable
        Shows progress.
    """
    out = grid.points[0].settings.out.absolute()
    cache = Cache(private_folder(out), announce)
    studies = _open_corpora(grid, cache)
    _check_tasks(grid, list(studies.values()))
    entries = side_by_side(partial(_run_point, grid, studies, cache), range(len(grid.points)))

    results = [load_scores(entry) for entry in entries]
    scores, unscored = (
        pd.DataFrame(
            {"point": number, **point.place, **row}
            for number, (point, result) in enumerate(zip(grid.points, results, strict=True), 1)
            for row in result[kind]
        )
        for kind in ("scores", "unscored")
    )
    if scores.empty:
        reasons = unscored.drop_duplicates("task")[["task", "reason"]].to_numpy()
        lines = [f"  {task}: {reason}" for task, reason in reasons]
        raise NoteprobeError("\n".join(["No task can be scored at any point.", *lines]))

    folder = out / "sweeps" / name
    with TemporaryDirectory(dir=cache.private) as scratch:
        write_comparison(Path(scratch), grid, list(studies.values()), scores, unscored)
        record = _run_record(grid, list(studies.values()))
        (Path(scratch) / "run.json").write_text(json.dumps(record, indent=2) + "\n")
        with FileLock(cache.private / "locks" / "outputs"):
            replace_outputs({folder: files_below(Path(scratch))})
    return folder / "index.html"


def _inputs(settings: Settings) -> str:
    """Identify the files that a point reads."""
    return settings.model_dump_json(include={"source", "compare_source", *LOCAL_SETTINGS})


def _open_corpora(grid: Grid, cache: Cache) -> dict[str, Study]:
    """Open one study for each set of input files, so that each is hashed and read once."""
    studies: dict[str, Study] = {}
    for point in grid.points:
        if (inputs := _inputs(point.settings)) not in studies:
            study = studies[inputs] = Study.from_stages(Stages(point.settings, cache))
            if problem := study.selection.problem:
                raise NoteprobeError("\n".join([*attrition_lines(study), "", problem]))
    return studies


def _check_tasks(grid: Grid, studies: list[Study]) -> None:
    known = dict.fromkeys(task for study in studies for task in study.tasks)
    masked = [point.settings.mask_label for point in grid.points]
    for task in filter(None, [*grid.tasks, *masked]):
        try:
            require_choice("task", task, known)
        except NoteprobeError as error:
            is_table = "table" in {str(study.settings.source) for study in studies}
            advice = " To make a column a task, add -p tasks NAME." if is_table else ""
            raise NoteprobeError(f"{error}{advice}") from None


def _run_point(grid: Grid, studies: dict[str, Study], cache: Cache, index: int) -> Path:
    """Return the cache's entry for a point, starting a kernel only if there is none."""
    point = grid.points[index]
    study = studies[_inputs(point.settings)]
    hashes = study.stages.input_hashes
    script = point_script(grid.windows, grid.representations, grid.tasks)
    corpus = Stages(point.settings, cache, hashes).corpus
    key = digest(code_digest(), script, point.settings.shareable(), corpus.key, hashes)
    place = ", ".join(f"{name} = {value}" for name, value in point.place.items())
    label = f"Point {index + 1} of {len(grid.points)}" + (f" ({place})" if place else "")

    def fill(folder: Path) -> None:
        settings = point.settings.absolute()
        context = BuildContext(settings=settings, input_hashes=hashes, results=folder)
        log = cache.private / "logs" / "sweeps" / f"{key}.txt"
        log.parent.mkdir(parents=True, exist_ok=True)
        notebook = Chapter("point", jupytext.reads(script, "py:percent"))
        execute(notebook, settings, context, log, restricted=study.restricted, label=label)

    return cache.folder(label, key, fill)


def _run_record(grid: Grid, studies: list[Study]) -> dict[str, object]:
    """Describe a sweep for ``run.json``, without the names of its files."""
    return {
        "format": SWEEP_FORMAT,
        "restricted": any(study.restricted for study in studies),
        "axes": grid.axes,
        "settings": grid.fixed,
        "input_hashes": [list(study.stages.input_hashes.values()) for study in studies],
        "versions": versions(),
    }
