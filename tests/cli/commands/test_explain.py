import json
import sys
from pathlib import Path

import pypdfium2
import pytest

from nonoprint import explain
from tests.support.clues import clues_of, write_pack

OBLONG = "--rows", "1 2/2/0", "--columns", "2/1/1/1"
SEVERAL = "--rows", "3/1 1/1 1", "--columns", "3/1/1/1/1"
STEPS = explain(clues_of("#.## ##.. ...."))


def test_text(cli):
    result = cli("explain", *OBLONG)
    assert (result.code, result.err) == (0, "")
    assert result.out.startswith(
        "1. Simple boxes\n"
        "  Row 1 (clue 1 2): The blocks and their gaps take up the whole row. "
        "Fill A1 and C1-D1.\n"
        "  before  ....\n"
        "  after   #.##\n"
        "          ^ ^^\n"
    )
    assert result.out.endswith("with no guess.\n    ABCD\n  1 #.##\n  2 ##..\n  3 ....\n")


def test_sentences_wrap_in_a_terminal(cli, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "40")
    assert max(map(len, cli("explain", *OBLONG).out.splitlines())) < 40


def test_json(cli):
    found = [json.loads(line) for line in cli("explain", *OBLONG, "--json").out.splitlines()]
    assert [step["text"] for step in found] == [step.text for step in STEPS]
    assert found[0] == {
        "technique": "simple-boxes",
        "tier": 1,
        "line": "row",
        "index": 0,
        "clue": [1, 2],
        "before": "....",
        "after": "#.##",
        "text": STEPS[0].text,
    }


def test_steps_stops_early(cli):
    result = cli("explain", *OBLONG, "--steps", 1)
    assert result.code == 0 and "2. " not in result.out
    assert "So far\n  After 1 step, 9 of the 12 cells are undecided." in result.out
    assert "Solved" in cli("explain", *OBLONG, "--steps", len(STEPS)).out


@pytest.mark.parametrize("flags", [(), ("--steps", 5)])
def test_a_stall_is_said_and_shown(cli, flags):
    result = cli("explain", *SEVERAL, *flags)
    assert result.code == 1 and "Line logic stalls" in result.out
    assert result.out.endswith("  1 ###xx\n  2 #xx..\n  3 #xx..\n")


def test_a_stall_leaves_json_clean(cli):
    result = cli("explain", "--rows", "1/1", "--columns", "1/1", "--json")
    assert (result.code, result.out) == (1, "") and "Line logic stalls" in result.err


def test_no_solution_writes_no_file(cli):
    result = cli("explain", "--rows", "2/2", "--columns", "1/1/1", "-o", "lesson.pdf")
    assert result.code == 1 and "the rows add up to 4" in result.err
    assert not list(Path().iterdir())


def test_one_puzzle_of_a_pack(cli):
    write_pack("pack.json", clues_of("##"), clues_of("###"))
    first, second = cli("explain", "pack.json"), cli("explain", "pack.json", "--number", 2)
    assert "clue 2" in first.out and "--number" in first.err
    assert "clue 3" in second.out and not second.err


def test_files_of_every_kind(cli):
    names = "a.pdf", "a.png", "a.svg", "a.txt", "a.json"
    flags = [word for name in names for word in ("-o", name)]
    assert cli("explain", *OBLONG, *flags, "--dpi", 72, "--paper", "letter").code == 0
    assert {path.name for path in Path().iterdir()} == set(names)
    assert Path("a.txt").read_text() == cli("explain", *OBLONG).out
    assert Path("a.json").read_text() == cli("explain", *OBLONG, "--json").out
    (page,) = pypdfium2.PdfDocument("a.pdf")
    text = page.get_textpage().get_text_range()
    assert page.get_size() == (612, 792)
    assert all(words in text for words in ("A worked example", "1. Simple boxes", "Solved"))


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (("-o", "a.non"), "PDF, PNG, SVG, text or JSON"),
        (("--json", "-o", "a.pdf"), "not both"),
        (("--paper", "a5"), "-o lesson.pdf"),
        (("--steps", "0"), "--steps"),
    ],
)
def test_calls_that_make_no_sense(cli, flags, words):
    result = cli("explain", *OBLONG, *flags)
    assert (result.code, result.out) == (2, "") and words in result.err
