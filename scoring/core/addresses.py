"""Who can reach an address: this machine, its own network, or anyone."""

from functools import lru_cache
from ipaddress import IPv6Address, ip_address
from urllib.parse import urlsplit

from django.conf import settings


def is_local(url: str) -> bool:
    """Whether the address means "this same machine" to whoever opens it."""
    name = urlsplit(url).hostname or ""
    return name in ("localhost", "::1", "0.0.0.0") or name.startswith("127.") or name.endswith(".localhost")


def is_open_to_internet() -> bool:
    """KOZEL_URL may only say which of a laptop's private addresses goes into the links."""
    return bool(settings.PUBLIC_URL) and not is_private(urlsplit(settings.PUBLIC_URL).hostname or "")


@lru_cache(maxsize=256)
def is_private(name: str) -> bool:
    """Link-local addresses count, and so does 100.64/10, which hotspots and Tailscale use."""
    try:
        address = ip_address(name)
    except ValueError:
        return name == "localhost"
    if isinstance(address, IPv6Address):
        # These carry an IPv4 address, and Python's versions differ on them.
        address = address.ipv4_mapped or address.sixtofour or (address.teredo or [address])[-1]
    return not address.is_global
