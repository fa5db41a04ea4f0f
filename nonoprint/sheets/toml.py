"""Reading the TOML files that users write: templates and books."""

import re
import tomllib
from pathlib import Path
from typing import Any

from nonoprint.errors import InputError, printable
from nonoprint.files import decode_text, read_bytes

MAX_TOML_BYTES = 100_000
MAX_DOTS_IN_A_KEY = 100

_BEFORE_A_VALUE = r"(?m)^[\w \t\xa0]+=[ \t\xa0]*"
_CURES = {
    r"=[\s\[]*[“”„‘’«]": 'Use straight quotes, ", in place of curly ones.',
    r'=.*".*\\.': "Write / in place of \\ in a path.",
    r"=\s*(True|False|TRUE|FALSE|[Yy]es|[Nn]o)\s*(#|$)": "Write true or false, in small letters.",
    r"""^[^="]*=\s*[^\s"'\[{#]*[^\W\d]""": 'Put text in quotes, like "this".',
    r"^\s*\[chapter\]": "Start each chapter with [[chapter]], in double brackets.",
    r"^\s*\w+\s*:": 'Write a setting as key = "value".',
    r"^\s*```": "Remove the lines of backticks.",
}
"""By what the line at fault looks like."""
_LONGEST_LINE_CURED = 300


def read_toml(path: Path, version: int) -> dict[str, Any]:
    """The file's table, less its `version`, which may be left out but not be above ours."""
    name, text = printable(str(path)), decode_text(read_bytes(path, MAX_TOML_BYTES))
    if "\xa0" in text:  # What is pasted from a web page is often spaced with these.
        text = re.sub(_BEFORE_A_VALUE, lambda found: found[0].replace("\xa0", " "), text)
    try:
        # tomllib takes quadratic time and memory over a key of many parts.
        if any(line.split("=")[0].count(".") > MAX_DOTS_IN_A_KEY for line in text.split("\n")):
            raise RecursionError
        table = tomllib.loads(text)
    except ValueError as error:
        cause = printable(str(error))
        raise InputError(f"{name} is not valid TOML: {cause}.{_cure(cause, text)}") from None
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


def _cure(cause: str, text: str) -> str:
    if cause.startswith("Cannot overwrite"):
        return " A key is set twice; remove one."
    at = re.search(r"at line (\d+)", cause)
    line = text.split("\n")[int(at[1]) - 1 if at else -1][:_LONGEST_LINE_CURED]
    return next((f" {cure}" for look, cure in _CURES.items() if re.search(look, line)), "")
