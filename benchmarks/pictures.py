"""How fair the catalogue is as it comes, and how fast themed puzzles are made.

Every picture is made at each size that offers it, with no difficulty asked for. The time is the
CPU of the whole command, PDF included, against that of the program making one plain sheet.

With `--every-size`, every picture is also proved at each square up to 50 and on some oblongs,
which takes several minutes.
"""

import sys
from collections import Counter

from benchmarks.measure import NONOPRINT, ONE_SHEET, Table, cold_start, command_cost
from nonoprint.factory.pictures.catalogue import ANY, COLOUR, CataloguePicture, in_theme
from nonoprint.factory.pictures.fair import changed_cells
from nonoprint.factory.pictures.named import entry_puzzle
from nonoprint.factory.pictures.styles import entry_renderings
from nonoprint.factory.request import Size
from nonoprint.logic.grade import proved
from nonoprint.model.puzzle import DIFFICULTIES, Puzzle

OBLONGS = ((10, 15), (20, 10), (20, 15), (15, 25), (30, 20), (50, 30), (25, 50))
HUNDRED = [*NONOPRINT, "make", "--size", "15", "--theme", ANY, "--count", "100", "--seed", "zoo"]


def flips(entry: CataloguePicture, puzzle: Puzzle) -> int:
    """Counted from the cells: the distance to the nearest untouched rendering."""
    assert puzzle.solution
    distances = []
    for grid in entry_renderings(entry, Size(puzzle.width, puzzle.height)):
        if grid == puzzle.solution:
            return 0
        distances.append(changed_cells(grid, puzzle.solution))
    return min(distances)


def survey(table: Table, side: int) -> None:
    puzzles = {entry: entry_puzzle(entry, Size(side, side)) for entry in in_theme(ANY, side)}
    flipped = [flips(entry, puzzle) for entry, puzzle in puzzles.items()]
    untouched = sum(not n and not p.givens for n, p in zip(flipped, puzzles.values(), strict=True))
    share, size = untouched / len(puzzles), f"{side}×{side}"
    value = f"{share:.1%} of {len(puzzles)}"
    table.fact(f"{size}: fair with no flip or given", value, "≥ 95%", share >= 0.95)
    table.fact(f"{size}: most flips", str(max(flipped)))
    grades = Counter(puzzle.difficulty for puzzle in puzzles.values())
    table.fact(f"{size}: grades", ", ".join(f"{grades[name]} {name}" for name in DIFFICULTIES))


def survey_colour(table: Table, side: int) -> None:
    size = Size(side, side, one_number=True)
    puzzles = [entry_puzzle(entry, size) for entry in in_theme(ANY, side, COLOUR)]
    share = sum(not puzzle.givens for puzzle in puzzles) / len(puzzles)
    value = f"{share:.1%} of {len(puzzles)}"
    table.fact(f"Colour at {side}: fair with no given", value, "≥ 90%", share >= 0.9)


def prove_every_size(table: Table) -> None:
    fair = Counter(
        proved(puzzle := entry_puzzle(entry, Size(width, height))) == puzzle
        for width, height in (*((side, side) for side in range(10, 51)), *OBLONGS)
        for entry in in_theme(ANY, min(width, height))
    )
    value = f"{fair[True]:,} of {fair.total():,}"
    table.fact("Proved again from the clues, at every size", value, "all", not fair[False])


def main() -> None:
    table = Table()
    start = cold_start()
    seconds = command_cost(HUNDRED).seconds
    table.ratio("100 themed 15×15 puzzles", seconds, "cold start", start, at_most=20)
    for side in (5, 8, 15, 20, 30):
        survey(table, side)
    seconds = command_cost([*ONE_SHEET, "--colour", "--theme", "animals"], repeat=9).seconds
    table.ratio("One themed colour sheet", seconds, "cold start", start, at_most=3)
    seconds = command_cost([*HUNDRED, "--colour"]).seconds
    table.ratio("100 themed 15×15 colour puzzles", seconds, "cold start", start, at_most=20)
    for side in (10, 15, 20):
        survey_colour(table, side)
    if "--every-size" in sys.argv:
        prove_every_size(table)
    table.finish()


if __name__ == "__main__":
    main()
