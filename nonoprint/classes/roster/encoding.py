"""The text of a class list in any encoding.

A list of names is too short, and in too many languages, for a general detector alone. So the code
pages are first judged by whether they spell words that could be names.
"""

import codecs
import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

from nonoprint.files.reading import unicode_encoding
from nonoprint.model.errors import InputError
from nonoprint.model.work import warn
from nonoprint.words.messages import Phrase, leave_out
from nonoprint.words.text import listed, quoted

_LATIN = ("cp1252", "cp1250", "cp1254", "mac_roman", "cp1257", "cp850", "iso8859_2", "cp852")
_OTHERS = ("cp1251", "cp1253", "cp1255", "cp1256", "cp874", "koi8_r", "cp866")
_WIDE = ("cp932", "gb18030", "cp949", "cp950")
_ALPHABETS = """àâçèéêëîïôùûüÿœ äöüßé áéíóúñü àáâãçéêíóôõú àèéìòóù åäöé æøåé áæéíóúöðþý ąćęłńóśźż
áčďéěíňóřšťúůýž áäčďéíľĺňóôšťúýž áéíóöőúüű čćđšž ăâîşţ âçğıîöşü āčēģīķļņšūž ąčęėįšūųž äõöüšž"""
"""The accented letters of one language or another. A word keeps to one of them."""
_SELDOM = set("ðþýÿœ")
"""What Turkish and Polish letters turn into, when they are read as Western ones."""
_WORD = re.compile(r"[^\x00-@\[-`{-\x7f\xa0‘’“”–]+")
_STRAY_MARK = re.compile("[a-z][‘“–](?![A-Z])|[a-z][’”][a-z]")
"""What a Mac's accented letters turn into."""
_HUNGARIAN = re.compile(r"[áéíóú]|[gln]y|[cz]s|sz|õ\b|õ.*c")
_NOT_WESTERN = re.compile("õ(?!e)|û(?![lt])")
"""What ő and ű turn into. Portuguese has õ before e, and French û before l and t."""
_WORDS_JUDGED = 300
_MOST_EXAMPLES = 6


def decode(data: bytes, encoding: str | None) -> str:
    if encoding is not None:
        return _as_told(data, encoding)
    if known := unicode_encoding(data):
        return data.decode(known, errors="replace")
    lines = data.splitlines(keepends=True)
    legacy = [line for line in lines if not _is_utf8(line)]
    # Lines pasted into a UTF-8 file from elsewhere; by chance alone, few lines are valid UTF-8.
    is_mixed = 2 * len(legacy) <= sum(not line.isascii() for line in lines)
    guess = _likeliest(b"".join(legacy[:_WORDS_JUDGED]))
    words = _examples(b"".join(legacy[:_WORDS_JUDGED]).decode(guess, "replace"))
    example = f", which gives {listed(map(quoted, words))}" if words else ""
    warn(
        f"It is not UTF-8, so it was read as {guess}{example}.",
        'if that is wrong, save it as "CSV UTF-8"',
        Phrase("give {encoding}"),
        field="encoding",
    )
    return "".join(
        line.decode("utf-8" if is_mixed and _is_utf8(line) else guess, "replace") for line in lines
    )


def spellings(data: bytes) -> list[tuple[str, str]]:
    """For text that is not Unicode: each code page that spells it differently, with some words."""
    if unicode_encoding(data):
        return []
    found: dict[str, str] = {}
    for encoding in (*_LATIN, *_OTHERS, *_WIDE):
        with suppress(UnicodeError):
            found.setdefault(data.decode(encoding)[:20_000], encoding)
    return [(encoding, ", ".join(_examples(text))[:60]) for text, encoding in found.items()]


def _examples(text: str) -> list[str]:
    """Words that show the letters which were guessed. A wrong guess may spoil only one of them."""
    first_with: dict[str, str] = {}
    for word in _WORD.findall(text):
        for letter in word:
            if not letter.isascii():
                first_with.setdefault(letter, word)
    # The vowels with an acute accent or two dots are the same in most Latin code pages.
    letters = sorted(first_with, key=lambda letter: letter.lower() in "áéíóúäëöü")
    shown = list(dict.fromkeys(first_with[letter] for letter in letters))[:_MOST_EXAMPLES]
    return [word for word in dict.fromkeys(first_with.values()) if word in shown]


def _as_told(data: bytes, encoding: str) -> str:
    try:
        if codecs.lookup(encoding).name in ("idna", "punycode", "undefined"):
            raise LookupError
        return data.decode(encoding)
    except UnicodeError:
        raise InputError(
            f"It is not in {quoted(encoding)}.", leave_out("encoding"), field="encoding"
        ) from None
    except (LookupError, ValueError):
        raise InputError(
            f"There is no encoding {quoted(encoding)}.",
            "try utf-8, cp1252 or mac_roman",
            code="unknown-name",
            field="encoding",
        ) from None


def _is_utf8(line: bytes) -> bool:
    return "\ufffd" not in line.decode(errors="replace")


def _likeliest(data: bytes) -> str:
    oddness = {}
    for encoding in (*_LATIN, *_OTHERS, *_WIDE):
        text = data[:20_000].decode(encoding, "replace")
        words = [word for word in _WORD.findall(text) if not word.isascii()][:_WORDS_JUDGED]
        oddness[encoding] = sum(map(_oddness, words)) + 2 * len(_STRAY_MARK.findall(text))
        if _HUNGARIAN.search(lower := text.lower()):  # And so not Estonian, which has õ anywhere.
            oddness[encoding] += len(_NOT_WESTERN.findall(lower))
    best = [encoding for encoding, odd in oddness.items() if odd == min(oddness.values())]
    if best[0] in _LATIN or len(best) == 1:
        return best[0]
    from charset_normalizer import from_bytes

    match = from_bytes(data, cp_isolation=best, threshold=1).best()
    return match.encoding if match else best[0]


@lru_cache(maxsize=4096)
def _oddness(word: str) -> int:
    kinds = [unicodedata.category(character) for character in word]
    scripts = {unicodedata.name(character, "?").split()[0] for character in word}
    odd = 8 * sum(kind[0] not in "LM" for kind in kinds)
    if len(scripts) > 1 and not scripts <= {"CJK", "HIRAGANA", "KATAKANA"}:
        odd += 8
    if scripts == {"LATIN"}:
        accented = [c for c in word.replace("İ", "ı").lower() if not c.isascii()]
        if all(set(accented) - set(alphabet) for alphabet in _ALPHABETS.split()):
            odd += 4
        if len(accented) == len(word) > 1:
            odd += 4
        odd += len(_SELDOM.intersection(accented))
    if "Ll" in kinds or "Lu" in kinds:
        plain = re.sub("^(?:Ma?c|D[aeiu]|L[ae])(?=[A-Z])", "", word)
        return odd + (0 if plain.istitle() else 1 if plain.isupper() or plain.islower() else 4)
    return odd + sum(map(_is_rare, word)) + (2 if kinds[0][0] == "M" else 0)


def _is_rare(character: str) -> bool:
    """Misread bytes give characters that the everyday sets of China, Japan and Korea lack."""
    if unicodedata.name(character, "").startswith(("CJK", "HANGUL")):
        ranges = (("gb2312", 0xD7), ("euc_jp", 0xCF), ("big5", 0xC6), ("euc_kr", 0xC8))
        codes = ((character.encode(encoding, "ignore"), last) for encoding, last in ranges)
        return not any(len(code) == 2 and 0xA4 <= code[0] <= last for code, last in codes)
    return unicodedata.name(character, "").startswith("HALFWIDTH")
