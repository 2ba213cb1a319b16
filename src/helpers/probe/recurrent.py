"""The LSTM as a probe."""

from dataclasses import dataclass

import numpy as np

from helpers.probe.estimates import Floats
from helpers.probe.metrics import Predictions
from helpers.probe.tasks import Labels
from helpers.probe.tuned import TunedFit, choose
from helpers.represent.lstm import NoteLSTM
from helpers.represent.pooling import Sequences


@dataclass(frozen=True)
class RecurrentFit:
    """A trained LSTM, its test answers, and its chances for the development patients."""

    model: NoteLSTM
    predictions: Predictions
    development: Floats


def fit_lstm(
    notes: Sequences,
    labels: Labels,
    units: int,
    dense: int,
    epochs: int,
    patience: int | None,
    seed: int,
) -> RecurrentFit:
    """Train on the training stays, choose the epoch on the development stays, and test."""
    train, development = labels.rows("train"), labels.rows("development")
    model = NoteLSTM(units, dense, epochs, patience, seed).fit(
        notes[train], labels.codes[train], (notes[development], labels.codes[development])
    )
    answers = labels.predictions(model.predict_proba(notes[labels.rows("test")]))
    return RecurrentFit(model, answers, model.predict_proba(notes[development]))


def tune_lstm(fit: RecurrentFit, labels: Labels) -> TunedFit:
    """Give an LSTM its three tries at weighing classes: divide its chances by a power of theirs.

    Its number of epochs has already been tuned, as a linear probe's strength is.
    """
    shares = np.bincount(labels.codes[labels.rows("train")])
    chances = np.zeros((len(labels.codes), len(shares)))
    chances[labels.rows("test")] = fit.predictions.scores
    chances[labels.rows("development")] = fit.development
    return choose({power: chances / shares**power for power in (1.0, 0.5, 0.0)}, labels)
