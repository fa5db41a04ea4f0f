"""`nonoprint class`: one named sheet for each pupil, and one key."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import click

from nonoprint.cli.class_files import pack_files
from nonoprint.cli.class_summary import mosaic_warnings, summary
from nonoprint.cli.console import progress, warn
from nonoprint.cli.deal_options import Dealing, deal_options
from nonoprint.cli.options import Decorator, option_group
from nonoprint.cli.sheet_options import Printing, deliver, sheet_options
from nonoprint.errors import InputError, NotPossibleError, printable
from nonoprint.factory import classroom
from nonoprint.factory.batch import Order
from nonoprint.factory.classroom import Pupil
from nonoprint.factory.cures import with_cures
from nonoprint.factory.request import Request
from nonoprint.files import byte_size, is_same_file, read_bytes, safe_stem
from nonoprint.formats.roster import MAX_ROSTER_BYTES, Roster, parse_roster
from nonoprint.output import Output
from nonoprint.puzzle import DIFFICULTIES, Puzzle
from nonoprint.sheets.classpack.looks import Looks, check_names
from nonoprint.sheets.classpack.pack import Pack


@dataclass(frozen=True)
class _Flags:
    same: bool
    mosaic: bool
    flecks: bool | None
    only: tuple[str, ...]
    duplex: bool
    show_levels: bool
    name_column: str | None
    sheet: str | None
    encoding: str | None


_OPTIONS: dict[str, Decorator] = {
    "same": click.option(
        "--same", is_flag=True, help="One puzzle for each level, to talk through."
    ),
    "mosaic": click.option(
        "--mosaic", is_flag=True, help="Cut one big picture into a tile for each pupil."
    ),
    "flecks": click.option(
        "--flecks/--no-flecks",
        default=None,
        help="Fleck a mosaic's plain areas, so that every tile takes some solving. "
        "Default: only for --theme and --picture.",
    ),
    "only": click.option(
        "--only", multiple=True, metavar="NAME", help="Reprint this pupil's sheet; may repeat."
    ),
    "duplex": click.option(
        "--duplex", is_flag=True, help="Add blank backs, for a two-sided printer."
    ),
    "show_levels": click.option("--show-levels", is_flag=True, help="Print each puzzle's level."),
    "name_column": click.option(
        "--name-column",
        metavar="COLUMN",
        help="The names' column, by header, letter or number. B,A joins two.",
    ),
    "sheet": click.option("--sheet", metavar="NAME", help="Which sheet of a workbook to read."),
    "encoding": click.option(
        "--encoding", metavar="NAME", help="The list's encoding, such as cp1250."
    ),
}


@click.command("class")
@click.argument("path", metavar="ROSTER")
@option_group("flags", _Flags, _OPTIONS)
@deal_options(without=("count", "start"))
@sheet_options()
def command(path: str, flags: _Flags, dealing: Dealing, printing: Printing) -> None:
    """One named sheet for each pupil, and one key.

    ROSTER is a class list: CSV, TSV, .xlsx, or one name a line. Its columns "level", "size" and
    "large print" set a pupil's own sheet; --difficulty and --size are for the others.

    \b
      nonoprint class class.csv --seed week-12 -o handouts.pdf
      nonoprint class class.csv --seed week-12 --only "Ada Sample"
      nonoprint class class.xlsx --mosaic --theme animals
    """
    _check(flags, dealing, printing)
    order, roster = dealing.order(), _read(path, flags)
    for warning in roster.warnings:
        warn(warning)
    pupils = classroom.pupils_of(roster, order.tiers)
    chosen = classroom.places_of(flags.only, pupils)
    stem = [order.request.seed, *(pupils[place].printed_name for place in chosen[:1])]
    output = printing.output(safe_stem("-".join(stem)))
    _check_roster_is_kept(path, output)
    looks = Looks.of(output.design, flags.show_levels)
    if any(target.format.is_sheet and target.format.name != "text" for target in output.targets):
        # Every tile is laid out, even for one reprint, to find the cell size that they share.
        printed = pupils if flags.mosaic or not chosen else [pupils[place] for place in chosen]
        check_names(printed, looks.usual, roster.label)

    pack = _dealt(pupils, order.request, flags).made_by(_recipe(order, flags))
    pack = replace(pack, chosen=chosen or range(len(pack.dealt)))
    files, warnings = pack_files(pack, output, looks, flags.duplex)
    warnings += mosaic_warnings(pack) if flags.mosaic and not chosen else []
    deliver(files, summary(roster, pack, order.request), warnings)


def _check(flags: _Flags, dealing: Dealing, printing: Printing) -> None:
    if flags.mosaic and flags.same:
        raise InputError("A mosaic gives each pupil a different tile. Leave out --same.")
    if flags.flecks is not None and not flags.mosaic:
        raise InputError("Flecks are for a mosaic. Give --mosaic too.")
    if flags.mosaic and (printing.options.get("per_page") or 1) > 1:
        raise InputError("A mosaic has one tile a page. Leave out --per-page.")
    if printing.answers == "previous":
        raise InputError("A class has one key. Give --answers end, separate or none.")
    if flags.only and dealing.seed is None:
        raise InputError(
            "--only needs the --seed of the lost sheet. It is at the foot of the others."
        )


def _read(path: str, flags: _Flags) -> Roster:
    if path != "-":
        data = read_bytes(Path(path), MAX_ROSTER_BYTES)
    elif len(data := sys.stdin.buffer.read(MAX_ROSTER_BYTES + 1)) > MAX_ROSTER_BYTES:
        raise InputError(f"The list is larger than the limit of {byte_size(MAX_ROSTER_BYTES)}.")
    label = "Standard input" if path == "-" else path
    return parse_roster(data, label, flags.name_column, flags.sheet, flags.encoding)


def _check_roster_is_kept(path: str, output: Output) -> None:
    for target in output.targets:
        if path != "-" and is_same_file(target.path, path):
            raise InputError(f"{printable(path)} is the class list. Give -o another name.")


def _dealt(pupils: Sequence[Pupil], request: Request, flags: _Flags) -> Pack:
    if flags.mosaic:
        from nonoprint.factory.mosaic import deal_mosaic

        mosaic = deal_mosaic(pupils, request, flags.flecks)
        return Pack(pupils, [tile.puzzle for tile in mosaic.tiles], (), mosaic=mosaic)
    same = flags.same or classroom.has_one_picture(request)
    deal = classroom.deal_same if same else _own_puzzles
    try:
        return Pack(pupils, deal(pupils, request), (), same=same)
    except NotPossibleError as error:
        raise with_cures(error, pupils, request, deal) if request.subject else error from None


def _own_puzzles(pupils: Sequence[Pupil], request: Request) -> list[Puzzle]:
    dealt = dict(progress(classroom.deal_class(pupils, request), len(pupils), "puzzles"))
    return [dealt[place] for place in range(len(pupils))]


def _recipe(order: Order, flags: _Flags) -> str:
    """The command for the whole pack. Capitals stand for what a pupil should not read there."""
    request, words = order.request, ["--same"] * flags.same + ["--mosaic"] * flags.mosaic
    words += [] if flags.flecks is None else ["--flecks" if flags.flecks else "--no-flecks"]
    if request.subject:
        from nonoprint.factory.pictures.subject import PictureSubject

        assert isinstance(request.subject, PictureSubject)
        words += request.subject.flags()
    if order.tiers:
        levels = ",".join(DIFFICULTIES[tier - 1] for tier in order.tiers)
        words.append(f"--difficulty {levels if flags.show_levels else 'LEVEL'}")
    return replace(request, tier=None).recipe(1, *words).replace("make", "class ROSTER", 1)
