"""The flags that say which sheet and where it goes, and the writing of it."""

import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Unpack

import click

from nonoprint.cli.console import progress, warn
from nonoprint.cli.options import Decorator, option_group
from nonoprint.errors import InputError, listed, printable
from nonoprint.formats.table import format_for
from nonoprint.output import STANDARD_OUTPUT, File, Output, SheetOptions, Target, write_files
from nonoprint.puzzle import Puzzle

_MOST_NAMED = 4


@dataclass(frozen=True)
class Printing:
    """The flags as they were typed."""

    paths: tuple[str, ...] = ()
    format: str | None = None
    answers: str | None = None
    hints: bool = False
    options: SheetOptions = field(default_factory=SheetOptions)

    def output(self, stem: str) -> Output:
        """Check the flags. Without -o the file is `stem` with the format's extension."""
        paths = self.paths
        if not paths:
            chosen = format_for("", self.format or "pdf")
            paths = (STANDARD_OUTPUT if chosen.name == "text" else stem + chosen.extensions[0],)
        # Beside other files, which have their extensions, --format is for standard output alone.
        only_there = STANDARD_OUTPUT in paths and len(paths) > 1
        targets = [
            Target.of(path, None if only_there and path != STANDARD_OUTPUT else self.format)
            for path in paths
        ]
        for path, kind in targets:
            if path == STANDARD_OUTPUT and kind.name in ("pdf", "png") and sys.stdout.isatty():
                raise InputError(f"A {kind.name.upper()} would garble the terminal. Name a file.")
        return Output(targets, self.options, self.answers, self.hints)


def _printing(
    paths: tuple[str, ...] = (),
    format: str | None = None,
    answers: str | None = None,
    hints: bool = False,
    **options: Unpack[SheetOptions],
) -> Printing:
    return Printing(paths, format, answers and answers.lower(), hints, options)


_OPTIONS: dict[str, Decorator] = {
    "paths": click.option(
        "-o",
        "--output",
        "paths",
        multiple=True,
        metavar="FILE",
        help="Where to write; the extension picks the format. May repeat; - is standard output.",
    ),
    "format": click.option(
        "--format", metavar="NAME", help="pdf, png, svg, text, json and more; see: list formats."
    ),
    "template": click.option(
        "--template", metavar="NAME|FILE", help="The look of the sheet; see: list templates."
    ),
    "paper": click.option(
        "--paper", metavar="NAME", help="a3, a4, a5, letter or legal. Default: your locale's."
    ),
    "orientation": click.option(
        "--orientation", metavar="WAY", help="portrait or landscape. Default: whichever suits."
    ),
    "per_page": click.option("--per-page", type=int, metavar="N", help="Puzzles a page, 1 to 12."),
    "title": click.option("--title", metavar="TEXT", help="The heading of the sheet."),
    "dpi": click.option("--dpi", type=int, metavar="N", help="A PNG's resolution. Default 300."),
    "font": click.option("--font", metavar="FILE", help="A .ttf, .otf or .ttc font for the text."),
    "answers": click.option(
        "--answers",
        metavar="WHERE",
        help="end (the default), separate, previous (under the next puzzle) or none.",
    ),
    "hints": click.option("--hints", is_flag=True, help="Add a page of first moves."),
}


def sheet_options(without: Collection[str] = ()) -> Decorator:
    """Add the flags, and pass them to the command as `printing`."""
    return option_group("printing", _printing, _OPTIONS, without)


def write_puzzles(
    output: Output, puzzles: Sequence[Puzzle], summary: str, previous: Puzzle | None = None
) -> None:
    files = output.files(puzzles, previous, lambda pages, total: progress(pages, total, "pages"))
    deliver(files, summary, output.warnings)


def deliver(files: Sequence[File], summary: str, warnings: Sequence[str] = ()) -> None:
    """Write the files, then say what was made and where it is."""
    write_files(files)
    piped = [file for file in files if file.path == STANDARD_OUTPUT]
    for file in piped:
        sys.stdout.flush()
        sys.stdout.buffer.write(file.content)
        sys.stdout.buffer.flush()
    for message in warnings:
        warn(message)
    if names := [printable(file.path) for file in files if file.path != STANDARD_OUTPUT]:
        if len(names) > _MOST_NAMED:
            names = [f"{len(names):,} files, from {names[0]} to {names[-1]}"]
        summary = f"{summary}\nWrote {listed(names)}".lstrip()
    if summary:
        click.echo(summary, err=bool(piped))
