"""A page as an SVG whose text stays text, with the glyphs that it uses embedded."""

from base64 import b64encode
from collections import defaultdict
from functools import lru_cache
from html import escape
from io import BytesIO

from nonoprint.sheets.fonts import Font
from nonoprint.sheets.page import Item, Line, Page, Rect, Text

# Always embedded, so that the pages of a batch can share one subset.
_ASCII = frozenset(map(chr, range(32, 127)))


def svg_text(page: Page) -> str:
    used: dict[Font, set[str]] = defaultdict(set)
    for item in page.items:
        if isinstance(item, Text):
            used[item.font].update(item.text)
    faces = "".join(_font_face(font, _ASCII.union(text)) for font, text in used.items())
    width, height = _number(page.width), _number(page.height)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" '
        f'viewBox="0 0 {width} {height}" stroke-linecap="square" style="font-kerning:none">',
        f"<style>{faces}</style>",
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        *map(_element, page.items),
        "</svg>\n",
    ]
    return "\n".join(lines)


def _element(item: Item) -> str:
    ink = "#" + f"{round(item.grey * 255):02x}" * 3
    if isinstance(item, Rect):
        x, y, width, height = map(_number, item[:4])
        return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{ink}"/>'
    if isinstance(item, Line):
        x1, y1, x2, y2, weight = map(_number, item[:5])
        return f'<path d="M{x1} {y1}L{x2} {y2}" stroke="{ink}" stroke-width="{weight}"/>'
    x, y, size = map(_number, (item.x, item.y, item.size))
    return (
        f'<text x="{x}" y="{y}" font-family="{item.font.name},Noto Sans,sans-serif" '
        f'font-size="{size}" fill="{ink}" xml:space="preserve">{escape(item.text)}</text>'
    )


def _number(value: float) -> str:
    return f"{round(value, 2):g}"


@lru_cache(maxsize=32)
def _font_face(font: Font, characters: frozenset[str]) -> str:
    import logging

    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools.subset").setLevel(logging.ERROR)  # It names each table it drops.
    face = TTFont(BytesIO(font.data), fontNumber=0, recalcTimestamp=False)
    options = Options(hinting=False, layout_features=[])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "kern"]
    subsetter = Subsetter(options)
    subsetter.populate(text="".join(characters))
    subsetter.subset(face)
    face.flavor = "woff"
    file = BytesIO()
    face.save(file)
    data = b64encode(file.getvalue()).decode()
    return f"@font-face{{font-family:{font.name};src:url(data:font/woff;base64,{data})}}"
