"""Where a file comes from: a path, or bytes that were handed over in place of one."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path, PurePath


@dataclass(frozen=True)
class File:
    """A file in memory: one that a job made, or one given to it in place of a path."""

    name: str
    content: bytes = field(repr=False)

    @property
    def stem(self) -> str:
        return PurePath(self.name).stem

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix

    def __str__(self) -> str:
        return self.name


Source = str | PathLike[str] | File | bytes
"""As a caller may give it."""
ONE_SOURCE = (str, PathLike, File, bytes)
"""The same, for `isinstance`."""
Readable = Path | File
"""As the code takes it. Either has a `name`, a `stem` and a `suffix`."""


def readable(source: Source, name: str) -> Readable:
    """Bare bytes get this name."""
    if isinstance(source, bytes):
        return File(name, source)
    return source if isinstance(source, File) else Path(source)


def one_or_more(sources: Source | Iterable[Source] | None) -> list[Source]:
    if isinstance(sources, ONE_SOURCE):
        return [sources]
    return list(sources or ())
