"""One large picture, cut into a fair tile for each pupil.

A tile with nothing on it is no puzzle, so it is left out and the wall shows there. The picture is
scaled and slid about under the cuts until as many tiles have something on them as there are pupils.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import product, repeat, starmap
from math import isqrt
from typing import NamedTuple

import numpy as np

from nonoprint.classes.flecks import flecked
from nonoprint.classes.pupils import Pupil, name_key
from nonoprint.factory.pictures import from_grid
from nonoprint.factory.pictures.cells import trimmed
from nonoprint.factory.pictures.named import Picture
from nonoprint.factory.pictures.several import Several
from nonoprint.factory.pictures.subject import PictureSubject
from nonoprint.factory.pictures.themes import Theme
from nonoprint.factory.pictures.words import Words
from nonoprint.factory.request import Request
from nonoprint.model.errors import InputError, NotPossibleError
from nonoprint.model.options import needs
from nonoprint.model.puzzle import FILLED, MAX_SIDE, UNKNOWN, Grid, Puzzle, cell_name
from nonoprint.model.seeds import Stream
from nonoprint.model.work import tracked
from nonoprint.words.messages import Phrase
from nonoprint.words.text import counted

MAX_PUPILS = 150
MAX_CELLS = 60_000
"""In all the pupils' tiles."""

_SCALES = 8
"""How many sizes of the picture are tried, from the first that could be enough."""
_TEXT_SHAPES = ((1, 1), (3, 2), (5, 2), (5, 1), (4, 5), (3, 5))
_LONGEST_WHOLE = 3
"""A picture is tried as a full rectangle of tiles up to this many times as long as it is wide."""
_DULL_PERCENT = 5
"""A tile with no more than this of its cells filled, or empty, has little to solve."""


class Tile(NamedTuple):
    column: int
    row: int
    puzzle: Puzzle
    """A spare tile's has no name."""

    @property
    def place(self) -> str:
        return cell_name(self.column, self.row)


class Mosaic(NamedTuple):
    title: str
    columns: int
    rows: int
    tiles: list[Tile]
    """One for each pupil in order, and then any that are spare."""
    is_flecked: bool


class _Cut(NamedTuple):
    """One way to lay the cuts over a picture. The least is the best."""

    spare: int
    has_gaps: bool
    faults: int
    left: int
    top: int


def deal_mosaic(pupils: Sequence[Pupil], request: Request, flecks: bool | None = None) -> Mosaic:
    """Unless `flecks` says, our own pictures get them, and users' images and words do not."""
    subject, width, height = request.subject, request.width, request.height
    if not isinstance(subject, PictureSubject):
        raise needs("mosaic", ["theme", "picture", "image", "text"])
    if subject.default_count > 1:
        field = subject.field if isinstance(subject, Several) else "image"
        raise InputError(
            Phrase("{mosaic} cuts up one picture."),
            Phrase("give one {image} file") if field == "image" else "name only one",
            code="conflict",
            field=field,
        )
    if len(pupils) > (most := min(MAX_PUPILS, MAX_CELLS // (width * height))):
        raise InputError(
            f"A mosaic has at most {counted(most, 'tile')} of {width}×{height}, and there are "
            f"{len(pupils):,} pupils.",
            "split the list",
            Phrase("use a smaller {size}"),
            code="too-large",
            field="size",
        )
    whole = _laid_out(subject, request, len(pupils))
    assert whole.solution
    plain = shown = whole.solution
    if isinstance(subject, Theme | Picture) if flecks is None else flecks:
        shown = flecked(plain, request.seed)
    columns, rows = whole.width // width, whole.height // height

    pieces, tiles = _pieces(shown, width, height), []
    cut = _pieces(plain, width, height)
    for (column, row), piece in tracked(cut.items(), len(cut), "tiles"):
        puzzle = replace(
            from_grid(pieces.get((column, row), piece), repair="givens"),
            title=f"{whole.title}, {cell_name(column, row)}",
            author=whole.author,
            license=whole.license,
            seed=request.seed,
            number=row * columns + column + 1,
        )
        tiles.append(Tile(column, row, puzzle))
    tiles = _handed_out(tiles, pupils, request.seed)
    return Mosaic(whole.title or "", columns, rows, tiles, shown is not plain)


def _pieces(picture: Grid, width: int, height: int) -> dict[tuple[int, int], Grid]:
    """The tiles that are not blank, by column and row."""
    pieces = {}
    for row, column in product(range(picture.height // height), range(picture.width // width)):
        lines = picture.rows[row * height : (row + 1) * height]
        piece = Grid(tuple(line[column * width : (column + 1) * width] for line in lines))
        if piece.filled_count:
            pieces[column, row] = piece
    return pieces


def is_dull(picture: Grid) -> bool:
    cells = picture.width * picture.height
    return min(picture.filled_count, cells - picture.filled_count) <= cells * _DULL_PERCENT // 100


def _handed_out(tiles: list[Tile], pupils: Sequence[Pupil], seed: str) -> list[Tile]:
    """The harder tiles go to the higher levels, and the very plainest are the spare ones."""

    def effort(tile: Tile) -> tuple[int, int, int]:
        puzzle = tile.puzzle
        return puzzle.tier or 0, puzzle.passes or 0, len({*puzzle.rows, *puzzle.columns})

    def ability(place: int) -> tuple[int, bytes]:
        pupil = pupils[place]
        return pupil.tier or 2, Stream("tile", seed, name_key(pupil.name)).take(8)

    tiles, spare = sorted(tiles, key=effort), len(tiles) - len(pupils)
    given = dict(zip(sorted(range(len(pupils)), key=ability), tiles[spare:], strict=True))
    own = tracked(enumerate(pupils), len(pupils), "pupils")
    return [_for_pupil(given[place], pupil) for place, pupil in own] + tiles[:spare]


def _for_pupil(tile: Tile, pupil: Pupil) -> Tile:
    """Starter cells bring a tile down to the pupil's level. Nothing can bring one up."""
    puzzle = replace(tile.puzzle, name=pupil.printed_name)
    assert puzzle.solution and puzzle.tier
    for tier in range(pupil.tier, 0, -1) if pupil.tier and puzzle.tier > pupil.tier else ():
        with suppress(NotPossibleError):
            easier = from_grid(puzzle.solution, difficulty=tier, repair="givens")
            return tile._replace(puzzle=replace(puzzle, givens=easier.givens, grade=easier.grade))
    return tile._replace(puzzle=puzzle)


def _laid_out(subject: PictureSubject, request: Request, count: int) -> Puzzle:
    """The picture with the margins that put the best cuts on the multiples of a tile."""
    width, height = request.width, request.height

    tries = tracked(repeat(None), None, "ways to cut it")

    @cache
    def outline(across: int, down: int) -> Puzzle | None:
        next(tries)
        try:
            return subject.outline(across, down, request)
        except NotPossibleError:  # Too small to be read or recognised.
            return None

    @cache
    def drawn(across: int, down: int) -> tuple[_Cut, Puzzle] | None:
        drawing = outline(across, down)
        if not (drawing and drawing.solution and drawing.solution.filled_count):
            return None
        picture = trimmed(drawing.solution)
        cut = _best_cut(picture, width, height, count)
        return cut and (cut, _padded(drawing, picture, cut, width, height))

    # A picture that fills a whole rectangle of tiles is cut as it is: pixel art, cell for cell.
    full = []
    for whole in filter(None, starmap(outline, _whole_rectangles(count, width, height))):
        assert whole.solution
        if len(pieces := _pieces(whole.solution, width, height)) == count:
            full.append((sum(map(is_dull, pieces.values())), whole))
    if full:
        return min(full, key=lambda each: each[0])[1]

    shapes = _TEXT_SHAPES if isinstance(subject, Words) else _TEXT_SHAPES[:1]
    sizes = []
    for shape in shapes:
        sizes += _growing(shape, count * width * height, lambda size: bool(drawn(*size)))
    found = [each for size in sizes if (each := drawn(*size))]
    if not found:
        raise NotPossibleError(
            f"The picture is too thin to reach into {counted(count, 'tile')}.",
            "choose a bolder one",
            Phrase("a smaller {size}"),
            code="does-not-fit",
            field="size",
        )
    cut, whole = min(found, key=lambda each: each[0][:3])
    if cut.spare > max(3, count // 3):
        raise NotPossibleError(
            f"The picture needs {count + cut.spare} tiles of {width}×{height} to be made out, for "
            f"{counted(count, 'pupil')}.",
            Phrase("use a larger {size}"),
            "a simpler picture or shorter text",
            code="does-not-fit",
            field="size",
        )
    return whole


def _whole_rectangles(count: int, width: int, height: int) -> Iterator[tuple[int, int]]:
    for columns in range(1, count + 1):
        size = columns * width, count // columns * height
        if count % columns == 0 and max(size) <= _LONGEST_WHOLE * min(size):
            yield size


def _growing(
    shape: tuple[int, int], cells: int, is_enough: Callable[[tuple[int, int]], bool]
) -> list[tuple[int, int]]:
    """Some sizes of this shape, from about the least at which the picture has enough tiles."""
    across, down = shape
    usual = isqrt(cells * down // across)
    heights = range(max(2, usual // 2), min(4 * usual, MAX_SIDE * 4 // 5 * down // max(shape)))
    sizes = [(height * across // down, height) for height in heights[:: max(1, usual // 30)]]
    # Most pictures are enough at twice the usual size, and large drawings are slow.
    near = len(sizes) * 3 // 7
    low, high = (0, near) if sizes and is_enough(sizes[near]) else (near, len(sizes))
    least = bisect_left(sizes, True, low, high, key=is_enough)
    return sizes[least : least + _SCALES]


def _best_cut(picture: Grid, width: int, height: int, count: int) -> _Cut | None:
    """Of the cuts that give at least `count` tiles, if any does."""
    cells = np.frombuffer("".join(picture.rows).encode(), np.uint8) == ord(FILLED)
    # sums[y, x] counts the filled cells above and left of that corner.
    sums = np.pad(cells.reshape(picture.height, -1).cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    dull = width * height * _DULL_PERCENT // 100
    cuts = []
    for left, top in product(range(width), range(height)):
        xs = np.arange(-left, picture.width + width, width).clip(0, picture.width)
        ys = np.arange(-top, picture.height + height, height).clip(0, picture.height)
        filled = np.diff(np.diff(sums[np.ix_(ys, xs)], axis=0), axis=1)
        used = filled[filled > 0]
        if used.size >= count:
            gaps = filled.size - used.size
            dull_tiles = int(((used <= dull) | (used >= width * height - dull)).sum())
            cuts.append(_Cut(used.size - count, gaps > 0, 3 * dull_tiles + gaps, left, top))
    return min(cuts, default=None)


def _padded(outline: Puzzle, picture: Grid, cut: _Cut, width: int, height: int) -> Puzzle:
    right, bottom = -(cut.left + picture.width) % width, -(cut.top + picture.height) % height
    rows = [UNKNOWN * cut.left + row + UNKNOWN * right for row in picture.rows]
    blank = [UNKNOWN * len(rows[0])]
    grid = Grid((*blank * cut.top, *rows, *blank * bottom))
    return Puzzle.from_solution(
        grid, title=outline.title, author=outline.author, license=outline.license
    )
