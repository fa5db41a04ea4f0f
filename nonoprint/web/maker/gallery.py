"""The built-in pictures as data, for a page to draw."""

from collections.abc import Sequence
from typing import Annotated

from nonoprint.factory.pictures.catalogue import (
    ANY,
    ICON,
    IN_STYLE,
    CataloguePicture,
    drawn_for,
    find_picture,
    find_theme,
    in_theme,
)
from nonoprint.factory.pictures.searching import matching
from nonoprint.factory.request import Size
from nonoprint.jobs.catalogue import Choice, chosen_size, chosen_style
from nonoprint.model.options import TEXT, TEXTS, Declared
from nonoprint.model.puzzle import Grid
from nonoprint.model.work import tracked
from nonoprint.web.maker.task import Json, Reply


class Search(Choice, total=False):
    theme: Annotated[str | None, Declared(TEXT, "Only those of this theme.")]
    search: Annotated[str | None, Declared(TEXT, "Words of a name, a theme, or an emoji.")]


class Thumbnails(Choice, total=False):
    picture: Annotated[Sequence[str], Declared(TEXTS, "Their numbers.", repeats=True)]


def grid_data(grid: Grid) -> Json:
    """As `drawGrid` in thumbnail.js takes it."""
    return {"rows": grid.rows, "inks": {ink.letter: ink.rgb for ink in grid.palette or ()}}


def search(request: Search) -> Reply:
    """Those that suit the size come first. `elsewhere` names the styles that have matches too."""
    style, size = chosen_style(request) or ICON, chosen_size(request)
    side = size and min(size.width, size.height)
    suited = set(in_theme(ANY, side, style))
    found = sorted(_found(request, style), key=lambda entry: entry not in suited)
    pictures = [
        {
            "number": entry.number,
            "name": entry.name,
            "title": entry.title,
            "smallest": entry.smallest,
            "fits": entry in suited,
        }
        for entry in found
    ]
    others = [other for other in IN_STYLE if other != style and _found(request, other)]
    return Reply({"pictures": pictures, "elsewhere": others})


def _found(request: Search, style: str) -> list[CataloguePicture]:
    asked = (request.get("search") or "").strip()
    if not asked:
        return in_theme(find_theme(request.get("theme") or ANY, style), None, style)
    return list(dict.fromkeys(matching(asked, style) + in_theme(asked.lower(), None, style)))


def thumbnails(request: Thumbnails) -> Reply:
    """Each as it would be dealt at the size, or else at the size that it needs."""
    from nonoprint.factory.pictures.named import entry_puzzle

    style, size = chosen_style(request) or ICON, chosen_size(request)
    numbers, grids = request.get("picture", ()), {}
    for number in tracked(numbers, len(numbers), "pictures"):
        entry = find_picture(number, style)
        fits = size and drawn_for(entry, min(size.width, size.height)) == entry
        puzzle = entry_puzzle(entry, size if fits else Size(entry.smallest, entry.smallest, True))
        if puzzle and puzzle.solution:
            grids[number] = grid_data(puzzle.solution)
    return Reply({"grids": grids})
