"""How a pupil's sheet differs from any other: no number, no level, and perhaps large print."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from nonoprint.errors import InputError
from nonoprint.factory.classroom import Pupil
from nonoprint.formats.roster import at_most_a_few
from nonoprint.sheets.design import Design
from nonoprint.sheets.scripts import LackingGlyphError, character_name
from nonoprint.sheets.template import load_template

_GROWN = ("max_cell_mm", "line_pt", "heavy_line_pt", "title_pt", "body_pt", "small_pt")


class Looks(NamedTuple):
    """They share one set of warnings, with the design that they were made from."""

    usual: Design
    large: Design

    @classmethod
    def of(cls, design: Design, show_levels: bool) -> "Looks":
        show = design.template.show - {"number", "difficulty"}
        show |= {"difficulty"} if show_levels else set()
        usual = replace(design, template=replace(design.template, show=show))
        return cls(usual, _in_large_print(usual))

    def for_pupil(self, large_print: bool) -> Design:
        return self.large if large_print else self.usual


def _in_large_print(design: Design) -> Design:
    """The large-print template's measures, with the user's own paper, fonts and words."""
    own, default, large = design.template, load_template(), load_template("large-print")
    reworded = {key: words for key, words in own.words.items() if words != default.words[key]}
    template = replace(
        own,
        **{key: max(getattr(own, key), getattr(large, key)) for key in _GROWN},
        margin_mm=min(own.margin_mm, large.margin_mm),
        per_page=1,
        show=own.show & large.show,
        words={**large.words, **reworded},
    )
    return replace(design, template=template)


def check_names(pupils: Iterable[Pupil], design: Design, roster: str) -> None:
    """Name every pupil whose name no font can draw, before any work is done."""
    problems = []
    for pupil in pupils:
        try:
            for bold in (True, False):
                design.face.width(pupil.name, 1, bold)
        except LackingGlyphError as error:
            lacking = character_name(error.character)
            problems.append(f"{roster}: No font here has {lacking}, in the name {pupil}.")
    if problems:
        cure = (
            "Install a font for that script (Noto, from fonts.google.com/noto, has nearly all), "
            "give one with --font FILE, or spell the name another way."
        )
        raise InputError("\n".join([*at_most_a_few(problems), cure]))
