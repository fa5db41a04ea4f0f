"""Requests here are made up, and no address in them is ever connected to."""

from ipaddress import ip_network
from types import SimpleNamespace

import pytest
from multidict import CIMultiDict

from nonoprint.web import guards
from nonoprint.web.site import Site

PROXIED = Site(public_url="https://example.org/puzzles/", proxies=(ip_network("127.0.0.0/8"),))


def request(host="localhost:8080", remote="127.0.0.1", **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return SimpleNamespace(headers=CIMultiDict(named, Host=host), host=host, remote=remote)


@pytest.mark.parametrize(
    ("host", "ours"),
    [
        ("LocalHost:8080", True),
        ("192.0.2.7:8080", True),
        ("[::1]:8080", True),
        ("example.org", True),
        ("localhost.example.net", False),
        ("[", False),
        ("", False),
    ],
)
def test_host(host, ours):
    assert guards.host_is_ours(request(host), PROXIED) == ours


@pytest.mark.parametrize(
    ("origin", "ours"),
    [
        ("http://localhost:8080", True),
        ("https://example.org", True),
        ("http://localhost:9999", False),
        ("https://example.org.example.net", False),
        ("null", False),
    ],
)
def test_origin(origin, ours):
    assert guards.origin_is_ours(request(Origin=origin), PROXIED) == ours


@pytest.mark.parametrize(
    ("remote", "forwarded", "address"),
    [
        ("127.0.0.1", "192.0.2.7", "192.0.2.7"),
        ("127.0.0.1", "198.51.100.1, 192.0.2.7, 127.0.0.2", "192.0.2.7"),
        ("127.0.0.1", "nonsense", "127.0.0.1"),
        ("192.0.2.7", "198.51.100.1", "192.0.2.7"),
        ("::ffff:192.0.2.7", "", "192.0.2.7"),
        ("2001:db8::1:2:3:4", "", "2001:db8::/64"),
    ],
)
def test_only_a_trusted_proxy_can_name_the_client(remote, forwarded, address):
    asked = request(remote=remote, X_Forwarded_For=forwarded)
    assert guards.client_address(asked, PROXIED) == address


def test_a_host_at_localhost_is_given_a_link_that_the_room_can_use(monkeypatch):
    monkeypatch.setattr("nonoprint.web.site.room_addresses", lambda: ["192.0.2.7"])
    assert guards.link_to_share(request(), Site("0.0.0.0", 8080)) == "http://192.0.2.7:8080/"
    assert guards.link_to_share(request(), Site(port=8080)) == "http://localhost:8080/"
    assert guards.link_to_share(request(), PROXIED) == "https://example.org/puzzles/"
