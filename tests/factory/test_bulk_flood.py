import random
from itertools import product

import pytest

from nonoprint.factory.patterns import bulk_flood, shapes
from nonoprint.model.seeds import Stream


@pytest.mark.parametrize(("width", "height"), [(2, 2), (15, 15), (7, 30), (45, 4)])
def test_numpy_floods_a_landscape_as_plain_python_does(width, height):
    rng = random.Random(width)
    for symmetry, form, pull in product(["none", "mirror", "half-turn"], shapes.FORMS, [0, 10]):
        style = shapes.Style(rng.randrange(8), rng.randrange(8), symmetry, form, pull)
        density = rng.randrange(50, 951)
        plain, quick = (
            shapes.draw(Stream("test", form), width, height, style, density, flood)
            for flood in (shapes.flood, bulk_flood.flood)
        )
        assert quick == plain
