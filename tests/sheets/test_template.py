import re

import pytest

import nonoprint
from nonoprint.render.fonts import bundled_font
from nonoprint.sheets.template import load_template
from tests.support.read_back import texts_of
from tests.support.shared import ROOT

VERSION_1 = ROOT / "tests/data/template-v1.toml"


def test_a_version_1_template_sets_every_printed_word(tmp_path):
    puzzles = nonoprint.make_batch(2, 5, "1", "easy,hard")
    nonoprint.save(puzzles, tmp_path / "a.pdf", template=VERSION_1)
    sheet, key = texts_of(tmp_path / "a.pdf")
    assert "Загадки" in sheet and "5 на 5 · Трудно" in sheet and "Ответы" in key
    assert not re.search("[A-Za-z]", re.sub("nonoprint make.*", "", sheet + key))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_template_saved_by_notepad_reads_the_same(encoding, tmp_path):
    text = VERSION_1.read_text(encoding="utf-8")
    (tmp_path / "t.toml").write_text(text, encoding=encoding, newline="\r\n")
    assert load_template(tmp_path / "t.toml") == load_template(VERSION_1)


def test_files_are_found_from_the_folder_of_the_template_that_names_them(tmp_path):
    (tmp_path / "house").mkdir()
    (tmp_path / "house/mono.ttf").write_bytes(bundled_font("SpaceMono_Regular").data)
    (tmp_path / "house/base.toml").write_text('extends = "plain"\n[text]\nfont = "mono.ttf"')
    (tmp_path / "mine.toml").write_text('extends = "house/base.toml"\n[show]\ndifficulty = false')
    nonoprint.make(5, "a", "easy").save(tmp_path / "a.pdf", template=tmp_path / "mine.toml")
    assert b"SpaceMono" in (tmp_path / "a.pdf").read_bytes()
    assert not re.search("easy|Nonogram", texts_of(tmp_path / "a.pdf")[0], re.IGNORECASE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[page]\nmargn_mm = 3", r'no \[page\] key "margn_mm". Did you mean "margin_mm"'),
        ("[pages]", 'Did you mean "page"'),
        ('paper = "a4"', r"belongs under \[page\]"),
        ("page = 1", "is a section"),
        ('[page]\npaper = "b5"', 'no paper "b5"'),
        ("[page]\nper_page = 13", "from 1 to 12"),
        ("[page]\nmargin_mm = nan", "from 0 to 50"),
        ('[show]\nname = "no"', "true or false"),
        ("[grid]\nline_pt = 0.2", "from 0.75"),
        ("[grid]\nline_pt = 2", "at least twice"),
        ("[words]\ntitle = 3", "text in quotes"),
        ('[words]\npuzzle = "{nummer}"', r"they take \{number\}"),
        ('extends = "worksheat"', 'Did you mean "worksheet"'),
        ('extends = "gone.toml"', "no such file"),
        ('extends = "t.toml"', "loop: t.toml extends t.toml"),
        ("version = 2", "Upgrade nonoprint"),
        ("[page\n", "line 1"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a." * 20_000 + "a = 1", "nested too deeply"),
        ("#" * 100_001, "larger than the limit"),
    ],
    ids=lambda value: value[:24],
)
def test_a_wrong_template_is_named_with_its_fault(text, cause, tmp_path):
    (tmp_path / "t.toml").write_text(text)
    with pytest.raises(nonoprint.InputError, match=cause) as caught:
        load_template(tmp_path / "t.toml")
    assert "t.toml" in str(caught.value)
