"""`nonoprint teach`: a first lesson for children, or a later level, and its key."""

import click

from nonoprint.classes.roster import MAX_ROSTER_BYTES
from nonoprint.cli.console import run_job
from nonoprint.cli.inputs import standard_input
from nonoprint.cli.options import flags
from nonoprint.jobs.puzzle_files import STANDARD_INPUT
from nonoprint.jobs.teach import NOT_FOR_A_LESSON, TeachRequest, teach


@click.command("teach")
@click.argument("path", metavar="[ROSTER]", required=False)
@flags(TeachRequest, without=NOT_FOR_A_LESSON)
def command(path: str | None, request: TeachRequest) -> None:
    """A first lesson for children: a few sheets, and a key with a plan.

    With a class list as ROSTER, each pupil gets a named copy of the same lesson, in large print
    where the list asks for it.

    \b
      nonoprint teach -o lesson.pdf
      nonoprint teach class.csv --colour --seed week-1
      nonoprint teach --level 2
    """
    request["roster"] = standard_input(MAX_ROSTER_BYTES) if path == STANDARD_INPUT else path
    run_job(teach, request)
