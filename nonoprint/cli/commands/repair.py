"""`nonoprint repair`: make your own picture fair."""

import click

from nonoprint.cli.console import run_job
from nonoprint.cli.inputs import puzzle_inputs
from nonoprint.cli.options import flags
from nonoprint.jobs.puzzle_files import PuzzleFile
from nonoprint.jobs.repair import RepairRequest, repair_puzzles


@click.command("repair")
@puzzle_inputs()
@flags(RepairRequest)
def command(sources: list[PuzzleFile], request: RepairRequest) -> None:
    """Make your own picture fair, with the fewest changes that can be found.

    FILE is any puzzle file, such as rows of # and dots. It is left as it is.

    \b
      nonoprint repair cat.txt --title "My cat" -o cat.pdf -o cat.json
      nonoprint repair cat.txt --repair givens
    """
    request["sources"] = sources
    run_job(repair_puzzles, request)
