"""The pages after the last chapter: hints and answers, each with its puzzle's page."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from nonoprint.puzzle import Puzzle
from nonoprint.sheets.answers import Answer, flow_answers
from nonoprint.sheets.book.chapters import divider
from nonoprint.sheets.book.leaves import Frame, Leaf
from nonoprint.sheets.diagrams import side_by_side
from nonoprint.sheets.hints import flow_hints
from nonoprint.sheets.layout import GAP
from nonoprint.sheets.page import Figure, Text
from nonoprint.sheets.typeface import tidy

_NARROWEST_COLUMN = 15
"""In ems."""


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
    columns = list(
        flow_hints(puzzles, design, narrow, height, False, lambda puzzle: labels[puzzle.number])
    )
    figures = [side_by_side(columns[n : n + across], GAP) for n in range(0, len(columns), across)]
    title = say("book_hints")
    opener = divider("?", title, "", say("book_hints_intro"), frame)
    return _section(opener, title, figures, labels.values())


def answer_section(puzzles: Sequence[Puzzle], pages: Sequence[int], frame: Frame) -> Section:
    design, say, body = frame.design, frame.design.template.say, frame.body()
    answers = [
        Answer(
            str(puzzle.number),
            " · ".join(filter(None, (puzzle.title, say("book_page", page=page)))),
            puzzle.solution,
        )
        for puzzle, page in zip(puzzles, pages, strict=True)
        if puzzle.solution
    ]
    figures = list(flow_answers(answers, design, body.width, body.height))
    title = say("answers")
    opener = divider("!", title, "", say("book_answers_intro"), frame)
    return _section(opener, title, figures, (answer.label + answer.detail for answer in answers))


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
