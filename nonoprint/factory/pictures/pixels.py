"""Any image that Pillow opens, as upright 8-bit RGBA of a workable size."""

import warnings
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from nonoprint.files.reading import read_bytes
from nonoprint.model.errors import InputError
from nonoprint.model.sources import Readable
from nonoprint.words.text import printable

MAX_PIXELS = 80_000_000
MAX_BYTES = 500_000_000
_WORKING_SIDE = 1200

Pixels = NDArray[np.uint8]


def is_image_name(path: Path) -> bool:
    """Whether a file in a folder is meant as an image. Hidden ones and PDFs are not."""
    opened = Image.registered_extensions().get(path.suffix.lower()) in Image.OPEN
    return opened and not path.name.startswith(".")


def read_pixels(path: Readable) -> Pixels:
    """Rows of (red, green, blue, opacity)."""
    name = printable(str(path))
    data = read_bytes(path, MAX_BYTES)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Of flaws in metadata, and of sizes refused below.
            with Image.open(BytesIO(data)) as image:
                if image.width * image.height > MAX_PIXELS:
                    raise Image.DecompressionBombError
                return np.asarray(_workable(image))
    except Image.DecompressionBombError:
        raise InputError(
            f"{name} has more than the limit of {MAX_PIXELS // 10**6} megapixels.",
            "save a smaller copy",
            code="too-large",
            field="image",
        ) from None
    except UnidentifiedImageError:
        raise InputError(
            f"{name} is not an image that can be read.", "save it as PNG or JPEG", field="image"
        ) from None
    except MemoryError:
        raise
    except Exception as error:  # Each of Pillow's decoders has its own ways to fail.
        cause = printable(str(error)) or type(error).__name__
        raise InputError(
            f"{name} is damaged ({cause}).", "save it again as PNG or JPEG", field="image"
        ) from None


def _workable(image: Image.Image) -> Image.Image:
    image.draft(None, (_WORKING_SIDE // 2, _WORKING_SIDE // 2))
    image.load()
    with suppress(Exception):  # A broken rotation tag is no reason to refuse the picture.
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith(("I", "F")):
        image = _eight_bit(image)
    elif image.mode == "LAB":
        image = image.getchannel("L")
    if image.has_transparency_data:
        image = image.convert("RGBA")
    elif image.mode not in ("L", "RGB"):
        image = image.convert("L" if image.mode == "1" else "RGB")
    return image.reduce(-(-max(image.size) // _WORKING_SIDE)).convert("RGBA")


def _eight_bit(image: Image.Image) -> Image.Image:
    """Deep greys by their brightest value. Pillow's own conversion clips all above 255."""
    step = max(1, max(image.size) // (2 * _WORKING_SIDE))
    values = np.nan_to_num(np.asarray(image)[::step, ::step].astype(np.float64), posinf=0, neginf=0)
    values -= min(values.min(), 0)
    white = next((top for top in (1, 255, 65535) if values.max() <= top), values.max())
    if values.max() < white / 4:  # Such as 12 bits stored in 16.
        white = values.max() or 1
    return Image.fromarray((values * 255 / white).round().astype(np.uint8))
