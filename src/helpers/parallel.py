"""Compute a study's slow stages side by side. Results pass back through the cache."""

import multiprocessing
import signal
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import joblib

from helpers.cache import Cache
from helpers.probe.tasks import Task
from helpers.sepsis_stages import SepsisStages
from helpers.settings import Settings
from helpers.stages import Stages

Cell = tuple[Task, str, str]  # with a representation and a window

MOST_PROCESSES = 4  # each holds a corpus's note vectors


def count_processes() -> int:
    """Return how many processes to run at once."""
    return int(min(joblib.cpu_count(), MOST_PROCESSES))


def fit_side_by_side(stages: Stages, cells: Sequence[Cell]) -> None:
    """Fit the LSTMs among `cells` that the cache lacks. Linear models are not worth a process."""
    cache = stages.cache
    missing = [cell for cell in cells if cell[1] == "lstm" and not cache.has(stages.fit(*cell).key)]
    if len(missing) < 2:
        return
    for window in dict.fromkeys(window for _, _, window in missing):
        stages.features("lstm", window).load()  # here, where progress can be shown
    with warnings.catch_warnings():
        # joblib takes compiled code for a memory leak, and harmlessly replaces the worker.
        warnings.filterwarnings("ignore", "A worker stopped while some jobs")
        finished = joblib.Parallel(count_processes(), return_as="generator", batch_size=1)(
            joblib.delayed(_fit)(stages.settings, cache.private, stages.input_hashes, cell)
            for cell in missing
        )
        for number, (task, _, window) in enumerate(missing, start=1):
            with cache.announce(f"LSTM {number} of {len(missing)} ({task.name}, {window})"):
                next(finished)
        next(finished, None)


def _fit(settings: Settings, private: Path, input_hashes: Mapping[str, str], cell: Cell) -> None:
    Stages(settings, Cache(private), input_hashes).fit(*cell).load()


@contextmanager
def reconstructing_meanwhile(stages: Stages) -> Iterator[None]:
    """Read the sepsis cohort on a core that training word vectors would leave idle.

    Whatever is unfinished at the end, or fails, is left to the chapter that needs it.
    """
    arguments = stages.settings, stages.cache.private, stages.input_hashes
    worker = multiprocessing.get_context("spawn").Process(target=_reconstruct, args=arguments)
    if count_processes() < 2 or stages.cache.has(SepsisStages(stages).running_times.key):
        yield
        return
    worker.start()
    try:
        yield
    finally:
        worker.kill()
        worker.join()


def _reconstruct(settings: Settings, private: Path, input_hashes: Mapping[str, str]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the build stops this process
    stages = SepsisStages(Stages(settings, Cache(private), input_hashes))
    # Nothing may reach the terminal: a library's message can quote a note.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        with joblib.parallel_config("sequential"):
            stages.pathways("times").load()
        stages.running_times.load()
