"""A network in training: the weights of its parts, and Adam to fit them."""

import zlib
from collections.abc import Hashable, Sequence
from pathlib import Path

import numpy as np

from spiralshell.engine.network import HEADER, NEURONS, UNITS_PER_LOGIT, WEIGHT_OFFSET
from tools.training.native import Array, compiled

WEIGHT_DECAY = 0.3
# Large enough that a part seen once in a batch moves less than a common one.
ADAM_EPSILON = 1e-5
HALF = NEURONS // 2


class Model:
    def __init__(self, parts_of_features: Sequence[tuple[Hashable, ...]], seed: int) -> None:
        rows: dict[tuple[Hashable, ...], int] = {}
        self.row_of_feature = np.array(
            [rows.setdefault(parts, len(rows)) for parts in parts_of_features], dtype=np.uint16
        )
        numbers: dict[Hashable, int] = {}
        self._parts = np.full((len(rows), max(map(len, rows))), -1, dtype=np.int32)
        for row, parts in enumerate(rows):
            self._parts[row, : len(parts)] = [numbers.setdefault(p, len(numbers)) for p in parts]
        noise = np.random.default_rng(seed).normal(0, 0.01, (len(numbers), NEURONS))
        # A part of one row alone may hardly ever be trained, so it must not start as noise.
        shared = np.bincount(self._parts[self._parts >= 0]) > 2
        self._weights = (noise * shared[:, None]).astype(np.float32)
        self._gradient, self._momentum, self._variance = np.zeros(
            (3, *self._weights.shape), np.float32
        )
        self._rows, self._row_gradient = np.zeros((2, len(rows), NEURONS), np.float32)
        self._hidden = np.zeros(NEURONS, np.float32)
        self._steps = 0
        _add_up_parts(self._weights, self._parts, self._rows)

    def fit_batch(self, positions: Array, targets: Array, rate: float) -> float:
        """Take one step towards the expected scores, and return the mean squared error."""
        error = _back_propagate(self._rows, positions, targets, self._hidden, self._row_gradient)
        _share_among_parts(self._row_gradient, self._parts, self._gradient)
        self._steps += 1
        rate *= min(1.0, self._steps / 100)
        _adam(self._weights, self._gradient, self._momentum, self._variance, np.float32(rate))
        _add_up_parts(self._weights, self._parts, self._rows)
        return error

    def whole_rows(self) -> Array:
        """The rows as the engine holds them."""
        rounded = np.rint(self._rows * UNITS_PER_LOGIT)
        return np.asarray(rounded.clip(-WEIGHT_OFFSET, WEIGHT_OFFSET), dtype=np.int16)

    def encode(self) -> bytes:
        """The file that `spiralshell.engine.network.load` reads."""
        header = HEADER.pack(len(self._rows), len(self.row_of_feature))
        body = _planes(self.whole_rows() + WEIGHT_OFFSET) + _planes(self.row_of_feature)
        packer = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_FILTERED)
        return packer.compress(header + body) + packer.flush()

    def save(self, checkpoint: Path) -> None:
        np.save(checkpoint, self._weights)

    def restore(self, checkpoint: Path) -> None:
        self._weights = np.load(checkpoint)
        _add_up_parts(self._weights, self._parts, self._rows)


def _planes(numbers: Array) -> bytes:
    data = numbers.astype("<u2").tobytes()
    return data[0::2] + data[1::2]


@compiled
def _add_up_parts(weights: Array, parts: Array, rows: Array) -> None:
    for row in range(len(rows)):
        for neuron in range(NEURONS):
            rows[row, neuron] = 0
        for part in parts[row]:
            if part >= 0:
                for neuron in range(NEURONS):
                    rows[row, neuron] += weights[part, neuron]


@compiled
def _share_among_parts(row_gradient: Array, parts: Array, gradient: Array) -> None:
    for row in range(len(row_gradient)):
        for part in parts[row]:
            if part >= 0:
                for neuron in range(NEURONS):
                    gradient[part, neuron] += row_gradient[row, neuron]
        for neuron in range(NEURONS):
            row_gradient[row, neuron] = 0


@compiled
def _back_propagate(
    rows: Array, positions: Array, targets: Array, hidden: Array, gradient: Array
) -> float:
    squared_error = 0.0
    zero = np.float32(0)
    for sample in range(len(positions)):
        for neuron in range(NEURONS):
            hidden[neuron] = 0
        for row in positions[sample]:
            for neuron in range(NEURONS):
                hidden[neuron] += rows[row, neuron]
        logit = zero
        for neuron in range(HALF):
            logit += max(hidden[neuron], zero) - max(hidden[HALF + neuron], zero)
        error = 1 / (1 + np.exp(-logit)) - targets[sample]
        squared_error += error * error
        slope = np.float32(error / len(positions))
        for neuron in range(HALF):
            hidden[neuron] = slope if hidden[neuron] > 0 else zero
            hidden[HALF + neuron] = -slope if hidden[HALF + neuron] > 0 else zero
        for row in positions[sample]:
            for neuron in range(NEURONS):
                gradient[row, neuron] += hidden[neuron]
    return squared_error / len(positions)


@compiled
def _adam(
    weights: Array, gradient: Array, momentum: Array, variance: Array, rate: np.float32
) -> None:
    tiny = np.float32(1e-12)  # keeps idle parts clear of denormal numbers, which are slow
    for part in range(len(weights)):
        for neuron in range(NEURONS):
            at = part, neuron
            slope = gradient[at] + tiny
            gradient[at] = 0
            momentum[at] += np.float32(0.1) * (slope - momentum[at])
            variance[at] += np.float32(0.01) * (slope * slope - variance[at])
            step = momentum[at] / (np.sqrt(variance[at]) + np.float32(ADAM_EPSILON))
            weights[at] -= rate * (step + np.float32(WEIGHT_DECAY) * weights[at])
