"""Whether a league's pages slow down as its history grows."""

import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from statistics import median

from openskill.models import PlackettLuce, PlackettLuceRating

from scoring.models import League, Side
from tools.bench import report
from tools.bench.probes import view
from tools.bench.table import NAMES, Table
from tools.client import Client

SAMPLES = 25


def measure_pages(client: Client, large: League, small: League) -> None:
    times: dict[tuple[str, str, League], list[float]] = defaultdict(list)
    for _ in range(SAMPLES):
        for league in (large, small):
            for page, pattern in _pages(league).items():
                table = Table(client, league.get_absolute_url(), limit=101)
                path = pattern.format(party=table.party)
                view(client, path)
                table.save(101)
                times[page, ", first view after a party ends", league].append(view(client, path))
                times[page, "", league].append(view(client, path))
                _delete(client, table.party)  # So that the small league stays small.
                view(client, _pages(league)["League"])
    for page, when in sorted({key[:2] for key in times}):
        seconds = (median(times[page, when, league]) for league in (large, small))
        report.ratio(f"{page} page, 10,000 parties against 100{when}", next(seconds), next(seconds), 2)


def measure_correction(client: Client, league: League) -> None:
    oldest = league.parties.filter(pairs=True).earliest("started").get_absolute_url()
    table = Table(Client(client.connection.port, client.cookies), league.get_absolute_url())
    firsts, bares, saves = [], [], []
    for result in [(101, 0), (0, 101)] * 2 + [(101, 0)]:
        fields = {"result0": result[0], "result1": result[1], "revision": _revision(client, oldest)}
        if client.submit(f"{oldest}result/", "", **fields).status != 302:
            raise RuntimeError("The correction failed.")
        with ThreadPoolExecutor(1) as pool:
            standings = pool.submit(view, client, f"{league.get_absolute_url()}standings/")
            time.sleep(0.05)
            while not standings.done():
                saves.append(table.save(1).seconds)
                time.sleep(0.15)
        firsts.append(standings.result())
        bares.append(_bare_replay(league))
    report.ratio(
        "First standings after correcting the oldest of 10,000, against bare openskill",
        median(firsts),
        median(bares),
        2,
    )
    figure = f"{len(saves)} saves, the slowest {report.duration(max(saves))}"
    report.row("Saves meanwhile", figure, "None waits for the replay", met=max(saves) < min(firsts) / 4)


def _pages(league: League) -> dict[str, str]:
    home, player = league.get_absolute_url(), league.players.get(name=NAMES[0])
    return {
        "League": home,
        "History": f"{home}history/",
        "Player": f"{home}players/{player.pk}/",
        "Party's news": "{party}news/",  # Of the party that the measurement ends.
    }


def _delete(client: Client, party: str) -> None:
    if client.post(f"{party}delete/", revision=_revision(client, party)).status != 302:
        raise RuntimeError("Deleting a party failed.")


def _revision(client: Client, party: str) -> str:
    return client.get(party).hidden("revision")


def _bare_replay(league: League) -> float:
    rows = Side.objects.filter(party__league=league, party__status="finished", party__deleted=False)
    parties = [
        [(side.player_ids, float(side.record)) for side in sides if side.record is not None]
        for _party, sides in groupby(rows.order_by("party", "position"), lambda side: side.party_id)
    ]
    model = PlackettLuce()
    ratings: dict[int, PlackettLuceRating] = defaultdict(model.rating)
    began = time.perf_counter()
    for sides in parties:
        teams = [[ratings[player] for player in players] for players, _record in sides]
        for (players, _record), team in zip(
            sides, model.rate(teams, ranks=[record for _, record in sides]), strict=True
        ):
            ratings.update(zip(players, team, strict=True))
    return time.perf_counter() - began
