"""How much one client may ask for, and the token buckets that count it."""

from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass


@dataclass(frozen=True)
class Rate:
    per_second: float
    burst: float


@dataclass(frozen=True)
class Limits:
    """Those for an address are wide, because a whole school may stand behind one."""

    message_bytes: int = 4096
    """Also the most for the body of a request."""
    unread_bytes: int = 256 * 1024
    """A client that falls further behind than this is dropped."""
    connections: int = 10_000
    address_connections: int = 4_000
    messages: Rate = Rate(20, 60)
    address_messages: Rate = Rate(5_000, 20_000)
    address_requests: Rate = Rate(1_000, 30_000)
    hello_seconds: float = 10
    heartbeat_seconds: float = 20
    """After this long a silent client is pinged, and has half as long to answer."""


class Bucket:
    """Allows a burst at once, then a steady rate. `now` is in seconds, from any steady clock."""

    __slots__ = ("_filled_at", "_rate", "_tokens")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate, self._tokens, self._filled_at = rate, rate.burst, now

    def has(self, now: float, cost: float = 1) -> bool:
        """Whether `allow` would, without spending anything."""
        earned = (now - self._filled_at) * self._rate.per_second
        self._tokens, self._filled_at = min(self._rate.burst, self._tokens + earned), now
        return self._tokens >= cost

    def allow(self, now: float, cost: float = 1) -> bool:
        if not self.has(now, cost):
            return False
        self._tokens -= cost
        return True


class Buckets:
    """A bucket for each key. Past `most_keys`, the one unused for longest is forgotten."""

    def __init__(self, rate: Rate, most_keys: int = 50_000) -> None:
        self._rate, self._most_keys = rate, most_keys
        self._buckets: OrderedDict[Hashable, Bucket] = OrderedDict()

    def allow(self, key: Hashable, now: float, cost: float = 1) -> bool:
        return self.of(key, now).allow(now, cost)

    def of(self, key: Hashable, now: float) -> Bucket:
        if key in self._buckets:
            self._buckets.move_to_end(key)
        else:
            self._buckets[key] = Bucket(self._rate, now)
            if len(self._buckets) > self._most_keys:
                self._buckets.popitem(last=False)
        return self._buckets[key]
