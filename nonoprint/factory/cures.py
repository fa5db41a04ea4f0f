"""Why a class cannot have its pictures, with cures that have been tried.

A pupil's row overrides `--difficulty` and `--size`, so the usual advice to change those may not
work.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from nonoprint.errors import NotPossibleError, listed
from nonoprint.factory.classroom import Pupil, theme_of
from nonoprint.factory.request import Request, parse_size
from nonoprint.puzzle import DIFFICULTIES

_SIZES = (15, 20)
_MOST_NAMED = 6

Dealer = Callable[[Sequence[Pupil], Request], object]


def with_cures(
    error: NotPossibleError, pupils: Sequence[Pupil], request: Request, deal: Dealer
) -> NotPossibleError:
    """The error of `deal`, reworded if an easier level for some pupils would mend it."""
    kinds = list({(pupil.tier, pupil.size): pupil for pupil in pupils}.values())

    def works(request: Request, hardest: int = len(DIFFICULTIES)) -> bool:
        try:
            deal([p._replace(tier=p.tier and min(p.tier, hardest)) for p in kinds], request)
        except NotPossibleError:
            return False
        return True

    asked = max(pupil.tier or 0 for pupil in pupils)
    reached = next((tier for tier in range(asked - 1, 0, -1) if works(request, tier)), None)
    if reached is None:
        return error
    cures = [f"Lower their level to {DIFFICULTIES[reached - 1]}"]
    if any(pupil.size is None for pupil in pupils):
        larger = (side for side in _SIZES if side > min(request.width, request.height))
        if side := next((n for n in larger if works(replace(request, size=parse_size(n)))), None):
            cures.append(f"use --size {side}")
    theme = theme_of(request)
    if theme and works(replace(request, subject=replace(theme, name="any"))):
        cures.append("use --theme any")

    beyond = [pupil for pupil in pupils if (pupil.tier or 0) > reached]
    levels = listed(DIFFICULTIES[tier - 1] for tier in sorted({p.tier or 0 for p in beyond}))
    more = [f"{len(beyond) - _MOST_NAMED:,} more"] if beyond[_MOST_NAMED:] else []
    what = f"No picture of {theme.name} that fits is" if theme else "The picture is not"
    return NotPossibleError(
        f"{what} hard enough for {levels}, as asked for "
        f"{listed([*map(str, beyond[:_MOST_NAMED]), *more])}. {', or '.join(cures)}."
    )
