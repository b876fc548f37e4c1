import socket

import pytest

from tests.cast import assert_plain_refusal, kozel
from tools.server import Server

LOOPBACK = ("--host", "127.0.0.1")


@pytest.mark.server
def test_it_prints_its_address_with_a_qr_code(tmp_path):
    with Server(tmp_path) as server:
        printed = server.log.read_text(encoding="utf-8")
    assert f"http://127.0.0.1:{server.port}" in printed
    assert "█" in printed
    assert str(tmp_path) in printed


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert_plain_refusal(kozel(tmp_path, *LOOPBACK, "--port", other.getsockname()[1]), "is busy")


def test_an_unwritable_data_folder(tmp_path):
    (tmp_path / "file").touch()
    assert_plain_refusal(
        kozel(tmp_path / "file" / "data", *LOOPBACK, "--port", 0), "Cannot write to the data folder"
    )


@pytest.mark.parametrize("setting", ["KOZEL_URL", "KOZEL_TRUSTED_PROXY", "DATABASE_URL"])
def test_a_setting_that_makes_no_sense(tmp_path, setting):
    assert_plain_refusal(kozel(tmp_path, *LOOPBACK, "--port", 0, **{setting: "nonsense"}), setting)


def test_djangos_own_migrate_works_on_a_fresh_machine(tmp_path):
    assert kozel(tmp_path / "new", "migrate").returncode == 0
