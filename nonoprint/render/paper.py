"""Paper sizes, and the one that the user's part of the world prints on."""

import os
import re
import sys

from nonoprint.render.page import INCH, MM

PAPERS = {
    "a3": (297 * MM, 420 * MM),
    "a4": (210 * MM, 297 * MM),
    "a5": (148 * MM, 210 * MM),
    "letter": (8.5 * INCH, 11 * INCH),
    "legal": (8.5 * INCH, 14 * INCH),
}

_LETTER_TERRITORY = re.compile(r"[_-](BZ|CA|CL|CO|CR|DO|GT|MX|NI|PA|PH|PR|SV|US|VE)\b")


def local_paper() -> str:
    """PAPERSIZE if it is set, else Letter where the locale's territory uses it, else A4."""
    if (named := os.environ.get("PAPERSIZE", "").strip().lower()) in PAPERS:
        return named
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    locale = next(filter(None, settings), None) or _windows_locale()
    return "letter" if _LETTER_TERRITORY.search(locale) else "a4"


def _windows_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    return ""
