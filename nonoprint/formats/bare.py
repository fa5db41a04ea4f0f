"""What .mk, .nin and .cwd share: a size, then a line for each clue."""

from nonoprint.errors import InputError
from nonoprint.formats.parsing import Broken, Content, Line, clue_lines, not_blank, parse_clues
from nonoprint.puzzle import Puzzle


def split_size(content: Content, what: str) -> tuple[str, str, Line, list[Line]]:
    """The two numbers that open a file, the line of the second, and the lines after it."""
    lines = content.lines()
    words: list[str] = []
    for line in not_blank(lines)[:2]:
        words += line.text.split(maxsplit=2)
        if len(words) == 2:
            return words[0], words[1], line, lines[line.number :]
        if len(words) > 2:
            raise Broken(f"Expected the size here: {what}.", line.number)
    raise InputError(f"The file must start with its size: {what}.")


def from_lines(lines: list[Line], width: int, height: int, start: int) -> Puzzle:
    """The puzzle whose row clues and then column clues are these lines."""
    chosen = clue_lines(lines, height + width, "clue", start)
    return Puzzle(parse_clues(chosen[:height]), parse_clues(chosen[height:]))
