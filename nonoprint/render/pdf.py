"""Pages as a vector PDF, with every font embedded and the same bytes every time."""

from collections.abc import Iterable
from io import BytesIO
from itertools import groupby
from typing import TYPE_CHECKING

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from nonoprint.render.fonts import Font, PlainFont, bundled_font
from nonoprint.render.page import Item, Line, Page, Rect, Text

if TYPE_CHECKING:
    from nonoprint.render.pdf_glyphs import GlyphFont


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
    glyph_fonts: dict[Font, GlyphFont] = {}
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        canvas.setLineCap(2)
        for (kind, grey), run in groupby(page.items, lambda item: (type(item), item.grey)):
            if kind is Text:
                _draw_text(canvas, run, grey, page.height, glyph_fonts)
            else:
                canvas.addLiteral(f"{grey:g} g {grey:g} G\n{_shapes(run, page.height)}")
        canvas.showPage()
    for glyph_font in glyph_fonts.values():
        glyph_font.embed(canvas._doc)  # type: ignore[attr-defined]
    _save_as_binary(canvas)
    return file.getvalue()


def _save_as_binary(canvas: Canvas) -> None:
    """reportlab would spell each stream in ASCII: a quarter larger, and a fifth of all the time."""
    usual, rl_config.useA85 = rl_config.useA85, 0
    try:
        canvas.save()
    finally:
        rl_config.useA85 = usual


def _registered(font: Font) -> str:
    assert isinstance(font, PlainFont), "text in any other font is shaped"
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


def _draw_text(
    canvas: Canvas,
    items: Iterable[Item],
    grey: float,
    height: float,
    glyph_fonts: dict[Font, "GlyphFont"],
) -> None:
    texts = [item for item in items if isinstance(item, Text)]
    for shaped, run in groupby(texts, lambda text: bool(text.glyphs)):
        if not shaped:
            _draw_plain(canvas, run, grey, height)
            continue
        from nonoprint.render.pdf_glyphs import GlyphFont

        for text in run:
            glyph_font = glyph_fonts.setdefault(text.font, GlyphFont(text.font))
            canvas.addLiteral(glyph_font.operators(text, height))


def _draw_plain(canvas: Canvas, texts: Iterable[Text], grey: float, height: float) -> None:
    pen, current = canvas.beginText(), None
    pen.setFillGray(grey)
    for text in texts:
        if (text.font, text.size) != current:
            current = text.font, text.size
            pen.setFont(_registered(text.font), text.size)
        pen.setTextOrigin(round(text.x, 2), round(height - text.y, 2))
        pen.textOut(text.text)
    canvas.drawText(pen)
