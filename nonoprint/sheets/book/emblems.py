"""The small puzzles that a book shows solved: on its title page, in its lesson, over a chapter."""

from nonoprint.factory.pictures.faces import faces
from nonoprint.puzzle import FILLED, UNKNOWN, Grid, Puzzle
from nonoprint.sheets.book.leaves import NOTHING
from nonoprint.sheets.design import Design
from nonoprint.sheets.grids import Scale, Shape, puzzle_figure
from nonoprint.sheets.page import Figure

EXAMPLE = Puzzle.from_solution(Grid.of("..##. ..#.# ..#.. ###.. ###.."))
"""A musical note. Its dozen steps use five techniques."""

FRONTISPIECE = Puzzle.from_solution(
    Grid.of("""
        .....#....
        ....##....
        ...###.#..
        ..####.##.
        .#####.###
        ######.###
        .....#....
        ##########
        .########.
        ..######..
    """)
)


def lettered(text: str) -> Puzzle:
    """Digits or signs in the large pixel face, with an empty cell all round."""
    face = faces()[0]
    rows = [UNKNOWN] * face.height
    for width, cells in map(face.drawings.__getitem__, text):
        rows = [
            row + "".join(FILLED if (x, y) in cells else UNKNOWN for x in range(width + 1))
            for y, row in enumerate(rows)
        ]
    edge = UNKNOWN * len(rows[0])
    return Puzzle.from_solution(Grid((edge, *rows, edge)))


def solved_figure(puzzle: Puzzle, design: Design, width: float, height: float) -> Figure:
    """Shaded in, with its clues, as large as fits; empty where the clues would be too small."""
    assert puzzle.solution
    scale = Scale(Shape.of(puzzle), design)
    if (cell := scale.cell_within(width, height)) < scale.least_cell:
        return NOTHING
    return puzzle_figure(puzzle, cell, design, puzzle.solution.rows)
