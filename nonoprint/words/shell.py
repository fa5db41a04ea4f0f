"""Text as a part of a command that the user can type, in bash, PowerShell or cmd.exe."""

import re
import sys

_BARE = re.compile(r"[\w./][\w./-]*|-")  # PowerShell cuts -a.b in two.
_ALIVE_IN_QUOTES = re.compile(r'["$`\\!%“”„]')
"""What one of the shells still acts on between double quotes, the only kind that all three have."""


def is_portable(text: str) -> bool:
    """Whether `shell_word` gives an argument that all three shells read alike."""
    # Git's bash on Windows takes /a for a path, and puts its own folder before it.
    return text.isprintable() and not text.startswith("/") and not _ALIVE_IN_QUOTES.search(text)


def shell_word(text: str) -> str:
    """The text as one argument, quoted only if it must be, and at worst for this system's shell."""
    if _BARE.fullmatch(text):
        return text
    if sys.platform == "win32" or not _ALIVE_IN_QUOTES.search(text):
        return f'"{text}"'
    return "'" + text.replace("'", "'\\''") + "'"


def escaped(text: str) -> str:
    """The text in characters that mean nothing to any shell: `hooray_21` for `hooray!`."""
    spelt = re.sub(rb"^-|[^a-z0-9-]", lambda byte: b"_%02x" % byte[0][0], text.encode())
    return spelt.decode()


def unescaped(word: str) -> str | None:
    """The text that `escaped` spelt so. None if it is no such spelling."""
    if not re.fullmatch(r"([a-zA-Z0-9-]|_[0-9a-fA-F]{2})+", word):
        return None
    data = re.sub(rb"_(..)", lambda code: bytes([int(code[1], 16)]), word.encode())
    try:
        return data.decode()
    except UnicodeDecodeError:
        return None
