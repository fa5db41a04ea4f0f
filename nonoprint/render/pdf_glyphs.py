"""Shaped text in a PDF. reportlab's fonts go by character, so these go in as a font of glyphs."""

import re

from nonoprint.render.fonts import Font
from nonoprint.render.page import Glyph, Text
from nonoprint.render.pdf_file import PdfFile
from nonoprint.render.shaping import glyph_font

_SYMBOLIC = 4
_PAIRS_IN_A_BLOCK = 100
_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class GlyphFont:
    """The glyphs that one document uses of one font, each with the characters that it spells."""

    def __init__(self, font: Font) -> None:
        self._font, self.name = font, f"G{font.name}"
        self._codes: dict[tuple[int, str], int] = {}

    def operators(self, text: Text) -> str:
        """For a text object in which this font is chosen."""
        lines = []
        for glyphs, spelling in _spans(text):
            shown = " ".join(self._shown(glyph, text) for glyph in glyphs)
            if len(glyphs) > 1:
                shown = f"/Span <</ActualText <FEFF{_hex(spelling)}>>> BDC {shown} EMC"
            lines.append(f"{shown}\n")
        return "".join(lines)

    def _shown(self, glyph: Glyph, text: Text) -> str:
        code = self._codes.setdefault((glyph.id, glyph.spelling), len(self._codes) + 1)
        x, y = text.x + glyph.x * text.size, glyph.y * text.size - text.y
        return f"1 0 0 1 {x:.2f} {y:.2f} Tm <{code:04X}> Tj"

    def embed(self, file: PdfFile) -> None:
        """Add the font to the file, once all its text is drawn."""
        shaper, ids = self._font.shaper, [glyph for glyph, _ in self._codes]
        data = glyph_font(self._font, ids)
        family = re.sub("[^A-Za-z0-9-]", "", shaper.face.get_name(6) or "")
        name = f"/SHAPED+{family}-{self._font.name}"
        outlines = file.add_stream(data, f"/Length1 {len(data)}")
        descriptor = file.add(
            f"<< /Type /FontDescriptor /FontName {name} /Flags {_SYMBOLIC} "
            "/FontBBox [-1000 -1000 3000 2000] /ItalicAngle 0 /Ascent 1000 /Descent -250 "
            f"/CapHeight {round(self._font.cap_height * 1000)} /StemV 80 /FontFile2 {outlines} >>"
        )
        ems = (shaper.get_glyph_h_advance(glyph) / shaper.face.upem for glyph in ids)
        widths = " ".join(f"{em * 1000:.3f}" for em in ems)
        glyphs = file.add(
            f"<< /Type /Font /Subtype /CIDFontType2 /BaseFont {name} /CIDToGIDMap /Identity "
            "/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> "
            f"/FontDescriptor {descriptor} /W [1 [{widths}]] >>"
        )
        spellings = file.add_stream(self._to_unicode().encode())
        file.add_font(
            self.name,
            f"<< /Type /Font /Subtype /Type0 /BaseFont {name} /Encoding /Identity-H "
            f"/DescendantFonts [{glyphs}] /ToUnicode {spellings} >>",
        )

    def _to_unicode(self) -> str:
        pairs = [f"<{code:04X}> <{_hex(text)}>" for (_, text), code in self._codes.items() if text]
        starts = range(0, len(pairs), _PAIRS_IN_A_BLOCK)
        blocks = [pairs[start : start + _PAIRS_IN_A_BLOCK] for start in starts]
        return _TO_UNICODE.format(
            "\n".join(f"{len(block)} beginbfchar {' '.join(block)} endbfchar" for block in blocks)
        )


def _spans(text: Text) -> list[tuple[list[Glyph], str]]:
    """Glyphs that can only be read together, with what they spell, for search and copying."""
    if not text.right_to_left and not all(glyph.spelling for glyph in text.glyphs):
        return [(list(text.glyphs), text.text)]
    spans: list[tuple[list[Glyph], str]] = []
    for glyph in text.glyphs:
        if glyph.spelling or not spans:
            # Readers take right-to-left text from the left and turn it round, ligatures and all.
            spelling = glyph.spelling[::-1] if text.right_to_left else glyph.spelling
            spans.append(([glyph._replace(spelling=spelling)], spelling))
        else:
            spans[-1][0].append(glyph)
    return spans


def _hex(text: str) -> str:
    return text.encode("utf-16-be").hex().upper()
