"""The keys of a book file: which there are, what each takes, and where each was written."""

import re
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from nonoprint.errors import InputError, printable, quoted, unknown
from nonoprint.files import decode_text, read_bytes
from nonoprint.sheets.book.problems import Problems
from nonoprint.sheets.toml import MAX_TOML_BYTES, read_toml

T = TypeVar("T")

VERSION = 1
MAX_CHAPTERS = 99


class Kind(NamedTuple):
    types: tuple[type, ...]
    wanted: str
    longest: int = 4096
    """In characters, where it is text."""

    def check(self, key: str, value: object) -> None:
        parts = value if isinstance(value, list) and list in self.types else [value]
        if not parts or any(type(part) not in self.types or type(part) is list for part in parts):
            raise InputError(f"{key} must be {self.wanted}.")
        if isinstance(value, str) and len(value) > self.longest:
            raise InputError(f"{key} has {len(value):,} characters; the most is {self.longest:,}.")


_NAME = Kind((str,), "text in quotes", 200)
_PROSE = _NAME._replace(longest=1000)
_PATH = Kind((str,), "a name in quotes")
_PATHS = Kind((str, list), 'a name in quotes, or a list of them like ["a", "b"]')
_SWITCH = Kind((bool,), "true or false, without quotes")
_WHOLE = Kind((int,), "a whole number, without quotes")
_NUMBER = Kind((int, float), "a number, without quotes")

BOOK_KEYS = {
    "title": _NAME,
    "subtitle": _NAME,
    "author": _NAME,
    "copyright": _PROSE,
    "isbn": Kind((str, int), "text in quotes", 40),
    "trim": Kind((str,), 'text in quotes, like "6x9"'),
    "seed": Kind((str, int), "text in quotes"),
    "large_print": _SWITCH,
    "hints": _SWITCH,
    "per_page": _WHOLE,
    "template": _PATH,
    "font": _PATH,
    "exclude": _PATHS,
}
CHAPTER_KEYS = {
    "title": _NAME,
    "intro": _PROSE,
    "count": _WHOLE,
    "size": Kind((int, str, list), 'a number like 15, or text like "20x15"'),
    "difficulty": Kind((int, str, list), 'a level like "easy", or a list of levels'),
    "density": _NUMBER,
    "theme": _NAME,
    "image": _PATHS,
    "invert": _SWITCH,
    "threshold": _NUMBER,
    "repair": _NAME,
    "files": _PATHS,
    "per_page": _WHOLE,
    "max_blocks": _WHOLE,
}

_KEY_OR_HEADER = re.compile(r"""\s*(?:(\[+)\s*["']?([\w-]+)["']?\s*\]|["']?([\w-]+)["']?\s*=)""")


class Setting(NamedTuple):
    value: Any
    place: str = ""
    """Empty for a flag."""
    folder: Path = Path()
    """Where its paths start."""


@dataclass
class Settings:
    """The book's own keys or a chapter's. A wrong one is noted as a problem, and then left out."""

    kinds: Mapping[str, Kind]
    problems: Problems
    place: str = ""
    given: dict[str, Setting] = field(default_factory=dict)
    wrong: set[str] = field(default_factory=set)
    """The keys that were written, or seem meant, but cannot be used."""

    def set(self, key: str, setting: Setting) -> None:
        self.given.pop(key, None)
        try:
            if key not in self.kinds:
                raise InputError(self._no_such_key(key))
            self.kinds[key].check(key, setting.value)
            self.given[key] = setting
        except InputError as error:
            self.problems.add(setting.place, error)
            self.wrong.add(key)

    def _no_such_key(self, key: str) -> str:
        from difflib import get_close_matches

        if key in BOOK_KEYS:
            return f"{quoted(key)} is for the whole book. Move it above the first [[chapter]]."
        if key in CHAPTER_KEYS:
            return f"{quoted(key)} is for a chapter. Move it below a line that says [[chapter]]."
        if key.startswith("pattern"):
            return "A chapter with no theme, image or files has patterns. Leave this line out."
        known = [*self.kinds, *["chapter"] * (self.kinds is BOOK_KEYS)]
        self.wrong.update(get_close_matches(key.lower(), known, n=1))
        return unknown("key", key, known)

    def get(self, key: str, default: Any = None) -> Any:
        return self.given[key].value if key in self.given else default

    def noting(self, key: str) -> AbstractContextManager[None]:
        return self.problems.noting(self.given[key].place if key in self.given else self.place)

    def parsed(self, key: str, parse: Callable[[Any], T]) -> T | None:
        """None if the key is not set, or if `parse` refuses its value."""
        if key in self.given:
            with self.noting(key):
                return parse(self.get(key))
            self.wrong.add(key)
        return None

    def paths(self, key: str) -> list[Path]:
        if key not in self.given:
            return []
        value, _, folder = self.given[key]
        return [folder / name for name in ([value] if isinstance(value, str) else value)]


def read_settings(path: Path, problems: Problems) -> tuple[Settings, list[Settings]]:
    """The book's keys, and each chapter's."""
    table, name = read_toml(path, VERSION), printable(str(path))
    lines = _line_numbers(decode_text(read_bytes(path, MAX_TOML_BYTES)))

    def place(chapter: int, key: str = "") -> str:
        line = lines.get((chapter, key)) or lines.get((chapter, ""))
        return name + f", line {line}" * bool(line) + f", chapter {chapter}" * bool(chapter)

    def settings(chapter: int, kinds: Mapping[str, Kind], values: dict[str, Any]) -> Settings:
        result = Settings(kinds, problems, place(chapter))
        for key, value in values.items():
            result.set(key, Setting(value, place(chapter, key), path.parent))
        return result

    tables = table.pop("chapter", [])
    tables = [tables] if isinstance(tables, dict) else tables
    book = settings(0, BOOK_KEYS, table)
    is_list = isinstance(tables, list) and all(isinstance(each, dict) for each in tables)
    if is_list and 0 < len(tables) <= MAX_CHAPTERS:
        return book, [settings(n, CHAPTER_KEYS, values) for n, values in enumerate(tables, 1)]
    if "chapter" not in book.wrong:
        wanted = f"A book has 1 to {MAX_CHAPTERS} chapters. Start each with a line [[chapter]]."
        problems.add(name, InputError(wanted))
    return book, []


def _line_numbers(text: str) -> dict[tuple[int, str], int]:
    """By chapter (0 is the book) and key (empty for its header); tomllib does not keep them."""
    lines: dict[tuple[int, str], int] = {}
    chapter = 0
    for number, line in enumerate(text.split("\n"), 1):
        if match := _KEY_OR_HEADER.match(line):
            if match[2] == "chapter":
                chapter += 1
            key = (0, match[2]) if match[2] not in (None, "chapter") else (chapter, match[3] or "")
            lines.setdefault(key, number)
    return lines
