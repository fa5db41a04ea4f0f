"""Pictures as answers: a theme, one named picture, an image, words, or a grid from code.

`subject_from` gives a `PictureSubject`, which deals proved puzzles and can also give its picture
raw at any size (`outline`). A `themes.Theme` can also pick pictures for a label.

    icon, image or words -> renderings (sampling, pixel_art, lettering) -> fair (flips, givens)

Importing this loads nothing heavy; each kind of subject brings in what it needs.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Unpack

from nonoprint.factory.options import COLOUR, WOODCUT, Look, style_of
from nonoprint.factory.pictures.fair import check_repair, fair_puzzle, too_easy
from nonoprint.factory.pictures.subject import PictureSubject
from nonoprint.factory.request import MAX_SIDE, Request, parse_tier
from nonoprint.model.errors import InputError
from nonoprint.model.options import needs
from nonoprint.model.puzzle import Grid, Puzzle
from nonoprint.model.sources import one_or_more
from nonoprint.words.messages import Phrase, leave_out, options_listed, use

_SOURCES = ("theme", "picture", "image", "text")


def subject_from(**look: Unpack[Look]) -> PictureSubject | None:
    """Check the picture options, and give what they ask for; None if that is no picture."""
    theme, picture, text = look.get("theme"), look.get("picture"), look.get("text")
    images, repair = one_or_more(look.get("image")), look.get("repair", "flips") or ""
    invert, threshold = bool(look.get("invert")), look.get("threshold")
    check_repair(repair)
    values = (theme, picture, images or None, text)
    asked = [name for name, value in zip(_SOURCES, values, strict=True) if value is not None]
    if len(asked) > 1:
        cause = Phrase("{these} each choose the picture.", these=options_listed(asked))
        raise InputError(cause, "give only one of them", code="conflict", field=asked[-1])
    if not images and (invert or threshold is not None):
        raise needs("invert" if invert else "threshold", ["image"])
    if not asked and repair != "flips":
        raise needs("repair", _SOURCES)
    style = style_of(look)
    if style == WOODCUT and theme is None and picture is None:
        cause = Phrase("A woodcut is drawn from a {theme} or a {picture}.")
        ways = [leave_out("style")] if asked else [use("theme", "any"), leave_out("style")]
        raise InputError(cause, *ways, code="needs-another", field="style")

    if images:
        from nonoprint.factory.pictures.images import Images

        subject = Images.of(images, invert, threshold, repair)
        return replace(subject, colour=style == COLOUR, inks=look.get("inks"))
    if text is not None:
        from nonoprint.factory.pictures.words import Words

        return Words.of(text)
    if not asked:
        return None
    from nonoprint.factory.pictures.catalogue import find_picture, find_theme
    from nonoprint.factory.pictures.themes import Picture, Theme

    inks = look.get("inks")
    if theme is not None:
        return Theme(find_theme(str(theme), style), style=style, inks=inks, repair=repair)
    return Picture(find_picture(str(picture), style), inks, repair=repair)


def from_grid(
    rows: Grid | Iterable[Iterable[object]],
    *,
    difficulty: str | int | None = None,
    repair: str = "flips",
    title: str | None = None,
) -> Puzzle:
    """A puzzle, proved fair, whose answer is this picture.

    `rows` holds rows of truth values (lists, a numpy array), or strings of `#` and `.`, or is a
    `Grid`, which may be in colour. An unfair picture has a few cells flipped, at most 5%, and gets
    starter cells for the rest; with `repair="givens"` it gets starter cells alone and stays as it
    is. `note` says what was done.

    A `difficulty` is met exactly, with starter cells if the picture is harder than that. If it is
    easier, `NotPossibleError` is raised.
    """
    check_repair(repair)
    grid, tier = Grid.of(rows), None if difficulty is None else parse_tier(difficulty)
    size = f"{grid.width}×{grid.height}"
    if max(grid.width, grid.height) > MAX_SIDE:
        raise InputError(
            f"The grid is {size}; the most is {MAX_SIDE} cells a side.", code="too-large"
        )
    puzzle = fair_puzzle([grid], tier, repair)
    if not puzzle:
        raise too_easy("The grid", size, tier)
    return replace(puzzle, title=title)


def preview_png(request: Request, puzzles: Sequence[Puzzle]) -> bytes:
    """Each image beside its grid and the cells that were changed or given."""
    from nonoprint.factory.pictures.images import Images
    from nonoprint.factory.pictures.preview import preview

    if not isinstance(request.subject, Images):
        raise needs("preview", ["image"])
    return preview(request.subject, request.size, puzzles)
