from concurrent.futures import ThreadPoolExecutor

import pytest

from nonoprint.web.race.app import race_server
from nonoprint.web.site import Site
from tests.support.browser import served


@pytest.fixture(scope="module")
def link():
    with served(lambda: race_server(Site(), make_executor=ThreadPoolExecutor)) as front_page:
        yield front_page
