import doctest
import re
import xml.etree.ElementTree as ElementTree
from dataclasses import replace
from itertools import groupby

import pypdfium2 as pdfium
import pytest
from PIL import Image

import nonoprint
from nonoprint.library import saving
from tests.support import plain
from tests.support.read_back import clues_of, picture_of, ruling_of, texts_of

SVG_TEXT = "{http://www.w3.org/2000/svg}text"
TWO_ANSWERS = nonoprint.Puzzle([[1], [1]], [[1], [1]])


@pytest.mark.parametrize(
    ("size", "template"),
    [(15, "worksheet"), ("12x7", "plain"), ("9x14", "large-print"), (10, "newsletter")],
)
def test_the_printed_clues_solve_to_the_printed_answer(size, template, tmp_path):
    nonoprint.make(size, "friday-quiz").save(tmp_path / "a.pdf", template=template)
    sheet, key = pdfium.PdfDocument(tmp_path / "a.pdf")
    rows, columns = ([() if clue == (0,) else clue for clue in side] for side in clues_of(sheet))
    solved = plain.settle(rows, columns, ["." * len(columns)] * len(rows), tier=4)
    assert "." not in "".join(solved)
    assert tuple(row.replace("x", ".") for row in solved) == picture_of(key)
    assert "#" not in "".join(picture_of(sheet))


def test_heavy_lines_are_counted_from_the_top_left(tmp_path):
    nonoprint.make("12x7", "lines").save(tmp_path / "a.pdf")
    xs, ys = ruling_of(pdfium.PdfDocument(tmp_path / "a.pdf")[0])
    heavy = [[i for i, weight in enumerate(lines.values()) if weight >= 1.5] for lines in (xs, ys)]
    assert heavy == [[0, 5, 10, 12], [0, 5, 7]]
    assert min([*xs.values(), *ys.values()]) == 0.75


def test_an_empty_line_shows_0(tmp_path):
    nonoprint.Puzzle([[], [3], [1, 1]], [[2], [1], [2]]).save(tmp_path / "a.pdf")
    assert clues_of(pdfium.PdfDocument(tmp_path / "a.pdf")[0])[0] == [(0,), (3,), (1, 1)]


def test_every_font_is_embedded(tmp_path):
    nonoprint.make(5, "a").save(tmp_path / "a.pdf", title="Łukasz Nguyễn Şule Ελένη Даша")
    data = (tmp_path / "a.pdf").read_bytes()
    assert data.count(b"/BaseFont") == data.count(b"/FontFile2") > 0
    assert "Łukasz Nguyễn Şule Ελένη Даша" in texts_of(tmp_path / "a.pdf")[0]


def test_a_pictures_name_is_in_the_key_alone(tmp_path):
    nonoprint.from_grid(["###", "#.#", "###"], title="Doughnut").save(tmp_path / "a.pdf")
    sheet, key = texts_of(tmp_path / "a.pdf")
    metadata = str(pdfium.PdfDocument(tmp_path / "a.pdf").get_metadata_dict())
    assert "Doughnut" in key and "Doughnut" not in sheet + metadata


def test_a_png_is_opaque_crisp_and_carries_its_resolution(tmp_path):
    paths = nonoprint.save(nonoprint.make(10, "a"), tmp_path / "a.png", dpi=150, paper="letter")
    assert [path.name for path in paths] == ["a.png", "a-answers.png"]
    image = Image.open(paths[0])
    assert (image.mode, image.size, round(image.info["dpi"][0])) == ("L", (1275, 1650), 150)
    scans = ([*image.crop((0, y, 1275, y + 1)).tobytes()] for y in range(900, 960))
    runs = [
        [len([*run]) for ink, run in groupby(scan) if ink == 0]
        for scan in scans
        if {*scan} == {0, 255}
    ]
    assert [4, 2, 2, 2, 2, 4, 2, 2, 2, 2, 4] in runs


def test_a_newsletter_picture_is_1200_px_wide_and_cropped(tmp_path):
    nonoprint.make("20x10", "a").save(tmp_path / "a.png", template="newsletter")
    image = Image.open(tmp_path / "a.png")
    left, top, right, bottom = image.point(lambda level: 255 - level).getbbox()
    assert image.width == 1200
    assert max(left, top, 1200 - right, image.height - bottom) < 40


def test_users_text_stays_text_in_svg(tmp_path):
    title = '</text><script>&"e\u0301'
    nonoprint.make(5, "a").save(tmp_path / "a.svg", title=title, answers="none")
    root = ElementTree.parse(tmp_path / "a.svg").getroot()
    assert next(root.iter(SVG_TEXT)).text == '</text><script>&"é'
    assert "@font-face" in root[0].text


def test_a_notebook_shows_the_clues():
    puzzle = nonoprint.make("6x4", "a")
    numbers = [
        int(text.text) for text in ElementTree.fromstring(puzzle._repr_svg_()).iter(SVG_TEXT)
    ]
    assert numbers == [n for clue in puzzle.rows + puzzle.columns for n in clue or (0,)]
    assert nonoprint.to_svg(puzzle, solved=True).count("<rect") > puzzle._repr_svg_().count("<rect")


def test_the_library_prints_nothing_unfair_unless_forced(tmp_path):
    with pytest.raises(nonoprint.NotPossibleError, match="Several solutions"):
        TWO_ANSWERS.save(tmp_path / "a.pdf")
    with pytest.warns(nonoprint.NonoprintWarning, match="no single answer"):
        TWO_ANSWERS.save(tmp_path / "a.pdf", force=True)
    [sheet] = texts_of(tmp_path / "a.pdf")
    assert "May need a guess" in sheet and not re.search("never|Easy|Hard", sheet)


def test_a_previous_puzzle_is_answered_even_if_it_came_as_clues_alone(tmp_path):
    before, puzzle = nonoprint.make_batch(2, 5, "a")
    clues = nonoprint.Puzzle(before.rows, before.columns)
    nonoprint.save(puzzle, tmp_path / "a.pdf", previous=clues)
    [sheet] = texts_of(tmp_path / "a.pdf")
    assert "Answer to puzzle 1" in sheet
    with pytest.raises(nonoprint.InputError, match="Leave one of the two out"):
        nonoprint.save(puzzle, tmp_path / "a.pdf", previous=before, answers="end")


def test_a_newsletters_hints_are_about_as_wide_as_its_puzzle(tmp_path):
    nonoprint.save(nonoprint.make(15, "a"), tmp_path / "a.pdf", template="newsletter", hints=True)
    sheet, hints, _ = pdfium.PdfDocument(tmp_path / "a.pdf")
    assert hints.get_width() < 1.1 * sheet.get_width()


def test_the_docstring_of_load_is_true():
    assert doctest.testmod(saving) == (0, 1)


@pytest.mark.parametrize("solution", [None, nonoprint.Grid(("#.", ".#"))])
def test_a_grade_that_was_not_proved_is_never_printed(tmp_path, solution):
    clues = ((1,), (1,))
    forged = replace(nonoprint.make(2, "s"), rows=clues, columns=clues, solution=solution)
    assert forged.grade
    with pytest.raises(nonoprint.NotPossibleError, match="force=True"):
        forged.save(tmp_path / "a.pdf")
    forged.save(tmp_path / "a.txt", force=True, answers="none")
    forged.save(tmp_path / "a.json")
    assert "Easy" not in (tmp_path / "a.txt").read_text("utf-8")
    assert '"difficulty": null' in (tmp_path / "a.json").read_text("utf-8")


def test_a_wrong_grade_or_answer_on_a_fair_puzzle_is_put_right(tmp_path):
    hard, other = nonoprint.make_batch(2, 8, "s", "hard")
    wrong = replace(hard, grade=nonoprint.Grade(1, 1), solution=other.solution)
    for kind in ("pdf", "json"):
        paths = [
            nonoprint.save(p, tmp_path / f"{n}.{kind}")[0] for n, p in enumerate((hard, wrong))
        ]
        assert paths[0].read_bytes() == paths[1].read_bytes()
