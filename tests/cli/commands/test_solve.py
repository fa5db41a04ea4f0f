import json
import sys
from pathlib import Path

from nonoprint import load
from nonoprint.logic import search
from tests.support.clues import clues_of, write_pack

OBLONG = "--rows", "1 2/2/0", "--columns", "2/1/1/1"
SEVERAL = "--rows", "3/1 1/1 1", "--columns", "3/1/1/1/1"


def test_the_picture_alone_which_reads_back(cli):
    result = cli("solve", *OBLONG)
    assert result[:3] == (0, "#.##\n##..\n....\n", "")
    Path("picture.txt").write_text(result.out)
    assert load("picture.txt")[0].rows == ((1, 2), (2,), ())


def test_a_terminal_gets_square_cells(cli, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "80")
    assert cli("solve", *OBLONG).out.splitlines()[0] == "██ ·████"


def test_a_unique_puzzle_that_is_not_fair_is_solved_with_a_warning(cli):
    result = cli("solve", "--rows", "1/1/1 1/2", "--columns", "2/2/1/1")
    assert (result.code, result.out) == (0, "#...\n#...\n.#.#\n.##.\n")
    assert "not fair" in result.err


def test_several_solutions_are_not_called_solved(cli):
    result = cli("solve", *SEVERAL)
    assert result.code == 1 and result.out.startswith("Several solutions")
    assert "2 #..#." in result.out and "2 #...#" in result.out


def test_no_solution(cli):
    result = cli("solve", "--rows", "2/2", "--columns", "1/1/1")
    assert result[:2] == (1, "No solution: the rows add up to 4 and the columns to 3.\n")


def test_unknown_shows_how_far_line_logic_got(cli, monkeypatch):
    monkeypatch.setattr(search, "MOST_VARIABLES", 0)
    result = cli("solve", *SEVERAL)
    assert result.code == 1 and result.out.startswith("Unknown")
    assert result.out.endswith("1 ###xx\n2 #xx..\n3 #xx..\n")


def test_a_pack_is_solved_whole_or_by_number(cli):
    write_pack("pack.json", clues_of("#. ##", number=4), clues_of("###", number=5))
    assert (
        cli("solve", "pack.json").out == "pack.json #4 (2×2)\n#.\n##\n\npack.json #5 (3×1)\n###\n"
    )
    assert cli("solve", "pack.json", "--number", 5).out == "###\n"
    assert json.loads(cli("solve", "pack.json", "--number", 5, "--json").out)["solution"] == ["###"]
    missing = cli("solve", "pack.json", "--number", 1)
    assert missing.code == 2 and "holds 2 puzzles, numbered from 4 to 5" in missing.err
