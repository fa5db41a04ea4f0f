import json
from pathlib import Path

import pytest

from tests.support.puzzle_files import SAMPLES

PUZZLE = SAMPLES["pattern"].strip()
AMBIGUOUS = "2:1/1/1/1"


@pytest.mark.parametrize("name", sorted(SAMPLES.keys() - {"json"}))
def test_to_every_format(cli, name):
    Path("in").write_text(SAMPLES["non"])
    result = cli("convert", "in", "-o", f"out.{name}")
    assert result[:3] == (0, f"Converted 1 puzzle\nWrote out.{name}\n", "")
    assert Path(f"out.{name}").read_text() == SAMPLES[name]


def test_format_alone_writes_to_standard_output(cli):
    assert cli("convert", PUZZLE, "--format", "mk")[:3] == (0, SAMPLES["mk"], "")


def test_json_is_graded_only_where_that_is_proved(cli):
    claim = {"rows": [[1], [1]], "columns": [[1], [1]], "difficulty": "easy", "tier": 1}
    Path("claim.json").write_text(json.dumps(claim))
    fair, unfair = json.loads(cli("convert", PUZZLE, "claim.json", "-o", "-").out)["puzzles"]
    assert (fair["difficulty"], fair["solution"]) == ("easy", ["##.#", "....", ".###"])
    assert (unfair["difficulty"], unfair["tier"], unfair["solution"]) == (None, None, None)


def test_json_to_json_loses_nothing(cli):
    cli("make", "--size", "12x7", "--count", 3, "--start", 5, "--seed", "Żółw 1", "-o", "a.json")
    assert cli("convert", "a.json", "-o", "b.json").code == 0
    assert Path("b.json").read_bytes() == Path("a.json").read_bytes()


def test_several_puzzles_make_numbered_files_or_one_is_picked(cli):
    assert cli("convert", AMBIGUOUS, PUZZLE, "-o", "p.nin", "-o", "all.nonpack").code == 0
    assert Path("p-02.nin").read_text() == SAMPLES["nin"]
    assert cli("convert", "all.nonpack", "--number", 2, "--format", "nin").out == SAMPLES["nin"]


def test_a_lost_credit_is_a_warning(cli):
    Path("a.non").write_text('by "A. Sample"\n' + SAMPLES["non"])
    result = cli("convert", "a.non", "-o", "a.nin")
    assert result.code == 0
    assert "Warning: The nin format has no room for the author." in result.err


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ([f"{AMBIGUOUS},Ad", "-o", "old.json", "-o", "new.non"], 1, "given cells would be lost"),
        ([PUZZLE, "missing.non", "-o", "old.json"], 2, "Cannot read missing.non"),
        ([AMBIGUOUS, "-o", "old.json", "-o", "new.pdf"], 1, "print --force"),
        ([PUZZLE, "-o", "new.jsn"], 2, "Did you mean .json?"),
        ([PUZZLE], 2, "Say what to write"),
    ],
)
def test_a_refusal_writes_nothing(cli, arguments, code, message):
    Path("old.json").write_text("old")
    result = cli("convert", *arguments)
    assert (result.code, result.out) == (code, "")
    assert message in result.err
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"old.json": "old"}


def test_txt_is_a_sheet_and_says_so(cli):
    assert "Use --format drawing" in cli("convert", PUZZLE, "-o", "a.txt").err
    assert cli("convert", PUZZLE, "-o", "a.txt", "--format", "drawing").err == ""
    assert Path("a.txt").read_text() == SAMPLES["drawing"]
