"""An option that is given twice keeps its last value, as aliases rely on, but never in silence."""

from collections.abc import Sequence

import click

from nonoprint.model.work import warn
from nonoprint.words.text import listed, quoted


def warn_of_repeats(command: click.Command, arguments: Sequence[str]) -> None:
    if isinstance(command, click.Group):
        if inner := command.commands.get(arguments[0] if arguments else ""):
            warn_of_repeats(inner, arguments[1:])
        return
    options = [each for each in command.params if isinstance(each, click.Option)]
    given = _all_values(options, arguments)
    for option in options:
        flag, values = option.opts[0], given.get(option.name or "") or []
        if option.is_flag:
            if values and given.get(f"no_{option.name}"):
                warn(f"Both {flag} and {option.secondary_opts[0]} are given. The last counts.")
        elif not option.multiple and (
            lost := [v for v in dict.fromkeys(values) if v != values[-1]]
        ):
            advice = (
                [f"for several, give {flag} {','.join(values)}"] if flag == "--difficulty" else []
            )
            warn(
                f"{flag} is given more than once, so {quoted(values[-1])} is used, and not "
                f"{listed(map(quoted, lost), 'or')}.",
                *advice,
            )


def _all_values(options: Sequence[click.Option], arguments: Sequence[str]) -> dict[str, list[str]]:
    """The arguments as click itself parses them, were every option to repeat."""
    twins: list[click.Parameter] = []
    for option in options:
        name = option.name or ""
        twins.append(
            click.Option(
                [*option.opts, name], is_flag=option.is_flag or None, multiple=not option.is_flag
            )
        )
        if option.secondary_opts:
            twins.append(click.Option([*option.secondary_opts, f"no_{name}"], is_flag=True))
    twin = click.Command(None, params=twins, add_help_option=False)
    return twin.make_context(None, list(arguments), resilient_parsing=True).params
