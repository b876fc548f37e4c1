import subprocess

import pytest

from scoring.hosting.network import address
from scoring.hosting.network.address import (
    address_for_phones,
    address_for_this_computer,
    interfaces_served,
    may_be_walled_in,
)
from tests.hosting.network.networks import Computer, adapter, linux_route

HOME = "http://192.168.1.20:8101"
WIFI = adapter("wlan0", "192.168.1.20")
WIFI_ROUTES = (linux_route("wlan0", default=True, metric=600), linux_route("wlan0"))

MAC_TABLE = b"""Routing tables

Internet:
Destination        Gateway            Flags               Netif Expire
default            10.8.0.1           UGScg               utun4
default            192.168.1.1        UGScIg                en0
default            link#22            UCSIg           bridge100      !
127                127.0.0.1          UCS                   lo0
192.168.0          link#22            UC              bridge100      !
192.168.1          link#11            UCS                   en0      !
"""
OLD_MAC_TABLE = b"""Routing tables

Internet:
Destination        Gateway            Flags        Refs      Use   Netif Expire
default            192.168.1.1        UGSc           70        0     en1
192.168.0          link#4             UCS             1        0     en0
"""
WINDOWS_TABLE = """\
===========================================================================
 12...a4 c3 f0 11 22 33 ......Intel(R) Wi-Fi 6 AX201 160MHz
===========================================================================
{active}:
          0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.20     35
          0.0.0.0          0.0.0.0         10.8.0.1         10.8.0.6      1
          0.0.0.0          0.0.0.0   {on_link}         10.9.0.2      0
      192.168.1.0    255.255.255.0   {on_link}     192.168.1.20    291
     192.168.0.0     255.255.255.0   {on_link}      192.168.0.1    291
===========================================================================
          0.0.0.0          0.0.0.0      192.168.0.1  {default}
          0.0.0.0          0.0.0.0      192.168.0.1       1
"""


@pytest.fixture
def computer(monkeypatch, tmp_path):
    return Computer(monkeypatch, tmp_path)


def served():
    return [each.address for each in interfaces_served("0.0.0.0")]


@pytest.mark.parametrize(
    "rival",
    [
        adapter("eth0", "192.168.0.105"),
        adapter("vmnet8", "192.168.0.1"),
        adapter("docker0", "172.17.0.1", 16),
        adapter("tailscale0", "100.101.102.103", 32),
        adapter("office", "192.168.0.2"),
    ],
    ids=lambda rival: rival.name,
)
def test_the_default_route_beats_other_adapters(computer, rival):
    computer.linux([rival, WIFI], linux_route(rival.name), *WIFI_ROUTES)
    assert address_for_phones() == HOME
    assert served() == ["192.168.1.20", rival.ips[0].ip]


def test_of_two_default_routes_the_systems_choice_wins(computer):
    cable = linux_route("eth0", default=True, metric=100)
    computer.linux([WIFI, adapter("eth0", "10.0.0.5")], *WIFI_ROUTES, cable)
    assert served() == ["10.0.0.5", "192.168.1.20"]


def test_an_unplugged_port_loses_even_with_a_default_route(computer):
    adapters = [adapter("eth0", "192.168.0.105"), WIFI]
    computer.linux(adapters, linux_route("eth0", default=True), linux_route("wlan0"), unplugged=["eth0"])
    assert address_for_phones() == HOME


@pytest.mark.parametrize("wifi_keeps_its_route", [True, False])
@pytest.mark.parametrize(
    ("name", "prefix", "gateway"), [("tun0", 24, True), ("work", 32, True), ("work", 24, False)]
)
def test_a_vpn_that_owns_the_default_route_loses(computer, name, prefix, gateway, wifi_keeps_its_route):
    tunnel = linux_route(name, default=True, gateway=gateway, metric=50)
    wifi = WIFI_ROUTES if wifi_keeps_its_route else WIFI_ROUTES[1:]
    computer.linux([adapter(name, "192.168.0.2", prefix), WIFI], tunnel, *wifi)
    assert address_for_phones() == HOME


def test_a_bridge_that_leads_to_the_router_is_the_home_network(computer):
    adapters = [adapter("eth1", "192.168.0.9"), adapter("bridge0", "192.168.1.20")]
    computer.linux(adapters, linux_route("eth1"), linux_route("bridge0", default=True))
    assert address_for_phones() == HOME


def test_macos(computer):
    adapters = [
        adapter("bridge100", "192.168.0.1"),
        adapter("utun4", "10.8.0.6"),
        adapter("en0", "192.168.1.20"),
    ]
    computer.printing("darwin", adapters, MAC_TABLE)
    assert served() == ["192.168.1.20", "192.168.0.1", "10.8.0.6"]
    assert "-rn" in computer.commands[0]


def test_an_older_macos_with_more_columns(computer):
    computer.printing(
        "darwin", [adapter("en0", "192.168.0.105"), adapter("en1", "192.168.1.20")], OLD_MAC_TABLE
    )
    assert address_for_phones() == HOME


@pytest.mark.parametrize(
    ("encoding", "active", "on_link", "default"),
    [
        ("cp437", "Active Routes", "On-link", "Default"),
        ("cp866", "Активные маршруты", "On-link", "По умолчанию"),
        ("utf-8", "Активні маршрути", "На зв’язку", "За замовчуванням"),
        ("cp850", "Aktive Routen", "Auf Verbindung", "Standard"),
    ],
)
def test_windows_in_any_language(computer, encoding, active, on_link, default):
    adapters = [
        adapter("Ethernet", "192.168.0.105", described_as="Realtek PCIe GbE Family Controller"),
        adapter("Ethernet 2", "192.168.0.1", described_as="VMware Virtual Ethernet Adapter for VMnet8"),
        adapter("Ethernet 3", "10.8.0.6", described_as="TAP-Windows Adapter V9"),
        adapter("Робота", "10.9.0.2", described_as="WireGuard Tunnel"),
        adapter("Бездротова мережа", "192.168.1.20", described_as="Intel(R) Wi-Fi 6 AX201 160MHz"),
    ]
    table = WINDOWS_TABLE.format(active=active, on_link=on_link, default=default)
    computer.printing("win32", adapters, table.replace("\n", "\r\n").encode(encoding))
    assert served() == ["192.168.1.20", "192.168.0.1", "10.8.0.6", "10.9.0.2", "192.168.0.105"]
    assert interfaces_served("0.0.0.0")[0].name == "Бездротова мережа"


@pytest.mark.parametrize("system", ["darwin", "win32"])
@pytest.mark.parametrize("table", [b"", b"\xff\xfe?", FileNotFoundError(), subprocess.TimeoutExpired("", 5)])
def test_with_no_routing_table_the_names_decide(computer, system, table):
    cards = {"lo0": "127.0.0.1", "bridge100": "192.168.0.1", "en5": "10.1.2.3", "en0": "192.168.1.20"}
    computer.printing(system, [adapter(*card) for card in cards.items()], table)
    assert served() == ["192.168.1.20", "10.1.2.3", "192.168.0.1"]


def test_with_no_usable_address_the_computers_name_is_given(computer, monkeypatch):
    monkeypatch.setattr(address.socket, "gethostname", lambda: "laptop.lan")
    computer.linux([adapter("lo", "127.0.0.1", 8), adapter("wlan0", "169.254.3.4", 16)])
    assert address_for_phones() == "http://laptop.local:8101"


def test_a_server_on_ipv6_alone_gives_no_ipv4_address(computer, monkeypatch):
    monkeypatch.setattr(address.socket, "gethostname", lambda: "laptop")
    computer.linux([WIFI, adapter("wlan0", "fe80::1", 64)], *WIFI_ROUTES)
    assert address_for_phones("::") == "http://laptop.local:8101"
    computer.linux([WIFI, adapter("wlan0", "fd12::20", 64)], *WIFI_ROUTES)
    assert address_for_phones("::") == "http://[fd12::20]:8101"
    assert address_for_phones("0.0.0.0") == HOME


@pytest.mark.parametrize(
    ("host", "name"), [("0.0.0.0", "127.0.0.1"), ("::", "[::1]"), ("192.168.1.20", "192.168.1.20")]
)
def test_the_computers_own_browser_goes_where_the_server_listens(host, name):
    assert address_for_this_computer(host, 9000) == f"http://{name}:9000"


def test_a_container_is_noticed_until_the_address_is_given(computer, settings, tmp_path):
    assert not may_be_walled_in("0.0.0.0")
    (tmp_path / ".dockerenv").touch()
    assert may_be_walled_in("0.0.0.0")
    settings.PUBLIC_URL = HOME
    assert not may_be_walled_in("0.0.0.0")


def test_wsl_is_noticed(computer):
    address.platform.release = lambda: "5.15.167.4-microsoft-standard-WSL2"
    assert may_be_walled_in("0.0.0.0")
