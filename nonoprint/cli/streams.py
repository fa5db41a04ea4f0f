"""The standard streams, made safe whatever state the program was started in."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO


def prepare_streams() -> None:
    if sys.stdin is None:
        sys.stdin = _nowhere(os.O_RDONLY, "r")
    if sys.stdout is None:
        # Opened the wrong way, so that a result sent there fails as it would have.
        sys.stdout = _nowhere(os.O_RDONLY, "w")
    if sys.stderr is None:
        sys.stderr = _nowhere(os.O_WRONLY, "w")
    if isinstance(raw := getattr(sys.stdout, "buffer", None), io.RawIOBase):
        # Under PYTHONUNBUFFERED, the rest of a write that was cut short is dropped in silence.
        sys.stdout = io.TextIOWrapper(
            io.BufferedWriter(raw), sys.stdout.encoding, line_buffering=True
        )
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks `×` or a pupil's letter must not stop the work.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")


def _nowhere(access: int, mode: str) -> TextIO:
    """It takes the closed descriptor's number too, which a file of the user's would else get."""
    return io.TextIOWrapper(os.fdopen(os.open(os.devnull, access), f"{mode}b"), "utf-8")


def has_no_output() -> bool:
    """Whether the program was started with its standard output closed."""
    return sys.__stdout__ is None


def is_closed_pipe(error: OSError) -> bool:
    """Windows says only "invalid argument" when the reader of a pipe has gone."""
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def settle_streams() -> None:
    """Python flushes them as it exits, and would complain a second time of one that is broken."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError, ValueError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
