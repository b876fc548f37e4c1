import pytest

from tests.serving.asking import server_with_test_jobs
from tools.bench.table import NAMES, Table
from tools.client import Client, league_of


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_with_test_jobs(tmp_path_factory.mktemp("data"), KOZEL_TRUSTED_PROXY="127.0.0.1") as running:
        yield running


@pytest.fixture
def table(server):
    """A party in a new league, with its owner."""
    owner = Client(server.port)
    return Table(owner, league_of(owner.start_party(NAMES[:4])))
