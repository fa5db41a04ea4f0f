"""What `check`, `solve` and `explain` share: which puzzle is meant, and grids as text."""

import shutil
from collections.abc import Sequence
from typing import NamedTuple

import click

from nonoprint.cli.inputs import STANDARD_INPUT, TYPED
from nonoprint.errors import InputError, counted, listed, printable
from nonoprint.logic.verdict import DEFAULT_TIMEOUT, MOST_CELLS_NAMED, Verdict
from nonoprint.puzzle import Puzzle, cell_name, column_name, numbers_of

_BETWEEN_GRIDS = " " * 4

timeout_option = click.option(
    "--timeout",
    type=float,
    default=DEFAULT_TIMEOUT,
    show_default=True,
    metavar="SECONDS",
    help='For each puzzle. After that the verdict is "unknown".',
)
number_option = click.option(
    "--number", type=int, metavar="N", help="Which puzzle, in a file that holds several."
)


class Entry(NamedTuple):
    """A puzzle, and where it came from."""

    file: str
    number: int
    puzzle: Puzzle
    alone: bool
    """It is the only one in its file."""

    def __str__(self) -> str:
        if self.file == TYPED:
            return self.puzzle.size
        file = "standard input" if self.file == STANDARD_INPUT else printable(self.file)
        return f"{file}{'' if self.alone else f' #{self.number}'} ({self.puzzle.size})"


def entries(file: str, puzzles: Sequence[Puzzle], only: int | None = None) -> list[Entry]:
    numbers = numbers_of(puzzles)
    found = [
        Entry(file, number, puzzle, len(puzzles) == 1)
        for number, puzzle in zip(numbers, puzzles, strict=True)
        if only in (None, number)
    ]
    if not found:
        first, last = min(numbers), max(numbers)
        span = f"number {first}" if first == last else f"numbered from {first} to {last}"
        raise InputError(
            f"There is no puzzle {only}: {printable(file)} holds "
            f"{counted(len(puzzles), 'puzzle')}, {span}."
        )
    return found


def complain(message: str) -> None:
    """An error after which the command goes on."""
    click.echo(f"Error: {message}", err=True)


def verdict_json(entry: Entry, verdict: Verdict) -> str:
    import json

    return json.dumps(
        {
            "file": entry.file,
            "number": entry.number,
            "width": entry.puzzle.width,
            "height": entry.puzzle.height,
            "solutions": verdict.solutions,
            "line_solvable": verdict.line_solvable,
            "difficulty": verdict.difficulty,
            "tier": verdict.tier,
            "passes": verdict.passes,
            "solution": verdict.solution and verdict.solution.rows,
            "other_solution": verdict.other_solution and verdict.other_solution.rows,
            "differences": [cell_name(*cell) for cell in verdict.differences] or None,
            "text": verdict.text,
        }
    )


def labelled(rows: Sequence[str], width: int) -> list[str]:
    """A grid under its column letters, which read downward, and beside its row numbers."""
    margin, depth = len(str(len(rows))), len(column_name(width - 1))
    names = [column_name(x).rjust(depth) for x in range(width)]
    lines = [f"{'':{margin}} {''.join(letters)}" for letters in zip(*names, strict=True)]
    return lines + [f"{number:{margin}} {row}" for number, row in enumerate(rows, 1)]


def two_solutions(verdict: Verdict) -> str:
    """Both pictures, side by side if they fit, with an arrow at each row where they differ."""
    assert verdict.solution and verdict.other_solution
    pictures, differences = (verdict.solution, verdict.other_solution), verdict.differences
    rows = {y for _, y in differences}
    panels = [
        labelled([row + " <" * (y in rows) for y, row in enumerate(picture.rows)], picture.width)
        for picture in pictures
    ]
    width = max(map(len, panels[0]))
    if 2 * width + len(_BETWEEN_GRIDS) > shutil.get_terminal_size().columns:
        lines = [*panels[0], "", *panels[1]]
    else:
        lines = [
            one.ljust(width) + _BETWEEN_GRIDS + other for one, other in zip(*panels, strict=True)
        ]
    if len(differences) > MOST_CELLS_NAMED:
        lines += ["", f"They differ in {listed(cell_name(*cell) for cell in differences)}."]
    return "\n".join(lines)
