"""`nonoprint serve-race`."""

import click

from nonoprint.cli.serve_options import serve, serve_options
from nonoprint.play.race.settings import DEFAULT_SEATS, LEAST_SEATS, MOST_SEATS
from nonoprint.web.site import Site


@click.command("serve-race")
@serve_options(default_port=8080)
@click.option(
    "--seats",
    type=click.IntRange(LEAST_SEATS, MOST_SEATS),
    default=DEFAULT_SEATS,
    metavar="N",
    help=f"The most racers at a table. [default: {DEFAULT_SEATS}]",
)
def command(site: Site, seats: int) -> None:
    """Solo play and races in the browser.

    \b
    Try:  nonoprint serve-race
          nonoprint serve-race --lan --seats 30
    """
    from nonoprint.web.race.app import race_server

    serve(race_server(site, seats), "Puzzles and races are")
