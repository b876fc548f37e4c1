"""The news equals a slow recount, however the history came about, and costs the same however long it is."""

import sys
from datetime import date, timedelta
from random import Random

import pytest

from scoring.demo.simulation import play_party
from scoring.models import League, Player
from scoring.party.services import corrections
from scoring.party.services.drafts import PartyDraft
from scoring.rules.rounds import Table
from scoring.rules.settings import Rules
from scoring.standings.queries import news
from scoring.standings.queries.timeline import GOAT, WON, Finished, Stake, Timeline
from scoring.transfer.services.bulk import store_parties
from tests import cast
from tests.fresh_forms import merge_players
from tests.standings.recounted_news import recounted_news

NAMES = "ABCDEF"
TABLES = [Table(2, pairs=True)] * 4 + [Table(sides, pairs=False) for sides in (2, 3, 4)]


def some_day(random):
    return date(2025, 1, 1) + timedelta(days=random.randrange(60))


def some_seats(random, table):
    # Z is A under another name, so the two never meet and can be merged.
    names = [random.choice("AZ") if name == "A" else name for name in random.sample(NAMES, table.players)]
    return tuple(tuple(names[side :: table.sides]) for side in range(table.sides))


def some_party(random):
    table, rules = random.choice(TABLES), Rules(limit=60)
    if random.random() < 0.2:
        result = (101, *random.choices([0, 40, 101], k=table.sides - 1))
        return PartyDraft(some_seats(random, table), rules, some_day(random), result=result)
    rounds = play_party(random, rules, table, [0.5] * table.players)
    return PartyDraft(some_seats(random, table), rules, some_day(random), rounds=rounds)


def correct_something(random, league):
    party = random.choice(list(league.parties.order_by("pk")))
    kind = "deleted" if party.deleted else random.choice(["deleted", "started", "seats", "round"])
    if kind == "seats":
        corrections.change_seats(party, some_seats(random, party.table), cast.SURE)
    elif kind == "started":
        corrections.correct_party(party, {"started": some_day(random).isoformat()}, cast.SURE)
    elif kind == "round" and (rounds := cast.sheet(party).rounds):
        corrections.correct_party(party, {"rounds": {str(rounds[0].uid): None}}, cast.SURE)
    else:
        corrections.correct_party(party, {"deleted": not party.deleted}, cast.SURE)


def assert_equal_to_a_recount(league):
    league = League.objects.get(pk=league.pk)
    expected = recounted_news(league)
    for pk in league.parties.values_list("pk", flat=True):
        told = news.news_of(league, pk)
        if pk not in expected:
            assert told is None
            continue
        headlines, moves = expected[pk]
        assert {(each.kind, each.value, frozenset(each.names)) for each in told.headlines} == headlines
        assert dict(told.moves) == moves
    return {kind for headlines, _moves in expected.values() for kind, _value, _names in headlines}


@pytest.mark.parametrize("places_by", League.PlacesBy.values)
def test_the_news_of_a_corrected_history_equals_a_recount(db, places_by):
    kinds = set()
    for seed in range(cast.samples(2)):
        random = Random(f"{places_by} {seed}")
        league = League.objects.create(places_by=places_by, least_parties=10)
        players = {
            name: Player.objects.create(league=league, name=name, key=name.lower()) for name in "ABCDEFZ"
        }
        drafts = [some_party(random) for _ in range(110)]
        store_parties(league, drafts, {player.key: player.pk for player in players.values()})
        kinds |= assert_equal_to_a_recount(league)
        for _ in range(4):
            correct_something(random, league)
            kinds |= assert_equal_to_a_recount(league)
        merge_players(players["Z"], players["A"])
        kinds |= assert_equal_to_a_recount(league)
    assert kinds >= {"leader", "milestone", "league_milestone", "first_dry", "streak", "streak_ended"}


def test_the_news_of_a_long_history_takes_no_more_steps_than_that_of_a_short_one(league):
    def steps(parties):
        timeline = Timeline()
        sides = [Stake(1, WON, 20, 1, None, None, *[0] * 7), Stake(2, GOAT, 101, 2, None, None, *[0] * 7)]
        timeline.update({pk: Finished(1, pk, pk, 5, tuple(sides)) for pk in range(parties)})
        counted = []

        def trace(*_):
            counted.append(1)
            return trace

        former = sys.gettrace()
        sys.settrace(trace)
        try:
            news._news(league, timeline, timeline.parties[-2])
        finally:
            sys.settrace(former)
        return len(counted)

    steps(20)  # Warms Django's caches.
    assert steps(3000) < 1.1 * steps(30)
