"""Gathering all that is wrong with a book, so that one run reports it all."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from nonoprint.errors import InputError, NonoprintError, NotPossibleError

MOST_LISTED = 40

_LINE = re.compile(r", line ([0-9]{1,9})")


class Problems:
    def __init__(self) -> None:
        self._found: dict[str, NonoprintError] = {}
        self._lines: dict[str, int] = {}

    def add(self, place: str, error: NonoprintError) -> None:
        text = f"{place}: {error}" if place else str(error)
        self._found[text] = error
        self._lines[text] = int(line[1]) if (line := _LINE.search(place)) else 0

    @contextmanager
    def noting(self, place: str) -> Iterator[None]:
        """Keep the block's error for later, and go on after the block."""
        try:
            yield
        except NonoprintError as error:
            self.add(place, error)

    def raise_any(self) -> None:
        """In the order of their lines: as `InputError` if any is one, else `NotPossibleError`."""
        if not self._found:
            return
        lines = sorted(self._found, key=self._lines.__getitem__)
        if len(lines) > MOST_LISTED:
            lines[MOST_LISTED:] = [f"And {len(lines) - MOST_LISTED:,} more."]
        if len(lines) > 1:
            lines.insert(0, f"The book has {len(self._found):,} problems.")
        is_wrong = any(isinstance(error, InputError) for error in self._found.values())
        raise (InputError if is_wrong else NotPossibleError)("\n- ".join(lines))
