"""Whether heavy work holds up anyone else."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from random import Random
from uuid import uuid4

from scoring import limits
from scoring.core.names import name_key
from scoring.core.views.access import host_key
from scoring.models import League, Player
from scoring.party.services.drafts import PartyDraft
from scoring.rules.settings import Rules
from scoring.transfer.services.bulk import store_parties
from tools.bench import probes, report
from tools.bench.process import workers_memory
from tools.bench.table import NAMES
from tools.client import Client
from tools.server import Server

_PHONES = 4
_ROOM_FOR_TABLES = 20
_PATIENCE_SECONDS = 600


def measure_jobs(server: Server, exported: list[League], playing: League) -> None:
    """The import goes into the league whose table is saving."""
    owner = Client(server.port)
    owner.get(playing.links["owner"])
    owner.get(f"/host/{host_key()}/")
    file = Client(server.port).get(f"{exported[0].get_absolute_url()}export.json").text.encode()
    small = {
        "saves": probes.saving(owner, playing.get_absolute_url()),
        "`/healthz`": probes.viewing(server.port, "/healthz"),
    }
    usual = probes.unloaded(small)

    def download(path: str) -> float:
        answer = _patient(server, owner).get(path)
        if answer.status != 200:
            raise RuntimeError(f"{path} answered {answer.status}.")
        return answer.seconds

    def upload() -> float:
        path = f"{playing.get_absolute_url()}import/"
        fields = {"id": uuid4(), "last_import": 0, "import": ""}
        answer = _patient(server, owner).upload(path, "league.json", file, **fields)
        if answer.status != 302:
            raise RuntimeError(f"The import answered {answer.status}.")
        return answer.seconds

    paths = [*(f"{league.get_absolute_url()}export.xlsx" for league in exported), "/host/backup/"]
    with ThreadPoolExecutor(len(paths) + 1) as threads:
        work = [threads.submit(upload), *(threads.submit(download, path) for path in paths)]
        probes.compare("Four workbook exports, an import and a backup", small, usual, work)
    report.row("All six ended within", report.duration(max(each.result() for each in work)))


def measure_first_view(server: Server, short: League, long: League) -> None:
    longest = _longest_league()
    server.kill()
    server.start()
    owner = Client(server.port)
    owner.get(longest.links["owner"])
    small = {
        "saves in it": probes.saving(owner, longest.get_absolute_url()),
        "views of a league of 100": probes.viewing(server.port, short.get_absolute_url()),
        "views of a league of 10,000": probes.viewing(server.port, long.get_absolute_url()),
        "`/healthz`": probes.viewing(server.port, "/healthz"),
    }
    usual = probes.unloaded(small)
    with ThreadPoolExecutor(_PHONES) as threads:
        work = [
            threads.submit(probes.viewing(server.port, longest.get_absolute_url())) for _ in range(_PHONES)
        ]
        time.sleep(0.05)
        probes.compare("During the first view of 100,000 parties", small, usual, work)
    slowest = max(each.result() for each in work)
    figure = f"{slowest / usual['saves in it']:,.0f} saves' time ({report.duration(slowest)})"
    report.row(f"That first view, on the last of {_PHONES} phones", figure)
    report.row("Peak memory of its worker", workers_memory(server))


def _patient(server: Server, like: Client) -> Client:
    client = Client(server.port, like.cookies)
    client.connection.timeout = _PATIENCE_SECONDS
    return client


def _longest_league() -> League:
    """Results without rounds, which standings do not read."""
    league, random = League.objects.create(name="Longest"), Random(1)
    players = Player.objects.bulk_create(
        Player(league=league, name=name, key=name_key(name)) for name in NAMES
    )
    drafts = []
    for number in range(limits.PARTIES_IN_LEAGUE - _ROOM_FOR_TABLES):
        names = random.sample(NAMES, 4)
        drafts.append(
            PartyDraft(
                seats=(tuple(names[:2]), tuple(names[2:])),
                rules=Rules(),
                started=datetime(2020, 1, 1, tzinfo=UTC) + timedelta(minutes=20 * number),
                result=(random.randint(101, 130), random.randint(0, 100)),
            )
        )
    store_parties(league, drafts, {player.key: player.pk for player in players})
    return league
