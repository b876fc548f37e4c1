"""The address at which other phones can reach this server."""

import os
import platform
import socket
from pathlib import Path
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

from scoring.core.addresses import is_local
from scoring.hosting.network.interfaces import Interface, likeliest_first

DEFAULT_PORT = 8101
CONTAINER_MARKS = (Path("/.dockerenv"), Path("/run/.containerenv"))
# The hosts that mean "every address", each with the one version of IP that it listens on.
_EVERY_ADDRESS = {"0.0.0.0": 4, "::": 6}


def address_for_phones(host: str = "0.0.0.0", port: int = DEFAULT_PORT) -> str:
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    if host in _EVERY_ADDRESS:
        found = interfaces_served(host)
        host = found[0].address if found else f"{socket.gethostname().partition('.')[0]}.local"
    return url_of(host, port)


def address_for_this_computer(host: str, port: int) -> str:
    """Loopback if it can be: that works with no network, and whatever the firewall says."""
    if settings.HTTPS:
        return str(settings.PUBLIC_URL)
    return url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def interfaces_served(host: str) -> list[Interface]:
    """Those that phones may be sent to, the likeliest first. Empty if the host has named the address."""
    if settings.PUBLIC_URL or host not in _EVERY_ADDRESS:
        return []
    return likeliest_first(_EVERY_ADDRESS[host])


def is_off_the_network(host: str) -> bool:
    return not settings.PUBLIC_URL and host in _EVERY_ADDRESS and not interfaces_served(host)


def may_be_walled_in(host: str) -> bool:
    """In WSL or a container, the addresses that we can see are usually not the computer's."""
    if settings.PUBLIC_URL or host not in _EVERY_ADDRESS:
        return False
    in_wsl = "microsoft" in platform.release().lower()
    return in_wsl or "KUBERNETES_SERVICE_HOST" in os.environ or any(map(Path.exists, CONTAINER_MARKS))


def url_of(host: str, port: int) -> str:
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


def is_unreachable(request: HttpRequest) -> bool:
    """Whether the server listens on loopback alone, with no proxy before it."""
    return is_local(f"//{request.get_host()}") and is_local(address_for_phones(*last_listening()))


def origin_for_phones(request: HttpRequest) -> str:
    origin = settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    return address_for_phones(listening_host(), urlsplit(origin).port or 80) if is_local(origin) else origin


def listening_host() -> str:
    """For loopback, every address: links then show where phones would go once the server lets them in."""
    host, port = last_listening()
    return "0.0.0.0" if is_local(url_of(host, port)) else host
