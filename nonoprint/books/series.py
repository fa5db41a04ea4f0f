"""Keeping a volume clear of the ones before it.

Themes are dealt in an order that the whole series shares. So an earlier volume whose manifest is
not at hand can be dealt again from the same file, whatever its own seed was.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from nonoprint.books.dealing import ChapterDealer
from nonoprint.books.plan import Book
from nonoprint.files.reading import decode_text, read_bytes
from nonoprint.model.errors import InputError, NotPossibleError
from nonoprint.model.puzzle import Puzzle
from nonoprint.model.sources import Readable
from nonoprint.model.work import tracked

_LARGEST_MANIFEST = 100_000_000


def unseen_volumes(volume: int | None, title: str, excluded: Iterable[Readable]) -> int:
    """How many earlier volumes have no manifest among the excluded files."""
    earlier = set(range(1, volume or 1))
    for file in excluded if earlier else ():
        with suppress(InputError, ValueError, LookupError, TypeError, RecursionError):
            book = json.loads(decode_text(read_bytes(file, _LARGEST_MANIFEST)))["book"]
            earlier.discard(dict(book).get("volume") or (1 if book["title"] == title else 0))
    return len(earlier)


def after_earlier_volumes(book: Book) -> Book:
    """With the pictures and listed puzzles of its unseen volumes among those that it excludes."""
    dealer = ChapterDealer(book)
    chapters = [each for each in book.chapters if each.is_own]
    chapters += [each for each in book.chapters if each.is_themed]
    earlier: list[Puzzle] = []
    for _ in range(book.unseen_volumes):
        for chapter in chapters:
            with suppress(InputError, NotPossibleError):  # This volume will meet the same problem.
                earlier += tracked(dealer.puzzles(chapter), chapter.most, "earlier puzzles")
    return replace(book, excluded=[*book.excluded, *earlier])
