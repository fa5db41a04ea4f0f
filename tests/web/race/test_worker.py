import asyncio
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from nonoprint.model.errors import NotPossibleError
from nonoprint.play.race.settings import Settings
from nonoprint.web.race.worker import Wanted, Worker, deal
from tests.support.clients import in_event_loop


@in_event_loop
async def test_deals_are_made_in_another_process_which_is_replaced_if_it_dies():
    worker = Worker()
    try:
        with pytest.raises(NotPossibleError, match="Try again"):
            await worker.run("here", os._exit, 1)
        assert await worker.run("here", os.getpid) != os.getpid()
    finally:
        worker.stop()


@in_event_loop
async def test_an_address_that_asks_for_much_holds_up_nobody_else():
    worker, done = Worker(lambda: ThreadPoolExecutor(1)), []
    await asyncio.gather(*(worker.run(address, done.append, address) for address in "aaaab"))
    worker.stop()
    assert "".join(done) == "abaaa"


@pytest.mark.parametrize(
    ("settings", "number", "words"),
    [
        (
            (5, None, "space"),
            1,
            "The theme space has no picture at 5×5. Choose 10×10 or a pattern.",
        ),
        ((10, None, "places"), 50, "The theme places has no picture number 50 at 10×10."),
        (
            (10, "expert", "places"),
            1,
            "The theme places has no expert picture at 10×10. Choose 20×20, medium or a pattern.",
        ),
    ],
)
def test_a_missing_picture_is_explained_with_the_nearest_that_exist(settings, number, words):
    with pytest.raises(NotPossibleError) as refusal:
        deal(Wanted(Settings(*settings), "seed", number))
    assert str(refusal.value) == words
