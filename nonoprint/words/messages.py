"""Errors and warnings as data: a cause and its remedies, which name no flag until they are shown.

    Message(Phrase("{invert} works only with {image}."), (leave_out("invert"),))

reads `--invert works only with --image. Leave out --invert.` in a terminal. The library names
arguments there, and a page can offer each remedy's `changes` as a button.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from nonoprint.words.text import at_most, listed
from nonoprint.words.voices import Option, Voice, as_argument

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Phrase:
    """Our own words, with `{placeholders}`. One that is given no value names an option.

    Users' text goes in as a value, where it is never taken for a placeholder.
    """

    def __init__(self, template: str, /, **values: object) -> None:
        self.template, self.values = template, values

    def __repr__(self) -> str:
        return f"Phrase({worded(self, as_argument)!r})"


class Remedy(NamedTuple):
    words: str | Phrase
    """What to do, as a clause with no capital or full stop: `use larger paper`."""
    changes: Mapping[str, object] = {}
    """The options that it sets, where None leaves one out. Empty if a person must choose."""


class Message(NamedTuple):
    cause: "Words"
    """Whole sentences."""
    remedies: tuple[Remedy, ...] = ()
    code: str = ""
    """The kind of fault, for programs. Of warnings that share a code, only the first is kept."""
    field: str | None = None
    """The option at fault, if one is."""
    place: str = ""
    """Where in the user's input: `class.csv, row 3`."""
    parts: tuple["Words", ...] = ()
    """Several problems that were found together, a line each under the cause."""

    def at(self, place: str) -> "Message":
        return self._replace(place=": ".join(filter(None, (place, self.place))))

    def fixed_in(self, voice: Voice) -> "Message":
        """With its options named that way, whichever front end shows it."""
        return self._replace(
            cause=worded(self.cause, voice),
            remedies=tuple(r._replace(words=worded(r.words, voice)) for r in self.remedies),
            parts=tuple(worded(part, voice) for part in self.parts),
        )

    def __str__(self) -> str:
        return worded(self, as_argument)


Words = str | Phrase | Message
"""A plain string is shown as it is."""
Advice = str | Phrase | Remedy


def message(
    cause: Words, *advice: Advice, code: str | None = None, field: str | None = None
) -> Message:
    """A message from a cause, or another message with more remedies."""
    base = cause if isinstance(cause, Message) else Message(cause)
    remedies = [each if isinstance(each, Remedy) else Remedy(each) for each in advice]
    return base._replace(
        remedies=(*base.remedies, *remedies), code=code or base.code, field=field or base.field
    )


def several(problems: Sequence[Words], most: int, heading: str = "") -> Message:
    """Problems as one message: the only one, or a list under the heading."""
    if len(problems) == 1:
        return message(problems[0])
    shown = at_most(most, problems, "There are {count} more like these.")
    return Message(heading, code="several", parts=tuple(shown))


def use(name: str, value: object = True, why: str = "") -> Remedy:
    """`use --size 20`, and then `why`, which starts with its own comma or space."""
    return Remedy(Phrase("use {it}{why}", it=Option(name, value), why=why), {name: value})


def leave_out(name: str) -> Remedy:
    return Remedy(Phrase("leave out {it}", it=Option(name)), {name: None})


def options_listed(names: Iterable[str], joint: str = "and") -> Phrase:
    return Phrase(listed((f"{{{name}}}" for name in names), joint))


def worded(words: object, voice: Voice) -> str:
    """Any words as text, with each option named in this voice."""
    if isinstance(words, Option):
        return voice(words)
    if isinstance(words, Phrase):
        values = words.values
        return _PLACEHOLDER.sub(
            lambda found: worded(values.get(found[1], Option(found[1])), voice), words.template
        )
    return _whole(words, voice) if isinstance(words, Message) else str(words)


def _whole(told: Message, voice: Voice) -> str:
    cause, bullet = worded(told.cause, voice), "- " if told.cause else ""
    lines = [cause, *(bullet + worded(part, voice) for part in told.parts)]
    text = "\n".join(filter(None, lines))
    if ways := [worded(remedy.words, voice) for remedy in told.remedies]:
        advice = ", or ".join(ways) if len(ways) < 3 else f"{', '.join(ways[:-1])}, or {ways[-1]}"
        text += ("\n" if told.parts else " ") + f"{advice[0].upper()}{advice[1:]}."
    return f"{told.place}: {text}" if told.place else text
