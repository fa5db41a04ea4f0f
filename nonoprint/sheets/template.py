"""Templates: TOML files of parameters and printed words (docs/templates.md)."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from nonoprint.errors import InputError, listed, printable, quoted, unknown
from nonoprint.sheets.paper import PAPERS
from nonoprint.sheets.toml import read_toml

VERSION = 1
DEFAULT = "worksheet"
MAX_PER_PAGE = 12
MAX_EXTENSIONS = 20
MAX_WORDS_LENGTH = 2000

_CHOICES = {"paper": ("auto", *PAPERS), "orientation": ("auto", "portrait", "landscape")}
_RANGES = {
    "margin_mm": (0, 50),
    "per_page": (1, MAX_PER_PAGE),
    "max_cell_mm": (5, 40),
    "line_pt": (0.75, 3),
    "heavy_line_pt": (1.5, 6),
    "title_pt": (7, 72),
    "body_pt": (7, 36),
    "small_pt": (7, 36),
    "dpi": (72, 1200),
    "width_px": (0, 10_000),
}
_WHOLE_NUMBERS = {"per_page", "dpi", "width_px"}
_PLACEHOLDER = re.compile(r"\{(\w*)\}")

Tables = dict[str, dict[str, Any]]


@dataclass(frozen=True)
class Template:
    """The keys of templates/worksheet.toml, which explains them."""

    description: str
    paper: str
    orientation: str
    margin_mm: float
    per_page: int | Literal["auto"]
    crop: bool
    max_cell_mm: float
    line_pt: float
    heavy_line_pt: float
    font: str
    bold_font: str
    title_pt: float
    body_pt: float
    small_pt: float
    dpi: int
    width_px: int
    show: frozenset[str]
    words: Mapping[str, str]

    def say(self, key: str, **values: object) -> str:
        """The words of that key, with their `{placeholders}` filled in."""
        return _PLACEHOLDER.sub(lambda found: str(values[found[1]]), self.words[key])


@cache
def built_in() -> dict[str, Path]:
    """Our templates by name, the default first."""
    package = Path(__file__).resolve().parents[1]
    # A wheel carries them inside the package; a checkout has them beside it.
    folder = next(p for p in (package / "templates", package.parent / "templates") if p.is_dir())
    paths = sorted(folder.glob("*.toml"), key=lambda path: (path.stem != DEFAULT, path.stem))
    return {path.stem: path for path in paths}


def load_template(name: str | PathLike[str] = DEFAULT) -> Template:
    """A built-in template by its name, or the user's own by its path."""
    chain = _chain(_find(str(name), Path()))
    merged = {section: dict(table) for section, table in _defaults().items()}
    for path, file in reversed(chain):
        try:
            _merge(merged, file, path.parent)
        except InputError as error:
            raise InputError(f"{printable(str(path))}: {error}") from None
    show, words = merged.pop("show"), merged.pop("words")
    values = {key: value for table in merged.values() for key, value in table.items()}
    if values["heavy_line_pt"] < 2 * values["line_pt"]:
        raise InputError(f"{printable(str(name))}: heavy_line_pt must be at least twice line_pt.")
    for key in ("title_pt", "body_pt"):
        values[key] = max(values[key], values["small_pt"])
    description = str(chain[0][1].get("description", ""))
    return Template(description, **values, show=frozenset(filter(show.get, show)), words=words)


@cache
def _defaults() -> Tables:
    file = read_toml(built_in()[DEFAULT], VERSION)
    return {section: table for section, table in file.items() if isinstance(table, dict)}


def _find(name: str, folder: Path) -> Path:
    if name.lower() in built_in():
        return built_in()[name.lower()]
    path = folder / name
    if path.suffix or len(Path(name).parts) > 1 or path.is_file():
        return path
    raise InputError(unknown("template", name, built_in()))


def _chain(path: Path) -> list[tuple[Path, dict[str, Any]]]:
    """A template's file, then the one that it extends, and so on."""
    chain = [(path, read_toml(path, VERSION))]
    while (parent := chain[-1][1].get("extends")) is not None:
        child = chain[-1][0]
        try:
            path = _find(_checked_text("extends", parent), child.parent)
            chain.append((path, read_toml(path, VERSION)))
        except InputError as error:
            raise InputError(f"{printable(str(child))}: {error}") from None
        names = printable(" extends ".join(link.name for link, _ in chain))
        if any(path.samefile(earlier) for earlier, _ in chain[:-1]):
            raise InputError(f"The templates form a loop: {names}. Remove one `extends`.")
        if len(chain) > MAX_EXTENSIONS:
            raise InputError(f"Templates may extend one another {MAX_EXTENSIONS} deep at most.")
    return chain


def _merge(merged: Tables, file: dict[str, Any], folder: Path) -> None:
    for section, table in file.items():
        if section in ("description", "extends"):
            continue
        if section not in merged:
            raise _no_such_key(section, ["version", "description", "extends", *merged])
        if not isinstance(table, dict):
            raise InputError(f"{section} is a section: write [{section}] on a line of its own.")
        for key, value in table.items():
            if key not in merged[section]:
                raise _no_such_key(key, list(merged[section]), f"[{section}] ")
            value = checked(section, key, value)
            is_font = section == "text" and key.endswith("font") and value
            merged[section][key] = str(folder / value) if is_font else value


def _no_such_key(key: str, known: list[str], where: str = "") -> InputError:
    if homes := [f"[{section}]" for section, table in _defaults().items() if key in table]:
        return InputError(f"{quoted(key)} belongs under {listed(homes, 'or')}.")
    return InputError(unknown(f"{where}key", key, known))


def checked(section: str, key: str, value: Any) -> Any:
    """The value, if it is one that the key takes, in a file or as a flag."""
    default = _defaults()[section][key]
    if isinstance(default, bool):
        if not isinstance(value, bool):
            raise InputError(f"{key} must be true or false, without quotes.")
        return value
    if isinstance(default, str):
        text = _checked_text(key, value)
        if section == "words":
            _check_placeholders(key, text, default)
        elif key in _CHOICES and (text := text.strip().lower()) not in _CHOICES[key]:
            raise InputError(unknown(key, text, _CHOICES[key]))
        return text
    if key == "per_page" and value == "auto":
        return value
    (low, high), whole = _RANGES[key], key in _WHOLE_NUMBERS
    if type(value) not in ((int,) if whole else (int, float)) or not low <= value <= high:
        kind = "a whole number" if whole else "a number"
        given = quoted(value) if isinstance(value, str) else printable(str(value)[:40])
        what = "Puzzles per page" if key == "per_page" else key
        raise InputError(f"{what} must be {kind} from {low} to {high:,}, not {given}.")
    return value


def _checked_text(key: str, value: object) -> str:
    if not isinstance(value, str) or len(value) > MAX_WORDS_LENGTH:
        raise InputError(f"{key} must be text in quotes, of up to {MAX_WORDS_LENGTH:,} characters.")
    return value


def _check_placeholders(key: str, text: str, default: str) -> None:
    allowed = _PLACEHOLDER.findall(default)
    for name in _PLACEHOLDER.findall(text):
        if name not in allowed:
            choices = listed([f"{{{each}}}" for each in allowed] or ["no placeholder"])
            raise InputError(f"The words for {key} cannot use {{{name}}}; they take {choices}.")
