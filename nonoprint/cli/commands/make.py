"""`nonoprint make`: deal puzzles, and write them as sheets or data."""

import click

from nonoprint.cli.console import run_job
from nonoprint.cli.options import flags
from nonoprint.jobs.make import MakeRequest, make_puzzles


@click.command("make")
@flags(MakeRequest)
def command(request: MakeRequest) -> None:
    """Deal puzzles and write them as sheets or data.

    Every puzzle has one solution, needs no guess, and comes back from its seed.

    \b
      nonoprint make --size 15 --seed friday-quiz
      nonoprint make --count 24 --difficulty easy,medium,hard --per-page 4 -o week3.pdf
      nonoprint make --size 15 --theme animals --count 6 -o zoo.pdf -o zoo.json
    """
    run_job(make_puzzles, request)
