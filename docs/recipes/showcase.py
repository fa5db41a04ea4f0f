"""The README's first picture: three pages, under rows of answers in colour and as woodcuts."""

import tempfile
from pathlib import Path

from PIL import Image, ImageColor, ImageOps

import nonoprint
from docs.recipes.sheets import BORDER, DESK, pages_of, run, save, side_by_side

PAGES = (
    "make --colour --picture parrot --size 15 --seed friday-quiz",
    "make --style woodcut --picture owl --seed night",
    "teach --seed first --language es",
)
COLOUR = ("fox", "parrot", "rocket", "strawberry", "penguin", "sailing-boat", "frog", "tractor")
WOODCUTS = ("owl", "train", "elephant", "sailing-boat", "butterfly", "mushroom", "snail", "snowman")
SCALE = 0.62


def remake() -> None:
    with tempfile.TemporaryDirectory() as folder:
        pages = []
        for command in PAGES:
            run(f"{command} --paper a4 -o page.pdf", Path(folder))
            pages += pages_of(Path(folder, "page.pdf"), SCALE, [1])
    top = side_by_side(pages)
    rows = [
        _answers([nonoprint.make(15, picture=name, colour=True) for name in COLOUR], top.width),
        _answers([nonoprint.make(picture=name, style="woodcut") for name in WOODCUTS], top.width),
    ]
    whole = Image.new("RGB", (top.width, top.height + sum(r.height - BORDER for r in rows)), DESK)
    y = 0
    for row in *rows, top:
        whole.paste(row, ((top.width - row.width) // 2, y))
        y += row.height - BORDER
    save(whole, "showcase.png")


def _answers(puzzles: list[nonoprint.Puzzle], width: int) -> Image.Image:
    side = (width - BORDER) // len(puzzles) - BORDER
    return side_by_side([_picture(puzzle, side) for puzzle in puzzles])


def _picture(puzzle: nonoprint.Puzzle, side: int) -> Image.Image:
    colours = {".": "white", "#": "black"} | {ink.letter: ink.rgb for ink in puzzle.palette or ()}
    cells = "".join(puzzle.solution.rows)
    pixels = bytes(part for cell in cells for part in ImageColor.getrgb(colours[cell]))
    picture = Image.frombytes("RGB", (puzzle.width, puzzle.height), pixels)
    picture = ImageOps.scale(picture, (side - 4) // max(picture.size), Image.Resampling.NEAREST)
    tile = Image.new("RGB", (side, side), "white")
    tile.paste(picture, ((side - picture.width) // 2, (side - picture.height) // 2))
    return tile
