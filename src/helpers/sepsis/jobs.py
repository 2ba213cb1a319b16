"""Read many notes on every core."""

from collections.abc import Callable, Sequence

import joblib

from helpers.progress import meter

CHARACTERS_A_JOB = 1_000_000
_FEWEST_JOBS = 6  # fewer are done before a process could start


def run_jobs[Job, T](read: Callable[[Job], T], jobs: Sequence[Job]) -> list[T]:
    """Return the result of each job in order, using other processes if there are many."""
    if len(jobs) < _FEWEST_JOBS:
        return list(map(read, jobs))
    results = joblib.Parallel(-1, return_as="generator")(map(joblib.delayed(read), jobs))
    return list(meter().track(results, len(jobs)))
