"""The event loop: draw, sleep until something happens, act, save."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from types import FrameType

from nonoprint.terminal import controls
from nonoprint.terminal.controls import Pointer
from nonoprint.terminal.events import IGNORED, Event, Mouse
from nonoprint.terminal.layout import Screenful
from nonoprint.terminal.screen import Screen, check_terminal, open_screen
from nonoprint.terminal.session import Session
from nonoprint.terminal.view import View

HANG_UP = getattr(signal, "SIGHUP", signal.SIGTERM)
_ENDING_SIGNALS = {signal.SIGINT, signal.SIGTERM, HANG_UP, getattr(signal, "SIGQUIT", HANG_UP)}
MOST_EVENTS_A_FRAME = 200


class _Ended(BaseException):
    def __init__(self, number: int) -> None:
        self.number = number


class _Signals:
    """Holds a signal back until the loop is asleep, so that no move or save is cut in half."""

    def __init__(self) -> None:
        self._pending = 0
        self._asleep = False

    def _receive(self, number: int, _: FrameType | None) -> None:
        self._pending = number
        if self._asleep:
            self._asleep = False
            raise _Ended(number)

    @contextmanager
    def caught(self) -> Iterator[None]:
        before = {number: signal.signal(number, self._receive) for number in _ENDING_SIGNALS}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    @contextmanager
    def asleep(self) -> Iterator[None]:
        self._asleep = True
        try:
            if self._pending:
                raise _Ended(self._pending)
            yield
        finally:
            self._asleep = False


def play(session: Session, ascii_only: bool = False) -> int:
    """Run until the player quits. Returns the number of the signal that ended it, or 0."""
    check_terminal()
    signals = _Signals()
    with signals.caught():
        try:
            with open_screen(ascii_only) as screen:
                _Loop(session, screen, signals).run()
        except _Ended as ended:
            return ended.number
        finally:
            session.attempt.clock.run(False)
            session.autosave.save()
    return 0


class _Loop:
    def __init__(self, session: Session, screen: Screen, signals: _Signals) -> None:
        self._session, self._screen, self._signals = session, screen, signals
        self._view, self._pointer = View(session, screen.glyphs), Pointer()

    def run(self) -> None:
        while not self._session.has_quit:
            # First, so that what is on the screen is on the disk.
            self._session.autosave.save_if_due()
            screenful = self._view.screenful(*self._screen.size)
            self._screen.draw(screenful.spans)
            drawn = self._session.game
            # What is already waiting is dealt with before the next drawing, so input never lags.
            waiting = islice(iter(lambda: self._screen.read(0), None), MOST_EVENTS_A_FRAME)
            for event in chain([self._sleep(screenful)], waiting):
                self._handle(event, screenful)
                # A click must not be read against the screen of the puzzle before.
                if self._session.has_quit or self._session.game is not drawn:
                    break

    def _sleep(self, screenful: Screenful) -> Event:
        """Wait for input, waking only to move on a clock that is running and in view."""
        clock = self._session.attempt.clock
        while True:
            with self._signals.asleep():
                ticks = screenful.clock and clock.running
                event = self._screen.read(1.001 - clock.seconds % 1 if ticks else None)
            if event:
                return event
            if not os.isatty(0):  # It was closed, and no signal said so.
                raise _Ended(HANG_UP)
            if screenful.clock:
                self._screen.draw([screenful.clock._replace(text=str(clock))], over=True)

    def _handle(self, event: Event, screenful: Screenful) -> None:
        if isinstance(event, Mouse):
            self._pointer.handle(self._session, event, screenful)
        elif event == "ctrl-c":
            raise _Ended(signal.SIGINT)
        elif event in ("resize", "ctrl-l"):
            self._screen.repaint()
        elif event != IGNORED:
            controls.press(self._session, event)
