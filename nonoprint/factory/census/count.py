"""The census of one size: every grid graded, and the totals."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from nonoprint.factory.census.grader import Grader, Tiers
from nonoprint.factory.census.grids import ClueKeys, Grids, symmetries
from nonoprint.model.puzzle import DIFFICULTIES
from nonoprint.model.work import tracked

BATCH = 1 << 17
"""Grids at a time: enough to hide Python's share, few enough to stay in the processor's cache."""


@dataclass(frozen=True)
class Census:
    width: int
    height: int
    grids: int
    unique: int
    """The grids whose clues no other grid has."""
    line_solvable: int
    difficulties: dict[str, int]


def take_census(width: int, height: int) -> Census:
    tiers = grade_all(width, height)
    difficulties = {
        name: int(np.count_nonzero(tiers == tier)) for tier, name in enumerate(DIFFICULTIES, 1)
    }
    fair = sum(difficulties.values())
    unique = fair + _unique_but_stalled(width, height, tiers)
    return Census(width, height, len(tiers), unique, fair, difficulties)


def grade_all(width: int, height: int) -> Tiers:
    """The tier of every grid. Mirror images share one, so only the least of them is solved."""
    tiers = np.zeros(1 << width * height, np.uint8)
    grader, moves = Grader(width, height), symmetries(width, height)
    starts = range(0, len(tiers), BATCH)
    for start in tracked(starts, len(starts), "batches"):
        stop = min(start + BATCH, len(tiers))
        grids = np.arange(start, stop, dtype=np.uint32)
        is_least = np.ones(len(grids), bool)
        for move in moves:
            is_least &= grids <= move.of_run(start, stop)
        least = grids.compress(is_least)
        tiers[least] = found = grader.tiers(least)
        for move in moves:
            tiers[move(least)] = found
    return tiers


def _unique_but_stalled(width: int, height: int, tiers: Tiers) -> int:
    """Grids with the same clues stall alike, so a stalled grid's twins are among the stalled."""
    keys_of = ClueKeys(width, height)
    keys = np.concatenate([*map(keys_of, _stalled(tiers))])
    keys.sort()
    differs = np.ones(len(keys) + 1, bool)
    differs[1:-1] = keys[1:] != keys[:-1]
    return int(np.count_nonzero(differs[1:] & differs[:-1]))


def _stalled(tiers: Tiers) -> Iterator[Grids]:
    for start in range(0, len(tiers), BATCH):
        yield np.flatnonzero(tiers[start : start + BATCH] == 0).astype(np.uint32) + start
