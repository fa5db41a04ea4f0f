"""The whole screen as spans of text: the puzzle with its panel or footer, the help, the win."""

from collections.abc import Iterable, Sequence
from textwrap import wrap
from typing import NamedTuple

from nonoprint.model.credits import credit_line
from nonoprint.model.puzzle import FILLED, UNKNOWN, cell_name
from nonoprint.terminal import controls
from nonoprint.terminal.glyphs import Glyphs
from nonoprint.terminal.grid_view import cut_clues, picture_lines, puzzle_spans
from nonoprint.terminal.layout import FOOTER_HEIGHT, Layout, Planner, Span
from nonoprint.terminal.session import Session
from nonoprint.words.text import counted, printable

Line = tuple[str, str]
"""Text and its style."""


class Screenful(NamedTuple):
    spans: list[Span]
    layout: Layout | None = None
    """None where no grid is in view."""
    clock: Span | None = None
    """Which of the spans is the clock, so that a tick need draw nothing else."""


class View:
    def __init__(self, session: Session, glyphs: Glyphs) -> None:
        self._session, self._glyphs = session, glyphs
        self._planner = Planner(session.game.puzzle)

    def screenful(self, width: int, height: int) -> Screenful:
        session = self._session
        if self._planner.puzzle is not session.game.puzzle:
            self._planner = Planner(session.game.puzzle)
        if session.showing_help:
            return Screenful(_stacked(_help(width, height), 0, 0))
        if session.game.status == "won":
            return self._win(width, height)
        if layout := self._planner.beside_panel(width, height):
            return self._with_panel(layout, height)
        return self._with_footer(width, height)

    def _with_panel(self, layout: Layout, height: int) -> Screenful:
        assert layout.panel
        session, left, width = self._session, layout.panel.start, len(layout.panel)
        label = _wrapped(session.attempt.label, "strong", width)[:3]
        matched = f"Matched {session.attempt.progress}"
        lines = [*label, _BLANK, ("Time", "plain"), (matched, "plain"), _BLANK]
        lines += [*_wrapped(_position(session), "plain", width), _BLANK]
        message = _message(session, width)
        if len(lines) + len(message) > height:  # A long hint gets the whole panel.
            spans = _stacked(message, left, 0)
            return Screenful([*puzzle_spans(session, layout, self._glyphs), *spans], layout)
        lines += message or [_key_column(reminder) for reminder in _reminders(session)]
        credit = _wrapped(credit_line(session.game.puzzle), "label", width)
        if credit and len(lines) + len(credit) < height:
            lines += [_BLANK, *credit]
        spans = [*puzzle_spans(session, layout, self._glyphs), *_stacked(lines, left, 0)]
        clock = Span(left + len("Matched "), len(label) + 1, str(session.attempt.clock))
        return Screenful([*spans, clock], layout, clock)

    def _with_footer(self, width: int, height: int) -> Screenful:
        session = self._session
        message = _message(session, width)[: height // 2]
        footer = max(FOOTER_HEIGHT, 1 + len(message))
        layout = self._planner.over_footer(width, height, footer, session.cursor)
        if not layout:
            notice = _wrapped("The window is too small. Enlarge it, or press q.", "strong", width)
            return Screenful(_stacked(message or notice, 0, 0))
        clues = [] if session.answer else cut_clues(session.game, session.cursor, layout)
        lines = message or [line for clue in clues for line in _wrapped(clue, "plain", width)]
        if len(lines) >= footer:  # Long clues take more room than was left for them.
            footer = 1 + len(lines)
            layout = self._planner.over_footer(width, height, footer, session.cursor) or layout
        if not message and len(lines) + 1 < footer:
            lines.append(("   ".join(_reminders(session)), "label"))
        attempt, top = session.attempt, layout.rows.end + 1
        parts = ("Time" + " " * 8, f"Matched {attempt.progress}", _position(session), attempt.label)
        status = (printable("   ".join(filter(None, parts))), "strong")
        spans = [*puzzle_spans(session, layout, self._glyphs), *_stacked([status, *lines], 0, top)]
        clock = Span(len("Time "), top, str(attempt.clock), "strong")
        return Screenful([*spans, clock], layout, clock)

    def _win(self, width: int, height: int) -> Screenful:
        session = self._session
        words = [_BLANK, *_wrapped(session.game.puzzle.title or "", "strong", width)[:2]]
        words.append((f"Solved in {session.attempt.clock}", "strong"))
        words += _message(session, width) or [("   ".join(controls.END_REMINDERS), "label")]
        if credit := _wrapped(credit_line(session.game.puzzle), "label", width):
            words += [_BLANK, *credit[: height // 8]]
        room = max(1, height - len(words))
        picture = picture_lines(session.game.marks, width, room, self._glyphs)
        if len(picture) + 2 <= room and len(picture[0]) + 4 <= width:
            blank = " " * len(picture[0])
            picture = [f"  {line}  " for line in (blank, *picture, blank)]
        lines = [(line, "picture") for line in picture] + words
        top = max(0, (height - len(lines)) // 2)
        return Screenful(
            [
                Span(max(0, (width - len(text)) // 2), top + number, text, style)
                for number, (text, style) in enumerate(lines)
            ]
        )


_BLANK: Line = ("", "plain")


def _wrapped(text: str, style: str, width: int) -> list[Line]:
    return [(line, style) for line in wrap(printable(text), width, break_on_hyphens=False)]


def _stacked(lines: Iterable[Line], left: int, top: int) -> list[Span]:
    return [Span(left, top + number, text, style) for number, (text, style) in enumerate(lines)]


def _key_column(reminder: str) -> Line:
    key, action = reminder.split(" ", 1)
    return f"{key:<8}{action}", "label"


def _reminders(session: Session) -> Sequence[str]:
    if session.attempt.is_over:
        return controls.END_REMINDERS
    return controls.STROKE_REMINDERS if session.stroke else controls.REMINDERS


def _message(session: Session, width: int) -> list[Line]:
    if session.question:
        return _wrapped(f"{session.question.text} (y/n)", "alert", width)
    return _wrapped(session.notice, "plain", width) or _wrapped(
        session.save_failure, "alert", width
    )


def _position(session: Session) -> str:
    """The cursor's cell, and the length of the run that it is in or that is being drawn."""
    if session.answer:
        pairs = zip("".join(session.game.marks), "".join(session.answer), strict=True)
        wrong = sum(mark == FILLED != answer for mark, answer in pairs)
        return f"{counted(wrong, 'cell')} wrongly filled"
    (x, y), marks = session.cursor, session.preview().marks
    across, down = _run(marks[y], x), _run("".join([row[x] for row in marks]), y)
    name = f"{cell_name(x, y):<7}"
    if session.stroke:
        left, top = session.stroke.start
        length, run = abs(x - left) + abs(y - top) + 1, across if y == top else down
        joined = f", run {run}" if marks[y][x] == FILLED and 1 < length != run else ""
        return f"{name} stroke {length}{joined}"
    return f"{name} run {across}×{down}" if marks[y][x] == FILLED else name.strip()


def _run(line: str, index: int) -> int:
    """How many cells in a row, round this one, hold its mark."""
    if line[index] == UNKNOWN:
        return 0
    before, after = line[:index], line[index:]
    return len(line) - len(before.rstrip(line[index])) - len(after.lstrip(line[index]))


def _help(width: int, height: int) -> list[Line]:
    indent = max(len(keys) for keys, _ in controls.HELP) + 2
    keys = [(f"{keys:<{indent}}{action}", "plain") for keys, action in controls.HELP]
    rules, back = _wrapped(controls.RULES, "plain", width), ("Any key goes back.", "label")
    whole = [("How to play", "strong"), _BLANK, *rules, _BLANK, *keys, _BLANK, back]
    return whole if len(whole) <= height else [*keys, back]
