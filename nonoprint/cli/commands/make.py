"""`nonoprint make`: deal puzzles, and write them as sheets or data."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import click

from nonoprint.cli.console import progress
from nonoprint.cli.deal_options import Dealing, deal_options
from nonoprint.cli.sheet_options import Printing, deliver, sheet_options
from nonoprint.errors import InputError, counted, listed, printable
from nonoprint.factory.request import shell_word
from nonoprint.files import check_writable, safe_stem
from nonoprint.output import File
from nonoprint.puzzle import Puzzle

_MOST_NOTES = 10


@click.command("make")
@deal_options()
@sheet_options()
@click.option("--preview", metavar="FILE", help="A PNG of an image, its grid and what was changed.")
@click.option("--jobs", type=int, default=1, metavar="N", help="Cores to use for a long batch.")
def command(dealing: Dealing, printing: Printing, preview: str | None, jobs: int) -> None:
    """Deal puzzles and write them as sheets or data.

    Every puzzle has one solution, needs no guess, and comes back from its seed.

    \b
      nonoprint make --size 15 --seed friday-quiz
      nonoprint make --count 24 --difficulty easy,medium,hard --per-page 4 -o week3.pdf
      nonoprint make --size 15 --theme animals --count 6 -o zoo.pdf -o zoo.json
    """
    order = dealing.order()
    output = printing.output(safe_stem(order.request.seed))
    if preview is not None:
        _check_preview(preview, dealing)

    puzzles: list[Puzzle] = []
    for puzzle in progress(order.deal(jobs), order.count, "puzzles"):
        if not puzzles and order.count > 1:
            output.rehearse(puzzle, order.count)
        puzzles.append(puzzle)
    previous = order.previous(output.most_on_a_page) if printing.answers == "previous" else None
    files = output.files(puzzles, previous, lambda pages, total: progress(pages, total, "pages"))
    if preview is not None:
        from nonoprint.factory.pictures import preview_png

        files.append(File(preview, preview_png(order.request, puzzles)))
    deliver(files, _summary(puzzles, order.request.seed), output.warnings)


def _check_preview(path: str, dealing: Dealing) -> None:
    if not dealing.image:
        raise InputError("--preview shows what became of an image. Give --image too.")
    if Path(path).suffix.lower() != ".png":
        raise InputError("The preview is a PNG. Give --preview a name that ends in .png.")
    check_writable(Path(path))


def _summary(puzzles: Sequence[Puzzle], seed: str) -> str:
    sizes = {puzzle.size for puzzle in puzzles}
    kind = f"{sizes.pop()} puzzle" if len(sizes) == 1 else "puzzle"
    levels = Counter(p.difficulty for p in sorted(puzzles, key=lambda puzzle: puzzle.tier or 0))
    grades = listed(f"{count:,} {difficulty}" for difficulty, count in levels.items())
    if len(puzzles) == 1:
        grades = str(puzzles[0].grade)
    elif len(levels) == 1:
        grades = f"all {puzzles[0].difficulty}"
    made = f"Made {counted(len(puzzles), kind)} ({grades})"
    notes = [f"Puzzle {puzzle.number}: {puzzle.note}" for puzzle in puzzles if puzzle.note]
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [f"{len(notes) - _MOST_NOTES:,} more pictures were adjusted too."]
    return "\n".join(map(printable, [f"{made} from seed {shell_word(seed)}", *notes]))
