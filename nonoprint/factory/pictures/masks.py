"""Sums, erosion and dilation over fine black-and-white ink."""

import numpy as np
from numpy.typing import NDArray

Ink = NDArray[np.bool_]
Ints = NDArray[np.int64]


def summed(values: NDArray[np.integer] | Ink) -> NDArray[np.int32]:
    """The sum of everything above and to the left of each pixel corner."""
    table = np.zeros((values.shape[0] + 1, values.shape[1] + 1), np.int32)
    table[1:, 1:] = values.cumsum(axis=1, dtype=np.int32).cumsum(axis=0, dtype=np.int32)
    return table


def _counts(ink: Ink, radius: int) -> NDArray[np.int32]:
    """The ink in the square around each pixel."""
    table, side = summed(np.pad(ink, radius)), 2 * radius + 1
    return table[side:, side:] - table[side:, :-side] - table[:-side, side:] + table[:-side, :-side]


def eroded(ink: Ink, radius: int) -> Ink:
    result: Ink = _counts(ink, radius) == (2 * radius + 1) ** 2
    return result


def dilated(ink: Ink, radius: int) -> Ink:
    return _counts(ink, radius) > 0


def bounds(ink: Ink) -> tuple[slice, slice]:
    """The rows and the columns that hold ink. There must be some."""
    ys, xs = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    return slice(ys[0], ys[-1] + 1), slice(xs[0], xs[-1] + 1)


def doubled(ink: Ink) -> Ink:
    """Twice the size, with steps smoothed: a corner takes after two sides that agree (Scale2x)."""
    padded = np.pad(ink, 1)
    upright, level = (padded[:-2, 1:-1], padded[2:, 1:-1]), (padded[1:-1, :-2], padded[1:-1, 2:])
    on_a_slope = (upright[0] != upright[1]) & (level[0] != level[1])
    large = np.empty((2 * ink.shape[0], 2 * ink.shape[1]), np.bool_)
    for y, one in enumerate(upright):
        for x, other in enumerate(level):
            large[y::2, x::2] = np.where(on_a_slope & (one == other), one, ink)
    return large
