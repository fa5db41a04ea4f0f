"""The answer to an address that is no route: the page that was meant, or a way to find it."""

from collections.abc import Collection
from difflib import get_close_matches
from html import escape

from aiohttp import web

_SENTENCE = "There is no page at this address."
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>nonoprint: no such page</title>
<link rel="icon" href="{root}static/icon.svg">
<link rel="stylesheet" href="{root}static/base.css">
<main class="paper ending stack">
  <h1>No such page</h1>
  <p>{sentence}</p>
  {guess}
  <a class="button primary" href="{root}">Go to the front page</a>
</main>
"""


def answer_missing(request: web.Request, pages: Collection[str]) -> web.Response:
    """Links are relative, since a proxy may have stripped a prefix from the path."""
    root = "../" * (request.rel_url.raw_path.count("/") - 1) or "./"
    query = request.rel_url.raw_query_string
    links = {page: f"{root}{page[1:]}{query and '?'}{query}" for page in pages}
    path = "/" + request.path.lower().strip("/ .").removesuffix(".html").removesuffix("index")
    if path in links:
        return web.Response(status=307, headers={"Location": links[path]})
    if "text/html" not in request.headers.get("Accept", ""):
        return web.Response(status=404, text=_SENTENCE)
    guess = "".join(
        f'<p>Did you mean <a href="{escape(links[page])}">{page}</a>?</p>'
        for page in get_close_matches(path[:40], links.keys() - {"/"}, n=1)
    )
    text = _PAGE.format(root=root, sentence=_SENTENCE, guess=guess)
    return web.Response(status=404, text=text, content_type="text/html")
