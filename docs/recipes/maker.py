"""The README's picture of `nonoprint serve-maker`."""

from io import BytesIO

from PIL import Image

from docs.recipes.sheets import save
from nonoprint.web.maker.app import maker_server
from nonoprint.web.site import Site
from tests.support.browser import find_chromium, launched, served
from tests.support.maker import previewed

CHOICES = "?look=colour&size=15&seed=zoo"
SCREEN = {"viewport": {"width": 1180, "height": 800}, "locale": "en-GB"}


def remake() -> None:
    program = find_chromium()
    if program is None:
        raise SystemExit("The maker's picture needs Chromium, on PATH or in NONOPRINT_CHROMIUM.")
    with served(lambda: maker_server(Site())) as link, launched(program) as browser:
        page = browser.new_page(**SCREEN, reduced_motion="reduce")
        page.goto(link + CHOICES)
        previewed(page)
        page.wait_for_load_state("networkidle")
        save(Image.open(BytesIO(page.screenshot())).convert("RGB"), "maker.png")
