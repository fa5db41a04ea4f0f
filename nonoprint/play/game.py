"""One puzzle being solved: marks, strokes and undo. There is no cursor, clock or screen here."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from itertools import compress
from typing import Any, Literal, Self

from nonoprint.logic.grade import proved
from nonoprint.logic.hint import Hint, hint_for, wrong_cells
from nonoprint.logic.progress import placed_blocks
from nonoprint.logic.verdict import DEFAULT_TIMEOUT, Verdict, check
from nonoprint.model.errors import InputError, NotPossibleError
from nonoprint.model.palette import Palette
from nonoprint.model.puzzle import (
    CROSSED,
    UNKNOWN,
    Blocks,
    Clue,
    Grid,
    LineKind,
    Marks,
    Puzzle,
    blocks_of,
    clue_of,
)
from nonoprint.words.text import listed

Place = tuple[int, int]
"""A cell's (x, y), counted from 0 at the top left."""


class Cell(StrEnum):
    """What the player has put in a cell. Each is equal to its name in lower case."""

    EMPTY = "empty"
    FILLED = "filled"
    CROSSED = "crossed"
    MAYBE = "maybe"


MAYBE = "?"
"""A pencil mark. To the rules and the hints, its cell is empty."""

_UNINKED = {UNKNOWN: Cell.EMPTY, CROSSED: Cell.CROSSED, MAYBE: Cell.MAYBE}
_NO_INK = "".join(_UNINKED)

# A game's slots are its cells row by row, and then one for each clue number, crossed if struck.
# A change is a run of slots, as (first, step, symbols). Making it swaps those symbols with the
# game's, and what comes out is the change that takes it back.
_Change = tuple[int, int, str]


class Game:
    """A puzzle and a player's marks on it. Every move returns whether it changed anything.

    In a colour puzzle, a move that fills takes an `ink`: its letter or its name in the palette.
    """

    __slots__ = ("_clues", "_marks", "_matches", "_puzzle", "_redo", "_undo", "_verdict")

    def __init__(self, puzzle: Puzzle) -> None:
        if not isinstance(puzzle, Puzzle):
            raise InputError(
                "A Game is made from one Puzzle, such as nonoprint.load(path)[0]. For rows of "
                "cells, use Game.from_grid."
            )
        self._puzzle = puzzle
        self._clues: tuple[Sequence[Clue | Blocks], ...] = puzzle.rows, puzzle.columns
        if puzzle.palette:
            self._clues = puzzle.blocks("row"), puzzle.blocks("column")
        self._verdict: tuple[Verdict | None, float] = None, 0
        self.reset()

    @classmethod
    def from_grid(cls, rows: Grid | Iterable[Iterable[object]]) -> Self:
        """A game whose answer is these rows of truth values. It need not be fair."""
        return cls(Puzzle.from_solution(Grid.of(rows)))

    @classmethod
    def random(
        cls, width: int, height: int, density: float = 0.5, seed: str | int | None = None
    ) -> Self:
        """Independent cells, never all empty or all full. The density is clamped to 0.05–0.95."""
        from nonoprint.factory.random_grids import random_cells

        return cls(random_cells(width, height, density, seed))

    @classmethod
    def random_logical(
        cls, width: int, height: int, density: float = 0.5, seed: str | int | None = None
    ) -> Self:
        """A game that line logic alone solves, near the density, which is clamped as above."""
        from nonoprint.factory.random_grids import line_solvable

        return cls(line_solvable(width, height, density, seed))

    @property
    def puzzle(self) -> Puzzle:
        return self._puzzle

    @property
    def palette(self) -> Palette | None:
        """The inks of a colour puzzle."""
        return self._puzzle.palette

    @property
    def width(self) -> int:
        return len(self._puzzle.columns)

    @property
    def height(self) -> int:
        return len(self._puzzle.rows)

    @property
    def row_clues(self) -> tuple[Clue, ...]:
        return self._puzzle.rows

    @property
    def col_clues(self) -> tuple[Clue, ...]:
        return self._puzzle.columns

    @property
    def marks(self) -> Marks:
        """The grid as a string for each row: `#` or an ink's letter, `x` crossed, `.` empty."""
        return self._rows(self._unpencilled())

    @property
    def cells(self) -> tuple[tuple[Cell, ...], ...]:
        """The grid row by row, so that (x, y) is `cells[y][x]`."""
        rows = self._rows(self._marks)
        return tuple([tuple([_UNINKED.get(mark, Cell.FILLED) for mark in row]) for row in rows])

    def cell(self, x: int, y: int) -> Cell:
        return _UNINKED.get(chr(self._marks[self._index(x, y)]), Cell.FILLED)

    def ink_at(self, x: int, y: int) -> str | None:
        """The letter of the cell's ink, which in a black puzzle is `#`. None if it has none."""
        mark = chr(self._marks[self._index(x, y)])
        return None if mark in _UNINKED else mark

    def is_given(self, x: int, y: int) -> bool:
        """Whether the cell came marked with the puzzle, and so cannot be changed."""
        self._index(x, y)
        return self._puzzle.givens is not None and self._puzzle.givens[y][x] != UNKNOWN

    @property
    def status(self) -> Literal["playing", "won"]:
        """`won` for as long as the filled cells match every clue."""
        return "playing" if 0 in self._matches else "won"

    @property
    def matched_lines(self) -> int:
        """How many of the `width + height` lines are satisfied."""
        return self._matches.count(1)

    def row_satisfied(self, y: int) -> bool:
        """Whether the row's filled cells make its clue, in the right place or not."""
        return bool(self._matches[_line("row", y, self.height)])

    def col_satisfied(self, x: int) -> bool:
        """Whether the column's filled cells make its clue, in the right place or not."""
        return bool(self._matches[self.height + _line("column", x, self.width)])

    def row_placed(self, y: int) -> tuple[bool, ...]:
        """For each number of the row's clue, whether the row's own marks surely place its block."""
        line = self._row(_line("row", y, self.height))
        return placed_blocks(self._puzzle.blocks_in("row", y), line)

    def col_placed(self, x: int) -> tuple[bool, ...]:
        """As `row_placed`, for a column."""
        line = self._column(_line("column", x, self.width))
        return placed_blocks(self._puzzle.blocks_in("column", x), line)

    def struck(self, line: LineKind, index: int) -> tuple[bool, ...]:
        """For each number of a row's or a column's clue, whether the player has struck it."""
        return tuple([chr(self._marks[slot]) == CROSSED for slot in self._slots(line, index)])

    @property
    def auto_crossed(self) -> Marks:
        """`marks`, with a cross in each empty cell of a satisfied line.

        Those crosses are for showing. They are no moves, so they go when the line is changed.
        """
        marks, width = self._unpencilled(), self.width
        lines = [slice(y * width, (y + 1) * width) for y in range(self.height)]
        lines += [slice(x, None, width) for x in range(width)]
        for line in compress(lines, self._matches):
            marks[line] = marks[line].replace(UNKNOWN.encode(), CROSSED.encode())
        return self._rows(marks)

    @property
    def solution(self) -> Grid:
        """The puzzle's own picture, or else one that the solver finds."""
        if self._puzzle.solution:
            return self._puzzle.solution
        verdict = self._judged(DEFAULT_TIMEOUT)
        if verdict.solution is None:
            raise NotPossibleError(verdict.text)
        return verdict.solution

    def is_solution_filled(self, x: int, y: int) -> bool:
        self._index(x, y)
        return self.solution.is_filled(x, y)

    @property
    def is_logically_solvable(self) -> bool:
        """Whether line logic alone solves it from the clues and givens, whatever the marks."""
        return proved(self._puzzle) is not None

    def hint(self, *, auto_cross: bool = False) -> Hint | None:
        """The simplest next step from the marks, or the line where they are wrong. None if won.

        With `auto_cross` it goes on from `auto_crossed`, for a player who is shown those crosses.
        """
        marks = self.auto_crossed if auto_cross else self.marks
        return None if self.status == "won" else hint_for(self._puzzle, marks, self._judged)

    def mistakes(self) -> tuple[Place, ...]:
        """The cells whose marks are wrong. There are none while some solution has them all."""
        return () if self.status == "won" else wrong_cells(self._puzzle, self.marks, self._judged)

    def fill(self, x: int, y: int, ink: str | None = None) -> bool:
        """Fill the cell, whatever it holds."""
        return self._move(self._index(x, y), 1, self._letter(ink))

    def cross(self, x: int, y: int) -> bool:
        """Cross the cell out, whatever it holds."""
        return self._move(self._index(x, y), 1, CROSSED)

    def clear_cell(self, x: int, y: int) -> bool:
        return self._move(self._index(x, y), 1, UNKNOWN)

    def toggle_fill(self, x: int, y: int, ink: str | None = None) -> bool:
        """Clear the cell if it is filled with that ink, and otherwise fill it."""
        return self.fill(x, y, ink) or self.clear_cell(x, y)

    def toggle_cross(self, x: int, y: int) -> bool:
        """Clear the cell if it is crossed, and otherwise cross it out."""
        return self.cross(x, y) or self.clear_cell(x, y)

    def toggle_maybe(self, x: int, y: int) -> bool:
        """Clear the cell if it has a pencil mark, and otherwise give it one."""
        return self._move(self._index(x, y), 1, MAYBE) or self.clear_cell(x, y)

    def toggle_strike(self, line: LineKind, index: int, nth: int) -> bool:
        """Strike a number of a clue, counted from 0, or take that back."""
        slots = self._slots(line, index)
        if not 0 <= nth < len(slots):
            raise InputError(f"That clue has no number {nth}: it has {len(slots)}, counted from 0.")
        return self._move(slots[nth], 1, CROSSED) or self._move(slots[nth], 1, UNKNOWN)

    def stroke(
        self, start: Place, end: Place, mark: Cell | str = Cell.FILLED, ink: str | None = None
    ) -> bool:
        """Mark the empty and pencilled cells from `start` to `end`, in one line, as one move.

        If `start` already has the mark, rub that mark out of those cells instead.
        """
        origin = self._index(*start)
        first, last = sorted((origin, self._index(*end)))
        if start[0] != end[0] and start[1] != end[1]:
            raise InputError(f"A stroke runs along one row or column; {start} to {end} does not.")
        if mark not in (Cell.FILLED, Cell.CROSSED, Cell.MAYBE):
            raise InputError(f'A stroke\'s mark is "filled" or "crossed" or "maybe", not {mark!r}.')
        step = 1 if start[1] == end[1] else self.width
        symbol = next((s for s, cell in _UNINKED.items() if cell == mark), "") or self._letter(ink)
        passed = self._marks[first : last + 1 : step].decode()
        if chr(self._marks[origin]) == symbol:
            return self._move(first, step, passed.replace(symbol, UNKNOWN))
        return self._move(first, step, passed.replace(UNKNOWN, symbol).replace(MAYBE, symbol))

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def undo(self) -> bool:
        """Take back the last move."""
        return self._travel(self._undo, self._redo)

    def redo(self) -> bool:
        """Make again the last move undone, if no other has been made since."""
        return self._travel(self._redo, self._undo)

    def reset(self) -> None:
        """Go back to the givens, and forget every move."""
        numbers = sum(map(len, self.row_clues + self.col_clues))
        self._marks = bytearray("".join(self._puzzle.start) + UNKNOWN * numbers, "ascii")
        self._undo: list[_Change] = []
        self._redo: list[_Change] = []
        self._matches = bytearray(self.height + self.width)  # Rows first; 1 where satisfied.
        self._recheck(range(self.width), range(self.height))

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        twin._puzzle, twin._clues, twin._verdict = self._puzzle, self._clues, self._verdict
        twin._marks, twin._matches = self._marks.copy(), self._matches.copy()
        twin._undo, twin._redo = self._undo.copy(), self._redo.copy()
        return twin

    def __str__(self) -> str:
        return "\n".join(self.marks)

    def __repr__(self) -> str:
        return f"<Game {self._puzzle.size}, {self.status}>"

    def _judged(self, seconds: float) -> Verdict:
        """Judged once, and again only where more time may settle it."""
        verdict, allowed = self._verdict
        if verdict is None or (verdict.solutions == "unknown" and seconds > allowed):
            verdict = check(self._puzzle, seconds)
            self._verdict = verdict, seconds
        return verdict

    def _rows(self, marks: bytearray) -> Marks:
        text, width = marks.decode(), self.width
        return tuple([text[y * width : (y + 1) * width] for y in range(self.height)])

    def _unpencilled(self) -> bytearray:
        return self._marks[: self.width * self.height].replace(MAYBE.encode(), UNKNOWN.encode())

    def _row(self, y: int) -> str:
        width = self.width
        return self._marks[y * width : (y + 1) * width].decode().replace(MAYBE, UNKNOWN)

    def _column(self, x: int) -> str:
        width = self.width
        return self._marks[x : width * self.height : width].decode().replace(MAYBE, UNKNOWN)

    def _slots(self, line: LineKind, index: int) -> range:
        """Those of a clue's numbers."""
        if line not in ("row", "column"):
            raise InputError(f'A line is a "row" or a "column", not {line!r}.')
        before, count = (0, self.height) if line == "row" else (self.height, self.width)
        clues, place = self.row_clues + self.col_clues, before + _line(line, index, count)
        first = self.width * self.height + sum(map(len, clues[:place]))
        return range(first, first + len(clues[place]))

    def _letter(self, ink: str | None) -> str:
        letters = self._puzzle.ink_letters
        if ink is None and len(letters) == 1:
            return letters
        inks = [*map(self._puzzle.ink, letters)]
        found = [i for i in inks if i.letter == ink] or [i for i in inks if i.name == ink]
        if not found:
            problem = "Say which ink to fill with" if ink is None else f"There is no ink {ink!r}"
            choices = listed(f"{each.letter!r} ({each.name})" for each in inks)
            raise InputError(f"{problem}: this puzzle has {choices}.")
        return found[0].letter

    def _index(self, x: int, y: int) -> int:
        width = self.width
        if not (0 <= x < width and 0 <= y < self.height):
            raise InputError(
                f"There is no cell ({x}, {y}): x is 0 to {width - 1}, and y 0 to {self.height - 1}."
            )
        return y * width + x

    def _move(self, first: int, step: int, symbols: str) -> bool:
        run = slice(first, first + len(symbols) * step, step)
        if self._puzzle.givens and first < self.width * self.height:
            pairs = zip("".join(self._puzzle.givens)[run], symbols, strict=True)
            symbols = "".join([new if given == UNKNOWN else given for given, new in pairs])
        if self._marks[run] == symbols.encode():
            return False
        self._undo.append(self._swap(first, step, symbols))
        self._redo.clear()
        return True

    def _travel(self, source: list[_Change], target: list[_Change]) -> bool:
        if not source:
            return False
        target.append(self._swap(*source.pop()))
        return True

    def _swap(self, first: int, step: int, symbols: str) -> _Change:
        last = first + (len(symbols) - 1) * step
        before = self._marks[first : last + 1 : step].decode()
        self._marks[first : last + 1 : step] = symbols.encode()
        if (before + symbols).strip(_NO_INK):
            (top, left), (bottom, right) = divmod(first, self.width), divmod(last, self.width)
            self._recheck(range(left, right + 1), range(top, bottom + 1))
        return first, step, before

    def _recheck(self, xs: range, ys: range) -> None:
        (rows, columns), height = self._clues, self.height
        read = blocks_of if self._puzzle.palette else clue_of
        for y in ys:
            self._matches[y] = read(self._row(y)) == rows[y]
        for x in xs:
            self._matches[height + x] = read(self._column(x)) == columns[x]


def _line(kind: str, index: int, count: int) -> int:
    if not 0 <= index < count:
        raise InputError(f"There is no {kind} {index}: they are 0 to {count - 1}.")
    return index


def history_of(game: Game) -> dict[str, Any]:
    """The marks and the moves, as the terminal's save files hold them."""
    marks, struck = game._rows(game._marks), game._marks[game.width * game.height :].decode()
    return {"marks": marks, "struck": struck, "undo": game._undo, "redo": game._redo}


def resumed(puzzle: Puzzle, history: Mapping[str, Any]) -> Game:
    """The game that `history_of` was given. Raises `ValueError` if play cannot have led there."""
    game = Game(puzzle)
    cells, struck = game.width * game.height, history.get("struck", history_of(game)["struck"])
    marks = bytearray("".join(history["marks"]) + struck, "ascii")
    made, known = [], puzzle.ink_letters + _NO_INK
    for first, step, symbols in reversed(history["undo"]):
        run = slice(first, first + len(symbols) * step, step)
        made.append((first, step, marks[run].decode()))
        marks[run] = symbols.encode()
    # Every move is made again from the start, under the rules.
    for first, step, symbols in [*reversed(made), *reversed(history["redo"])]:
        room = game.width - first % game.width if step == 1 else 0
        room = max(room, game.height - first // game.width if step == game.width else 0)
        is_run = 0 <= first < cells and len(symbols) <= room and not symbols.strip(known)
        is_strike = cells <= first < len(game._marks) and symbols in (CROSSED, UNKNOWN)
        if not ((is_run or is_strike) and game._move(first, step, symbols)):
            raise ValueError("not a move")
    for _ in history["redo"]:
        game.undo()
    reached = history_of(game)
    if (reached["marks"], reached["struck"]) != (tuple(history["marks"]), struck):
        raise ValueError("the moves do not lead to the marks")
    return game
