"""This computer's addresses, with the one that phones on the Wi-Fi can likeliest reach first."""

import re
import socket
from ipaddress import ip_address, ip_network

import ifaddr

# Virtual machines, containers and VPNs. On Windows only `nice_name` says which it is.
_VIRTUAL = re.compile(
    r"^(br-|bridge\d|cni|feth|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|vm|vnic|wg|zt)"
    r"|docker|hamachi|hyper-v|parallels|tailscale|tunnel|vbox|virtual|vmware|vpn|wintun"
    r"|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|802\.11", re.IGNORECASE)
# Where Tailscale and VirtualBox put themselves, whatever their adapters are called.
_VIRTUAL_NETWORKS = (ip_network("100.64.0.0/10"), ip_network("192.168.56.0/24"))


def lan_addresses() -> list[str]:
    ranked = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if not isinstance(each.ip, str):
                continue
            address, names = ip_address(each.ip), (adapter.name, adapter.nice_name, each.nice_name)
            if address.is_loopback or address.is_link_local:
                continue
            is_virtual = any(map(_VIRTUAL.search, names)) or any(
                address in network for network in _VIRTUAL_NETWORKS
            )
            is_wired = not any(map(_WIRELESS.search, names))
            ranked.append((is_virtual, is_wired, not each.ip.startswith("192.168."), each.ip))
    return [ip for *_, ip in sorted(ranked)]


def lan_names() -> list[str]:
    """What others on the network may call this computer."""
    name = socket.gethostname().lower().removesuffix(".local")
    return [name, f"{name}.local"]
