import asyncio
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from nonoprint.errors import NotPossibleError
from nonoprint.web.race.dealer import Dealer
from tests.support.clients import in_event_loop


@in_event_loop
async def test_deals_are_made_in_another_process_which_is_replaced_if_it_dies():
    worker = Dealer()
    try:
        with pytest.raises(NotPossibleError, match="Try again"):
            await worker.run("here", os._exit, 1)
        assert await worker.run("here", os.getpid) != os.getpid()
    finally:
        worker.stop()


@in_event_loop
async def test_an_address_that_asks_for_much_holds_up_nobody_else():
    worker, done = Dealer(lambda: ThreadPoolExecutor(1)), []
    await asyncio.gather(*(worker.run(address, done.append, address) for address in "aaaab"))
    worker.stop()
    assert "".join(done) == "abaaa"
