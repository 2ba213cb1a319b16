"""The paper's network in Keras. Importing this module imports Keras."""

import os
from functools import cache
from typing import Any

import numpy as np

os.environ.setdefault("KERAS_BACKEND", "jax")
# Otherwise the first of several processes takes most of a GPU's memory.
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")

import keras
from keras import initializers, layers

DROPOUT = 0.5

_OUTPUTS_AT_ONCE = 8
_NEVER = -1e9


def build(width: int, units: int, dense: int, n_classes: int, seed: int) -> Any:
    """Make the network, seeding each layer so that no global random state is touched."""
    seeds = iter(np.random.default_rng(seed).integers(2**30, size=9).tolist())

    def glorot() -> Any:
        return initializers.GlorotUniform(next(seeds))

    forward, backward = (
        layers.LSTM(
            units,
            dropout=DROPOUT,
            go_backwards=backwards,
            kernel_initializer=glorot(),
            recurrent_initializer=initializers.Orthogonal(seed=next(seeds)),
            seed=next(seeds),
        )
        for backwards in (False, True)
    )
    notes, mask = keras.Input((None, width)), keras.Input((None,), dtype="bool")
    state = layers.Bidirectional(forward, backward_layer=backward)(notes, mask=mask)
    hidden = layers.Dense(dense, "tanh", kernel_initializer=glorot())(state)
    hidden = layers.Dropout(DROPOUT, seed=next(seeds))(hidden)
    chances = layers.Dense(n_classes, "softmax", kernel_initializer=glorot())(hidden)
    return keras.Model([notes, mask], chances)


def shared(width: int, units: int, dense: int, n_classes: int) -> Any:
    """Return the one compiled network of a shape, since compiling takes longer than a small fit.

    It has outputs to spare, so that tasks with different numbers of classes can share it.
    """
    return _compiled(width, units, dense, -(-n_classes // _OUTPUTS_AT_ONCE) * _OUTPUTS_AT_ONCE)


def restart(width: int, units: int, dense: int, n_classes: int, seed: int) -> Any:
    """Give the shared network a new one's weights and random state, and a new optimiser's."""
    network = shared(width, units, dense, n_classes)
    fresh = _with_optimiser(build(width, units, dense, network.output_shape[1], seed))
    # A spare output has no chance, and so no gradient.
    bias = fresh.layers[-1].bias
    bias.assign(np.where(np.arange(bias.shape[0]) < n_classes, 0, _NEVER))
    olds, news = (
        [*model.trainable_variables, *model.non_trainable_variables, *model.optimizer.variables]
        for model in (network, fresh)
    )
    for old, new in zip(olds, news, strict=True):
        old.assign(new)
    return network


@cache
def _compiled(width: int, units: int, dense: int, n_outputs: int) -> Any:
    return _with_optimiser(build(width, units, dense, n_outputs, seed=0))


def _with_optimiser(network: Any) -> Any:
    network.compile("adam", "sparse_categorical_crossentropy")
    network.optimizer.build(network.trainable_variables)
    return network
