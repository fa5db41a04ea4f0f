"""Changing a few cells of a picture without spoiling it."""

from collections.abc import Iterator

from nonoprint.factory.pictures.likeness import Detail
from nonoprint.logic.board import board_of
from nonoprint.logic.grade import Solver
from nonoprint.model.puzzle import FILLED, Grid

MOST_FLIPPED_PERCENT = 5
_SOLVED_CELLS = 2_500_000
"""A repair stops once the grids it has tried hold this many cells in all."""
_FEWEST_TRIED = 12
_CORNER_HARM, _CUTTING_HARM = 1, 100
_SPECKLE_CELLS = 25
"""A picture with a piece or a hole for every so many cells has no lines to keep."""
_RING = ((-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))
"""A cell's neighbours, clockwise."""


def _flip_limit(picture: Grid) -> int:
    return picture.width * picture.height * MOST_FLIPPED_PERCENT // 100


def _open_cells(picture: Grid) -> int:
    """The cells that line logic leaves undecided, as bits of the picture's board."""
    solver = Solver.for_picture(picture)
    return solver.board.undecided(solver.run_passes()[0])


class _Retoucher:
    """Finds the flips that a picture can bear.

    A symmetric picture is flipped in mirrored sets. A lone cell, which may be an eye, is never
    flipped. Nor is one that would cut a line, shorten it or join two shapes, unless the picture
    is a speckle.
    """

    def __init__(self, picture: Grid) -> None:
        self.board = board_of(picture.width, picture.height)
        self.original = self.board.bits(picture.rows)
        detail = Detail.of(picture)
        features = detail.pieces + detail.holes
        self._is_speckle = features * _SPECKLE_CELLS >= picture.width * picture.height
        self._mirror_x, self._mirror_y = _mirror(picture.columns), _mirror(picture.rows)

    def moves(self, filled: int, among: int) -> list[tuple[int, int]]:
        """The harm and the cells of each flip that starts among these cells, the gentlest first."""
        harms: dict[int, int] = {}
        for x, y in self.board.places(among):
            if (harm := self._harm(filled, x, y)) is not None:
                cells = self._with_reflections(x, y)
                harms.setdefault(cells, harm * cells.bit_count())
        return sorted([(harm, cells) for cells, harm in harms.items()], key=lambda move: move[0])

    def _harm(self, filled: int, x: int, y: int) -> int | None:
        empty = [not self._is_filled(filled, x + dx, y + dy) for dx, dy in _RING]
        alike = empty.count(not self._is_filled(filled, x, y))
        # Yokoi's connectivity number: it is 1 where a flip only moves an outline.
        outlines = sum([empty[i] and not (empty[i - 1] and empty[i - 2]) for i in (1, 3, 5, 7)])
        if not alike or ((outlines != 1 or alike == 1) and not self._is_speckle):
            return None
        # A corner, with three or four neighbours like itself, is missed least.
        return abs(2 * alike - 7) + (0 if outlines == 1 else _CUTTING_HARM)

    def _is_filled(self, filled: int, x: int, y: int) -> bool:
        return x >= 0 and y >= 0 and bool(filled >> y * self.board.stride + x & 1)

    def _with_reflections(self, x: int, y: int) -> int:
        xs = _reflections(x, self._mirror_x, self.board.width)
        ys = _reflections(y, self._mirror_y, self.board.height)
        return sum([self.board.bit(x, y) for x in xs for y in ys])


def _mirror(lines: tuple[str, ...]) -> int | None:
    """If the lines in use read the same both ways, the sum of any line's and its twin's index."""
    used = [index for index, line in enumerate(lines) if FILLED in line]
    part = lines[used[0] : used[-1] + 1] if used else ()
    return used[0] + used[-1] if used and part == part[::-1] else None


def _reflections(index: int, mirror: int | None, count: int) -> set[int]:
    return (
        {index, mirror - index} if mirror is not None and 0 <= mirror - index < count else {index}
    )


def touched_up(picture: Grid) -> Iterator[Grid]:
    """The picture with one corner of its outline moved, and that corner's mirror images."""
    retoucher = _Retoucher(picture)
    for harm, cells in retoucher.moves(retoucher.original, retoucher.board.cells):
        if harm <= _CORNER_HARM * cells.bit_count() and cells.bit_count() <= _flip_limit(picture):
            yield retoucher.board.grid(retoucher.original ^ cells)


def repaired(picture: Grid) -> Grid:
    """The picture with flips that make it fair, or as nearly fair as the limit on flips allows."""
    return _Repair(picture).run()


class _Repair:
    def __init__(self, picture: Grid) -> None:
        self._retoucher = _Retoucher(picture)
        self._board, self._limit = self._retoucher.board, _flip_limit(picture)
        self._solves_left = _SOLVED_CELLS // (picture.width * picture.height)
        self._filled = self._retoucher.original
        self._open = _open_cells(picture)
        self._made: list[int] = []

    def run(self) -> Grid:
        while self._open and self._improve():
            pass
        for cells in self._made:  # A later flip may have made an earlier one needless.
            if self._open_after(cells).bit_count() <= self._open.bit_count():
                self._flip(cells)
        return self._board.grid(self._filled)

    def _improve(self) -> bool:
        """Make the flip that helps most, and any runners-up that then still help as much."""
        for moves in self._rounds():
            gains = []
            for cells in moves:
                gains.append((self._gain(cells), cells))
                if gains[-1][0] == self._open.bit_count():
                    break
            helpful = sorted([move for move in gains if move[0] > 0], key=lambda move: -move[0])
            for gain, cells in helpful:
                if self._open and self._fits(cells) and self._gain(cells) >= gain:
                    self._flip(cells)
                    self._made.append(cells)
            if helpful:
                return True
        return False

    def _rounds(self) -> Iterator[list[int]]:
        """The flips to try, in batches: gentle ones first, and each batch from all over."""
        moves = self._retoucher.moves(self._filled, self._open)
        for cutting in (False, True):
            kind = [c for harm, c in moves if (harm >= _CUTTING_HARM) == cutting and self._fits(c)]
            batches = -(-len(kind) // max(_FEWEST_TRIED, self._solves_left // 16))
            for first in range(batches):
                if self._solves_left > 0:
                    yield kind[first::batches]

    def _fits(self, cells: int) -> bool:
        changed = self._filled ^ self._retoucher.original
        return not changed & cells and (changed | cells).bit_count() <= self._limit

    def _gain(self, cells: int) -> int:
        """The cells decided by a flip, for each cell that it changes, rounded up."""
        decided = self._open.bit_count() - self._open_after(cells).bit_count()
        return -(-decided // cells.bit_count())

    def _open_after(self, cells: int) -> int:
        self._solves_left -= 1
        return _open_cells(self._board.grid(self._filled ^ cells))

    def _flip(self, cells: int) -> None:
        self._open = self._open_after(cells)
        self._filled ^= cells
