"""Font files, and the widths of their characters."""

from functools import cache, lru_cache
from hashlib import blake2b
from importlib import import_module
from io import BytesIO
from pathlib import Path

from nonoprint.errors import InputError, printable
from nonoprint.files import read_bytes

MAX_FONT_BYTES = 64_000_000


class Font:
    """One TrueType face. Widths and heights are for a size of 1."""

    def __init__(self, data: bytes) -> None:
        from reportlab.pdfbase.ttfonts import TTFont

        self.data = data
        self.name = "F" + blake2b(data, digest_size=6).hexdigest()
        """Safe in any file, and the same for the same font."""
        self.embeddable = TTFont(self.name, BytesIO(data))
        face = self.embeddable.face
        self.cap_height: float = min(face.capHeight / 1000, 0.75)
        self._widths: dict[int, float] = face.charWidths
        self._glyphs: dict[int, int] = face.charToGlyph

    def has(self, text: str) -> bool:
        return all(map(self._glyphs.get, map(ord, text)))

    def width(self, text: str) -> float:
        return sum(map(self._widths.__getitem__, map(ord, text))) / 1000


@cache
def bundled_font(name: str) -> Font:
    """A font of the pymupdf-fonts package, such as `NotoSans_Bold`."""
    return Font(import_module(f"pymupdf_fonts.{name}").fontbuffer)


def font_file(path: Path) -> Font:
    data = read_bytes(path, MAX_FONT_BYTES)
    try:
        return _parsed(data)
    except Exception:  # reportlab lets out whatever a damaged table happens to cause.
        cause = "is not a TrueType font that may be embedded"
        if data.startswith(b"OTTO"):
            cause = "has PostScript outlines, which cannot be embedded"
        raise InputError(f"{printable(str(path))} {cause}. Choose a .ttf file.") from None


_parsed = lru_cache(maxsize=16)(Font)
