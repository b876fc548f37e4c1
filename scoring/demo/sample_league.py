"""A sample league, from simulated play."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
from random import Random

from django.utils.translation import gettext as _

from scoring.demo.simulation import play_party
from scoring.models import League, Player
from scoring.names import name_key
from scoring.rules.rounds import Table
from scoring.rules.settings import Rules
from scoring.services.bulk import store_parties
from scoring.services.hidden_leagues import hidden_until_filled, open_league
from scoring.services.parties import check_room_for_parties
from scoring.services.party_draft import PartyDraft
from scoring.services.transactions import writing_unseen

NAMES = ("Оля", "Іван", "Ґанна", "В’ячеслав", "Євген", "Марія", "Петро", "Софія")
_EVENINGS = 120
_TABLES = [Table(2, pairs=True)] * 10 + [Table(sides, pairs=False) for sides in (2, 3, 4)]


def make_demo(parties: int, names: Sequence[str] = NAMES) -> League:
    check_room_for_parties(parties)
    league = League(name=_("Sample yard"), is_demo=True, owner_link_saved=True)
    drafts = list(_simulate(Random(101), league, names, parties))
    with hidden_until_filled(league):
        with writing_unseen(league):
            players = Player.objects.bulk_create(
                Player(league=league, name=name, key=name_key(name)) for name in names
            )
        store_parties(league, drafts, {player.key: player.pk for player in players})
    return open_league(league)


def _simulate(random: Random, league: League, names: Sequence[str], parties: int) -> Iterator[PartyDraft]:
    skills = {name: random.random() for name in names}
    each_evening = max(4, -(-parties // _EVENINGS))
    for index in range(parties):
        evening, turn = divmod(parties - 1 - index, each_evening)
        last = datetime.combine(league.today - timedelta(days=1 + 3 * evening), time(21), league.zone)
        table = random.choice(_TABLES)
        circle = random.sample(names, table.players)
        yield PartyDraft(
            seats=tuple(tuple(circle[side :: table.sides]) for side in range(table.sides)),
            rules=Rules(),
            started=last - timedelta(seconds=turn * 3 * 3600 // each_evening),
            rounds=play_party(random, Rules(), table, [skills[name] for name in circle]),
        )
