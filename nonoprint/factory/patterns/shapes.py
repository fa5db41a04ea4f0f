"""Random pictures of connected shapes: blurred noise, cut at the level that gives a density."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import add, itemgetter
from struct import unpack
from typing import Literal, NamedTuple

from nonoprint.puzzle import FILLED, UNKNOWN
from nonoprint.rng import Stream

Symmetry = Literal["none", "mirror", "half-turn"]
Offset = tuple[int, int]

_HEIGHT_BITS = 16


class Style(NamedTuple):
    blur: tuple[Offset, ...] = ()
    """The noise is added to itself shifted by each of these in turn; at most 11."""
    symmetry: Symmetry = "none"
    ribbons: bool = False
    """Fill the middle heights, which gives winding bands, in place of the high ones."""


def twin(symmetry: Symmetry, width: int, height: int, x: int, y: int) -> tuple[int, int]:
    """The cell that must match (x, y)."""
    if symmetry == "none":
        return x, y
    return width - 1 - x, y if symmetry == "mirror" else height - 1 - y


class _Plan(NamedTuple):
    cells: int
    noise_mask: int
    shifts: list[int]
    crop: Callable[[Sequence[int]], Sequence[int]]
    crop_twins: Callable[[Sequence[int]], Sequence[int]]


@lru_cache(maxsize=256)
def _plan(width: int, height: int, blur: tuple[Offset, ...], symmetry: Symmetry) -> _Plan:
    """Noise is one integer with 16 bits a cell, and a margin for the blur to draw on."""
    stride = width + sum(abs(dx) for dx, _ in blur)
    shifts = [dx + dy * stride for dx, dy in blur]
    cells = stride * height + sum(shifts)
    noise = (1 << _HEIGHT_BITS - len(blur)) - 1
    places = [(x, y) for y in range(height) for x in range(width)]
    twins = [twin(symmetry, width, height, x, y) for x, y in places]
    return _Plan(
        cells,
        int.from_bytes(noise.to_bytes(2, "little") * cells, "little"),
        [shift * _HEIGHT_BITS for shift in shifts],
        itemgetter(*[x + y * stride for x, y in places]),
        itemgetter(*[x + y * stride for x, y in twins]),
    )


def draw(stream: Stream, width: int, height: int, style: Style, density: int) -> tuple[str, ...]:
    """The rows of a picture with about `density` thousandths of its cells filled."""
    plan = _plan(width, height, style.blur, style.symmetry)
    noise = int.from_bytes(stream.take(2 * plan.cells), "little") & plan.noise_mask
    for shift in plan.shifts:
        noise += noise >> shift
    padded = unpack(f"<{plan.cells}H", noise.to_bytes(2 * plan.cells, "little"))
    heights = plan.crop(padded)
    if style.symmetry != "none":
        heights = list(map(add, heights, plan.crop_twins(padded)))

    area, ranked = width * height, sorted(heights)
    filled = min(max((area * density + 500) // 1000, 1), area - 1)
    first = (area - filled) // 2 if style.ribbons else area - filled
    low, high = ranked[first], ranked[first + filled - 1]
    cells = "".join([FILLED if low <= level <= high else UNKNOWN for level in heights])
    return tuple([cells[start : start + width] for start in range(0, area, width)])
