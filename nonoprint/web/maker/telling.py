"""Messages and commands, as a page shows them."""

from collections.abc import Iterator

from nonoprint.web.maker.task import Json, Task
from nonoprint.words.messages import Message, worded
from nonoprint.words.shell import shell_word
from nonoprint.words.voices import Option, as_flag, as_label


def message_data(told: Message) -> Json:
    """A remedy with `changes` can be a button; one without is advice."""
    return {
        "cause": worded(told._replace(remedies=()), as_label),
        "code": told.code,
        "field": told.field,
        "remedies": [
            {"words": _capitalised(worded(words, as_label)), "changes": dict(changes)}
            for words, changes in told.remedies
        ],
    }


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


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
