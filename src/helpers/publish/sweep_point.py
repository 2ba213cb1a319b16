"""One point of a sweep: the notebook that papermill runs, and what it leaves in the cache."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from helpers.show.chapter import build_context
from helpers.study import Study

_FILE = "point.json"
_NOTEBOOK = """\
# %% tags=["parameters"]
source = "synthetic"

# %%
from helpers.publish.sweep_point import save_scores
from helpers.show import open_chapter

study, page = open_chapter(globals())

# %%
save_scores(study, {!r}, {!r}, {!r})
"""


def point_script(windows: list[str], representations: list[str], tasks: list[str]) -> str:
    """Return the notebook of a point, in jupytext's percent format."""
    return _NOTEBOOK.format(windows, representations, tasks)


def save_scores(
    study: Study, windows: Sequence[str], representations: Sequence[str], tasks: Sequence[str]
) -> None:
    """In a point's kernel, save its exact scores, and the reason for any that it lacks."""
    scores, unscored = [], []
    for window in windows or study.windows:
        for task in tasks or study.tasks:
            if reason := _why_not(study, task, window):
                unscored.append({"task": task, "window": window, "reason": reason})
                continue
            # One at a time, so that no kernel starts processes: the points fill the cores.
            for representation in representations:
                scores += study.scores([representation], window, [task]).to_dict("records")
    folder = build_context().results or Path()
    (folder / _FILE).write_text(json.dumps({"scores": scores, "unscored": unscored}))


def _why_not(study: Study, task: str, window: str) -> str:
    if window not in study.windows:
        return "these notes have no times"
    return study.labels(task, window).reason if task in study.tasks else "the source lacks it"


def load_scores(folder: Path) -> dict[str, list[dict[str, Any]]]:
    """Return the rows that `save_scores` left, under ``scores`` and ``unscored``."""
    rows: dict[str, list[dict[str, Any]]] = json.loads((folder / _FILE).read_text())
    return rows
