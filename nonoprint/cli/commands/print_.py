"""`nonoprint print`: lay existing puzzles out as sheets."""

from collections.abc import Sequence
from dataclasses import replace

import click

from nonoprint.cli.console import progress, warn
from nonoprint.cli.inputs import Source, puzzle_inputs
from nonoprint.cli.reports import Entry, entries, number_option, timeout_option
from nonoprint.cli.sheet_options import Printing, sheet_options, write_puzzles
from nonoprint.errors import InputError, NotPossibleError, counted, printable
from nonoprint.files import is_same_file, safe_stem
from nonoprint.logic.verdict import check
from nonoprint.output import Output
from nonoprint.puzzle import Puzzle


@click.command("print")
@puzzle_inputs()
@sheet_options()
@number_option
@click.option("--force", is_flag=True, help="Print puzzles that are not fair too, with no grade.")
@timeout_option
def command(
    sources: list[Source], printing: Printing, number: int | None, force: bool, timeout: float
) -> None:
    """Lay existing puzzles out as sheets.

    Each is checked first, and nothing is printed unless all are fair.

    \b
      nonoprint print boat.non
      nonoprint print *.non --per-page 4 -o pack.pdf
      nonoprint print --rows "1 2/2/0" --columns "2/1/1/1" -o -
    """
    first_file = sources[0].path
    output = printing.output(safe_stem(first_file.stem if first_file else "puzzle"))
    spare_sources(sources, output)
    files = [(source.label, source.read()) for source in sources]
    chosen = [entry for label, puzzles in files for entry in entries(label, puzzles, number)]
    puzzles = fit_to_print(chosen, timeout, force)
    previous = None
    if number and printing.answers == "previous":
        before = [entry for entry in entries(*files[0]) if entry.number == number - 1]
        previous = fit_to_print(before, timeout, force)[0] if before else None
    grade = f" ({puzzles[0].grade})" if len(puzzles) == 1 and puzzles[0].grade else ""
    write_puzzles(output, puzzles, f"Laid out {counted(len(puzzles), 'puzzle')}{grade}", previous)


def fit_to_print(chosen: Sequence[Entry], timeout: float, force: bool = False) -> list[Puzzle]:
    """The puzzles with what was proved of them. One that is not fair is refused, or warned of."""
    puzzles = []
    for entry in progress(chosen, len(chosen), "puzzles"):
        verdict = check(entry.puzzle, timeout)
        if not verdict.fair:
            if not force:
                raise NotPossibleError(
                    f"{entry}: {verdict} Nothing was written; `nonoprint print --force` prints it "
                    "all the same."
                )
            warn(f"{entry}: {verdict}")
        puzzles.append(replace(verdict.puzzle, number=entry.number))
    return puzzles


def spare_sources(sources: Sequence[Source], output: Output) -> None:
    """A sheet cannot be read back, so it must not replace the file that it is made from."""
    sheets = [path for path, format in output.targets if format.is_sheet]
    for source in sources:
        if source.path and any(is_same_file(source.path, sheet) for sheet in sheets):
            name = printable(source.label)
            raise InputError(f"The sheet would replace the puzzle {name}. Give -o another name.")
