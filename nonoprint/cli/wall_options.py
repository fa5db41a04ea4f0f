"""What `serve-wall` and `wall` share: `--data`."""

from pathlib import Path

import click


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
