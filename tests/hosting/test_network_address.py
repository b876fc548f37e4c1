from types import SimpleNamespace

from scoring.hosting import network_address as addresses


def test_phones_are_given_the_home_networks_address(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.1.2.3", "wlan0": "192.168.1.20"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in cards.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    assert addresses.address_for_phones() == "http://192.168.1.20:8101"
