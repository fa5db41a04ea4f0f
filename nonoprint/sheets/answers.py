"""Answer keys: small grids, many to a page."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from nonoprint.puzzle import Grid, Puzzle
from nonoprint.sheets.design import Design
from nonoprint.sheets.furniture import heading
from nonoprint.sheets.grids import answer_figure
from nonoprint.sheets.page import MM, Figure, Item, Page, Rect, paged, stacked

_GAP = 6 * MM
_LEAST_CELL, _LARGEST_CELL = 2 * MM, 6 * MM
_USUAL_SIDE = 40 * MM
_SIDE_UNDER_A_PUZZLE = 34 * MM
_CROPPED_WIDTH = 110 * MM
_MOST_ON_ONE_PAGE = 60


class Answer(NamedTuple):
    label: str
    detail: str
    """In lighter type after the label."""
    picture: Grid


def answers_to(puzzles: Iterable[Puzzle], design: Design, words: str = "puzzle") -> list[Answer]:
    """An answer for each puzzle that has a solution, under the pupil's name or the number."""
    return [
        Answer(
            puzzle.name or design.template.say(words, number=puzzle.number),
            puzzle.title or "",
            puzzle.solution,
        )
        for puzzle in puzzles
        if puzzle.solution
    ]


def answer_pages(
    answers: Sequence[Answer], design: Design, side: float = _USUAL_SIDE
) -> Iterator[Page]:
    if not answers:
        return
    if design.template.crop:
        widest = max(answer.picture.width for answer in answers) * _LARGEST_CELL
        width = min(
            design.box.width,
            max(_CROPPED_WIDTH / 2, min(widest, _CROPPED_WIDTH)) * min(len(answers), 2),
        )
        design = replace(design, width=width + 2 * design.margin)
    box = design.box
    head = heading(design.template.say("answers"), design, box.width, aside=design.title)
    body = box.inset(top=head.height + _GAP)
    for figure in flow_answers(answers, design, body.width, body.height, side):
        height = body.y + figure.height + design.margin if design.template.crop else design.height
        yield Page(design.width, height, head.at(box.x, box.y) + figure.at(body.x, body.y))


def flow_answers(
    answers: Sequence[Answer],
    design: Design,
    width: float,
    height: float,
    side: float = _USUAL_SIDE,
) -> Iterator[Figure]:
    """The answers in rows, a figure for each page: as large as keeps a few of them on one."""
    most = _columns(width, max(side, 7 * design.template.small_pt), answers)
    if len(answers) <= _MOST_ON_ONE_PAGE:
        fewest = min(len(answers), 2) if design.template.crop else 2
        for columns in range(fewest, most):
            rows = _rows(answers, design, width, height, columns)
            pages = list(islice(paged(rows, height, height, _GAP), 2))
            if len(pages) == 1:
                return iter(pages)
    return paged(_rows(answers, design, width, height, most), height, height, _GAP)


def earlier_answers(puzzles: Sequence[Puzzle], design: Design, width: float) -> Figure:
    """The strip under a puzzle that answers the page before."""
    answers = answers_to(puzzles, design, "previous")
    if not answers:
        return Figure([], width, 0)
    side = _SIDE_UNDER_A_PUZZLE
    columns = min(_columns(width, side * 0.8, answers), len(answers))
    rule = Figure([Rect(0, 0, width, design.template.line_pt)], width, design.template.line_pt)
    rows = _rows(answers, design, width, design.box.height / 3, columns, side)
    return stacked([rule, *rows], _GAP / 2)


def _columns(width: float, side: float, answers: Sequence[Answer]) -> int:
    """How many stand side by side. The narrowest decides; a wider one takes several places."""
    cells = min(answer.picture.width for answer in answers)
    side = max(min(side, cells * _LARGEST_CELL), side * 0.7, cells * _LEAST_CELL + 3)
    return max(1, int((width + _GAP) / (side + _GAP)))


def _rows(
    answers: Sequence[Answer],
    design: Design,
    width: float,
    height: float,
    columns: int,
    side: float | None = None,
) -> Iterator[Figure]:
    pitch, frame = (width + _GAP) / columns, design.template.heavy_line_pt
    side = min(side or width, pitch - _GAP) - frame
    row: list[tuple[float, Figure, Figure]] = []
    taken = 0
    for answer in answers:
        picture = answer.picture
        cell = min(max(side / max(picture.width, picture.height), _LEAST_CELL), _LARGEST_CELL)
        cell = min(cell, (width - frame) / picture.width)
        places = min(columns, int((picture.width * cell + frame + _GAP) / pitch - 1e-6) + 1)
        label = _label(answer, design, places * pitch - _GAP)
        cell = min(cell, (height - label.height - _GAP) / picture.height)
        if taken + places > columns:
            yield _row(row, width)
            row, taken = [], 0
        row.append((taken * pitch, label, answer_figure(picture.rows, cell, design)))
        taken += places
    yield _row(row, width)


def _label(answer: Answer, design: Design, width: float) -> Figure:
    face, least = design.face, design.template.small_pt
    size = max(least, design.template.body_pt * 0.86)
    label = face.block(answer.label, width, size, least=least, bold=True)
    after = face.width(answer.label, size, True) + size * 0.6
    if after + face.width(answer.detail, size) <= width:
        return label._replace(items=label.items + face.line(answer.detail, after, 0.9 * size, size))
    return stacked([label, face.block(answer.detail, width, size, least=least)])


def _row(row: Sequence[tuple[float, Figure, Figure]], width: float) -> Figure:
    top = max(label.height for _, label, _ in row) + 1 * MM
    items: list[Item] = []
    for x, label, grid in row:
        items += label.at(x, top - 1 * MM - label.height) + grid.at(x, top)
    return Figure(items, width, top + max(grid.height for _, _, grid in row))
