"""A sample league, from simulated play."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
from random import Random
from uuid import UUID, uuid4

from django.utils.translation import gettext as _

from scoring.core.names import name_key
from scoring.core.services.transactions import pause_for_writers, writing_unseen
from scoring.demo.sample_tournament import play_mixer, store_mixer
from scoring.demo.simulation import play_party
from scoring.league.services.hidden_leagues import hidden_until_filled, open_league
from scoring.models import League, Player
from scoring.party.services.drafts import PartyDraft
from scoring.party.services.parties import check_room_for_parties
from scoring.rules.rounds import Table
from scoring.rules.settings import Rules
from scoring.transfer.services.bulk import store_links, store_parties

NAMES = ("Оля", "Іван", "Ґанна", "В’ячеслав", "Євген", "Марія", "Петро", "Софія")
_EVENINGS = 120
_FEWEST_IN_EVENING = 5
_MOST_IN_EVENING = 100
_PARTIES_FOR_EACH_IN_MIXER = 10
_LINKS_AT_ONCE = 300
_TABLES = [Table(2, pairs=True)] * 10 + [Table(sides, pairs=False) for sides in (2, 3, 4)]


def make_demo(parties: int, names: Sequence[str] = NAMES) -> League:
    check_room_for_parties(parties)
    league = League(name=_("Sample yard"), is_demo=True, owner_link_saved=True)
    random = Random(101)
    skills = {name: random.random() for name in names}
    afternoon = datetime.combine(league.today - timedelta(days=2), time(15), league.zone)
    mixer, in_mixer = play_mixer(Random(13), skills, afternoon, parties // _PARTIES_FOR_EACH_IN_MIXER)
    drafts = [*_simulate(random, league, skills, parties - len(in_mixer)), *in_mixer]
    drafts.sort(key=lambda draft: draft.started)
    with hidden_until_filled(league):
        with writing_unseen(league):
            players = Player.objects.bulk_create(
                Player(league=league, name=name, key=name_key(name)) for name in names
            )
        store_parties(league, drafts, {player.key: player.pk for player in players})
        _link(league, drafts)
        store_mixer(league, mixer, [player.pk for player in players])
    return open_league(league)


def _simulate(random: Random, league: League, skills: dict[str, float], parties: int) -> Iterator[PartyDraft]:
    """An evening every third day, up to yesterday. The oldest may be short."""
    each_evening = min(max(_FEWEST_IN_EVENING, -(-parties // _EVENINGS)), _MOST_IN_EVENING)
    for evening in reversed(range(-(-parties // each_evening))):
        last = datetime.combine(league.today - timedelta(days=1 + 3 * evening), time(21), league.zone)
        turns = reversed(range(min(each_evening, parties - evening * each_evening)))
        starts = [last - timedelta(seconds=turn * 3 * 3600 // each_evening) for turn in turns]
        yield from _play_evening(random, skills, starts)


def _play_evening(random: Random, skills: dict[str, float], starts: list[datetime]) -> Iterator[PartyDraft]:
    """Up to three people wait. The goats give up their chairs to the first in line, and go to the back."""
    table = random.choice(_TABLES)
    present = random.sample(list(skills), min(table.players + random.randint(0, 3), len(skills)))
    circle, waiting = present[: table.players], present[table.players :]
    previous = None
    for started in starts:
        rounds = play_party(random, Rules(), table, [skills[name] for name in circle])
        seats = tuple(tuple(circle[side :: table.sides]) for side in range(table.sides))
        draft = PartyDraft(seats, Rules(), started, uuid4(), rounds, follows=previous)
        yield draft
        previous, goats = draft.uid, draft.tally().goats
        goat_chairs = [chair for chair in range(table.players) if chair % table.sides in goats]
        for chair in random.sample(goat_chairs, min(len(goat_chairs), len(waiting))):
            waiting.append(circle[chair])
            circle[chair] = waiting.pop(0)
        if not waiting:
            random.shuffle(circle)


def _link(league: League, drafts: list[PartyDraft]) -> None:
    keys: dict[UUID | None, int] = dict(league.parties.values_list("uid", "pk"))
    links = [(draft.uid, draft.follows) for draft in drafts if draft.follows]
    for first in range(0, len(links), _LINKS_AT_ONCE):
        with writing_unseen(league):
            store_links(
                (keys[party], keys[previous]) for party, previous in links[first : first + _LINKS_AT_ONCE]
            )
        pause_for_writers()
