"""Compute a study's slow stages side by side. Results pass back through the cache."""

import multiprocessing
import signal
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import joblib

from helpers.cache import Cache
from helpers.probe.tasks import Task
from helpers.progress import metering
from helpers.sepsis_stages import SepsisStages
from helpers.settings import Settings
from helpers.stages import Stages

Cell = tuple[Task, str, str]  # with a representation and a window

MOST_PROCESSES = 4  # each LSTM or chapter needs about a gigabyte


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
    # The longest fits go first, so that no core is left waiting at the end.
    notes = {cell: _training_notes(stages, cell) for cell in missing}
    missing.sort(key=notes.__getitem__, reverse=True)
    with warnings.catch_warnings(), metering(f"{len(missing)} LSTMs", cache.private) as meter:
        # joblib takes compiled code for a memory leak, and harmlessly replaces the worker.
        warnings.filterwarnings("ignore", "A worker stopped while some jobs")
        finished = joblib.Parallel(
            count_processes(), return_as="generator_unordered", batch_size=1
        )(
            joblib.delayed(_fit)(stages.settings, cache.private, stages.input_hashes, cell)
            for cell in missing
        )
        done = 0
        for number in range(1, len(missing) + 1):
            with cache.announce(f"LSTM {number} of {len(missing)}"):
                done += notes[next(finished)]
            meter.report(done / sum(notes.values()))
        next(finished, None)


def _training_notes(stages: Stages, cell: Cell) -> int:
    task, _, window = cell
    training = stages.labels(task, window).result.rows("train")
    return int(stages.sample(window).result.note_counts[training].sum())


def _fit(settings: Settings, private: Path, input_hashes: Mapping[str, str], cell: Cell) -> Cell:
    Stages(settings, Cache(private, nullcontext), input_hashes).fit(*cell).load()
    return cell


@contextmanager
def reconstructing_meanwhile(stages: Stages) -> Iterator[None]:
    """Read the sepsis cohort on a core that training word vectors would leave idle.

    Whatever is unfinished at the end, or fails, is left to the chapter that needs it.
    """
    arguments = stages.settings, stages.cache.private, stages.input_hashes
    worker = multiprocessing.get_context("spawn").Process(target=_reconstruct, args=arguments)
    has_idle_core = count_processes() > 1 and stages.profile.skip_gram.repeatable
    if not has_idle_core or stages.cache.has(SepsisStages(stages).running_times.key):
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
    stages = SepsisStages(Stages(settings, Cache(private, nullcontext), input_hashes))
    # Nothing may reach the terminal: a library's message can quote a note.
    with suppress(Exception), warnings.catch_warnings(action="ignore"):
        with joblib.parallel_config("sequential"):
            stages.pathways("times").load()
        stages.running_times.load()
