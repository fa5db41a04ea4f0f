"""docs/images/book.png: two spreads of the example book."""

import json
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

import nonoprint
from docs.recipes.sheets import pages_of

ROOT = Path(__file__).resolve().parents[2]
DPI, BORDER = 40, 16
DESK, FOLD = 205, 170


def remake() -> None:
    book = nonoprint.make_book(ROOT / "examples/book.toml")
    with tempfile.TemporaryDirectory() as folder:
        [pdf], [manifest] = (book.save(Path(folder, name)) for name in ("book.pdf", "book.json"))
        data = json.loads(manifest.read_bytes())
        opening = data["book"]["chapters"][2]["page"]
        answers = data["puzzles"][45]["answer_page"] // 2 * 2
        pages = pages_of(pdf, DPI / 72, (opening + 1, opening + 2, answers, answers + 1))
    width, height = pages[0].size
    picture = Image.new("L", (4 * width + 3 * BORDER, height + 2 * BORDER), DESK)
    for place, page in enumerate(pages):
        left = place * width + (place // 2 + 1) * BORDER
        picture.paste(page, (left, BORDER))
        if place % 2:
            ImageDraw.Draw(picture).line((left, BORDER, left, BORDER + height - 1), FOLD)
    picture.save(ROOT / "docs/images/book.png", optimize=True)
