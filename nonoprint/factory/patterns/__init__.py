"""Patterns."""

from nonoprint.errors import NotPossibleError
from nonoprint.factory.patterns.repair import repaired
from nonoprint.factory.patterns.shapes import Style, draw
from nonoprint.factory.request import Request
from nonoprint.logic.grade import grade_of
from nonoprint.puzzle import Grid, Puzzle
from nonoprint.rng import Stream


def run_length(request: Request) -> int:
    return 8


def deal_run(request: Request, numbers: range) -> list[Puzzle]:
    return [_deal(request, number) for number in numbers]


def _deal(request: Request, number: int) -> Puzzle:
    stream = Stream("pattern", request.seed, request.width, request.height, number)
    density = request.density or 580
    for attempt in range(2000):
        style = Style(((1, 0), (0, 1)) * (2 - attempt % 3))
        start = Grid(draw(stream, request.width, request.height, style, density))
        picture = repaired(start, request.tier or 4, density, "none", stream)
        grade = picture and grade_of(picture)
        if picture and grade and request.tier in (None, grade.tier):
            recipe = request.recipe(number)
            return Puzzle.from_solution(
                picture, grade=grade, seed=request.seed, number=number, recipe=recipe
            )
    raise NotPossibleError("No such puzzle turned up.")
