"""How evenly a mosaic shares the work: `python -m benchmarks.mosaics`.

Each row is several walls of 10×10 tiles from `--theme any`, each with its own seed, for pupils with
no level. It gives the cells to shade on the lightest and on the heaviest tile, first of the median
wall and then of all the walls, and the most starter cells on any tile.
"""

from statistics import median_low

import nonoprint
from benchmarks.measure import Table

CLASSES = (7, 12, 24, 25, 30, 35)
WALLS = 5
KINDS = {"Plain black": {}, "Colour": {"colour": True}, "Woodcut": {"style": "woodcut"}}


def shared_out(pupils: int, kind: str) -> str:
    names = [f"Pupil {number}" for number in range(pupils)]
    walls = [
        nonoprint.make_class(names, seed=seed, mosaic=True, theme="any", **KINDS[kind]).puzzles  # type: ignore[arg-type]
        for seed in range(WALLS)
    ]
    shaded = [[tile.solution.filled_count for tile in wall if tile.solution] for wall in walls]
    light, heavy = [*map(min, shaded)], [*map(max, shaded)]
    starters = max(tile.starter_count for wall in walls for tile in wall)
    return (
        f"{median_low(light)} to {median_low(heavy)} cells (all: {min(light)} to {max(heavy)}); "
        f"starters up to {starters}"
    )


def main() -> None:
    table = Table()
    for kind in KINDS:
        for pupils in CLASSES:
            table.fact(f"{kind} mosaic for {pupils}", shared_out(pupils, kind))
    table.finish()


if __name__ == "__main__":
    main()
