"""The terminal game with no terminal: keys and clicks in, lines of text out."""

from nonoprint.terminal.controls import Pointer, press
from nonoprint.terminal.events import Mouse
from nonoprint.terminal.glyphs import glyphs_for
from nonoprint.terminal.view import View

PLAIN = glyphs_for(unicode=False, colour=False)
WIN = "f l l s l f j home s l f"
"""The keys that solve the puzzle that `session_on` gives by default."""


def type_in(session, keys):
    for key in keys.split():
        press(session, key)
        session.autosave.save_if_due()
    return session


def shown(session, width=80, height=24, glyphs=PLAIN):
    lines = [[" "] * 400 for _ in range(200)]
    for x, y, text, *_ in View(session, glyphs).screenful(width, height).spans:
        lines[y][x : x + len(text)] = text
    return "\n".join("".join(line).rstrip() for line in lines).rstrip().split("\n")


def click_on(session, text, button="left", width=80, height=24):
    """At the first place where the screen shows this text."""
    y, line = next(pair for pair in enumerate(shown(session, width, height)) if text in pair[1])
    frame, pointer = View(session, PLAIN).screenful(width, height), Pointer()
    for kind in (button, "release"):
        pointer.handle(session, Mouse(kind, line.index(text), y), frame)
