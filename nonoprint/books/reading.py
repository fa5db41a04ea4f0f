"""From a book file and flags to a `Book`. What is wrong is noted, and the rest is still read."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from nonoprint.books.options import BOOK_KEYS, CHAPTER_KEYS, LISTS
from nonoprint.books.plan import Book, Chapter
from nonoprint.books.press import KDP, PREMIUM_COLOUR, WHITE, Press, parse_paper, parse_printer
from nonoprint.books.problems import Problems
from nonoprint.books.rules import DEFAULT_TRIM, Trim, parse_trim
from nonoprint.books.settings import (
    Setting,
    Settings,
    read_settings,
)
from nonoprint.books.sources import earlier_puzzles, source_of
from nonoprint.factory.batch import Order
from nonoprint.factory.ordering import parse_tiers
from nonoprint.factory.request import Request
from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import DIFFICULTIES
from nonoprint.model.seeds import draw_seed, normal_seed
from nonoprint.model.sources import Readable, Source
from nonoprint.render.fonts import font_file
from nonoprint.render.page import INCH
from nonoprint.render.typeface import tidy
from nonoprint.sheets.design import Design, make_design
from nonoprint.sheets.template import built_in, checked
from nonoprint.words.messages import Phrase, options_listed, use

_PATTERN_COUNT, _THEME_COUNT = 100, 24

BookSource = Readable | Mapping[str, Any]
"""A book file, or a mapping of the same keys."""


def read_book(source: BookSource | None, flags: Mapping[str, Any], problems: Problems) -> Book:
    """`flags` have the names of keys. They override the file's, but `exclude` adds to it.

    If there are problems, the book holds just the chapters that can still be tried for their fit.
    """
    for_chapters = {key: value for key, value in flags.items() if key not in BOOK_KEYS}
    if source is None:
        own, tables = Settings(BOOK_KEYS, problems), _flag_chapters(for_chapters, problems)
    else:
        problems.names_keys = True
        own, tables = read_settings(source, problems)
        if for_chapters:
            problem = Phrase(
                "The book file has its own chapters, so set {these} there, as keys.",
                these=options_listed(for_chapters),
            )
            problems.add("", InputError(problem, code="conflict", field=min(for_chapters)))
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
    press = _press(own, trim)
    words = {
        key: _printable(own, key, design) for key in ("subtitle", "author", "copyright", "isbn")
    }
    return Book(
        title=_printable(own, "title", design) or design.template.say("book_title"),
        seed=seed,
        press=press,
        volume=own.get("volume"),
        design=design,
        chapters=[] if "trim" in own.wrong else list(filter(None, chapters)),
        has_file=source is not None,
        hints=own.get("hints", True),
        excluded=earlier_puzzles(own) + earlier_puzzles(earlier),
        **words,
    )


def _flag_chapters(flags: Mapping[str, Any], problems: Problems) -> list[Settings]:
    """A chapter for each difficulty, easiest first. A list makes one chapter."""
    values, shares = dict(flags), []
    if not values.keys() & LISTS:
        count = values.setdefault("count", _THEME_COUNT if "theme" in values else _PATTERN_COUNT)
        if type(count) is not int:  # Reading the one chapter will report it.
            count = 0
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


def _press(own: Settings, trim: Trim) -> Press:
    paper = own.parsed("paper", parse_paper) or WHITE
    printer = own.parsed("printer", parse_printer) or KDP
    press = Press(trim, paper, printer, own.get("spine_in", 0) * INCH or None)
    with own.noting("paper"):
        if press.most_pages:
            return press
        raise InputError(
            f"{printer.called} does not offer {paper.called} at {trim.name}.",
            use("paper", PREMIUM_COLOUR.name),
            use("trim", DEFAULT_TRIM.name),
            code="conflict",
            field="paper",
        )
    return replace(press, paper=PREMIUM_COLOUR)


def _design(own: Settings, trim: Trim) -> Design:
    def template(name: Source) -> Design:
        is_ours = isinstance(name, str) and name.lower() in built_in()
        found = name if is_ours else next(iter(own.paths("template")), None)
        return make_design(template=found, font=font)

    def usable(font: Readable) -> Readable:
        font_file(font)
        return font

    fonts = own.paths("font")
    font = own.parsed("font", lambda _: usable(fonts[0])) if fonts else None
    design = own.parsed("template", template) or make_design(font=font)
    chosen = replace(design.template, crop=False)
    if own.get("large_print"):
        chosen = chosen.in_large_print()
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
    is_own = bool(table.given.keys() & LISTS)
    return Chapter(table.place, source, count, title, intro, per_page, max_blocks, is_own)


def _per_page(value: int) -> int:
    checked("page", "per_page", value)
    return value


def _max_blocks(value: int) -> int:
    if value < 1:
        raise InputError(
            Phrase("{max_blocks} must be 1 or more, not {it}.", it=value), field="max_blocks"
        )
    return value


def _printable(table: Settings, key: str, design: Design) -> str:
    def measured(value: object) -> str:
        design.face.width(str(value), 1)
        return "\n".join(map(tidy, str(value).strip().splitlines()))

    return table.parsed(key, measured) or ""
