import random

import pypdfium2 as pdfium
import pytest
from PIL import ImageChops

from nonoprint.render.page import Group, Line, Page, Rect, flattened
from nonoprint.render.pdf import pdf_bytes
from nonoprint.render.typeface import Typeface
from tests.support.read_back import texts_of


def random_items(rng, face, depth):
    items = []
    for _ in range(8):
        x, y, grey = rng.randrange(40), rng.randrange(40), rng.choice([0, 0.5, 1])
        kind = rng.randrange(4 if depth else 3)
        if kind == 0:
            items.append(Rect(x, y, 9, 5, grey))
        elif kind == 1:
            items.append(Line(x, y, x + 20, y, rng.choice([1, 3]), grey))
        elif kind == 2:
            items += face.line("12", x, y, rng.choice([8, 14]), colour=grey)
        else:
            items.append(Group(x, y, random_items(rng, face, depth - 1)))
    return items


def picture_of(items):
    return pdfium.PdfDocument(pdf_bytes([Page(200, 200, items)]))[0].render().to_pil()


def test_a_group_moves_all_that_it_holds():
    inner = Group(1, 2, [Rect(0, 0, 5, 5)])
    page = Page(50, 50, [Group(10, 20, [inner, Line(0, 0, 3, 0, 1)]), inner])
    assert page.items == [Rect(11, 22, 5, 5), Line(10, 20, 13, 20, 1), Rect(1, 2, 5, 5)]


@pytest.mark.parametrize("seed", range(8))
def test_groups_look_the_same_as_their_marks_drawn_one_by_one(seed):
    items = random_items(random.Random(seed), Typeface(), depth=2)
    alone = [Group(0, 0, [mark]) for mark in flattened(items)]  # So that none shares a pen.
    assert picture_of(items).getextrema()[0][0] < 255
    assert ImageChops.difference(picture_of(items), picture_of(alone)).getbbox() is None


def test_text_that_spans_font_subsets_reads_back_and_gives_the_same_bytes():
    face, letters = Typeface(), "".join(filter(str.isalpha, map(chr, range(0x400, 0x500))))
    items = face.line(f"a{letters}", 5, 20, 4) + face.line("plain", 5, 40, 4)
    pages = [Page(900, 60, items)] * 2
    assert [text.split() for text in texts_of(pdf_bytes(pages))] == [[f"a{letters}", "plain"]] * 2
    assert pdf_bytes(pages) == pdf_bytes(pages)
