"""A drawing of the catalogue as woodcuts of one size: several of them, the best first."""

from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np

from nonoprint.factory.pictures.masks import Ink, bounds
from nonoprint.factory.pictures.twemoji import drawing_raster, drawing_shape
from nonoprint.factory.pictures.woodcut.carving import Block, Cut
from nonoprint.factory.pictures.woodcut.scenery import SCENES
from nonoprint.factory.pictures.woodcut.staging import margins, scale_for, staged
from nonoprint.factory.request import Size
from nonoprint.model.puzzle import FILLED, UNKNOWN, Grid
from nonoprint.model.seeds import Stream

_PIXELS_PER_CELL, _MOST_PIXELS = 7, 700
_ALWAYS_BLACK, _ALWAYS_WHITE = 75, 215
_ROOMY_PERCENT = 84
"""The share of the room that a plain subject takes, and that any does on a large grid."""
_LARGE = 40
_SCENE_PERCENT = 30
"""What the scene may add to the shorter side, as a share of the longer."""
_STAGINGS = 2


def woodcut_renderings(art: str, hints: str, size: Size) -> Iterator[Grid]:
    """`hints` holds a scene, a tone (`pale`, `dark` or `solid`), and `roomy` for a plain subject.

    Where the size is one number, that is their longer side.
    """
    scene_name, tone, *others = hints.split()
    scene = SCENES[scene_name]
    edge, below = margins(scene, scale_for(size.width, size.height))
    room = size.width - 2 * edge, size.height - edge - below
    side = min(size.width, size.height)
    if side >= _LARGE or ("roomy" in others and side >= 28):
        room = room[0] * _ROOMY_PERCENT // 100, room[1] * _ROOMY_PERCENT // 100

    @cache
    def carved(less: int, stiffness: int | None, bold: bool) -> Cut:
        block = blocks(less)
        cut = block.cut(_white_from(block, tone), scene.night, stiffness, bold)
        box = bounds(cut.shape)
        return Cut(cut.black[box], cut.shape[box])

    @cache
    def blocks(less: int) -> Block:
        columns, rows = _fitted(art, room[0] - less, room[1] - less)
        pitch = max(3, min(_PIXELS_PER_CELL, _MOST_PIXELS // max(columns, rows)))
        return Block(drawing_raster(art, columns * pitch, rows * pitch), pitch)

    seen = set()
    ways = product((0, 1, 2), (1, 4), (False, True), range(_STAGINGS))
    for number, (less, stiffness, bold, _) in enumerate(ways):
        cut = carved(less, stiffness, bold)
        width, height, _ = size
        if size.one_number:
            rows, columns = cut.shape.shape
            more = side * _SCENE_PERCENT // 100
            if columns > rows:
                height = min(side, rows + edge + below + more)
            else:
                width = min(side, columns + 2 * edge + more)
        black = staged(cut, scene, width, height, Stream("woodcut", art, number))
        if size.one_number and width == side:
            black = black[black.any(axis=1).argmax() :]
        if (grid := grid_of(black)) not in seen:
            seen.add(grid)
            yield grid


def grid_of(black: Ink) -> Grid:
    return Grid(tuple(map("".join, np.where(black, FILLED, UNKNOWN).tolist())))


def _fitted(art: str, width: int, height: int) -> tuple[int, int]:
    """The most columns and rows that keep the drawing's shape."""
    wide, tall = drawing_shape(art)
    columns = min(width, (2 * height * wide + tall) // (2 * tall))
    rows = min(height, (2 * width * tall + wide) // (2 * wide))
    return max(2, columns), max(2, rows)


def _white_from(block: Block, tone: str) -> int:
    """The main colour is white in a pale cut and black in a dark one. A solid one is blacker."""
    main = block.parts.main_lightness
    wanted = {"pale": main, "dark": main + 1, "solid": _ALWAYS_WHITE}[tone]
    return max(_ALWAYS_BLACK, min(wanted, _ALWAYS_WHITE))
