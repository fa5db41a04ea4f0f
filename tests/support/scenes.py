"""Images for tests, drawn in integers so that they are the same everywhere."""

from io import BytesIO

import numpy as np
from PIL import Image


def png(pixels):
    file = BytesIO()
    Image.fromarray(np.uint8(pixels)).save(file, "PNG", compress_level=1)
    return file.getvalue()


def scene():
    """Like a photograph: a shaded red ball and a dark tree, under a sky that fades, with grain."""
    y, x = np.mgrid[:120, :180]
    pixels = np.dstack([90 + y, 150 + y // 2, 240 - x // 6])
    pixels[y > 85] = np.dstack([50 + x // 5, 160 - y // 3, 40 + x * 0])[y > 85]
    ball = (x - 60) ** 2 + (y - 65) ** 2 < 30**2
    pixels[ball] = np.dstack([255 - (x + y) // 3, 70 - y // 2, 50 + x * 0])[ball]
    pixels[(abs(x - 135) < 5) & (y > 45) & (y < 100)] = 70, 40, 20
    pixels[abs(x - 135) + abs(y - 35) < 26] = 20, 70, 25
    return pixels + ((x * x * 7 + y * y * 13 + x * y) % 13 - 6)[..., None]


def badge(ground=(255, 255, 255)):
    """A yellow disc with a red bar, and a blue hairline under it."""
    y, x = np.mgrid[:200, :200]
    pixels = np.full((200, 200, 3), ground)
    pixels[(x - 100) ** 2 + (y - 85) ** 2 < 70**2] = 255, 215, 0
    pixels[(abs(x - 100) < 45) & (abs(y - 85) < 14)] = 220, 20, 30
    pixels[(abs(x - 100) < 70) & (abs(y - 170) < 2)] = 30, 90, 210
    return pixels
