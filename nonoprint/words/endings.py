"""How an explanation ends: a title, and a text."""

from nonoprint.words.languages import Language


def solved(steps: int, language: Language) -> tuple[str, str]:
    return language.pgettext("the end of an explanation", "Solved"), language.ngettext(
        "Every cell is decided, in {count} step and with no guess.",
        "Every cell is decided, in {count} steps and with no guess.",
        steps,
    )


def cut_short(steps: int, left: int, total: int, language: Language) -> tuple[str, str]:
    title = language.pgettext("the end of an explanation", "So far")
    return title, _undecided(steps, left, total, language)


def stalled(steps: int, left: int, total: int, language: Language) -> tuple[str, str]:
    sentences = [_undecided(steps, left, total, language)] if steps else []
    # Translators: a "fair" puzzle can be solved with no guess.
    why = language.gettext("No row or column by itself decides a cell. This puzzle is not fair.")
    # Translators: reasoning about one row or column at a time gets no further.
    title = language.pgettext("the end of an explanation", "Line logic stalls")
    return title, language.in_turn([*sentences, why])


def _undecided(steps: int, left: int, total: int, language: Language) -> str:
    if left == 1:
        return language.ngettext(
            "After {count} step, one cell is undecided.",
            "After {count} steps, one cell is undecided.",
            steps,
        )
    return language.ngettext(
        # Translators: the plural follows the steps. {left} is 2 or more; if that is not enough to
        # know, write it like "Cells undecided after {count} steps: {left} of {total}."
        "After {count} step, {left} of the {total} cells are undecided.",
        "After {count} steps, {left} of the {total} cells are undecided.",
        steps,
        left=left,
        total=total,
    )
