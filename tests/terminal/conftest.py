import pytest

from nonoprint import Game, Grid
from nonoprint.model.palette import PENCILS
from nonoprint.terminal.attempt import Attempt
from nonoprint.terminal.saves import Saves
from nonoprint.terminal.session import Session


@pytest.fixture
def saves(tmp_path):
    return Saves(tmp_path / "games")


@pytest.fixture
def in_colour():
    """A game of rows of the pencils' letters."""
    return lambda *rows: Game.from_grid(Grid(rows, PENCILS.used_in(rows)))


@pytest.fixture
def now(monkeypatch):
    time = [0]
    monkeypatch.setattr("nonoprint.terminal.attempt.monotonic", lambda: time[0])
    return time


@pytest.fixture
def session_on(saves):
    """A session on a game, or on rows of cells. Its next puzzle is always the same 2×1."""

    def start(game=("#.##", "##..", "....")):
        attempt = Attempt(game if isinstance(game, Game) else Game.from_grid(game), "a label")
        return Session(attempt, "", saves, lambda _: (Attempt(Game.from_grid(["#."]), "next"), ""))

    return start
