"""The whole 5×5 census beside the ordinary solver: `python -m benchmarks.census`.

The census is the whole command, start-up and the count of unique grids included. The ordinary
solver grades a seeded sample of grids, from their pictures, and its time is scaled up to all of
them. Both are CPU time on one core. The index is built and then read in a cache of its own.
"""

import os
import random
import tempfile

from benchmarks.measure import NONOPRINT, Table, command_cost, cpu_seconds, duration
from nonoprint.factory.census import GRIDS
from nonoprint.factory.census.index import index_path, picture_of
from nonoprint.logic.grade import grade_of

SAMPLE = 10_000


def main() -> None:
    pictures = [*map(picture_of, random.Random(0).sample(range(GRIDS), SAMPLE))]
    ordinary = cpu_seconds(lambda: [*map(grade_of, pictures)]) * GRIDS / SAMPLE
    census = command_cost([*NONOPRINT, "census"], repeat=1)
    table = Table()
    table.speed_up("The 5×5 census", census.seconds, "the ordinary solver", ordinary, 200)
    table.memory("Its peak memory", census.megabytes, 500)

    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        look_up = [*NONOPRINT, "census", "--number", "1000000"]
        first, later = command_cost(look_up, repeat=1), command_cost(look_up)
        table.fact("The first look-up, which builds the index", duration(first.seconds))
        table.fact("A later look-up", duration(later.seconds))
        table.fact("The index", f"{index_path().stat().st_size / 1e6:.1f} MB")
    table.finish()


if __name__ == "__main__":
    main()
