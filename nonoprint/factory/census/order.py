"""The permanent order of the 5×5 grids. Any change here renumbers every puzzle.

A place in the order becomes a grid by three rounds of multiply, add and fold. Each step can be
undone, so every grid has exactly one place, and places next to each other give unrelated grids.
"""

from typing import TYPE_CHECKING, TypeVar

from nonoprint.factory.census import GRIDS

if TYPE_CHECKING:
    from nonoprint.factory.census.grids import Grids

Places = TypeVar("Places", int, "Grids")

_MASK = GRIDS - 1
_FOLD = 13  # Over half of the 25 bits, which makes a fold its own inverse.
# From the fractions of the square roots of the first six primes; each factor is made odd.
_ROUNDS = ((0x0D413CD, 0x176CF5D), (0x078DDE7, 0x14A9FEA), (0x0A21CA5, 0x1360AD1))
_ROUNDS_UNDONE = [(pow(factor, -1, GRIDS), offset) for factor, offset in reversed(_ROUNDS)]


def grid_at(place: Places) -> Places:
    """The grid at a place, counted from 0; or the grids at an array of places."""
    for factor, offset in _ROUNDS:
        place = place * factor + offset & _MASK
        place ^= place >> _FOLD
    return place


def place_of(grid: int) -> int:
    for inverse, offset in _ROUNDS_UNDONE:
        grid = ((grid ^ grid >> _FOLD) - offset) * inverse & _MASK
    return grid
