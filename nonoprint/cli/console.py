"""Warnings and progress, which go to standard error."""

import sys
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import TypeVar

import click

T = TypeVar("T")

QUIET_SECONDS = 0.5


def warn(message: str) -> None:
    click.echo(f"Warning: {message}", err=True)


def progress(items: Iterable[T], total: int, unit: str) -> Iterator[T]:
    """Yield the items, with a bar if this is a terminal and the work proves long."""
    remaining = iter(items)
    if not sys.stderr.isatty():
        yield from remaining
        return
    started = monotonic()
    for done, item in enumerate(remaining, 1):
        yield item
        if done < total and monotonic() - started > QUIET_SECONDS:
            from tqdm import tqdm  # Slower to import than most jobs are to do.

            yield from tqdm(remaining, total=total, initial=done, unit=f" {unit}", leave=False)
