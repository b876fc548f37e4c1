"""A stage's results on one screen."""

import re
from datetime import date, timedelta

import pytest

from scoring.tournament.engine.calendar import move_fixture
from scoring.tournament.engine.plan import PlayOff, Spot
from scoring.tournament.services import paper
from tests import cast
from tests.page_forms import form_in, open_form, said
from tests.tournament.organiser import Organiser
from tests.tournament.secretary import (
    LAST_WEEK,
    NEXT_WEEK,
    TODAY,
    beside,
    change,
    filled_in,
    save,
    screen,
    stored,
)

pytestmark = pytest.mark.usefixtures("server_clock")
CHANGED = "This fixture has changed meanwhile"


@pytest.fixture
def cup(league):
    return Organiser(league, "round_robin", "A B C D E F", days=(LAST_WEEK, TODAY, *[NEXT_WEEK] * 3))


@pytest.fixture
def long_cup(league):
    return Organiser(league, "round_robin", "A B C D", best_of=3)


def test_only_the_owner_is_led_to_it_and_let_in(cup, scorer):
    assert screen(cup) in cup.client.get(f"{cup.home}stages/1/").text
    assert screen(cup) not in scorer.get(f"{cup.home}stages/1/").text
    assert scorer.get(screen(cup)).status_code == 403
    assert filled_in(cup, "101:5").send(scorer).status_code == 403
    assert said(cup.client.get(screen(cup, 5), follow=True)) == ["The tournament has no such stage."]


def test_one_save_stores_them_on_the_stages_day_and_leads_on(league, cup):
    page = save(cup, "101:5", " : ", "0:110")
    assert stored(cup) == ["101:5", "", "0:110"]
    assert {party.when for party in league.parties.all()} == {LAST_WEEK}
    assert said(page) == ["Stage 1. Results saved: 2."]
    assert page.wsgi_request.path == screen(cup, 1)
    assert save(cup, "101:5", stage=1).wsgi_request.path == cup.home  # The next has yet to be played.


def test_a_blank_screen_stores_nothing(cup):
    assert said(save(cup)) == ["No result was entered, so nothing was saved."]


@pytest.mark.parametrize(
    ("slip", "cause"),
    [("101:", "One number is missing"), ("1o1:5", "whole number"), ("101:101", "Equal records")],
)
def test_a_slip_keeps_the_others_and_comes_back_as_typed(league, cup, slip, cause):
    page = save(cup, "101:5", slip, "0:110", day="2026-05-01")
    assert stored(cup) == ["101:5", "", "0:110"]
    assert all(count in page.text for count in ("Results saved: 2.", "Not saved: 1."))
    assert cause in beside(page, 1)
    assert "autofocus" in beside(page, 1)
    form, names = form_in(page), [f"{cup.key(0, 1)}-1-record{side}" for side in (0, 1)]
    assert [form.fields[name] for name in names] == slip.split(":")
    form.typed(**dict(zip(names, (101, 7), strict=True))).send(cup.client)
    assert stored(cup) == ["101:5", "101:7", "0:110"]
    assert {party.when for party in league.parties.all()} == {date(2026, 5, 1)}


def test_each_odd_result_is_confirmed_by_itself(cup):
    page = save(cup, "40:5", "1100:5", "30:5")
    assert stored(cup) == ["", "", ""]
    assert "far beyond 101" in beside(page, 1)
    ticks = dict(re.findall(r'name="([^"]*-checked)"\s+value="(\w+)"', page.text))
    del ticks[f"{cup.key(0, 1)}-1-checked"]
    page = form_in(page).typed(**ticks, **{f"{cup.key(0, 2)}-1-record0": 31}).send(cup.client)
    assert stored(cup) == ["40:5", "", ""], "a second Save alone confirms nothing"
    assert "31 : 5: nobody has reached 101" in beside(page, 2)


def test_a_moved_fixture_keeps_its_day_and_a_future_date_is_refused(league, cup):
    change(cup, lambda contest: move_fixture(contest, Spot(0, 1), date(2026, 5, 5)))
    page = save(cup, "101:5", "101:6", day=NEXT_WEEK)
    assert "16.05.2026 is in the future" in page.text
    assert league.parties.get().when == date(2026, 5, 5)
    form_in(page).typed(day=None).send(cup.client)
    assert league.parties.latest("pk").when == LAST_WEEK


def test_a_stage_that_was_played_early_is_todays(league, cup):
    save(cup, "101:5", stage=2)
    party = league.parties.get()
    assert (party.evening, party.date_only, cup.shown.plan.called) == (TODAY, False, 1)


def test_a_best_of_three_has_a_line_for_each_party_still_possible(long_cup):
    save(long_cup, "101:5 7:101 101:9", "101:5")
    assert stored(long_cup) == ["101:5 7:101 101:9", "101:5"]
    key = long_cup.key(0, 1)
    lines = open_form(long_cup.client, screen(long_cup)).texts
    assert lines == tuple(f"{key}-{number}-record{side}" for number in (2, 3) for side in (0, 1))
    save(long_cup, "", ": 101:6")
    assert stored(long_cup)[1] == "101:5 101:6"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("101:5 101:6 7:101", "Party 2 decides the fixture"),
        (": 101:5", "Party 1 is blank"),
        ("101:5 : 101:6", "Party 2 is blank"),
        ("101:5 101:", "One number is missing"),
    ],
)
def test_a_best_of_three_with_a_slip_is_not_stored_in_part(long_cup, lines, cause):
    assert cause in beside(save(long_cup, lines, "101:5"), 0)
    assert stored(long_cup) == ["", "101:5"]


def test_sent_again_or_from_a_second_phone_it_stores_nothing_twice(league, cup, server_clock):
    first, second = (filled_in(cup, "101:5", "101:6") for _phone in range(2))
    first.send(cup.client, follow=True)
    server_clock.shift(timedelta(days=7))
    for form in (first, second):
        assert said(form.send(cup.client, follow=True)) == ["Stage 1. Results that were there already: 2."]
    assert league.parties.count() == 2


def test_what_another_phone_has_entered_or_ruled_is_not_overwritten(cup):
    form = filled_in(cup, "101:5", "101:6", "101:7")
    cup.paper(records=(9, 101))
    cup.decide("walkover", fixture=cup.key(0, 1), side=0)
    page = form.send(cup.client)
    assert stored(cup) == ["9:101", "", "101:7"]
    for position, typed in enumerate(["101 : 5", "101 : 6"]):
        assert CHANGED in beside(page, position)
        assert typed in beside(page, position)


def test_a_line_never_slides_to_another_party(long_cup):
    form = filled_in(long_cup, "101:5 6:101")
    long_cup.paper(records=(101, 9))
    page = form.send(long_cup.client)
    assert CHANGED in beside(page, 0)
    assert stored(long_cup)[0] == "101:9"
    form_in(page).send(long_cup.client)
    assert stored(long_cup)[0] == "101:9 6:101"


def test_a_party_that_began_unseen_is_ended_only_at_the_second_tap_and_keeps_its_time(league, long_cup):
    form = filled_in(long_cup, "101:5 101:6", "101:7", day=LAST_WEEK)
    party = long_cup.start()
    cast.play(party, "out / 20")
    page = form.send(long_cup.client)
    assert "A party is in play here now" in beside(page, 0)
    form_in(page).send(long_cup.client)
    assert stored(long_cup) == ["101:5 101:6", "101:7"]
    assert [each.when for each in league.parties.order_by("pk")] == [party.when, LAST_WEEK, LAST_WEEK]


def test_a_fixture_that_was_drawn_away_comes_back_with_its_names(league):
    cup = Organiser(league, "knockout", "A B C D", called=0)
    form = filled_in(cup, "101:5")
    cup.decide("swap", one=cup.id_of("A"), other=cup.id_of("B"), draw=cup.mark)
    page = form.send(cup.client)
    assert all(words in page.text for words in ("A — D", "no longer in it", "101 : 5"))
    assert (league.parties.count(), cup.shown.plan.called) == (0, 0)


def test_after_an_early_end_the_cause_is_that(cup):
    form = filled_in(cup, "101:5")
    cup.decide("end")
    assert "The tournament is over" in beside(form.send(cup.client), 0)


@pytest.mark.parametrize("was_in_play", [False, True])
def test_one_is_taken_back_here_and_the_old_form_does_not_bring_it_back(league, cup, was_in_play):
    if was_in_play:
        cast.play(cup.start(), "out / 20")
    before, form = stored(cup), filled_in(cup, "101:5")
    form.send(cup.client)
    uid = league.parties.get().uid
    assert f'value="{uid}"' in cup.client.get(screen(cup)).text
    assert save(cup, take_back=uid).redirect_chain == [(screen(cup), 302)]
    assert form.send(cup.client).status_code == 422
    assert stored(cup) == before


def test_taking_one_back_keeps_what_is_typed_for_the_others(league, cup):
    save(cup, "101:5")
    page = save(cup, "", "101:6", take_back=league.parties.get().uid)
    assert stored(cup) == ["", "", ""]
    form_in(page).send(cup.client)
    assert stored(cup) == ["", "101:6", ""]


@pytest.mark.parametrize(("called", "stage"), [(0, 0), (1, 1), (0, 2)])
def test_a_stage_that_has_not_been_started_starts_with_its_first_result(league, called, stage):
    cup = Organiser(league, "round_robin", "A B C D", called=called)
    assert "has not been started" in save(cup, "101:", stage=stage).text
    assert cup.shown.plan.called == called
    save(cup, "101:5", stage=stage)
    assert (cup.shown.plan.called, stored(cup, stage)) == (stage + 1, ["101:5", ""])


def test_a_swiss_stage_that_is_not_drawn_offers_its_start(league):
    cup = Organiser(league, "swiss", "A B C D", stages=2)
    assert save(cup, "101:5", "101:6").wsgi_request.path == cup.home
    open_form(cup.client, screen(cup, 1), f"{cup.home}decide/next/").send(cup.client)
    save(cup, "101:5", "101:6", stage=1)
    assert cup.shown.is_over


def test_the_columns_follow_the_rules(league):
    cup = Organiser(league, "knockout", "A B", rules={"shown": "points"})
    assert "The higher number wins" in cup.client.get(screen(cup)).text
    save(cup, "101:5")
    assert cup.shown.champions == ["A"]


def test_groups_and_their_play_off_are_entered_from_screen_to_screen(league):
    cup = Organiser(league, "round_robin", "A B C D E F G H", groups=((),) * 2, playoff=PlayOff(2, best_of=3))
    assert "Group 2" in cup.client.get(screen(cup)).text
    for stage in range(3):
        page = save(cup, *(f"101:{10 * stage + table}" for table in range(4)), stage=stage)
        assert page.wsgi_request.path == screen(cup, stage + 1)
    assert save(cup, "101:5 101:6", stage=3).wsgi_request.path == cup.home
    assert len(cup.shown.champions) == 1


def test_sixty_four_tables_store_the_plan_once(league, monkeypatch):
    cup = Organiser(league, "knockout", " ".join(f"P{number}" for number in range(128)), best_of=3)
    form, stores, store = filled_in(cup, *["101:5 6:101 101:7"] * 64), [], paper.store_plan
    monkeypatch.setattr(paper, "store_plan", lambda *given: stores.append(store(*given)))
    assert form.send(cup.client).url == screen(cup, 1)
    assert (league.parties.count(), len(stores), len(stored(cup, 1))) == (192, 1, 32)
