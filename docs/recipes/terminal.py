"""The README's picture of `nonoprint play`: the real program's screen, part of the way through."""

import io
import tempfile
from pathlib import Path

import pymupdf_fonts
import pyte
from PIL import Image, ImageDraw, ImageFont

import nonoprint
from tests.support.terminal import LEFT, RIGHT, Terminal

PICTURE = Path(__file__).resolve().parents[2] / "docs/images/play.png"
OPTIONS = {"size": 15, "picture": "anchor", "seed": "friday-quiz"}
SHARE_OF_STEPS = 0.55

CELL_WIDTH, CELL_HEIGHT, FONT_SIZE, BORDER = 16, 32, 26, 32
INK, PAPER = "#e6e6e6", "#1d2230"


def remake() -> None:
    steps = nonoprint.explain(nonoprint.make(**OPTIONS))
    taken = round(len(steps) * SHARE_OF_STEPS)
    flags = [f"--{name}={value}" for name, value in OPTIONS.items()]
    with tempfile.TemporaryDirectory() as state, Terminal(state, *flags) as terminal:
        terminal.wait_for("q       quit")
        for step in steps[:taken]:
            for cell, mark in step.cells.items():
                terminal.drag(LEFT if mark == "#" else RIGHT, terminal.cell(*cell))
            terminal.read(0)
        terminal.send("i")
        terminal.wait_for(steps[taken].text[:12])
        terminal.read()
        PICTURE.parent.mkdir(exist_ok=True)
        photograph(terminal.screen).save(PICTURE, optimize=True)


def photograph(screen: pyte.Screen) -> Image.Image:
    lines = max(number for number, line in enumerate(screen.display, 1) if line.strip())
    size = screen.columns * CELL_WIDTH + 2 * BORDER, lines * CELL_HEIGHT + 2 * BORDER
    image = Image.new("RGB", size, PAPER)
    draw = ImageDraw.Draw(image)
    regular, bold = (
        ImageFont.truetype(io.BytesIO(pymupdf_fonts.myfont(name)), FONT_SIZE)
        for name in ("cascadia", "cascadiab")
    )
    for y in range(lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            ink, paper = _colour(cell.fg, INK), _colour(cell.bg, PAPER)
            if cell.reverse:
                ink, paper = paper, ink
            left, top = BORDER + x * CELL_WIDTH, BORDER + y * CELL_HEIGHT
            right, bottom = left + CELL_WIDTH - 1, top + CELL_HEIGHT - 1
            middle = left + CELL_WIDTH // 2
            # As terminals do, blocks and rules are drawn to fill their cell, not from the font.
            draw.rectangle((left, top, right, bottom), ink if cell.data == "█" else paper)
            if cell.data == "│":
                draw.rectangle((middle - 1, top, middle, bottom), ink)
            elif cell.data != "█":
                font = bold if cell.bold else regular
                draw.text((middle, top + CELL_HEIGHT // 2), cell.data, ink, font, anchor="mm")
            if cell.underscore:
                draw.rectangle((left, bottom - 1, right, bottom), ink)
    return image


def _colour(name: str, default: str) -> str:
    return default if name == "default" else f"#{name}"
