from dataclasses import replace

import nonoprint
from nonoprint.model.credits import credit_line

ROBOT = nonoprint.make(15, picture="robot")
CREDIT = "By Fonticons (Font Awesome Free) · adapted · SIL OFL 1.1, openfontlicense.org"


def test_a_sheet_has_the_licence_its_address_and_word_of_the_change(tmp_path):
    ROBOT.save(tmp_path / "a.txt")
    assert CREDIT in (tmp_path / "a.txt").read_text("utf-8")


def test_the_wrong_licence_in_an_older_file_is_not_repeated():
    assert credit_line(replace(ROBOT, license="CC BY 4.0")) == CREDIT


def test_anybody_elses_credit_is_as_they_gave_it():
    own = replace(ROBOT, author="A. {Sample}", copyright="© 2026", license="CC0")
    assert credit_line(own) == "By A. {Sample} · © 2026 · CC0"
