"""The puzzles of a lesson: the smallest sketches, and some of them coloured in.

Each line of `coloured.txt` is a sketch's number and then its rows, in the letters of the pencils.
"""

from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path

from nonoprint.factory.batch import deal
from nonoprint.factory.pictures.sketches import sketch
from nonoprint.factory.request import Request, Size
from nonoprint.logic.grade import proved
from nonoprint.logic.steps import explain
from nonoprint.logic.techniques import TECHNIQUES, Technique
from nonoprint.model.credits import OWN_AUTHOR
from nonoprint.model.palette import PENCILS
from nonoprint.model.puzzle import Grid, Puzzle
from nonoprint.model.seeds import Stream

SMALL, LARGE = 5, 8

# By number, so that a sketch that is added later changes no seed's lesson. The 5×5 heart and house
# are left for the examples, and the skull for older children.
_SKETCHES = {
    SMALL: "3002 3004 3006 3008 3009 3011 3012 3017 3020 3021 3023 3024 3025 3026 3035 3037 3038 "
    "3039 3040",
    LARGE: "3101 3103 3104 3105 3106 3107 3108 3109 3110 3111 3112 3114 3115 3116 3117 3118 3119 "
    "3120 3121 3122 3124 3125 3126 3127 3128 3129 3130 3131 3132 3133 3134 3138 3139 3140 3141 "
    "3143 3145 3147 3148 3152 3154 3155 3157 3160 3161 3162 3163 3164 3168 3169 3170 3171 3176 "
    "3177 3178 3180 3181 3182 3183",
}
_FEWEST_TO_CHOOSE_FROM = 2
_PATTERN_INKS = 2


def easy_pictures(side: int, is_colour: bool, stream: Stream) -> list[Puzzle]:
    """All that the first lesson's techniques can finish, in the stream's order."""
    return stream.shuffled(p for p in _pictures(side, is_colour) if p.tier == 1)


def practice_puzzle(technique: Technique, is_colour: bool, seed: str) -> Puzzle:
    """One that needs the technique and no later one: a picture, or a pattern if those are few."""
    pictures = [p for p in _pictures(LARGE, is_colour) if _is_for(p, technique)]
    if len(pictures) >= _FEWEST_TO_CHOOSE_FROM:
        return Stream("teach", seed, technique.id, "picture").choice(pictures)
    inks = _PATTERN_INKS if is_colour else None
    request = Request(seed, Size(LARGE, LARGE), technique.tier, colour=is_colour, inks=inks)
    patterns = (deal(request, number) for number in count(1))
    return replace(next(p for p in patterns if _is_for(p, technique)), number=None)


def _is_for(puzzle: Puzzle, technique: Technique) -> bool:
    if puzzle.tier != technique.tier:
        return False
    return (
        max((step.technique for step in explain(puzzle)), key=[*TECHNIQUES].index) == technique.id
    )


@cache
def _pictures(side: int, is_colour: bool) -> list[Puzzle]:
    grids = _coloured() if is_colour else {n: sketch(n)[1] for n in _SKETCHES[side].split()}
    puzzles = (
        proved(Puzzle.from_solution(grid, title=sketch(number)[0]["title"], author=OWN_AUTHOR))
        for number, grid in grids.items()
        if grid.width == side
    )
    return [puzzle for puzzle in puzzles if puzzle]


def _coloured() -> dict[str, Grid]:
    lines = Path(__file__).with_name("coloured.txt").read_text("utf-8").splitlines()
    return {n: Grid(tuple(rows), PENCILS.used_in(rows)) for n, *rows in map(str.split, lines)}
