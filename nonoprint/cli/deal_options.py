"""The flags that say which puzzle, wherever puzzles are dealt."""

from collections.abc import Collection
from dataclasses import asdict, dataclass

import click

from nonoprint.cli.options import Decorator, option_group
from nonoprint.factory import api
from nonoprint.factory.batch import Order


@dataclass(frozen=True)
class Dealing:
    """The flags as they were typed. It equals `Dealing()` if none was."""

    size: str | None = None
    seed: str | None = None
    difficulty: str | None = None
    count: int | None = None
    start: int = 1
    density: float | None = None
    theme: str | None = None
    picture: str | None = None
    image: tuple[str, ...] = ()
    text: str | None = None
    invert: bool = False
    threshold: float | None = None
    repair: str = "flips"

    def order(self) -> Order:
        """Check them, and draw a seed if there is none."""
        return api.order(**asdict(self))


_OPTIONS: dict[str, Decorator] = {
    "size": click.option(
        "--size",
        metavar="N|WxH",
        help="Cells each way, 2 to 100. Default: 10, or what a picture needs.",
    ),
    "seed": click.option(
        "--seed", metavar="TEXT", help="Any text. The same seed gives the same puzzles for ever."
    ),
    "difficulty": click.option(
        "--difficulty",
        metavar="LEVEL",
        help="easy, medium, hard, expert, or 1 to 4. A comma list shares the count out.",
    ),
    "count": click.option("--count", type=int, metavar="N", help="How many different puzzles."),
    "start": click.option(
        "--start", type=int, default=1, metavar="K", help="Begin at number K of the seed's series."
    ),
    "density": click.option(
        "--density", type=float, metavar="SHARE", help="The share of filled cells, such as 0.6."
    ),
    "theme": click.option("--theme", metavar="NAME", help="Pictures of a theme; see: list themes."),
    "picture": click.option("--picture", metavar="NAME", help="One picture, such as cat."),
    "image": click.option(
        "--image", multiple=True, metavar="FILE", help="Your own image or folder; may repeat."
    ),
    "text": click.option("--text", metavar="WORDS", help="A word or short message as the answer."),
    "invert": click.option(
        "--invert", is_flag=True, help="Swap an image's filled and empty cells."
    ),
    "threshold": click.option(
        "--threshold",
        type=float,
        metavar="LEVEL",
        help="Fill an image where it is darker than this: 0 to 1, or a grey level to 255.",
    ),
    "repair": click.option(
        "--repair",
        type=click.Choice(["flips", "givens"], case_sensitive=False),
        default="flips",
        help="Make a picture fair by changing cells (the default), or by printing starter cells.",
    ),
}


def deal_options(without: Collection[str] = ()) -> Decorator:
    """Add the flags, and pass them to the command as `dealing`."""
    return option_group("dealing", Dealing, _OPTIONS, without)
