"""The language of what is printed or shown to a solver. Help and errors stay English.

A text is written in English where it is used, as a whole sentence with `{placeholders}`, and
passed through a `Language`. Its methods have gettext's names, so the usual tools find the texts.
"""

import gettext
import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

CATALOGUES = Path(__file__).with_name("catalogues")

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Language:
    code: str
    """`en`, or the name of a catalogue."""

    def gettext(self, text: str, /, **values: object) -> str:
        return filled(_catalogue(self.code).gettext(text), **values)

    def pgettext(self, context: str, text: str, /, **values: object) -> str:
        """For a text that is too short to translate without knowing where it stands."""
        return filled(_catalogue(self.code).pgettext(context, text), **values)

    def ngettext(self, one: str, many: str, count: int, /, **values: object) -> str:
        """The form for that count, which also fills `{count}`."""
        return filled(_catalogue(self.code).ngettext(one, many, count), count=count, **values)

    def listed(self, items: Iterable[object]) -> str:
        """`A1, A2 and A5`."""
        *others, last = [str(item) for item in items] or [""]
        if not others:
            return last
        most = self.pgettext("between the items of a list", ", ").join(others)
        return self.gettext("{most} and {last}", most=most, last=last)


ENGLISH = Language("en")


def filled(text: str, /, **values: object) -> str:
    """Braces that name no value stay, and nothing in a value is read as a placeholder."""
    if not values:
        return text
    parts = _PLACEHOLDER.split(text)
    for place in range(1, len(parts), 2):
        name = parts[place]
        parts[place] = str(values[name]) if name in values else f"{{{name}}}"
    return "".join(parts)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == ENGLISH.code:
        return gettext.NullTranslations()
    import polib

    # Compiled here, so that no .mo file can fall behind its .po file.
    entries = polib.pofile(str(CATALOGUES / f"{code}.po"))
    return gettext.GNUTranslations(io.BytesIO(entries.to_binary()))
