"""What a class pack and a book have in common for a program."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from nonoprint.jobs.result import Result
from nonoprint.model.puzzle import Puzzle
from nonoprint.model.work import Work


class Made:
    def __init__(self, puzzles: Iterable[Puzzle], work: Work) -> None:
        self.puzzles: list[Puzzle] = list(puzzles)
        """In the order in which they are printed."""
        self.warnings: list[str] = [*map(str, work.warnings)]
        """What the command would warn of. `save` adds those of the pages."""
        self._inputs = work.inputs

    def _written(self, make: Callable[[], Result], work: Work) -> list[Path]:
        work.inputs.update(self._inputs)
        paths = replace(make(), inputs=work.inputs).write()
        self.warnings += [text for text in map(str, work.warnings) if text not in self.warnings]
        return paths
