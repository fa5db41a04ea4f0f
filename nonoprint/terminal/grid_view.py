"""The puzzle as spans of text: cells, rules, clues and labels, or the finished picture."""

from collections.abc import Iterator, Sequence

from nonoprint.model.puzzle import CROSSED, FILLED, UNKNOWN, Clue, Marks, clue_text, column_name
from nonoprint.play.game import Game, Place
from nonoprint.terminal.glyphs import Glyphs
from nonoprint.terminal.layout import BLOCK, Layout, Span, Track
from nonoprint.terminal.session import Session

_MARK_NAMES = {FILLED: "filled", CROSSED: "crossed", UNKNOWN: "empty"}


def puzzle_spans(session: Session, layout: Layout, glyphs: Glyphs) -> Iterator[Span]:
    game = session.preview()
    cursor = (-1, -1) if session.answer else session.cursor
    yield from _cells(session, game, cursor, layout, glyphs)
    yield from _row_margins(game, cursor[1], layout, glyphs)
    yield from _column_margins(game, cursor[0], layout, glyphs)


def _cells(
    session: Session, game: Game, cursor: Place, layout: Layout, glyphs: Glyphs
) -> Iterator[Span]:
    columns, rows, marks = layout.columns, layout.rows, game.marks
    for y, top in rows.starts.items():
        ends_block = (y + 1) % BLOCK == 0 and y + 1 < game.height
        cells = []
        for x, left in columns.starts.items():
            kind, light = _MARK_NAMES[marks[y][x]], ""
            if session.answer:
                kind = _revealed(marks[y][x], session.answer[y][x])
            elif (x, y) == cursor:
                light = "cursor"
            elif (x, y) in session.hinted:
                light = "hinted"
            elif x == cursor[0] or y == cursor[1]:
                light = "lit"
            if kind != "empty" and game.is_given(x, y):
                kind = f"given-{_MARK_NAMES[marks[y][x]]}"
            cells.append((left, glyphs.cell(kind, light, rows.size), _style(kind, light, x + y)))
        for line in range(rows.size):
            underline = " underline" if ends_block and line == rows.size - 1 else ""
            for left, lines, style in cells:
                yield Span(left, top + line, lines[line], style + underline)
            for place, is_open in _rules(columns):
                rule = glyphs.open_rule if is_open else glyphs.rule
                yield Span(place, top + line, rule, "rule" + underline)


def _revealed(mark: str, answer: str) -> str:
    if answer == FILLED:
        return "filled" if mark == FILLED else "missed"
    return "wrong" if mark == FILLED else "empty"


def _rules(columns: Track) -> Iterator[tuple[int, bool]]:
    """Each upright rule's place, and whether the grid goes on out of view behind it."""
    for x, left in columns.starts.items():
        if x == columns.first or x % BLOCK == 0:
            yield left - 1, x == columns.first > 0
    yield columns.end, columns.last + 1 < columns.total


def _style(kind: str, light: str, index: int) -> str:
    return kind + (f"/{light}" if light else "") + (" odd" if index % 2 else "")


def _clue_style(satisfied: bool, lit: bool, index: int) -> str:
    return _style("done" if satisfied else "clue", "lit" if lit else "", index)


def _row_margins(game: Game, cursor: int, layout: Layout, glyphs: Glyphs) -> Iterator[Span]:
    columns, rows = layout.columns, layout.rows
    for y, top in rows.starts.items():
        text = _row_clue(game.row_clues[y], columns.margin - 1, columns.scrolled, glyphs.more)
        style = _clue_style(game.row_satisfied(y), y == cursor, y)
        for line in range(rows.size):
            yield Span(0, top + line, ("" if line else text).rjust(columns.margin), style)
        yield Span(columns.end + 1, top, str(y + 1), "label/lit" if y == cursor else "label")
    right = columns.end + 1 + len(str(rows.total))
    if rows.first:
        yield Span(right, rows.margin, glyphs.up, "strong")
    if rows.last + 1 < rows.total:
        yield Span(right, rows.starts[rows.last], glyphs.down, "strong")


def _column_margins(game: Game, cursor: int, layout: Layout, glyphs: Glyphs) -> Iterator[Span]:
    columns, rows = layout.columns, layout.rows
    for place, _ in _rules(columns):
        yield from (Span(place, line, glyphs.rule, "rule") for line in range(rows.margin))
    underlined: set[tuple[int, int]] = set()
    for x, left in columns.starts.items():
        numbers = _window(game.col_clues[x], rows.margin, rows.scrolled, glyphs.more)
        style = _clue_style(game.col_satisfied(x), x == cursor, x)
        if x % 2:
            style += " tinted"
        for line, number in enumerate([""] * (rows.margin - len(numbers)) + numbers):
            # A number of two digits touches its neighbours. A line under every other parts them.
            if len(number) == columns.size and (x - 1, line) not in underlined:
                underlined.add((x, line))
            underline = " underline" if (x, line) in underlined else ""
            yield Span(left, line, _over_cell(number, columns.size), style + underline)
        name = column_name(x)
        if x == cursor or len(name) < columns.size or (x % 2 == cursor % 2 and len(name) == 2):
            style = "label/lit" if x == cursor else "label"
            yield Span(left, rows.end, _over_cell(name, columns.size), style)


def _over_cell(text: str, size: int) -> str:
    return text.rjust(size) if size == 2 else text.rjust(size - 1).ljust(size)


def _window(clue: Clue, room: int, scrolled: float, more: str) -> list[str]:
    """At most `room` items. A longer clue slides with the grid, and `more` marks its cut ends."""
    numbers = clue_text(clue).split()
    if len(numbers) <= room:
        return numbers
    first = round((len(numbers) - room) * scrolled)
    shown = numbers[first : first + room]
    if first:
        shown[0] = more
    if first + room < len(numbers):
        shown[-1] = more
    return shown


def _row_clue(clue: Clue, width: int, scrolled: float, more: str) -> str:
    for room in range(width // 2 + 1, 0, -1):
        if len(text := " ".join(_window(clue, room, scrolled, more))) <= width:
            return text
    return more


def cut_clues(game: Game, cursor: Place, layout: Layout) -> Iterator[str]:
    """The cursor's clues in full, where the margins cannot hold them."""
    (x, y), row, column = cursor, game.row_clues[cursor[1]], game.col_clues[cursor[0]]
    if len(clue_text(row)) >= layout.columns.margin:
        yield f"{y + 1}: {clue_text(row)}"
    if len(column) > layout.rows.margin:
        yield f"{column_name(x)}: {clue_text(column)}"


def picture_lines(marks: Marks, width: int, height: int, glyphs: Glyphs) -> list[str]:
    """The filled cells alone, as large as fits; with every nth cell only, if it must be."""
    for scale in (2, 1):
        if len(marks[0]) * 2 * scale <= width and len(marks) * scale <= height:
            wide = [_inked(row, glyphs.ink * 2 * scale) for row in marks]
            return [line for line in wide for _ in range(scale)]
    # A character is twice as high as wide, so it stands for two cells, one over the other.
    nth = max(-(-len(marks[0]) // width), -(-len(marks) // (2 * height)))
    rows = [row[::nth] for row in marks[::nth]] + [UNKNOWN * len(marks[0][::nth])]
    return [_halves(*pair, glyphs.halves) for pair in zip(rows[::2], rows[1::2], strict=False)]


def _inked(row: str, ink: str) -> str:
    return "".join([ink if mark == FILLED else " " * len(ink) for mark in row])


def _halves(upper: str, lower: str, halves: Sequence[str]) -> str:
    pairs = zip(upper, lower, strict=True)
    return "".join([halves[(high == FILLED) + (2 if low == FILLED else 0)] for high, low in pairs])
