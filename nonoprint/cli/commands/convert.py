"""`nonoprint convert`: one puzzle format to another."""

from contextlib import suppress
from dataclasses import replace
from time import monotonic

import click

from nonoprint.cli.commands.print_ import fit_to_print, spare_sources
from nonoprint.cli.console import progress, warn
from nonoprint.cli.inputs import Source, puzzle_inputs
from nonoprint.cli.reports import entries, number_option
from nonoprint.cli.sheet_options import Printing, sheet_options, write_puzzles
from nonoprint.errors import InputError, counted
from nonoprint.logic.grade import proved
from nonoprint.logic.sweep import OutOfTime
from nonoprint.logic.verdict import DEFAULT_TIMEOUT
from nonoprint.output import STANDARD_OUTPUT, SheetOptions
from nonoprint.puzzle import Puzzle


@click.command("convert")
@puzzle_inputs()
@sheet_options(without=(*SheetOptions.__annotations__, "answers", "hints"))
@number_option
def command(sources: list[Source], printing: Printing, number: int | None) -> None:
    """One puzzle format to another.

    Given cells are never dropped, and a credit that has no room gets a warning. Where a format
    holds one puzzle, several become name-01, name-02 and so on.

    \b
      nonoprint convert boat.non -o boat.xml
      nonoprint convert *.non -o all.json
      nonoprint convert boat.non --format puzzlink
    """
    output = _with_defaults(printing).output("puzzle")
    spare_sources(sources, output)
    chosen = [entry for source in sources for entry in entries(source.label, source.read(), number)]
    formats = {target.format.name for target in output.targets}
    puzzles = [entry.puzzle for entry in chosen]
    if output.has_sheets:
        puzzles = fit_to_print(chosen, DEFAULT_TIMEOUT)
    elif "json" in formats:
        puzzles = [*map(_graded, progress(puzzles, len(puzzles), "puzzles"))]
    only_piped = all(target.path == STANDARD_OUTPUT for target in output.targets)
    summary = "" if only_piped else f"Converted {counted(len(puzzles), 'puzzle')}"
    write_puzzles(output, puzzles, summary)
    if "text" in formats and printing.format is None:
        warn("A .txt file is a sheet, and cannot be read back. For # and ., add --format drawing.")


def _with_defaults(printing: Printing) -> Printing:
    """--format alone writes to standard output, and that is JSON unless --format says otherwise."""
    if not printing.paths and printing.format is None:
        raise InputError("Say what to write: -o FILE, or --format NAME for standard output.")
    paths = printing.paths or (STANDARD_OUTPUT,)
    format = printing.format or ("json" if STANDARD_OUTPUT in paths else None)
    return replace(printing, paths=paths, format=format)


def _graded(puzzle: Puzzle) -> Puzzle:
    """With its solution and grade if line logic finishes it. No search is made."""
    with suppress(OutOfTime):
        return proved(puzzle, monotonic() + DEFAULT_TIMEOUT) or puzzle
    return puzzle
