"""The picture of `nonoprint serve-wall`: the real page, on a wall with made-up progress."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from nonoprint.factory.census.index import load_index
from nonoprint.model.seeds import Stream
from nonoprint.play.wall.database import FILE_NAME
from nonoprint.play.wall.players import Players
from nonoprint.play.wall.store import Solve, Store
from tests.support.browser import cell, find_chromium, launched
from tests.support.wall import served_wall, shaded_cells

PICTURE = Path(__file__).resolve().parents[2] / "docs/images/wall.png"
SCREEN = {"viewport": {"width": 1280, "height": 790}, "reduced_motion": "reduce"}
SECRET = b"the same colours at every remake"
OWN, OTHERS = 22, (3, 12, 26)


def remake() -> None:
    from playwright.sync_api import expect

    index, stream = load_index(), Stream("wall screenshot")
    solved = [n for n in range(1, 9_000) if stream.below(10) < 7 and n not in (OWN, *OTHERS)]
    with tempfile.TemporaryDirectory() as name:
        with closing(Store(Path(name))) as store:
            store.add(Solve(number, number % 150, 0) for number in solved)
        with closing(sqlite3.connect(Path(name, FILE_NAME))) as file, file:
            file.execute("UPDATE wall SET secret = ?", [SECRET])
        with served_wall(index, Path(name)) as link, launched(find_chromium()) as browser:
            for player, number in enumerate((*OTHERS, OWN)):
                page = browser.new_page(**SCREEN)
                saved = f'{{"version": 1, "value": "{Players(SECRET).token(player)}"}}'
                page.add_init_script(f"localStorage['nonoprint:wall-token'] = '{saved}'")
                page.goto(f"{link}#section-1")
                page.click(f'.tile[data-number="{number}"][data-state="unsolved"]')
            for x, y in shaded_cells(index, OWN)[:-4]:
                cell(page, x, y).click()
            page.mouse.move(0, 0)
            expect(page.locator(".busy")).to_have_count(len(OTHERS))
            expect(page.locator("#online")).to_have_text(str(len(OTHERS) + 1))
            PICTURE.parent.mkdir(exist_ok=True)
            page.screenshot(path=PICTURE)
