"""The scenes that a subject may be set in, and the small pictures that they are made of."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from nonoprint.factory.pictures.masks import Ink, summed


class Scene(NamedTuple):
    """Each name is that of a picture in `scenery.txt`."""

    floor: str = ""
    depth: int = 0
    """The rows of the floor that are below the subject. Any others rise behind it."""
    stands: bool = True
    """False if the subject floats in the middle."""
    standing: str = ""
    floating: str = ""
    """Both are placed in order, wherever there is room. A name with `*` comes round again."""
    ceiling: str = ""
    wall: str = ""
    framed: bool = False
    night: bool = False


_DAY = "sun|small-sun|corner-sun cloud* small-cloud* gull* small-gull*"
_STARS = "bright-star* star* star* dot* dot*"
_WATER = "fish* bubble* small-fish* small-bubble* small-bubble*"

SCENES = {
    "meadow": Scene("grass", 2, True, "flower* tuft* blade*", _DAY),
    "garden": Scene("grass", 2, True, "flower* flower* tuft*", "small-sun butterfly* small-cloud*"),
    "farm": Scene("fence", 2, True, "", _DAY),
    "forest": Scene("grass", 2, True, "fir* small-fir* tuft*", "small-cloud* gull* small-gull*"),
    "park": Scene("grass", 2, True, "tree* tuft*", _DAY),
    "tropics": Scene("sand", 2, True, "palm* tuft*", "sun|small-sun|corner-sun gull* small-gull*"),
    "desert": Scene("sand", 2, True, "cactus* blade*", "sun|small-sun|corner-sun small-gull*"),
    "autumn": Scene("grass", 2, False, "tuft*", "leaf*"),
    "rain": Scene("ripples", 2, False, "", "drop*"),
    "road": Scene("road", 3, True, "tree|lamp lamp*", _DAY),
    "rails": Scene("rails", 2, True, "small-fir*", _DAY),
    "sea": Scene("waves", 3, True, "", _DAY),
    "reef": Scene("seabed", 2, False, "weed* short-weed*", _WATER, "ripples"),
    "sky": Scene("cloud-bank", 1, False, "", _DAY),
    "table": Scene("cloth", 3),
    "kitchen": Scene("cloth", 3, wall="stripes"),
    "room": Scene("boards", 2, floating="window|picture picture"),
    "parlour": Scene("boards", 2, wall="stripes"),
    "wall": Scene("boards", 2, wall="bricks"),
    "party": Scene("cloth", 3, True, "", "balloon* sparkle* confetti*", "bunting"),
    "stage": Scene("stage", 2, False, "", "notes* note* note*"),
    "frame": Scene(stands=False, floating="sparkle*", framed=True),
    "hearts": Scene(stands=False, floating="heart*", framed=True),
    "stripes": Scene(stands=False, wall="staves"),
    "night": Scene("grass", 2, True, "small-fir* tuft*", f"moon {_STARS}", night=True),
    "haunt": Scene("grass", 2, False, "tuft*", f"moon bat* {_STARS}", night=True),
    "snow": Scene("snow", 2, True, "fir* small-fir*", "flake* star* dot* dot*", night=True),
    "lake": Scene("waves", 3, True, "", f"moon {_STARS}", night=True),
    "deep": Scene("seabed", 2, False, "weed* short-weed*", _WATER, night=True),
    "space": Scene(stands=False, floating=f"planet|moon {_STARS}", night=True),
    "stars": Scene(stands=False, floating=_STARS, night=True),
    "concert": Scene(stands=False, floating="notes* note* note* star*", night=True),
    "supper": Scene("cloth", 3, night=True),
    "dark": Scene(stands=False, framed=True, night=True),
}


@cache
def motif(name: str, scale: int = 1) -> Ink:
    """A picture of `scenery.txt`, enlarged with its corners rounded."""
    small = _motifs()[name]
    reach = scale // 2
    large = np.pad(small.repeat(scale, axis=0).repeat(scale, axis=1), reach, "edge")
    table, side = summed(large), 2 * reach + 1
    near = table[side:, side:] - table[side:, :-side] - table[:-side, side:] + table[:-side, :-side]
    rounded: Ink = near * 9 >= side * side * 4
    return rounded


@cache
def _motifs() -> dict[str, Ink]:
    text = Path(__file__).with_name("scenery.txt").read_text("utf-8")
    motifs = {}
    for paragraph in text.split("\n\n")[1:]:
        names, *lines = paragraph.splitlines()
        for name in re.finditer(r"\S+", names):
            rows = [line[name.start() :].partition(" ")[0] for line in lines]
            motifs[name[0]] = np.array([[cell == "#" for cell in row] for row in rows if row])
    return motifs
