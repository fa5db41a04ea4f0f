"""Compiled libraries that some systems have no build of, and so are installed without."""

from functools import cache
from importlib import import_module

from nonoprint.model.errors import InputError
from nonoprint.words.messages import Advice


@cache
def is_installed(module: str) -> bool:
    try:
        import_module(module)
    except ImportError:
        return False
    return True


def not_installed(what: str, package: str, *advice: Advice) -> InputError:
    """The error for `what`, which starts the sentence, and cannot be done without the package."""
    cause = f"{what} needs {package}, which this Python lacks."
    return InputError(cause, f"run pip install {package}", *advice, code="not-installed")
