"""The pages after the last chapter: hints and answers, each with its puzzle's page."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from nonoprint.puzzle import Puzzle
from nonoprint.sheets.answers import Answer, flow_answers
from nonoprint.sheets.book.chapters import divider
from nonoprint.sheets.book.leaves import Frame, Leaf, centred
from nonoprint.sheets.diagrams import side_by_side
from nonoprint.sheets.hints import flow_hints
from nonoprint.sheets.layout import GAP
from nonoprint.sheets.page import MM, Figure, Text
from nonoprint.sheets.typeface import tidy

_NARROWEST_COLUMN = 15
"""In ems."""
_ANSWER_CELL = 2.3 * MM
_LEAST_ANSWER, _LARGEST_ANSWER = 34 * MM, 50 * MM
_WELL_FILLED = 0.87


class Section(NamedTuple):
    leaves: list[Leaf]
    places: list[int]
    """For each puzzle, the index of the leaf that has it."""


def hint_section(puzzles: Sequence[Puzzle], pages: Sequence[int], frame: Frame) -> Section:
    design, say, (_, _, width, height) = frame.design, frame.design.template.say, frame.body()
    labels = {
        puzzle.number: f"{say('puzzle', number=puzzle.number)} · {say('book_page', page=page)}"
        for puzzle, page in zip(puzzles, pages, strict=True)
    }
    across = 2 if width >= 2 * _NARROWEST_COLUMN * design.template.body_pt else 1
    narrow = (width + GAP) / across - GAP
    # At 18 pt the reasons would take nearly as many pages as the puzzles.
    brief = frame.book.is_large_print
    columns = list(
        flow_hints(puzzles, design, narrow, height, False, lambda p: labels[p.number], brief)
    )
    figures = [side_by_side(columns[n : n + across], GAP) for n in range(0, len(columns), across)]
    title = say("book_hints")
    opener = divider("?", title, "", say("book_hints_intro"), frame)
    return _section(opener, title, figures, labels.values())


def answer_section(puzzles: Sequence[Puzzle], pages: Sequence[int], frame: Frame) -> Section:
    say = frame.design.template.say
    answers = [
        Answer(
            str(puzzle.number),
            " · ".join(filter(None, (puzzle.title, say("book_page", page=page)))),
            puzzle.solution,
        )
        for puzzle, page in zip(puzzles, pages, strict=True)
        if puzzle.solution
    ]
    figures = _answer_figures(answers, frame)
    title = say("answers")
    opener = divider("!", title, "", say("book_answers_intro"), frame)
    return _section(opener, title, figures, (answer.label + answer.detail for answer in answers))


def _answer_figures(answers: Sequence[Answer], frame: Frame) -> list[Figure]:
    """A little narrower than the page, if that makes room for one more row."""
    _, _, width, height = frame.body()
    widest = _ANSWER_CELL * max(answer.picture.width for answer in answers)
    side = min(max(widest, _LEAST_ANSWER), _LARGEST_ANSWER)

    def flow(share: float) -> Iterator[Figure]:
        return flow_answers(answers, frame.design, width * share, height, side * share)

    full = (share for share in (1, 0.96, 0.92) if next(flow(share)).height >= _WELL_FILLED * height)
    return [centred(figure, width) for figure in flow(next(full, 1))]


def _section(opener: Leaf, title: str, figures: Sequence[Figure], labels: Iterable[str]) -> Section:
    """Each puzzle's place is where its label was in fact set, whatever broke it into lines."""
    texts = [
        "".join([item.text for item in figure.items if isinstance(item, Text)]).replace(" ", "")
        for figure in figures
    ]
    places, index, start = [], 0, 0
    for label in labels:
        while (start := texts[index].find(tidy(label).replace(" ", ""), start) + 1) == 0:
            index += 1
        places.append(1 + index)
    return Section([opener, *(Leaf.of(figure, title) for figure in figures)], places)
