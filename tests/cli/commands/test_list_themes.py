import pypdfium2

from nonoprint.factory.pictures.catalogue import SIZES, in_theme, theme_names


def test_counts(cli):
    rows = [line.split() for line in cli("list", "themes").out.splitlines()]
    for theme in theme_names():
        assert [theme, *(str(len(in_theme(theme, side))) for side in SIZES)] in rows


def test_names(cli):
    words = cli("list", "themes", "Space").out.replace(",", " ").split()
    assert {entry.name for entry in in_theme("space")} < set(words)
    assert "cat" not in words


def test_the_catalogue_names_each_picture_and_gives_credit(cli):
    result = cli("list", "themes", "space", "-o", "space.pdf")
    assert f"Drew {len(in_theme('space'))} pictures on 1 page" in result.out
    text = pypdfium2.PdfDocument("space.pdf")[0].get_textpage().get_text_range()
    assert all(entry.name in text for entry in in_theme("space"))
    assert "Pictogrammers" in text and "SIL OFL 1.1" in text


def test_errors(cli):
    assert 'Did you mean "space"' in cli("list", "themes", "spce").err
    result = cli("list", "themes", "-o", "themes.json")
    assert (result.code, "PDF, PNG or SVG" in result.err) == (2, True)
