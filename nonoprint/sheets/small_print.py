"""The foot of a sheet: whose the puzzles are, and the commands that make them again."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby

from nonoprint.errors import InputError, listed
from nonoprint.factory.request import shell_word
from nonoprint.puzzle import DIFFICULTIES, Puzzle
from nonoprint.sheets.design import Design
from nonoprint.sheets.page import Figure
from nonoprint.sheets.scripts import character_name

_START = re.compile(r" --start \d+$")
_LEVEL = re.compile(f"(?<= --difficulty )({'|'.join(DIFFICULTIES)})")


def small_print(puzzles: Sequence[Puzzle], design: Design, width: float) -> Figure:
    lines = small_print_lines(puzzles, design, lambda puzzle: _printable_recipe(puzzle, design))
    return design.face.block("\n".join(lines), width, design.template.small_pt)


def small_print_lines(
    puzzles: Sequence[Puzzle], design: Design, recipe_of: Callable[[Puzzle], str | None]
) -> list[str]:
    credited: dict[str, list[str]] = {}
    for puzzle in puzzles:
        if credit := credit_of(puzzle, design):
            credited.setdefault(credit, []).append(str(puzzle.number))
    lines = [
        credit if len(numbers) == len(puzzles) else f"{', '.join(numbers)}: {credit}"
        for credit, numbers in credited.items()
    ]
    if design.shows("recipe"):
        recipes = list(dict.fromkeys(filter(None, map(recipe_of, puzzles))))
        if not design.shows("difficulty"):
            recipes = [_LEVEL.sub(_as_tier, recipe, count=1) for recipe in recipes]
        # One command serves for a run of puzzles from one series.
        for _, (first, *others) in groupby(recipes, lambda recipe: _START.sub("", recipe)):
            count = f" --count {len(others) + 1}" if others else ""
            lines.append(design.template.say("recipe", command=first + count))
    return lines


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
