"""The terminal itself: taking it over and giving it back, drawing spans, reading events."""

import curses
import locale
import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from nonoprint.model.errors import InputError
from nonoprint.terminal import events
from nonoprint.terminal.events import Event, Mouse, MouseKind
from nonoprint.terminal.glyphs import glyphs_for
from nonoprint.terminal.layout import Span
from nonoprint.terminal.theme import Theme
from nonoprint.words.text import quoted

IS_WINDOWS = sys.platform == "win32"
ESCAPE_MILLISECONDS, SEQUENCE_MILLISECONDS = 50, 500

# The console of Windows sends no escape sequences, so there curses names the keys and buttons.
# A1 to C3 are the keypad's, which VS Code's terminal also sends for the ordinary arrows.
_CURSES_KEYS = {
    "left": "KEY_LEFT KEY_B1",
    "right": "KEY_RIGHT KEY_B3",
    "up": "KEY_UP KEY_A2",
    "down": "KEY_DOWN KEY_C2",
    "shift-left": "KEY_SLEFT",
    "shift-right": "KEY_SRIGHT",
    "shift-up": "KEY_SR KEY_SUP",
    "shift-down": "KEY_SF KEY_SDOWN",
    "page-up": "KEY_PPAGE KEY_A3",
    "page-down": "KEY_NPAGE KEY_C3",
    "home": "KEY_HOME KEY_A1",
    "end": "KEY_END KEY_C1",
    "delete": "KEY_DC PADSTOP",
    "enter": "PADENTER",
    "resize": "KEY_RESIZE",
}
_KEY_NAMES = {key.encode(): name for name, keys in _CURSES_KEYS.items() for key in keys.split()}
_MOUSE_KINDS: tuple[tuple[int, MouseKind], ...] = (
    # A quick second press comes as a double click, and then its release as usual.
    (curses.BUTTON1_PRESSED | curses.BUTTON1_DOUBLE_CLICKED, "left"),
    (curses.BUTTON2_PRESSED | curses.BUTTON2_DOUBLE_CLICKED, "middle"),
    (curses.BUTTON3_PRESSED | curses.BUTTON3_DOUBLE_CLICKED, "right"),
    (curses.BUTTON1_RELEASED | curses.BUTTON2_RELEASED | curses.BUTTON3_RELEASED, "release"),
    (curses.BUTTON4_PRESSED, "wheel-up"),
    (getattr(curses, "BUTTON5_PRESSED", 0), "wheel-down"),  # Old curses has four buttons.
    (curses.REPORT_MOUSE_POSITION, "drag"),
)
_PLAIN_PUNCTUATION = str.maketrans("×…·–—‘’“”", "x~---''\"\"")


class Screen:
    def __init__(self, window: curses.window, ascii_only: bool) -> None:
        self._window, self._theme = window, Theme()
        unicode = IS_WINDOWS or locale.getencoding().upper() in ("UTF-8", "UTF8")
        self.glyphs = glyphs_for(unicode and not ascii_only, self._theme.is_rich)

    @property
    def size(self) -> tuple[int, int]:
        height, width = self._window.getmaxyx()
        return width, height

    def draw(self, spans: Iterable[Span], over: bool = False) -> None:
        """Show these alone, or `over` what is there."""
        if not over:
            self._window.erase()
            self._theme.make_room()
        width, height = self.size
        for x, y, text, style, _ in spans:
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

    def read(self, seconds: float | None) -> Event | None:
        """Sleep until the next key or mouse event, or for this long."""
        code = self._next(-1 if seconds is None else round(seconds * 1000))
        if code == curses.KEY_MOUSE:
            return _windows_mouse()
        if code == events.ESCAPE:
            following = self._next(ESCAPE_MILLISECONDS)
            if following in (ord("["), ord("O")):
                return events.read_sequence(lambda: self._next(SEQUENCE_MILLISECONDS))
            if following >= 0:
                curses.ungetch(following)
        return None if code < 0 else _KEY_NAMES.get(curses.keyname(code)) or events.key_name(code)

    def _next(self, milliseconds: int) -> int:
        self._window.timeout(milliseconds)
        return self._window.getch()


def _cut(text: str, room: int) -> str:
    """As much as fits, where an East Asian character takes two columns."""
    if 2 * len(text) > room:
        for index, character in enumerate(text):
            room -= 2 if unicodedata.east_asian_width(character) in "WF" else 1
            if room < 0:
                return text[:index]
    return text


def _windows_mouse() -> Mouse | None:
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
    if IS_WINDOWS:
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
    window, has_mouse = curses.initscr(), False
    try:
        curses.noecho()
        curses.raw()  # Ctrl+Z and Ctrl+Y are undo and redo, and Ctrl+S must not freeze the screen.
        with suppress(curses.error):
            curses.curs_set(0)
        if IS_WINDOWS:
            window.keypad(True)
            curses.mousemask(curses.ALL_MOUSE_EVENTS | curses.REPORT_MOUSE_POSITION)
            curses.mouseinterval(0)
        elif has_mouse := bool(curses.tigetstr("kmous")):
            os.write(1, events.MOUSE_ON)
        yield Screen(window, ascii_only)
    finally:
        with suppress(OSError):  # The terminal may have been closed.
            if has_mouse:
                os.write(1, events.MOUSE_OFF)
        with suppress(curses.error):
            curses.flushinp()  # Or the shell would be handed the last mouse reports.
            curses.endwin()
