"""Where a server listens, and the names and links by which it is reached."""

import re
import socket
from dataclasses import dataclass
from functools import cached_property
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit

from nonoprint.model.errors import InputError
from nonoprint.words.text import quoted

LOOPBACK, EVERY_ADDRESS = "127.0.0.1", "0.0.0.0"

# Adapters of containers, virtual machines and VPNs, which the room cannot reach.
# Linux and macOS give each a short name, and Windows gives its maker's description.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge\d{3}|veth|virbr|lx[cd]br|vme?net|vnic|vbox|u?tun|tap|wg|zt)"
    r"|virtual|host-only|loopback|tunnel|vpn|tailscale|zerotier|hamachi|bluetooth",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Site:
    host: str = LOOPBACK
    port: int = 0
    """0 takes any free port."""
    public_url: str | None = None
    """What players type, where that is not this machine's own address. It ends with `/`."""
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    """Whose `X-Forwarded-For` is believed."""

    @property
    def is_private(self) -> bool:
        """Only this computer can reach it."""
        return self.public_url is None and is_loopback(self.host)

    @cached_property
    def links(self) -> list[str]:
        """The front page's addresses, the likeliest to work for other people first."""
        if self.public_url:
            return [self.public_url]
        address = parse_address(self.host)
        everywhere = address is not None and address.is_unspecified
        hosts = (room_addresses() or [LOOPBACK]) if everywhere else [self.host]
        return [f"http://{f'[{host}]' if ':' in host else host}:{self.port}/" for host in hosts]

    @cached_property
    def names(self) -> frozenset[str]:
        """The host names that it answers to, besides plain addresses."""
        machine = socket.gethostname().lower()
        short = machine.partition(".")[0]
        public = urlsplit(self.public_url or "").hostname or "localhost"
        return frozenset({"localhost", self.host.lower(), public, machine, short, f"{short}.local"})


def parse_address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_loopback(host: str) -> bool:
    address = parse_address(host)
    return address.is_loopback if address else host.lower() == "localhost"


def parse_public_url(text: str) -> str:
    """The address as a browser will write it, with a `/` at the end."""
    try:
        url = urlsplit(text.strip())
        host = (url.hostname or "").encode("idna").decode()
        usual_port = {"http": 80, "https": 443}[url.scheme]
        port = "" if url.port in (None, usual_port) else f":{url.port}"
    except (ValueError, KeyError):
        host = ""
    if not host or url.query or url.fragment or not text.isprintable():
        raise InputError(
            f"{quoted(text)} is not a public address. Give one like https://example.org/puzzles/"
        )
    return f"{url.scheme}://{f'[{host}]' if ':' in host else host}{port}{url.path.rstrip('/')}/"


def room_addresses() -> list[str]:
    """This machine's IPv4 addresses on its networks, real adapters first."""
    import ifaddr

    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    # Whatever it is called, a network on which this machine is number 1 is likely its own making.
    found.sort(key=lambda entry: (entry[0], not entry[1].is_private, entry[1].packed[-1] == 1))
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]
