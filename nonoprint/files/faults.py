"""What the system says of a file, in words that a user can act on."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nonoprint.model.errors import InputError
from nonoprint.words.text import printable


@contextmanager
def explained(verb: str, path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except (OSError, ValueError) as error:  # ValueError: a NUL in the name.
        cause, *advice = map(printable, _cause(error, verb, path))
        field = "output" if verb == "write" else None
        told = f"Cannot {verb} {printable(str(path))}: {cause}."
        raise InputError(told, *advice, code=f"cannot-{verb}", field=field) from None


def _cause(error: OSError | ValueError, verb: str, path: Path) -> tuple[str, ...]:
    import errno

    code = getattr(error, "errno", None)
    is_denied_folder = isinstance(error, PermissionError) and os.name == "nt" and path.is_dir()
    if isinstance(error, IsADirectoryError) or is_denied_folder:
        return "it is a folder", "name a file"
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        if verb == "read":
            return ("there is no such file",)
        return f"there is no folder {path.parent}", "create it", "choose another place"
    if verb == "write" and (isinstance(error, PermissionError) or code == errno.EROFS):
        return ("it or its folder is read-only, or another program has it open",)
    if code in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full", "free some space", "choose another place"
    return ((getattr(error, "strerror", None) or str(error)).lower(),)
