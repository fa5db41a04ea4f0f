"""The words that class lists use, in their headers and in their cells."""

import re
import unicodedata
from typing import Literal

from nonoprint.model.puzzle import DIFFICULTIES

Role = Literal["name", "first", "last", "level", "size", "large_print", "other"]

UNSAVED = "=…"
"""Stands for a workbook's formula that was saved without its value, as some programs do."""

_HEADERS: dict[Role, str] = {
    "name": """name names fullname fullnames displayname student students pupil pupils child
        children learner learners kid kids participant participants lastfirst firstlast
        lastnamefirstname firstnamelastname surnameforename forenamesurname firstandlastname
        surnamefirstname nom nomcomplet nomprenom eleve eleves nombre nombres nombrecompleto alumno
        alumna alumnos estudiante nome aluno alunno naam leerling namn navn nimi elev schuler
        schulerin uczen imieinazwisko adsoyad adisoyadi hovaten hoten фио ученик учень пiб піб
        ονοματεπωνυμο μαθητης 姓名 名前 氏名 이름 الاسم שם""",
    "first": """first firstname firstnames fname forename forenames given givenname givennames
        christianname vorname prenom voornaam fornamn fornavn etunimi imie jmeno имя імя ονομα""",
    "last": """last lastname lastnames lname surname surnames family familyname secondname nachname
        familienname nomdefamille apellido apellidos cognome sobrenome achternaam efternamn
        efternavn etternavn sukunimi nazwisko prijmeni soyad soyadi фамилия прізвище επωνυμο""",
    "level": "level levels difficulty difficultylevel puzzlelevel niveau nivel livello",
    "size": "size gridsize puzzlesize grid",
    "large_print": "largeprint largetext largetype bigprint",
    "other": """id no nr number email emailaddress mail username class form group grade year
        yeargroup gradelevel gender sex age dob dateofbirth birthday notes note comment comments
        parent parentname parentemail guardian guardianname teacher teachername tutor house phone
        address middle middlename school room homeroom section status""",
}
_OWNERS = re.compile("^(?:(?:student|pupil|child|learner)s?|legal|preferred|nameof(?:the)?)+")
_YES = "yes y x true t 1 on large largeprint lp ✓ ✔ ☑ ✅ × ja j wahr oui vrai si sì sí verdadero"
_NO = "no n false f 0 off normal standard regular none na ☐ nein falsch non faux falso"
_NOTHING = ("", "-", "–", "—", "n/a", "na", "none", "null", "nan")
_NUMBER = re.compile(r"\+?[0-9]{1,9}(?:[.,][0-9]{1,20})?(?:[eE][-+]?0?[0-9])?")
_FOOTER = re.compile(
    r"(?:grand )?totals?:?|end of \w+|(?:totals?|count|sum|average|number of)\b\D*(?::|\d+).*"
    r"|(?:page|printed|generated|exported|created)\b.*\d.*|\d+ (?:pupils|students|rows|records).*"
)
_TITLE = re.compile(
    r"\b(?:class|classlist|roster|register|list|school|pupils|students|grade|year|period|room"
    r"|report|export|exported|teacher|term|week|klasse|classe|clase|group|team|club|homeroom"
    r"|boys|girls|reception|nursery|kindergarten|maths|science|attendance)\b"
    r"|^(?:mrs?|ms|miss)\b|\w['’]s\b|:$|^#|^\d\w|20\d\d"
)


def _key(text: str) -> str:
    """Without case, accents, spaces and punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return "".join(filter(str.isalnum, letters))


_ROLES = {_key(word): role for role, words in _HEADERS.items() for word in words.split()}


def role_of(header: str) -> Role | None:
    """What a column under this header holds."""
    if len(header) > 60:
        return None
    whole, bare = _key(header), _key(re.sub(r"\(.*\)", "", header))
    keys = (whole, _OWNERS.sub("", whole), bare, _OWNERS.sub("", bare))
    return next(filter(None, map(_ROLES.get, keys)), None)


def is_nickname(header: str) -> bool:
    return "preferred" in header.lower()


def same_header(one: str, other: str) -> bool:
    return (_key(one) or one) == (_key(other) or other)


def meaning_of(cell: str) -> str:
    """A level or size without a spreadsheet's dressing: `2` for `2.0`, and nothing for `-`."""
    text = unicodedata.normalize("NFKC", cell).removesuffix(".")
    if _NUMBER.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return str(int(number))
    return "" if text.lower() in _NOTHING else text


def yes_or_no(cell: str) -> bool | None:
    word = meaning_of(cell).lower().replace(" ", "").replace("\ufe0f", "")
    return True if word in _YES.split() else False if not word or word in _NO.split() else None


def is_level(cell: str) -> bool:
    return meaning_of(cell).lower() in (*DIFFICULTIES, "1", "2", "3", "4")


def is_footer(cell: str) -> bool:
    return _FOOTER.fullmatch(cell.lower()) is not None


def is_title(cell: str) -> bool:
    return _TITLE.search(cell.lower()) is not None
