"""The paper's bidirectional LSTM over a stay's note vectors."""

from dataclasses import replace
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_is_fitted

from helpers.errors import NoteprobeError
from helpers.progress import meter
from helpers.represent.packing import BATCH_SIZE, Batch, Grid
from helpers.represent.pooling import Integers, Sequences

LEAST_GAIN = 1e-3  # a smaller fall in loss is no reason to go on

_SCALING_NOTES = 20_000


class NoteLSTM(BaseEstimator):  # type: ignore[misc]
    """Classify a stay by reading its note vectors forwards and backwards.

    The layers are the paper's: input dropout, a bidirectional LSTM, a dense tanh layer, dropout
    and a softmax, trained by Adam in batches of up to 32. Unlike its code, this standardises the
    inputs, and takes each stay's length from its count of notes, so that a note whose vector is all
    zeros is not mistaken for padding.

    Parameters
    ----------
    units : int, default=256
        The size of the LSTM's state in each direction.
    dense : int, default=128
    epochs : int, default=100
        The most passes over the training stays.
    patience : int or None, default=5
        Stop after this many epochs without a development loss that is lower by 0.001. None runs
        them all.
    seed : int, default=0

    Attributes
    ----------
    weights_ : list of ndarray
        The weights after the epoch with the lowest development loss.
    history_ : DataFrame
        The ``training`` and ``development`` loss after each epoch. The first is with dropout.
    best_epoch_ : int
    """

    def __init__(
        self,
        units: int = 256,
        dense: int = 128,
        epochs: int = 100,
        patience: int | None = 5,
        seed: int = 0,
    ) -> None:
        self.units = units
        self.dense = dense
        self.epochs = epochs
        self.patience = patience
        self.seed = seed

    def fit(self, stays: Sequences, y: Integers, development: tuple[Sequences, Integers]) -> Self:
        """Train on `stays`, whose classes `y` count from 0, and keep the best epoch."""
        from helpers.represent import network as networks

        if not len(stays) or not len(development[0]):
            raise NoteprobeError("The LSTM needs training and development stays. Use more notes.")
        random = np.random.default_rng(self.seed)
        some_notes = stays.vectors[random.permutation(stays.rows)[:_SCALING_NOTES]]
        self.mean_, spread = some_notes.mean(axis=0), some_notes.std(axis=0)
        self.scale_ = np.where(spread > 1e-6, spread, 1)
        self.n_classes_ = int(max(y.max(), development[1].max())) + 1
        self.grid_ = Grid.suited_to(stays.counts)
        losses: list[tuple[float, float]] = []
        gained = 1
        network = networks.restart(*self._shape, self.seed)
        for epoch in range(1, self.epochs + 1):
            training_loss = self._train_epoch(network, stays, y, random)
            chances = self._predict(network, development[0])
            right = chances[np.arange(len(chances)), development[1]]
            losses.append((training_loss, float(-np.log(np.maximum(right, 1e-7)).mean())))
            if epoch == 1 or losses[-1][1] < losses[self.best_epoch_ - 1][1]:
                self.best_epoch_: int = epoch
                self.weights_ = network.get_weights()
            if losses[-1][1] < losses[gained - 1][1] - LEAST_GAIN:
                gained = epoch
            if self.patience and epoch - gained >= self.patience:
                break
            soonest_end = min(self.epochs, gained + (self.patience or self.epochs))
            meter().report(epoch / soonest_end, may_go_on=soonest_end < self.epochs)
        epochs = pd.RangeIndex(1, len(losses) + 1, name="epoch")
        self.history_ = pd.DataFrame(losses, epochs, ["training", "development"])
        return self

    def predict_proba(self, stays: Sequences) -> NDArray[np.float64]:
        """Return each stay's probability of each class."""
        from helpers.represent import network as networks

        check_is_fitted(self)
        network = networks.shared(*self._shape)
        network.set_weights(self.weights_)
        return self._predict(network, stays)

    @property
    def _shape(self) -> tuple[int, int, int, int]:
        return len(self.mean_), self.units, self.dense, self.n_classes_

    def _train_epoch(
        self, network: Any, stays: Sequences, y: Integers, random: np.random.Generator
    ) -> float:
        batches = list(self.grid_.pack(stays.counts, random.permutation(len(stays))))
        total = 0.0
        for number in random.permutation(len(batches)):
            batch = batches[number]
            weights = (np.arange(BATCH_SIZE) < len(batch.stays)).astype(np.float32)
            classes = np.resize(y[batch.stays], BATCH_SIZE)
            total += network.train_on_batch(self._laid(stays, batch, self.grid_), classes, weights)
        return total * BATCH_SIZE / len(stays)

    def _predict(self, network: Any, stays: Sequences) -> NDArray[np.float64]:
        chances = np.empty((len(stays), self.n_classes_))
        grid = replace(self.grid_, steps=int(stays.counts.max(initial=self.grid_.steps)))
        for batch in grid.pack(stays.counts, np.arange(len(stays))):
            answers = network.predict_on_batch(self._laid(stays, batch, grid))
            chances[batch.stays] = answers[: len(batch.stays), : self.n_classes_]
        return chances

    def _laid(self, stays: Sequences, batch: Batch, grid: Grid) -> list[NDArray[Any]]:
        """Return a batch as `helpers.represent.network.build` describes."""
        members = stays[batch.stays]
        owner = np.repeat(np.arange(len(members)), members.counts)
        step = members.rows - (members.starts - batch.steps)[owner]
        notes = np.zeros((grid.steps, grid.rows, len(self.mean_)), np.float32)
        notes[step, batch.rows[owner]] = (stays.vectors[members.rows] - self.mean_) / self.scale_
        owners = np.full((grid.steps, grid.rows), -1, np.int32)
        owners[step, batch.rows[owner]] = owner
        ends = np.column_stack([batch.steps, batch.steps + members.counts - 1])
        flat = np.resize(ends * grid.rows + batch.rows[:, None], (BATCH_SIZE, 2))
        return [notes, owners, flat.astype(np.int32)]
