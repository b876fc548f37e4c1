"""The date of a result from paper, on the fixture's own page."""

from datetime import date, timedelta

import pytest

from scoring.tournament.engine.calendar import move_fixture
from scoring.tournament.engine.plan import Spot
from tests import cast
from tests.page_forms import open_form
from tests.tournament.organiser import Organiser
from tests.tournament.secretary import LAST_WEEK, NEXT_WEEK, TODAY, change

pytestmark = pytest.mark.usefixtures("server_clock")


@pytest.fixture
def cup(league):
    return Organiser(league, "round_robin", "A B C D", days=(LAST_WEEK, TODAY, NEXT_WEEK))


def paper_form(cup, stage=0):
    page = f"{cup.home}fixtures/{cup.key(stage)}/"
    return open_form(cup.client, page, f"{page}paper/").typed(record0=101, record1=5)


@pytest.mark.parametrize("is_sent", [True, False], ids=["as shown", "without the field"])
@pytest.mark.parametrize(("stage", "day"), [(0, LAST_WEEK), (1, TODAY), (2, TODAY)])
def test_it_is_the_stages_but_never_later_than_today(league, cup, stage, day, is_sent):
    form = paper_form(cup, stage)
    assert form.fields["day"] == str(day)
    form.typed(day=day if is_sent else None).send(cup.client)
    party = league.parties.get()
    assert (party.evening, party.date_only) == (day, day != TODAY)


def test_a_moved_fixture_has_its_own_and_an_undated_stage_has_today(league, cup):
    change(cup, lambda contest: move_fixture(contest, Spot(0, 0), date(2026, 5, 5)))
    assert paper_form(cup).fields["day"] == "2026-05-05"
    assert paper_form(Organiser(league, "knockout", "A B", name="Final")).fields["day"] == str(TODAY)


def test_it_can_be_changed_also_for_a_goat(league, cup):
    paper_form(cup).typed(day="30.04.2026", record0="", record1="", goat=1).send(cup.client)
    assert league.parties.get().when == date(2026, 4, 30)


@pytest.mark.parametrize(
    ("day", "cause"), [("2026-05-10", "10.05.2026 is in the future"), ("x", "not a date")]
)
def test_a_wrong_one_is_refused(league, cup, day, cause):
    assert cause in paper_form(cup).typed(day=day).send(cup.client).text
    assert not league.parties.exists()


@pytest.mark.parametrize("day", [TODAY, TODAY + timedelta(days=1)])
def test_past_midnight_either_date_is_tonight(league, cup, server_clock, day):
    server_clock.shift(timedelta(hours=6))
    assert paper_form(cup, 1).fields["day"] == str(TODAY)
    paper_form(cup, 1).typed(day=day).send(cup.client)
    party = league.parties.get()
    assert (party.evening, party.date_only) == (TODAY, False)


def test_a_party_in_play_keeps_its_own_time(league, cup):
    party = cup.start()
    cast.play(party, "out / 20")
    assert "day" not in paper_form(cup).fields
    paper_form(cup).typed(day=LAST_WEEK).send(cup.client)
    assert (league.parties.get().started, cast.records(party)) == (party.started, (101, 5))
