"""What a phone is told of the season. tests/browser/logic/test_held_season.py has what it makes of that."""

from datetime import date, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from scoring.core.views.access import Role
from scoring.league.queries import season_lines
from scoring.league.views import season_facts
from scoring.models import League, Party
from scoring.party.services.corrections import correct_party
from tests import cast
from tests.fresh_forms import add_season

pytestmark = pytest.mark.database


@pytest.fixture
def ask(league):
    def asking(held=None, role=Role.SCORER):
        query = held and {key: held[key] for key in ("seen", "history", "pages")} | {
            "roster": held["roster"]["digest"],
            "sheets": ".".join(held["unfinished"].values()),
        }
        return cast.visitor(league, role).get(f"{league.get_absolute_url()}season/facts/", query).json()

    return asking


def ids(parties):
    return [each["id"] if isinstance(each, dict) else each[0] for each in parties]


def test_the_first_answer_has_every_line_and_the_sheets_of_two_weeks(league, ask):
    old = cast.start(league, "A B C", result=(0, 50, 101), when=date(2026, 5, 2))
    cast.start(league, "A B", goat=0, when=timezone.now() - timedelta(days=15))
    recent, playing = cast.start(league, "A+C B+D", "out / 101"), cast.start(league, "A B", "out / 20")
    told = ask()
    assert [line[5] for line in told["lines"]] == ["DG", "GW", "DNG"]
    uid, _began, day, evening, sides, _outcomes, records, _comebacks, _shown = told["lines"][-1]
    assert (uid, day, evening, records) == (str(old.uid), "2026-05-02", "", [0, 50, 101])
    assert [told["roster"]["names"][str(pk)] for (pk,) in sides] == ["A", "B", "C"]
    assert ids(told["sheets"]) == [str(recent.uid), str(playing.uid)]


def test_only_what_has_changed_comes_again(league, ask):
    cast.start(league, "A B", "out / 101")
    deleted = cast.start(league, "A B", "out / 102")
    cast.start(league, "C D", "out / 20")
    held = ask()
    assert ask(held).keys() == {"at", "seen", "zoneAhead"}
    fresh = cast.start(league, "A B", "out / 103")
    correct_party(deleted, {"deleted": True}, cast.SURE)
    told = ask(held)
    assert ids(told["lines"]) == ids(told["sheets"]) == [str(fresh.uid)]
    assert (told["changed"], told["isWhole"], told["roster"]) == ([str(deleted.uid)], False, None)


def test_other_rights_bring_the_sheets_anew_but_not_the_lines(league, ask):
    cast.start(league, "A B", "out / 101")
    told = ask(ask(role=Role.WATCHER))
    assert (told["lines"], [each["canScore"] for each in told["sheets"]]) == ([], [True])


@pytest.mark.parametrize("history", ["other.1", "{epoch}.999", "{epoch}.x", ""])
def test_a_history_that_the_server_does_not_know_is_replaced_whole(league, ask, history):
    cast.start(league, "A B", "out / 101")
    told = ask(ask() | {"seen": "", "history": history.format(epoch=league.history_epoch)})
    assert (told["isWhole"], len(told["lines"])) == (True, 1)


def test_a_long_league_gives_its_latest_parties_and_says_so(league, ask, monkeypatch):
    for module in (season_lines, season_facts):
        monkeypatch.setattr(module, "MOST_LINES", 2)
    parties = [cast.start(league, "A B", goat=0, when=date(2026, 5, day)) for day in (3, 1, 2)]
    told = ask()
    assert (told["isCut"], ids(told["lines"])) == (True, [str(parties[0].uid), str(parties[2].uid)])


def test_queries_grow_only_by_the_links_of_each_sheet_that_is_sent(league, ask):
    def queries():
        with CaptureQueriesContext(connection) as made:
            ask()
        return len(made)

    cast.start(league, "A B", "out / 101")
    at_first = queries()
    for day in range(1, 21):
        cast.start(league, "A B", "out / 101", when=date(2026, 5, day))
    assert queries() == at_first
    for _party in range(10):
        cast.start(league, "A B", "out / 101")
    assert queries() <= at_first + 2 * 10


def test_ratings_come_only_where_places_go_by_them(league, ask):
    cast.start(league, "A B", goat=0, when=date(2026, 5, 2))
    cast.start(league, "A B", goat=1)
    add_season(league, "May", date(2026, 5, 1), date(2026, 5, 31))
    assert ask()["league"]["ratings"] is None
    League.objects.update(places_by="rating")
    told = ask()
    now, in_may = told["league"]["ratings"], told["roster"]["seasons"][0]["ratings"]
    assert in_may["A"] < now["A"]
    assert in_may["B"] > now["B"]


def test_whoever_only_waited_is_offered_next_time(league, ask):
    cast.start(league, "A B")
    Party.objects.update(queue={"waiting": ["Zoya", "b"], "leaving": [], "way": "winners"})
    assert ask()["roster"]["offered"]["waited"] == ["Zoya"]
    form = cast.visitor(league, Role.SCORER).get(f"{league.get_absolute_url()}new/")
    assert form.context["chips"] == ["A", "B", "Zoya"]
