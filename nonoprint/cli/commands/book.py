"""`nonoprint book`: a paperback interior, from a short file or from flags."""

import click

from nonoprint.cli.console import run_job
from nonoprint.cli.options import flags
from nonoprint.jobs.book import BookRequest, make_book


@click.command("book")
@click.argument("file", metavar="[BOOK.toml]", required=False)
@flags(BookRequest)
def command(file: str | None, request: BookRequest) -> None:
    """A paperback: title page, contents, lesson, chapters, hints, answers and cover.

    Without a file there is a chapter for each difficulty, and 100 puzzles in all. A .json output
    is the book's manifest.

    \b
      nonoprint book examples/book.toml -o interior.pdf --cover cover.pdf -o volume1.json
      nonoprint book --title "Rainy Days" --size 15 --trim 6x9 --exclude volume1.json
    """
    request["book"] = file
    run_job(make_book, request)
