"""Text as a part of a command that the user can type."""

import re


def shell_word(text: str) -> str:
    """The text as one argument of a command, quoted only if it must be."""
    if re.fullmatch(r"[\w./-]+", text):
        return text
    if not re.search(r'["$`\\!]', text):
        return f'"{text}"'  # Double quotes work on Windows too.
    return "'" + text.replace("'", "'\\''") + "'"


def escaped_word(text: str) -> str:
    """The text as one argument in ASCII alone, as bash and zsh read it."""
    spelt = re.sub(rb"[^a-z0-9-]", lambda byte: b"\\x%02x" % byte[0][0], text.encode()).decode()
    return f"$'{spelt}'"
