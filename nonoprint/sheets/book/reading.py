"""From a book file and flags to a `Book`. What is wrong is noted, and the rest is still read."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from nonoprint.errors import InputError, listed
from nonoprint.factory.api import parse_tiers
from nonoprint.factory.batch import Order
from nonoprint.factory.request import Request
from nonoprint.puzzle import DIFFICULTIES
from nonoprint.rng import draw_seed, normal_seed
from nonoprint.sheets.book.plan import Book, Chapter
from nonoprint.sheets.book.problems import Problems
from nonoprint.sheets.book.rules import DEFAULT_TRIM, Trim, parse_trim
from nonoprint.sheets.book.settings import (
    BOOK_KEYS,
    CHAPTER_KEYS,
    Setting,
    Settings,
    read_settings,
)
from nonoprint.sheets.book.sources import earlier_puzzles, puzzle_files, source_of
from nonoprint.sheets.design import Design, make_design
from nonoprint.sheets.fonts import font_file
from nonoprint.sheets.template import built_in, checked, load_template
from nonoprint.sheets.typeface import tidy

_SIZES_OF_LARGE_PRINT = (
    "max_cell_mm",
    "line_pt",
    "heavy_line_pt",
    "title_pt",
    "body_pt",
    "small_pt",
)
_PATTERN_COUNT, _THEME_COUNT = 100, 24


def read_book(path: Path | None, flags: Mapping[str, Any], problems: Problems) -> Book:
    """`flags` have the names of keys. They override the file's, but `exclude` adds to it.

    If there are problems, the book holds just the chapters that can still be tried for their fit.
    """
    for_chapters = {key: value for key, value in flags.items() if key not in BOOK_KEYS}
    if path is None:
        own, tables = Settings(BOOK_KEYS, problems), _flag_chapters(for_chapters, problems)
    else:
        own, tables = read_settings(path, problems)
        if for_chapters:
            names = listed(f"--{key.replace('_', '-')}" for key in for_chapters)
            problem = f"The book file has its own chapters, so set {names} there, as keys."
            problems.add("", InputError(problem))
    earlier = Settings(BOOK_KEYS, problems)
    for key, value in flags.items():
        if key in BOOK_KEYS:
            (earlier if key == "exclude" else own).set(key, Setting(value))

    trim = own.parsed("trim", parse_trim) or DEFAULT_TRIM
    seed = own.parsed("seed", normal_seed) or draw_seed()
    design = _design(own, trim)
    per_page = own.parsed("per_page", _per_page)
    chapters = [
        _chapter(table, index, seed, design, per_page) for index, table in enumerate(tables)
    ]
    words = {
        key: _printable(own, key, design) for key in ("subtitle", "author", "copyright", "isbn")
    }
    lists = [(earlier, "exclude"), (own, "exclude"), *((table, "files") for table in tables)]
    return Book(
        title=_printable(own, "title", design) or design.template.say("book_title"),
        seed=seed,
        trim=trim,
        design=design,
        chapters=[] if "trim" in own.wrong else list(filter(None, chapters)),
        hints=own.get("hints", True),
        excluded=earlier_puzzles(own) + earlier_puzzles(earlier),
        inputs=[file for table, key in lists for file in puzzle_files(table, key)],
        **words,
    )


def _flag_chapters(flags: Mapping[str, Any], problems: Problems) -> list[Settings]:
    """A chapter for each difficulty, easiest first. Images and files make one chapter."""
    values, shares = dict(flags), []
    if not values.keys() & {"image", "files"}:
        count = values.setdefault("count", _THEME_COUNT if "theme" in values else _PATTERN_COUNT)
        if not values.keys() & {"theme", "density"} and count >= len(DIFFICULTIES):
            values.setdefault("difficulty", list(DIFFICULTIES))
        with suppress(InputError):  # Reading the one chapter will report it.
            tiers = sorted(parse_tiers(values.get("difficulty")))
            shares = Order(Request(""), tiers, count).shares() if tiers else []
    chapters = [values | {"difficulty": request.tier, "count": n} for request, n in shares]
    tables = []
    for number, chapter in enumerate(chapters or [values], 1):
        tables.append(Settings(CHAPTER_KEYS, problems, f"Chapter {number}" if shares[1:] else ""))
        for key, value in chapter.items():
            tables[-1].set(key, Setting(value))
    return tables


def _design(own: Settings, trim: Trim) -> Design:
    def template(name: str) -> Design:
        is_ours = name.lower() in built_in()
        return make_design(name if is_ours else own.paths("template")[0], font=font)

    font = (
        own.paths("font")[0]
        if own.parsed("font", lambda _: font_file(*own.paths("font")))
        else None
    )
    design = own.parsed("template", template) or make_design(font=font)
    chosen = replace(design.template, crop=False)
    if own.get("large_print"):
        large = load_template("large-print")
        sizes = {k: max(getattr(chosen, k), getattr(large, k)) for k in _SIZES_OF_LARGE_PRINT}
        chosen = replace(chosen, **sizes)
    # The title would become the PDF's metadata, which a printer does not want.
    return replace(design, template=chosen, width=trim.width, height=trim.height, title="")


def _chapter(
    table: Settings, index: int, seed: str, design: Design, per_page: int | None
) -> Chapter | None:
    title, intro = (_printable(table, key, design) for key in ("title", "intro"))
    per_page = table.parsed("per_page", _per_page) or per_page
    max_blocks = table.parsed("max_blocks", _max_blocks)
    source = source_of(table, index, seed)
    if source is None:
        return None
    count = None if "count" in table.wrong else table.get("count")
    is_own = bool(table.given.keys() & {"image", "files"})
    return Chapter(table.place, source, count, title, intro, per_page, max_blocks, is_own)


def _per_page(value: int) -> int:
    checked("page", "per_page", value)
    return value


def _max_blocks(value: int) -> int:
    if value < 1:
        raise InputError(f"max_blocks must be 1 or more, not {value}.")
    return value


def _printable(table: Settings, key: str, design: Design) -> str:
    def measured(value: object) -> str:
        design.face.width(str(value), 1)
        return "\n".join(map(tidy, str(value).strip().splitlines()))

    return table.parsed(key, measured) or ""
