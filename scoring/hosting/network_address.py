"""The address at which other phones can reach this server."""

import ipaddress
import socket
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings

DEFAULT_PORT = 8101
_VIRTUAL_ADAPTERS = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "virtual",
    "hyper-v",
    "tun",
    "utun",
    "wg",
)


def address_for_phones(host: str = "0.0.0.0", port: int = DEFAULT_PORT) -> str:
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    if host in ("0.0.0.0", "::"):
        host = network_address() or f"{socket.gethostname().partition('.')[0]}.local"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def note_listening(host: str, port: int) -> None:
    (settings.DATA_DIR / "listening").write_text(f"{host} {port}")


def last_listening() -> tuple[str, int]:
    """Where the server last listened, for whatever prints links."""
    try:
        host, port = (settings.DATA_DIR / "listening").read_text().split()
        return host, int(port)
    except (OSError, ValueError):
        return "0.0.0.0", DEFAULT_PORT


def is_local(url: str) -> bool:
    """Whether the address means "this same machine" to whoever opens it."""
    name = urlsplit(url).hostname or ""
    return name in ("localhost", "::1", "0.0.0.0") or name.startswith("127.") or name.endswith(".localhost")


def network_address() -> str | None:
    """Our likeliest address on the home network, found without sending anything."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS)
        for address in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_global or address.is_loopback or address.is_link_local):
                found.append((is_virtual, not str(address).startswith("192.168."), str(address)))
    return min(found)[2] if found else None
