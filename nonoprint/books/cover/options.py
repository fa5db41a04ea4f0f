"""A cover's options. In a book file's `[cover]` table they are written without `cover_`."""

from collections.abc import Sequence
from os import PathLike
from typing import Annotated, TypedDict

from nonoprint.model.options import PATH, PROSE, SWITCH, TEXT, TEXTS, WHOLE, Declared, declared
from nonoprint.model.sources import Source

PREFIX = "cover_"
LOOK_NAMES = ("poster", "arcade", "classic")


class CoverOptions(TypedDict, total=False):
    cover_look: Annotated[
        str | None,
        Declared(
            TEXT._replace(choices=LOOK_NAMES),
            f"{', '.join(LOOK_NAMES)}. Default: the first.",
            "NAME",
        ),
    ]
    cover_colours: Annotated[
        str | Sequence[str] | None,
        Declared(
            TEXTS,
            "The background and up to two accents, like navy,gold.",
            "LIST",
            other_flags=("--cover-colors",),
        ),
    ]
    cover_headline: Annotated[str | None, Declared(TEXT, "Over the blurb.", "TEXT")]
    cover_blurb: Annotated[
        str | None, Declared(PROSE._replace(longest=4000), "For the back.", "TEXT")
    ]
    cover_puzzle: Annotated[
        int | None,
        Declared(WHOLE._replace(span=(1, 99_999)), "The puzzle to show half solved.", "N"),
    ]
    cover_image: Annotated[Source | None, Declared(PATH, "Your own image for the front.", "FILE")]
    cover_lettering: Annotated[
        bool | None,
        Declared(SWITCH, "Set the title over that image. Default: yes.", has_opposite=True),
    ]
    cover_least_dpi: Annotated[
        int | None,
        Declared(WHOLE._replace(span=(50, 300)), "Accept an image of under 300 dpi.", "N"),
    ]


class CoverFiles(TypedDict, total=False):
    cover: Annotated[
        str | PathLike[str] | None,
        Declared(PATH, "Write the cover too: back, spine and front as one PDF.", "FILE"),
    ]
    cover_proof: Annotated[
        str | PathLike[str] | None,
        Declared(PATH, "Write the cover with trim, fold and barcode guides, to look at.", "FILE"),
    ]


COVER_KEYS = {name.removeprefix(PREFIX): each.kind for name, each in declared(CoverOptions).items()}
OTHER_SPELLINGS = {"colors": "colours", "front_image": "image"}
