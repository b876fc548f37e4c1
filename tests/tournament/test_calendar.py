"""A championship over weeks, through the pages. The clock stands on Saturday 9 May 2026, at 19:00."""

from datetime import date, timedelta

import pytest

from scoring.tournament.engine.plan import PlayOff
from tests import cast
from tests.page_forms import form_in, open_form, said
from tests.tournament.organiser import Organiser

pytestmark = pytest.mark.usefixtures("server_clock")
THURSDAYS = (date(2026, 5, 14), date(2026, 5, 21), date(2026, 5, 28))


@pytest.fixture
def cup(league):
    return Organiser(league, "round_robin", "A B C D", days=THURSDAYS)


def days(cup):
    return [day and f"{day:%d.%m}" for day in cup.shown.plan.days]


def each_day(cup):
    return open_form(cup.client, f"{cup.home}calendar/", f"{cup.home}calendar/days/")


def own(cup, name):
    return (
        cast.visitor(cup.league, cast.Role.WATCHER)
        .get(f"{cup.home}players/{cup.id_of(name)}/")
        .context["own"]
    )


def move(cup, day, stage=0, position=0):
    return cup.post(f"fixtures/{cup.key(stage, position)}/move/", moved_to=day)


@pytest.mark.parametrize(
    ("typed", "dated"),
    [
        ({"per_evening": 2}, ["14.05", "14.05", "21.05", "21.05", "28.05"]),
        ({"weekdays": [1, 5]}, ["16.05", "19.05", "23.05", "26.05", "30.05"]),
        ({"first_stage": 3}, [None, None, None, "14.05", "21.05"]),
    ],
)
def test_a_timetable_dates_every_stage_and_the_playoff(league, typed, dated):
    cup = Organiser(league, "round_robin", "A B C D", playoff=PlayOff(4))
    open_form(cup.client, f"{cup.home}calendar/").typed(first_day="2026-05-14", **typed).send(cup.client)
    assert days(cup) == dated


def test_a_date_is_changed_or_cleared_and_that_is_taken_back(cup):
    saved = each_day(cup).typed(day1="22.05.2026", day2="").send(cup.client, follow=True)
    assert days(cup) == ["14.05", "22.05"]
    cup.take_back(saved)
    assert cup.shown.plan.days == THURSDAYS


def test_a_second_phone_overwrites_no_date_unseen(cup):
    stale = each_day(cup)
    each_day(cup).typed(day0="2026-05-15", day1="2026-05-22").send(cup.client)
    refused = stale.typed(day1="2026-05-23").send(cup.client)
    assert "Meanwhile this became “22.05.2026”" in refused.text
    form_in(refused).send(cup.client)
    assert days(cup) == ["15.05", "23.05", "28.05"]


def test_a_bad_date_keeps_what_was_typed(cup):
    refused = each_day(cup).typed(day0="2026-05-15", day1="31.02.2026").send(cup.client)
    assert "is not a date" in refused.text
    form_in(refused).typed(day1="2026-05-22").send(cup.client)
    assert days(cup) == ["15.05", "22.05", "28.05"]


def test_a_stage_starts_by_itself_on_its_day(cup, server_clock):
    assert own(cup, "A").seat.fixture.day == "Thursday, 14 May"
    assert "set for a later day" in said(cup.post(f"fixtures/{cup.key()}/start/"))[0]
    assert cup.client.get(cup.home).context["desk"]["step"] is None
    server_clock.shift(timedelta(days=5))
    assert own(cup, "A").seat.fixture.can_start
    assert cup.start().evening == THURSDAYS[0]


def test_the_start_of_a_dated_tournament_does_not_claim_that_play_has_begun(league):
    cup = Organiser(league, "round_robin", "A B C D", days=THURSDAYS, called=0)
    assert said(cup.decide("next", stage=0)) == ["The draw stands. Play begins on its day."]


def test_an_owed_fixture_keeps_nobody_from_tonights_table(cup, server_clock):
    server_clock.shift(timedelta(days=12))
    mine = own(cup, "A")
    assert (mine.seat.stage, mine.seat.fixture.kind) == ("Stage 2", "ready")
    assert [(each.fixture.status, each.fixture.table) for each in mine.owed] == [("Owed: 14 May", "")]
    cup.start(0)
    assert own(cup, cup.sides(0)[0][0]).seat.fixture.heading.startswith("Table")


def test_a_fixture_that_is_put_off_holds_no_table_until_its_day(league, server_clock):
    cup = Organiser(league, "round_robin", "A B C D", tables=1)
    move(cup, "2026-05-11")
    assert [each.table for each in cup.shown.plan.stages[0]] == [None, 1]
    cup.paper(0, 1)
    page = cup.client.get(cup.home).context
    assert (page["present"][0].status, page["desk"]["step"].is_due) == ("Moved: 11 May", True)
    server_clock.shift(timedelta(days=2))
    assert own(cup, cup.sides(0)[0][0]).seat.fixture.table == "1"


def test_a_fixture_is_played_early_or_goes_back_to_its_stage(cup):
    cup.decide("play-today", fixture=cup.key(2))
    assert own(cup, cup.sides(2)[0][0]).seat.fixture.can_start
    assert cup.shown.stage == 0
    cup.decide("move-back", fixture=cup.key(2))
    assert own(cup, cup.sides(2)[0][0]).seat.stage == "Stage 1"


def test_a_fixture_is_not_moved_into_the_past_or_once_it_is_decided(cup):
    assert "That day has gone by" in move(cup, "2026-05-08").text
    cup.decide("walkover", fixture=cup.key(), side=0)
    assert "needs no more parties" in move(cup, "2026-05-20").text
    assert cup.shown.plan.stages[0][0].day is None


def test_a_player_sees_the_date_of_a_stage_that_is_not_drawn_yet(league):
    cup = Organiser(league, "knockout", "A B C D", days=THURSDAYS[:2])
    cup.paper()
    assert own(cup, "A").remark == "Your next opponent is not known yet. Final: Thursday, 21 May."
    assert own(cup, "D").remark == "You are knocked out."


def test_a_past_stage_still_says_who_sat_out(league):
    cup = Organiser(league, "mixer", "A B C D E", stages=3)
    sat_out = cup.shown.resting.labels
    cup.paper()
    cup.post("entrants/", name="Late")
    cup.decide("next", stage=1)
    assert len(sat_out) == 1
    assert cup.shown.resting_in(0).labels == sat_out


def test_a_party_in_play_stays_in_sight_when_its_early_day_is_taken_back(cup):
    moved = cup.decide("play-today", fixture=cup.key(2))
    cup.start(2)
    present = cup.take_back(moved).context["present"]
    assert [each.key for each in present if each.kind == "playing"] == [cup.key(2)]
    assert own(cup, cup.sides(2)[0][0]).seat.fixture.kind == "playing"


def test_a_stage_is_not_dated_before_one_that_it_is_drawn_from(league):
    cup = Organiser(league, "round_robin", "A B C D", days=THURSDAYS, playoff=PlayOff(2))
    refused = each_day(cup).typed(day0="2026-06-04", day3="2026-05-28").send(cup.client)
    assert "“Final” is drawn from the results of “Stage 1”" in refused.text
    form_in(refused).typed(day3="2026-06-04").send(cup.client)
    assert days(cup) == ["04.06", "21.05", "28.05", "04.06"]


def test_a_playoff_that_is_added_later_asks_for_its_dates(cup):
    assert "no date yet" in said(cup.decide("playoff", size=2, best_of=1))[0]
