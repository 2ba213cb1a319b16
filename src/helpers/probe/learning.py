"""Learning curves, and the bits that a representation saves in sending the labels."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from helpers.probe.calibration import calibrate
from helpers.probe.estimates import Estimate, bootstrap
from helpers.probe.linear import Features
from helpers.probe.scores import score_predictions
from helpers.probe.tasks import Labels
from helpers.probe.tuned import BalancedSVC, TunedFit

SHARES = (1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2)


@dataclass(frozen=True)
class Learning:
    """How quickly a probe learns a task.

    Attributes
    ----------
    curve : dict
        The test score for each number of training patients.
    plain_bits : float
        The bits a training label costs to send, knowing only how common each class is.
    saved : Estimate
        The share of those bits that the probe saves. Its interval resamples the labels sent.
    """

    curve: dict[int, Estimate]
    plain_bits: float
    saved: Estimate


def learn_online(features: Features, labels: Labels, fit: TunedFit, seed: int) -> Learning:
    """Measure the online description length of the training labels.

    They are sent in blocks that double in size. Each is coded by a probe that is fitted to those
    before it, and calibrated on the development patients, whom both ends are taken to know.
    """
    order = np.random.default_rng(seed).permutation(labels.rows("train"))
    codes, tuning = labels.codes[order], labels.rows("development")
    probes = BalancedSVC(features, order, seed)
    plain = -np.log2(np.bincount(codes) / len(codes))[codes]
    bits, curve = plain.copy(), {}
    for start, end in pairwise([*(round(share * len(order)) for share in SHARES), len(order)]):
        if len(set(codes[:start])) == len(labels.classes):
            scores = probes.scores(labels.codes, order[:start], fit.choice)
            known = labels.predictions(scores[tuning], "development")
            chances = calibrate(known, scores[order[start:end]])
            bits[start:end] = -np.log2(chances[np.arange(end - start), codes[start:end]])
            answers = labels.predictions(scores[labels.rows("test")])
            curve[start] = score_predictions(answers, seed).estimate
    curve[len(order)] = score_predictions(fit.predictions, seed).estimate
    saved = bootstrap(lambda draws: 1 - draws @ bits / (draws @ plain), len(order), seed)
    return Learning(curve, float(plain.mean()), saved)
