"""What `census`, `serve-wall` and `wall` share: the index with its progress bar, and `--data`."""

import warnings
from collections.abc import Iterator
from pathlib import Path

import click

from nonoprint.cli.console import progress, warn
from nonoprint.factory.census.index import Index, load_index


def track(steps: range) -> Iterator[int]:
    return progress(steps, len(steps), "batches")


def census_index() -> Index:
    with warnings.catch_warnings(record=True, action="always") as caught:
        index = load_index(track)
    for warning in caught or ():
        warn(str(warning.message))
    return index


def _default_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("nonoprint", appauthor=False) / "wall"


data_option = click.option(
    "--data",
    "folder",
    type=click.Path(path_type=Path),
    default=_default_folder,
    metavar="FOLDER",
    help="Where the wall's progress is kept. Default: in your user's data folder.",
)
