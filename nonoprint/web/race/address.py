"""The query that names a solo puzzle: read as people type it, and written in one way only."""

import re
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlencode

from nonoprint.factory.pictures.catalogue import find_theme
from nonoprint.factory.request import parse_size, parse_tier
from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import DIFFICULTIES
from nonoprint.model.seeds import draw_seed, normal_seed
from nonoprint.play.race.settings import SIZES, Settings
from nonoprint.web.race.worker import Wanted
from nonoprint.words.text import listed, quoted, unknown

KEYS = ("size", "difficulty", "theme", "seed", "start")

# What newsletters, social sites and caches add to a link on its way.
_ADDED_ON_THE_WAY = re.compile(r"(utm|mc|ml|ck|mkt|vero)_.*|.*clid|_.*|igsh(id)?|ref|source|si")


def read_address(pairs: Iterable[tuple[str, str]]) -> Wanted:
    query = _settings_among(pairs)
    difficulty, theme = query.get("difficulty"), query.get("theme")
    settings = Settings(
        _read_size(query["size"]) if "size" in query else Settings.size,
        difficulty and DIFFICULTIES[parse_tier(difficulty) - 1],
        theme and find_theme(theme),
    )
    start = query.get("start", "1")
    if not (start.isdecimal() and len(start) <= 9):
        raise InputError(f"The start is a puzzle's number, like 12; {quoted(start)} is not.")
    seed = normal_seed(query["seed"]) if "seed" in query else draw_seed()
    return Wanted(settings, seed, int(start))


def address_of(wanted: Wanted) -> str:
    """The one spelling of a puzzle's query, under which a browser saves it."""
    start = wanted.number if wanted.number > 1 else None
    values = {**vars(wanted.settings), "seed": wanted.seed, "start": start}
    return urlencode({key: value for key, value in values.items() if value})


def _settings_among(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """A key that is passed over would deal another puzzle than the one that was meant."""
    query: dict[str, str] = {}
    for typed, value in pairs:
        key = typed.strip().lower().removeprefix("amp;")
        if _ADDED_ON_THE_WAY.fullmatch(key):
            continue
        if key not in KEYS:
            raise InputError(unknown("setting", typed, KEYS))
        if value and query.setdefault(key, value) != value:
            both = f"{quoted(query[key])} and {quoted(value)}"
            raise InputError(f"The address gives the {key} twice, as {both}. Keep one.")
    return query


def _read_size(text: str) -> int:
    with suppress(InputError):  # Its advice is for paper, which has more sizes.
        width, height, _ = parse_size(text)
        if width == height and width in SIZES:
            return width
    sizes = listed(map(str, SIZES), "or")
    raise InputError(f"{quoted(text)} is not a size in the browser. Choose {sizes}.")
