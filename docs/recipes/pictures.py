"""The README's row of answers, and a drawing to try `--image` on."""

import shlex
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from docs.recipes.sheets import run
from nonoprint import make
from nonoprint.render.page import MM, Page
from nonoprint.render.png import png_bytes
from nonoprint.sheets.design import make_design
from nonoprint.sheets.grids import answer_figure

ROOT = Path(__file__).resolve().parents[2]
DRAWING = ROOT / "examples" / "drawing.jpg"
ANSWERS = ("sitting-cat", "owl", "sailing-boat", "snail", "alarm-clock", "cherries", "rocket")


def remake() -> None:
    images = ROOT / "docs" / "images"
    images.mkdir(parents=True, exist_ok=True)
    (images / "answers.png").write_bytes(_row_of_answers())
    DRAWING.write_bytes(_drawing())
    with tempfile.TemporaryDirectory() as folder:
        files = shlex.join(["--image", str(DRAWING), "--preview", str(images / "preview.png")])
        run(f"make --size 30 --seed example {files}", Path(folder))


def _row_of_answers() -> bytes:
    design, gap = make_design(template="plain"), 5 * MM
    items, x = [], gap
    for name in ANSWERS:
        solution = make(size=15, picture=name).solution
        assert solution
        figure = answer_figure(solution.rows, 3.4 * MM, design)
        items += figure.at(x, gap)
        x += figure.width + gap
    return png_bytes(Page(x, figure.height + 2 * gap, items), 110)


def _drawing() -> bytes:
    """A house in crayon on grey paper, lit from one side as a phone would see it."""
    page = Image.new("RGB", (640, 480), "#cfccc4")
    draw = ImageDraw.Draw(page)
    strokes = [
        ("#9c2a22", [(128, 226), (276, 92), (428, 222), (128, 226)]),
        ("#2b3550", [(160, 228), (163, 398), (396, 395), (393, 224)]),
        ("#5b3a1e", [(304, 394), (302, 290), (358, 288), (360, 394)]),
        ("#2b3550", [(196, 268), (262, 267), (263, 334), (197, 335), (196, 268)]),
        ("#2b3550", [(340, 146), (341, 96), (378, 95), (379, 178)]),
        ("#5b3a1e", [(486, 396), (484, 306)]),
        ("#2e7031", [(110, 401), (300, 396), (540, 399)]),
    ]
    for colour, points in strokes:
        draw.line(points, colour, 5, joint="curve")
    draw.ellipse((436, 196, 534, 308), "#2e7031")
    light = Image.linear_gradient("L").rotate(90).resize(page.size).point(lambda v: 165 + v // 3)
    photo = ImageChops.multiply(page, light.convert("RGB")).filter(ImageFilter.GaussianBlur(0.8))
    file = BytesIO()
    photo.save(file, "JPEG", quality=80)
    return file.getvalue()
