"""`nonoprint convert`: one puzzle format to another."""

import click

from nonoprint.cli.console import run_job
from nonoprint.cli.inputs import puzzle_inputs
from nonoprint.cli.options import flags
from nonoprint.jobs.print_ import ConvertRequest, convert_puzzles
from nonoprint.jobs.puzzle_files import PuzzleFile


@click.command("convert")
@puzzle_inputs()
@flags(ConvertRequest)
def command(sources: list[PuzzleFile], request: ConvertRequest) -> None:
    """One puzzle format to another.

    Given cells are never dropped, and a credit that has no room gets a warning. Where a format
    holds one puzzle, several become name-01, name-02 and so on.

    \b
      nonoprint convert boat.non -o boat.xml
      nonoprint convert *.non -o all.json
      nonoprint convert boat.non --format puzzlink
    """
    request["sources"] = sources
    run_job(convert_puzzles, request)
