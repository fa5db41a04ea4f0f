"""`nonoprint check`"""

from collections import Counter

import click

from nonoprint.cli.inputs import Source, load_each, puzzle_inputs
from nonoprint.cli.reports import complain, entries, timeout_option, two_solutions, verdict_json
from nonoprint.errors import InputError, NotPossibleError, counted, listed
from nonoprint.logic.verdict import check

FAIR = "fair"
_OUTCOMES = {
    FAIR: "fair",
    "one": "unique but not fair",
    "several": "with several solutions",
    "none": "with no solution",
    "unknown": "unknown",
}


@click.command()
@puzzle_inputs()
@timeout_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each puzzle.")
def command(sources: list[Source], timeout: float, as_json: bool) -> int:
    """Is each puzzle fair, and how hard is it?

    A fair puzzle has one solution, which can be reached a line at a time with no guess.
    Exits with 0 if all are fair, 1 if any is not, and 2 if a file cannot be read.
    """
    tally: Counter[str] = Counter()
    unread = 0
    for label, puzzles, error in load_each(sources):
        if error:
            complain(str(error))
            unread += 1
            continue
        for entry in entries(label, puzzles):
            verdict = check(entry.puzzle, timeout)
            tally[FAIR if verdict.fair else verdict.solutions] += 1
            click.echo(verdict_json(entry, verdict) if as_json else f"{entry}  {verdict}")
            if verdict.other_solution and not as_json:
                click.echo(f"\n{two_solutions(verdict)}\n")
    if not as_json and tally and tally.total() + unread > 1:
        click.echo(_summary(tally, unread))
    if unread:
        return InputError.exit_code
    return 0 if set(tally) == {FAIR} else NotPossibleError.exit_code


def _summary(tally: Counter[str], unread: int) -> str:
    outcomes = listed(f"{tally[key]:,} {words}" for key, words in _OUTCOMES.items() if tally[key])
    broken = f" {counted(unread, 'file')} could not be read." if unread else ""
    return f"Checked {counted(tally.total(), 'puzzle')}: {outcomes}.{broken}"
