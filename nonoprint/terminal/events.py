"""From what the terminal sends to named keys and mouse events.

Escape sequences are read here and not by ncurses, which keeps only the last eight mouse reports
of a burst, as over a slow link, and hands them out backwards.
"""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

MouseKind = Literal["left", "middle", "right", "drag", "release", "wheel-up", "wheel-down"]


class Mouse(NamedTuple):
    kind: MouseKind
    x: int
    y: int


Event = str | Mouse
"""A key is its character, or a name such as `space`, `shift-left` or `ctrl-z`."""

IGNORED = "ignored"
ESCAPE = 27
# Presses and releases; movement while a button is down; places past column 223.
MOUSE_ON, MOUSE_OFF = b"\x1b[?1000h\x1b[?1002h\x1b[?1006h", b"\x1b[?1006l\x1b[?1002l\x1b[?1000l"

_LONGEST_SEQUENCE = 32
_CONTROLS = {code: f"ctrl-{chr(code + 96)}" for code in range(1, 27)}
_CONTROLS |= {8: "backspace", 127: "backspace", 10: "enter", 13: "enter", 27: "escape", 32: "space"}
_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_SEQUENCES = {
    **_ARROWS,
    **{f"1;2{letter}": f"shift-{name}" for letter, name in _ARROWS.items()},
    **{letter.lower(): f"shift-{name}" for letter, name in _ARROWS.items()},  # rxvt
    **dict.fromkeys(("H", "1~", "7~"), "home"),
    **dict.fromkeys(("F", "4~", "8~"), "end"),
    **{"3~": "delete", "5~": "page-up", "6~": "page-down"},
}
_MOUSE_REPORT = re.compile(r"<([0-9]+);([0-9]+);([0-9]+)([Mm])")
_MODIFIER_BITS = 4 | 8 | 16
_BUTTONS: dict[int, MouseKind] = {0: "left", 2: "right", 3: "release", 32: "drag", 34: "drag"}
_BUTTONS |= {1: "middle", 33: "drag", 64: "wheel-up", 65: "wheel-down"}


def key_name(code: int) -> str:
    return _CONTROLS.get(code, chr(code) if 32 < code < 127 else IGNORED)


def read_sequence(next_byte: Callable[[], int]) -> Event:
    """The event whose `ESC [` or `ESC O` has been read. `next_byte` is negative at the end."""
    body = ""
    while len(body) < _LONGEST_SEQUENCE and (code := next_byte()) >= 0:
        body += chr(code)
        if body[-1] >= "@" and body != "[":  # The Linux console's function keys are ESC [ [ A.
            break
    if body == "M":  # The old encoding: three bytes, each 32 too high.
        button, x, y = (next_byte() - 32 for _ in range(3))
        return _mouse(button, x, y)
    if report := _MOUSE_REPORT.fullmatch(body):
        button, x, y = map(int, report.group(1, 2, 3))
        return _mouse(3 if report[4] == "m" else button, x, y)
    return _SEQUENCES.get(body, IGNORED)


def _mouse(button: int, x: int, y: int) -> Event:
    kind = _BUTTONS.get(button & ~_MODIFIER_BITS)
    return Mouse(kind, x - 1, y - 1) if kind else IGNORED
