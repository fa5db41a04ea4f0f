"""How much the maker takes on. docs/maker.md states these."""

from dataclasses import dataclass


@dataclass(frozen=True)
class MakerLimits:
    upload_bytes: int = 50_000_000
    """All the files of one request together."""
    uploads: int = 100
    options_bytes: int = 2_000_000
    """Room for a class list or a drawing among the options."""
    held_bytes: int = 150_000_000
    """The uploads of all requests that are being read, waiting or running."""
    upload_seconds: float = 300
    count: int = 1_000
    seconds: float = 300
    """For one job, from when a worker takes it up."""
    waiting: int = 200
    """Jobs in all, running or not."""
    pages: int = 12
    """In one preview."""
    quick_workers: int = 2
    long_workers: int = 2
    quick_seconds: float = 1.5
    """After this long, a job in the quick lane makes way for any that waits."""
