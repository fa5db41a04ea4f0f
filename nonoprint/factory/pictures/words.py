"""A word or short message as the answer. Letters are never changed: givens make it fair."""

from dataclasses import dataclass, replace
from typing import Self

from nonoprint.factory.pictures.faces import clean_text
from nonoprint.factory.pictures.fair import fair_puzzle, too_easy
from nonoprint.factory.pictures.lettering import layouts, natural_size
from nonoprint.factory.pictures.subject import FixedSubject
from nonoprint.factory.request import Request, Size
from nonoprint.model.puzzle import Puzzle
from nonoprint.words.voices import Option


@dataclass(frozen=True)
class Words(FixedSubject):
    text: str

    @classmethod
    def of(cls, text: str) -> Self:
        return cls(clean_text(str(text)))

    def outline(self, width: int, height: int, request: Request, number: int = 1) -> Puzzle:
        return Puzzle.from_solution(next(layouts(self.text, width, height)), title=self._title)

    def _puzzle(self, index: int, size: Size | None, tier: int | None) -> Puzzle:
        width, height = size[:2] if size else natural_size(self.text)
        puzzle = fair_puzzle(layouts(self.text, width, height), tier, "givens")
        if not puzzle:
            raise too_easy("The text", f"{width}×{height}", tier)
        return replace(puzzle, title=self._title)

    def _options(self) -> list[Option]:
        return [Option("text", "WORDS")]

    @property
    def _title(self) -> str:
        return self.text.replace("\n", " ")
