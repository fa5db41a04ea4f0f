"""Pictures, clues, grades and puzzles, as frozen values."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import lru_cache
from itertools import chain, groupby
from operator import itemgetter
from os import PathLike
from typing import Any, Literal, NamedTuple, Self

from nonoprint.model import shortcuts
from nonoprint.model.errors import InputError
from nonoprint.model.palette import BLACK_INK, Ink, Palette
from nonoprint.words.text import counted, listed

FILLED = "#"
CROSSED = "x"
UNKNOWN = "."
"""The symbols of `Marks`. In a finished picture, `.` is an empty cell."""

DIFFICULTIES = ("easy", "medium", "hard", "expert")
"""The names of tiers 1 to 4."""

MAX_SIDE = 1000

Clue = tuple[int, ...]
Marks = tuple[str, ...]
"""What is known of a grid: a string of `#`, `x` and `.` for each row. In colour, the letters of
the inks stand in place of `#`."""
LineKind = Literal["row", "column"]


class Block(NamedTuple):
    """One number of a clue, and its ink: a letter, or `#` in a black puzzle."""

    length: int
    ink: str = FILLED


Blocks = tuple[Block, ...]


class Change(NamedTuple):
    """A cell, counted from 0 at the top left. It holds `#`, an ink's letter, or `.` for empty."""

    x: int
    y: int
    before: str
    after: str


class ClueInks(NamedTuple):
    """For each clue of a colour puzzle, a letter for each of its numbers."""

    rows: tuple[str, ...]
    columns: tuple[str, ...]


@lru_cache(maxsize=1 << 15)
def clue_of(line: str) -> Clue:
    """The lengths of the runs of `#`."""
    return _shared(tuple(map(len, line.replace(CROSSED, " ").replace(UNKNOWN, " ").split())))


@lru_cache(maxsize=1 << 13)
def _shared(clue: Clue) -> Clue:
    """One tuple for equal clues. A batch then has few, and they stay in the processor's cache."""
    return clue


class _CluesOfLines(tuple[Clue, ...]):
    """Clues that `clue_of` gave, and so need no checking."""


@lru_cache(maxsize=1 << 14)
def blocks_of(line: str) -> Blocks:
    """The runs of any ink."""
    runs = (Block(len([*run]), ink) for ink, run in groupby(line))
    return tuple([block for block in runs if block.ink not in (CROSSED, UNKNOWN)])


def room_needed(clue: Clue, inks: str = "") -> int:
    """The cells that a clue takes, packed together. Blocks of different `inks` may touch."""
    gaps = sum(map(str.__eq__, inks, inks[1:])) if inks else len(clue) - 1
    return sum(clue) + gaps if clue else 0


def clue_text(clue: Clue) -> str:
    return " ".join(map(str, clue)) or "0"


def transposed(rows: Sequence[str]) -> tuple[str, ...]:
    flat, width = "".join(rows), len(rows[0])
    return (flat,) if width == 1 else _column_cutter(width)(flat)


@lru_cache(maxsize=64)
def _column_cutter(width: int) -> Callable[[str], tuple[str, ...]]:
    return itemgetter(*[slice(x, None, width) for x in range(width)]) if width else lambda _: ()


def column_name(x: int) -> str:
    """A to Z, then AA, for a column counted from 0."""
    return (column_name(x // 26 - 1) if x >= 26 else "") + chr(ord("A") + x % 26)


def cell_name(x: int, y: int) -> str:
    """`C2` for (2, 1)."""
    return f"{column_name(x)}{y + 1}"


def line_name(kind: LineKind, index: int) -> str:
    """`row 2` or `column C`, for a line counted from 0."""
    return f"row {index + 1}" if kind == "row" else f"column {column_name(index)}"


def check_size(width: int, height: int) -> None:
    if width < 1 or height < 1:
        raise InputError("A grid needs at least one row and one column.")
    if max(width, height) > MAX_SIDE:
        raise InputError(f"The grid is {width}×{height}; the most is {MAX_SIDE:,} cells a side.")


def _checked_rows(rows: Iterable[str], symbols: str, what: str) -> tuple[str, ...]:
    result = tuple(rows)
    width = len(result[0]) if result else 0
    check_size(width, len(result))
    strays = "".join(result).encode("ascii", "replace").translate(None, symbols.encode())
    if not strays and set(map(len, result)) == {width}:
        return result
    for number, row in enumerate(result, 1):
        if len(row) != width:
            cells = counted(len(row), "cell")
            raise InputError(f"Row {number} of the {what} has {cells}, but row 1 has {width}.")
        if stray := row.strip(symbols):
            allowed = " ".join(symbols)
            raise InputError(f"Row {number} of the {what} holds {stray[0]!r}; use only {allowed}")
    return result


@dataclass(frozen=True)
class Grid:
    """A finished picture: a string of `#` (filled) and `.` (empty) for each row.

    A colour picture has a `palette`, and the letters of its inks in place of `#`.
    """

    rows: tuple[str, ...]
    palette: Palette | None = field(default=None, repr=False)

    def __post_init__(self) -> None:
        symbols = (self.palette.letters if self.palette else FILLED) + UNKNOWN
        object.__setattr__(self, "rows", _checked_rows(self.rows, symbols, "grid"))

    @classmethod
    def of(cls, rows: "Grid | Iterable[Iterable[object]]") -> "Grid":
        """A grid from rows of truth values (lists, a numpy array), or strings of `#` and `.`."""
        if isinstance(rows, Grid):
            return rows
        try:
            lines = [
                row if isinstance(row, str) else "".join(FILLED if c else UNKNOWN for c in row)
                for row in (rows.split() if isinstance(rows, str) else rows)
            ]
        except (TypeError, ValueError):
            raise InputError("A grid is a list of rows, each a list of true or false.") from None
        return cls(tuple(lines))

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def columns(self) -> tuple[str, ...]:
        return transposed(self.rows)

    @property
    def filled_count(self) -> int:
        return self.width * self.height - "".join(self.rows).count(UNKNOWN)

    def is_filled(self, x: int, y: int) -> bool:
        return self.rows[y][x] != UNKNOWN

    def with_rows(self, rows: Iterable[str]) -> "Grid":
        """Other cells in the same inks."""
        return Grid(tuple(rows), self.palette)

    def fingerprint(self) -> str:
        """A short text that is equal for a picture, its mirror images and its rotations.

        Book manifests store it, so it never changes.
        """
        from hashlib import blake2b

        views = ["/".join(v) for lines in (self.rows, self.columns) for v in (lines, lines[::-1])]
        least = min(views + [view[::-1] for view in views])
        return blake2b(least.encode(), digest_size=12).hexdigest()

    def __str__(self) -> str:
        return "\n".join(self.rows)


@dataclass(frozen=True)
class Grade:
    """How hard a fair puzzle is: the techniques it takes, and the passes over the grid."""

    tier: int
    passes: int

    @property
    def difficulty(self) -> str:
        return DIFFICULTIES[self.tier - 1]

    def __str__(self) -> str:
        return f"{self.difficulty}: tier {self.tier}, {counted(self.passes, 'pass', 'passes')}"


@dataclass(frozen=True)
class Puzzle:
    """Clues, and whatever else is known about them.

    The clues need not have a solution. The solver sets `grade` on a fair puzzle; without it,
    `solution` is no more than what a file claimed. Both are proved again before they are saved.

    A colour puzzle has a `palette`, and its clues may be given as pairs such as `(2, "r")`. Then
    `rows` and `columns` hold the lengths, as in black, and `blocks` gives them with their inks.
    """

    rows: tuple[Clue, ...]
    columns: tuple[Clue, ...]
    _: KW_ONLY
    solution: Grid | None = None
    givens: Marks | None = None
    """Starter cells, printed on the sheet."""
    grade: Grade | None = None
    title: str | None = None
    """What the picture shows. It is printed in the key only."""
    author: str | None = None
    copyright: str | None = None
    license: str | None = None
    seed: str | None = None
    number: int | None = None
    recipe: str | None = None
    """The command that makes it again, in words that do not give the picture away."""
    name: str | None = None
    """The pupil that it was dealt to."""
    note: str | None = field(default=None, compare=False)
    """What the factory had to do to make the picture fair."""
    palette: Palette | None = None
    inks: ClueInks | None = None

    def __post_init__(self) -> None:
        if self.palette and self.inks is None:
            self._take_inks_from_clues()
        object.__setattr__(self, "rows", _checked_clues(self.rows, "row"))
        object.__setattr__(self, "columns", _checked_clues(self.columns, "column"))
        check_size(self.width, self.height)
        if self.palette or self.inks:
            self._check_inks()
        if self.solution is not None:
            if self.solution.palette != self.palette:
                object.__setattr__(self, "solution", Grid(self.solution.rows, self.palette))
            self._check_shape(self.solution.rows, "solution")
        if self.givens is not None:
            givens = _checked_rows(self.givens, self.ink_letters + CROSSED + UNKNOWN, "givens")
            self._check_shape(givens, "grid of givens")
            object.__setattr__(self, "givens", givens if "".join(givens).strip(UNKNOWN) else None)

    def _take_inks_from_clues(self) -> None:
        inks = []
        for name in ("rows", "columns"):
            clues = [[*map(_checked_pair, clue)] for clue in getattr(self, name)]
            object.__setattr__(self, name, [[length for length, _ in clue] for clue in clues])
            inks.append(tuple(["".join([ink for n, ink in clue if n]) for clue in clues]))
        object.__setattr__(self, "inks", ClueInks(*inks))

    def _check_inks(self) -> None:
        if not (self.palette and self.inks):
            raise InputError("A puzzle whose clues have inks needs a palette.")
        for clues, letters in zip((self.rows, self.columns), self.inks, strict=True):
            if [*map(len, clues)] != [*map(len, letters)]:
                raise InputError("Each number of a colour puzzle's clues needs one ink.")
            self.palette.check_has("".join(letters), "A clue")

    def _check_shape(self, rows: Sequence[str], what: str) -> None:
        if (len(rows[0]), len(rows)) != (self.width, self.height):
            raise InputError(
                f"The {what} is {len(rows[0])}×{len(rows)}, but the clues are for {self.size}."
            )

    @classmethod
    def from_solution(cls, solution: Grid, **details: Any) -> Self:
        """The clues of a picture. They are not proved by this."""
        if solution.palette:
            clues: Any = [map(blocks_of, lines) for lines in (solution.rows, solution.columns)]
            return cls(*clues, solution=solution, palette=solution.palette, **details)
        rows = _CluesOfLines(map(clue_of, solution.rows))
        columns = _CluesOfLines(map(clue_of, solution.columns))
        return cls(rows, columns, solution=solution, **details)

    @property
    def width(self) -> int:
        return len(self.columns)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def size(self) -> str:
        return f"{self.width}×{self.height}"

    @property
    def starter_count(self) -> int:
        return sum([len(row) - row.count(UNKNOWN) for row in self.givens or ()])

    @property
    def ink_letters(self) -> str:
        """What a filled cell can hold: the palette's letters, or `#`."""
        return self.palette.letters if self.palette else FILLED

    def ink(self, letter: str) -> Ink:
        return self.palette[letter] if self.palette else BLACK_INK

    def blocks(self, kind: LineKind) -> tuple[Blocks, ...]:
        """The clues of the rows or of the columns, each number with its ink."""
        clues = self.rows if kind == "row" else self.columns
        if self.inks is None:
            return tuple([tuple(map(Block, clue)) for clue in clues])
        inks = self.inks.rows if kind == "row" else self.inks.columns
        return tuple([tuple(map(Block, *pair)) for pair in zip(clues, inks, strict=True)])

    def blocks_in(self, kind: LineKind, index: int) -> Blocks:
        """The clue of one row or column, each number with its ink."""
        clue = (self.rows if kind == "row" else self.columns)[index]
        if self.inks is None:
            return tuple(map(Block, clue))
        inks = self.inks.rows if kind == "row" else self.inks.columns
        return tuple(map(Block, clue, inks[index]))

    @property
    def clue_key(self) -> Hashable:
        """Equal for puzzles that have the same clues."""
        return self.rows, self.columns, self.inks

    @property
    def difficulty(self) -> str | None:
        return self.grade.difficulty if self.grade else None

    @property
    def tier(self) -> int | None:
        return self.grade.tier if self.grade else None

    @property
    def passes(self) -> int | None:
        return self.grade.passes if self.grade else None

    @property
    def start(self) -> Marks:
        """The grid that the solver is handed: blank but for the givens."""
        return self.givens or (UNKNOWN * self.width,) * self.height

    def save(self, path: str | PathLike[str], **options: Any) -> None:
        """Write a sheet or a puzzle file, by the extension. Options are as in `nonoprint.save`."""
        shortcuts.library.save(self, path, **options)

    def _repr_svg_(self) -> str:
        return shortcuts.library.to_svg(self)


def numbers_of(puzzles: Sequence[Puzzle]) -> list[int]:
    """The puzzles' own numbers where those tell them apart, and otherwise 1, 2, 3…"""
    own = [puzzle.number for puzzle in puzzles if puzzle.number is not None]
    return own if len(set(own)) == len(puzzles) else list(range(1, len(puzzles) + 1))


def levels_counted(puzzles: Iterable[Puzzle]) -> str:
    """`3 easy and 2 hard`."""
    tiers = Counter(puzzle.tier for puzzle in puzzles if puzzle.tier)
    return listed(f"{tiers[tier]:,} {DIFFICULTIES[tier - 1]}" for tier in sorted(tiers))


def _checked_pair(block: object) -> tuple[int, str]:
    match block:
        case 0:
            return 0, ""
        case [int(length), str(ink)] if len(ink) == 1:
            return length, ink
    raise InputError(
        'A colour clue is a list of lengths with their inks, like [(2, "r"), (1, "b")].'
    )


def _checked_clues(clues: Iterable[Iterable[int]], kind: LineKind) -> tuple[Clue, ...]:
    if type(clues) is _CluesOfLines:
        return tuple(clues)
    result = tuple(map(tuple, clues))
    numbers = [*chain.from_iterable(result)]
    if set(map(type, numbers)) <= {int} and min(numbers, default=1) > 0:
        return result
    for index, clue in enumerate(result):
        if clue != (0,) and not all(type(number) is int and number > 0 for number in clue):
            raise InputError(
                f"The clue of {line_name(kind, index)} must be whole numbers above 0, or 0 alone."
            )
    return tuple(() if clue == (0,) else clue for clue in result)
