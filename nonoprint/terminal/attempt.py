"""One go at a puzzle: all that is kept when the program ends."""

from dataclasses import dataclass, field
from time import monotonic

from nonoprint.play.game import Game, Place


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

    @property
    def is_over(self) -> bool:
        return self.gave_up or self.game.status == "won"

    @property
    def is_under_way(self) -> bool:
        """From the first mark to the end: while the clock runs and there is something to save."""
        return (self.game.can_undo or self.game.can_redo) and not self.is_over

    @property
    def progress(self) -> str:
        return f"{self.game.matched_lines}/{self.game.width + self.game.height}"
