"""What PDCurses hands over. On Windows the numbers must be those of the real library."""

import curses
import os
from types import SimpleNamespace

import pytest

from nonoprint.terminal.events import Mouse
from nonoprint.terminal.screen import Screen
from nonoprint.terminal.theme import Theme

KEYS = [
    (0x223, "KEY_SUP", "shift-up"),
    (0x224, "KEY_SDOWN", "shift-down"),
    (0x1C2, "KEY_A2", "up"),
    (0x1C4, "KEY_B1", "left"),
    (0x1C6, "KEY_B3", "right"),
    (0x1C8, "KEY_C2", "down"),
    (0x1C1, "KEY_A1", "home"),
    (0x1C9, "KEY_C3", "page-down"),
    (0x1CB, "PADENTER", "enter"),
    (0x1CE, "PADSTOP", "delete"),
]


@pytest.fixture(autouse=True)
def _console(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    for name in ("has_colors", "start_color", "use_default_colors"):
        monkeypatch.setattr(curses, name, lambda: True)
    monkeypatch.setattr(curses, "COLORS", 768, raising=False)


def event_of(code):
    return Screen(SimpleNamespace(timeout=int, getch=lambda: code), False).read(0)


@pytest.mark.parametrize(("colours", "is_rich"), [(768, True), (16, False), (1 << 24, False)])
def test_its_colours_are_the_full_palette(monkeypatch, colours, is_rich):
    monkeypatch.setattr(curses, "COLORS", colours)
    assert Theme().is_rich == is_rich


@pytest.mark.parametrize(("code", "name", "meant"), KEYS)
def test_shifted_arrows_and_the_keypad(monkeypatch, code, name, meant):
    if os.name == "nt":
        assert getattr(curses, name, curses.KEY_MAX) == code  # Python names all but the last key.
    monkeypatch.setattr(curses, "keyname", {code: name.encode()}.get)
    assert event_of(code) == meant


def test_a_quick_second_click_is_a_click(monkeypatch):
    for state, kind in (("BUTTON1_DOUBLE_CLICKED", "left"), ("BUTTON3_DOUBLE_CLICKED", "right")):
        monkeypatch.setattr(curses, "getmouse", lambda s=state: (0, 3, 4, 0, getattr(curses, s)))
        assert event_of(curses.KEY_MOUSE) == Mouse(kind, 3, 4)
