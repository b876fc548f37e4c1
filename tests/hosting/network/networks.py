"""Made-up computers: their adapters, and their routing tables as each system prints them."""

from types import SimpleNamespace

import ifaddr

from scoring.hosting.network import address, interfaces, routes

LINUX_HEADINGS = "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n"


def adapter(name, address, prefix=24, *, described_as=None):
    ip = ifaddr.IP((address, 0, 0) if ":" in address else address, prefix, name)
    return ifaddr.Adapter("{GUID}" if described_as else name, described_as or name, [ip])


def linux_route(name, *, default=False, gateway=True, metric=0):
    flags, mask = ("0003" if gateway else "0001", "00000000") if default else ("0001", "00FFFFFF")
    return f"{name}\t00000000\t0101A8C0\t{flags}\t0\t0\t{metric}\t{mask}\t0\t0\t0   \n"


class Computer:
    def __init__(self, monkeypatch, folder):
        self.monkeypatch, self.folder = monkeypatch, folder
        self.commands = []
        monkeypatch.setattr(address, "CONTAINER_MARKS", [folder / ".dockerenv"])
        monkeypatch.setattr(address, "platform", SimpleNamespace(release=lambda: "6.1.0"))
        monkeypatch.delenv("KUBERNETES_SERVICE_HOST", raising=False)

    def linux(self, adapters, *rows, unplugged=()):
        self._set("linux", adapters)
        (self.folder / "route").write_text(LINUX_HEADINGS + "".join(rows))
        for name in unplugged:
            (self.folder / name).mkdir()
            (self.folder / name / "operstate").write_text("down\n")
        self.monkeypatch.setattr(routes, "LINUX_TABLE", self.folder / "route")
        self.monkeypatch.setattr(routes, "LINUX_INTERFACES", self.folder)

    def printing(self, system, adapters, table):
        """`table` is the bytes that the system's program prints, or the error of running it."""

        def check_output(command, **options):
            self.commands.append(command)
            if isinstance(table, Exception):
                raise table
            return table

        self._set(system, adapters)
        self.monkeypatch.setattr(routes.subprocess, "check_output", check_output)

    def _set(self, system, adapters):
        self.monkeypatch.setattr(routes, "sys", SimpleNamespace(platform=system))
        self.monkeypatch.setattr(interfaces.ifaddr, "get_adapters", lambda: adapters)
