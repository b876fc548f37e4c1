"""This computer's addresses, in order of how likely a phone in the same room is to reach them."""

import ipaddress
import math
import re
from dataclasses import dataclass
from enum import IntEnum

import ifaddr

from scoring.hosting.network.routes import Route, read_routes

# Linux and macOS name an interface by a short prefix, and Windows describes it in words.
_TUNNEL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|wwan|cscotun|gpd)|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi"
    r"|nordlynx|proton|mullvad|warp|anyconnect|pangp|fortinet|juniper",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|bridge|veth|virbr|lx[cd]br|cni|vnic|vbox)|vmnet|vmware|virtual|hyper-v|parallels",
    re.IGNORECASE,
)
_TOO_SMALL_FOR_A_HOME = 4  # Addresses in a network. A tunnel's holds only its own ends.


class Prospect(IntEnum):
    LEADS_TO_THE_ROUTER = 0
    CONNECTED = 1
    VIRTUAL = 2
    TUNNEL = 3
    UNPLUGGED = 4


@dataclass(frozen=True)
class Interface:
    name: str
    address: str


def likeliest_first(version: int = 4) -> list[Interface]:
    """Leaves out public addresses, at which the server does not answer."""
    routes = read_routes()
    ranked = []
    for adapter in _adapters():
        prospect, metric = _judge(adapter, routes)
        for ip in adapter.ips:
            address = ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
            is_usable = not (address.is_global or address.is_loopback or address.is_link_local)
            if is_usable and address.version == version and not address.is_unspecified:
                rank = (prospect, metric, not str(address).startswith("192.168."), address)
                ranked.append((rank, Interface(ip.nice_name, str(address))))
    return [interface for _rank, interface in sorted(ranked, key=lambda pair: pair[0])]


def _adapters() -> list[ifaddr.Adapter]:
    try:
        return list(ifaddr.get_adapters())
    except OSError:
        return []


def _judge(adapter: ifaddr.Adapter, routes: list[Route]) -> tuple[Prospect, float]:
    """Its prospect, and the metric of its default route."""
    networks = {ip.ip: 2 ** (32 - ip.network_prefix) for ip in adapter.ips if isinstance(ip.ip, str)}
    names = [adapter.nice_name, *(ip.nice_name for ip in adapter.ips)]
    own = [route for route in routes if route.interface in (adapter.name.partition(":")[0], *networks)]
    to_router = [route.metric for route in own if route.is_default and route.has_gateway]

    # A VPN may own the default route, and no phone is at its other end.
    is_point_to_point = bool(networks) and max(networks.values()) <= _TOO_SMALL_FOR_A_HOME
    has_no_router = any(route.is_default for route in own) and not to_router
    if is_point_to_point or any(map(_TUNNEL.search, names)):
        return Prospect.TUNNEL, math.inf
    # Even a virtual one: a bridge to the real network takes over that network's route.
    if to_router:
        return Prospect.LEADS_TO_THE_ROUTER, min(to_router)
    if routes and networks and not own:
        return Prospect.UNPLUGGED, math.inf
    if has_no_router or any(map(_VIRTUAL.search, names)):
        return Prospect.VIRTUAL, math.inf
    return Prospect.CONNECTED, math.inf
