"""A template with the flags applied, its fonts loaded and its paper chosen."""

from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path

from nonoprint.errors import InputError
from nonoprint.sheets.fonts import font_file
from nonoprint.sheets.page import INCH, MM, Box, Page
from nonoprint.sheets.paper import PAPERS, local_paper
from nonoprint.sheets.template import DEFAULT, Template, checked, load_template
from nonoprint.sheets.typeface import Typeface

MAX_TITLE_LENGTH = 300


@dataclass(frozen=True)
class Design:
    """All that layout needs besides the puzzles."""

    template: Template
    face: Typeface
    width: float
    height: float
    title: str
    """Empty if the sheet shows none."""
    warnings: dict[str, str] = field(default_factory=dict)
    """What layout has to tell the user, by kind, so that 500 pages say it once."""

    @property
    def margin(self) -> float:
        return self.template.margin_mm * MM

    @property
    def box(self) -> Box:
        """The page within its margins."""
        return Box(0, 0, self.width, self.height).inset(self.margin, self.margin, self.margin)

    def shows(self, part: str) -> bool:
        return part in self.template.show

    def blank_page(self) -> Page:
        return Page(self.width, self.height)

    def dpi_of(self, page: Page) -> float:
        return self.template.width_px * INCH / page.width or self.template.dpi

    def turned(self) -> "Design":
        return replace(self, width=self.height, height=self.width)

    def cropped_to(self, width: float) -> "Design":
        """With at most that width between the margins, if the template crops its pages."""
        narrow = min(self.width, width + 2 * self.margin)
        return replace(self, width=narrow) if self.template.crop else self

    def warn(self, kind: str, message: str) -> None:
        self.warnings.setdefault(kind, message)


def make_design(
    template: str | PathLike[str] | None = None,
    *,
    paper: str | None = None,
    orientation: str | None = None,
    per_page: int | None = None,
    title: str | None = None,
    dpi: int | None = None,
    font: str | PathLike[str] | None = None,
) -> Design:
    """Load a template, and let each argument that is given override it."""
    chosen = load_template(DEFAULT if template is None else template)
    flags = {"paper": paper, "orientation": orientation, "per_page": per_page}
    changes = {key: checked("page", key, flag) for key, flag in flags.items() if flag is not None}
    if dpi is not None:
        changes |= {"dpi": checked("image", "dpi", dpi), "width_px": 0}
    if font is not None:
        changes |= {"font": str(font), "bold_font": ""}
    chosen = replace(chosen, **changes)

    if title is None:
        title = chosen.say("title") if "title" in chosen.show else ""
    elif len(title) > MAX_TITLE_LENGTH:
        raise InputError(
            f"The title has {len(title):,} characters; the most is {MAX_TITLE_LENGTH}."
        )
    files = (chosen.font, chosen.bold_font)
    face = Typeface(*[font_file(Path(file)) if file else None for file in files])
    width, height = PAPERS[local_paper() if chosen.paper == "auto" else chosen.paper]
    design = Design(chosen, face, width, height, title.strip())
    return design.turned() if chosen.orientation == "landscape" else design
