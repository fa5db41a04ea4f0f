"""`nonoprint book`: a paperback interior, from a short file or from flags."""

from collections import deque
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import Any

import click

from nonoprint.cli.console import progress
from nonoprint.cli.deal_options import Dealing, deal_options
from nonoprint.cli.sheet_options import Printing, deliver, sheet_options
from nonoprint.errors import InputError, counted, printable
from nonoprint.factory.request import shell_word
from nonoprint.files import is_same_file, safe_stem
from nonoprint.output import File, Target, page_files
from nonoprint.sheets.book.binding import Interior
from nonoprint.sheets.book.making import checked_book, made_book
from nonoprint.sheets.book.manifest import manifest_text
from nonoprint.sheets.book.plan import Book
from nonoprint.sheets.book.problems import Problems
from nonoprint.sheets.book.report import Report, points
from nonoprint.sheets.book.rules import TRIMS, inches, least_gutter
from nonoprint.sheets.layout import millimetres
from nonoprint.sheets.page import INCH, MM

_FORMATS = ("pdf", "png", "svg", "json")
_MOST_NOTES = 10


@click.command("book")
@click.argument("file", metavar="[BOOK.toml]", required=False)
@click.option("--title", metavar="TEXT", help="The book's title.")
@click.option("--subtitle", metavar="TEXT", help="A line under the title.")
@click.option("--author", metavar="NAME", help="For the title page and the copyright notice.")
@click.option("--trim", metavar="SIZE", help=f"{', '.join(TRIMS)}. Default: the first.")
@click.option("--large-print/--no-large-print", default=None, help="All text at least 18 pt.")
@click.option("--hints/--no-hints", default=None, help="First moves for each puzzle. Default: yes.")
@click.option(
    "--exclude",
    multiple=True,
    metavar="FILE",
    help="An earlier volume's manifest, whose puzzles must not return; may repeat.",
)
@deal_options(without=("start", "picture", "text"))
@click.option("--files", multiple=True, metavar="FILE", help="Your own puzzles; may repeat.")
@click.option("--max-blocks", type=int, metavar="N", help="The most numbers in any one clue.")
@sheet_options(without=("paper", "orientation", "dpi", "answers", "hints", "title"))
def command(file: str | None, dealing: Dealing, printing: Printing, **own: Any) -> None:
    """A paperback interior: title page, contents, lesson, chapters, hints and answers.

    Without a file there is a chapter for each difficulty, and 100 puzzles in all. A .json output
    is the book's manifest.

    \b
      nonoprint book examples/book.toml -o interior.pdf -o volume1.json
      nonoprint book --title "Rainy Days" --size 15 --trim 6x9 --exclude volume1.json
    """
    if file is not None and file.lower().endswith(".json"):
        raise InputError(
            f"{printable(file)} is not a book file, which is TOML. Give each earlier volume its "
            "own --exclude, or make a book of its puzzles with --files."
        )
    problems = Problems()
    path, watch = None if file is None else Path(file), partial(progress, unit="puzzles")
    book = checked_book(path, _flags(dealing, printing, own), problems, watch)
    with problems.noting(""):
        stem = safe_stem(path.stem if path else book.seed)
        targets = replace(printing, options={}).output(stem).targets
        _check_targets(targets, book)
    problems.raise_any()

    interior = made_book(book, watch)
    files, report = _files(interior, targets)
    deliver(files, _summary(interior, report), list(book.design.warnings.values()))


def _flags(dealing: Dealing, printing: Printing, own: dict[str, Any]) -> dict[str, Any]:
    """Those that were given, as a book file would hold them."""
    usual = asdict(Dealing())
    changed = {key: value for key, value in asdict(dealing).items() if value != usual[key]}
    given = {**changed, **printing.options, **own}.items()
    return {k: list(v) if isinstance(v, tuple) else v for k, v in given if v not in (None, ())}


def _check_targets(targets: Sequence[Target], book: Book) -> None:
    for path, format in targets:
        if format.name not in _FORMATS:
            raise InputError(
                f"A book can be written as PDF, PNG or SVG pages, or as its JSON manifest, but "
                f"not as {format.name}. `nonoprint convert` reads the manifest."
            )
        if any(is_same_file(path, each) for each in book.inputs):
            raise InputError(
                f"{printable(path)} is read for this book, and -o would replace it. Give this "
                "volume's manifest a name of its own."
            )


def _files(interior: Interior, targets: Sequence[Target]) -> tuple[list[File], Report]:
    """Pages are drawn and measured one at a time, so a long book takes little memory."""
    book, report = interior.frame.book, Report(cell=interior.smallest_cell)
    measured = progress(report.measuring(interior.pages()), len(interior.leaves), "pages")
    files: list[File] = []
    for target in targets:
        if target.format.is_sheet:
            files += page_files(target, interior.pages() if files else measured, book.design)
    deque(measured, maxlen=0)  # A manifest alone has the measures too.
    report.check(book.is_large_print)
    for path, format in targets:
        if not format.is_sheet:
            files.append(File(path, manifest_text(interior, report).encode()))
    return files, report


def _summary(interior: Interior, report: Report) -> str:
    book, puzzles = interior.frame.book, interior.puzzles
    made = f"{counted(len(puzzles), 'puzzle')} in {counted(len(interior.parts), 'chapter')}"
    needed = inches(least_gutter(report.pages))
    measures = {
        "Trim": book.trim.name + ", large print" * book.is_large_print + ", no bleed",
        "Pages": str(report.pages),
        "Gutter": f"{inches(report.gutter)} (this many pages need {needed})",
        "Other margins": inches(report.margin),
        "Smallest cell": millimetres(report.cell),
        "Thinnest line": points(report.line),
        "Smallest text": points(report.text),
        "Spine width": f"{report.spine / INCH:.3f} in ({report.spine / MM:.1f} mm) on white paper",
    }
    own = [puzzle for part in interior.parts if part.chapter.is_own for puzzle in part.puzzles]
    notes = [f"Puzzle {each.number}, {each.title}: {each.note}" for each in own if each.note]
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [f"{len(notes) - _MOST_NOTES:,} more images were adjusted too."]
    rows = [f"  {name:<15}{value}" for name, value in measures.items()]
    return "\n".join(
        map(printable, [f"Made {made} from seed {shell_word(book.seed)}", *notes, *rows])
    )
