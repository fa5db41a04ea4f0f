"""docs/images/class.png: two sheets and the key of the sample class, and a mosaic's map."""

import tempfile
from pathlib import Path

import nonoprint
from docs.recipes.sheets import pages_of, save, side_by_side

ROOT = Path(__file__).resolve().parents[2]
SCALE = 44 / 72


def remake() -> None:
    roster = ROOT / "examples/class.csv"
    pack = nonoprint.make_class(roster, seed="week-12")
    mosaic = nonoprint.make_class(roster, seed="wall", mosaic=True, picture="turtle", colour=True)
    after_sheets = len(pack.puzzles) + 1
    with tempfile.TemporaryDirectory() as folder:
        [sheets] = pack.save(Path(folder, "class.pdf"), paper="a4")
        [tiles] = mosaic.save(Path(folder, "mosaic.pdf"), paper="a4")
        pages = pages_of(sheets, SCALE, (4, 9, after_sheets))
        pages += pages_of(tiles, SCALE, [after_sheets])
    save(side_by_side(pages), "class.png")
