"""Anonymous players. A token is an id signed by the wall, so an idle player takes no storage."""

import colorsys
import hmac
import re
import secrets

from nonoprint.model.errors import InputError
from nonoprint.words.text import quoted

_ID_DIGITS = 12
_ID = re.compile(f"[0-9a-f]{{{_ID_DIGITS}}}")


def id_text(player: int) -> str:
    return f"{player:0{_ID_DIGITS}x}"


def parse_id(text: str) -> int:
    if not _ID.fullmatch(text.strip().lower()):
        raise InputError(
            f"{quoted(text)} is not a player's id. Copy one from `nonoprint wall players`."
        )
    return int(text, 16)


def draw_id() -> int:
    return secrets.randbits(4 * _ID_DIGITS)


class Players:
    """Tokens and colours, both keyed by one wall's secret."""

    def __init__(self, secret: bytes) -> None:
        self._secret = secret
        self.wall = self._hash("wall", 0)[:8].hex()
        """Tells this wall from others that a browser has met at the same address."""

    def _hash(self, purpose: str, player: int) -> bytes:
        return hmac.digest(self._secret, f"{purpose}:{player}".encode(), "sha256")

    def token(self, player: int) -> str:
        return id_text(player) + self._hash("token", player)[:16].hex()

    def holder(self, token: str) -> int | None:
        """Whose token this is, if this wall gave it out."""
        if not (token.isascii() and (match := _ID.match(token))):
            return None
        player = int(match[0], 16)
        return player if hmac.compare_digest(token, self.token(player)) else None

    def colour(self, player: int) -> str:
        """Any hue, strong and dark enough to show on paper. It tells nothing of the id."""
        high, low, lightness, saturation = (byte / 256 for byte in self._hash("colour", player)[:4])
        rgb = colorsys.hls_to_rgb(high + low / 256, 0.38 + lightness / 8, 0.6 + saturation / 4)
        return "#" + bytes(round(255 * part) for part in rgb).hex()
