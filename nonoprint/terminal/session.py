"""What the player's actions do: the cursor, the stroke in hand, questions, notices and saving."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from nonoprint.model.errors import NonoprintError
from nonoprint.model.puzzle import Marks
from nonoprint.play.game import Cell, Game, Place
from nonoprint.terminal.advice import Advice
from nonoprint.terminal.attempt import Attempt, Clock
from nonoprint.terminal.picking import Number, first_pick, moved_pick
from nonoprint.terminal.saves import Saves
from nonoprint.words.voices import as_flag

STALE_SECONDS = 5
"""A key that marks nothing saves the game too, once the saved clock is this far behind."""

_GIVEN = "That cell came with the puzzle."

Opener = Callable[[Attempt], tuple[Attempt, str]]
"""Gives the game that follows this one, and what to tell the player of it."""


class Stroke(NamedTuple):
    """A stroke that is being drawn, from `start` to the cursor."""

    start: Place
    mark: Cell


class Question(NamedTuple):
    text: str
    if_yes: Callable[[], None]


class Session:
    def __init__(self, attempt: Attempt, notice: str, saves: Saves, opener: Opener) -> None:
        self._saves, self._opener = saves, opener
        self._owns_save = False
        self.save_failure = ""
        self.showing_help = self.has_quit = False
        self.question: Question | None = None
        self._told = len(saves.problems)
        self.auto_cross = saves.player.record().auto_cross
        self._begin(attempt, notice)
        self._tell_of_problems()

    def _begin(self, attempt: Attempt, notice: str) -> None:
        self.attempt, self.notice = attempt, notice
        self.stroke: Stroke | None = None
        self.advice = Advice(attempt)
        self.pick: Number | None = None
        """The clue number that the keys are on, in place of the cursor's cell."""
        self.standing = ""
        """How the time of a solved puzzle compares with the best."""
        self.answer: Marks | None = None
        """The solution, once the player has asked for it."""
        self._saved_at = attempt.clock.seconds
        self._changed()

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def cursor(self) -> Place:
        return self.attempt.cursor

    def take_ink(self, place: int) -> None:
        if self.game.palette and place < len(self.attempt.inks):
            self.attempt.ink, self._unsaved = self.attempt.inks[place], True

    def turn_ink(self, places: int) -> None:
        self.take_ink(
            (self.attempt.inks.index(self.attempt.ink_in_hand) + places) % len(self.attempt.inks)
        )

    def preview(self) -> Game:
        """The game as it would be if the stroke in hand ended here."""
        if not self.stroke:
            return self.game
        game = copy(self.game)
        game.stroke(self.stroke.start, self.cursor, self.stroke.mark, self.attempt.ink_in_hand)
        return game

    def move_to(self, x: int, y: int) -> None:
        """Move the cursor as near as the grid, and the line of a stroke in hand, allow."""
        x, y = min(max(x, 0), self.game.width - 1), min(max(y, 0), self.game.height - 1)
        if self.stroke:
            left, top = self.stroke.start
            x, y = (x, top) if abs(x - left) >= abs(y - top) else (left, y)
        self.attempt.cursor = x, y

    def move_by(self, across: int, down: int) -> None:
        x, y = self.cursor
        if self.pick:
            self.pick = moved_pick(self.game, self.cursor, self.pick, across, down)
            return
        if self.stroke:  # Turning a corner swings the stroke round its start.
            x, y = x if across else self.stroke.start[0], y if down else self.stroke.start[1]
        self.move_to(x + across, y + down)

    def start_stroke(self, mark: Cell = Cell.FILLED) -> None:
        if not self.attempt.is_over:
            self.stroke = Stroke(self.cursor, mark)

    def mark(self, mark: Cell) -> None:
        """End the stroke in hand with this mark. On one cell, it is a toggle."""
        start, self.stroke = self.stroke.start if self.stroke else self.cursor, None
        if self.attempt.is_over:
            return
        if start != self.cursor:
            self._moved(self.game.stroke(start, self.cursor, mark, self.attempt.ink_in_hand), "")
        elif mark is Cell.FILLED:
            self._moved(self.game.toggle_fill(*start, self.attempt.ink_in_hand), _GIVEN)
        else:
            toggle = self.game.toggle_cross if mark is Cell.CROSSED else self.game.toggle_maybe
            self._moved(toggle(*start), _GIVEN)

    def start_picking(self) -> None:
        if not self.attempt.is_over:
            self.dismiss()
            self.pick = first_pick(self.game, self.cursor)
            self.notice = "" if self.pick else "This row and this column have no number to strike."

    def strike(self, number: Number) -> None:
        self.pick = None
        self._step(lambda: self.game.toggle_strike(*number), "", self.attempt.is_over)

    def clear(self) -> None:
        self._step(lambda: self.game.clear_cell(*self.cursor), "", self.attempt.is_over)

    def undo(self) -> None:
        self._step(self.game.undo, "There is nothing to undo.", self.attempt.gave_up)

    def redo(self) -> None:
        self._step(self.game.redo, "There is nothing to redo.", self.attempt.is_over)

    def _step(self, move: Callable[[], bool], otherwise: str, barred: bool) -> None:
        if self.stroke:
            self.stroke = None
        elif not barred:
            self._moved(move(), otherwise)

    def _moved(self, changed: bool, otherwise: str) -> None:
        if not changed:
            self.notice = otherwise
            return
        self.advice.after_move(self.auto_cross)
        if not self.advice.hinted or self.attempt.is_over:
            self.dismiss()
        self._changed()
        if self.game.status == "won":
            self.standing = self._saves.player.offer_time(self.attempt)
            self._tell_of_problems()

    def _changed(self) -> None:
        self.attempt.clock.run(self.attempt.is_under_way)
        self._owns_save |= self.attempt.is_worth_saving
        self._unsaved = True

    def dismiss(self) -> None:
        self.notice, self.advice.hinted, self.stroke = "", frozenset(), None

    def escape(self) -> None:
        if not self.stroke:
            self.advice.wrong = {}
        self.dismiss()

    def switch_auto_cross(self) -> None:
        self.auto_cross = not self.auto_cross
        self.dismiss()
        self.notice = f"Automatic crosses are {'on' if self.auto_cross else 'off'}."
        self._saves.player.choose_auto_cross(self.auto_cross)
        self._tell_of_problems()

    def hint(self) -> None:
        self._advise(lambda: self.advice.hint(self.auto_cross))

    def check(self) -> None:
        self._advise(self.advice.check)

    def _advise(self, words: Callable[[], str]) -> None:
        self.dismiss()
        if not self.attempt.is_over:
            self.notice = words()
            self._no_longer_a_first_try()

    def _no_longer_a_first_try(self) -> None:
        self._changed()
        self._saves.player.note_as_tried(self.game.puzzle)
        self._tell_of_problems()

    def _tell_of_problems(self) -> None:
        untold = [text for text in self._saves.problems[self._told :] if text not in self.notice]
        self.notice, self._told = (
            " ".join([self.notice, *untold]).strip(),
            len(self._saves.problems),
        )

    def ask_to_restart(self) -> None:
        if self.attempt.is_under_way:
            self._ask("Clear every mark and start again?", self._restart)
        else:
            self._restart()

    def ask_to_give_up(self) -> None:
        if not self.attempt.is_over:
            self._ask("Show the answer? That ends this puzzle.", self._give_up)

    def _ask(self, text: str, if_yes: Callable[[], None]) -> None:
        self.dismiss()
        self.question = Question(text, if_yes)

    def reply(self, yes: bool) -> None:
        question, self.question = self.question, None
        if question and yes:
            question.if_yes()

    def _restart(self) -> None:
        was_tried = self.attempt.is_under_way
        self.game.reset()
        self._begin(replace(self.attempt, clock=Clock(), gave_up=False, hints=0, checks=0), "")
        if was_tried:
            self._no_longer_a_first_try()

    def _give_up(self) -> None:
        try:
            self.answer = self.game.solution.rows
        except NonoprintError as error:
            self.notice = error.worded(as_flag)
            return
        self.attempt.gave_up = True
        self._no_longer_a_first_try()

    def ask_for_next(self) -> None:
        self.save()
        if self.save_failure and self.attempt.is_under_way:
            self._ask("This game could not be saved. Leave it all the same?", self._next_puzzle)
        else:
            self._next_puzzle()

    def _next_puzzle(self) -> None:
        try:
            attempt, notice = self._opener(self.attempt)
        except NonoprintError as error:
            self.notice = error.worded(as_flag)
            return
        if self.attempt.is_under_way and not self.save_failure:
            notice = f"{notice} The last game is kept; see nonoprint play --list".strip()
        self._owns_save = False
        self._begin(attempt, notice)
        self._tell_of_problems()

    def show_help(self) -> None:
        self.showing_help = True

    def quit(self) -> None:
        self.has_quit = True

    def save_if_due(self) -> None:
        if self._unsaved or self.attempt.clock.seconds - self._saved_at > STALE_SECONDS:
            self.save()

    def save(self) -> None:
        """A failure is shown and the game goes on: the next move tries again."""
        self._unsaved, self._saved_at = False, self.attempt.clock.seconds
        try:
            if self._owns_save:  # Only looking at a puzzle must not drop another window's save.
                self._saves.keep(self.attempt)
            self.save_failure = ""
        except NonoprintError as error:
            self.save_failure = f"The game is not being saved. {error.worded(as_flag)}"
