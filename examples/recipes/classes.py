"""docs/images/class.png: two sheets and the key of the sample class, and a mosaic's map."""

from pathlib import Path

from PIL import Image

from nonoprint.classes.dealing import deal_class
from nonoprint.classes.looks import Looks
from nonoprint.classes.mosaic import deal_mosaic
from nonoprint.classes.pack import Pack
from nonoprint.classes.pupils import pupils_of
from nonoprint.classes.roster import parse_roster
from nonoprint.classes.tiles import map_page
from nonoprint.factory.ordering import order
from nonoprint.render.png import page_image
from nonoprint.sheets.design import make_design

ROOT = Path(__file__).resolve().parents[2]
DPI, OVERSAMPLING, BORDER, DESK = 44, 4, 16, 205


def remake() -> None:
    pupils = pupils_of(parse_roster((ROOT / "examples/class.csv").read_bytes(), "class.csv"))
    dealt = dict(deal_class(pupils, order(seed="week-12").request))
    pack = Pack(pupils, [dealt[place] for place in sorted(dealt)], range(len(pupils)))
    pack = pack.made_by("nonoprint class ROSTER --seed week-12")
    looks = Looks.of(make_design(paper="a4"), show_levels=False)
    sheets = [pages[0] for pages in pack.handouts(looks)]
    mosaic = deal_mosaic(pupils, order(seed="week-12", picture="rabbit").request)
    pages = [sheets[3], sheets[8], next(pack.key_pages(looks)), map_page(mosaic, looks.usual)]
    images = [page_image(page, DPI * OVERSAMPLING).reduce(OVERSAMPLING) for page in pages]
    pitch = images[0].width + BORDER
    picture = Image.new("L", (len(images) * pitch + BORDER, images[0].height + 2 * BORDER), DESK)
    for place, image in enumerate(images):
        picture.paste(image, (BORDER + place * pitch, BORDER))
    picture.save(ROOT / "docs/images/class.png", optimize=True)
