"""Lines cut into the broad parts of a subject, where a tile would be all of one ink or blank."""

from collections.abc import Iterator

import numpy as np

from nonoprint.classes.murals.cutouts import Cells
from nonoprint.factory.pictures.masks import Ink, eroded
from nonoprint.factory.pictures.patches import patch_numbers
from nonoprint.factory.pictures.woodcut.neighbours import touching
from nonoprint.model.puzzle import UNKNOWN

_SHORTEST_LINE = 5
"""Fewer cells than this would be taken for a fleck."""
_CLEARANCE = 2
_PITCH = 4
_BEND = (0, 0, 0, 0, 1, 1, 2, 2, 2, 2, 1, 1)


def engraved(cells: Cells, shape: Ink, wanted: Ink, shade: str) -> Cells:
    """Each part that has `wanted` cells gets wavy lines: white ones, or on white, in `shade`."""
    cells = cells.copy()
    ys, xs = np.indices(cells.shape)
    phase = (ys + np.array(_BEND)[xs % len(_BEND)]) % _PITCH
    for ink, part in _parts(cells, shape, wanted):
        is_white = ink == UNKNOWN
        lines = eroded(part, _CLEARANCE) & (phase == 0)
        cells[without_scraps(lines)] = shade if is_white else UNKNOWN
    return cells


def without_scraps(cells: Ink) -> Ink:
    """Those of the cells that are in pieces of some size. A piece holds together by corners."""
    joined = cells | touching(cells, ((0, 1),))
    pieces = patch_numbers(joined.astype(np.uint8))
    kept: Ink = cells & (np.bincount(pieces[cells], minlength=cells.size) >= _SHORTEST_LINE)[pieces]
    return kept


def _parts(cells: Cells, shape: Ink, wanted: Ink) -> Iterator[tuple[str, Ink]]:
    for ink in np.unique(cells[shape & wanted]).tolist():
        own = (cells == ink) & shape
        patches = patch_numbers(own.astype(np.uint8))
        yield ink, np.isin(patches, patches[eroded(own, _CLEARANCE) & wanted])
