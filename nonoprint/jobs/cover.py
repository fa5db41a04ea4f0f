"""The files of a book's cover: the one for the printer, and its proof."""

from collections.abc import Mapping, Sequence
from os import fspath
from pathlib import PurePath
from typing import TYPE_CHECKING

from nonoprint.books.cover.options import CoverFiles
from nonoprint.jobs.targets import Target, announce
from nonoprint.model.errors import InputError
from nonoprint.model.options import given
from nonoprint.model.sources import File
from nonoprint.words.messages import Phrase
from nonoprint.words.text import quoted
from nonoprint.words.voices import Option

if TYPE_CHECKING:  # A book with no cover should not pay for importing the looks.
    from nonoprint.books.cover.drawing import Cover

CoverNames = Mapping[str, str]
"""By option: `cover` and `cover_proof`."""


def cover_names(request: CoverFiles, others: Sequence[Target]) -> CoverNames:
    """`others` are the book's other files."""
    names = {key: fspath(name) for key, name in given(request, CoverFiles).items()}
    taken = [PurePath(target.name) for target in others]
    for key, name in names.items():
        said = {"it": Option(key), "name": quoted(name)}
        if PurePath(name).suffix.lower() != ".pdf":
            cause = Phrase("{it} writes a PDF, and {name} does not end in .pdf.", **said)
            raise InputError(cause, field=key)
        if PurePath(name) in taken:
            cause = Phrase("{it} needs a file of its own, and {name} is already taken.", **said)
            raise InputError(cause, "choose another name", code="same-name", field=key)
        taken.append(PurePath(name))
    if names:
        announce([*names.values()])
    return names


def cover_files(cover: "Cover", names: CoverNames) -> list[File]:
    from nonoprint.books.cover.proof import proof_page
    from nonoprint.render.pdf import pdf_bytes

    return [
        File(name, pdf_bytes([cover.page if key == "cover" else proof_page(cover)]))
        for key, name in names.items()
    ]
