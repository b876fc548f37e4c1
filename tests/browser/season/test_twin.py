"""The phone's table, its movement, its card and a player's meetings are the server's, in seeded leagues."""

from datetime import date, datetime, time, timedelta
from random import Random

import pytest
import time_machine
from django.test import RequestFactory
from django.utils import translation

from scoring.core.names import name_key, sort_key
from scoring.league.services.leagues import update_league
from scoring.standings.queries.history import whole_evenings
from scoring.standings.queries.order import Order
from scoring.standings.queries.profiles import profile_of
from scoring.standings.queries.tables import standings
from scoring.standings.views.periods import chosen_period
from scoring.standings.views.table_card import table_card
from tests import cast
from tests.browser.in_bulk import evaluate_in_bulk

REGULARS = ["Оля", "Ґанна", "Євген", "іван", "<b>Гнат</b>", "Мар'яна$&", "Émile", "Їжак%s"]
GUESTS = ["Марта", "Zoe", "7", "Ярема", "Ирина", "Ігор", "Eve", "Дід", "Діду", "Ёж", "Эд", "Ян"]
ORDERS = [("wins", 10), ("share", None), ("share", 1), ("share", 4), ("share", 500)]
TABLES = """(cases) => cases.map(([season, key]) => {
  const period = kit.periodOf(season, key);
  const { rows, least } = kit.tableOf(season, period);
  return {
    rows: rows.map((row) =>
      [row.place, row.name, row.played, row.won, row.goats, row.dry, kit.averageOf(row)]),
    least,
    card: kit.tableCard(season, period, "Yard"),
  };
})"""
MEETINGS = """([season, cases]) => cases.map(([key, name]) => {
  const met = kit.meetingsOf(kit.linesIn(season.lines, kit.periodOf(season, key)), name);
  return [met.partners, met.opponents].map((list) => list.map(Object.values));
})"""


def play_season(league, random, today, count):
    """Few records, so that many are level. Some parties begin after midnight, in the evening before."""
    for _ in range(count):
        day = today - timedelta(days=random.choice([random.randrange(16), random.randrange(45)]))
        when = datetime.combine(day, time(random.choice([0, 19]), random.randrange(60)), league.zone)
        names = random.sample(REGULARS + GUESTS * (random.random() < 0.4), 4)
        line = random.choice(["{}+{} {}+{}"] * 4 + ["{} {}", "{} {} {}", "{} {} {} {}"]).format(*names)
        records = [101, *(random.choice([0, 20, 20, 55, 101]) for _ in line.split()[1:])]
        random.shuffle(records)
        if random.random() < 0.05:
            cast.start(league, line, when=when)
        elif len(records) == 2 and random.random() < 0.3:
            cast.start(league, line, when=when.date(), goat=random.randrange(2))
        else:
            cast.start(league, line, when=when, result=tuple(records))
    # These partners play only together, and so are level in everything.
    cast.start(league, "Ія+Ґриць Їва+Ева", when=today, result=(20, 101))
    for name, first, last in [("Over", -44, -20), ("Just over", -30, -3), ("On", -10, 30), ("Next", 31, 60)]:
        days = {"first_day": today + timedelta(first), "last_day": today + timedelta(last)}
        league.seasons.create(name=name, **days)
    league.refresh_from_db()


def season_of(league):
    """What a keeper would tell the screens."""
    dates = {str(party.uid): party.day.isoformat() for party in league.parties.all()}
    evenings = whole_evenings(league, {party.evening for party in league.parties.all()})
    lines = [party | {"date": dates[party["id"]]} for parties in evenings.values() for party in parties]
    return {
        "lines": sorted(lines, key=lambda line: -line["began"]),
        "seasons": [
            {
                "key": f"season-{one.pk}",
                "name": one.name,
                "first": f"{one.first_day}",
                "last": f"{one.last_day}",
            }
            for one in league.seasons.all()
        ],
        "today": league.today.isoformat(),
        "placesBy": league.places_by,
        "leastParties": league.least_parties,
    }


def periods_of(league):
    keys = ["week", "month", "all", *(f"season-{season.pk}" for season in league.seasons.all())]
    return [chosen_period(RequestFactory().get("/", {"period": key}), league).period for key in keys]


def servers_table(league, period):
    rows = standings(league, period.days)
    return {
        "rows": [
            [row.place, *row.names, row.played, row.won, row.goats, row.dry, row.average] for row in rows
        ],
        "least": Order.of(league).minimum(rows),
        "card": table_card(league, period),
    }


@pytest.mark.parametrize(
    ("today", "count", "language"),
    [
        (date(2026, 5, 31), 170, "uk"),  # A Sunday, and the last of its month.
        (date(2026, 3, 30), 70, "en"),  # The Monday after the clocks change.
        (date(2026, 1, 2), 30, "uk"),  # Its week began last year.
    ],
)
def test_the_table_and_its_movement_are_the_servers(open_season, league, today, count, language):
    cases, expected = [], []
    with time_machine.travel(datetime.combine(today, time(22), league.zone)), translation.override(language):
        play_season(league, Random(count), today, count)
        for places_by, least in ORDERS:
            update_league(league, places_by=places_by, least_parties=least)
            league.refresh_from_db()
            season = season_of(league)
            assert (season["placesBy"], season["leastParties"]) == (places_by, least)
            for period in periods_of(league):
                cases.append([season, period.key])
                expected.append(servers_table(league, period))
    for phones, servers in zip(evaluate_in_bulk(open_season(language), TABLES, cases), expected, strict=True):
        assert phones == servers

    places = [[row[0] for row in table["rows"]] for table in expected]
    assert any(None in each for each in places), "somebody has no place"
    assert any(len(set(filter(None, each))) < len([*filter(None, each)]) for each in places), "one is shared"
    moves = {row["moved"] for table in expected if table["card"] for row in table["card"]["standings"]}
    assert moves >= {None, -1, 0, 1}


def test_partners_and_opponents_are_the_servers(open_season, league, server_clock):
    play_season(league, Random(5), league.today, 80)
    cases, expected = [], []
    for period in periods_of(league):
        for player in league.players.all():
            profile = profile_of(league, player, period.days)
            lists = [profile.partners, profile.opponents] if profile else [[], []]
            cases.append([period.key, player.name.upper()])
            expected.append([sorted([*row.names, *row[2:]] for row in rows) for rows in lists])
    found = evaluate_in_bulk(open_season("en"), MEETINGS, [season_of(league), cases])
    assert [[sorted(rows) for rows in lists] for lists in found] == expected
    assert any(row[1] > row[2] + row[3] for _partners, opponents in expected for row in opponents), "a draw"


def test_names_are_in_the_servers_order(open_season):
    random = Random(2)
    names = ["".join(random.choices("аАгҐеєЁиІїйьЯ'’ -1eÉzß🐐", k=random.randint(1, 4))) for _ in range(1500)]
    names = list({name_key(name): name for name in names}.values())
    in_order = "(names) => names.map((name) => ({ name })).sort(kit.byName).map(({ name }) => name)"
    assert evaluate_in_bulk(open_season("en"), in_order, names) == sorted(names, key=sort_key)
