"""Where a line may end: at a space, and between the letters of Japanese and Chinese."""

import re
from collections.abc import Callable, Iterator

_WIDE = "\u3001-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff60"
_NEVER_FIRST = (
    "、。，．・：；？！）」』】〕〉》］｝〜ー々ゝゞヽヾ"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef"
    ",.:;?!)\\]’”…"
)
_NEVER_LAST = "（「『【〔〈《［｛(\\[‘“"
_SPACES = re.compile(r"[^\S\xa0\u202f]+")
"""A no-break space holds, as before a French colon."""
_BETWEEN_LETTERS = re.compile(
    f"(?<=[^{_NEVER_LAST}])(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?=[^{_NEVER_FIRST}])"
    "(?<![ァ-ヺー](?=[ァ-ヺ]))"  # A word in katakana stays whole,
    "(?<![0-9０-９×])"  # and so does a number or a cross with what follows it.
)
_SPACED = re.compile(f"[ぁ-ん] [{_WIDE}]")
"""Japanese for children has spaces between its phrases, and a phrase stays whole."""
_BETWEEN_PHRASES = re.compile(f"(?<=[、。！？])(?=[^{_NEVER_FIRST}])")


def pieces(paragraph: str, fits: Callable[[str], bool] = lambda _: True) -> Iterator[str]:
    """What must stay together. A piece that comes after a space starts with it."""
    is_spaced = _SPACED.search(paragraph)
    for word in filter(str.strip, _SPACES.split(paragraph)):
        if word.isascii():
            first, others = word, list[str]()
        elif is_spaced and all(map(fits, phrases := _BETWEEN_PHRASES.split(word))):
            first, *others = phrases
        else:
            first, *others = _BETWEEN_LETTERS.split(word)
        yield f" {first}"
        yield from others
