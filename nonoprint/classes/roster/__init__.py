"""Class lists, as schools save them (docs/class.md).

    bytes -> text (encoding) -> rows of cells (cells) -> which column is what (columns) -> pupils

Whatever is guessed or passed over is told to the user, so that no pupil is lost in silence.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from nonoprint.classes.roster.cells import Row, read_rows
from nonoprint.classes.roster.columns import Columns, find_columns
from nonoprint.classes.roster.names import full_name, repaired
from nonoprint.classes.roster.words import UNSAVED, is_footer, is_title, meaning_of, yes_or_no
from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import cell_name
from nonoprint.model.work import held_warnings, warn
from nonoprint.words.messages import Words, message, several
from nonoprint.words.text import at_most, counted, printable, quoted

MAX_ROSTER_BYTES = 5_000_000
MAX_PUPILS = 5_000
MAX_NAME_LENGTH = 150

MOST_SHOWN = 8
"""Of the problems or warnings of one kind."""

_DAMAGE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")


class PupilRow(NamedTuple):
    """A pupil's row. The level and the size are as they were typed, or empty."""

    row: int
    name: str
    level: str = ""
    size: str = ""
    large_print: bool = False


class Roster(NamedTuple):
    label: str
    """The file, as messages name it."""
    entries: list[PupilRow]
    notes: list[str]
    """How it was read."""


def parse_roster(
    data: bytes,
    label: str,
    name_column: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Roster:
    with _reading(label) as roster:
        try:
            columns, body = _columns_of(read_rows(data, sheet, encoding), name_column, roster)
        except InputError as error:
            raise InputError(error.message, field=error.field or "roster").at(
                roster.label
            ) from None
        left_out = _add_pupils(roster, columns, body)
        # Where most are like that, pupils go by numbers or codes.
        headings = [entry for entry in roster.entries if is_title(entry.name)]
        for row, name, *_ in headings if 2 * len(headings) < len(roster.entries) else ():
            warn(
                f"Row {row}, {quoted(name)}, was read as a pupil.", "if it is a heading, remove it"
            )
    _warn_of(left_out, roster)
    return roster


def roster_of_names(names: Iterable[str]) -> Roster:
    """A list from a program, which has no header or title to be guessed at."""
    names = list(names)
    if not all(isinstance(name, str) for name in names):
        raise InputError("A class is a file, or a list of names as text.", field="roster")
    rows = [Row(number, [" ".join(name.split())]) for number, name in enumerate(names, 1)]
    with _reading("The list") as roster:
        filled = [row for row in rows if row.cells[0]]
        left_out = _add_pupils(roster, Columns(None, (0,), is_chosen=True), filled)
    _warn_of(left_out, roster)
    return roster


@contextmanager
def _reading(label: str) -> Iterator[Roster]:
    roster = Roster(printable(label), [], [])
    with held_warnings() as guessed:
        yield roster
    _warn_of(guessed, roster)


def _warn_of(warnings: Sequence[Words], roster: Roster) -> None:
    for warning in at_most(MOST_SHOWN, warnings, "There are {count} more like these."):
        told = message(warning)
        warn(told.at(roster.label), field=told.field or "roster")


def _add_pupils(roster: Roster, columns: Columns, body: Sequence[Row]) -> list[str]:
    """Returns a word on each row that was left out."""
    problems, left_out = [], []
    for row in body:
        try:
            entry = _entry(row, columns)
        except InputError as error:
            problems.append(error.message.at(f"{roster.label}, row {row.number}"))
            continue
        if entry:
            roster.entries.append(entry)
        elif not columns.is_header(row):
            left_out.append(f"Row {row.number} names no pupil and was left out: {row.quoted}.")
    if problems:
        raise InputError(several(problems, MOST_SHOWN), field="roster")
    if not roster.entries:
        raise InputError(
            f"{roster.label} names no pupil.", "put one name on each line", field="roster"
        )
    if len(roster.entries) > MAX_PUPILS:
        pupils = counted(len(roster.entries), "pupil")
        too_many = f"{roster.label} has {pupils}; the most is {MAX_PUPILS:,}."
        raise InputError(too_many, "split it", code="too-large", field="roster")
    first_cells = (row.cell(columns.name[0]) for row in body if not columns.is_header(row))
    if turned := next((c for c in first_cells if "," in c and "," not in full_name([c])), None):
        roster.notes.append(f"Names such as {quoted(turned)} are printed first name first.")
    return left_out


def _columns_of(
    rows: Sequence[Row], name_column: str | None, roster: Roster
) -> tuple[Columns, Sequence[Row]]:
    """As `find_columns`, but a formula with no value is an error if it could matter."""
    unsaved = [
        (row, place) for row in rows for place, cell in enumerate(row.cells) if cell == UNSAVED
    ]
    if not unsaved:
        return find_columns(rows, name_column, roster.notes)
    with suppress(InputError):
        columns, body = find_columns(rows, name_column, roster.notes)
        if not (unsaved := [(row, place) for row, place in unsaved if columns.may_need(place)]):
            return columns, body
    row, place = unsaved[0]
    raise InputError(
        f"Cell {cell_name(place, row.number - 1)} holds a formula with no saved value.",
        "open the workbook in a spreadsheet program and save it again",
    )


def _entry(row: Row, columns: Columns) -> PupilRow | None:
    if columns.is_header(row):
        return None
    parts = [row.cell(place) for place in columns.name]
    if (length := sum(map(len, parts))) > MAX_NAME_LENGTH:
        raise InputError(
            f"The name has {length:,} characters; the most is {MAX_NAME_LENGTH}.",
            "put one name on each line",
        )
    typed = full_name(parts)
    name = repaired(typed)
    if _DAMAGE.search(name):
        raise InputError(f"The name {quoted(name)} is damaged.", "type it again, and save as UTF-8")
    if "?" in name:
        warn(
            f"Row {row.number} has {quoted(name)}.",
            'if letters were lost in saving, save the list again as .xlsx or "CSV UTF-8"',
        )
    elif not any(map(str.isalnum if columns.is_chosen else str.isalpha, name)):
        return None
    if is_footer(parts[0]) or name.startswith("#") or row.cells[0].startswith("# "):
        return None
    if name != typed:
        warn(f"Row {row.number} has {quoted(typed)}, which was read as {quoted(name)}.")
    if row.joined.intersection(columns.name):
        warn(
            f"Row {row.number} has several lines in one cell, which were read as one pupil: "
            f"{quoted(name)}."
        )
    if columns.header and row.spills_past(columns.header):
        warn(
            f"Row {row.number} has more cells than the header, and its name was read as "
            f"{quoted(name)}.",
            "if it holds a comma, put it in double quotes",
        )
    large_print = yes_or_no(row.cell(columns.large_print))
    if large_print is None:
        given = quoted(row.cell(columns.large_print))
        raise InputError(f"Large print is {given}.", "write yes or no", "leave it empty")
    level, size = meaning_of(row.cell(columns.level)), meaning_of(row.cell(columns.size))
    return PupilRow(row.number, name, level, size, large_print)
