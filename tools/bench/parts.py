"""The parts of the benchmark, each against a server that is already running."""

from functools import cache
from uuid import uuid4

from scoring.demo.sample_league import make_demo
from scoring.models import League
from tools.bench import report
from tools.bench.crowd import measure_crowd
from tools.bench.files import measure_files, measure_saves_during_import
from tools.bench.history import measure_correction, measure_pages
from tools.bench.process import measure_memory, measuring_processor
from tools.bench.saving import measure_saving
from tools.bench.table import NAMES
from tools.bench.tapping import measure_tapping
from tools.bench.weight import measure_weight
from tools.client import Client, league_of
from tools.postgres import Cluster, find_programs, new_database
from tools.server import Server


@cache
def league_with(parties: int) -> League:
    return make_demo(parties, NAMES)


def owner(server: Server, *leagues: League) -> Client:
    client = Client(server.port)
    for league in leagues:
        client.get(league.links["owner"])
    return client


def files(server: Server) -> None:
    measure_files(league_with(10_000), league_with(1_000))
    playing = make_demo(0, NAMES)
    measure_saves_during_import(server, owner(server, playing), league_with(10_000), playing)


def history(server: Server) -> None:
    large, small = league_with(10_000), league_with(100)
    client = owner(server, large, small)
    measure_pages(client, large, small)
    measure_correction(client, large)


def weight(server: Server) -> None:
    measure_weight(owner(server, league_with(10_000)), league_with(10_000))
    measure_tapping(owner(server, league_with(100)), league_with(100))


def tables(server: Server) -> None:
    _play([server])
    measure_memory(server)


def postgres(server: Server) -> None:
    if not find_programs():
        report.row("Two servers on PostgreSQL", "not measured: no PostgreSQL")
        return
    report.row("**Two servers on PostgreSQL**", "")
    with Cluster() as cluster:
        shared = server.environment | {
            "DATABASE_URL": new_database(cluster.url),
            "KOZEL_SECRET_KEY": uuid4().hex,
        }
        with Server(server.folder, settings=shared) as one, Server(server.folder, settings=shared) as two:
            _play([one, two])


def _play(servers: list[Server]) -> None:
    client = Client(servers[0].port)
    league = league_of(client.start_party(NAMES[:4]))
    unloaded = measure_saving(client, league)
    with measuring_processor(servers):
        measure_crowd([server.port for server in servers], client.cookies, league, unloaded)
