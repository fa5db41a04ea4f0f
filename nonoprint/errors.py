"""The errors that nonoprint raises on purpose. Each message is written for the user."""

from collections.abc import Iterable


class NonoprintError(Exception):
    """The base of every error that is not a bug."""

    exit_code = 2


class InputError(NonoprintError, ValueError):
    """The input or the call is wrong."""


class NotPossibleError(NonoprintError):
    """The request is understood, but the answer is no: none exists, it is unfair, it won't fit."""

    exit_code = 1


class NonoprintWarning(UserWarning):
    """The work was done, with something the user should know."""


def unknown(kind: str, given: str, choices: Iterable[str]) -> str:
    """Say that `given` is no `kind`, with the nearest choice, or else with all of them."""
    from difflib import get_close_matches

    known = list(choices)
    problem = f"There is no {kind} {quoted(given)}."
    if nearest := get_close_matches(given.lower(), known, n=1):
        return f"{problem} Did you mean {quoted(nearest[0])}?"
    return f"{problem} Choose from {listed(known, 'or')}." if 0 < len(known) <= 20 else problem


def quoted(text: str, limit: int = 60) -> str:
    """Users' text as it may stand in a message: short, and with no control characters."""
    return '"' + printable(text if len(text) <= limit else text[: limit - 1] + "…") + '"'


def printable(text: str) -> str:
    """The text with whatever could steer a terminal written as an escape."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def listed(items: Iterable[str], joint: str = "and") -> str:
    """`a, b and c`."""
    *others, last = items
    return f"{', '.join(others)} {joint} {last}" if others else last


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """`1 puzzle`, `2,000 puzzles`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
