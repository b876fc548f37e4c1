import errno

import pytest

from kozel_scores import listening
from kozel_scores.listening import listen_on_a_free_port
from scoring.core.errors import Refusal


class Listener(tuple):
    def close(self):
        pass


@pytest.fixture
def refused(monkeypatch):
    """The error number for each host and port that cannot be had."""
    errors = {}

    def create_server(place, **options):
        if place in errors:
            raise OSError(errors[place], "refused")
        return Listener(place)

    monkeypatch.setattr(listening.socket, "create_server", create_server)
    return errors


def test_busy_reserved_and_half_taken_ports_are_passed_over(refused):
    refused["0.0.0.0", 8101] = errno.EADDRINUSE
    refused["0.0.0.0", 8102] = errno.EACCES
    refused["127.0.0.1", 8103] = errno.EADDRINUSE
    assert listen_on_a_free_port("0.0.0.0", 8101) == ("0.0.0.0", 8104)


@pytest.mark.parametrize(("first", "last"), [(8101, 8120), (65530, 65535)])
def test_when_all_are_busy_it_says_which(refused, first, last):
    refused.update({("0.0.0.0", port): errno.EADDRINUSE for port in range(first, last + 1)})
    with pytest.raises(Refusal, match=f"Ports {first} to {last} are all busy"):
        listen_on_a_free_port("0.0.0.0", first)


def test_a_wrong_host_is_not_taken_for_a_busy_port(refused):
    refused["192.168.1.99", 8101] = errno.EADDRNOTAVAIL
    with pytest.raises(Refusal, match=r"Cannot listen on 192\.168\.1\.99:8101"):
        listen_on_a_free_port("192.168.1.99", 8101)
