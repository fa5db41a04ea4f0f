"""docs/images/book.png: two spreads of the example book."""

from pathlib import Path

from PIL import Image, ImageDraw

from nonoprint.books.making import checked_book, made_book
from nonoprint.books.problems import Problems
from nonoprint.render.png import page_image

ROOT = Path(__file__).resolve().parents[2]
DPI, OVERSAMPLING, BORDER = 40, 4, 16
DESK, FOLD = 205, 170


def remake() -> None:
    book = checked_book(ROOT / "examples/book.toml", {}, problems := Problems())
    problems.raise_any()
    interior = made_book(book)
    opening, answers = interior.openers[2], interior.whereabouts[45].answer_page // 2 * 2
    pages = [
        page_image(interior.frame.page(interior.drafts[number - 1], number), DPI * OVERSAMPLING)
        for number in (opening + 1, opening + 2, answers, answers + 1)
    ]
    pages = [page.reduce(OVERSAMPLING) for page in pages]
    width, height = pages[0].size
    picture = Image.new("L", (4 * width + 3 * BORDER, height + 2 * BORDER), DESK)
    for place, page in enumerate(pages):
        left = place * width + (place // 2 + 1) * BORDER
        picture.paste(page, (left, BORDER))
        if place % 2:
            ImageDraw.Draw(picture).line((left, BORDER, left, BORDER + height - 1), FOLD)
    picture.save(ROOT / "docs/images/book.png", optimize=True)
