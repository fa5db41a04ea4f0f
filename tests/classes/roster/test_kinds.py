"""Lists as school systems export them and as teachers lay them out."""

import csv
from io import BytesIO, StringIO
from pathlib import Path

import pytest
from openpyxl import Workbook

from nonoprint.classes.making import read_class, read_roster
from nonoprint.classes.pupils import pupils_of
from nonoprint.classes.roster import parse_roster
from nonoprint.model.errors import InputError
from nonoprint.model.puzzle import DIFFICULTIES
from nonoprint.model.work import held_warnings

HERE = Path(__file__).parent
ALL = "Ada Sample / Amir Example / Bea Specimen"
KINDS = dict(
    case.split("\n", 1) for case in (HERE / "kinds.txt").read_text("utf-8").split("\n== ")[1:]
)


def read(data, **options):
    """The pupils in a line, and the warnings."""
    with held_warnings():
        roster = parse_roster(data.encode() if isinstance(data, str) else data, "list", **options)
    facts = (
        (
            p.name,
            p.tier and DIFFICULTIES[p.tier - 1],
            p.size and str(p.size[0]),
            p.large_print and "large",
        )
        for p in pupils_of(roster)
    )
    return " / ".join(" ".join(filter(None, each)) for each in facts), list(
        map(str, roster.warnings)
    )


def saved(book):
    book.save(file := BytesIO())
    return file.getvalue()


def book_of(rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    return book


def as_excel_saves_it(text):
    rows = list(csv.reader(StringIO(text), delimiter=max("\t;,", key=lambda s: s in text)))
    width, file = max(map(len, rows)), StringIO()
    csv.writer(file, delimiter=";").writerows(row + [""] * (width - len(row)) for row in rows)
    return file.getvalue().encode("utf-8-sig")


@pytest.mark.parametrize("form", [str, as_excel_saves_it])
@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_list(kind, form):
    expected, *lines = KINDS[kind].replace("⇥", "\t").splitlines()
    told = [line[2:] for line in lines if line.startswith("! ")]
    pupils, warnings = read(form("\n".join(lines[len(told) :])))
    assert pupils == expected[2:].replace("ALL", ALL)
    assert [words for words in told if words not in " ".join(warnings)] == []
    assert bool(warnings) == bool(told), warnings


EXPORTS = {
    "canvas.csv": (ALL, 3),
    "filtered.xlsx": ("Ada Sample / Bea Specimen", 1),
    "french.csv": ("Ada Sample easy 8 / Amir Example expert 15 / Bea Specimen easy 8", 0),
    "german.csv": ("Jörg Muster easy 10 large / Änne Beispiel hard 15", 0),
    "google-admin.csv": (ALL, 0),
    "google-grades.csv": (ALL, 2),
    "japanese.csv": ("山田太郎 / 佐藤花子 / 鈴木一郎", 0),
    "long-headers.csv": ("Ada Sample / Ben Example", 0),
    "merged.xlsx": (
        "Ada Sample easy / Amir Example easy / Bea Specimen expert / Dev Sample expert",
        0,
    ),
    "other-headers.csv": ("Ada Sample easy large / Amir Example expert / Bea Specimen easy", 0),
    "parent-bracket.csv": (ALL, 0),
    "preferred-name.csv": ("Ada Sample / Benedict Example", 0),
    "same-names.csv": ("Anna Maria Maria / Ada Sample", 0),
    "suffix.csv": ("Ada Sample / Dee Model III / Ben Example Jr.", 0),
    "totals.csv": ("Ada SAMPLE / Amir EXAMPLE / Bea SPECIMEN", 1),
}


@pytest.mark.parametrize("name", EXPORTS)
def test_exports(name):
    pupils, warnings = read((HERE / "exports" / name).read_bytes())
    assert (pupils, len(warnings)) == EXPORTS[name]


@pytest.mark.parametrize(
    "words",
    [
        "Name,Schwierigkeit,Großdruck,ja,nein,Leicht,Mittel,Schwer,Experte",
        "Alumno,Nivel,Letra grande,Sí,No,Fácil,Medio,Difícil,Experto",
        "Élève,Difficulté,Gros caractères,oui,non,Facile,Moyen,Difficile,Expert",
        "Alunno,Livello,Stampa grande,sì,no,Facile,Medio,Difficile,Esperto",
        "Aluno,Dificuldade,Letra grande,Sim,Não,Fácil,Médio,Difícil,Especialista",
        "Leerling,Niveau,Grootletterdruk,ja,nee,Makkelijk,Gemiddeld,Moeilijk,Expert",
        "Uczeń,Poziom,Duża czcionka,tak,nie,Łatwy,Średni,Trudny,Ekspert",
        "名前,レベル,大きな文字,はい,いいえ,やさしい,ふつう,むずかしい,エキスパート",
    ],
)
def test_each_language(words):
    name, level, large, yes, no, *levels = words.split(",")
    rows = zip(
        [name, "Al", "Bo", "Cy", "Di"], [level, *levels], [large, yes, no, "", no], strict=True
    )
    text = "\n".join(map(",".join, rows))
    assert read(text) == ("Al easy large / Bo medium / Cy hard / Di expert", [])


def test_merged_cells_make_one_pupil_or_share_a_surname():
    rows = [["Last", "First", "Parent"], ["Sample", "Ada", "Pat"], [None, None, "Lou"]]
    book = book_of([*rows, ["Example", "Amir", "Jo"], [None, "Bea", "Jo"]])
    for cells in ("A2:A3", "B2:B3", "A4:A5"):
        book.active.merge_cells(cells)
    assert read(saved(book))[0] == "Ada Sample / Amir Example / Bea Example"


def test_a_merged_header_of_two_rows():
    book = book_of([["Pupil", None, "Level"], ["First", "Last"], ["Ada", "Sample", 2]])
    for cells in ("A1:B1", "C1:C2"):
        book.active.merge_cells(cells)
    assert read(saved(book)) == ("Ada Sample medium", [])


def test_a_cover_sheet_is_passed_over():
    book = book_of([["Class report 2026"], ["Fill in the next sheet and send it back."]])
    for row in (sheet := book.create_sheet("Owls")) and (["Name"], ["Ada"]):
        sheet.append(row)
    pupils, (warning,) = read(saved(book))
    assert (pupils, warning[:31]) == ("Ada", 'Only the sheet "Owls" was read,')


def test_a_list_that_is_all_hidden_says_so():
    book = book_of([["Name"], ["Ada"]])
    book.active.row_dimensions[2].hidden = True
    with pytest.raises(InputError, match="Show its hidden rows"):
        read(saved(book))


def test_a_setting_column_can_be_chosen_or_refused():
    text = "Name,Maths,Art,Width,Eyes\nAda,easy,hard,8,x\nBo,hard,hard,9,\n"
    with pytest.raises(InputError, match=r"each the level.*`level_column` B"):
        read(text)
    options = {"level_column": "art", "size_column": "D", "large_print_column": "5"}
    assert read(text, **options) == ("Ada hard 8 large / Bo hard 9", [])
    assert read(text, level_column="none") == ("Ada / Bo", [])
    with pytest.raises(InputError, match='no column "Z"'):
        read(text, size_column="Z")


def test_a_list_can_be_shown_corrected_and_dealt():
    path = HERE / "exports" / "totals.csv"
    with held_warnings():
        roster = read_roster(path, {})
        assert read_roster(path.read_bytes(), {})[1:] == roster[1:]
    assert roster.left_out == [(8, "Males: 1, Females: 2, Total: 3")]
    assert [warning.field for warning in roster.warnings] == ["roster"]
    corrected = roster.entries[1]._replace(name="Amir Example", level="schwer", large_print=True)
    (pupil,) = read_class([corrected], {}).pupils
    assert pupil[:5] == ("Amir Example", 5, 3, None, True)
