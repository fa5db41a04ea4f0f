"""A cover as it is asked for."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from nonoprint.books.cover.layout import LEAST_DPI
from nonoprint.books.cover.options import LOOK_NAMES
from nonoprint.render.page import Photo


@dataclass(frozen=True)
class CoverPlan:
    look: str = LOOK_NAMES[0]
    colours: tuple[str, ...] = ()
    """The background and then the accents. The look's own stand in for those left out."""
    headline: str = ""
    blurb: str = ""
    puzzle: int | None = None
    """The number of the one for the front."""
    image: Photo | None = None
    """Cut to the shape of the front and its bleed, with its corner at (0, 0)."""
    least_dpi: int = LEAST_DPI
    has_lettering: bool = True
    """False for an image that has its own title."""
    places: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Where each option that was given stands, for messages."""
