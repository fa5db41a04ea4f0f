"""What the player's actions do: the cursor, the stroke in hand, questions, notices and saving."""

from collections.abc import Callable
from copy import copy
from typing import NamedTuple

from nonoprint.model.errors import NonoprintError
from nonoprint.model.puzzle import Marks
from nonoprint.play.game import Cell, Game, Place
from nonoprint.terminal.attempt import Attempt, Clock
from nonoprint.terminal.saves import Saves
from nonoprint.words.voices import as_flag

STALE_SECONDS = 5
"""A key that marks nothing saves the game too, once the saved clock is this far behind."""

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
        self._begin(attempt, notice)

    def _begin(self, attempt: Attempt, notice: str) -> None:
        self.attempt, self.notice = attempt, notice
        self.stroke: Stroke | None = None
        self.hinted: frozenset[Place] = frozenset()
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

    def preview(self) -> Game:
        """The game as it would be if the stroke in hand ended here."""
        if not self.stroke:
            return self.game
        game = copy(self.game)
        game.stroke(self.stroke.start, self.cursor, self.stroke.mark)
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
            self._moved(self.game.stroke(start, self.cursor, mark), "")
        else:
            toggle = self.game.toggle_fill if mark is Cell.FILLED else self.game.toggle_cross
            self._moved(toggle(*start), "That cell came with the puzzle.")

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
        # A hint stays up until it has been followed, or the player turns to another line.
        waiting = frozenset(at for at in self.hinted if self.game.cell(*at) is Cell.EMPTY)
        self.hinted = waiting if self.cursor in self.hinted else frozenset()
        if not self.hinted or self.attempt.is_over:
            self.dismiss()
        self._changed()

    def _changed(self) -> None:
        self.attempt.clock.run(self.attempt.is_under_way)
        self._owns_save |= self.attempt.is_under_way
        self._unsaved = True

    def dismiss(self) -> None:
        self.notice, self.hinted, self.stroke = "", frozenset(), None

    def hint(self) -> None:
        self.dismiss()
        if not self.attempt.is_over and (hint := self.game.hint()):
            self.notice, self.hinted = hint.text, frozenset(hint.cells)
            if hint.cells and self.cursor not in self.hinted:
                self.move_to(*hint.cells[0])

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
        self.game.reset()
        self.attempt.clock, self.attempt.gave_up = Clock(), False
        self._begin(self.attempt, "")

    def _give_up(self) -> None:
        try:
            self.answer = self.game.solution.rows
        except NonoprintError as error:
            self.notice = error.worded(as_flag)
            return
        self.attempt.gave_up = True
        self._changed()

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
