"""The standings' page, the leaders and the champion, as they are shown."""

import re

import pytest
from django.template.loader import render_to_string
from django.utils.html import strip_tags

from scoring.league.services.leagues import update_league
from scoring.standings.views.tables import leaders_context
from tests.fresh_forms import retire_player
from tests.standings.contest import play_contest, wins

LUCK = "luck alone would by now put the top and bottom ratings about 15 points apart."


@pytest.fixture
def shown(league, watcher):
    return lambda page="standings", **query: watcher.get(f"{league.get_absolute_url()}{page}/", query).text


def lines(html):
    """Each row of the table, in words."""
    body = html.partition("<tbody")[2]
    return [" ".join(strip_tags(row).split()) for row in re.findall("(?s)<tr.*?</tr>", body)]


def names(html):
    return re.findall(r'class="name">(\w+)<', html)


def retire(league, name):
    retire_player(league.players.get(name=name), retired=True)


@pytest.mark.parametrize(
    ("by", "caption", "first_line"),
    [
        ("wins", "Places by wins", "1 Often 5 "),
        ("share", "Places by win share", "1 Sharp 100% "),
        ("rating", "Places by rating", r"1 Sharp 1\d\d\d\? "),
    ],
)
def test_the_page_says_what_places_go_by_and_puts_that_figure_first(league, shown, by, caption, first_line):
    play_contest(league, by)
    html = shown()
    assert caption in html
    assert re.match(first_line, lines(html)[0])


def test_those_under_the_minimum_come_last_under_the_reason(league, shown):
    play_contest(league, "share")
    html = shown()
    assert "A place takes at least 3 parties." in html
    assert lines(html)[-2] == "No place: fewer than 3 parties"
    assert lines(html)[-1].startswith("– Guest 100%")


def test_the_table_says_what_the_automatic_minimum_is_now(league, shown):
    wins(league, "A B", 5)
    assert "A place takes at least 3 parties. This rises as the league plays." in shown()
    wins(league, "A B", 2)
    assert "A place takes at least 4 parties." in shown()


def test_a_lowered_minimum_is_explained(league, shown):
    play_contest(league, "share")
    update_league(league, least_parties=50)
    html = shown(period="today")
    assert "Nobody here has 50 parties, so a place takes 7" in html
    assert "No place: fewer than 7 parties" in html


@pytest.mark.parametrize(("sort", "is_above"), [("rating", True), ("won", False)])
def test_the_page_says_once_what_luck_does_to_ratings(league, shown, sort, is_above):
    wins(league, "A+B C+D", 5)
    above, _, below = shown(sort=sort).partition("<tbody")
    assert [LUCK in above, LUCK in below] == [is_above, not is_above]


def test_a_profile_says_it_too_and_charts_a_small_move_as_small(league, shown):
    wins(league, "A+B C+D", 5)
    html = shown(f"players/{league.players.get(name='A').pk}")
    assert LUCK in html
    assert re.findall(r"(\d+)</text>", html) == ["950", "1060"]


def test_pairs_say_why_they_do_not_go_by_rating(league, shown):
    update_league(league, places_by="rating")
    wins(league, "A+B C+D")
    html = shown(of="pairs")
    assert "Places by wins" in html
    assert "Pairs have no rating of their own." in html


@pytest.mark.parametrize(
    ("sort", "order"),
    [
        ("name", "Guest Often Rival Sharp"),
        ("-name", "Sharp Rival Often Guest"),
        ("won", "Often Rival Sharp Guest"),
        ("played", "Rival Often Sharp Guest"),
        ("goats", "Rival Often Sharp Guest"),
        ("average", "Sharp Guest Often Rival"),
        ("dry", "Sharp Often Rival Guest"),
        ("form", "Sharp Often Rival Guest"),
        ("share", "Sharp Often Rival Guest"),
        ("-share", "Rival Often Sharp Guest"),
        ("nonsense", "Sharp Often Rival Guest"),
    ],
)
def test_released_sorts_work_whatever_places_go_by(league, shown, sort, order):
    play_contest(league, "share")
    assert names(shown(sort=sort)) == order.split()


def test_sorting_changes_no_place(league, shown):
    play_contest(league, "share")
    assert [line[0] for line in lines(shown(sort="name"))] == ["–", "2", "3", "1"]


def test_pairs_can_be_sorted_by_the_rating_that_they_do_not_show(league, shown):
    wins(league, "A+B C+D")
    assert names(shown(of="pairs", sort="-rating")) == ["C", "D", "A", "B"]


def test_the_retired_are_marked_in_words(league, shown):
    play_contest(league)
    assert "Hide the retired" not in shown()
    retire(league, "Rival")
    assert ["Retired" in line for line in lines(shown())] == [False, True, False, False]


def test_hiding_the_retired_changes_no_place(league, shown):
    play_contest(league)
    retire(league, "Rival")
    assert [line[:7] for line in lines(shown(retired="hide"))] == ["1 Often", "3 Sharp", "4 Guest"]


def test_a_pair_is_hidden_with_either_partner(league, shown):
    wins(league, "A+B C+D")
    retire(league, "B")
    assert names(shown(of="pairs", retired="hide")) == ["C", "D"]


def test_with_everyone_hidden_there_is_a_way_back(league, shown):
    wins(league, "A B")
    retire(league, "A")
    retire(league, "B")
    html = shown(retired="hide")
    assert "Show the retired (2)" in html
    assert "No goat yet" not in html


def test_the_retired_stay_hidden_in_another_period(league, shown):
    html = shown(retired="hide")
    assert "?retired=hide&amp;period=today" in html
    assert '<input type="hidden" name="retired" value="hide">' in html


def test_the_leaders_are_those_with_a_place(league):
    play_contest(league, "share")
    html = render_to_string("league/_leaders.html", {"league": league} | leaders_context(league))
    assert lines(html) == ["1 Sharp 100% 3", "2 Often 56% 9", "3 Rival 31% 13"]


@pytest.mark.parametrize(
    ("by", "words"),
    [
        ("wins", "Champion Often 5 wins"),
        ("share", "Champion Sharp 100% won: 3 of 3"),
        ("rating", r"Champion Sharp rating \d+ \(provisional\)"),
    ],
)
def test_the_champion_is_shown_with_the_deciding_figure(league, shown, by, words):
    play_contest(league, by)
    assert re.search(words, " ".join(strip_tags(shown("records")).split()))
