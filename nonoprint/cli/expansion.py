"""`~` and `*` in names of files, which Windows' shells leave to the program.

click would expand them in every argument, and so change a seed or a title.
"""

import os
import re
from collections.abc import Iterator, Sequence

import click

_NAMES_A_FILE = re.compile("FILE|FOLDER")


def expanded(command: click.Command, arguments: Sequence[str]) -> Iterator[str]:
    """The arguments as bash would hand them over, if all but the names of files were quoted."""
    options = {flag: option for option in _options_with_values(command) for flag in option.opts}
    words = iter(arguments)
    for word in words:
        if word not in options:
            yield from [word] if word.startswith("-") else _files(word)
        elif (value := next(words, None)) is None:
            yield word
        elif _NAMES_A_FILE.search(options[word].metavar or ""):
            yield from (word, _at_home(value))
        else:
            yield from (word, value)


def _options_with_values(command: click.Command) -> Iterator[click.Option]:
    yield from (p for p in command.params if isinstance(p, click.Option) and not p.is_flag)
    for inner in getattr(command, "commands", {}).values():
        yield from _options_with_values(inner)


def _at_home(name: str) -> str:
    """Only for `~` by itself as a folder: Office calls its own files `~$class.xlsx`."""
    return os.path.expanduser(name) if re.match(r"~($|[/\\])", name) else name  # noqa: PTH111


def _files(pattern: str) -> list[str]:
    from glob import glob

    name = _at_home(pattern)
    if os.path.lexists(name):  # Such as cat[1].non.
        return [name]
    return sorted(glob(name, recursive=True)) or [name]  # noqa: PTH207
