"""A named sheet for each pupil, and the teacher's key: `python examples/class_pack.py`."""

from pathlib import Path

import nonoprint

roster = Path(__file__).with_name("class.csv")  # A list of names will do too.
pack = nonoprint.make_class(roster, seed="week-12")
pack.save("week-12.pdf", paper="a4")

for puzzle in pack.puzzles:
    print(f"{puzzle.name}: {puzzle.size}, {puzzle.difficulty}")
