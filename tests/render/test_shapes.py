from io import BytesIO
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from nonoprint.render.page import BLACK, Box, Page, Photo, Rect
from nonoprint.render.pdf import pdf_bytes
from nonoprint.render.png import page_image
from nonoprint.render.shapes import covers, extent, rounded, shape, turned
from nonoprint.render.svg import svg_text
from nonoprint.render.typeface import Typeface


def printed(page):
    return pypdfium2.PdfDocument(pdf_bytes([page]))[0].render(1).to_pil().convert("RGB")


@pytest.mark.parametrize("degrees", [90, -4, 200])
@pytest.mark.parametrize("draw", [printed, lambda page: page_image(page, 72)])
def test_turned_text_is_drawn_where_it_is_measured(degrees, draw):
    [text] = turned(Typeface().line("HELM", 100, 100, 30), degrees, 100, 100)
    inked = ImageOps.invert(draw(Page(200, 200, [text])).convert("L")).getbbox()
    box = text.bounds
    assert inked == pytest.approx((box.x, box.y, box.right, box.bottom), abs=4)
    assert f'transform="rotate({degrees} 100 100)"' in svg_text(Page(200, 200, [text]))


def test_a_photo_is_the_same_way_up_in_every_format():
    image, file = Image.new("RGB", (64, 64), "blue"), BytesIO()
    image.paste("red", (0, 0, 32, 32))
    image.save(file, "JPEG", quality=95)
    page = Page(100, 100, [Photo(20, 10, 60, 80, file.getvalue(), image.size)])
    assert printed(page).getpixel((30, 20)) == pytest.approx((255, 0, 0), abs=6)
    assert max(ImageStat.Stat(ImageChops.difference(printed(page), page_image(page, 72))).mean) < 6
    element = ElementTree.fromstring(svg_text(page))[-1]
    assert (element.get("x"), element.get("height")) == ("20", "80")


def test_a_rectangle_turns_clockwise():
    [mark] = turned([Rect(0, 0, 10, 2)], 90)
    assert extent(mark) == pytest.approx((-2, 0, 2, 10))


def test_a_shape_covers_neither_its_hole_nor_its_cut_corners():
    ring = shape(BLACK, Box(0, 0, 9, 9).corners, Box(3, 3, 3, 3).corners)
    assert [covers(ring, at, at) for at in (1, 4, 7, 10)] == [True, False, True, False]
    card = rounded(Box(0, 0, 20, 10), 4, BLACK)
    assert [covers(card, at, at) for at in (0.5, 2)] == [False, True]
