"""The rectangle of tiles for a class, and the way of filling it that shares the work best."""

from collections import Counter
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from nonoprint.classes.cutting import most_spare, pieces_of
from nonoprint.classes.murals import cutouts
from nonoprint.classes.murals.backdrops import BACKDROPS, RAYS, Backdrop, painted
from nonoprint.classes.murals.cutouts import Cells, Cutout
from nonoprint.classes.murals.engraving import engraved
from nonoprint.classes.murals.inks import InkBox
from nonoprint.factory.pictures.masks import Ink, dilated
from nonoprint.factory.pictures.named import Picture
from nonoprint.factory.pictures.patches import patch_numbers
from nonoprint.factory.pictures.subject import PictureSubject
from nonoprint.factory.pictures.themes import Theme
from nonoprint.factory.pictures.woodcut.neighbours import touching
from nonoprint.factory.request import Request, Size
from nonoprint.logic.grade import Solver
from nonoprint.model.errors import NotPossibleError
from nonoprint.model.puzzle import MAX_SIDE, UNKNOWN, Grid, Puzzle
from nonoprint.model.seeds import Stream
from nonoprint.model.work import checkpoint, tracked
from nonoprint.words.messages import Phrase
from nonoprint.words.text import counted

_MARGIN = 2
_LONGEST = 4
"""A wall is at most this many times as long as it is wide."""
_SPARE_COST = 3
"""A spare tile must enlarge the subject by this many hundredths of the wall."""
_LAYOUTS, _TRIED_CELLS = 24, 150_000
_PLAIN_PERCENT, _LIGHT_PERCENT = 94, 30
"""A tile is plain with so much of it in one ink, and light with so little of it to shade."""
_SCRAP = 6
"""A piece of the backdrop with fewer cells showing than this would be taken for a fleck."""


class _Subject(NamedTuple):
    credited: Puzzle
    """Any drawing of it, for its title and credit."""
    cutout: Cutout
    backdrop: Backdrop


def mural(subject: PictureSubject, request: Request, count: int) -> Puzzle:
    """The whole wall: a rectangle of at least `count` tiles, none of them blank."""
    walls = _walls(count, request.width, request.height)
    if isinstance(subject, Theme):
        subject = _picked(subject, request, [*walls], count)

    def merit(wall: Size) -> int:
        tiles = wall.width * wall.height // (request.width * request.height)
        covered = drawn[wall].cutout.shape.size * 100 // (wall.width * wall.height)
        return covered - (tiles - count) * _SPARE_COST * 30 // max(count, 15)

    drawn = {wall: each for wall in walls if (each := _drawn(subject, request, wall))}
    if not drawn:
        raise _too_small(request, count)
    wall = max(drawn, key=merit)
    credited = drawn[wall].credited
    tries = max(2, min(_LAYOUTS, _TRIED_CELLS // (wall.width * wall.height)))
    layouts = (
        _laid_out(drawn[wall], wall, request, Stream("mural", request.seed, number))
        for number in tracked(range(tries), tries, "layouts")
    )
    best = min(layouts, key=lambda grid: _demerit(grid, request))
    return Puzzle.from_solution(
        best, title=credited.title, author=credited.author, license=credited.license
    )


def _walls(count: int, width: int, height: int) -> list[Size]:
    walls = [
        Size(columns * width, rows * height)
        for columns, rows in product(range(count + 3, 0, -1), range(1, count + 4))
        if 0 <= columns * rows - count <= min(most_spare(count), max(3, min(columns, rows) - 1))
    ]
    return [wall for wall in walls if max(wall[:2]) <= min(_LONGEST * min(wall[:2]), MAX_SIDE)]


def _picked(theme: Theme, request: Request, walls: list[Size], count: int) -> Picture:
    side = max([min(wall[:2]) for wall in walls], default=0) - _MARGIN
    try:
        return next(theme.picks(replace(request, size=Size(side, side), tier=None), "mural"))
    except NotPossibleError:
        raise _too_small(request, count) from None


def _too_small(request: Request, count: int) -> NotPossibleError:
    return NotPossibleError(
        f"The picture cannot be made out on {counted(count, 'tile')} of "
        f"{request.width}×{request.height}.",
        Phrase("use a larger {size}"),
        "a simpler picture or shorter text",
        code="does-not-fit",
        field="size",
    )


def _drawn(subject: PictureSubject, request: Request, wall: Size) -> _Subject | None:
    checkpoint()
    width, height = wall.width - 2 * _MARGIN, wall.height - 2 * _MARGIN
    if isinstance(subject, Picture):
        entry = subject.entry
        if min(width, height) + _MARGIN < entry.smallest:
            return None
        icons = entry.icon_set
        credited = Puzzle(
            ((),), ((),), title=entry.title, author=icons.author, license=icons.license
        )
        backdrop = BACKDROPS.get(cutouts.scene_name(entry), RAYS)
        return _Subject(credited, cutouts.of_entry(entry, width, height, request.inks), backdrop)
    try:
        outline = subject.outline(max(width, 1), max(height, 1), request)
    except NotPossibleError:
        return None
    if not (outline.solution and outline.solution.filled_count):
        return None
    return _Subject(outline, cutouts.of_grid(outline.solution), RAYS)


def _laid_out(subject: _Subject, wall: Size, request: Request, stream: Stream) -> Grid:
    cutout, backdrop = subject.cutout, subject.backdrop
    rows, columns = cutout.shape.shape
    spare_x, spare_y = wall.width - columns, wall.height - rows
    left = spare_x // 2 + stream.between(-min(3, spare_x // 5), min(3, spare_x // 5))
    top = spare_y - _MARGIN if backdrop.ground and spare_y < 12 else spare_y // 2
    margins = (top, spare_y - top), (left, spare_x - left)
    shape = np.pad(cutout.shape, margins)
    clear = dilated(shape, 1)
    if cutout.palette is None:
        clear |= touching(clear)
    box = InkBox(cutout, request.inks)
    cells = painted(backdrop, clear, box.ink_for, stream)
    pieces = patch_numbers((cells != UNKNOWN).astype(np.uint8))
    cells[(np.bincount(pieces.ravel()) < _SCRAP)[pieces]] = UNKNOWN
    cells[shape] = cutout.cells[cutout.shape]
    cells = engraved(cells, shape, _wanting(cells, request), box.ink_for("sl"))
    lines = tuple(map("".join, cells.tolist()))
    return Grid(lines, box.palette and box.palette.used_in(lines))


def _wanting(cells: Cells, request: Request) -> Ink:
    """The cells of the tiles that are plain or light."""
    wanting, width, height = np.zeros(cells.shape, bool), request.width, request.height
    for y, x in product(range(0, len(cells), height), range(0, cells.shape[1], width)):
        tile = np.s_[y : y + height, x : x + width]
        wanting[tile] = _shortfall("".join(cells[tile].ravel().tolist())) > 0
    return wanting


def _shortfall(tile: str) -> int:
    """By how many hundredths of its cells a tile is too plain or too light."""
    counts = Counter(tile)
    most, shaded = (n * 100 // len(tile) for n in (max(counts.values()), len(tile) - counts["."]))
    return max(0, most - _PLAIN_PERCENT + 1, _LIGHT_PERCENT - shaded)


def _demerit(wall: Grid, request: Request) -> tuple[int, int]:
    """Blank tiles; then plain and light ones, those that need starters, and uneven shading."""
    tiles = pieces_of(wall, request.width, request.height).values()
    cells = request.width * request.height
    shaded = [tile.filled_count * 100 // cells for tile in tiles]
    faults = sum(4 * _shortfall("".join(tile.rows)) for tile in tiles)
    for tile in tiles:
        solver = Solver.for_picture(tile)
        if stuck := solver.board.undecided(solver.run_passes()[0]).bit_count():
            faults += 2 + stuck * 20 // cells
    return -len(tiles), faults + max(shaded) - min(shaded)
