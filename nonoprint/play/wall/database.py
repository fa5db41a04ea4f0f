"""The wall's SQLite file: its format, opening it without harm, and its faults in plain words."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from nonoprint.model.errors import InputError
from nonoprint.play.wall.layout import SECTION
from nonoprint.words.messages import Advice, Phrase
from nonoprint.words.text import printable

VERSION = 1
FILE_NAME, LOCK_NAME = "wall.sqlite", "wall.lock"
WAIT_SECONDS = 30
"""How long the server and the owner's commands wait for each other's writes."""

_APPLICATION_ID = b"nono"
_APPLICATION_ID_AT = slice(68, 72)

# Triggers keep the counts in the same transaction as the solves, so they are true after any
# crash, and nothing is counted at start-up. Times are Unix seconds.
_SCHEMA = f"""
BEGIN IMMEDIATE;
PRAGMA application_id = {int.from_bytes(_APPLICATION_ID, "big")};
PRAGMA user_version = {VERSION};
CREATE TABLE wall (secret BLOB NOT NULL);
CREATE TABLE solves (number INTEGER PRIMARY KEY, player INTEGER NOT NULL, at INTEGER NOT NULL);
CREATE TABLE sections (section INTEGER PRIMARY KEY, solved INTEGER NOT NULL);
CREATE TABLE players (
    player INTEGER PRIMARY KEY,
    solved INTEGER NOT NULL,
    first_at INTEGER NOT NULL,
    last_at INTEGER NOT NULL
);
CREATE TRIGGER count_solve AFTER INSERT ON solves BEGIN
    INSERT INTO sections VALUES ((new.number - 1) / {SECTION} + 1, 1)
        ON CONFLICT (section) DO UPDATE SET solved = solved + 1;
    INSERT INTO players VALUES (new.player, 1, new.at, new.at)
        ON CONFLICT (player) DO UPDATE SET solved = solved + 1, last_at = new.at;
END;
CREATE TRIGGER uncount_solve AFTER DELETE ON solves BEGIN
    UPDATE sections SET solved = solved - 1 WHERE section = (old.number - 1) / {SECTION} + 1;
    UPDATE players SET solved = solved - 1 WHERE player = old.player;
    DELETE FROM players WHERE player = old.player AND solved = 0;
END;
"""

_ANOTHER_FOLDER = Phrase("choose another {data}")
_FOREIGN = (
    "is not a nonoprint wall, and was left as it is.",
    Phrase("choose another folder with {data}"),
)
_FAULTS: dict[int, tuple[str, *tuple[Advice, ...]]] = {
    sqlite3.SQLITE_FULL: ("cannot be written: the disk is full.", "free some space"),
    sqlite3.SQLITE_IOERR: (
        "cannot be written: the disk is full or failing.",
        "check its free space",
    ),
    sqlite3.SQLITE_CORRUPT: ("is damaged.", "put a backup in its place", _ANOTHER_FOLDER),
    sqlite3.SQLITE_NOTADB: _FOREIGN,
    sqlite3.SQLITE_BUSY: ("is held by another program.", "close that, and try again"),
    sqlite3.SQLITE_READONLY: ("is read-only.", "allow writing to it and to its folder"),
    sqlite3.SQLITE_CANTOPEN: ("cannot be opened.", "check its folder's permissions and free space"),
}


class StorageError(InputError):
    """The wall's file cannot be used."""

    def __init__(self, path: Path, problem: str, *advice: Advice) -> None:
        super().__init__(printable(f"{path} {problem}"), *advice, code="storage", field="data")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        fault = _FAULTS.get(_code(error), (f"cannot be used: {error}.",))
        raise StorageError(path, *fault) from None
    except (FileExistsError, NotADirectoryError):
        raise StorageError(
            path.parent, "is not a folder.", Phrase("give {data} a folder")
        ) from None
    except OSError as error:
        raise StorageError(path, f"cannot be used: {str(error.strerror).lower()}.") from None


def _code(error: sqlite3.Error) -> int:
    """SQLite's primary result code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def holds_wall(folder: Path) -> bool:
    """Whether a wall was begun here. A foreign file is refused before SQLite can touch it."""
    path = folder / FILE_NAME
    with explained(path):
        try:
            with path.open("rb") as file:
                header = file.read(_APPLICATION_ID_AT.stop)
        except FileNotFoundError:
            return False
    if header and header[_APPLICATION_ID_AT] != _APPLICATION_ID:
        raise StorageError(path, *_FOREIGN)
    return bool(header)


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Be the only server on this folder, which is made if need be.

    SQLite's own lock on an empty file works on every system, and dies with the process.
    """
    holds_wall(folder)
    path = folder / LOCK_NAME
    with ExitStack() as stack:
        with explained(path):
            folder.mkdir(0o700, parents=True, exist_ok=True)
            lock = stack.enter_context(closing(sqlite3.connect(path, timeout=0)))
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if _code(error) != sqlite3.SQLITE_BUSY:
                    raise
                raise StorageError(
                    folder, "is in use by another serve-wall.", "stop that", _ANOTHER_FOLDER
                ) from None
        yield


def connect(path: Path) -> sqlite3.Connection:
    """A connection whose commits are on the disk when they return. A new file is set up."""
    with explained(path), ExitStack() as on_failure:
        connection = sqlite3.connect(
            path, timeout=WAIT_SECONDS, isolation_level="IMMEDIATE", check_same_thread=False
        )
        on_failure.callback(connection.close)
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise StorageError(
                path,
                f"is in format {version}, and this nonoprint reads up to {VERSION}.",
                "upgrade nonoprint",
            )
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # Or macOS leaves it in the drive's cache.
        if version == 0:
            connection.executescript(_SCHEMA)
            connection.execute("INSERT INTO wall VALUES (?)", [secrets.token_bytes(32)])
            connection.commit()
        # Only now, so that the file itself, and not its log, holds the application id.
        connection.execute("PRAGMA journal_mode = WAL")
        on_failure.pop_all()
    return connection
