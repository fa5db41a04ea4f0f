"""Unfinished games on the disk, one file for each puzzle. docs/play.md gives the format."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

from platformdirs import user_state_path

from nonoprint.files.gate import write_files
from nonoprint.files.reading import read_bytes
from nonoprint.formats.parsing import check_answer
from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import Grid, Puzzle
from nonoprint.model.sources import File
from nonoprint.play.game import history_of, resumed
from nonoprint.terminal.attempt import Attempt, Clock
from nonoprint.words.text import printable
from nonoprint.words.voices import as_flag

VERSION = 1
MAX_BYTES = 100_000_000
MAX_SECONDS = 10**9


class _NewerVersion(InputError):
    """A save that is not damaged, and so must be left as it is."""


class Saves:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_state_path("nonoprint", appauthor=False) / "games"
        self.problems: list[str] = []
        """What the player has yet to be told of saves that were passed over."""

    def unfinished(self) -> Iterator[Attempt]:
        """The saved games, the last played first."""
        for path in sorted(self.folder.glob("*.json"), key=_last_change, reverse=True):
            try:
                if attempt := self._load(path):
                    yield attempt
            except InputError as error:
                self.problems.append(error.worded(as_flag))

    def find(self, puzzle: Puzzle) -> Attempt | None:
        """The game under way on these clues. A save that cannot be read is never replaced."""
        path = self._path(puzzle)
        return self._load(path) if os.path.lexists(path) else None

    def keep(self, attempt: Attempt) -> None:
        """Save a game that is under way, and drop the save of one that is not."""
        path = self._path(attempt.game.puzzle)
        try:
            if attempt.is_under_way:
                self.folder.mkdir(parents=True, exist_ok=True)
                write_files([File(str(path), _encode(attempt))], inputs={})
            elif os.path.lexists(path):
                path.unlink()
        except OSError as error:
            raise _cannot("write to", self.folder, error) from None

    def _path(self, puzzle: Puzzle) -> Path:
        clues = json.dumps([puzzle.rows, puzzle.columns, puzzle.givens])
        return self.folder / f"{blake2b(clues.encode(), digest_size=8).hexdigest()}.json"

    def _load(self, path: Path) -> Attempt | None:
        data = read_bytes(path, MAX_BYTES)
        try:
            attempt = _decode(json.loads(data), path)
        except _NewerVersion:
            raise
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            self._set_aside(path)
            return None
        if path != (home := self._path(attempt.game.puzzle)) and not os.path.lexists(home):
            with suppress(OSError):  # Under another name, it would outlive its game.
                path.rename(home)
        return attempt

    def _set_aside(self, path: Path) -> None:
        aside = path.with_suffix(f".{os.urandom(2).hex()}.damaged")
        try:
            path.rename(aside)
        except OSError as error:
            raise _cannot("set aside the damaged save", path, error) from None
        self.problems.append(printable(f"A saved game was damaged, and is set aside as {aside}."))


def _cannot(verb: str, path: Path, error: OSError) -> InputError:
    return InputError(printable(f"Cannot {verb} {path}: {str(error.strerror).lower()}."))


def _last_change(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:  # Finished just now, in another terminal.
        return 0


def _encode(attempt: Attempt) -> bytes:
    puzzle = attempt.game.puzzle
    record = {
        "nonoprint_save": VERSION,
        "label": attempt.label,
        "following": attempt.following,
        "seconds": round(attempt.clock.seconds, 3),
        "cursor": attempt.cursor,
        "puzzle": {
            "rows": puzzle.rows,
            "columns": puzzle.columns,
            "givens": puzzle.givens,
            "solution": puzzle.solution and puzzle.solution.rows,
            "title": puzzle.title,
        },
        "game": history_of(attempt.game),
    }
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"


def _decode(record: Any, path: Path) -> Attempt:
    if record["nonoprint_save"] > VERSION:
        raise _NewerVersion(
            printable(f"{path} was saved by a newer nonoprint. Upgrade to go on with that game.")
        )
    saved, seconds, (x, y) = record["puzzle"], record["seconds"], record["cursor"]
    label, following = record["label"], tuple(record["following"])
    if not all(isinstance(text, str) for text in (label, saved["title"] or "", *following)):
        raise TypeError
    if not 0 <= seconds < MAX_SECONDS:
        raise ValueError
    givens, solution = (
        saved[key] and tuple(map(str, saved[key])) for key in ("givens", "solution")
    )
    puzzle = Puzzle(
        saved["rows"],
        saved["columns"],
        givens=givens or None,
        solution=Grid(solution) if solution else None,
        title=saved["title"] or None,
    )
    game = resumed(check_answer(puzzle), record["game"])
    game.cell(x, y)  # Raises if the cursor is off the grid.
    return Attempt(game, label, following, Clock(seconds), (x, y))
