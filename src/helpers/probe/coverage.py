"""Check the intervals themselves, on simulated test sets whose true score is known."""

import numpy as np
import pandas as pd
from scipy import special

from helpers.probe.metrics import Predictions
from helpers.probe.scores import score_predictions

_STRONG, _WEAK = 1.4, 1.0  # the distance between the classes, for two models


def coverage(studies: int, patients: int, prevalence: float, seed: int) -> pd.Series:
    """Return how often the 95% interval holds the true AUC, macro-F1 and difference of AUCs.

    Each model's score is normal within a class, so the true values have a closed form.
    """
    random = np.random.default_rng(seed)
    strong, weak = special.ndtr(np.array([_STRONG, _WEAK]) / np.sqrt(2))
    right, shares = special.ndtr(_STRONG / 2), np.array([prevalence, 1 - prevalence])
    f1 = np.mean(2 * shares * right / (shares + shares * right + (1 - shares) * (1 - right)))
    truths, hits = {"AUC": strong, "macro-F1": f1, "difference in AUC": strong - weak}, []
    for _ in range(studies):
        truth = (random.random(patients) < prevalence).astype(np.int64)
        shared, *own = random.normal(scale=np.sqrt(0.5), size=(3, patients))
        first, second, labelled = (
            score_predictions(
                Predictions(truth, np.c_[-scores, scores], metric, np.ones(patients, bool)), seed
            ).estimate
            for gap, noise, metric in (
                (_STRONG, 0, "auc"),
                (_WEAK, 1, "auc"),
                (_STRONG, 0, "macro_f1"),
            )
            for scores in [gap * (truth - 0.5) + shared + own[noise]]
        )
        intervals = (each.interval() for each in (first, labelled, first - second))
        hits.append(
            [
                low <= true <= high
                for (low, high), true in zip(intervals, truths.values(), strict=True)
            ]
        )
    return pd.DataFrame(hits, columns=list(truths)).mean()
