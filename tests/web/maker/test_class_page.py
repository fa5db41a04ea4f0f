from io import BytesIO

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from nonoprint.model.sources import File
from tests.support.browser import PHONE
from tests.support.maker import ask, downloaded, made_by, previewed, shown_command, tab_to

TWO_READINGS = b"x,y,z\nAda Sample,7,Pat Sample\nBen Example,8,Kim Example\nCy Model,9,Jo Model\n"


def row(name, level="", size="", large_print=False):
    return {"name": name, "level": level, "size": size, "large_print": large_print}


def names_in(page):
    return page.locator("td.name input").evaluate_all("boxes => boxes.map(box => box.value)")


def upload(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.locator(".source [type=file]").set_input_files(file)


def press(page, target, key="Enter", by="Tab"):
    tab_to(page, target, by)
    page.keyboard.press(key)


def button(page, name):
    return page.get_by_role("button", name=name)


def test_from_pasted_names_to_a_pack_and_a_reprint_by_keyboard(maker, visit, tmp_path):
    page = visit(f"{maker}class?shows=pattern&size=5&seed=a")
    keys = page.keyboard
    tab_to(page, page.get_by_label("Paste the names"))
    keys.insert_text("Sample, Ada\nExample, Ben\nModel, Cy")
    press(page, button(page, "Use these names"))
    expect(page.get_by_role("heading", name="3 pupils")).to_be_focused()

    press(page, page.get_by_label("Level for Ada Sample"), "ArrowDown")
    press(page, page.get_by_label("Large print for Ada Sample"), "Space")
    press(page, button(page, "Remove Ben Example"))
    press(page, button(page, "Add a pupil"))
    keys.insert_text("<b>Zoë</b>")
    roster = downloaded(page, lambda: press(page, button(page, "Save the list")))
    assert roster.content.decode("utf-8-sig").splitlines()[1:] == [
        '"Ada Sample","easy","","yes"',
        '"Cy Model","","",""',
        '"<b>Zoë</b>","","",""',
    ]
    previewed(page)
    pack = downloaded(page, lambda: press(page, button(page, "Download the PDF")))
    assert made_by(shown_command(page), tmp_path, roster) == {pack}

    press(page, page.get_by_text("One pupil’s sheet again"), by="Shift+Tab")
    press(page, page.get_by_label("Whose sheet"), "End")
    expect(page.locator(".command code")).to_contain_text("<b>Zoë</b>")
    sheet = downloaded(page, lambda: press(page, button(page, "Download the PDF")))
    assert made_by(shown_command(page), tmp_path, roster) == {sheet}
    assert page.url == f"{maker}class?shows=pattern&size=5&seed=a"
    assert page.locator("b", has_text="Zoë").count() == 0

    page.reload()
    expect(page.get_by_label("Whose sheet")).to_have_value("<b>Zoë</b>")
    assert names_in(page) == ["Ada Sample", "Cy Model", "<b>Zoë</b>"]


def test_choosing_a_column_for_a_lesson_on_a_phone(maker, visit, tmp_path):
    page = visit(f"{maker}class?makes=lesson&level=2&seed=a", PHONE)
    upload(page, "4b.csv", TWO_READINGS)
    expect(page.get_by_role("alert")).to_contain_text("not clear which column")
    page.locator(".source [role=alert] + * select").select_option("A")
    expect(page.get_by_role("heading", name="3 pupils")).to_be_visible()

    button(page, "Remove Ada Sample").tap()
    button(page, "Put back Ada Sample").tap()
    assert names_in(page) == ["Ada Sample", "Ben Example", "Cy Model"]
    page.go_back()
    expect(page.get_by_role("heading", name="2 pupils")).to_be_visible()

    upload(page, "wrong.pdf", b"%PDF-1.7")
    expect(page.get_by_role("alert")).to_contain_text("This is a PDF")
    assert names_in(page) == ["Ben Example", "Cy Model"]

    roster = downloaded(page, button(page, "Save the list").tap)
    previewed(page)
    lesson = downloaded(page, button(page, "Download the PDF").tap)
    assert shown_command(page).startswith("nonoprint teach class-list.csv --level 2")
    assert made_by(shown_command(page), tmp_path, roster) == {lesson}
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_mosaic_is_in_colour_and_shown_whole(maker, visit, tmp_path):
    page = visit(f"{maker}class?makes=mosaic&picture=cat&seed=a")
    upload(page, "4b.txt", b"Ada\nBen\nCy\nDee")
    expect(page.locator(".wall canvas")).to_have_count(4)
    roster = downloaded(page, button(page, "Save the list").click)
    mosaic = downloaded(page, button(page, "Download the PDF").click)
    assert "--mosaic --colour" in shown_command(page)
    assert made_by(shown_command(page), tmp_path, roster) == {mosaic}


def test_a_reading_has_its_warnings_and_keeps_a_wrong_level_to_be_corrected(maker):
    content = b"Name,Level\nAda Sample,2\nBen Example,hrad\nCy Model,easy\nTotal: 3,\n"
    read = ask(maker, "roster", {"roster": File("4b.csv", content)})["result"]
    assert [pupil["level"] for pupil in read["pupils"]] == ["medium", "hrad", "easy"]
    assert [told["cause"][:20] for told in read["warnings"]] == ["Row 5 names no pupil"]
    error = ask(maker, "class", {"roster": read["pupils"]})["error"]
    assert error["cause"].startswith("The list, row 2: ")


def test_other_sheets_and_encodings_are_offered(maker):
    book = Workbook()
    book.active.append(["Ada Sample"])
    book.create_sheet("5B").append(["Ben Example"])
    book.save(saved := BytesIO())
    read = ask(maker, "roster", {"roster": File("a.xlsx", saved.getvalue()), "sheet": "5B"})
    assert read["result"]["sheets"] == ["Sheet", "5B"]
    assert read["result"]["pupils"] == [row("Ben Example")]

    read = ask(maker, "roster", {"roster": File("a.txt", "Łukasz\nAda".encode("cp1250"))})
    assert ["cp1250", "Łukasz"] in read["result"]["encodings"]


def test_namesakes_are_offered_by_number(maker):
    options = {"roster": [row("Sam"), row(""), row("Sam")], "size": 5, "seed": "a"}
    answer = ask(maker, "class", options | {"only": ["Sam (2)"]}, [0, 1])
    assert answer["result"]["names"] == ["Sam (1)", "Sam (2)"]


@pytest.mark.parametrize("roster", [["Ada"], [{"name": "Ada"}], [row(7)], "class.csv", None])
def test_a_table_of_another_shape_is_refused(maker, roster):
    answer = ask(maker, "class", {"roster": roster})
    assert (answer["status"], answer["error"]["field"]) == (400, "roster")
