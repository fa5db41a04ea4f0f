"""Messages are JSON objects with a `type`. Nothing in one is trusted until it is read here."""

import asyncio
import json
from collections.abc import Mapping
from typing import Any, TypeVar

from aiohttp import web

from nonoprint.model.errors import InputError

T = TypeVar("T")

Message = Mapping[str, Any]

BODY_SECONDS = 10

_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list"}

to_json = json.JSONEncoder(separators=(",", ":")).encode


def parse_object(data: str | bytes) -> Message:
    try:
        message = json.loads(data)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise InputError("A message must be a JSON object.")
    return message


async def read_body(request: web.Request, seconds: float = BODY_SECONDS) -> Message:
    try:
        return parse_object(await asyncio.wait_for(request.read(), seconds))
    except TimeoutError:
        raise web.HTTPRequestTimeout from None
    except web.RequestPayloadError:
        raise InputError("The request's body cannot be read.") from None


def field(message: Message, name: str, kind: type[T]) -> T:
    value = message.get(name)
    if type(value) is not kind:  # Not isinstance, to which True is a number.
        raise InputError(f'The message needs "{name}", as {_KINDS[kind]}.')
    return value


def optional_field(message: Message, name: str, kind: type[T]) -> T | None:
    return None if message.get(name) is None else field(message, name, kind)
