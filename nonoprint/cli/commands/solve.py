"""`nonoprint solve`"""

import sys

import click

from nonoprint.cli.console import show_warning
from nonoprint.cli.inputs import puzzle_inputs
from nonoprint.cli.options import flags
from nonoprint.cli.reports import two_solutions, verdict_json
from nonoprint.jobs.explain import labelled
from nonoprint.jobs.puzzle_files import Numbered, PuzzleFile, Timed
from nonoprint.logic.verdict import Verdict, check
from nonoprint.model.errors import NotPossibleError
from nonoprint.model.options import given
from nonoprint.model.puzzle import FILLED, UNKNOWN, Grid

_SQUARES = str.maketrans({FILLED: "██", UNKNOWN: " ·"})


@click.command()
@puzzle_inputs(several=False)
@flags(Numbered, "which")
@flags(Timed, "timed")
@click.option("--json", "as_json", is_flag=True, help="Print what check --json prints.")
def command(sources: list[PuzzleFile], which: Numbered, timed: Timed, as_json: bool) -> int:
    """Show the picture.

    In a pipe or a file it is rows of # and . that nonoprint can read back.
    Exits with 0 if there is exactly one solution, and 1 if not.
    """
    (source,) = sources
    chosen = source.puzzles(which.get("number"))
    all_unique = True
    for entry in chosen:
        verdict = check(entry.puzzle, **given(timed))
        all_unique &= verdict.solutions == "one"
        if as_json:
            click.echo(verdict_json(entry, verdict))
            continue
        if len(chosen) > 1:
            click.echo(f"{entry}" if entry is chosen[0] else f"\n{entry}")
        click.echo(_shown(verdict))
        if verdict.solutions == "one" and not verdict.fair:
            show_warning(verdict.text)
    return 0 if all_unique else NotPossibleError.exit_code


def _shown(verdict: Verdict) -> str:
    if verdict.other_solution:
        return f"{verdict}\n\n{two_solutions(verdict)}"
    if verdict.solution:
        picture = _picture(verdict.solution)
        return picture if verdict.solutions == "one" else f"{verdict}\n\n{picture}"
    if verdict.solutions == "unknown" and verdict.marks and "".join(verdict.marks).strip(UNKNOWN):
        known = "\n".join(labelled(verdict.marks, verdict.puzzle.width))
        return f"{verdict}\n\nLine logic gets this far (# filled, x empty):\n{known}"
    return verdict.text


def _picture(grid: Grid) -> str:
    """Square cells where there is a terminal that can show them."""
    from shutil import get_terminal_size

    is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    if sys.stdout.isatty() and is_unicode and 2 * grid.width <= get_terminal_size().columns:
        return str(grid).translate(_SQUARES)
    return str(grid)
