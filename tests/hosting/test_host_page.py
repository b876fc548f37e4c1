import re

import pytest
import segno

from scoring.core.views.access import host_key
from scoring.hosting.network.address import note_listening
from tests import cast
from tests.hosting.network.networks import Computer, adapter, linux_route

WIFI, CABLE = "http://192.168.1.20:8101", "http://10.0.0.5:8101"


@pytest.fixture
def laptop(db, monkeypatch, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    computer = Computer(monkeypatch, tmp_path)
    adapters = [
        adapter("eth0", "10.0.0.5"),
        adapter("wlan0", "192.168.1.20"),
        adapter("wlan0", "fd12::20", 64),
    ]
    computer.linux(adapters, linux_route("eth0"), linux_route("wlan0", default=True))
    return computer


def host_page(query=""):
    browser = cast.visitor()
    browser.get(f"/host/{host_key()}/")
    return browser.get(f"/host/{query}", headers={"Host": "127.0.0.1:8101"}).text


def addresses_on(page):
    return re.findall(r'class="address">(.*?)<', page)


def test_the_host_page_needs_its_link(league, owner):
    assert [owner.get(path).status_code for path in ("/host/", "/host/backup/", f"/host/{'a' * 24}/")] == [
        404
    ] * 3
    assert league.owner_key in cast.visitor().get(f"/host/{host_key()}/", follow=True).text


def test_a_newcomer_gets_a_code_for_each_address_and_what_to_try(laptop):
    page = host_page()
    assert addresses_on(page) == [f"{WIFI}/", f"{CABLE}/"]
    for address in addresses_on(page):
        assert re.findall(r' d="(.*?)"', segno.make_qr(address, error="m").svg_inline(border=3))[0] in page
    for advice in ("same Wi-Fi", "mobile data", "VPN", "firewall", "guest network", "another address"):
        assert advice in page
    assert "KOZEL_URL" not in page


def test_choosing_another_address_moves_every_code_to_it(laptop, league):
    assert 'href="?address=10.0.0.5"' in host_page()
    first, other, *links = addresses_on(host_page("?address=10.0.0.5"))
    assert [first, other] == [f"{CABLE}/", f"{WIFI}/"]
    assert links == [CABLE + path for path in league.links.values()]


@pytest.mark.parametrize("address", ["192.168.1.66", "elsewhere.example", "", "%00"])
def test_an_address_that_is_not_ours_gets_no_link(laptop, league, address):
    assert addresses_on(host_page(f"?address={address}")) == addresses_on(host_page())


@pytest.mark.parametrize(("host", "origin"), [("::", "http://[fd12::20]:8101"), ("10.0.0.5", CABLE)])
def test_only_addresses_that_the_server_listens_on_are_given(laptop, league, host, origin):
    note_listening(host, 8101)
    assert addresses_on(host_page()) == [origin + path for path in ("/", *league.links.values())]


def test_a_server_on_loopback_invites_no_scan(laptop):
    note_listening("127.0.0.1", 8101)
    page = host_page()
    assert "listens on this computer only" in page
    assert addresses_on(page) == []


def test_a_computer_with_no_network_is_told_to_join_one(laptop):
    assert "Connect it to Wi-Fi" not in host_page()
    laptop.linux([adapter("lo", "127.0.0.1", 8)])
    assert "Connect it to Wi-Fi" in host_page()


def test_a_container_is_told_of_the_setting(laptop, tmp_path):
    (tmp_path / ".dockerenv").touch()
    assert "KOZEL_URL" in host_page()


def test_a_public_server_gives_its_one_address_and_no_advice_on_wifi(laptop, settings):
    settings.PUBLIC_URL, settings.HTTPS = "https://kozel.example.org", True
    page = host_page()
    assert addresses_on(page) == ["https://kozel.example.org/"]
    assert "Wi-Fi" not in page
