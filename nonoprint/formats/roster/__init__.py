"""Class lists, as schools save them (docs/class.md).

    bytes -> text (encoding) -> rows of cells (cells) -> which column is what (columns) -> pupils

Whatever is guessed or passed over is told to the user, so that no pupil is lost in silence.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from nonoprint.errors import InputError, counted, printable, quoted
from nonoprint.formats.roster.cells import Row, read_rows
from nonoprint.formats.roster.columns import Columns, find_columns
from nonoprint.formats.roster.names import full_name, repaired
from nonoprint.formats.roster.words import UNSAVED, is_footer, is_title, meaning_of, yes_or_no
from nonoprint.puzzle import cell_name

MAX_ROSTER_BYTES = 5_000_000
MAX_PUPILS = 5_000
MAX_NAME_LENGTH = 150

_MOST_SHOWN = 8
_DAMAGE = re.compile("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")


class Entry(NamedTuple):
    """A pupil's row. The level and the size are as they were typed, or empty."""

    row: int
    name: str
    level: str = ""
    size: str = ""
    large_print: bool = False


class Roster(NamedTuple):
    label: str
    """The file, as messages name it."""
    entries: list[Entry]
    notes: list[str]
    """How it was read."""
    warnings: list[str]
    """What was guessed or left out."""


def parse_roster(
    data: bytes,
    label: str,
    name_column: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> Roster:
    roster = Roster(printable(label), [], [], [])
    try:
        rows = read_rows(data, sheet, encoding, roster.warnings)
        columns, body = _columns_of(rows, name_column, roster)
    except InputError as error:
        raise InputError(f"{roster.label}: {error}") from None
    problems, left_out = [], []
    for row in body:
        try:
            entry = _entry(row, columns, roster.warnings)
        except InputError as error:
            problems.append(f"{roster.label}, row {row.number}: {error}")
            continue
        if entry:
            roster.entries.append(entry)
        elif not columns.is_header(row):
            left_out.append(f"Row {row.number} names no pupil and was left out: {row.quoted}.")
    if problems:
        raise InputError("\n".join(at_most_a_few(problems)))
    if not roster.entries:
        raise InputError(f"{roster.label} names no pupil. Put one name on each line.")
    if len(roster.entries) > MAX_PUPILS:
        pupils = counted(len(roster.entries), "pupil")
        raise InputError(f"{roster.label} has {pupils}; the most is {MAX_PUPILS:,}. Split it.")
    # Where most are like that, pupils go by numbers or codes.
    if 2 * len(headings := [e for e in roster.entries if is_title(e.name)]) < len(roster.entries):
        roster.warnings.extend(
            f"Row {row}, {quoted(name)}, was read as a pupil. If it is a heading, remove it."
            for row, name, *_ in headings
        )
    first_cells = (row.cell(columns.name[0]) for row in body if not columns.is_header(row))
    if turned := next((c for c in first_cells if "," in c and "," not in full_name([c])), None):
        roster.notes.append(f"Names such as {quoted(turned)} are printed first name first.")
    warnings = [*at_most_a_few(roster.warnings), *at_most_a_few(left_out)]
    return roster._replace(warnings=[f"{roster.label}: {warning}" for warning in warnings])


def at_most_a_few(messages: Sequence[str]) -> list[str]:
    if len(messages) <= _MOST_SHOWN + 1:
        return list(messages)
    return [*messages[:_MOST_SHOWN], f"There are {len(messages) - _MOST_SHOWN:,} more like these."]


def _columns_of(
    rows: Sequence[Row], name_column: str | None, roster: Roster
) -> tuple[Columns, Sequence[Row]]:
    """As `find_columns`, but a formula with no value is an error if it could matter."""
    unsaved = [
        (row, place) for row in rows for place, cell in enumerate(row.cells) if cell == UNSAVED
    ]
    if not unsaved:
        return find_columns(rows, name_column, roster.notes, roster.warnings)
    with suppress(InputError):
        columns, body = find_columns(rows, name_column, roster.notes, roster.warnings)
        if not (unsaved := [(row, place) for row, place in unsaved if columns.may_need(place)]):
            return columns, body
    row, place = unsaved[0]
    raise InputError(
        f"Cell {cell_name(place, row.number - 1)} holds a formula with no saved value. "
        "Open the workbook in a spreadsheet program and save it again."
    )


def _entry(row: Row, columns: Columns, warnings: list[str]) -> Entry | None:
    if columns.is_header(row):
        return None
    parts = [row.cell(place) for place in columns.name]
    if (length := sum(map(len, parts))) > MAX_NAME_LENGTH:
        raise InputError(
            f"The name has {length:,} characters; the most is {MAX_NAME_LENGTH}. "
            "Put one name on each line."
        )
    typed = full_name(parts)
    name = repaired(typed)
    if _DAMAGE.search(name):
        raise InputError(f"The name {quoted(name)} is damaged. Type it again, and save as UTF-8.")
    if "?" in name:
        warnings.append(
            f"Row {row.number} has {quoted(name)}. If letters were lost in saving, "
            'save the list again as .xlsx or "CSV UTF-8".'
        )
    elif not any(map(str.isalnum if columns.is_chosen else str.isalpha, name)):
        return None
    if is_footer(parts[0]) or name.startswith("#") or row.cells[0].startswith("# "):
        return None
    if name != typed:
        warnings.append(f"Row {row.number} has {quoted(typed)}, which was read as {quoted(name)}.")
    if row.joined.intersection(columns.name):
        warnings.append(
            f"Row {row.number} has several lines in one cell, which were read as one pupil: "
            f"{quoted(name)}."
        )
    if columns.header and row.spills_past(columns.header):
        warnings.append(
            f"Row {row.number} has more cells than the header, and its name was read as "
            f"{quoted(name)}. If it holds a comma, put it in double quotes."
        )
    large_print = yes_or_no(row.cell(columns.large_print))
    if large_print is None:
        given = quoted(row.cell(columns.large_print))
        raise InputError(f"Large print is {given}. Write yes or no, or leave it empty.")
    level, size = meaning_of(row.cell(columns.level)), meaning_of(row.cell(columns.size))
    return Entry(row.number, name, level, size, large_print)
