"""From the cover's keys to a `CoverPlan`. What is wrong is noted, and the rest is still read."""

from collections.abc import Callable

from nonoprint.books.cover.layout import LEAST_DPI, Layout
from nonoprint.books.cover.options import LOOK_NAMES, PREFIX
from nonoprint.books.cover.plan import CoverPlan
from nonoprint.books.press import Press
from nonoprint.books.rules import Trim
from nonoprint.books.settings import Settings
from nonoprint.model.options import needs
from nonoprint.render.page import Photo


def read_cover(own: Settings, trim: Trim, printable: Callable[[str], str]) -> CoverPlan:
    """`printable` gives a key's text, once it is sure that the fonts have its characters."""
    places = {key: each.place for key, each in own.given.items() if key.startswith(PREFIX)}
    if not places:
        return CoverPlan()
    from nonoprint.books.cover.colours import parse_colours

    if "cover_image" not in own.given.keys() | own.wrong:
        for key in sorted(places.keys() & {"cover_lettering", "cover_least_dpi"}):
            own.problems.add(places[key], needs(key, ["cover_image"]))
    least_dpi = own.get("cover_least_dpi", LEAST_DPI)
    return CoverPlan(
        look=own.get("cover_look", LOOK_NAMES[0]),
        colours=own.parsed("cover_colours", parse_colours) or (),
        headline=printable("cover_headline"),
        blurb=printable("cover_blurb"),
        puzzle=own.get("cover_puzzle"),
        image=_image(own, trim, least_dpi),
        least_dpi=least_dpi,
        has_lettering=own.get("cover_lettering", True),
        places=places,
    )


def _image(own: Settings, trim: Trim, least_dpi: int) -> Photo | None:
    if not (paths := own.paths("cover_image")):
        return None
    from nonoprint.books.cover.image import front_photo

    box = Layout(Press(trim), 0).front_with_bleed
    return own.parsed("cover_image", lambda _: front_photo(paths[0], box, least_dpi))
