"""Two named lists of clues in YAML, TOML, MiniZinc or a program's source. Nothing is run."""

import json
import re
from collections.abc import Iterator

from nonoprint.formats import native
from nonoprint.formats.parsing import UNKNOWN_FORMAT, Content, split_lines
from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import Puzzle

_FLAT = r"\[[^\[\]]*+\]"
_ITEM = r"\n[^\S\n]*+- .*+"
_SETTING = re.compile(
    rf"\b(\w++)'?[^\S\n]*+[:=](?:\s*+(\[(?:[^\[\]]|{_FLAT})*+\])|[^\S\n]*+((?:{_ITEM})++)"
    r"|[^\S\n]*+([0-9]{1,4})\b)"
)
_TITLE = re.compile(r"""(?m)^(title|author|copyright|license)\s*+[:=] *+["']?(.*?)["']?;?$""")


def read(content: Content) -> Iterator[Puzzle]:
    lines = (re.sub(r"(?:^|\s)(?:[#%]|//).*", "", line) for line in split_lines(content.text))
    text = "\n".join(line.rstrip() for line in lines if line.strip())
    settings: dict[str, object] = {}
    for key, bracketed, items, number in _SETTING.findall(text):
        value = int(number) if number else _lists(bracketed) if bracketed else _items(items)
        if isinstance(settings.get(key), list):
            raise _unknown()
        settings[key] = value
    settings |= dict(_TITLE.findall(content.text))
    try:
        yield from native.read(Content(b"", json.dumps(settings)))
    except InputError:
        raise _unknown() from None


def _lists(text: str) -> list[str]:
    """Each clue as text. MiniZinc writes `[| 1, 2 | 2, 0 |]`."""
    inner = text[1:-1].strip()
    if inner.startswith("|"):
        return [*map(_unpadded, inner.strip("|").split("|"))]
    clues = re.findall(rf"""{_FLAT}|"[^"]*+"|'[^']*+'|[^\s,]++""", inner)
    return [*map(_unpadded, clues)]


def _items(text: str) -> list[str]:
    """YAML's: a clue begins at each dash of the outer list."""
    return [*map(_unpadded, text.split(text[: text.index("-") + 1])[1:])]


def _unpadded(clue: str) -> str:
    words = re.sub(r"""[\[\],"']|-\s""", " ", clue).split()
    return " ".join(word for word in words if word not in ("0", "-1", "null"))


def _unknown() -> InputError:
    return InputError(
        f"{UNKNOWN_FORMAT} It looks like YAML, INI or MiniZinc.",
        'keep only its clues, one to a line, below the lines "rows" and "columns"',
    )
