"""The paper's bidirectional LSTM over a stay's note vectors."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_is_fitted

from helpers.errors import NoteprobeError
from helpers.represent.pooling import Integers, Sequences, Vectors

BATCH_SIZE = 32
LEAST_GAIN = 1e-3  # a smaller fall in loss is no reason to go on

# Stays are batched with others of like length, and padded to this times a power of two. Each
# length costs a compilation, so there are few.
_SHORTEST_PADDING = 6
_SCALING_NOTES = 20_000


class NoteLSTM(BaseEstimator):  # type: ignore[misc]
    """Classify a stay by reading its note vectors forwards and backwards.

    The layers are the paper's: input dropout, a bidirectional LSTM, a dense tanh layer, dropout
    and a softmax, trained by Adam in batches of 32. Unlike its code, this standardises the
    inputs, and takes the mask from the note counts, so that a note whose vector is all zeros is
    not mistaken for padding.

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
        if not len(stays) or not len(development[0]):
            raise NoteprobeError("The LSTM needs training and development stays. Use more notes.")
        random = np.random.default_rng(self.seed)
        some_notes = stays.vectors[random.permutation(stays.rows)[:_SCALING_NOTES]]
        self.mean_, spread = some_notes.mean(axis=0), some_notes.std(axis=0)
        self.scale_ = np.where(spread > 1e-6, spread, 1)
        self.n_classes_ = int(max(y.max(), development[1].max())) + 1
        losses: list[tuple[float, float]] = []
        gained = 1
        with self._network(restart=True) as network:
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
        epochs = pd.RangeIndex(1, len(losses) + 1, name="epoch")
        self.history_ = pd.DataFrame(losses, epochs, ["training", "development"])
        return self

    def predict_proba(self, stays: Sequences) -> NDArray[np.float64]:
        """Return each stay's probability of each class."""
        check_is_fitted(self)
        with self._network() as network:
            network.set_weights(self.weights_)
            return self._predict(network, stays)

    @contextmanager
    def _network(self, *, restart: bool = False) -> Iterator[Any]:
        from helpers.represent import network

        shape = len(self.mean_), self.units, self.dense, self.n_classes_
        with warnings.catch_warnings():
            # Keras says so of any recurrent layer that returns only its last state.
            warnings.filterwarnings("ignore", ".*does not support masking")
            yield network.restart(*shape, self.seed) if restart else network.shared(*shape)

    def _train_epoch(
        self, network: Any, stays: Sequences, y: Integers, random: np.random.Generator
    ) -> float:
        batches = list(_batches(stays.counts, random.permutation(len(stays))))
        total = 0.0
        for number in random.permutation(len(batches)):
            members, size, length = batches[number]
            weights = (np.arange(BATCH_SIZE) < size).astype(np.float32)
            inputs = self._padded(stays[members], length)
            total += float(network.train_on_batch(inputs, y[members], weights))
        return total * BATCH_SIZE / len(stays)

    def _predict(self, network: Any, stays: Sequences) -> NDArray[np.float64]:
        chances = np.empty((len(stays), self.n_classes_))
        for members, size, length in _batches(stays.counts, np.arange(len(stays))):
            inputs = self._padded(stays[members], length)
            chances[members[:size]] = network.predict_on_batch(inputs)[:size, : self.n_classes_]
        return chances

    def _padded(self, stays: Sequences, length: int) -> list[Vectors | NDArray[np.bool_]]:
        mask = np.arange(length) < stays.counts[:, None]
        notes = np.zeros((*mask.shape, len(self.mean_)), np.float32)
        notes[mask] = (stays.vectors[stays.rows] - self.mean_) / self.scale_
        return [notes, mask]


def _batches(counts: Integers, order: Integers) -> Iterator[tuple[Integers, int, int]]:
    """Yield each batch's stays, how many of them count, and its padded length.

    A short batch is filled with repeats, so that no row is all padding and shapes do not vary.
    """
    doublings = np.ceil(np.log2(np.maximum(counts / _SHORTEST_PADDING, 1))).astype(np.int64)
    lengths = _SHORTEST_PADDING * 2**doublings if counts.max(initial=0) > 1 else counts
    for length in np.unique(lengths):
        alike = order[lengths[order] == length]
        for start in range(0, len(alike), BATCH_SIZE):
            members = alike[start : start + BATCH_SIZE]
            yield np.resize(members, BATCH_SIZE), len(members), int(length)
