from datetime import date

import pytest

from scoring.party.services.corrections import correct_party
from scoring.rules.ranking import Ranking
from scoring.standings.queries import timeline_cache
from scoring.standings.queries.profiles import profile_of
from scoring.standings.queries.ratings import MODEL
from scoring.standings.queries.records import records
from scoring.standings.queries.tables import standings
from scoring.standings.queries.timeline import ALL_TIME, Days
from tests import cast

pytestmark = pytest.mark.database


@pytest.fixture
def parties(league):
    plays = [
        ("A+C B+D", "out / 60", "5 / 45"),
        ("C+A B+D", "70 / out", "out / 30", "9 / 9", "out / 53"),
        ("A B", "out / 14", "101 / 3"),
        ("A+B C+D", "out / 90", "20 / out", "out / 13"),
    ]
    return [cast.start(league, *play, when=date(2026, 5, day)) for day, play in enumerate(plays, 1)]


def table(league, days=ALL_TIME, **options):
    rows = standings(league, days, **options)
    return [("+".join(row.names), row.played, row.won, row.goats, row.dry, row.form) for row in rows]


def test_the_table(league, parties):
    cast.start(league, "A B", "out / 50")
    correct_party(cast.start(league, "A B", "out / 50"), {"abandoned": True}, cast.SURE)
    assert table(league) == [
        ("A", 4, 3, 1, 1, "DWGW"),
        ("C", 3, 2, 1, 1, "DWG"),
        ("B", 4, 2, 2, 0, "GGWW"),
        ("D", 3, 0, 3, 0, "GGG"),
    ]
    assert standings(league, ALL_TIME)[0].average == (0 + 70 + 101 + 20) / 4
    assert table(league, pairs=True)[0] == ("A+C", 2, 2, 0, 1, "DW")
    assert table(league, Days(date(2026, 5, 3), date(2026, 5, 3))) == [
        ("B", 1, 1, 0, 0, "W"),
        ("A", 1, 0, 1, 0, "G"),
    ]


def test_equal_wins_and_parties_go_by_the_lower_average(league):
    cast.start(league, "A X", result=(50, 101))
    cast.start(league, "B X", result=(20, 101))
    assert [row[0] for row in table(league)] == ["B", "A", "X"]


def test_the_rating_is_openskills_mu_scaled_and_provisional_at_first(league):
    sides = [[MODEL.rating()], [MODEL.rating()]]
    for played in range(1, 11):
        cast.start(league, "A B", result=(0, 101))
        sides = MODEL.rate(sides)
        leader = standings(league, ALL_TIME)[0]
        assert (leader.rating, leader.provisional) == (round(sides[0][0].mu * 40), played < 10)


def test_standings_take_the_rules_word_and_never_rank_the_records_themselves(league, monkeypatch):
    cast.start(league, "A+C B+D", result=(0, 101))
    against_the_records = Ranking(places=(2, 1), goats=(0,), winners=(1,), dry=(1,))
    monkeypatch.setattr(timeline_cache, "rank_cached", lambda records, goats, may_be_dry: against_the_records)

    winner = profile_of(league, league.players.get(name="B"))
    assert winner.standing.form == "D"
    assert winner.standing.rating > 1000
    assert [(each.won, each.lost) for each in winner.opponents] == [(1, 0), (1, 0)]
    assert [(each.won, each.lost) for each in winner.partners] == [(1, 0)]
    assert profile_of(league, league.players.get(name="A")).standing.form == "G"


def test_the_records(league, parties):
    found = {
        kind: (each.value, each.holders, each.party_uid) for kind, each in records(league, ALL_TIME).items()
    }
    assert found == {
        "champion": (3, (("A",),), None),
        "goat": (3, (("D",),), None),
        "streak": (2, (("A",), ("C",)), parties[1].uid),
        "comeback": (70, (("A", "C"),), parties[1].uid),
        "heaviest_hand": (101, (("A",),), parties[2].uid),
        "rounds": (4, (("A", "C"), ("B", "D")), parties[1].uid),
    }
    assert records(league, Days(date(2026, 5, 2)))["streak"].holders == (("B",),)
    assert records(league, Days(date(2027, 1, 1))) == {}


def test_a_players_profile(league, parties):
    profile = profile_of(league, league.players.get(name="A"))
    assert (profile.best_partner, profile.hardest_opponent) == (None, None)
    assert [each[1:] for each in profile.opponents] == [
        (("D",), 3, 3, 0),
        (("B",), 3, 2, 1),
        (("C",), 1, 1, 0),
    ]
    assert (profile.win_streak, profile.longest_win_streak, profile.longest_goat_streak) == (1, 2, 1)
    assert (profile.outs, profile.fish_won, profile.fish_lost) == (1, 1, 1)
    assert (profile.ratings[0], profile.ratings[-1], len(profile.ratings)) == (
        1000,
        profile.standing.rating,
        5,
    )


def test_a_pairs_profile(league, parties):
    profile = profile_of(league, league.pairs.earliest("pk"))
    assert (profile.outs, [each[1:] for each in profile.opponents]) == (3, [(("B", "D"), 2, 2, 0)])
