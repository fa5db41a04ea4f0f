"""`nonoprint list themes`: how many pictures there are, what they are called, and how they look."""

import shutil
import textwrap

import click

from nonoprint.cli.console import run_job
from nonoprint.cli.options import flags
from nonoprint.factory.options import Look, style_of
from nonoprint.factory.pictures.catalogue import (
    ANY,
    SIZES,
    find_theme,
    in_theme,
    style_choice,
    theme_names,
)
from nonoprint.factory.pictures.sketches import LARGEST
from nonoprint.jobs.output import OutputOptions
from nonoprint.model.options import declared, given
from nonoprint.model.recipe import Recipe


@click.command("themes")
@click.argument("name", required=False)
@flags(Look, "look", without=declared(Look).keys() - {"colour", "style"})
@flags(OutputOptions, without=("per_page", "title", "answers", "hints"))
def command(name: str | None, look: Look, request: OutputOptions) -> None:
    """The themes, and their pictures at each size. With a NAME, that theme's pictures.

    \b
      nonoprint list themes animals
      nonoprint list themes --colour -o catalogue.pdf
    """
    style = style_of(look)
    theme = ANY if name is None else find_theme(name, style)
    if request:
        from nonoprint.jobs.catalogue import draw_catalogue

        run_job(draw_catalogue, given(request) | {"theme": theme, "style": style})
    elif name is None:
        _echo_counts(style)
    else:
        _echo_names(theme, style)


def _echo_counts(style: str) -> None:
    sides = [side for side in SIZES if in_theme(ANY, side, style)]
    rows = [("theme", *(f"{side}×{side}" for side in sides))]
    rows += [(t, *(str(len(in_theme(t, n, style))) for n in sides)) for t in theme_names(style)]
    widest = max(map(len, theme_names(style)))
    for theme, *counts in rows:
        click.echo(theme.ljust(widest) + "".join(count.rjust(7) for count in counts))
    command = Recipe("list themes", style_choice(style))
    click.echo(f"\nTheir names: {command} NAME")
    click.echo(f"See them all: {command} -o catalogue.pdf")


def _up_to(side: int) -> str:
    return f" to {LARGEST[side]}×{LARGEST[side]}" if side in LARGEST else ""


def _echo_names(theme: str, style: str) -> None:
    width = min(shutil.get_terminal_size().columns, 100)
    for side in sorted({entry.smallest for entry in in_theme(theme, None, style)}):
        if names := sorted(e.name for e in in_theme(theme, None, style) if e.smallest == side):
            click.echo(f"From {side}×{side}{_up_to(side)}:")
            lines = textwrap.wrap(", ".join(names), max(20, width - 2), break_on_hyphens=False)
            click.echo("\n".join(f"  {line}" for line in lines))
