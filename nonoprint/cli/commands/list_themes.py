"""`nonoprint list themes`: how many pictures there are, what they are called, and how they look."""

import shutil
import textwrap

import click

from nonoprint.cli.console import run_job
from nonoprint.cli.options import flags
from nonoprint.factory.pictures.catalogue import ANY, SIZES, find_theme, in_theme, theme_names
from nonoprint.factory.pictures.sketches import LARGEST
from nonoprint.jobs.output import OutputOptions
from nonoprint.model.options import given


@click.command("themes")
@click.argument("name", required=False)
@flags(OutputOptions, without=("per_page", "title", "answers", "hints"))
def command(name: str | None, request: OutputOptions) -> None:
    """The themes, and their pictures at each size. With a NAME, that theme's pictures.

    \b
      nonoprint list themes animals
      nonoprint list themes -o catalogue.pdf
    """
    theme = ANY if name is None else find_theme(name)
    if request:
        from nonoprint.jobs.catalogue import draw_catalogue

        run_job(draw_catalogue, given(request) | {"theme": theme})
    elif name is None:
        _echo_counts()
    else:
        _echo_names(theme)


def _echo_counts() -> None:
    rows = [("theme", *(f"{side}×{side}" for side in SIZES))]
    rows += [(t, *(str(len(in_theme(t, side))) for side in SIZES)) for t in theme_names()]
    widest = max(map(len, theme_names()))
    for theme, *counts in rows:
        click.echo(theme.ljust(widest) + "".join(count.rjust(7) for count in counts))
    click.echo("\nTheir names: nonoprint list themes NAME")
    click.echo("See them all: nonoprint list themes -o catalogue.pdf")


def _up_to(side: int) -> str:
    return f" to {LARGEST[side]}×{LARGEST[side]}" if side in LARGEST else ""


def _echo_names(theme: str) -> None:
    width = min(shutil.get_terminal_size().columns, 100)
    for side in SIZES:
        if names := sorted(entry.name for entry in in_theme(theme) if entry.smallest == side):
            click.echo(f"From {side}×{side}{_up_to(side)}:")
            lines = textwrap.wrap(", ".join(names), max(20, width - 2), break_on_hyphens=False)
            click.echo("\n".join(f"  {line}" for line in lines))
