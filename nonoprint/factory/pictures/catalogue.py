"""The list of named pictures, which is `catalogue.tsv`.

A seed must deal the same pictures for ever, so a released row never changes or goes. A new picture
takes the next number and a new edition, and a series reaches it only after all earlier editions.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from nonoprint.model.errors import InputError
from nonoprint.words.messages import Remedy, use
from nonoprint.words.text import unknown

ANY = "any"
SIZES = (10, 15, 20, 30)
"""The sizes at which the pictures were judged."""


class IconSet(NamedTuple):
    stem: str
    version: str
    author: str
    license: str


ICON_SETS = {
    "mdi": IconSet(
        "materialdesignicons6-webfont",
        "6.9.96",
        "Pictogrammers (Material Design Icons)",
        "Apache-2.0",
    ),
    "fa": IconSet(
        "fontawesome6-solid-webfont", "6.7.2", "Fonticons (Font Awesome Free)", "CC BY 4.0"
    ),
}


class CataloguePicture(NamedTuple):
    number: int
    """Stands for the picture where its name would give it away."""
    edition: int
    name: str
    title: str
    themes: tuple[str, ...]
    smallest: int
    """The shortest side at which it can be recognised."""
    icon: str
    may_mirror: bool
    """False for signs, maps and the like, which would be wrong the other way round."""

    @property
    def icon_set(self) -> IconSet:
        return ICON_SETS[self.icon.partition(":")[0]]


@cache
def entries() -> tuple[CataloguePicture, ...]:
    _, *lines = Path(__file__).with_suffix(".tsv").read_text("utf-8").splitlines()
    return tuple(_entry(*line.split("\t")) for line in lines)


def _entry(*cells: str) -> CataloguePicture:
    number, edition, name, title, themes, smallest, icon, mirror = cells
    in_themes, may_mirror = tuple(themes.split()), mirror == "yes"
    return CataloguePicture(
        int(number), int(edition), name, title, in_themes, int(smallest), icon, may_mirror
    )


def theme_names() -> list[str]:
    """Every theme in alphabetical order, and then `any`."""
    return [*sorted({theme for entry in entries() for theme in entry.themes}), ANY]


def in_theme(theme: str, side: int | None = None) -> list[CataloguePicture]:
    """A theme's pictures, or those of them that can be recognised at `side` cells."""
    return [
        entry
        for entry in entries()
        if theme in (ANY, *entry.themes) and (side is None or entry.smallest <= side)
    ]


def find_theme(given: str) -> str:
    name = _as_name(given)
    if name not in theme_names():
        raise InputError(unknown("theme", given, theme_names()), code="unknown-name", field="theme")
    return name


def find_picture(given: str) -> CataloguePicture:
    """The picture with this name or number. Its icon's name serves too: `truck` finds the lorry."""
    name = _as_name(given)
    if found := [e for e in entries() if name in (e.name, str(e.number), e.icon.split(":")[1])]:
        return min(found, key=lambda entry: (entry.edition, entry.name != name))
    if name in theme_names():
        raise InputError(
            f"{name} is a theme and not one picture.",
            Remedy(use("theme", name).words, {"picture": None, "theme": name}),
            code="unknown-name",
            field="picture",
        )
    problem = unknown("picture", given, [entry.name for entry in entries()])
    raise InputError(
        f"{problem} To see them all: nonoprint list themes any",
        code="unknown-name",
        field="picture",
    )


def _as_name(given: str) -> str:
    return "-".join(given.lower().replace("_", " ").split())
