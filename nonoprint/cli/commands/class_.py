"""`nonoprint class`: one named sheet for each pupil, and one key."""

import click

from nonoprint.classes.roster import MAX_ROSTER_BYTES
from nonoprint.cli.console import run_job
from nonoprint.cli.inputs import standard_input
from nonoprint.cli.options import flags
from nonoprint.jobs.class_ import ClassRequest, make_class
from nonoprint.jobs.puzzle_files import STANDARD_INPUT


@click.command("class")
@click.argument("path", metavar="ROSTER")
@flags(ClassRequest)
def command(path: str, request: ClassRequest) -> None:
    """One named sheet for each pupil, and one key.

    ROSTER is a class list: CSV, TSV, .xlsx, or one name a line. Its columns "level", "size" and
    "large print" set a pupil's own sheet; --difficulty and --size are for the others.

    \b
      nonoprint class class.csv --seed week-12 -o handouts.pdf
      nonoprint class class.csv --seed week-12 --only "Ada Sample"
      nonoprint class class.xlsx --mosaic --theme animals
    """
    request["roster"] = standard_input(MAX_ROSTER_BYTES) if path == STANDARD_INPUT else path
    run_job(make_class, request)
