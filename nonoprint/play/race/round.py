"""One race on one puzzle: each racer's sheet, who is out, the draw on offer, and the result."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import eq
from typing import Literal

from nonoprint.model.errors import InputError, NotPossibleError
from nonoprint.model.puzzle import CROSSED, FILLED, UNKNOWN, Marks, Puzzle, clue_of, transposed
from nonoprint.play.race.people import Person

Ending = Literal["solved", "last-left", "draw"]


@dataclass(frozen=True)
class Result:
    ending: Ending
    winner: Person | None
    seconds: float


class Round:
    def __init__(self, number: int, puzzle: Puzzle, racers: Iterable[Person], now: float) -> None:
        self.number, self.puzzle, self.started = number, puzzle, now
        self.racing = list(racers)
        self.sheets = dict.fromkeys(self.racing, puzzle.start)
        self.matched = dict.fromkeys(self.racing, self._matched_lines(puzzle.start))
        self.agreed: list[Person] = []
        """Those who want a draw, from the one who offered it."""
        self.declined_by: Person | None = None
        self.result: Result | None = None

    @property
    def lines(self) -> int:
        return self.puzzle.width + self.puzzle.height

    def mark(self, racer: Person, marks: Marks, now: float) -> None:
        self._check(marks)
        before, self.sheets[racer] = self.sheets[racer], marks
        self.matched[racer] = self._matched_lines(marks)
        if self.matched[racer] == self.lines:
            self._finish("solved", racer, now)
        elif self.agreed and racer not in self.agreed and _shades_more(before, marks):
            self.decline_draw(racer)

    def resign(self, racer: Person, now: float) -> None:
        self.racing.remove(racer)
        self.agreed = [other for other in self.agreed if other is not racer]
        if len(self.racing) == 1:
            self._finish("last-left", self.racing[0], now)
        else:
            self._draw_if_agreed(now)

    def offer_draw(self, racer: Person, now: float) -> None:
        """Offers that cross on the way count as agreeing."""
        if racer not in self.agreed:
            self.agreed.append(racer)
        self.declined_by = None
        self._draw_if_agreed(now)

    def accept_draw(self, racer: Person, now: float) -> None:
        self._need_offer()
        self.offer_draw(racer, now)

    def decline_draw(self, racer: Person) -> None:
        self._need_offer()
        takes_it_back = racer is self.agreed[0]
        self.agreed, self.declined_by = [], None if takes_it_back else racer

    def _need_offer(self) -> None:
        if not self.agreed:
            raise NotPossibleError("No draw is on offer.")

    def _draw_if_agreed(self, now: float) -> None:
        if len(self.agreed) == len(self.racing):
            self._finish("draw", None, now)

    def _finish(self, ending: Ending, winner: Person | None, now: float) -> None:
        self.result = Result(ending, winner, now - self.started)
        self.agreed, self.declined_by = [], None
        if winner:
            winner.wins += 1

    def _matched_lines(self, marks: Marks) -> int:
        clues = map(clue_of, marks + transposed(marks))
        return sum(map(eq, clues, self.puzzle.rows + self.puzzle.columns))

    def _check(self, marks: Marks) -> None:
        puzzle, cells = self.puzzle, "".join(marks)
        fits = len(marks) == puzzle.height and set(map(len, marks)) == {puzzle.width}
        if not fits or cells.strip(FILLED + CROSSED + UNKNOWN):
            raise InputError(f"The marks must be {puzzle.height} rows of {puzzle.width} of # x .")
        if puzzle.givens:
            pairs = zip("".join(puzzle.givens), cells, strict=True)
            if any(given not in (UNKNOWN, cell) for given, cell in pairs):
                raise InputError("The cells that came marked cannot be changed.")


def _shades_more(before: Marks, after: Marks) -> bool:
    pairs = zip("".join(before), "".join(after), strict=True)
    return any(new == FILLED != old for old, new in pairs)
