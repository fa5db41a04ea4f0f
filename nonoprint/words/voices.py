"""How each front end names an option: `--size 15`, `size=15`, or `size = 15` in a book file."""

from collections.abc import Callable
from typing import NamedTuple

from nonoprint.words.shell import escaped, is_portable, shell_word
from nonoprint.words.text import quoted


class Option(NamedTuple):
    """A mention of an option by its declared name, and perhaps of a value for it."""

    name: str
    value: object = None


Voice = Callable[[Option], str]

ESCAPED_SEED = "escaped_seed"
"""The flag that takes a seed in a spelling that no shell changes."""


def flag_of(name: str) -> str:
    return "-o" if name == "output" else "--" + name.replace("_", "-")


def as_flag(option: Option) -> str:
    name, value = option
    if value is False:
        return flag_of(f"no_{name}")
    if value is None or value is True:
        return flag_of(name)
    if name == "seed" and not is_portable(str(value)):
        return as_escaped_seed(str(value))
    return f"{flag_of(name)} {shell_word(str(value))}"


def as_escaped_seed(seed: str) -> str:
    return f"{flag_of(ESCAPED_SEED)} {escaped(seed)}"


def seed_named(seed: str) -> str:
    """`seed week-12`, as a summary gives it: to be typed again."""
    if is_portable(seed):
        return f"seed {shell_word(seed)}"
    return f"seed {seed} (in any shell: {as_escaped_seed(seed)})"


def as_argument(option: Option) -> str:
    name, value = option
    name = "path" if name == "output" else name
    if value is None:
        return f"`{name}`"
    return f"{name}={quoted(value) if isinstance(value, str) else value}"


def as_label(option: Option) -> str:
    """In plain words, for a page in a browser."""
    name, value = option
    label = name.replace("_", " ")
    if value is False:
        return f"no {label}"
    if value is None or value is True:
        return label
    return f"{label} {quoted(value) if isinstance(value, str) else value}"


def as_key(option: Option) -> str:
    name, value = option
    if value is None:
        return name
    return f"{name} = {quoted(value) if isinstance(value, str) else str(value).lower()}"
