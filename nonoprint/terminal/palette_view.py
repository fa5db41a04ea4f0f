"""The palette as spans of text: each ink's key, sign and name, and which is in hand."""

from nonoprint.model.palette import colour_of
from nonoprint.terminal.controls import INK_KEYS
from nonoprint.terminal.glyphs import Glyphs
from nonoprint.terminal.layout import Span
from nonoprint.terminal.session import Session
from nonoprint.words.text import printable

LONGEST_NAME = 16
_BARE = len(">1 # ")


def palette_spans(session: Session, glyphs: Glyphs, width: int, height: int) -> list[Span]:
    """From the top left of the screen. Short of room, only the ink in hand is named."""
    palette = session.game.palette
    if palette is None or session.attempt.is_over:
        return []
    inks, signs = session.attempt.inks, glyphs.signs(palette)
    names = [printable(colour_of(letter, palette))[:LONGEST_NAME] for letter in inks]
    in_hand, spans = inks.index(session.attempt.ink_in_hand), []
    places = _flowed([_BARE + len(name) + 2 for name in names], width)
    if is_short := places[-1][1] >= height:
        places = _flowed([_BARE] * len(inks), width)
    for n, (letter, (x, y)) in enumerate(zip(inks, places, strict=True)):
        style = "strong" if n == in_hand else "plain"
        spans.append(Span(x, y, f"{'>' if n == in_hand else ' '}{INK_KEYS[n : n + 1]:1}", style, n))
        spans.append(Span(x + 2, y, f" {signs[letter]} ", f"ink {palette[letter].rgb}", n))
        if not is_short:
            spans.append(Span(x + _BARE, y, " ", "plain", n))
            spans.append(Span(x + _BARE + 1, y, names[n], "alert" if n == in_hand else style, n))
    if is_short:
        spans.append(Span(places[-1][0] + _BARE + 1, places[-1][1], names[in_hand], "alert"))
    top = max(0, places[in_hand][1] - height + 1)
    return [span._replace(y=span.y - top) for span in spans if 0 <= span.y - top < height]


def _flowed(sizes: list[int], width: int) -> list[tuple[int, int]]:
    """Where each begins: side by side if all fit on one line, and otherwise in even columns."""
    if sum(sizes) - 1 <= width:
        return [(sum(sizes[:n]), 0) for n in range(len(sizes))]
    across = max(1, (width + 1) // max(sizes))
    return [(n % across * max(sizes), n // across) for n in range(len(sizes))]
