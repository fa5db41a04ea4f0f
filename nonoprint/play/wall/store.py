"""Who solved what. Every question put to the wall's file is here."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple, Self

from nonoprint.play.wall.database import FILE_NAME, StorageError, connect, explained, holds_wall
from nonoprint.play.wall.layout import SECTION, Layout
from nonoprint.words.messages import Phrase


class Solve(NamedTuple):
    number: int
    player: int
    at: int


class Written(NamedTuple):
    """What came of a solve: whether it counted, whose the puzzle now is, and their total."""

    is_new: bool
    solver: int
    solver_total: int


class Record(NamedTuple):
    """One player's solves, and the times of the first and the last."""

    player: int
    solved: int
    first_at: int
    last_at: int


class Store:
    """One connection, for one thread at a time. Any call may raise `StorageError`."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        self._connection = connect(self._path)
        self._data_version = self._value("PRAGMA data_version")

    @classmethod
    def existing(cls, folder: Path) -> Self:
        if not holds_wall(folder):
            raise StorageError(
                folder, "holds no wall.", Phrase("give the {data} that serve-wall was given")
            )
        return cls(folder)

    def close(self) -> None:
        self._connection.close()

    def _rows(self, query: str, *values: int) -> list[Any]:
        with explained(self._path):
            return self._connection.execute(query, values).fetchall()

    def _value(self, query: str, *values: int) -> Any:
        rows = self._rows(query, *values)
        return rows[0][0] if rows else 0

    def secret(self) -> bytes:
        return bytes(self._value("SELECT secret FROM wall"))

    def solved_among(self, numbers: range) -> set[int]:
        query = "SELECT number FROM solves WHERE number >= ? AND number < ?"
        return {number for (number,) in self._rows(query, numbers.start, numbers.stop)}

    def solved_by(self, player: int) -> int:
        return int(self._value("SELECT solved FROM players WHERE player = ?", player))

    def section_counts(self, layout: Layout) -> list[int]:
        """The solves in each section, leaving out any that were made on a larger wall."""
        stored = dict(self._rows("SELECT section, solved FROM sections"))
        counts = [stored.get(section, 0) for section in range(1, layout.sections + 1)]
        if len(last := layout.section(layout.sections)) < SECTION:
            counts[-1] = len(self.solved_among(last))
        return counts

    def busiest(self, count: int) -> list[Record]:
        query = "SELECT * FROM players ORDER BY solved DESC, player LIMIT ?"
        return [Record(*row) for row in self._rows(query, count)]

    def changed_by_others(self) -> bool:
        """Whether another connection has written since this was last asked."""
        before, self._data_version = self._data_version, self._value("PRAGMA data_version")
        return bool(before != self._data_version)

    def add(self, solves: Iterable[Solve]) -> list[Written]:
        """Store all of these or none. Only the first solve of a puzzle counts."""
        with explained(self._path), self._connection:
            return [*map(self._add, solves)]

    def _add(self, solve: Solve) -> Written:
        query = "INSERT INTO solves VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
        is_new = self._connection.execute(query, solve).rowcount == 1
        query = "SELECT player, solved FROM solves JOIN players USING (player) WHERE number = ?"
        return Written(is_new, *self._connection.execute(query, [solve.number]).fetchone())

    def undo(self, players: Iterable[int]) -> int:
        """Take back every solve of these players, and say how many that was."""
        query = "DELETE FROM solves WHERE player = ?"
        with explained(self._path), self._connection as connection:
            return sum(connection.execute(query, [player]).rowcount for player in players)
