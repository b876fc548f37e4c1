"""The year in review, for a league and for a player."""

from datetime import date

import pytest
from django.urls import reverse

from scoring.models import League
from scoring.party.services.corrections import correct_party
from scoring.standings.queries.years import years_played
from tests import cast
from tests.fresh_forms import merge_players
from tests.standings.contest import wins


@pytest.fixture
def comeback(league):
    """Plays 2024 with a party just outside each end, and returns the party in which A came from behind."""
    cast.start(league, "B E", when=date(2023, 12, 31), result=(0, 101))
    cast.start(league, "A+C B+D", when=date(2024, 1, 1), result=(0, 101))
    party = cast.start(league, "A+C B+D", "40 / out", "out / 60", "out / 50", when=date(2024, 3, 8))
    cast.start(league, "A+D B+C", when=date(2024, 3, 8), result=(30, 101))
    cast.start(league, "A D", when=date(2024, 12, 31), result=(101, 50))
    cast.start(league, "B A", when=date(2025, 1, 1), result=(0, 101))
    league.refresh_from_db()
    return party


def address(league, year, name=None):
    if name:
        return reverse("player_year", args=[league.slug, year, league.players.get(name=name).pk])
    return reverse("year", args=[league.slug, year])


def by_title(honours):
    return {honour.title: (honour.holders, honour.detail) for honour in honours}


def test_a_year_counts_its_own_parties_and_days(league, watcher, comeback):
    calendar = watcher.get(address(league, 2024)).context["review"].calendar
    assert calendar.by_month == [1, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1]
    assert calendar.days_played == 3


def test_a_year_names_its_champion_goat_and_records(league, watcher, comeback):
    page = watcher.get(address(league, 2024))
    assert by_title(page.context["titles"].values()) == {
        "Champion of the year": (["A"], "75% won: 3 of 4"),
        "Goat of the year": (["B"], "3 times"),
    }
    feats = by_title(page.context["feats"])
    assert not {"Best pair", "Biggest rating climb"} & set(feats), "four parties prove nothing"
    assert feats["Greatest comeback"] == (["A + C"], "from 40 points behind")
    assert comeback.get_absolute_url() in page.text


def test_the_champion_is_by_the_owners_order(league, watcher, comeback):
    League.objects.filter(pk=league.pk).update(places_by="share", least_parties=2)
    for _ in range(2):
        cast.start(league, "E F", when=date(2024, 6, 1), result=(20, 101))
    assert watcher.get(address(league, 2024)).context["card"]["names"] == ["E"]


@pytest.fixture
def beyond_luck(league):
    """In 2024 A wins all 12 with C, and loses all 6 against C."""
    wins(league, "A+C B+D", 12, date(2024, 5, 1))
    wins(league, "C+D A+B", 6, date(2024, 5, 2))


def test_what_luck_would_not_explain_is_named(league, watcher, beyond_luck):
    year, own = (watcher.get(address(league, 2024, name)).context for name in (None, "A"))
    assert by_title(year["feats"])["Best pair"] == (["A + C"], "12 wins of 12")
    assert "Best pair: A + C" in year["card"]["text"]
    assert by_title(own["honours"])["Best partner"] == (["C"], "12 wins of 12")
    assert by_title(own["honours"])["Hardest opponent"] == (["C"], "6 defeats in 6")
    assert "Best partner: C" in own["card"]["text"]


def test_the_biggest_climb_is_the_biggest_of_the_players_own(league, watcher, beyond_luck):
    climbs = {name: watcher.get(address(league, 2024, name)).context["review"].climb for name in "ABCD"}
    best = max(climbs, key=lambda name: climbs[name].change)
    review = watcher.get(address(league, 2024)).context["review"]
    assert review.climbers == (best,)
    assert review.climb == climbs[best]


def test_a_rating_runs_on_from_the_year_before(league, watcher, comeback):
    first, second = (watcher.get(address(league, year, "B")).context["review"] for year in (2023, 2024))
    assert first.climb.start == 1000
    assert second.climb.start == first.climb.end > 1000
    assert second.climb.end == second.profile.standing.rating


def test_a_players_year_has_their_honours_of_that_year_only(league, watcher, comeback):
    assert by_title(watcher.get(address(league, 2024, "A")).context["honours"]) == {
        "Best moment": (["40 : 110"], "A win from 40 points behind"),
        "Longest streak": (["3 wins in a row"], ""),
    }


def test_with_no_comeback_the_best_moment_is_the_widest_win(league, watcher, comeback):
    honours = by_title(watcher.get(address(league, 2024, "D")).context["honours"])
    assert honours["Best moment"] == (["30 : 101"], "The widest win")


def test_the_cards_say_the_same_in_words(league, watcher, comeback):
    assert watcher.get(address(league, 2024)).context["card"]["text"].splitlines() == [
        "Yard · 2024 in review",
        "Champion of the year: A",
        "Goat of the year: B",
        "Most wins in a row: 3",
        "4 parties · 3 days at the table",
    ]
    text = watcher.get(address(league, 2024, "A")).context["card"]["text"]
    assert "Place 1 of 4: A\nWon: 3\nGoats: 1\n" in text


def test_only_a_running_year_says_so(league, watcher, comeback):
    cast.start(league, result=(0, 101))
    assert "The year is not over" in watcher.get(address(league, league.today.year)).text
    assert "The year is not over" not in watcher.get(address(league, 2024)).text


def test_links_lead_between_years_and_players(league, watcher, comeback):
    assert years_played(league) == [2025, 2024, 2023]
    page = watcher.get(address(league, 2024)).text
    assert f'"{address(league, 2023)}"' in page
    assert f'"{address(league, 2024, "C")}"' in page
    own = watcher.get(address(league, 2024, "A")).text
    assert address(league, 2025, "A") in own
    assert address(league, 2023, "A") not in own
    profile = watcher.get(reverse("player", args=[league.slug, league.players.get(name="C").pk]))
    assert address(league, 2024, "C") in profile.text


@pytest.mark.parametrize("name", [None, "A"])
@pytest.mark.parametrize(("year", "status"), [(2019, 200), (1, 200), (9999, 200), (0, 404), (99999999, 404)])
def test_a_year_with_no_party_leads_to_those_that_have_one(league, watcher, comeback, name, year, status):
    page = watcher.get(address(league, year, name))
    assert page.status_code == status
    assert "in that year" in page.text
    assert address(league, 2024, name) in page.text


@pytest.mark.parametrize("name", [None, "A"])
@pytest.mark.parametrize("result", [(101, 101), (101, 0)])
def test_a_year_without_a_win_has_a_review(league, watcher, name, result):
    cast.start(league, "A B", when=date(2024, 5, 1), result=result)
    assert watcher.get(address(league, 2024, name)).context["card"]["names"]


def test_a_deleted_party_takes_its_year_away(league):
    party = cast.start(league, when=date(2024, 5, 1), result=(0, 101))
    correct_party(party, {"deleted": True}, cast.SURE)
    league.refresh_from_db()
    assert years_played(league) == []


def test_a_merged_players_address_leads_to_whom_they_became(league, watcher, comeback):
    old = address(league, 2023, "E")
    merge_players(league.players.get(name="E"), league.players.get(name="C"))
    assert watcher.get(old).url == address(league, 2023, "C")


def test_another_leagues_player_has_no_year_here(league, watcher, comeback):
    other = League.objects.create()
    cast.start(other, "X Y", when=date(2024, 5, 1), result=(0, 101))
    url = reverse("player_year", args=[league.slug, 2024, other.players.get(name="X").pk])
    assert watcher.get(url).status_code == 404
