"""`nonoprint list themes`: how many pictures there are, what they are called, and how they look."""

import shutil
import textwrap
from collections.abc import Sequence

import click

from nonoprint.cli.console import progress
from nonoprint.cli.sheet_options import Printing, deliver, sheet_options
from nonoprint.errors import InputError, counted
from nonoprint.factory.pictures.catalogue import ANY, SIZES, find_theme, in_theme, theme_names
from nonoprint.output import page_files


@click.command("themes")
@click.argument("name", required=False)
@sheet_options(without=("per_page", "title", "answers", "hints"))
def command(name: str | None, printing: Printing) -> None:
    """The themes, and their pictures at each size. With a NAME, that theme's pictures.

    \b
      nonoprint list themes animals
      nonoprint list themes -o catalogue.pdf
    """
    theme = ANY if name is None else find_theme(name)
    if printing.paths or printing.format or any(printing.options.values()):
        _write_catalogue(theme_names()[:-1] if theme == ANY else [theme], printing)
    elif name is None:
        _echo_counts()
    else:
        _echo_names(theme)


def _echo_counts() -> None:
    rows = [("theme", *(f"{side}×{side}" for side in SIZES))]
    rows += [(t, *(str(len(in_theme(t, side))) for side in SIZES)) for t in theme_names()]
    for theme, *counts in rows:
        click.echo(theme.ljust(10) + "".join(count.rjust(7) for count in counts))
    click.echo("\nTheir names: nonoprint list themes NAME")
    click.echo("See them all: nonoprint list themes -o catalogue.pdf")


def _echo_names(theme: str) -> None:
    width = min(shutil.get_terminal_size().columns, 100)
    for side in SIZES:
        if names := sorted(entry.name for entry in in_theme(theme) if entry.smallest == side):
            click.echo(f"From {side}×{side}:")
            lines = textwrap.wrap(", ".join(names), max(20, width - 2), break_on_hyphens=False)
            click.echo("\n".join(f"  {line}" for line in lines))


def _write_catalogue(themes: Sequence[str], printing: Printing) -> None:
    from nonoprint.sheets.catalogue import catalogue_pages

    output = printing.output("catalogue")
    for target in output.targets:
        if target.format.name not in ("pdf", "png", "svg"):
            raise InputError(f"The catalogue can be PDF, PNG or SVG, but not {target.format.name}.")
    design = output.design
    pages = [
        page
        for theme in progress(themes, len(themes), "themes")
        for page in catalogue_pages(theme, in_theme(theme), design)
    ]
    files = [file for target in output.targets for file in page_files(target, pages, design)]
    count = len({entry for theme in themes for entry in in_theme(theme)})
    summary = f"Drew {counted(count, 'picture')} on {counted(len(pages), 'page')}"
    deliver(files, summary, output.warnings)
