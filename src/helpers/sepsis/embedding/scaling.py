"""Time fingerprinting and clustering, to test the claim that it is linear in the notes."""

import time
from itertools import product

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from helpers.corpus.sepsis_cohort import SepsisCohort
from helpers.probe.estimates import RESAMPLES, Estimate
from helpers.sepsis.embedding.clusters import FingerprintKMeans
from helpers.sepsis.embedding.fingerprints import simhash

SIZES = (1000, 2000, 4000, 8000)
_RUNS = 3
_LONGEST = 1000  # characters of a note


def time_clustering(cohort: SepsisCohort) -> pd.DataFrame:
    """Return the processor's seconds for each size (rows) in each of three runs."""
    openings = cohort.notes["text"].str[:_LONGEST]

    def seconds(size: int, run: int) -> float:
        texts = openings.sample(size, replace=True, random_state=run)
        start = time.process_time()
        FingerprintKMeans().fit(simhash(texts, counts=False))
        return time.process_time() - start

    seconds(100, 0)  # the first call loads compiled code
    with threadpool_limits(1):  # a matrix library's idle threads spin, which would be counted
        times = [seconds(size, run) for size, run in product(SIZES, range(_RUNS))]
    return pd.DataFrame(np.reshape(times, (-1, _RUNS)), list(SIZES))


def exponent(times: pd.DataFrame) -> Estimate:
    """Estimate the power of the size that the time grows with, resampling each size's runs."""
    logs, sizes = np.log(times.to_numpy()), np.log(times.index)
    picks = np.random.default_rng(0).integers(logs.shape[1], size=(RESAMPLES, *logs.shape))
    resampled = np.take_along_axis(logs[None], picks, axis=2).mean(axis=2)
    slopes = np.polyfit(sizes, np.vstack([logs.mean(axis=1), resampled]).T, 1)[0]
    return Estimate(float(slopes[0]), slopes[1:])
