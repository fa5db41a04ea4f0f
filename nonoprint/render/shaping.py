"""Shaped text: from characters to placed glyphs, and from those glyphs to a font of their own."""

from collections.abc import Sequence
from io import BytesIO
from itertools import pairwise

import uharfbuzz

from nonoprint.render.fonts import Font
from nonoprint.render.page import Glyph, Text

FIRST_CODE = 0xF0000
"""The private character that draws the first glyph of a `glyph_font`."""


def shape(text: str, font: Font, size: float, right_to_left: bool) -> Text:
    """A run of one script and direction, with its left end at (0, 0)."""
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = "und"  # Else the locale would choose letter forms.
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    uharfbuzz.shape(font.shaper, buffer)

    starts = sorted({info.cluster for info in buffer.glyph_infos})
    unclaimed = {start: text[start:end] for start, end in pairwise([*starts, len(text)])}
    glyphs, x, em = [], 0, font.shaper.face.upem
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        spelling = unclaimed.pop(info.cluster, "")
        glyphs.append(Glyph(info.codepoint, (x + at.x_offset) / em, at.y_offset / em, spelling))
        x += at.x_advance
    return Text(
        0, 0, text, font, size, x / em * size, glyphs=tuple(glyphs), right_to_left=right_to_left
    )


def glyph_font(font: Font, ids: Sequence[int]) -> bytes:
    """A TrueType font whose glyphs 1, 2, 3... are these.

    They are drawn afresh, so that PostScript outlines, collections and variable fonts all come
    out as the one kind that PDF readers and Pillow are sure to take.
    """
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    em = font.shaper.face.upem
    outlines, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (0, 0)}
    for place, glyph in enumerate(ids):
        pen = TTGlyphPen(None)
        font.shaper.draw_glyph_with_pen(glyph, Cu2QuPen(pen, max_err=em / 2000))
        outlines[f"g{place}"] = outline = pen.glyph()
        left = min((x for x, _ in outline.coordinates), default=0)
        metrics[f"g{place}"] = font.shaper.get_glyph_h_advance(glyph), left
    builder = FontBuilder(em)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({FIRST_CODE + place: f"g{place}" for place in range(len(ids))})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=em, descent=-em // 4)
    builder.setupNameTable({"familyName": font.name, "styleName": "Regular", "psName": font.name})
    builder.setupPost(keepGlyphNames=False)
    file = BytesIO()
    builder.save(file)
    return file.getvalue()
