"""Making books in tests, and reading a finished PDF back as a printer would."""

import ctypes
import json
from dataclasses import dataclass
from pathlib import Path

import pypdfium2
from pypdfium2 import raw

from nonoprint.books.making import checked_book, made_book
from nonoprint.books.problems import Problems


def read(path=None, **flags):
    """The book of a file and flags, or the error that lists its problems."""
    problems = Problems()
    book = checked_book(path and Path(path), flags, problems)
    problems.raise_any()
    return book


def interior_of(path=None, **flags):
    return made_book(read(path, **flags))


def manifest(path):
    return json.loads(Path(path).read_text("utf-8"))


@dataclass
class Printed:
    """One page of a PDF, in points."""

    size: tuple[float, float]
    text: str
    margins: tuple[float, float, float, float] | None
    """Left, right, top and bottom, as far as the nearest ink; None on a blank page."""
    text_sizes: set[float]
    line_weights: set[float]
    colours: set[tuple[int, int, int, int]]
    kinds: set[int]
    fonts_embedded: bool
    annotations: int


def printed_pages(path):
    document = pypdfium2.PdfDocument(path)
    try:
        return [_printed(page) for page in document]
    finally:
        document.close()


def _printed(page):
    objects = list(page.get_objects())
    texts = [each for each in objects if each.type == raw.FPDF_PAGEOBJ_TEXT]
    strokes = [each for each in objects if _is_stroked(each)]
    return Printed(
        size=page.get_size(),
        text=" ".join(page.get_textpage().get_text_range().split()),
        margins=_margins(page),
        text_sizes={_number(raw.FPDFTextObj_GetFontSize, each) for each in texts},
        line_weights={_number(raw.FPDFPageObj_GetStrokeWidth, each) for each in strokes},
        colours={_colour(raw.FPDFPageObj_GetFillColor, each) for each in objects}
        | {_colour(raw.FPDFPageObj_GetStrokeColor, each) for each in strokes},
        kinds={each.type for each in objects},
        fonts_embedded=all(raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(t)) for t in texts),
        annotations=raw.FPDFPage_GetAnnotCount(page),
    )


def _margins(page):
    """From the rendered page, at a pixel a point, so that it owes nothing to our own measures."""
    image = page.render(grayscale=True).to_pil()
    if not (ink := image.point(lambda grey: 255 - grey).getbbox()):
        return None
    return ink[0], image.width - ink[2], ink[1], image.height - ink[3]


def _is_stroked(each):
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    return bool(raw.FPDFPath_GetDrawMode(each, fill, stroke) and stroke.value)


def _number(getter, each):
    value = ctypes.c_float()
    assert getter(each, value)
    return round(value.value, 3)


def _colour(getter, each):
    parts = [ctypes.c_uint() for _ in "rgba"]
    assert getter(each, *parts)
    return tuple(part.value for part in parts)
