"""Which row of a class list is its header, and which column holds what."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from nonoprint.classes.roster.cells import HEADER_WITHIN, Row
from nonoprint.classes.roster.names import could_be_a_name, is_listed
from nonoprint.classes.roster.words import (
    Role,
    is_level,
    is_nickname,
    is_title,
    meaning_of,
    role_of,
    same_header,
)
from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import column_name
from nonoprint.model.work import warn
from nonoprint.words.messages import Phrase
from nonoprint.words.text import listed, quoted

_NAMES = ("name", "first", "last")
_ROWS_JUDGED = 200
_MOST_OFFERED = 8
_MOST_TITLES = 3
_PLACE = re.compile(r"[0-9]{1,3}|[A-Za-z]")


class Columns(NamedTuple):
    """Places count from 0."""

    header: Row | None
    name: tuple[int, ...]
    """The name's parts, in the order in which they are printed."""
    is_chosen: bool
    """By the user, who may well know pupils by number."""
    level: int | None = None
    size: int | None = None
    large_print: int | None = None

    def may_need(self, place: int) -> bool:
        """Unless a header or the user said where the names are, they may be in any column."""
        header = self.header or Row(0, [])
        is_sure = self.is_chosen or role_of(header.cell(self.name[0]))
        is_ours = role_of(header.cell(place)) not in (None, "other")
        return not is_sure or is_ours or place in (*self.name, self.level, self.size)

    def is_header(self, row: Row) -> bool:
        """Long exports repeat it on every page."""
        header = self.header
        return header is not None and all(
            header.cell(place) and same_header(row.cell(place), header.cell(place))
            for place in self.name
        )


def find_columns(
    rows: Sequence[Row], name_column: str | None, notes: list[str]
) -> tuple[Columns, Sequence[Row]]:
    """The columns, and the rows that are left for pupils."""
    if not rows:
        raise InputError("It is empty.", "put one name on each line")
    at = _header_place(rows, name_column)
    header, start = (None, _first_pupil(rows)) if at is None else (rows[at], at + 1)
    if header is None and _is_set_apart(rows[start:]):
        start += 1
    above, body = rows[: start if at is None else at], rows[start:]
    alike = [row for row in above if header and _is_like_a_pupil(row, header)]
    if len(alike) > _MOST_TITLES:  # The list was sorted with its header in it.
        above, body, alike = [row for row in above if row not in alike], [*alike, *body], []
    if above:
        shown = [row.quoted for row in (alike or above)[:_MOST_TITLES]]
        taken = listed([*shown, "more"] if len(above) > len(shown) else shown)
        tell = notes.append if header and not alike else warn
        tell(f"Took {taken} for a title, and not for a pupil.")
    table = _Table(header, body[:_ROWS_JUDGED])
    name = table.chosen(name_column) if name_column is not None else table.name_places()
    columns = Columns(header, name, name_column is not None)
    if header is None:
        if _stands_out(body):
            warn(f"{body[0].quoted} was read as a pupil.", "if it is a title, remove it")
        return _by_content(columns, table), body
    level, size, large_print = table.only("level"), table.only("size"), table.only("large_print")
    return columns._replace(level=level, size=size, large_print=large_print), body


def _header_place(rows: Sequence[Row], name_column: str | None) -> int | None:
    asked = [name_column, *name_column.split(",")] if name_column else []
    asked = [word for word in asked if not _PLACE.fullmatch(word.strip())]
    width = _usual_width(rows)

    def merit(place: int) -> tuple[bool, bool, int]:
        cells = list(filter(None, rows[place].cells))
        roles = list(filter(None, map(role_of, cells)))
        is_asked = any(same_header(cell, word) for cell in cells for word in asked)
        # A pupil may be called Child or Page, and `Class, 4B` may stand above the list.
        is_likely = 2 * len(roles) > len(cells) or not any(map(_is_data, cells))
        named = any(role in _NAMES for role in roles)
        if not is_likely or not (named or len(roles) > 1 or {"level", "size"} & set(roles)):
            roles = []
        return is_asked, bool(roles) and 2 * len(cells) > width, len(roles)

    best = max(range(min(len(rows), HEADER_WITHIN)), key=merit)
    first = _first_pupil(rows)
    is_asked, _, known = merit(best)
    # A lone header word further down, such as Child, is more likely to be somebody's name.
    is_plain = re.search("(?i)name|pupil|student", "".join(rows[best].cells))
    is_top = not any(_is_like_a_pupil(row, rows[best]) for row in rows[first:best])
    if is_asked or known > 1 or (known and (is_top or is_plain)):
        return best
    return first if _heads_data(rows[first], rows[first + 1 : _ROWS_JUDGED]) else None


def _is_like_a_pupil(row: Row, header: Row) -> bool:
    cells = list(filter(None, row.cells))
    named = any(could_be_a_name(cell) and not role_of(cell) for cell in cells)
    under_a_name = all(
        row.cell(p) for p, cell in enumerate(header.cells) if role_of(cell) in _NAMES
    )
    fits = len(row.cells) >= len(header.cells) and under_a_name
    return named and fits and not is_title(cells[0])


def _is_data(cell: str) -> bool:
    return is_level(cell) or "@" in cell or not any(map(str.isalpha, cell.replace("#", "n")))


def _heads_data(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row of unknown words is a header: it has one above numbers or addresses."""
    if any(cell and _is_data(cell) for cell in row.cells) or len(below) < 2:
        return False
    return any(
        cell and all(other.cell(place) and _is_data(other.cell(place)) for other in below)
        for place, cell in enumerate(row.cells)
    )


def _stands_out(rows: Sequence[Row]) -> bool:
    """Whether the first row is written unlike all the others, as a title may be."""
    first, *others = [[cell for cell in row.cells if cell] for row in rows[:_ROWS_JUDGED]]
    if len(first) > 1 or not others:
        return False
    if all(len(cells) > 1 for cells in others):
        return True
    usual = {_manner(cells[0]) for cells in others}
    return any(
        trait not in traits for trait, *traits in zip(_manner(first[0]), *usual, strict=True)
    )


def _manner(name: str) -> tuple[object, ...]:
    return " " in name, "," in name, name.isupper(), any(word[0].islower() for word in name.split())


def _is_set_apart(rows: Sequence[Row]) -> bool:
    """Whether the first row alone has a gap under it, or alone lacks a number or bullet."""
    first, *others = rows[:_ROWS_JUDGED]
    if len(others) < 2 or sum(map(bool, first.cells)) > 1:
        return False
    has_gap = others[0].number > first.number + 1
    if has_gap and others[-1].number - others[0].number == len(others) - 1:
        return True
    return not is_listed(first.cell(0)) and all(is_listed(row.cell(0)) for row in others)


def _usual_width(rows: Sequence[Row]) -> int:
    widths = sorted(sum(map(bool, row.cells)) for row in rows[:_ROWS_JUDGED])
    return widths[len(widths) // 2]


def _first_pupil(rows: Sequence[Row]) -> int:
    """The place of the first row that is not a title."""

    def is_odd(row: Row) -> bool:
        cells = list(filter(None, row.cells))
        words = [cell for cell in cells if not _is_data(cell)]
        return not words or is_title(words[0])

    if 2 * sum(map(is_odd, rows[:_ROWS_JUDGED])) > min(len(rows), _ROWS_JUDGED):
        return 0  # They are all like that: Pupil 1, Pupil 2.
    return next((place for place, row in enumerate(rows[:HEADER_WITHIN]) if not is_odd(row)), 0)


class _Table:
    """The header, if there is one, and enough rows to judge the columns by."""

    def __init__(self, header: Row | None, rows: Sequence[Row]) -> None:
        self._header, self._rows = header, rows
        self._roles = list(map(role_of, header.cells)) if header else []
        width = max([len(self._roles), *(len(row.cells) for row in rows)])
        self.used = [p for p in range(width) if self.values(p) or (header and header.cell(p))]

    def values(self, place: int) -> list[str]:
        return [cell for row in self._rows if (cell := row.cell(place))]

    def mostly(self, place: int, test: Callable[[str], object]) -> bool:
        values = self.values(place)
        return 3 * sum(bool(test(value)) for value in values) >= 2 * len(values) > 0

    def only(self, role: Role) -> int | None:
        places = [place for place in self._under(role) if self.values(place)]
        if len(places) > 1:
            raise InputError(
                f"Columns {listed(map(self._described, places))} are each the "
                f"{role.replace('_', ' ')}.",
                "rename all but one",
            )
        return places[0] if places else None

    def chosen(self, name_column: str) -> tuple[int, ...]:
        """The columns that the user named: headers, numbers or letters, with commas between."""
        if (whole := self._place(name_column)) is not None:
            return (whole,)
        places = []
        for word in name_column.split(","):
            if (place := self._place(word)) is None:
                raise InputError(
                    f"There is no column {quoted(word)}.",
                    self._offer(self.used),
                    code="unknown-name",
                    field="name_column",
                )
            places.append(place)
        return tuple(places)

    def name_places(self) -> tuple[int, ...]:
        whole, first, last = (self._names_under(role) for role in ("name", "first", "last"))
        if len(first) == len(last) == 1:
            return first[0], last[0]
        if len(whole) == 1 and len(first + last) <= 1:
            return (*first, *whole, *last)  # Beside a surname, `Name` is the first name.
        if not whole and len(first + last) == 1:
            return (*first, *last)
        if whole or first or last:
            raise self._unclear(sorted(whole + first + last))
        places = self._named_by_content()
        if self._header or len(places) > 1:
            fullest = max(self._rows, key=lambda row: all(map(row.cell, places)))
            example = " ".join(map(fullest.cell, places))
            warn(
                f"No header says which column is the name, so {listed(map(column_name, places))} "
                f"{'were' if places[1:] else 'was'} read, as in {quoted(example)}.",
                Phrase("if that is wrong, give {name_column}"),
                field="name_column",
            )
        return places

    def _named_by_content(self) -> tuple[int, ...]:
        unknown = [p for p in self.used if p >= len(self._roles) or self._roles[p] is None]
        full = [place for place in unknown if 2 * len(self.values(place)) > len(self._rows)]
        likely = [place for place in full if self.mostly(place, could_be_a_name)]
        varied = [p for p in likely if 2 * len(set(self.values(p))) > len(self.values(p))]
        if len(only := varied or likely or [p for p in full if not self.mostly(p, _is_data)]) == 1:
            return (only[0],)
        is_pair = len(varied) == 2 and varied[1] == varied[0] + 1 and not self._header
        if is_pair and all(
            self.mostly(p, lambda v: " " not in v and not v.islower()) for p in only
        ):
            return tuple(varied)
        raise self._unclear(only or self.used)

    def _under(self, role: Role) -> list[int]:
        return [place for place, each in enumerate(self._roles) if each == role]

    def _names_under(self, role: Role) -> list[int]:
        """`Student` may head a column of numbers, and `Preferred name` one that is half empty."""
        header = self._header or Row(0, [])
        places = [p for p in self._under(role) if self.values(p) and not self.mostly(p, _is_data)]
        usual = [place for place in places if not is_nickname(header.cell(place))]
        has_others = any(
            each in _NAMES and not is_nickname(cell)
            for each, cell in zip(self._roles, header.cells, strict=True)
        )
        return usual if has_others else places

    def _place(self, word: str) -> int | None:
        word = word.strip()
        headed = (p for p in self.used if self._header and same_header(self._header.cell(p), word))
        numbered = (p for p in self.used if word.upper() in (str(p + 1), column_name(p)))
        return next(headed, next(numbered, None)) if word else None

    def _described(self, place: int) -> str:
        sample = (self._header and self._header.cell(place)) or next(iter(self.values(place)), "")
        return f"{column_name(place)} ({quoted(sample, 24)})"

    def _offer(self, places: Sequence[int]) -> Phrase:
        choices = listed(map(self._described, places[:_MOST_OFFERED]), "or")
        return Phrase(
            "give {name_column} {choices}; or two, as in A,B, for first and last names",
            choices=choices,
        )

    def _unclear(self, places: Sequence[int]) -> InputError:
        if not self._rows:
            return InputError("It has a header, but no pupils under it.")
        return InputError(
            "It is not clear which column holds the names.",
            self._offer(places),
            code="unclear",
            field="name_column",
        )


def _by_content(columns: Columns, table: _Table) -> Columns:
    """Without a header, only what can be nothing else is a level or a size."""
    others = [place for place in table.used if place not in columns.name]
    after = [place for place in others if place > columns.name[0]]
    in_words = [p for p in others if table.mostly(p, lambda v: v.isalpha() and is_level(v))]
    levels = in_words or [place for place in after if table.mostly(place, is_level)]
    sizes = [p for p in others if table.mostly(p, re.compile(r"\d+ ?[xX×] ?\d+").fullmatch)]
    level, size = (places[0] if len(places) == 1 else None for places in (levels, sizes))
    if level is not None and not in_words:
        warn(
            f"There is no header, and column {column_name(level)} was read as the level.",
            "if it is something else, add a header row",
        )
    unused = [p for p in after if p not in (level, size) and any(map(meaning_of, table.values(p)))]
    if unused:
        names = listed(map(column_name, unused[:_MOST_OFFERED]))
        warn(
            f"There is no header, so {'columns' if unused[1:] else 'column'} {names} went unused.",
            "for a level, size or large print, add a header row",
        )
    return columns._replace(level=level, size=size)
