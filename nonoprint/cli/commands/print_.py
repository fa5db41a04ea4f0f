"""`nonoprint print`: lay existing puzzles out as sheets."""

import click

from nonoprint.cli.console import run_job
from nonoprint.cli.inputs import puzzle_inputs
from nonoprint.cli.options import flags
from nonoprint.jobs.print_ import PrintRequest, print_puzzles
from nonoprint.jobs.puzzle_files import PuzzleFile


@click.command("print")
@puzzle_inputs()
@flags(PrintRequest)
def command(sources: list[PuzzleFile], request: PrintRequest) -> None:
    """Lay existing puzzles out as sheets.

    Each is checked first, and nothing is printed unless all are fair.

    \b
      nonoprint print boat.non
      nonoprint print *.non --per-page 4 -o pack.pdf
      nonoprint print --rows "1 2/2/0" --columns "2/1/1/1" -o -
    """
    request["sources"] = sources
    run_job(print_puzzles, request)
