"""The paper's network in Keras. Importing this module imports Keras."""

import os
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

import numpy as np

from helpers.represent.packing import BATCH_SIZE

os.environ.setdefault("KERAS_BACKEND", "jax")
# Otherwise the first of several processes takes most of a GPU's memory.
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")

import keras
from keras import initializers, layers, ops

DROPOUT = 0.5

_OUTPUTS_AT_ONCE = 8
_NEVER = -1e9


class PackedLSTM(layers.Layer):  # type: ignore[misc]
    """One direction of Keras's LSTM, for rows that hold several stays end to end.

    It has the weights and the input dropout of ``layers.LSTM``, and gives each stay the same last
    state. It is faster because it reads little padding, and multiplies all its inputs at once.
    """

    def __init__(self, units: int, seeds: Iterator[int], *, backwards: bool) -> None:
        super().__init__()
        self.backwards = backwards
        self.cell = layers.LSTMCell(
            units,
            kernel_initializer=initializers.GlorotUniform(next(seeds)),
            recurrent_initializer=initializers.Orthogonal(seed=next(seeds)),
        )
        self.dropout = layers.Dropout(DROPOUT, seed=next(seeds))

    def build(self, notes_shape: tuple[int, ...]) -> None:
        """Make the weights."""
        self.cell.build(notes_shape)

    def call(self, notes: Any, owners: Any, ends: Any, training: bool = False) -> Any:
        """Return each stay's last state. See `build` for the arguments."""
        cell = self.cell
        if training:  # a stay loses the same inputs at every step
            kept = self.dropout(ops.ones((BATCH_SIZE, notes.shape[-1])), training=True)
            notes *= ops.take(kept, ops.maximum(owners, 0), axis=0)
        goes_on = ops.equal(owners, _earlier(owners, self.backwards))
        read = partial(_read, notes, ops.cast(goes_on[..., None], notes.dtype), self.backwards)
        weights = map(ops.convert_to_tensor, (cell.kernel, cell.recurrent_kernel, cell.bias))
        outputs = ops.custom_gradient(read)(*weights)
        last = ends[:, 0 if self.backwards else 1]
        return ops.take(_flat(outputs), last, axis=0)

    def compute_output_shape(self, notes_shape: tuple[int, ...]) -> tuple[None, int]:
        """Say that there is a state for each stay."""
        return None, self.cell.units


def _read(
    notes: Any, goes_on: Any, backwards: bool, kernel: Any, recurrent: Any, bias: Any
) -> tuple[Any, Callable[..., Any]]:
    """Return the output at every step, and the function that gives the weights' gradients.

    Keras would sum each gradient a step at a time. Here it is one product over all the steps.
    """

    def forth(state: tuple[Any, ...], inputs: tuple[Any, Any]) -> tuple[Any, Any]:
        output, memory = (part * inputs[1] for part in state[:2])
        let_in, keep, new, let_out = ops.split(inputs[0] + output @ recurrent, 4, axis=1)
        gates = ops.sigmoid(let_in), ops.sigmoid(keep), ops.tanh(new), ops.sigmoid(let_out)
        memory = gates[1] * memory + gates[0] * gates[2]
        state = gates[3] * ops.tanh(memory), memory, *gates
        return state, state

    blank = ops.zeros((ops.shape(notes)[1], recurrent.shape[0]))
    inputs = notes @ kernel + bias, goes_on
    _, (outputs, *others) = ops.scan(forth, (blank,) * 6, inputs, reverse=backwards)

    def gradients(*given: Any, upstream: Any = None) -> tuple[Any, ...]:
        def back(later: tuple[Any, ...], inputs: tuple[Any, ...]) -> tuple[Any, Any]:
            d_output, joined, earlier_memory, memory, let_in, keep, new, let_out = inputs
            d_output, squashed = d_output + later[0], ops.tanh(memory)
            d_memory = later[1] + d_output * let_out * (1 - squashed**2)
            d_gates = ops.hstack(
                [
                    d_memory * new * let_in * (1 - let_in),
                    d_memory * earlier_memory * keep * (1 - keep),
                    d_memory * let_in * (1 - new**2),
                    d_output * squashed * let_out * (1 - let_out),
                ]
            )
            state = d_gates @ ops.transpose(recurrent) * joined, d_memory * keep * joined, d_gates
            return state, state

        earlier_output, earlier_memory = (
            _earlier(part, backwards) * goes_on for part in (outputs, others[0])
        )
        # Keras's backends pass the outputs' gradient in one way or the other.
        inputs = given[0] if upstream is None else upstream, goes_on, earlier_memory, *others
        start = blank, blank, ops.tile(blank, (1, 4))
        d_gates = _flat(ops.scan(back, start, inputs, reverse=not backwards)[1][2])
        # XLA multiplies by a transposed copy faster than by a view. `nan_to_num` forces the copy.
        columns = (ops.nan_to_num(ops.transpose(_flat(part))) for part in (notes, earlier_output))
        return *(part @ d_gates for part in columns), ops.sum(d_gates, 0)

    return outputs, gradients


def _earlier(grid: Any, backwards: bool) -> Any:
    """Give each step the value of the one that is read before it, and the first zeros."""
    blank = ops.zeros_like(grid[:1])
    return ops.concatenate([grid[1:], blank] if backwards else [blank, grid[:-1]])


def _flat(grid: Any) -> Any:
    return ops.reshape(grid, (-1, grid.shape[-1]))


def build(width: int, units: int, dense: int, n_classes: int, seed: int) -> Any:
    """Make the network, seeding each layer so that no global random state is touched.

    It takes the notes, as steps by rows by `width`; their owners, which are places in the batch or
    -1 for padding; and for each of 32 stays, the flat places of its first and last notes.
    """
    seeds = iter(np.random.default_rng(seed).integers(2**30, size=9).tolist())

    def glorot() -> Any:
        return initializers.GlorotUniform(next(seeds))

    inputs = [
        keras.Input((None, width)),
        keras.Input((None,), dtype="int32"),
        keras.Input((2,), dtype="int32"),
    ]
    states = [PackedLSTM(units, seeds, backwards=each)(*inputs) for each in (False, True)]
    hidden = layers.Dense(dense, "tanh", kernel_initializer=glorot())(layers.concatenate(states))
    hidden = layers.Dropout(DROPOUT, seed=next(seeds))(hidden)
    chances = layers.Dense(n_classes, "softmax", kernel_initializer=glorot())(hidden)
    return keras.Model(inputs, chances)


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
