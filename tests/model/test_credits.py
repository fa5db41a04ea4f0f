from dataclasses import replace

import nonoprint
from nonoprint.model.credits import credit_line
from nonoprint.play.race.views import clues_of

ROBOT = nonoprint.make(15, picture="robot")
CREDIT = "By Fonticons (Font Awesome Free) · adapted · SIL OFL 1.1, openfontlicense.org"


def test_paper_and_browser_have_the_same_credit(tmp_path):
    ROBOT.save(tmp_path / "a.txt")
    assert CREDIT in (tmp_path / "a.txt").read_text("utf-8")
    assert clues_of(ROBOT)["credit"] == CREDIT
    assert "credit" not in clues_of(nonoprint.make(5))


def test_the_wrong_licence_in_an_older_file_is_not_repeated():
    assert credit_line(replace(ROBOT, license="CC BY 4.0")) == CREDIT


def test_anybody_elses_credit_is_as_they_gave_it():
    own = replace(ROBOT, author="A. {Sample}", copyright="© 2026", license="CC0")
    assert credit_line(own) == "By A. {Sample} · © 2026 · CC0"
