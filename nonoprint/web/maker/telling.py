"""Messages and commands, as a page shows them."""

from collections.abc import Iterator

from nonoprint.web.maker.task import Json, Task
from nonoprint.words.messages import Message, worded
from nonoprint.words.shell import shell_word
from nonoprint.words.voices import Option, as_flag, as_label


def message_data(told: Message) -> Json:
    """A remedy with `changes` can be a button; one without is advice."""
    remedies = [(worded(words, _as_control), dict(changes)) for words, changes in told.remedies]
    changed = (name for _, changes in remedies for name in changes)
    return {
        "cause": worded(told._replace(remedies=()), _as_control),
        "code": told.code,
        "field": told.field or next(changed, None),
        "remedies": [
            {"words": words[:1].upper() + words[1:], "changes": changes}
            for words, changes in remedies
            if changes or "`nonoprint " not in words  # Another command is no help on a page.
        ],
    }


def _as_control(option: Option) -> str:
    if option.name == "paper" and isinstance(option.value, str):
        return f"{option.value.capitalize()} paper"
    if option.name == "difficulty":
        option = option._replace(name="level")
    return as_label(option).replace('"', "")


def command_for(task: Task, request: Json) -> str | None:
    """It is to be run in a folder that holds the uploads."""
    if task.command is None:
        return None
    arguments = [shell_word(str(each)) for name in task.inputs for each in _each(request[name])]
    flags = [
        as_flag(Option(name, each))
        for name, value in request.items()
        if name not in task.inputs
        for each in _each(value)
    ]
    return " ".join(["nonoprint", task.command, *arguments, *flags])


def _each(value: object) -> Iterator[object]:
    yield from value if isinstance(value, list) else [value]
