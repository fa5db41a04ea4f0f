"""A puzzle too large for one sheet, cut into several with marks to join them by."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from nonoprint.errors import NotPossibleError
from nonoprint.puzzle import Puzzle, column_name
from nonoprint.sheets.answers import answer_pages, answers_to
from nonoprint.sheets.design import Design
from nonoprint.sheets.furniture import caption, caption_words, sheet_head
from nonoprint.sheets.grids import SMALL_CELL, Scale, Shape, puzzle_figure
from nonoprint.sheets.page import MM, Box, Figure, Item, Line, Page, Rect, dashed, moved, stacked
from nonoprint.sheets.small_print import small_print

_GAP = 4 * MM


def spread_pages(puzzle: Puzzle, design: Design, earlier: Sequence[Puzzle]) -> Iterator[Page]:
    template, box = design.template, design.box
    scale = Scale(Shape.of(puzzle), design)
    cell = max(SMALL_CELL, scale.least_cell * 1.05)
    figure, edge = puzzle_figure(puzzle, cell, design), 1.9 * template.small_pt + _GAP / 2

    def head(number: int, total: int) -> Figure:
        part = template.say("part", number=number, total=total)
        label = " · ".join(filter(None, (caption_words(puzzle, design)[0], part)))
        top = sheet_head([puzzle], design, box.width) if number == 1 else Figure([], 0, 0)
        return stacked([top, caption(puzzle, design, box.width, label)], _GAP)

    join = design.face.block(template.say("join"), box.width, template.small_pt)
    foot = stacked([join, small_print([puzzle], design, box.width)], template.small_pt / 5)
    room = box.inset(head(1, 9999).height + _GAP, foot.height + _GAP + edge).inset(edge, 0, edge)
    across, down = scale.cut_lines(cell)
    xs, ys = _cuts(across, room.width, puzzle), _cuts(down, room.height, puzzle)
    columns, rows = len(xs) - 1, len(ys) - 1
    design.warn(
        "spread",
        f"A {puzzle.size} does not fit one page at a size that can be read, so it is spread over "
        f"{columns * rows} sheets to be joined." + " Try --paper a3." * (template.paper != "a3"),
    )

    pieces = _pieces(figure.items, xs, ys)
    for row in range(rows):
        for column in range(columns):
            piece = Box(room.x, room.y, xs[column + 1] - xs[column], ys[row + 1] - ys[row])
            items = head(row * columns + column + 1, columns * rows).at(box.x, box.y)
            items += moved(pieces.pop((column, row), ()), room.x - xs[column], room.y - ys[row])
            items += _join_marks(piece, column, row, columns, rows, design)
            yield Page(
                design.width, design.height, items + foot.at(box.x, box.bottom - foot.height)
            )
    yield from answer_pages(answers_to(earlier, design, "previous"), design)


def _cuts(allowed: Sequence[float], room: float, puzzle: Puzzle) -> list[float]:
    """The fewest pieces that fit the room, as near to equal as the allowed places let them be."""

    def greedy(longest: float) -> list[float] | None:
        cuts = [allowed[0]]
        while cuts[-1] < allowed[-1]:
            cuts.append(allowed[bisect_right(allowed, cuts[-1] + longest) - 1])
            if cuts[-1] <= cuts[-2]:
                return None
        return cuts

    fewest = greedy(room) if room > 0 else None
    if fewest is None:
        raise NotPossibleError(
            f"The words and margins leave no room on the page for a {puzzle.size}. "
            "Use larger paper, a shorter title or another template."
        )
    even = allowed[-1] / (len(fewest) - 1)
    tries = (greedy(even + (room - even) * step / 16) for step in range(16))
    return next((cuts for cuts in tries if cuts and len(cuts) == len(fewest)), fewest)


def _pieces(
    items: Sequence[Item], xs: Sequence[float], ys: Sequence[float]
) -> dict[tuple[int, int], list[Item]]:
    """The items of each piece. A line on a cut goes to both sides of it."""

    def spans(low: float, high: float, cuts: Sequence[float]) -> Iterator[tuple[int, float, float]]:
        first, last = bisect_left(cuts, low - 1e-6) - 1, bisect_right(cuts, high + 1e-6)
        for index in range(max(first, 0), min(last, len(cuts) - 1)):
            start, end = max(low, cuts[index]), min(high, cuts[index + 1])
            if high == low or end - start > 1e-6:
                yield index, start, end

    pieces: dict[tuple[int, int], list[Item]] = defaultdict(list)
    for item in items:
        box = item.bounds
        if isinstance(item, Line) and (item.x1 == item.x2 or item.y1 == item.y2):
            for column, left, right in spans(item.x1, item.x2, xs):
                for row, top, bottom in spans(item.y1, item.y2, ys):
                    pieces[column, row].append(Line(left, top, right, bottom, *item[4:]))
        elif isinstance(item, Rect):
            for column, left, right in spans(box.x, box.right, xs):
                for row, top, bottom in spans(box.y, box.bottom, ys):
                    pieces[column, row].append(Rect(left, top, right - left, bottom - top))
        else:
            x, y = box.x + box.width / 2, box.y + box.height / 2
            pieces[bisect_right(xs, x) - 1, bisect_right(ys, y) - 1].append(item)
    return pieces


def _join_marks(
    piece: Box, column: int, row: int, columns: int, rows: int, design: Design
) -> list[Item]:
    """At each edge that meets another sheet, a letter that both have and a line to cut along."""
    size, weight = design.template.small_pt * 1.4, design.template.line_pt
    reach, rise = 1.9 * design.template.small_pt, design.face.cap_height * size / 2
    middle_x, middle_y = piece.x + piece.width / 2, piece.y + piece.height / 2
    beside = row * (columns - 1) + column
    below = rows * (columns - 1) + row * columns + column
    edges = [
        (column > 0, beside - 1, piece.x - reach * 0.65, middle_y),
        (column < columns - 1, beside, piece.right + reach * 0.65, middle_y),
        (row > 0, below - columns, middle_x, piece.y - reach * 0.65),
        (row < rows - 1, below, middle_x, piece.bottom + reach * 0.65),
    ]
    items: list[Item] = []
    for joins, seam, x, y in edges:
        if joins:
            name = column_name(seam)
            fitted = max(design.template.small_pt, size / len(name))
            items += design.face.line(name, x, y + rise, fitted, bold=True, align="centre")
    for x, joins in zip((piece.x, piece.right), (edges[0][0], edges[1][0]), strict=True):
        if joins:
            items += dashed(x, piece.y - reach, x, piece.bottom + reach, weight)
    for y, joins in zip((piece.y, piece.bottom), (edges[2][0], edges[3][0]), strict=True):
        if joins:
            items += dashed(piece.x - reach, y, piece.right + reach, y, weight)
    return items
