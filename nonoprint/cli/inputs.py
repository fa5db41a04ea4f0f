"""Where a command's puzzles come from: FILE..., `-`, or `--rows` with `--columns`."""

import os
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import partial, wraps
from pathlib import Path
from typing import Any, NamedTuple

import click

from nonoprint.cli.console import warn
from nonoprint.cli.options import Command, Decorator
from nonoprint.errors import InputError, NonoprintWarning
from nonoprint.puzzle import Puzzle

STANDARD_INPUT = "-"
TYPED = "--rows/--columns"
_FILE = click.Path(readable=False, allow_dash=True)  # Checks nothing, but shells complete it.


class Source(NamedTuple):
    label: str
    """The argument as it was given. Pass it through `printable` before showing it."""
    read: Callable[[], list[Puzzle]]

    @property
    def path(self) -> Path | None:
        """The file, if it is one."""
        # Unlike Path.is_file, this does not raise for an ID that is too long to be a name.
        return Path(self.label) if os.path.isfile(self.label) else None  # noqa: PTH113


class Loaded(NamedTuple):
    """A source's puzzles, or else none and the error, whose message names the source."""

    label: str
    puzzles: list[Puzzle]
    error: InputError | None = None


def puzzle_inputs(*, several: bool = True, required: bool = True) -> Decorator:
    """Add FILE, `--rows` and `--columns` to a command, which gets `sources: list[Source]`."""
    name = "FILE..." if several else "FILE"

    def decorate(command: Command) -> Command:
        @click.argument("files", nargs=-1, metavar=name if required else f"[{name}]", type=_FILE)
        @click.option("--rows", metavar="CLUES", help='Row clues in place of a file: "1 2/2/0".')
        @click.option("--columns", metavar="CLUES", help='Column clues to go with them: "2/1/1/1".')
        @wraps(command)
        def with_sources(
            *context: Any,
            files: tuple[str, ...],
            rows: str | None,
            columns: str | None,
            **rest: Any,
        ) -> Any:
            sources = [Source(file, partial(_read_file, file)) for file in files]
            if rows is not None and columns is not None:
                sources.append(Source(TYPED, partial(_read_typed, rows, columns)))
            elif rows is not None or columns is not None:
                raise InputError("--rows and --columns go together. Give both.")
            if required and not sources:
                raise InputError(
                    "Name a puzzle: a file, - for standard input, a Pattern ID, a puzz.link "
                    "address, a 5×5 clue code, or --rows with --columns."
                )
            if len(sources) > 1 and not several:
                raise InputError(f"This command takes one FILE, but got {len(sources)}.")
            return command(*context, sources=sources, **rest)

        return with_sources

    return decorate


def load_each(sources: Iterable[Source]) -> Iterator[Loaded]:
    """Read one source after another, going on past any that is broken."""
    for source in sources:
        try:
            loaded = Loaded(source.label, source.read())
        except InputError as error:
            loaded = Loaded(source.label, [], error)
        yield loaded


def _read_file(argument: str) -> list[Puzzle]:
    from nonoprint.formats.parsing import MAX_BYTES
    from nonoprint.formats.reading import load, parse

    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", NonoprintWarning)
        if argument == STANDARD_INPUT:
            data = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
            puzzles = parse(data, "Standard input")
        else:
            puzzles = load(argument)
    for warning in caught:
        warn(str(warning.message))
    return puzzles


def _read_typed(rows: str, columns: str) -> list[Puzzle]:
    from nonoprint.formats.typed import typed_puzzle

    return [typed_puzzle(rows, columns)]
