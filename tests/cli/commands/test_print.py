from pathlib import Path

import pypdfium2
import pytest

from tests.support.puzzle_files import SAMPLES

PUZZLE = SAMPLES["pattern"].strip()
UNFAIR = {
    "Several solutions": ("3/1 1/1 1", "3/1/1/1/1"),
    "Unique but not fair": ("1/1/1 1/2", "2/2/1/1"),
    "No solution": ("2 2/1", "1/2/1/1"),
}


def pages_of(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)]


def test_the_sheet_is_named_after_the_file_and_credits_the_author(cli):
    Path("my boat.non").write_text(f'title Boat\nby "Łukasz"\n{SAMPLES["non"]}', encoding="utf-8")
    result = cli("print", "my boat.non")
    assert result.code == 0
    assert "easy" in result.out and "my-boat.pdf" in result.out
    sheet, key = pages_of("my-boat.pdf")
    assert "Łukasz" in sheet and "Easy" in sheet
    assert "Boat" in key and "Boat" not in sheet


@pytest.mark.parametrize("verdict", UNFAIR)
def test_an_unfair_puzzle_needs_force_and_gets_no_grade(cli, verdict):
    rows, columns = UNFAIR[verdict]
    refused = cli("print", PUZZLE, "--rows", rows, "--columns", columns)
    assert refused.code == 1
    assert verdict in refused.err and "--force" in refused.err
    assert not list(Path().iterdir())

    forced = cli("print", "--rows", rows, "--columns", columns, "--force")
    assert forced.code == 0
    assert verdict in forced.err
    sheet = pages_of("puzzle.pdf")[0].lower()
    assert not any(word in sheet for word in ("easy", "medium", "hard", "expert", "one solution"))


def test_a_grade_that_a_file_claims_is_not_believed(cli):
    Path("a.json").write_text('{"rows": [1, 1], "columns": [1, 1], "tier": 1, "passes": 1}')
    assert cli("print", "a.json").code == 1


def test_givens_make_a_puzzle_fair_and_are_printed(cli):
    result = cli("print", "2:1/1/1/1,Ad", "-o", "-")
    assert result.code == 0
    assert "1 | # . |" in result.out


def test_one_of_a_pack_with_the_answer_to_the_one_before(cli):
    Path("pack").write_text(f"1:1/1\n{PUZZLE}\n2:2/2/2/2\n")
    out = cli("print", "pack", "--number", 3, "--answers", "previous", "-o", "-").out
    assert "Puzzle 3 · 2×2" in out
    assert "Answer to puzzle 2\n# # . #" in out


def test_a_sheet_never_replaces_its_source(cli):
    Path("a.txt").write_text(SAMPLES["drawing"])
    result = cli("print", "a.txt", "-o", "./a.txt")
    assert result.code == 2
    assert "a.txt is read for this" in result.err
    assert Path("a.txt").read_text() == SAMPLES["drawing"]
