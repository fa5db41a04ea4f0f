"""The lines of a .non puzzle, sorted under their keys and freed of remarks."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from nonoprint.formats.colour_names import rgb_of_hex, rgb_of_name
from nonoprint.formats.inked import Colours, ink_key
from nonoprint.formats.inks import Declared, readable_name
from nonoprint.formats.parsing import Line
from nonoprint.model.palette import PAPER, PENCIL_BOX

CREDIT_KEYS = {"title": "title", "author": "by", "copyright": "copyright", "license": "license"}
BLOCKS = ("rows", "columns")
_GRIDS = ("goal", "saved")
KEYS = {"width", "height", "color", *BLOCKS, *_GRIDS, *CREDIT_KEYS.values()}

_SYNONYMS = {"author": "by", "licence": "license", "colour": "color", "cols": "columns"}
_PENCIL_NAMES = {ink.name for ink in PENCIL_BOX}
_KEY_LINE = re.compile(r"([A-Za-z][\w-]*)\s*[:=]?\s*(.*)")
_COLOUR_LINE = re.compile(r"colou?r\s+(\S+)\s+(\S+)\s*(\S?)", re.IGNORECASE)
_REMARK = re.compile(r"^;|;(?![0-9])|//|(?<!\S)[#%]|--\s|\s\(")
_NUMBERS = re.compile(r"[0-9,;\s]*+")


class Entry(NamedTuple):
    """A key, what follows it on its line, and the lines below it."""

    key: str
    line: int
    value: str
    body: list[Line]


def colours_of(lines: Iterable[Line]) -> Colours:
    """From `color a #ff0000`, and from Nonny's `color red FF0000 r`."""
    inks = {}
    for line in lines:
        if line.text.startswith(("c", "C")) and (match := _COLOUR_LINE.match(line.text)):
            key, colour, symbol = ink_key(match[1]), match[2].strip('"'), match[3]
            rgb = rgb_of_hex(colour) or rgb_of_name(colour)
            inks[key] = Declared(readable_name(key), rgb, symbol if len(key) > 1 else None)
    background = inks.pop("background", None) or inks.pop("0", Declared())
    return Colours(inks, background.rgb or PAPER)


def ink_names(colours: Colours) -> dict[str, None]:
    """The words that may stand before the numbers of a clue."""
    return dict.fromkeys([*colours.inks, *_PENCIL_NAMES])


def entries_of(lines: list[Line], colours: Colours) -> list[Entry]:
    entries: list[Entry] = []
    inks, key = ink_names(colours), ""
    for line in lines:
        if match := _KEY_LINE.fullmatch(line.text):
            word = _SYNONYMS.get(match[1].lower(), match[1].lower())
            # A grid may run over several lines of letters, and a clue may open with its ink.
            if word in KEYS or not (key in _GRIDS or (key in BLOCKS and word in inks)):
                key, value = word, match[2]
                is_size = key in ("width", "height", *BLOCKS)
                entries.append(Entry(key, line.number, _plain(value) if is_size else value, []))
                continue
        if key in BLOCKS and (";" in line.text or _REMARK.search(line.text)):
            if text := _plain(line.text):
                entries[-1].body.append(Line(line.number, text))
        elif entries:
            entries[-1].body.append(line)
    return entries


def _plain(text: str) -> str:
    """Without a remark. A semicolon that only numbers follow is no more than a comma."""
    if not (text[:1].isdigit() and _NUMBERS.fullmatch(text)):
        text = _REMARK.split(text, maxsplit=1)[0]
    return text.replace(";", " ").strip()
