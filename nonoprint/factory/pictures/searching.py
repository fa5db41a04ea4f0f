"""Finding pictures by a word of their names, or by an emoji."""

import re

from nonoprint.factory.pictures.catalogue import CataloguePicture, emoji_names, pictures

_LEAST_WITHIN = 4
"""From so many letters, a word counts inside another: `fish` finds the jellyfish."""


def matching(asked: str, style: str) -> list[CataloguePicture]:
    """Those in whose name or title each word of `asked` occurs."""
    if names := emoji_names(asked):
        return [entry for entry in pictures(style) if entry.name in names]
    wanted = _words(asked)
    return [
        entry
        for entry in pictures(style)
        for own in [_words(f"{entry.name} {entry.title}")]
        if (wanted and all(any(_occurs(word, each) for each in own) for word in wanted))
        or "-".join(wanted) in (str(entry.number), entry.icon.partition(":")[2])
    ]


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def _occurs(word: str, within: str) -> bool:
    singulars = word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)
    if within in singulars:
        return True
    return word in within if len(word) >= _LEAST_WITHIN else within.startswith(word)
