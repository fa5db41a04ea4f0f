"""Gathering the leaves in order, with true page numbers and the gutter for their count."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from nonoprint.errors import NotPossibleError
from nonoprint.puzzle import Puzzle
from nonoprint.sheets.book.back import Section, answer_section, hint_section
from nonoprint.sheets.book.chapters import chapter_facts, chapter_title, opener, puzzle_leaf
from nonoprint.sheets.book.fitting import Fit, fit_of, misfit
from nonoprint.sheets.book.front import (
    Entry,
    contents_leaves,
    copyright_leaves,
    lesson_leaves,
    title_leaf,
)
from nonoprint.sheets.book.leaves import BLANK, ROOMY, SNUG, TIGHT, Frame, Leaf
from nonoprint.sheets.book.plan import Book, Part
from nonoprint.sheets.book.problems import Problems
from nonoprint.sheets.book.rules import FEWEST_PAGES, least_gutter
from nonoprint.sheets.page import INCH, Page

_FEWEST_OTHER_PAGES = 6
"""Four before the first chapter, and two of answers."""
_NARROW_TRIM = 7 * INCH


class Pages(NamedTuple):
    """Where a puzzle is, and its hint and its answer."""

    page: int
    hint_page: int | None
    answer_page: int


@dataclass
class Interior:
    frame: Frame
    parts: Sequence[Part]
    smallest_cell: float
    """Of any puzzle to be solved."""
    leaves: list[Leaf] = field(default_factory=list)
    openers: list[int] = field(default_factory=list)
    """The page on which each chapter opens."""
    whereabouts: list[Pages] = field(default_factory=list)
    """Of each puzzle."""

    @property
    def puzzles(self) -> list[Puzzle]:
        return [puzzle for part in self.parts for puzzle in part.puzzles]

    def pages(self) -> Iterator[Page]:
        return (self.frame.page(leaf, number) for number, leaf in enumerate(self.leaves, 1))


def bind(book: Book, parts: Sequence[Part], problems: Problems) -> Interior:
    """Lay the book out, and again if its length calls for a wider gutter or for more pages."""
    counts = [len(part.puzzles) for part in parts]
    pages, per_page = 0, None
    while True:
        frame, fits = framed(book, parts, counts, problems, pages, per_page)
        problems.raise_any()
        interior = _gathered(frame, parts, fits)
        pages = len(interior.leaves)
        if pages < FEWEST_PAGES and per_page is None:
            per_page = 1
        elif least_gutter(pages) <= frame.gutter:
            break
    if pages < FEWEST_PAGES:
        raise _too_short(pages)
    if pages > book.trim.most_pages:
        raise _too_long(book, f"{pages:,}")
    return interior


def framed(
    book: Book,
    parts: Sequence[Part],
    counts: Sequence[int],
    problems: Problems,
    pages: int = 0,
    per_page: int | None = None,
) -> tuple[Frame, list[Fit]]:
    """The widest margins within which every chapter fits. One that fits none is a problem.

    The parts may hold just samples of `counts` puzzles. The book has at least `pages` pages.
    """
    is_cramped = book.trim.width < _NARROW_TRIM or book.is_large_print
    while True:
        for margins in (SNUG, TIGHT) if is_cramped else (ROOMY, SNUG, TIGHT):
            frame = Frame.for_pages(book, margins, pages)
            fits = [fit_of(part, frame, per_page) for part in parts]
            if all(not fit.too_large and fit.cell >= margins.least_cell for fit in fits):
                break
        filled = (1 + ceil(count / fit.per_page) for count, fit in zip(counts, fits, strict=True))
        pages = max(pages, _FEWEST_OTHER_PAGES + sum(filled))
        if least_gutter(pages) <= frame.gutter:
            break
    for part, fit in zip(parts, fits, strict=True):
        if fit.too_large:
            problems.add(part.chapter.place, misfit(part, frame, fit))
    if pages > book.trim.most_pages:
        problems.add("", _too_long(book, f"at least {pages:,}"))
    return frame, fits


def _too_long(book: Book, pages: str) -> NotPossibleError:
    return NotPossibleError(
        f"The book would have {pages} pages, and a paperback of {book.trim.name} can have "
        f"{book.trim.most_pages}. Split it into volumes, put more puzzles on a page"
        f"{', or leave out the hints' * book.hints}."
    )


def _too_short(pages: int) -> NotPossibleError:
    return NotPossibleError(
        f"The book would have {pages} pages, and a paperback needs {FEWEST_PAGES}. Add "
        f"{FEWEST_PAGES - pages} pages of puzzles."
    )


def _gathered(frame: Frame, parts: Sequence[Part], fits: Sequence[Fit]) -> Interior:
    interior = Interior(frame, parts, min(fit.cell for fit in fits))
    design = frame.design
    leaves, puzzles = interior.leaves, interior.puzzles

    def next_right_hand_page() -> int:
        leaves.extend([BLANK] * (len(leaves) % 2))
        return len(leaves) + 1

    def add(section: Section) -> list[int]:
        first = len(leaves) + 1
        leaves.extend(section.leaves)
        return [first + place for place in section.places]

    leaves += [title_leaf(frame), *copyright_leaves(puzzles, frame)]
    contents_page = next_right_hand_page()
    entries = _entries(parts, frame)
    leaves += contents_leaves(entries, frame)
    starts = [len(leaves) + 1]
    leaves += lesson_leaves(puzzles, frame)

    pages: list[int] = []
    for number, (part, fit) in enumerate(zip(parts, fits, strict=True), 1):
        interior.openers.append(next_right_hand_page())
        leaves.append(opener(part, number, frame))
        title = chapter_title(part, design)
        for group in fit.groups(part.puzzles):
            leaves.append(puzzle_leaf(group, fit, design, title))
            pages += [len(leaves)] * len(group)
    starts += interior.openers

    hint_pages: Sequence[int | None] = [None] * len(puzzles)
    if frame.book.hints:
        starts.append(next_right_hand_page())
        hint_pages = add(hint_section(puzzles, pages, frame))
    starts.append(next_right_hand_page())
    answer_pages = add(answer_section(puzzles, pages, frame))
    next_right_hand_page()

    interior.whereabouts += map(Pages, pages, hint_pages, answer_pages)
    contents = contents_leaves(
        [e._replace(page=n) for e, n in zip(entries, starts, strict=True)], frame
    )
    leaves[contents_page - 1 : contents_page - 1 + len(contents)] = contents
    for page, places in groupby(interior.whereabouts, attrgetter("page")):
        leaves[page - 1] = leaves[page - 1]._replace(foot=_references(list(places), frame))
    return interior


def _entries(parts: Sequence[Part], frame: Frame) -> list[Entry]:
    """The contents, with no pages yet."""
    design, say = frame.design, frame.design.template.say
    chapters = [
        Entry(chapter_title(part, design), 0, str(number), chapter_facts(part, design))
        for number, part in enumerate(parts, 1)
    ]
    hints = [Entry(say("book_hints"), 0)] * frame.book.hints
    return [Entry(say("book_how"), 0), *chapters, *hints, Entry(say("answers"), 0)]


def _references(group: Sequence[Pages], frame: Frame) -> str:
    """The foot of a page of puzzles: where their hints and answers are."""
    words = []
    _, *sections = zip(*group, strict=True)
    for key, (first, *others) in zip(("book_hint_at", "book_answer_at"), sections, strict=True):
        if first:
            last = max([first, *others])
            words.append(
                frame.design.template.say(key, page=f"{first}–{last}" if last > first else first)
            )
    return " · ".join(words)
