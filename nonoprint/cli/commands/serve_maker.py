"""`nonoprint serve-maker`."""

import click

from nonoprint.cli.serve_options import serve, serve_options
from nonoprint.web.site import Site


@click.command("serve-maker")
@serve_options(default_port=8070)
@click.option("--no-open", is_flag=True, help="Do not open the page in a browser.")
def command(site: Site, no_open: bool) -> None:
    """Make sheets, class packs and drawings in the browser.

    \b
    Try:  nonoprint serve-maker
          nonoprint serve-maker --lan --no-open
    """
    from nonoprint.web.maker.app import maker_server

    serve(maker_server(site), "The maker is", opens=not no_open)
