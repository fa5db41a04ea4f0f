"""The foot of a sheet: whose the puzzles are, and the commands that make them again."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from nonoprint.errors import InputError, listed
from nonoprint.factory.request import shell_word
from nonoprint.puzzle import DIFFICULTIES, Puzzle
from nonoprint.sheets.design import Design
from nonoprint.sheets.page import Figure
from nonoprint.sheets.scripts import character_name

_START = re.compile(r"(.*?)(?: --start (\d{1,12}))?", re.DOTALL)
_LEVEL = re.compile(f"(?<= --difficulty )({'|'.join(DIFFICULTIES)})")


def small_print(
    puzzles: Sequence[Puzzle], design: Design, width: float, answered: Sequence[Puzzle] = ()
) -> Figure:
    """`answered` are other puzzles whose pictures the page shows, and so must credit."""
    lines = credit_lines([*answered, *puzzles], design)
    if design.shows("recipe"):
        lines += recipe_lines([_printable_recipe(puzzle, design) for puzzle in puzzles], design)
    return design.face.block("\n".join(lines), width, design.template.small_pt)


def credit_lines(puzzles: Sequence[Puzzle], design: Design) -> list[str]:
    credited: dict[str, list[str]] = {}
    for puzzle in puzzles:
        if credit := credit_of(puzzle, design):
            credited.setdefault(credit, []).append(str(puzzle.number))
    return [
        credit if len(numbers) == len(puzzles) else f"{', '.join(numbers)}: {credit}"
        for credit, numbers in credited.items()
    ]


def recipe_lines(recipes: Iterable[str | None], design: Design) -> list[str]:
    """One command serves for each unbroken run of numbers from one series."""
    commands = list(dict.fromkeys(filter(None, recipes)))
    if not design.shows("difficulty"):
        commands = [_LEVEL.sub(_as_tier, command, count=1) for command in commands]
    lines = []
    for _, ((_, first), *others) in groupby(enumerate(commands), lambda at: _run_of(*at)):
        count = f" --count {len(others) + 1}" if others else ""
        lines.append(design.template.say("recipe", command=first + count))
    return lines


def _run_of(place: int, command: str) -> tuple[str, int]:
    """Equal for neighbours whose numbers follow on."""
    parts = _START.fullmatch(command)
    assert parts
    return parts[1], int(parts[2] or 1) - place


def _as_tier(level: re.Match[str]) -> str:
    """The command needs the difficulty, but a digit does not announce it."""
    return str(DIFFICULTIES.index(level[0]) + 1)


def credit_of(puzzle: Puzzle, design: Design) -> str:
    author = puzzle.author and design.template.say("credit", credit=puzzle.author)
    return " · ".join(filter(None, (author, puzzle.copyright, puzzle.license)))


def _printable_recipe(puzzle: Puzzle, design: Design) -> str | None:
    """A seed is any text, so one that paper cannot show exactly is spelt as shells read it."""
    seed = puzzle.seed or ""
    lacking = [character for character in seed if not _can_print(character, design)]
    if not puzzle.recipe or not (lacking or "  " in seed):
        return puzzle.recipe
    if lacking:
        design.warn(
            "seed",
            f"The font lacks {listed(dict.fromkeys(map(character_name, lacking)))}, so the small "
            "print spells the seed with escapes that bash and zsh read.",
        )
    spelt = re.sub(rb"[^a-z0-9-]", lambda byte: b"\\x%02x" % byte[0][0], seed.encode()).decode()
    return puzzle.recipe.replace(f"--seed {shell_word(seed)}", f"--seed $'{spelt}'")


def _can_print(character: str, design: Design) -> bool:
    try:
        design.face.width(character, 1)
    except InputError:
        return False
    return character.isprintable()
