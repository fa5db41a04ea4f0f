"""How many of a chapter's puzzles go on a page, at what cell size, and what to do if none does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from nonoprint.books.dealing import most_blocks
from nonoprint.books.pages import PageFrame, margins_for
from nonoprint.books.plan import Part
from nonoprint.books.rules import TRIMS
from nonoprint.model.errors import NotPossibleError
from nonoprint.model.puzzle import Puzzle
from nonoprint.render.page import MM
from nonoprint.sheets.headings import caption, caption_width
from nonoprint.sheets.layout import Slots, best_slots, millimetres
from nonoprint.sheets.scale import SMALL_CELL, Scale, Shape
from nonoprint.words.messages import Advice, Phrase, use

MOST_SHARING = 6
_SHARED_PAGES = (MOST_SHARING, 4, 2)
_CELL_WHEN_SHARED = 7 * MM
_UNDER_A_CAPTION = 3 * MM
_EASE = 1.3
"""Puzzles share a page only at this many times the cell that their clues need."""


class Fit(NamedTuple):
    per_page: int
    slots: Slots
    caption_room: float
    cells: dict[Shape, float]
    too_large: list[Puzzle]

    @property
    def cell(self) -> float:
        """The smallest."""
        return min(self.cells.values())

    def cell_of(self, puzzle: Puzzle) -> float:
        return self.cells[Shape.of(puzzle)]

    def groups(self, puzzles: Sequence[Puzzle]) -> Iterator[Sequence[Puzzle]]:
        return (puzzles[at : at + self.per_page] for at in range(0, len(puzzles), self.per_page))


def fit_of(part: Part, frame: PageFrame, per_page: int | None = None) -> Fit:
    """At that many a page, or at the chapter's own number, or at the most that leave good cells."""
    if per_page := part.chapter.per_page or per_page:
        return _fit(part.puzzles, frame, per_page)
    least = Scale(Shape.around(map(Shape.of, part.puzzles)), frame.design).least_cell
    fits = (_fit(part.puzzles, frame, count) for count in _SHARED_PAGES)
    good = (f for f in fits if f.cell >= max(_CELL_WHEN_SHARED, _EASE * least))
    return next(good, None) or _fit(part.puzzles, frame, 1)


def _fit(puzzles: Sequence[Puzzle], frame: PageFrame, per_page: int) -> Fit:
    design, body = frame.design, frame.body()
    shapes = [Shape.of(puzzle) for puzzle in puzzles]
    # Of one size and level, the last has the longest number, and so the longest caption.
    kinds = {(puzzle.size, puzzle.tier): puzzle for puzzle in puzzles}.values()
    wordiest = max(kinds, key=lambda puzzle: caption_width(puzzle, design))
    _, slots = best_slots(per_page, body, Scale(Shape.around(shapes), design), wordiest, design)
    box = slots.boxes(body)[0]
    caption_room = caption(wordiest, design, box.width).height + _UNDER_A_CAPTION

    scales = {shape: Scale(shape, design) for shape in shapes}
    largest = {
        s: scale.cell_within(box.width, box.height - caption_room) for s, scale in scales.items()
    }
    needed = {shape: _cell_needed(scale) for shape, scale in scales.items()}
    # All of one size share the smallest of their cells, unless that is too small for one's clues.
    shared = {
        shape[:2]: largest[shape]
        for shape in sorted(largest, key=largest.__getitem__, reverse=True)
    }
    cells = {s: min(largest[s], max(shared[s[:2]], needed[s])) for s in scales}
    too_large = [p for p, s in zip(puzzles, shapes, strict=True) if cells[s] < needed[s] - 1e-6]
    return Fit(per_page, slots, caption_room, cells, too_large)


def _cell_needed(scale: Scale) -> float:
    return max(SMALL_CELL, scale.least_cell)


def misfit(part: Part, frame: PageFrame, fit: Fit) -> NotPossibleError:
    """Why the chapter does not fit, with each remedy that is seen to work."""
    book = frame.book
    worst = min(fit.too_large, key=fit.cell_of)
    cell, needed = max(fit.cell_of(worst), 0), _cell_needed(Scale(Shape.of(worst), book.design))
    shared = f", {fit.per_page} to a page," if fit.per_page > 1 else ""
    edition = f"{book.trim.name} in large print" if book.is_large_print else book.trim.name
    return NotPossibleError(
        f"Puzzles of {worst.size}{shared} do not fit {edition}: cells would be "
        f"{millimetres(cell)}, and they need {millimetres(needed)}.",
        *_remedies(part, frame, fit),
        code="does-not-fit",
        field="per_page" if fit.per_page > 1 else "size",
    )


def _remedies(part: Part, frame: PageFrame, fit: Fit) -> Iterator[Advice]:
    book, puzzles = frame.book, part.puzzles
    fewer = range(fit.per_page - 1, 0, -1)
    if count := next((n for n in fewer if not _fit(puzzles, frame, n).too_large), 0):
        yield use("per_page", count)
    for trim in sorted(TRIMS.values(), key=lambda trim: trim.width):
        design = replace(book.design, width=trim.width, height=trim.height)
        larger = PageFrame(replace(book, design=design), margins_for(book)[-1], frame.gutter)
        if not _fit(puzzles, larger, fit.per_page).too_large:
            yield use("trim", trim.name)
            break
    most = min(map(most_blocks, fit.too_large)) - 1
    kept = [puzzle for puzzle in puzzles if most_blocks(puzzle) <= most]
    if kept and not part.chapter.is_own and not _fit(kept, frame, fit.per_page).too_large:
        yield use("max_blocks", most, " (which passes over the longest clues)")
    yield Phrase("choose a smaller {size}")
