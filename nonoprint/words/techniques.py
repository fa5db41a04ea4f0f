"""The seven techniques, by their ids: what each is called, and what it does."""

from functools import cache
from typing import NamedTuple

from nonoprint.words.languages import Language


class TechniqueWords(NamedTuple):
    name: str
    description: str


def technique_words(technique: str, language: Language) -> TechniqueWords:
    return _all(language)[technique]


@cache
def _all(language: Language) -> dict[str, TechniqueWords]:
    return {
        "simple-boxes": TechniqueWords(
            # Translators: solvers also call this technique "overlap".
            language.pgettext("technique", "Simple boxes"),
            language.gettext(
                "Push the blocks to one end of the line, then to the other. Fill the cells that "
                "the same block covers both times."
            ),
        ),
        "finished-lines": TechniqueWords(
            language.pgettext("technique", "Finished lines"),
            language.gettext("When a line has all its blocks, cross out the rest of its cells."),
        ),
        "split-line": TechniqueWords(
            # Translators: the "spaces" are cells that are crossed out.
            language.pgettext("technique", "Spaces split the line"),
            language.gettext(
                "Crosses cut a line into parts. Find the part that a block must lie in, and fill "
                "the cells that it always covers there."
            ),
        ),
        "simple-spaces": TechniqueWords(
            # Translators: crossing out the cells in which no block fits.
            language.pgettext("technique", "Simple spaces"),
            language.gettext("Cross out the cells where there is no room for any block."),
        ),
        "forcing": TechniqueWords(
            language.pgettext("technique", "Forcing from known cells"),
            language.gettext(
                "A filled cell holds its block in place. Fill the cells that this block covers "
                "however far it slides."
            ),
        ),
        "out-of-reach": TechniqueWords(
            language.pgettext("technique", "Out of reach"),
            language.gettext(
                "Filled cells hold their blocks in place. Cross out the cells that no block can "
                "reach."
            ),
        ),
        "full-line": TechniqueWords(
            language.pgettext("technique", "Full line analysis"),
            language.gettext(
                "Try every way of fitting the blocks around the marks. Mark the cells that come "
                "out the same every time."
            ),
        ),
    }
