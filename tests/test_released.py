import json

import pytest

from tests.support import surface
from tests.support.shared import ROOT

RELEASES = sorted((ROOT / "tests/data").glob("released-*.json"))


@pytest.mark.parametrize("kind", ["flags", "names", "routes"])
@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_all_that_was_released_is_still_there(release, kind):
    released = json.loads(release.read_text("utf-8"))[kind]
    assert released
    assert set(released) - set(getattr(surface, kind)()) == set()
