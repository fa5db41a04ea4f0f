"""Reading the TOML files that users write: templates and books."""

import tomllib
from pathlib import Path
from typing import Any

from nonoprint.errors import InputError, printable
from nonoprint.files import decode_text, read_bytes

MAX_TOML_BYTES = 100_000
MAX_DOTS_IN_A_KEY = 100


def read_toml(path: Path, version: int) -> dict[str, Any]:
    """The file's table, less its `version`, which may be left out but not be above ours."""
    name, text = printable(str(path)), decode_text(read_bytes(path, MAX_TOML_BYTES))
    try:
        # tomllib takes quadratic time and memory over a key of many parts.
        if any(line.split("=")[0].count(".") > MAX_DOTS_IN_A_KEY for line in text.split("\n")):
            raise RecursionError
        table = tomllib.loads(text)
    except ValueError as error:
        raise InputError(f"{name} is not valid TOML: {printable(str(error))}.") from None
    except RecursionError:
        raise InputError(f"{name} is nested too deeply.") from None
    stated = table.pop("version", 1)
    if type(stated) is not int or stated < 1:
        raise InputError(f"{name}: the version must be a whole number, such as {version}.")
    if stated > version:
        raise InputError(
            f"{name} has format version {stated}, and this nonoprint reads up to {version}. "
            "Upgrade nonoprint."
        )
    return table
