"""The parts of the benchmark, each against a server that is already running."""

from functools import cache
from uuid import uuid4

from playwright.sync_api import sync_playwright

from scoring.demo.sample_league import make_demo
from scoring.models import League
from tools.bench import report
from tools.bench.catching_up import measure_catching_up
from tools.bench.crowd import measure_crowd
from tools.bench.files import measure_files, measure_saves_during_import
from tools.bench.heavy import measure_first_view, measure_jobs
from tools.bench.history import measure_correction, measure_pages
from tools.bench.idle import measure_idle
from tools.bench.process import measure_memory, measuring_processor
from tools.bench.refusals import measure_refusals
from tools.bench.saving import measure_saving
from tools.bench.sending import measure_sending
from tools.bench.table import NAMES
from tools.bench.tapping import PARTIES_HELD, measure_tapping
from tools.bench.tournaments import measure_draws, measure_page
from tools.bench.weight import measure_weight
from tools.client import Client, league_of
from tools.phone import find_chromium, launch_options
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
    for parties in (100, 10_000):
        league = league_with(parties)
        measure_catching_up(owner(server, league), league.get_absolute_url(), parties)


def phone(server: Server) -> None:
    if not find_chromium():
        report.row("Saving and sending on a slow phone", "not measured: no Chromium")
        return
    large = league_with(PARTIES_HELD)
    client = owner(server, large)
    with sync_playwright() as driver:
        browser = driver.chromium.launch(**launch_options())
        measure_tapping(browser, client, large.get_absolute_url())
        measure_sending(browser, server.port)


def tables(server: Server) -> None:
    server.kill()  # Its peak memory is to be that of this part.
    server.start()
    client, league, unloaded = _save_unloaded(server)
    with measuring_processor([server]):
        crowd = measure_crowd([server.port], client, league, 500, holds=False)
    report.ratio(f"{crowd.name}: 95% of saves, against the unloaded", crowd.saved_within, unloaded, 5)
    late = crowd.seen_within
    report.row(f"{crowd.name}: 95% see a round within", report.duration(late), "1.5 s", met=late <= 1.5)
    measure_memory(f"{crowd.name}: peak memory", server, 120)
    _hold([server], client, league, unloaded, phones=2000, most=10)
    measure_memory("2,000 phones: peak memory", server, 150)
    _hold([server], client, league, unloaded, phones=5000, most=30)
    measure_memory("5,000 phones: peak memory", server)


def idle(server: Server) -> None:
    measure_idle(owner(server, league_with(100)), league_with(100))


def jobs(server: Server) -> None:
    measure_jobs(server, [make_demo(3000, NAMES) for _ in range(4)], make_demo(0, NAMES))


def refusals(server: Server) -> None:
    measure_refusals(server, league_with(100).get_absolute_url())


def restart(server: Server) -> None:
    measure_first_view(server, league_with(100), league_with(10_000))


def tournaments(server: Server) -> None:
    drawing, largest = (League.objects.create(name=name) for name in ("Drawing", "Largest"))
    client = owner(server, drawing, largest, league_with(100))
    measure_page(client, largest, league_with(100))
    measure_draws(client, drawing)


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
            _hold([one, two], *_save_unloaded(one), phones=2000, most=20)


def _save_unloaded(server: Server) -> tuple[Client, str, float]:
    """A new league with its owner, and the median seconds of a save in it."""
    client = Client(server.port)
    league = league_of(client.start_party(NAMES[:4]))
    return client, league, measure_saving(client, league)


def _hold(
    servers: list[Server], client: Client, league: str, unloaded: float, phones: int, most: int
) -> None:
    with measuring_processor(servers):
        crowd = measure_crowd([server.port for server in servers], client, league, phones)
    report.ratio(f"{crowd.name}: 95% see a round within, against a save", crowd.seen_within, unloaded, most)
    report.ratio(f"{crowd.name}: 95% of saves, against the unloaded", crowd.saved_within, unloaded)
