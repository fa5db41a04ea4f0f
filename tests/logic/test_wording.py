"""The sentences are pinned as examples, and their claims are tested against every placement."""

import re
from functools import cache

import pytest

from nonoprint import explain
from nonoprint.logic.naming import Names, ordinal
from nonoprint.logic.techniques import TECHNIQUES, Move
from nonoprint.logic.wording import sentence
from tests.support import plain
from tests.support.clues import clues_of, noise

RUN = r"[A-Z]\d+(?:-[A-Z]\d+)?"
CELLS = rf"{RUN}(?:(?:, | and ){RUN})*"
BLOCK = r"[Tt]he (?:(\w+) )?(\d+)"

EXAMPLES = """
simple-boxes | 7 | .......... | ...####... | pushed left, the 7 lies on A2-G2; pushed right, on D2-J2. Fill D2-G2, which it covers both times.
simple-boxes | 4 | .#... | .###. | pushed left, the 4 lies on A2-D2; pushed right, on B2-E2. It covers B2-D2 both times, so fill C2-D2 too.
simple-boxes | 3 | x...x | x###x | the 3 takes up all the room left, B2-D2, so fill B2-D2.
simple-boxes | 3 1 | ..... | ###.# | the blocks and their gaps take up the whole row, so fill A2-C2 and E2.
simple-boxes | 2 1 2 | ........ | .#....#. | the blocks and their gaps need 7 of the 8 cells, so each block can slide by only 1. Fill B2 and G2, which both 2s cover wherever they lie.
finished-lines | 0 | ... | xxx | nothing in this row is filled, so cross out A2-C2.
finished-lines | 1 1 | #..#. | #xx#x | both blocks are complete, so cross out B2-C2 and E2.
split-line | 3 | .x.... | xx.##. | the space at A2 is too short for the 3, so cross out A2. Because of the crosses, the 3 fits only within C2-F2. Fill D2-E2, which the 3 covers wherever it lies.
simple-spaces | 2 2 1 | ...x.x.....x..x | ...xxx.....x..x | the space at E2 is too short for the first 2, and no other block can get there, so cross out E2.
forcing | 4 | .#....... | .###.xxxx | B2 must be part of the 4, so it lies within A2-E2. Fill C2-D2, which the 4 covers wherever it lies. Cross out F2-I2, which no block can reach.
out-of-reach | 2 1 | ##.... | ##x... | the 2 at A2-B2 is complete. Cross out C2, as a block needs a gap beside it.
full-line | 2 2 | ...##... | ..x##x.. | the block at D2-E2 cannot be longer, whichever block it is. Cross out C2 and F2 beside it.
full-line | 1 2 | ..#..... | .x#..... | whichever block covers C2, it lies on C2 or C2-D2. Cross out B2, which is next to its end in every case.
full-line | 2 1 | ..x#..xx. | ..x#.xxx. | D2 could be part of the 2 or the 1, so try each. No way of fitting the blocks around the marks covers F2, so cross it out.
"""  # noqa: E501


@pytest.mark.parametrize("example", EXAMPLES.strip().splitlines(), ids=lambda text: text[:30])
def test_example(example):
    technique, clue, before, after, words = example.split(" | ")
    numbers = tuple(int(number) for number in clue.split() if number != "0")
    assert plain.RULES[TECHNIQUES[technique].tier](numbers, before) == after
    move = Move(TECHNIQUES[technique], "row", 1, numbers, before, after)
    assert sentence(move) == f"Row 2 (clue {clue}): {words}"


@cache
def many_steps():
    puzzles = (clues_of(noise(seed, 15, 12, 0.55)) for seed in range(60))
    return [step for puzzle in puzzles for step in explain(puzzle)]


def places(step, text):
    """The cells that a text names, counted along the step's line."""
    result = set()
    for run in re.findall(RUN, text):
        cells = [(ord(name[0]) - ord("A"), int(name[1:]) - 1) for name in run.split("-")]
        along, across = zip(*(cells if step.line == "row" else map(reversed, cells)), strict=True)
        assert set(across) == {step.index}
        result.update(range(along[0], along[-1] + 1))
    return result


def block_named(step, which, size):
    equals = [block for block, length in enumerate(step.clue) if length == int(size)]
    names = {ordinal(place): block for place, block in enumerate(equals, 1)}
    assert bool(which) == (len(equals) > 1)
    return names.get(which, equals[-1])


def test_the_words_name_exactly_the_cells_that_are_decided():
    assert {step.technique for step in many_steps()} == set(TECHNIQUES)
    for step in many_steps():
        for mark, words in (
            ("#", rf"[Ff]ill ({CELLS})|covers ({CELLS}), so fill"),
            ("x", rf"[Cc]ross out ({CELLS})|covers ({CELLS}), so cross"),
        ):
            named = places(step, " ".join(map("".join, re.findall(words, step.text))))
            assert named == plain.where(step.after, mark) - plain.where(step.before, mark), step


def test_what_is_said_of_a_block_holds_in_every_placement():
    claims = 0
    for step in many_steps():
        seen = step.before.replace("#", ".") if step.tier == 2 else step.before
        pattern = rf"{BLOCK}(?: fits only| only|, so it lies| (at))(?: (on|within))? ({RUN})"
        for which, size, at, how, run in re.findall(pattern, step.text):
            block = block_named(step, which, size)
            starts = {option[block] for option in plain.fitting(step.clue, seen)}
            assert places(step, run) == set(range(min(starts), max(starts) + int(size))), step
            assert (len(starts) == 1) == (how != "within"), step
            assert not at or places(step, run) <= plain.where(step.before, "#"), step
            claims += 1
    assert claims > 1000


def test_a_space_called_too_short_holds_no_block():
    steps = [step for step in many_steps() if "too short" in step.text]
    assert len(steps) > 20
    for step in steps:
        space = places(step, re.search(rf"at ({CELLS}) (?:is|are) too short", step.text)[1])
        for option in plain.fitting(step.clue, step.before.replace("#", ".")):
            assert not space & plain.covered(step.clue, option), step


def test_names():
    names = Names("column", 26, (1,) * 22 + (2, 2, 3))
    assert names.cells([0, 2, 3, 4]) == "AA1 and AA3-AA5"
    assert [*map(names.block, (1, 10, 20, 21))] == [
        "the second 1",
        "the 11th 1",
        "the 21st 1",
        "the last 1",
    ]
    assert names.blocks([0, 22, 23, 24]) == "the first 1, both 2s and the 3"
