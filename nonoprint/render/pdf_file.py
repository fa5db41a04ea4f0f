"""The objects of a PDF file. This is the only code that leans on reportlab's inner workings.

Its canvas is passed by, because it spends longer on a page than all the rest of the program.
"""

import zlib
from typing import Any

from reportlab.pdfbase import pdfdoc

from nonoprint.render.fonts import PlainFont

_EFFORT = 3
"""Of zlib's 9. Above this, packing a page takes much longer and saves little."""


class _Written(pdfdoc.PDFObject):
    """An object that is already in PDF's own syntax."""

    def __init__(self, source: bytes) -> None:
        self._source = source

    def format(self, document: object) -> bytes:
        return self._source


class PdfFile:
    """A file with no metadata but its title, and the same bytes every time."""

    def __init__(self, title: str) -> None:
        document: Any = pdfdoc.PDFDocument(compression=1, invariant=1)
        self._document, info = document, document.info
        info.title, info.author, info.subject, info.creator, info.producer = title, "", "", "", ""
        self._fonts = document.idToObject[pdfdoc.BasicFonts]
        tree, fonts = self._reference(document.Pages), self._reference(self._fonts)
        self._on_every_page = f"/Type /Page /Parent {tree} /Resources << /Font {fonts}"
        self._images: list[str] = []

    def _reference(self, target: object) -> str:
        return str(self._document.Reference(target).format(self._document).decode())

    def add(self, source: str) -> str:
        """Add an object, and give the words that refer to it."""
        return self._reference(_Written(source.encode()))

    def add_stream(self, content: bytes, entries: str = "") -> str:
        packed = zlib.compress(content, _EFFORT)
        head = f"<< /Filter /FlateDecode /Length {len(packed)} {entries}>>".encode()
        return self._reference(_Written(b"%b\nstream\n%b\nendstream" % (head, packed)))

    def add_image(self, jpeg: bytes, width: int, height: int) -> str:
        """Let the next pages use this RGB image, and give its `/name`."""
        head = (
            f"<< /Type /XObject /Subtype /Image /Width {width} /Height {height} /ColorSpace "
            f"/DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode /Length {len(jpeg)} >>"
        )
        image = self._reference(_Written(b"%b\nstream\n%b\nendstream" % (head.encode(), jpeg)))
        name = f"/Image{len(self._images)}"
        self._images.append(f"{name} {image}")
        return name

    def add_page(self, width: float, height: float, operators: str) -> None:
        box, content = f"[0 0 {width:.4f} {height:.4f}]", self.add_stream(operators.encode())
        images = f" /XObject << {' '.join(self._images)} >>" if self._images else ""
        page = f"<< {self._on_every_page}{images} >> /MediaBox {box} /Contents {content} >>"
        self._document.Pages.addPage(self._document.Reference(_Written(page.encode())))

    def add_font(self, name: str, source: str) -> None:
        """Let every page use this font as `/name`."""
        self._fonts.dict[name] = self._document.Reference(_Written(source.encode()))

    def encoded(self, text: str, font: PlainFont) -> list[tuple[str, bytes]]:
        """The text in pieces, each with the `/name` of the embedded subset that holds it."""
        embeddable: Any = font.embeddable
        return [
            (embeddable.getSubsetInternalName(subset, self._document), codes)
            for subset, codes in embeddable.splitString(text, self._document)
        ]

    def finished(self) -> bytes:
        return bytes(self._document.GetPDFData(None))
