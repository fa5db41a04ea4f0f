"""When the game on the screen is written to the disk."""

from nonoprint.model.errors import NonoprintError
from nonoprint.terminal.attempt import Attempt
from nonoprint.terminal.saves import Saves
from nonoprint.words.voices import as_flag

STALE_SECONDS = 5
"""A key that marks nothing saves the game too, once the saved clock is this far behind."""


class Autosave:
    def __init__(self, saves: Saves, attempt: Attempt) -> None:
        self._saves, self._attempt = saves, attempt
        self._owns_save = self._unsaved = False
        self._saved_at = attempt.clock.seconds
        self.failure = ""
        """Why the last save failed, if it did."""

    def note_change(self, attempt: Attempt) -> None:
        self._attempt, self._unsaved = attempt, True
        self._owns_save |= attempt.is_worth_saving

    def let_go(self) -> None:
        """The next change is to another puzzle, whose save this window has not written."""
        self._owns_save = False

    def save_if_due(self) -> None:
        if self._unsaved or self._attempt.clock.seconds - self._saved_at > STALE_SECONDS:
            self.save()

    def save(self) -> None:
        """A failure is shown and the game goes on: the next move tries again."""
        self._unsaved, self._saved_at = False, self._attempt.clock.seconds
        try:
            if self._owns_save:  # Only looking at a puzzle must not drop another window's save.
                self._saves.keep(self._attempt)
            self.failure = ""
        except NonoprintError as error:
            self.failure = f"The game is not being saved. {error.worded(as_flag)}"
