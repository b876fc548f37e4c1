"""What the end screen and the league's page say that a party changed."""

import re
from datetime import date, timedelta
from html import unescape

import pytest
from django.utils.html import strip_tags

from scoring.models import League
from scoring.party.services.corrections import correct_party
from scoring.standings.queries.tables import standings
from scoring.standings.queries.timeline import ALL_TIME
from scoring.standings.views.news import latest_news
from tests import cast


def finish(league, line="A B", *rounds, result=(20, 101), times=1):
    for _ in range(times):
        day = date(2025, 1, 1) + timedelta(days=league.parties.count())
        party = cast.start(league, line, *rounds, when=day, result=None if rounds else result)
    return party


def fragment(party):
    return cast.visitor().get(f"{party.get_absolute_url()}news/").text


def lines(party):
    found = re.findall(r'<p class="news-line">(.*?)</p>', fragment(party), re.DOTALL)
    return [" ".join(unescape(strip_tags(line)).split()) for line in found]


def moves(party):
    found = re.findall(r"<dt[^>]*>(.*?)</dt>\s*<dd[^>]*>\s*(.*?)\s*</dd>", fragment(party), re.DOTALL)
    return {name: int(change.replace("−", "-")) for name, change in found}


def ratings(league):
    return {row.names[0]: row.rating for row in standings(League.objects.get(pk=league.pk), ALL_TIME)}


def test_a_first_party_has_only_its_rating_moves(league):
    party = finish(league, "A+C B+D", "20 / out", "out / 60", "out / 60")
    assert lines(party) == []
    assert list(moves(party)) == ["A", "C", "B", "D"]


def test_moves_are_the_differences_of_the_ratings_that_pages_show(league):
    finish(league, "A+B C+D", times=3)
    before = ratings(league)
    party = finish(league, "A+C B+D")
    assert moves(party) == {name: rating - before[name] for name, rating in ratings(league).items()}


def test_a_streak_is_told_from_its_third_win_and_when_it_ends(league):
    assert lines(finish(league, times=2)) == []
    assert lines(finish(league)) == ["3 wins in a row: A"]
    assert lines(finish(league, "B A")) == ["A streak of 3 wins ends: A"]


def test_only_a_players_first_dry_win_is_news(league):
    assert lines(finish(league, result=(0, 101))) == ["First dry win: A"]
    assert lines(finish(league, "A+C B+D", result=(0, 101))) == ["First dry win: C"]


@pytest.mark.parametrize(("places_by", "told"), [("wins", []), ("share", ["New leader: C"])])
def test_the_leader_is_by_the_owners_order(league, places_by, told):
    League.objects.filter(pk=league.pk).update(places_by=places_by, least_parties=2)
    for line in ("A B", "A B", "B A", "A B", "C D"):
        finish(league, line)
    assert lines(finish(league, "C D")) == told


def test_a_hundredth_party_comes_first_and_two_lines_are_all(league):
    party = finish(league, times=100)
    assert lines(party) == ["The league’s 100th party!", "100th party: A, B"]


def test_records_wait_for_ten_parties_with_rounds(league):
    for number in range(12):
        finish(league, f"P{number} Q{number}")
    for number in range(10):
        party = finish(league, f"R{number} S{number}", "20 / out", f"out / {51 + number}", "out / 50")
        assert not any("record" in line for line in lines(party))
    party = finish(league, "A B", "45 / out", "out / 61", "out / 50")
    assert lines(party) == ["A record comeback from 45 points behind: A", "A record hand of 61 pips: B"]


def test_an_old_party_keeps_its_news_until_a_correction_changes_it(league):
    first, _second, third = (finish(league) for _ in range(3))
    finish(league, "B A", times=5)
    assert lines(third) == ["3 wins in a row: A"]
    correct_party(first, {"deleted": True}, cast.SURE)
    assert lines(third) == []
    assert fragment(first) == ""


def test_a_party_in_play_has_no_news(party):
    assert fragment(party) == ""


def test_the_leagues_news_is_of_its_latest_party(league):
    assert latest_news(league) == ""
    party = finish(league, times=3)
    cast.start(league, when=date(2020, 1, 1), result=(0, 101))
    league.refresh_from_db()
    assert latest_news(league) == fragment(party)


def test_names_stay_text(league):
    assert "<i>" not in fragment(finish(league, "<i>A B", result=(0, 101)))
