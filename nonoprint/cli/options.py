"""Groups of flags that several commands share, each handed to the command as one value."""

from collections.abc import Callable, Collection, Mapping
from functools import wraps
from typing import Any

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]


def option_group(
    argument: str,
    build: Callable[..., object],
    options: Mapping[str, Decorator],
    without: Collection[str] = (),
) -> Decorator:
    """Add `options`, but for those named in `without`, and pass `build(**values)` as `argument`."""
    names = [name for name in options if name not in without]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def grouped(*positional: object, **values: object) -> object:
            group = build(**{name: values.pop(name) for name in names})
            return command(*positional, **values, **{argument: group})

        result: Command = grouped
        for name in reversed(names):
            result = options[name](result)
        return result

    return decorate
