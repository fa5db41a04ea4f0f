"""What a page can ask a worker for, and what comes back."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from nonoprint.jobs.result import Job, Result
from nonoprint.model.errors import InputError
from nonoprint.model.sources import File
from nonoprint.words.messages import Message, Phrase
from nonoprint.words.voices import Option

Json = dict[str, Any]
Reader = Callable[[str, Any], object]
"""Checks what came for a key, and gives the request's value. It never gives a path."""


class Reply(NamedTuple):
    data: Json
    """For the page's script."""
    files: Sequence[File] = ()
    tips: Sequence[Message] = ()


class Task(NamedTuple):
    run: Callable[[Any], Reply]
    """Called in a worker, with the checked request."""
    options: type
    """The request's `TypedDict`. A page may give its declared options, each as its kind allows."""
    inputs: Mapping[str, Reader] = {}
    """The keys that are not declared options, such as a class list. Each must be given."""
    command: str | None = None
    """The command that makes the same bytes, with the inputs as its arguments."""
    is_quick: bool = False
    """Someone is waiting for it between two clicks. A preview always counts as quick."""


def reply_of(result: Result, **data: object) -> Reply:
    return Reply({"summary": list(result.summary), **data}, result.files, result.tips)


def of_job(job: Job[Any]) -> Callable[[Any], Reply]:
    """A job's result, as it is."""
    return lambda request: reply_of(job(request))


def one_upload(name: str, value: object) -> File:
    if not isinstance(value, File):
        cause = Phrase("{it} must be an uploaded file.", it=Option(name))
        raise InputError(cause, code="not-uploaded", field=name)
    return value


def uploads(name: str, value: object) -> list[File]:
    return [
        one_upload(name, each) for each in (value if value and type(value) is list else [value])
    ]
