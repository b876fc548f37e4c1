"""The system's table of IPv4 routes. Reading it sends nothing."""

import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

LINUX_TABLE = Path("/proc/net/route")
LINUX_INTERFACES = Path("/sys/class/net")

_IP = r"\d+\.\d+\.\d+\.\d+"
# Network, mask, gateway, interface and metric. Windows translates the headings, and "On-link" in the
# gateway's place, so a row is known by its shape. A saved route that is not in use has no interface.
_WINDOWS_ROW = re.compile(rf"\s*{_IP}\s+({_IP})\s+(\S.*?)\s+({_IP})\s+(\d+)\s*")
_LINUX_GATEWAY_FLAG = 0x2


@dataclass(frozen=True)
class Route:
    interface: str  # Its name, or on Windows its address.
    is_default: bool
    has_gateway: bool
    metric: int  # The system prefers the lowest.


def read_routes() -> list[Route]:
    """Empty if the table cannot be read."""
    try:
        if sys.platform == "linux":
            return _linux_routes(LINUX_TABLE.read_text())
        if sys.platform == "win32":
            program = Path(os.environ.get("SYSTEMROOT", r"C:\Windows"), "System32", "route.exe")
            return _windows_routes(_output(str(program), "print", "-4"))
        # With -n it looks up no names.
        program = Path("/usr/sbin/netstat" if sys.platform == "darwin" else "netstat")
        return _bsd_routes(_output(str(program), "-rn", "-f", "inet"))
    except (OSError, ValueError, subprocess.SubprocessError):
        return []


def _output(*command: str) -> str:
    printed = subprocess.check_output(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=5)
    return printed.decode("ascii", errors="replace")


def _linux_routes(table: str) -> list[Route]:
    rows = [line.split() for line in table.splitlines()[1:]]
    return [
        Route(name, int(mask, 16) == 0, bool(int(flags, 16) & _LINUX_GATEWAY_FLAG), int(metric))
        for name, _network, _gateway, flags, _references, _uses, metric, mask, *_rest in rows
        if not _is_unplugged(name)
    ]


def _is_unplugged(name: str) -> bool:
    """Linux keeps the routes of a port that has a fixed address and no cable."""
    try:
        return (LINUX_INTERFACES / name / "operstate").read_text().strip() in ("down", "lowerlayerdown")
    except OSError:
        return False


def _windows_routes(table: str) -> list[Route]:
    rows = [row.groups() for row in map(_WINDOWS_ROW.fullmatch, table.splitlines()) if row]
    return [
        Route(interface, mask == "0.0.0.0", bool(re.fullmatch(_IP, gateway)), int(metric))
        for mask, gateway, interface, metric in rows
    ]


def _bsd_routes(table: str) -> list[Route]:
    """macOS lists its routes best first. The interface's column differs between releases."""
    rows = [line.split() for line in table.splitlines()]
    headings = next((row for row in rows if "Netif" in row), [])
    column = headings.index("Netif")
    return [
        Route(row[column], row[0] == "default", "G" in row[2], place)
        for place, row in enumerate(rows)
        if len(row) > column and row is not headings
    ]
