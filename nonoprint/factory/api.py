"""`nonoprint.make` and `nonoprint.make_batch`: from users' words to an order."""

from collections.abc import Sequence
from os import PathLike
from typing import TypedDict, Unpack

from nonoprint.errors import InputError
from nonoprint.factory.batch import Order
from nonoprint.factory.request import (
    Request,
    SizeLike,
    Subject,
    parse_density,
    parse_size,
    parse_tier,
)
from nonoprint.puzzle import Puzzle
from nonoprint.rng import draw_seed, normal_seed

Difficulty = str | int
ImagePath = str | PathLike[str]


class Look(TypedDict, total=False):
    """What the answers show. Without any of these, they are patterns."""

    density: float | None
    theme: str | None
    picture: str | None
    image: ImagePath | Sequence[ImagePath] | None
    text: str | None
    invert: bool
    threshold: float | None
    repair: str


def make(
    size: SizeLike | None = None,
    seed: str | int | None = None,
    difficulty: Difficulty | None = None,
    *,
    number: int = 1,
    **look: Unpack[Look],
) -> Puzzle:
    """Deal one puzzle, proved fair: the one that `nonoprint make` gives for the same options.

    `size` is `15`, `"20x15"` or `(20, 15)`, width first, and 10 if left out. A seed that is left
    out is drawn, and is in the result. `number` picks a later puzzle of the seed's series.
    `density`, `theme`, `picture`, `image`, `text`, `invert`, `threshold` and `repair` are as the
    flags of those names. Raises `InputError`, or `NotPossibleError` if there is no such puzzle.
    """
    return next(order(size, seed, difficulty, count=1, start=number, **look).deal())


def make_batch(
    count: int,
    size: SizeLike | None = None,
    seed: str | int | None = None,
    difficulty: Difficulty | Sequence[Difficulty] | None = None,
    *,
    start: int = 1,
    jobs: int = 1,
    **look: Unpack[Look],
) -> list[Puzzle]:
    """Deal `count` different puzzles from number `start`, with options as in `make`.

    Several difficulties share the count out in that order. `jobs` does not change the result.
    """
    return list(order(size, seed, difficulty, count=count, start=start, **look).deal(jobs))


def order(
    size: SizeLike | None = None,
    seed: str | int | None = None,
    difficulty: Difficulty | Sequence[Difficulty] | None = None,
    *,
    count: int | None = None,
    start: int = 1,
    **look: Unpack[Look],
) -> Order:
    """Check the options. With no count, there is a puzzle for each difficulty and image."""
    if stray := look.keys() - Look.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(stray)!r}")
    tiers = parse_tiers(difficulty)
    subject, density = _subject(look), look.get("density")
    if subject and density is not None:
        raise InputError("A picture has its own density. Leave out the density or the picture.")
    request = Request(
        seed=draw_seed() if seed is None else normal_seed(seed),
        size=None if size is None else parse_size(size),
        tier=tiers[0] if tiers else None,
        density=None if density is None else parse_density(density),
        subject=subject,
    )
    if count is None:
        count = (subject.default_count if subject else 1) * max(1, len(tiers))
    return Order(request, tiers, count, start)


def parse_tiers(difficulty: Difficulty | Sequence[Difficulty] | None) -> tuple[int, ...]:
    """Read `hard`, `3`, `easy,hard` or a list of difficulties."""
    if difficulty is None:
        return ()
    words = difficulty if isinstance(difficulty, list | tuple) else str(difficulty).split(",")
    tiers = tuple(map(parse_tier, words))
    if len(set(tiers)) < len(tiers):
        raise InputError("A difficulty is named twice. Name each once; the count is shared out.")
    return tiers


def _subject(look: Look) -> Subject | None:
    image = look.get("image")
    images = [image] if isinstance(image, str | PathLike) else list(image or ())
    named = (look.get("theme"), look.get("picture"), look.get("text"), look.get("threshold"))
    invert, repair = look.get("invert", False), look.get("repair", "flips")
    if all(value is None for value in named) and not images and not invert and repair == "flips":
        return None
    from nonoprint.factory.pictures import subject_from

    return subject_from(
        theme=look.get("theme"),
        picture=look.get("picture"),
        images=images,
        text=look.get("text"),
        invert=invert,
        threshold=look.get("threshold"),
        repair=repair,
    )
