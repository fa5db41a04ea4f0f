"""The terminal itself: taking it over and giving it back, drawing spans, reading events."""

import curses
import locale
import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from nonoprint.errors import InputError, quoted
from nonoprint.terminal.controls import Mouse, MouseKind
from nonoprint.terminal.glyphs import glyphs_for
from nonoprint.terminal.layout import Span
from nonoprint.terminal.theme import Theme

ESCAPE_MILLISECONDS = 50
# curses asks only for presses and releases. This asks for movement while a button is down.
_DRAG_ON, _DRAG_OFF = b"\x1b[?1002h", b"\x1b[?1002l"

_KEY_NAMES = {
    curses.KEY_LEFT: "left",
    curses.KEY_RIGHT: "right",
    curses.KEY_UP: "up",
    curses.KEY_DOWN: "down",
    curses.KEY_SLEFT: "shift-left",
    curses.KEY_SRIGHT: "shift-right",
    curses.KEY_SR: "shift-up",
    curses.KEY_SF: "shift-down",
    curses.KEY_PPAGE: "page-up",
    curses.KEY_NPAGE: "page-down",
    curses.KEY_HOME: "home",
    curses.KEY_END: "end",
    curses.KEY_DC: "delete",
    curses.KEY_SUSPEND: "ctrl-z",
    curses.KEY_RESIZE: "resize",
    **{code: f"ctrl-{chr(code + 96)}" for code in range(1, 27)},
    **dict.fromkeys((curses.KEY_BACKSPACE, 8, 127), "backspace"),
    **dict.fromkeys((curses.KEY_ENTER, 10, 13), "enter"),
    27: "escape",
    32: "space",
}
_MOUSE_KINDS: tuple[tuple[int, MouseKind], ...] = (
    (curses.BUTTON1_PRESSED, "left"),
    (curses.BUTTON3_PRESSED, "right"),
    (curses.BUTTON1_RELEASED | curses.BUTTON3_RELEASED, "release"),
    (curses.BUTTON4_PRESSED, "wheel-up"),
    (getattr(curses, "BUTTON5_PRESSED", 0), "wheel-down"),  # Old curses has four buttons.
    (curses.REPORT_MOUSE_POSITION, "drag"),
)
_PLAIN_PUNCTUATION = str.maketrans("×…–—‘’“”", "x~--''\"\"")


class Screen:
    def __init__(self, window: curses.window, ascii_only: bool) -> None:
        self._window, self._theme = window, Theme()
        unicode = sys.platform == "win32" or locale.getencoding().upper() in ("UTF-8", "UTF8")
        self.glyphs = glyphs_for(unicode and not ascii_only, self._theme.is_rich)

    @property
    def size(self) -> tuple[int, int]:
        height, width = self._window.getmaxyx()
        return width, height

    def draw(self, spans: Iterable[Span], over: bool = False) -> None:
        """Show these alone, or `over` what is there."""
        if not over:
            self._window.erase()
        width, height = self.size
        for x, y, text, style in spans:
            if x < width and y < height:
                if self.glyphs.is_ascii:
                    text = text.translate(_PLAIN_PUNCTUATION).encode("ascii", "replace").decode()
                try:
                    self._window.addstr(y, x, _cut(text, width - x), self._theme.attributes(style))
                except curses.error:
                    continue  # It wrote the last cell of the screen, and could not move past it.
        self._window.refresh()

    def repaint(self) -> None:
        self._window.clearok(True)

    def read(self, seconds: float | None) -> str | Mouse | None:
        """Sleep until the next key or mouse event, or for this long."""
        self._window.timeout(-1 if seconds is None else round(seconds * 1000))
        code = self._window.getch()
        if code == curses.KEY_MOUSE:
            return _mouse_event()
        if code == 27 and self._skip_sequence():
            return "unknown"
        return None if code < 0 else _KEY_NAMES.get(code, chr(code) if code < 127 else "unknown")

    def _skip_sequence(self) -> bool:
        """Drop the rest of an escape sequence that curses does not know, lest it pass for keys."""
        self._window.timeout(0)
        code = self._window.getch()
        if code not in (ord("["), ord("O")):
            if code >= 0:
                curses.ungetch(code)
            return False
        while 0 <= self._window.getch() < ord("@"):
            pass
        return True


def _cut(text: str, room: int) -> str:
    """As much as fits, where an East Asian character takes two columns."""
    if 2 * len(text) > room:
        for index, character in enumerate(text):
            room -= 2 if unicodedata.east_asian_width(character) in "WF" else 1
            if room < 0:
                return text[:index]
    return text


def _mouse_event() -> Mouse | None:
    with suppress(curses.error):
        _, x, y, _, state = curses.getmouse()
        return next((Mouse(kind, x, y) for bits, kind in _MOUSE_KINDS if state & bits), None)
    return None


def check_terminal() -> None:
    """Raise unless there is a terminal that can show the game."""
    if not (os.isatty(0) and os.isatty(1)):
        raise InputError(
            "nonoprint play needs a terminal, and its input or output is not one. "
            "Run it in a terminal, with no pipe or redirection."
        )
    if sys.platform == "win32":
        return
    with suppress(curses.error):
        curses.setupterm(fd=1)
        if curses.tigetstr("cup"):
            return
    raise InputError(
        f"This terminal (TERM is {quoted(os.environ.get('TERM', ''))}) is unknown or cannot move "
        "its cursor. Set TERM to its type, such as xterm-256color."
    )


@contextmanager
def open_screen(ascii_only: bool) -> Iterator[Screen]:
    """Take the terminal over. However the block ends, the terminal is left as it was found."""
    window, drags = curses.initscr(), False
    try:
        curses.noecho()
        curses.raw()  # Ctrl+Z and Ctrl+Y are undo and redo, and Ctrl+S must not freeze the screen.
        window.keypad(True)
        with suppress(curses.error):
            curses.curs_set(0)
        available, _ = curses.mousemask(curses.ALL_MOUSE_EVENTS | curses.REPORT_MOUSE_POSITION)
        curses.mouseinterval(0)
        if sys.platform != "win32":
            curses.set_escdelay(ESCAPE_MILLISECONDS)
            if drags := bool(available):
                window.refresh()  # So that curses' own request goes first, and this one stands.
                os.write(1, _DRAG_ON)
        yield Screen(window, ascii_only)
    finally:
        with suppress(OSError):  # The terminal may have been closed.
            if drags:
                os.write(1, _DRAG_OFF)
        with suppress(curses.error):
            curses.endwin()
