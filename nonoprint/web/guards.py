"""Who is asking, and from which page: the checks that come before any route."""

from ipaddress import ip_network
from urllib.parse import urlsplit

from aiohttp import web

from nonoprint.web.site import Site, is_loopback, parse_address

SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    # A table's link is its only key, so no other site may be told it.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def host_name(request: web.Request) -> str:
    """The name or address in the `Host` header; empty if that makes no sense."""
    try:
        return (urlsplit("//" + request.headers.get("Host", "")).hostname or "").rstrip(".")
    except ValueError:
        return ""


def host_is_ours(request: web.Request, site: Site) -> bool:
    """False for a stranger's name that was pointed at this machine (DNS rebinding)."""
    name = host_name(request)
    return name in site.names or parse_address(name) is not None


def origin_is_ours(request: web.Request, site: Site) -> bool:
    """False if another site's page sent this. Only browsers send `Origin`, and they cannot lie."""
    origin = request.headers.get("Origin", "").lower()
    if not origin or origin.partition("://")[2] == request.headers.get("Host", "").lower():
        return True
    return site.public_url is not None and origin == "/".join(site.public_url.split("/")[:3])


def client_address(request: web.Request, site: Site) -> str:
    """Whom the limits count against: an IPv4 address, or an IPv6 network of one household."""
    address = parse_address(request.remote or "")
    # Each proxy adds its own client at the right. What stands further left may be forged.
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    while hops and address and any(address in proxy for proxy in site.proxies):
        if not (forwarded := parse_address(hops.pop().strip())):
            break
        address = forwarded
    if address and address.version == 6:
        return str(ip_network((address.packed, 64), strict=False))
    return str(address)


def link_to_share(request: web.Request, site: Site) -> str:
    """The front page as others can reach it, even if this visitor came by `localhost`."""
    if site.public_url or (is_loopback(host_name(request)) and not site.is_private):
        return site.links[0]
    return f"http://{request.host}/"
