"""From the cells that hold a name to the name as it is printed."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

from nonoprint.classes.roster.words import is_level, yes_or_no

SUFFIX = r"(?:jn?r|sn?r|ii|iii|iv)\.?"

_LIST_MARK = re.compile(r"^(?:[0-9]{1,4}[.)] ?|[-*•–] |•)(?=[^\W\d])")
_FAMILY_FIRST = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL")


def full_name(parts: Sequence[str]) -> str:
    """`Ada Lovelace` for that, for `Lovelace, Ada`, and for the parts `Ada` and `Lovelace`."""
    first, *others = [_LIST_MARK.sub("", part).strip(" ,") for part in parts]
    if not (others := list(filter(None, others))):
        return _turned(first)
    if len(others) == 1 and (whole := _holding_the_other(first, others[0])):
        return _turned(whole)
    if all(unicodedata.name(c, "").startswith(_FAMILY_FIRST) for c in first + "".join(others)):
        return "".join([*others, first])
    return " ".join([first, *others]).strip()


def _turned(name: str) -> str:
    parts = [part for part in map(str.strip, name.split(",")) if part]
    suffixes = [part for part in parts[1:] if re.fullmatch(SUFFIX, part.lower())]
    names = [part for part in parts if part not in suffixes]
    return " ".join([names[1], names[0], *suffixes]) if len(names) == 2 else name


def _holding_the_other(first: str, last: str) -> str | None:
    """Beside a column `Surname`, a column `Name` may hold the first name or all of it."""
    if first.endswith(f" {last}") or first.startswith(f"{last},"):
        return first
    return last if last.startswith(f"{first} ") or last.endswith(f", {first}") else None


def repaired(name: str) -> str:
    """`Zoë` for `ZoÃ«`: UTF-8 that a spreadsheet opened as Windows-1252 and saved again."""
    if re.search("[Â-ÅÐÑÎÏá][\x80-\xbf\u0152-\u02dc\u2013-\u2122]", name):
        with suppress(UnicodeError):
            data = b"".join(c.encode("latin-1" if c <= "\xff" else "cp1252") for c in name)
            return unicodedata.normalize("NFC", data.decode())
    return name


def is_listed(cell: str) -> bool:
    """Whether it starts with a number or a bullet."""
    return _LIST_MARK.match(cell) is not None


def could_be_a_name(cell: str) -> bool:
    if is_level(cell) or (yes_or_no(cell) is not None and len(cell) != 2):  # No, Na and Si are.
        return False
    return any(map(str.isalpha, cell)) and not re.search(r"[0-9@:/_=]", _LIST_MARK.sub("", cell))
