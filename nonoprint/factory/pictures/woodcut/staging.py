"""Setting a carved subject in its scene, with clear ground round it so that it is seen first."""

import numpy as np

from nonoprint.factory.pictures.masks import Ink, dilated, summed
from nonoprint.factory.pictures.patches import patch_numbers
from nonoprint.factory.pictures.woodcut.carving import Cut
from nonoprint.factory.pictures.woodcut.neighbours import touching
from nonoprint.factory.pictures.woodcut.scenery import Scene, motif
from nonoprint.model.seeds import Stream

_CELLS_PER_SCALE = 36
_SCRAP = 5
"""A piece of the background with fewer cells showing than this would be taken for a blot."""
_CELLS_PER_ROUND = 330
"""The motifs that repeat do so once for every so many cells."""
_CHOICES = 6
"""A motif takes the loneliest of this many places."""


def scale_for(width: int, height: int) -> int:
    """How many times the scenery is enlarged."""
    return max(1, min(width, height) // _CELLS_PER_SCALE)


def margins(scene: Scene, scale: int) -> tuple[int, int]:
    """The lines that the subject must leave free: above it and on each side, and below it."""
    edge = 2 if scene.framed and not scene.night else int(scene.night)
    below = scene.depth + (not scene.stands) if scene.floor else edge
    return edge * scale, below * scale


def staged(cut: Cut, scene: Scene, width: int, height: int, stream: Stream) -> Ink:
    """The black cells of the whole picture."""
    stage = _Stage(scene, width, height, stream)
    stage.set_subject(cut)
    stage.hang_background()
    stage.scatter(scene.standing, standing=True)
    stage.scatter(scene.floating, standing=False)
    return stage.ink ^ scene.night


class _Stage:
    def __init__(self, scene: Scene, width: int, height: int, stream: Stream) -> None:
        self._scene, self._stream, self._scale = scene, stream, scale_for(width, height)
        self._width, self._height = width, height
        self._ground = height - scene.depth * self._scale
        """The first row below whatever stands."""
        self.ink = np.zeros((height, width), bool)
        self._subject, self._taken = self.ink.copy(), self.ink.copy()
        self._placed: list[tuple[int, int]] = []

    def set_subject(self, cut: Cut) -> None:
        scene, (rows, columns) = self._scene, cut.shape.shape
        edge, below = margins(scene, self._scale)
        spare_x, spare_y = self._width - columns - 2 * edge, self._height - rows - edge - below
        # A little to one side, it leaves room for a tree on the other.
        aside = spare_x // 3 if scene.standing else 0
        left = edge + spare_x // 2 + self._stream.between(-aside, aside)
        top = edge + (spare_y if scene.stands else (spare_y + 1) // 2)
        box = np.s_[top : top + rows, left : left + columns]
        self.ink[box], self._subject[box] = cut.black ^ scene.night, cut.shape

    def hang_background(self) -> None:
        scene, scale = self._scene, self._scale
        back = np.zeros_like(self.ink)
        if scene.wall:
            back[: self._ground - scale] = self._repeated(scene.wall, self._ground - scale)
        if scene.ceiling:
            strip = self._repeated(scene.ceiling)[: self._height]
            back[: len(strip)] = strip
        if scene.floor:
            strip = self._repeated(scene.floor)
            back[-len(strip) :] |= strip
        clear = touching(dilated(self._subject, scale)) | _enclosed(self._subject)
        clear[self._ground :] = False
        hidden = back & clear
        back &= ~clear
        pieces = patch_numbers(back.astype(np.uint8))
        scraps = np.bincount(pieces.ravel()) < _SCRAP * scale * scale
        scraps &= np.bincount(pieces[touching(hidden)], minlength=len(scraps)) > 0
        back &= ~scraps[pieces]
        if scene.framed and not scene.night:
            back[:scale] = back[-scale:] = back[:, :scale] = back[:, -scale:] = True
        if scene.framed:
            back |= self._corners() & ~clear
        self.ink |= back
        self._taken = self._subject | back | _enclosed(self._subject)

    def scatter(self, names: str, standing: bool) -> None:
        rounds = max(1, self.ink.size // (_CELLS_PER_ROUND * self._scale**2))
        again = [name for name in names.split() if name.endswith("*")]
        for choices in names.split() + again * (rounds - 1):
            any(self._place(name, standing) for name in choices.rstrip("*").split("|"))

    def _place(self, name: str, standing: bool) -> bool:
        """Put a motif where it touches nothing, if there is such a place."""
        shape, gap = motif(name, self._scale), self._scale
        rows, columns = shape.shape
        taken = self._taken[: self._ground].copy()
        if standing:  # It may stand in the grass.
            taken[-gap:] &= self._subject[self._ground - gap : self._ground] | self._stood(gap)
        if rows > len(taken) or columns > self._width:
            return False
        table = summed(dilated(taken, gap) | touching(dilated(self._subject, gap))[: self._ground])
        across = table[:, columns:] - table[:, :-columns]
        free = across[rows:] == across[:-rows]
        if standing:
            free[:-1] = False
        elif name.endswith(("sun", "moon", "cloud", "gull")):
            free[max(1, self._height // 3 - rows // 2) :] = False
        if name == "corner-sun":
            free[1:] = free[:, 1:] = False
        # A row with nothing in it is no fun to solve.
        bare = np.concatenate([[0], (~self.ink[: self._ground].any(axis=1)).cumsum()])
        worth = (bare[rows:] - bare[:-rows] + rows * bare[1] * (np.arange(len(free)) == 0))[:, None]
        places = np.argwhere(free & (worth == (worth * free).max())).tolist()
        if not places:
            return False
        y, x = max([self._stream.choice(places) for _ in range(_CHOICES)], key=self._loneliness)
        if name != "corner-sun" and "note" not in name and self._stream.between(0, 1):
            shape = shape[:, ::-1]
        self.ink[y : y + rows, x : x + columns] |= shape
        self._taken[y : y + rows, x : x + columns] = True
        self._placed.append((y, x))
        return True

    def _stood(self, gap: int) -> Ink:
        return self._taken[self._ground - 2 * gap : self._ground - gap]

    def _loneliness(self, place: list[int]) -> int:
        return min([(place[0] - y) ** 2 + (place[1] - x) ** 2 for y, x in self._placed], default=0)

    def _repeated(self, name: str, rows: int | None = None) -> Ink:
        tile = motif(name, self._scale)
        xs = np.arange(self._width) + self._stream.between(0, tile.shape[1] - 1)
        return tile[np.arange(rows or len(tile)) % len(tile)][:, xs % tile.shape[1]]

    def _corners(self) -> Ink:
        """Like those that hold a photograph in an album."""
        ys, xs = (np.minimum(np.arange(n), np.arange(n)[::-1]) for n in self.ink.shape)
        reach = (ys[:, None] + xs) // self._scale
        corners: Ink = (reach < 4) | (reach == 5) | (reach == 6)
        touched = (dilated(self._subject, self._scale) & corners).any()
        return reach < 4 if touched else corners


def _enclosed(shape: Ink) -> Ink:
    """The cells with some of the shape on their left, on their right and above."""
    left, above = (np.logical_or.accumulate(shape, axis=axis) for axis in (1, 0))
    enclosed: Ink = left & above & np.logical_or.accumulate(shape[:, ::-1], axis=1)[:, ::-1]
    return enclosed
