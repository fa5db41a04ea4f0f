import pytest

from nonoprint import Grid
from nonoprint.render.page import MM, Box, Rect, Text
from nonoprint.sheets.answers import Answer, answer_pages, flow_answers
from nonoprint.sheets.design import make_design
from tests.support.printed import assert_tidy

WIDTH, HEIGHT = 183 * MM, 236 * MM


def answers(count, width, height, detail=""):
    """Each has one filled cell, which shows the cell size."""
    rows = ["#".ljust(width, "."), *["." * width] * (height - 1)]
    return [Answer(str(number), detail, Grid(tuple(rows))) for number in range(1, count + 1)]


def flowed(key, template=None):
    design = make_design(template=template)
    figures = list(flow_answers(key, design, WIDTH, HEIGHT))
    for figure in figures:
        assert_tidy(figure.items, Box(0, 0, WIDTH, HEIGHT), design)
    return figures


@pytest.mark.parametrize(("template", "least"), [("worksheet", 2.38), ("large-print", 3.49)])
@pytest.mark.parametrize("size", [(15, 15), (15, 20), (20, 20), (30, 10), (30, 30)])
def test_cells_are_large_enough_not_to_look_grey(size, template, least):
    figures = flowed(answers(61, *size), template)
    cells = [item.width / MM for each in figures for item in each.items if isinstance(item, Rect)]
    assert len(cells) == 61 and min(cells) >= least


@pytest.mark.parametrize("detail", ["Cat", "Double-decker bus · p. 42", "Very long title " * 3])
@pytest.mark.parametrize("size", [(10, 10), (15, 15), (15, 20)])
def test_every_page_but_the_last_is_filled(size, detail):
    *full, _ = flowed(answers(61, *size, detail))
    assert min(figure.height for figure in full) > 0.9 * HEIGHT


def test_a_title_shrinks_before_it_wraps():
    first, *_ = flowed(answers(61, 15, 15, "Double-decker bus · page 142"))
    number, title, *_ = (item for item in first.items if isinstance(item, Text))
    assert title.y == number.y and title.size < number.size


def test_grids_shrink_a_little_to_keep_the_key_on_one_page():
    assert len(list(answer_pages(answers(6, 8, 8), make_design(paper="a5")))) == 1
