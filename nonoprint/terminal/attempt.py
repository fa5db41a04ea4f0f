"""One go at a puzzle: all that is kept when the program ends."""

from dataclasses import dataclass, field
from time import monotonic

from nonoprint.play.game import Game, Place
from nonoprint.words.text import counted


class Clock:
    """A stopwatch that can be stopped and started."""

    def __init__(self, seconds: float = 0) -> None:
        self._banked = seconds
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        return self._banked + (0 if self._since is None else monotonic() - self._since)

    def run(self, running: bool) -> None:
        if running != self.running:
            self._banked, self._since = self.seconds, monotonic() if running else None

    def __str__(self) -> str:
        minutes, seconds = divmod(int(self.seconds), 60)
        hours, minutes = divmod(minutes, 60)
        return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


@dataclass
class Attempt:
    game: Game
    label: str
    """Which puzzle it is, in words that do not give the picture away."""
    following: tuple[str, ...] = ()
    """The arguments of `nonoprint play` that give the next puzzle, if there is one."""
    clock: Clock = field(default_factory=Clock)
    cursor: Place = (0, 0)
    gave_up: bool = False
    ink: str | None = None
    """The letter of the ink in hand, once one has been chosen."""
    hints: int = 0
    checks: int = 0
    help_is_counted: bool = True
    """False for a game from a version 1 save, which may have had any number of hints."""

    @property
    def inks(self) -> list[str]:
        """Their letters, in the order of the legend on paper."""
        if not self.game.palette:
            return [*self.game.puzzle.ink_letters]
        from nonoprint.sheets.inks import in_legend_order

        return [ink.letter for ink in in_legend_order(self.game.palette)]

    @property
    def ink_in_hand(self) -> str:
        return self.ink or self.inks[0]

    @property
    def is_over(self) -> bool:
        return self.gave_up or self.game.status == "won"

    @property
    def is_under_way(self) -> bool:
        """From the first mark to the end: while the clock runs."""
        return (self.game.can_undo or self.game.can_redo) and not self.is_over

    @property
    def is_worth_saving(self) -> bool:
        return self.is_under_way or (bool(self.help_had) and not self.is_over)

    @property
    def help_had(self) -> str:
        """`2 hints, 1 check`, or nothing."""
        counts = {"hint": self.hints, "check": self.checks}
        return ", ".join(counted(count, noun) for noun, count in counts.items() if count)

    @property
    def result(self) -> str:
        return f"Solved in {self.clock}" + (f" with {self.help_had}" if self.help_had else "")

    @property
    def progress(self) -> str:
        return f"{self.game.matched_lines}/{self.game.width + self.game.height}"
