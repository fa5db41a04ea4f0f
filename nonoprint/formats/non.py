"""Simpson's .non, with the extensions of nonogram-db and pbnsolve, and packs of them."""

import html
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nonoprint.formats.credits import Details, credits_of, read_text
from nonoprint.formats.parsing import (
    Broken,
    Content,
    Line,
    at,
    bits_of,
    check_answer,
    clue_lines,
    clues_text,
    grid_from_bits,
    not_blank,
    numbered_lines,
    parse_clues,
    sections,
    whole_number,
)
from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import MAX_SIDE, Clue, Grid, Puzzle, check_size
from nonoprint.words.text import counted, quoted

_CREDIT_KEYS = {"title": "title", "author": "by", "copyright": "copyright", "license": "license"}
_SYNONYMS = {"author": "by", "licence": "license"}
_GRIDS = ("goal", "saved")
_KEYS = {"width", "height", "rows", "columns", *_GRIDS, *_CREDIT_KEYS.values()}
_LONGEST_GOAL = 3 * MAX_SIDE**2
"""Characters, with room for spaces between the cells."""
_KEY_LINE = re.compile(r"([A-Za-z][\w-]*)\s*[:=]?\s*(.*)")
_BETWEEN_DIVIDERS = r"^(?:(?![^\S\n]*+====)(?:.++\n?|\n))++"
_ENTITY = re.compile(r"&#?\w{1,32};")


class _Entry(NamedTuple):
    """A key, what follows it on its line, and the lines below it."""

    key: str
    line: int
    value: str
    body: list[Line]


def write(puzzle: Puzzle) -> str:
    credits = credits_of(puzzle).items()
    text = "".join(f"{_CREDIT_KEYS[name]} {_quote(name, value)}\n" for name, value in credits)
    text += f"width {puzzle.width}\nheight {puzzle.height}\n"
    text += f"\nrows\n{clues_text(puzzle.rows, ',')}\ncolumns\n{clues_text(puzzle.columns, ',')}"
    if puzzle.solution:
        text += f'\ngoal "{bits_of("".join(puzzle.solution.rows))}"\n'
    return text


def _quote(name: str, text: str) -> str:
    if name == "license" and re.fullmatch(r"\w[\w.+-]*", text):
        return text  # An SPDX code.
    text = _ENTITY.sub(lambda match: "&amp;" + match[0][1:], text)
    return '"' + text.replace('"', "&quot;") + '"'


def join(texts: list[str], _: Sequence[Puzzle]) -> str:
    return "====\n".join(texts)


def read(content: Content) -> Iterator[Puzzle]:
    for first, text in sections(content, _BETWEEN_DIVIDERS):
        if entries := _entries(numbered_lines(text, first)):
            with at(entries[0].line):
                yield _puzzle(entries)


def _entries(lines: list[Line]) -> list[_Entry]:
    entries: list[_Entry] = []
    for line in lines:
        # A grid may run over several lines, and any letter in it is a filled cell.
        in_grid = bool(entries) and entries[-1].key in _GRIDS
        if match := _KEY_LINE.fullmatch(line.text):
            key = _SYNONYMS.get(match[1].lower(), match[1].lower())
            if key in _KEYS or not in_grid:
                entries.append(_Entry(key, line.number, match[2], []))
                continue
        if entries and (in_grid or not line.text.startswith("#")):
            entries[-1].body.append(line)
    return entries


def _puzzle(entries: list[_Entry]) -> Puzzle:
    width, height = _side(entries, "width", "columns"), _side(entries, "height", "rows")
    check_size(width, height)
    goal = next((entry for entry in entries if entry.key == "goal"), None)
    answer = _answer(goal, width, height) if goal else None
    if answer and goal and not any(entry.key in ("rows", "columns") for entry in entries):
        return Puzzle.from_solution(answer, **_credits(entries))
    inks: set[str] = set()
    rows, columns = _clues(entries, "row", height, inks), _clues(entries, "column", width, inks)
    puzzle = Puzzle(rows, columns, solution=answer, **_credits(entries))
    with at((goal or entries[0]).line):
        return check_answer(puzzle)


def _side(entries: list[_Entry], side: str, block: str) -> int:
    size = None
    for entry in entries:
        if entry.key == side or (entry.key == block and entry.value):
            with at(entry.line):
                value = whole_number(_unquote(entry.value), side)
                if size not in (None, value):
                    raise InputError(
                        f"The {side} was already given as {size}.", "put ==== between two puzzles"
                    )
            size = value
    if size is None:
        raise InputError(f"The puzzle has no {side}.", f'add a line like "{side} 10"')
    return size


def _clues(entries: list[_Entry], kind: str, count: int, inks: set[str]) -> tuple[Clue, ...]:
    blocks = [entry for entry in entries if entry.key == f"{kind}s"]
    if not blocks:
        raise InputError(f'The puzzle has no line "{kind}s" with the {kind} clues below it.')
    # `rows 3` may only give the size, and leave the clues to a bare `rows`.
    block, *others = [entry for entry in blocks if not_blank(entry.body)] or blocks[-1:]
    if others:
        raise Broken(f"The {kind}s are given twice. Put ==== between two puzzles.", others[0].line)
    following = next((entry for entry in entries if entry.line > block.line), None)
    if following and following.key not in _KEYS and len(block.body) < count:
        raise Broken(f"Expected a {kind} clue, but found {quoted(following.key)}.", following.line)
    return parse_clues(clue_lines(block.body, count, f"{kind} clue", block.line), inks)


def _answer(goal: _Entry, width: int, height: int) -> Grid | None:
    texts = goal.value, *(line.text for line in goal.body)
    if sum(map(len, texts)) > _LONGEST_GOAL:
        raise Broken(f"The goal is too large; the most is {MAX_SIDE:,} cells a side.", goal.line)
    pieces = ["".join(text.split()) for text in texts]
    cells = "".join(pieces)
    if cells.startswith('"'):
        cells = cells.split('"', 2)[1]
    else:
        length = 0
        for piece in pieces:
            length += len(piece) if length < width * height else 0
        cells = cells[:length]
    if not cells:
        return None
    if len(cells) != width * height:
        raise Broken(
            f"The goal has {counted(len(cells), 'cell')}, but a {width}×{height} grid has "
            f"{width * height:,}.",
            goal.line,
        )
    return grid_from_bits(re.sub("[^01]", "1", cells), width)


def _credits(entries: list[_Entry]) -> Details:
    names = {key: name for name, key in _CREDIT_KEYS.items()}
    details = {}
    for entry in entries:
        if entry.key in names:
            with at(entry.line):
                text = read_text(_unquote(entry.value)) or ""
            details[names[entry.key]] = read_text(_ENTITY.sub(lambda m: html.unescape(m[0]), text))
    return details


def _unquote(value: str) -> str:
    return value[1:-1] if value[:1] + value[-1:] in ('""', "“”") else value
