"""The README's picture of `nonoprint serve-race`: a real race in Chromium, part of the way in."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from unittest.mock import patch

from PIL import Image
from playwright.sync_api import expect

import nonoprint
from nonoprint.logic.steps import marks_after
from nonoprint.web.race.app import race_server
from nonoprint.web.site import Site
from tests.support.browser import find_chromium, launched, served
from tests.support.racing import clues_on, open_table, press, shade, sit

PICTURE = Path(__file__).resolve().parents[2] / "docs/images/race.png"
OPTIONS = {"size": 15, "picture": "owl", "seed": "friday-quiz"}
SCREEN = {"viewport": {"width": 1040, "height": 690}, "device_scale_factor": 1.5}
# Each player, from the host, and the share of the solution's steps that they have taken.
PLAYERS = {"Fox": 0.7, "Otter": 0.85, "Hare": 0.3, "Wren": 0.6}


def remake() -> None:
    program = find_chromium()
    if program is None:
        raise SystemExit("The race's picture needs Chromium, on PATH or in NONOPRINT_CHROMIUM.")
    puzzle = nonoprint.make(**OPTIONS)
    steps = nonoprint.explain(puzzle)
    with (
        # A race's own seed is secret, so the picture would differ each time.
        patch("nonoprint.web.race.room.deal", lambda *_: puzzle),
        served(lambda: race_server(Site(), make_executor=ThreadPoolExecutor)) as link,
        launched(program) as browser,
    ):
        pages = {name: browser.new_page(**SCREEN, reduced_motion="reduce") for name in PLAYERS}
        (host_name, host), *guests = pages.items()
        host.goto(link)
        invitation = open_table(host, host_name, puzzle.width)
        for name, guest in guests:
            guest.goto(invitation)
            sit(guest, name)
            press(guest, "Ready")
        expect(host.locator(".players .ready")).to_have_count(len(guests))
        press(host, "Start")
        for name, page in reversed(pages.items()):
            marks = marks_after(puzzle.start, steps[: round(len(steps) * PLAYERS[name])])
            clues_on(page)
            shade(page, marks)
        shade(host, marks, "x", button="right")
        host.mouse.move(0, 0)
        Image.open(BytesIO(host.screenshot())).save(PICTURE, optimize=True)
