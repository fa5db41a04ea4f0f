import pytest

from nonoprint.web.maker.app import maker_server
from nonoprint.web.site import Site
from tests.support.browser import served


@pytest.fixture(scope="session")
def maker():
    """The link of one server for all tests, since its workers are slow to start."""
    with served(lambda: maker_server(Site())) as link:
        yield link
