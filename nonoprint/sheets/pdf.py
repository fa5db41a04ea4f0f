"""Pages as a vector PDF, with every font embedded and the same bytes every time."""

from collections.abc import Iterable
from io import BytesIO
from itertools import groupby

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from nonoprint.sheets.fonts import Font, bundled_font
from nonoprint.sheets.page import Item, Line, Page, Rect, Text


def pdf_bytes(pages: Iterable[Page], title: str = "") -> bytes:
    """The file has no metadata but this title. Pages are taken one at a time."""
    file = BytesIO()
    # Left to itself, the canvas starts in Helvetica, and lists it unembedded.
    first_font = _registered(bundled_font("NotoSans_Regular"))
    canvas = Canvas(file, invariant=True, pageCompression=True, initialFontName=first_font)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("")
    canvas.setProducer("")
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        canvas.setLineCap(2)
        for (kind, grey), run in groupby(page.items, lambda item: (type(item), item.grey)):
            if kind is Text:
                _draw_text(canvas, run, grey, page.height)
            else:
                canvas.addLiteral(f"{grey:g} g {grey:g} G\n{_shapes(run, page.height)}")
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _registered(font: Font) -> str:
    if font.name not in pdfmetrics.getRegisteredFontNames():
        pdfmetrics.registerFont(font.embeddable)
    return font.name


def _shapes(items: Iterable[Item], height: float) -> str:
    """Written as operators, which is several times faster than a call to the canvas for each."""
    operators, weight = [], None
    for item in items:
        if isinstance(item, Rect):
            x, y = item.x, height - item.y - item.height
            operators.append(f"{x:.2f} {y:.2f} {item.width:.2f} {item.height:.2f} re f")
        elif isinstance(item, Line):
            if item.weight != weight:
                operators.append(f"{(weight := item.weight):.3f} w")
            y1, y2 = height - item.y1, height - item.y2
            operators.append(f"{item.x1:.2f} {y1:.2f} m {item.x2:.2f} {y2:.2f} l S")
    return "\n".join(operators)


def _draw_text(canvas: Canvas, items: Iterable[Item], grey: float, height: float) -> None:
    pen, current = canvas.beginText(), None
    pen.setFillGray(grey)
    for item in items:
        assert isinstance(item, Text)
        if (item.font, item.size) != current:
            current = item.font, item.size
            pen.setFont(_registered(item.font), item.size)
        pen.setTextOrigin(round(item.x, 2), round(height - item.y, 2))
        pen.textOut(item.text)
    canvas.drawText(pen)
