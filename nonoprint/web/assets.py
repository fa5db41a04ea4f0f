"""The pages, scripts and styles in `static/`, read once, so that no request names a file."""

from functools import cache
from hashlib import blake2b
from pathlib import Path

from aiohttp import web

STATIC = Path(__file__).with_name("static")

# Not the mimetypes module: on Windows it asks the registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


@cache
def load_assets() -> dict[str, tuple[bytes, str, str]]:
    """Each file's bytes, content type and entity tag, by its name under `static/`."""
    assets = {}
    for path in STATIC.rglob("*"):
        if path.suffix in _TYPES:
            body = path.read_bytes()
            tag = f'"{blake2b(body, digest_size=8).hexdigest()}"'
            assets[path.relative_to(STATIC).as_posix()] = body, _TYPES[path.suffix], tag
    return assets


def asset_response(request: web.Request, name: str) -> web.Response:
    if name not in load_assets():
        raise web.HTTPNotFound
    body, content_type, tag = load_assets()[name]
    headers = {"ETag": tag, "Cache-Control": "no-cache"}
    if tag in request.headers.get("If-None-Match", ""):
        return web.Response(status=304, headers=headers)
    return web.Response(body=body, content_type=content_type, charset="utf-8", headers=headers)
