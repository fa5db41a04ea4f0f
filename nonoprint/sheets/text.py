"""Sheets as text, for a terminal."""

from collections.abc import Sequence

from nonoprint.model.puzzle import UNKNOWN, Puzzle
from nonoprint.sheets.answers import Answer, answers_to
from nonoprint.sheets.design import Design
from nonoprint.sheets.headings import caption_words
from nonoprint.sheets.small_print import credit_lines, recipe_lines
from nonoprint.words.text import printable

_NEW_PAGE = "\f\n"


def sheets_text(
    puzzles: Sequence[Puzzle], design: Design, previous: Sequence[Puzzle] | None, hints: bool
) -> str:
    """With `previous`, each puzzle has the answer to the one before it, starting from its last."""
    sheets = [printable(design.title) + "\n"] if design.title else []
    for puzzle in puzzles:
        title = " · ".join(filter(None, (puzzle.name, *caption_words(puzzle, design))))
        foot = credit_lines([puzzle], design)
        foot += recipe_lines([puzzle], design) if design.shows("recipe") else []
        lines = [printable(title), *clued_grid(puzzle, puzzle.start), *map(printable, foot)]
        sheets.append("\n".join(lines) + "\n")
        if previous is not None:
            sheets += map(_answer_text, answers_to(previous[-1:], design, "previous"))
            previous = [puzzle]
    if not hints:
        return "\n".join(sheets)
    from nonoprint.sheets.hints import hints_text

    return "\n".join(sheets) + _NEW_PAGE + hints_text(puzzles, design)


def answers_text(answers: Sequence[Answer], design: Design) -> str:
    if not answers:
        return ""
    title = printable(design.template.say("answers")) + "\n"
    return _NEW_PAGE + "\n".join([title, *map(_answer_text, answers)])


def _answer_text(answer: Answer) -> str:
    title = " · ".join(filter(None, (answer.label, answer.detail)))
    return "\n".join([printable(title), *(" ".join(row) for row in answer.picture.rows)]) + "\n"


def clued_grid(puzzle: Puzzle, marks: Sequence[str]) -> list[str]:
    """The lines of a grid in ASCII, with its clues and a rule after every fifth line."""
    rows = [[*map(str, clue or (0,))] for clue in puzzle.rows]
    columns = [[*map(str, clue or (0,))] for clue in puzzle.columns]
    row_slot, cell = (max(len(n) for clue in clues for n in clue) for clues in (rows, columns))
    margin = max(map(len, rows)) * (row_slot + 1)

    def across(cells: Sequence[str], bar: str) -> str:
        groups = (cells[start : start + 5] for start in range(0, len(cells), 5))
        return bar + "".join("".join(f" {c:>{cell}}" for c in g) + f" {bar}" for g in groups)

    ruled = across([UNKNOWN] * puzzle.width, "+")
    rule = " " * margin + "".join(symbol if symbol == "+" else "-" for symbol in ruled)
    lines = []
    for depth in range(max(map(len, columns)), 0, -1):
        numbers = [clue[-depth] if depth <= len(clue) else "" for clue in columns]
        lines.append((" " * margin + across(numbers, " ")).rstrip())
    for index, (clue, row) in enumerate(zip(rows, marks, strict=True)):
        if index % 5 == 0:
            lines.append(rule)
        lines.append("".join(f"{n:>{row_slot}} " for n in clue).rjust(margin) + across(row, "|"))
    return [*lines, rule]
