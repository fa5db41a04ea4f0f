"""From a colour's name to its value, and from values to names that a legend can print."""

import re
from collections.abc import Iterable, Mapping
from itertools import chain, count

from nonoprint.model.palette import PENCIL_BOX, channels

_MORE_SHADES = {
    "black": "202020",
    "white": "ffffff f2f2ec",
    "grey": "484848 646464 808080 c0c0c0 d8d8d8 708090",
    "red": "ff0000 b00000 780000 ff5050 a02030",
    "orange": "ff6400 ffa500 d87020 ffb060",
    "yellow": "ffff00 ffff90 d8c020 fff0b0",
    "green": "00ff00 00b400 007800 004000 90ee90 90c830 687820 306040 a0c090 c8f0c0",
    "turquoise": "008080 20b0a8 40e0d0",
    "blue": "0000ff 000080 0080ff 203868 4878a0 6060f0",
    "light blue": "00ffff 60b4f0 c8e4ff a0b0e8",
    "purple": "800080 480070 a020f0 b890e0 b040b0 603860",
    "pink": "ff00ff ff60b0 ff1490 ffd0d8 f09090 ffa0ff c87088",
    "brown": "502810 a86428 804000 685040 987040",
    "tan": "c0a070 ffd8b0 f0e0c0",
}
_SHADES = [(channels(ink.rgb), ink.name) for ink in PENCIL_BOX] + [
    (channels(f"#{shade}"), name)
    for name, shades in _MORE_SHADES.items()
    for shade in shades.split()
]
_X11_NOT_WEB = {
    "green": "#00ff00",
    "gray": "#bebebe",
    "maroon": "#b03060",
    "purple": "#a020f0",
    "lightgoldenrod": "#eedd82",
    "lightslateblue": "#8470ff",
    "navyblue": "#000080",
    "violetred": "#d02090",
}
_X11_STEPS = {"1": 255, "2": 238, "3": 205, "4": 139}
"""How bright `red1` to `red4` are."""


def rgb_of_hex(text: str) -> str | None:
    """`#ff0000` for `F00` or `#ff0000`, and for the longer forms of X11."""
    digits = text.strip().lower().removeprefix("#")
    if not re.fullmatch("(?:[0-9a-f]{3}){1,4}", digits):
        return None
    step = len(digits) // 3
    return "#" + "".join((digits[at : at + step] * 2)[:2] for at in range(0, 3 * step, step))


def rgb_of_name(name: str) -> str | None:
    """The colour that X11 or the web calls so. X11's numbered shades come out only nearly."""
    from PIL import ImageColor

    match = re.fullmatch("([a-z]+)([0-9]{0,3})", re.sub(r"[\s_-]", "", name.lower()))
    if not match:
        return None
    word, number = match[1].replace("grey", "gray"), match[2]
    if word == "gray" and number and int(number) <= 100:
        return hex_of([(int(number) * 255 + 50) // 100] * 3)
    is_known = word in _X11_NOT_WEB or word in ImageColor.colormap
    if not is_known or (number and number not in _X11_STEPS):
        return None
    values = ImageColor.getrgb(_X11_NOT_WEB.get(word, word))[:3]
    if number and max(values):
        return hex_of(value * _X11_STEPS[number] // max(values) for value in values)
    return hex_of(values)


def hex_of(values: Iterable[int]) -> str:
    return "#" + bytes(values).hex()


def nearest_name(rgb: str) -> str:
    red, green, blue = channels(rgb)
    return min(
        (3 * (red - r) ** 2 + 4 * (green - g) ** 2 + 2 * (blue - b) ** 2, name)
        for (r, g, b), name in _SHADES
    )[1]


def distinct_names(colours: Mapping[str, str], taken: Iterable[str] = ()) -> dict[str, str]:
    """A name for each key's colour. Shades of one colour are told apart as light and dark."""
    families: dict[str, list[str]] = {}
    for key in sorted(colours, key=lambda key: _lightness(colours[key])):
        families.setdefault(nearest_name(colours[key]), []).append(key)
    names, used = {}, {name.lower() for name in taken}
    # "light blue" goes first, so that a pale one among the blues cannot take its name.
    for family, keys in sorted(families.items(), key=lambda item: " " not in item[0]):
        wishes = _shade_names(family, len(keys), used | families.keys())
        for key, wish in zip(keys, wishes, strict=True):
            numbered = (f"{family} {number}" for number in count(2))
            names[key] = next(name for name in chain([wish], numbered) if name not in used)
            used.add(names[key])
    return names


def _shade_names(family: str, shades: int, others: set[str]) -> list[str]:
    """From the darkest to the lightest."""
    dark, light = f"dark {family}", f"light {family}"
    special = {
        "black": [family, "charcoal"],
        "white": ["off-white", family],
        "light blue": [family, "pale blue"],
    }
    if shades == 2:
        return special.get(family, [dark, family])
    if shades == 3 and family not in special:
        return [dark, family, f"bright {family}" if light in others else light]
    return [family] if shades == 1 else [f"{family} {n}" for n in range(1, shades + 1)]


def _lightness(rgb: str) -> int:
    red, green, blue = channels(rgb)
    return 299 * red + 587 * green + 114 * blue
