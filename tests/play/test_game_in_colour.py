import pytest

from nonoprint import Cell, Game, InputError
from nonoprint.play.game import history_of, resumed
from tests.support.plain_colour import clues_of


@pytest.fixture
def game():
    return Game(clues_of("rrb/..b"))


def test_a_line_is_satisfied_only_in_the_right_inks(game):
    game.stroke((0, 0), (2, 0), ink="r")
    assert not game.row_satisfied(0)
    assert (game.col_satisfied(0), game.col_satisfied(2)) == (True, False)
    game.toggle_fill(2, 0, "blue")
    game.fill(2, 1, "r")
    assert (game.row_satisfied(0), game.row_satisfied(1), game.status) == (True, False, "playing")
    game.fill(2, 1, "b")
    assert (game.status, game.cell(2, 1), game.ink_at(2, 1)) == ("won", Cell.FILLED, "b")
    assert game.ink_at(0, 1) is None


def test_each_ink_is_a_mark_of_its_own(game):
    game.fill(1, 0, "b")
    game.stroke((0, 0), (2, 0), ink="r")
    assert game.marks[0] == "rbr"
    game.stroke((0, 0), (2, 0), ink="r")
    assert game.marks[0] == ".b."
    game.toggle_fill(1, 0, "b")
    assert game.marks[0] == "..."


@pytest.mark.parametrize("ink", [None, "x", "#", "br", "", 3])
def test_an_ink_must_be_one_of_the_palette(game, ink):
    with pytest.raises(InputError, match=r"has 'b' \(blue\) and 'r' \(red\)"):
        game.fill(0, 0, ink)
    assert not game.can_undo


def test_a_game_is_resumed_in_its_own_inks_only(game):
    game.stroke((0, 0), (1, 0), ink="r")
    game.fill(2, 0, "b")
    game.undo()
    again = resumed(game.puzzle, history_of(game))
    assert again.redo() and again.marks == ("rrb", "...")
    with pytest.raises(ValueError, match="not a move"):
        resumed(clues_of("aab/..b"), history_of(game))


def test_placed_numbers_and_automatic_crosses_follow_the_marks_and_not_the_answer(game):
    game.fill(0, 1, "b")
    assert (game.row_placed(1), game.col_placed(0)) == ((True,), (False,))
    assert (game.marks, game.auto_crossed) == (("...", "b.."), ("...", "bxx"))
    game.undo()
    assert game.auto_crossed == game.marks


def test_mistakes_are_wrong_inks_and_wrong_crosses(game):
    game.fill(0, 0, "r")
    assert game.mistakes() == ()
    game.fill(1, 0, "b")
    game.cross(2, 1)
    assert game.mistakes() == ((1, 0), (2, 1))


def test_marks_that_lead_to_another_solution_are_no_mistakes():
    game = Game.from_grid(["#.", ".#"])
    game.fill(1, 0)
    assert game.mistakes() == ()
    game.fill(0, 0)
    assert game.mistakes() == ((1, 0),)


def test_a_hint_does_not_ask_for_a_cross_that_is_shown():
    game = Game.from_grid(["#..", "...", ".#."])
    assert game.hint().step.technique == "finished-lines"
    assert "not fair" in game.hint(auto_cross=True).text
