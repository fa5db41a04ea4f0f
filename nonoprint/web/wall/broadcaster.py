"""Tells pages what has changed, at a pace that keeps a large crowd from holding the server up."""

import asyncio
from dataclasses import dataclass, field

from nonoprint.play.wall.crowd import Crowd, Visitor
from nonoprint.play.wall.layout import SEGMENT, Layout, section_of, segment_of
from nonoprint.play.wall.progress import Progress
from nonoprint.web.messages import Message
from nonoprint.web.sockets import Connection, broadcast

FEW_VIEWERS = 50
SECONDS_PER_VIEWER = 0.0002
"""News for more than a few viewers waits this long for each, and goes out with later news."""
COUNTS_SECONDS = 0.5
COUNTS_AT_ONCE, COUNTS_PAUSE = 10, 0.01


@dataclass(slots=True)
class Page:
    connection: Connection
    overview: bool = False
    counts_told: object = None


@dataclass(slots=True)
class _News:
    solved: dict[int, int] = field(default_factory=dict)
    borders: set[int] = field(default_factory=set)


class Broadcaster:
    def __init__(self, layout: Layout, progress: Progress, crowd: Crowd[Page]) -> None:
        self._layout, self._progress, self._crowd = layout, progress, crowd
        self._news: dict[int, _News] = {}

    def solved(self, number: int, grid: int) -> None:
        self._news_of(segment_of(number)).solved[number] = grid

    def borders_changed(self, numbers: list[int]) -> None:
        for number in numbers:
            self._news_of(segment_of(number)).borders.add(number)

    def _news_of(self, segment: int) -> _News:
        if segment not in self._news:
            self._news[segment] = _News()
            wait = max(len(self._crowd.viewers(segment)) - FEW_VIEWERS, 0) * SECONDS_PER_VIEWER
            asyncio.get_running_loop().call_later(wait, self._publish, segment)
        return self._news[segment]

    def _publish(self, segment: int) -> None:
        news = self._news.pop(segment)
        borders = [(number, self._crowd.colours_at(number)) for number in news.borders]
        self._tell_viewers(segment, _about("change", segment, [*news.solved.items()], borders))

    def _tell_viewers(self, segment: int, message: Message) -> None:
        broadcast([visitor.link.connection for visitor in self._crowd.viewers(segment)], message)

    def whole_segment(self, segment: int) -> Message:
        borders = self._crowd.colours_among(self._layout.segment(segment))
        pictures = self._progress.pictures(segment)
        return _about("segment", segment, [*pictures.items()], [*borders.items()])

    async def retell_segments(self) -> None:
        """Send everyone all that they have in view again, since solves may have been undone."""
        for news in self._news.values():
            news.solved.clear()
        for segment in self._crowd.segments_in_view:
            self._tell_viewers(segment, self.whole_segment(segment))
            await asyncio.sleep(0)

    def tell_counts(self, visitor: Visitor[Page]) -> None:
        """Send a page the counts that it shows, unless it has them."""
        page, progress = visitor.link, self._progress
        first = 1 if page.overview else section_of(min(visitor.segments, default=1) * SEGMENT)
        state = progress.revision, self._crowd.online, visitor.solved, page.overview, first
        if state != page.counts_told:
            page.counts_told = state
            page.connection.send(
                {
                    "type": "counts",
                    "solved": progress.solved,
                    "yours": visitor.solved,
                    "online": self._crowd.online,
                    "first_section": first,
                    "sections": progress.counts if page.overview else [progress.counts[first - 1]],
                }
            )

    async def keep_telling_counts(self) -> None:
        """Go round the crowd a few at a time, so that no solve waits behind thousands of sends."""
        while True:
            await asyncio.sleep(COUNTS_SECONDS)
            for told, visitor in enumerate(list(self._crowd.visitors), 1):
                self.tell_counts(visitor)
                if told % COUNTS_AT_ONCE == 0:
                    await asyncio.sleep(COUNTS_PAUSE)


def _about(
    kind: str, segment: int, solved: list[tuple[int, int]], borders: list[tuple[int, list[str]]]
) -> Message:
    return {"type": kind, "segment": segment, "solved": solved, "borders": borders}
