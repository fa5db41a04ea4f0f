"""Colour beside black: `python -m benchmarks.colour`. Every figure is CPU time on one core."""

from collections.abc import Sequence
from dataclasses import replace

import nonoprint
from benchmarks.making import in_turns, make
from benchmarks.measure import ONE_SHEET, Table, cpu_seconds
from nonoprint import Puzzle
from nonoprint.model.puzzle import DIFFICULTIES

THEMED = ("--colour", "--theme", "animals", "--size", 15)
CHECKED = 40


def sheets(table: Table) -> None:
    ours, cold = in_turns(make(*THEMED), ONE_SHEET, turns=7)
    table.ratio("Cold start: one themed colour 15×15 sheet", ours, "a black sheet", cold, 3)
    batch = make("--colour", "--theme", "any", "--size", 15, "--count", 100)
    ours, cold = in_turns(batch, ONE_SHEET, turns=3)
    table.ratio("100 themed colour 15×15, to one PDF with its key", ours, "cold start", cold, 20)


def checking(table: Table) -> None:
    def seconds_each(puzzles: Sequence[Puzzle]) -> float:
        clues = [replace(puzzle, solution=None, grade=None) for puzzle in puzzles]
        return cpu_seconds(lambda: [*map(nonoprint.check, clues)]) / len(clues)

    for level in DIFFICULTIES:
        colour = list(nonoprint.make_batch(CHECKED, 30, "benchmark", level, colour=True))
        black = list(nonoprint.make_batch(CHECKED, 30, "benchmark", level))
        runs = [(seconds_each(colour), seconds_each(black)) for _ in range(3)]
        ours, theirs = map(min, zip(*runs, strict=True))
        table.ratio(f"Checking a colour 30×30, {level}", ours, "a black one", theirs, 5)


def main() -> None:
    table = Table()
    sheets(table)
    checking(table)
    table.finish()


if __name__ == "__main__":
    main()
