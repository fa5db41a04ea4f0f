"""Fair, graded nonograms that come back from their seed.

import nonoprint
puzzle = nonoprint.make(size=15, seed="friday-quiz")
puzzle.save("friday-quiz.pdf")
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from nonoprint.errors import InputError as InputError
    from nonoprint.errors import NonoprintError as NonoprintError
    from nonoprint.errors import NonoprintWarning as NonoprintWarning
    from nonoprint.errors import NotPossibleError as NotPossibleError
    from nonoprint.factory.api import make as make
    from nonoprint.factory.api import make_batch as make_batch
    from nonoprint.factory.pictures import from_grid as from_grid
    from nonoprint.formats.reading import load as load
    from nonoprint.game import Cell as Cell
    from nonoprint.game import Game as Game
    from nonoprint.logic.hint import Hint as Hint
    from nonoprint.logic.steps import Step as Step
    from nonoprint.logic.steps import explain as explain
    from nonoprint.logic.verdict import Verdict as Verdict
    from nonoprint.logic.verdict import check as check
    from nonoprint.output import save as save
    from nonoprint.output import to_svg as to_svg
    from nonoprint.puzzle import Grade as Grade
    from nonoprint.puzzle import Grid as Grid
    from nonoprint.puzzle import Puzzle as Puzzle

# Each name is imported on first use, so that `import nonoprint` loads nothing heavy.
_HOMES = {
    "Cell": "game",
    "Game": "game",
    "Grade": "puzzle",
    "Grid": "puzzle",
    "Hint": "logic.hint",
    "InputError": "errors",
    "NonoprintError": "errors",
    "NonoprintWarning": "errors",
    "NotPossibleError": "errors",
    "Puzzle": "puzzle",
    "Step": "logic.steps",
    "Verdict": "logic.verdict",
    "check": "logic.verdict",
    "explain": "logic.steps",
    "from_grid": "factory.pictures",
    "load": "formats.reading",
    "make": "factory.api",
    "make_batch": "factory.api",
    "save": "output",
    "to_svg": "output",
}

if not TYPE_CHECKING:  # Hidden from type checkers, which would accept any misspelt name.
    __all__ = list(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'nonoprint' has no attribute {name!r}")
        return getattr(import_module(f"nonoprint.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
