import json
from contextlib import ExitStack
from itertools import pairwise
from urllib.parse import urlsplit

import pytest

from nonoprint.web.limits import Rate
from nonoprint.web.site import Site
from nonoprint.web.wall.quotas import Quotas
from tests.support.browser import DESKTOP, PHONE, cell, marks_on
from tests.support.wall import served_wall, shaded_cells

expect = pytest.importorskip("playwright.sync_api").expect

pytest_plugins = ["tests.support.census"]
pytestmark = pytest.mark.browser

BLANK = 12_540_367


@pytest.fixture
def wall(census_index, tmp_path):
    """`wall(**options)` serves a wall and returns its link. `wall.stop()` stops it early."""
    with ExitStack() as stack:

        def serve(**options):
            return stack.enter_context(served_wall(census_index, tmp_path, **options))

        serve.stop = stack.close
        yield serve


def tile(page, number):
    return page.locator(f'.tile[data-number="{number}"]')


def wait_until_open(page, number):
    expect(page.locator("#open-puzzle-title")).to_have_text(f"No. {number:,}")
    expect(page.locator("#open-puzzle")).to_have_attribute("data-stage", "playing")
    page.locator("#open-puzzle").evaluate(
        "e => Promise.all(e.getAnimations().map(a => a.finished))"
    )


def shade(page, cells, pointer=None):
    """Click the cells, or tap them with `page.touchscreen.tap`."""
    box = cell(page, 0, 0).bounding_box()
    for x, y in cells:
        middle = box["x"] + (x + 0.5) * box["width"], box["y"] + (y + 0.5) * box["height"]
        (pointer or page.mouse.click)(*middle)


def test_one_solves_and_the_other_sees_the_border_then_the_picture_and_the_count(
    wall, visit, census_index
):
    link = wall()
    solver, other = visit(link + "#section-2"), visit(link + "#section-2")
    sent = []
    solver.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    solver.reload()
    expect(other.locator("#online")).to_have_text("2")
    tile(solver, 25_003).click()
    wait_until_open(solver, 25_003)
    colour = solver.locator(".swatch").evaluate("node => getComputedStyle(node).backgroundColor")
    theirs = tile(other, 25_003)
    expect(theirs).to_have_accessible_name("Puzzle 25,003, unsolved, someone is here")
    assert theirs.evaluate("node => getComputedStyle(node, '::after').borderColor") == colour

    *most, last = shaded_cells(census_index, 25_003)
    shade(solver, most)
    assert tile(solver, 25_003).locator(".shading").get_attribute("d").count("M") == len(most)
    assert theirs.locator(".shading").get_attribute("d") == ""
    keys = {key for text in sent for key in json.loads(text)}
    assert keys == {"type", "token", "segments", "overview", "number"}, "marks stay private"

    shade(solver, [last])
    expect(solver.locator("#verdict")).to_have_text("Solved! It is on the wall.")
    squares = "".join(f"M{x} {y}h1v1h-1z" for x, y in [*most, last])
    expect(theirs.locator(".picture path")).to_have_attribute("d", squares)
    for page, yours in ((solver, "1"), (other, "0")):
        expect(page.locator(".counts dd")).to_have_text(["1", "1", yours, "2"])
    solver.get_by_role("button", name="Next").click()
    expect(tile(other, 25_004)).to_contain_class("busy")
    expect(theirs).not_to_contain_class("busy")

    other.get_by_role("link", name="The whole wall").click()
    expect(other.get_by_role("link", name="Section 2: 1 of 25,000 solved")).to_be_visible()
    expect(other.locator("#sections a").last).to_have_accessible_name(
        "Section 1000: 0 of 1,511 solved"
    )


SCROLL_THROUGH = """async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const end = document.documentElement.scrollHeight;
  const seen = { most: 0, inOrder: true, covered: true };
  for (let step = 1; step <= 50; step++) {
    scrollTo(0, (end * step) / 51);
    await frame();
    await frame();
    const tiles = [...document.querySelectorAll("#tiles .tile")];
    const [first, last] = [tiles[0], tiles.at(-1)].map((tile) => tile.getBoundingClientRect());
    seen.most = Math.max(seen.most, document.querySelectorAll("*").length);
    seen.inOrder &&= tiles.every((tile, i) => tile.dataset.number - tiles[0].dataset.number === i);
    seen.covered &&= first.top <= 0 && last.bottom >= innerHeight;
  }
  scrollTo(0, end);
  return seen;
}"""


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_scrolling_a_whole_section_keeps_the_page_small(wall, visit, device):
    page = visit(wall() + "#section-3", device)
    expect(tile(page, 50_001)).to_have_attribute("data-state", "unsolved")
    seen = page.evaluate(SCROLL_THROUGH)
    assert seen["inOrder"] and seen["covered"]
    expect(tile(page, 75_000)).to_have_attribute("data-state", "unsolved")
    expect(tile(page, 75_000)).to_be_in_viewport()
    assert max(seen["most"], page.locator("*").count()) < 1_000
    assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
    page.wait_for_function("() => history.state?.top > 74_900")
    page.reload()
    expect(tile(page, 74_995)).to_be_attached()


def test_tiles_show_the_clues_of_their_numbers(wall, visit, census_index):
    page = visit(wall() + "#251")
    for puzzle in census_index.puzzles(241, 20):
        lines = zip(puzzle.rows, puzzle.columns, strict=True)
        digits = "".join(str(n) for pair in lines for clue in pair for n in clue or (0,))
        expect(tile(page, puzzle.number).locator("text")).to_have_text(digits)


def test_going_to_a_number_a_random_puzzle_and_back(wall, visit):
    page = visit(wall())
    expect(page.locator("#total")).to_have_text("24,976,511")
    wanted = page.get_by_label("Puzzle number")
    wanted.fill("24976512")
    wanted.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("numbered 1 to 24,976,511")
    wanted.fill("24,976,511")
    wanted.press("Enter")
    wait_until_open(page, 24_976_511)
    expect(page.locator("#open-puzzle")).to_be_in_viewport(ratio=1)
    expect(page.locator("#notice")).to_be_empty()
    page.get_by_role("button", name="Random").click()
    expect(page.locator("#open-puzzle-title")).not_to_have_text("No. 24,976,511")
    wait_until_open(page, int(urlsplit(page.evaluate("location.href")).fragment))
    page.go_back()
    wait_until_open(page, 24_976_511)


def test_a_small_wall_is_finished_by_keyboard_and_by_touch(wall, visit, census_index):
    link = wall(puzzles=2)
    page, phone = visit(link), visit(link, PHONE)
    expect(tile(page, 2)).to_have_attribute("data-state", "unsolved")
    page.get_by_role("button", name="Random").focus()
    for key in ("Tab", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    wait_until_open(page, 2)
    for (x0, y0), (x, y) in pairwise([(0, 0), *shaded_cells(census_index, 2)]):
        across = ["ArrowRight" if x > x0 else "ArrowLeft"] * abs(x - x0)
        for key in [*across, *["ArrowDown"] * (y - y0), "Space"]:
            page.keyboard.press(key)
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    page.keyboard.press("Escape")
    expect(tile(page, 2)).to_be_focused()

    expect(phone.locator("#section-solved")).to_have_text("1")
    tile(phone, 1).tap()
    wait_until_open(phone, 1)
    expect(phone.locator("#open-puzzle")).to_be_in_viewport(ratio=1)
    assert cell(phone, 0, 0).bounding_box()["width"] >= 40
    shade(phone, shaded_cells(census_index, 1), phone.touchscreen.tap)
    for each in (page, phone):
        expect(each.get_by_text("Every puzzle is solved")).to_be_visible()


def test_even_the_blank_puzzle_takes_a_mark(wall, visit):
    page = visit(f"{wall()}#{BLANK}")
    wait_until_open(page, BLANK)
    expect(page.locator("#verdict")).to_contain_text("Nothing to shade")
    cell(page, 2, 2).click(button="right")
    expect(page.locator("#yours")).to_have_text("1")


def test_marks_outlive_a_reload_and_a_solve_outlives_a_restart(wall, visit, census_index):
    link = wall()
    page = visit(link + "#7")
    wait_until_open(page, 7)
    *most, last = shaded_cells(census_index, 7)
    shade(page, most)
    marks = marks_on(page)
    page.reload()
    wait_until_open(page, 7)
    assert marks_on(page) == marks
    wall.stop()
    expect(page.get_by_role("alert")).to_contain_text("has been stopped")
    shade(page, [last])
    expect(page.locator("#verdict")).to_have_text("Checking…")
    wall(site=Site(port=urlsplit(link).port))
    expect(page.locator("#verdict")).to_have_text("Solved! It is on the wall.")
    expect(page.locator("#notice")).to_be_empty()


def test_a_solve_over_the_limit_waits_and_another_s_solve_shows(wall, visit, census_index):
    link = wall(quotas=Quotas(player_solves=Rate(1e-9, 1)))
    page, other = visit(link + "#1"), visit(link + "#2")
    for number, words in ((1, "Solved!"), (3, "It will count in a moment")):
        wait_until_open(page, number)
        shade(page, shaded_cells(census_index, number))
        expect(page.locator("#verdict")).to_contain_text(words)
        expect(tile(page, 2)).to_contain_class("busy")
        page.keyboard.press("n")
    page.evaluate("location.hash = '#2'")
    wait_until_open(page, 2)
    shade(other, shaded_cells(census_index, 2))
    expect(page.locator("#verdict")).to_have_text("Someone else has just solved this one.")
    expect(tile(page, 3)).to_have_attribute("data-state", "unsolved")


def test_the_overview_is_one_click_away_from_a_puzzle_far_down_a_section(wall, visit):
    page = visit(wall() + "#20000")
    wait_until_open(page, 20_000)
    page.get_by_role("link", name="The whole wall").click()
    expect(page.locator("#overview")).to_be_visible()
    page.go_back()
    wait_until_open(page, 20_000)
