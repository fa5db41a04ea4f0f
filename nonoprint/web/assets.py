"""The pages, scripts and styles in `static/`, read once, so that no request names a file."""

from functools import cache
from hashlib import blake2b
from pathlib import Path

from aiohttp import web

from nonoprint.web.translation import catalogue_script, language_of, page_in
from nonoprint.words.languages import ENGLISH, Language

STATIC = Path(__file__).with_name("static")

_CATALOGUE = "catalogue.js"
"""No file: it is made from the gettext catalogue."""
# Not the mimetypes module: on Windows it asks the registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


@cache
def load_assets() -> dict[str, bytes]:
    """Each file's bytes, by its name under `static/`."""
    paths = (path for path in STATIC.rglob("*") if path.suffix in _TYPES)
    return {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in paths}


def asset_response(request: web.Request, name: str) -> web.Response:
    if name != _CATALOGUE and name not in load_assets():
        raise web.HTTPNotFound
    has_words = name == _CATALOGUE or name.endswith(".html")
    body, tag = _body_and_tag(name, language_of(request) if has_words else ENGLISH)
    headers = {"ETag": tag, "Cache-Control": "no-cache"}
    if has_words:
        headers["Vary"] = "Accept-Language, Cookie"
    if tag in request.headers.get("If-None-Match", ""):
        return web.Response(status=304, headers=headers)
    content_type = _TYPES[Path(name).suffix]
    return web.Response(body=body, content_type=content_type, charset="utf-8", headers=headers)


@cache
def _body_and_tag(name: str, language: Language) -> tuple[bytes, str]:
    if name == _CATALOGUE:
        body = catalogue_script(language).encode()
    elif name.endswith(".html"):
        body = page_in(language, load_assets()[name].decode()).encode()
    else:
        body = load_assets()[name]
    return body, f'"{blake2b(body, digest_size=8).hexdigest()}"'
