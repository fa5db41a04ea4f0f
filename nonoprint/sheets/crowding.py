"""What gives way on a sheet that is short of room."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from nonoprint.model.work import warn
from nonoprint.sheets.design import Design
from nonoprint.words.messages import use
from nonoprint.words.text import listed

_MISSED = {"example": "the example", "rules": "the rules", "recipe": "the command"}


@lru_cache(maxsize=16)
def packed(design: Design) -> Design:
    """Made once, since caches know a design by its identity."""
    return replace(design, is_packed=True)


def with_fewer_words(design: Design) -> Iterator[Design]:
    """Ever fewer, in large print, where they take a third of the page. A given title stays."""
    if not design.template.is_large_print:
        return
    if design.title == design.template.say("title"):
        yield (design := replace(design, title=""))
    for part in ("size", *_MISSED):
        if design.shows(part):
            yield (design := design.showing(**{part: False}))


def warn_of_lost_words(design: Design, terse: Design) -> None:
    if lost := [_MISSED[part] for part in _MISSED if design.shows(part) and not terse.shows(part)]:
        warn(
            f"To keep the puzzle on one page, there is no room for {listed(lost)}.",
            "use a smaller size" if design.template.paper == "a3" else use("paper", "a3"),
            code="no-room-for-words",
        )
