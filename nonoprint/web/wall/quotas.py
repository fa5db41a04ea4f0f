"""What the wall allows one player and one address, on top of the frame's limits."""

from typing import NamedTuple

from nonoprint.web.limits import Rate


class Quotas(NamedTuple):
    """Those for an address leave room for a whole school."""

    player_solves: Rate = Rate(0.5, 5)
    address_solves: Rate = Rate(25, 1_000)
    address_new_players: Rate = Rate(0.1, 2_000)
    address_segments: Rate = Rate(300, 10_000)
    """Segments read from the index or the store, which is the costliest thing to ask for."""
