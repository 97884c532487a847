"""How the app can be reached: its addresses, and the Host headers that it answers to."""

import ipaddress
import socket
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import ifaddr

from referee.errors import RefereeError
from referee.words import quoted

LOOPBACK = "127.0.0.1"
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "utun", "tun", "wg")


@dataclass
class Reach:
    port: int = 0
    lan: bool = False
    public_url: str | None = None
    listen_on_lan: Callable[[], None] = lambda: None
    _own_hosts: set[str] = field(default_factory=set)

    @property
    def is_open(self) -> bool:
        """Only this computer can connect, so everyone is a member."""
        return not self.lan and self.public_url is None

    def addresses(self) -> list[str]:
        """Where a phone should go, the likeliest first."""
        found = [f"http://{each}:{self.port}" for each in lan_addresses()] if self.lan else []
        return [*filter(None, [self.public_url]), *found] or [self.local_address]

    @property
    def local_address(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    def answers_to(self, host: str) -> bool:
        name = _host_name(host)
        if name in self._own_hosts:
            return True
        own = {"localhost", LOOPBACK, "::1", _host_name(urlsplit(self.public_url or "").netloc)}
        if self.lan:
            # Looked up on every miss, because a laptop's address changes with its network.
            computer = socket.gethostname().lower().removesuffix(".local")
            own |= {*lan_addresses(), computer, f"{computer}.local"}
        self._own_hosts = own - {""}
        return name in self._own_hosts

    def is_secure(self, host: str) -> bool:
        """Whether a request for `host` came through the HTTPS proxy."""
        public = urlsplit(self.public_url or "")
        through_proxy = not self.lan or _host_name(host) == public.hostname
        return public.scheme == "https" and through_proxy


def lan_addresses() -> list[str]:
    found = [
        (adapter.name.startswith(_VIRTUAL_ADAPTERS), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not (address := ipaddress.ip_address(each.ip)).is_loopback
        and not address.is_link_local
    ]
    return [ip for *_, ip in sorted(found)]


def checked_public_url(url: str | None) -> str | None:
    if url is None:
        return None
    try:
        parts = urlsplit(url.strip())
        is_bare = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and is_bare:
            return f"{parts.scheme}://{parts.netloc}"
    except ValueError:
        pass
    raise RefereeError(
        "--public-url needs an address with no path, such as https://spades.example.org, "
        f"not {quoted(url)}."
    )


def _host_name(host: str) -> str:
    host = host.lower()
    return host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
