"""Pictures as answers: a theme, named pictures, images, words, or a grid from code.

`subject_from` gives a `PictureSubject`, which deals proved puzzles and can also give its picture
raw at any size (`outline`). A `themes.Theme` can also pick pictures for a label.

    icon, image or words -> renderings (sampling, pixel_art, lettering) -> fair (flips, givens)

Importing this loads nothing heavy; each kind of subject brings in what it needs.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Unpack

from nonoprint.factory.options import COLOUR, WOODCUT, WORD_LIST, Look, style_of
from nonoprint.factory.pictures.fair import check_repair, fair_puzzle, too_easy
from nonoprint.factory.pictures.several import Several
from nonoprint.factory.pictures.subject import FixedSubject, PictureSubject
from nonoprint.factory.request import MAX_SIDE, Request, parse_tier
from nonoprint.model.errors import InputError
from nonoprint.model.options import WHOLE, needs
from nonoprint.model.puzzle import Grid, Puzzle
from nonoprint.model.sources import one_or_more, readable
from nonoprint.words.messages import Phrase, leave_out, options_listed, use
from nonoprint.words.text import quoted

_SOURCES = ("theme", "picture", "image", "text", "words")
_FOR_IMAGES = ("invert", "threshold", "crop", "candidate")
_MOST_STARTERS = MAX_SIDE**2


def subject_from(**look: Unpack[Look]) -> PictureSubject | None:
    """Check the picture options, and give what they ask for; None if that is no picture."""
    theme, picture, text = look.get("theme"), look.get("picture"), look.get("text")
    images, repair = one_or_more(look.get("image")), look.get("repair", "flips") or ""
    check_repair(repair)
    values = (theme, picture, images or None, text, look.get("words"))
    asked = [name for name, value in zip(_SOURCES, values, strict=True) if value is not None]
    if len(asked) > 1:
        cause = Phrase("{these} each choose the picture.", these=options_listed(asked))
        raise InputError(cause, "give only one of them", code="conflict", field=asked[-1])
    for name in () if images else _FOR_IMAGES:
        if look.get(name) is not None and look.get(name) is not False:
            raise needs(name, ["image"])
    if not asked and repair != "flips":
        raise needs("repair", _SOURCES)
    if (most := look.get("max_starters")) is not None:
        WHOLE._replace(span=(0, _MOST_STARTERS)).checked("max_starters", most)
    style = style_of(look)
    if style == WOODCUT and theme is None and picture is None and not images:
        cause = Phrase("A woodcut is drawn from a {theme}, a {picture} or an {image}.")
        ways = [leave_out("style")] if asked else [use("theme", "any"), leave_out("style")]
        raise InputError(cause, *ways, code="needs-another", field="style")

    if images:
        from nonoprint.factory.pictures.images import Images

        return Images.of(images, look)
    if not asked:
        return None
    if theme is None and picture is None:
        return _texts(look)
    from nonoprint.factory.pictures.finding import find_picture, find_theme
    from nonoprint.factory.pictures.named import Picture
    from nonoprint.factory.pictures.themes import Theme

    inks = look.get("inks")
    if theme is not None:
        name = find_theme(str(theme), style)
        return Theme(name, style=style, inks=inks, repair=repair, max_starters=most)

    def named(name: str) -> Picture:
        return Picture(find_picture(name, style), inks, repair=repair, max_starters=most)

    names = [name for each in _each(picture) for name in each.strip(", ").split(",")]
    if len(names) == 1:
        return named(names[0])
    return Several.of([("", name) for name in names], named, "picture")


def _texts(look: Look) -> PictureSubject:
    from nonoprint.factory.pictures.word_lists import read_words
    from nonoprint.factory.pictures.words import Words

    def drawn(text: str) -> FixedSubject:
        words = Words.of(text, style_of(look) == COLOUR, look.get("inks"))
        return replace(words, max_starters=look.get("max_starters"))

    if (file := look.get("words")) is not None:
        lines = read_words(readable(WORD_LIST.checked("words", file), "The list"))
        return Several.of(lines, drawn, "words")
    if len(texts := _each(look.get("text"))) == 1:
        return drawn(texts[0])
    return Several.of([(quoted(text), text) for text in texts], drawn, "text")


def _each(value: object) -> list[str]:
    is_several = isinstance(value, Iterable) and not isinstance(value, str | bytes)
    return [*map(str, value)] if is_several else [str(value)]  # type: ignore[call-overload]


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
