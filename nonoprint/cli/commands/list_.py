"""`nonoprint list`: what is on offer."""

from collections.abc import Sequence

import click

from nonoprint.cli.commands import list_themes
from nonoprint.formats.table import FORMATS, READ_ONLY
from nonoprint.model.errors import InputError
from nonoprint.sheets.template import built_in, load_template
from nonoprint.words.languages import languages
from nonoprint.words.text import unknown


@click.group("list")
def command() -> None:
    """The themes, templates, formats or languages on offer."""


command.add_command(list_themes.command, "themes")


@command.command()
@click.argument("name", required=False)
def templates(name: str | None) -> None:
    """The looks of a sheet. With a NAME, that template's file, to start your own from."""
    if name is None:
        _echo_table([(each, load_template(each).description) for each in built_in()])
        return
    if name.lower() not in built_in():
        raise InputError(unknown("template", name, built_in()))
    click.echo(built_in()[name.lower()].read_bytes(), nl=False)


@command.command()
def formats() -> None:
    """The files that can be read and written."""
    rows = [
        (
            each.name,
            " ".join(each.extensions),
            "read, write" if each.reads else "write",
            each.description,
        )
        for each in FORMATS
    ]
    rows += [(each.name, " ".join(each.extensions), "read", each.description) for each in READ_ONLY]
    _echo_table(rows)


@command.command("languages")
def list_languages() -> None:
    """What --language takes. All but English are model-translated."""
    _echo_table([(each.code, each.name, each.own_name) for each in languages()])


def _echo_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())
