from datetime import date, timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from scoring.core.views.access import Role
from scoring.models import League, Party
from scoring.party.services.corrections import correct_party
from tests import cast
from tests.tournament.organiser import Organiser

DAY = date(2026, 5, 1)


pytestmark = pytest.mark.usefixtures("server_clock")


@pytest.fixture
def ended(league):
    return cast.start(league, "A+C B+D", "out / 101")


@pytest.fixture
def other_scorer(league):
    return cast.visitor(league, Role.SCORER)


def form(names, **fields):
    chairs = {f"name{chair}": name for chair, name in enumerate(names, 1)}
    return {"id": uuid4(), "mode": "pairs"} | chairs | fields


def winners_stay(client, ended, data):
    return client.post(f"/l/{ended.league.slug}/new/?winners={ended.uid}", data)


def rematch(client, ended, **fields):
    return client.post(f"{ended.get_absolute_url()}rematch/", fields)


def answer(client, question, **button):
    """Taps a button of a question page, twice."""
    address = f"{question.request['PATH_INFO']}?{question.request['QUERY_STRING']}"
    first, second = (client.post(address, dict(question.context["resend"]) | button) for _ in range(2))
    assert second.status_code == first.status_code
    assert second.get("Location") == first.get("Location")
    return first


def latest():
    return Party.objects.latest("pk")


def test_winners_stay_from_two_phones_and_after_back_is_one_party(scorer, other_scorer, ended):
    sent = form("ACEF")
    tries = [(scorer, sent), (scorer, sent), (scorer, form("ACEF")), (other_scorer, form("acef"))]
    urls = {winners_stay(client, ended, data).url for client, data in tries}
    assert urls == {ended.sequels.get().get_absolute_url()}
    assert Party.objects.count() == 2


def test_rematch_from_two_phones_is_one_party(scorer, other_scorer, ended):
    urls = {rematch(client, ended).url for client in (scorer, scorer, other_scorer)}
    assert urls == {ended.sequels.get().get_absolute_url()}


def test_winners_stay_after_a_rematch_names_both_parties_and_stores_nothing(scorer, other_scorer, ended):
    theirs, before = rematch(other_scorer, ended).url, cast.everything_stored()
    page = winners_stay(scorer, ended, form("ACEF", fish_tie="redeal")).text
    started, _, mine = page.partition("Your party")
    assert "B + D" in started
    assert "If a fish is tied: Eggs" in started
    assert "E + F" in mine
    assert "If a fish is tied: Redeal" in mine
    assert f'href="{theirs}"' in page
    assert cast.everything_stored() == before


def test_changed_partners_take_the_place_of_an_empty_rematch(scorer, other_scorer, ended):
    rematch(other_scorer, ended)
    theirs, question = latest(), rematch(scorer, ended, change_partners="")
    assert f'value="{theirs.uid}"' in question.text
    assert answer(scorer, question, replaces=theirs.uid).url == latest().get_absolute_url()
    assert cast.sheet(ended.sequels.get(deleted=False)).seats == cast.seats("A+B D+C")
    assert theirs.changes.get().after == {"deleted": True}


def test_a_party_that_gains_a_round_meanwhile_is_not_replaced(scorer, other_scorer, ended):
    rematch(other_scorer, ended)
    theirs, question = latest(), winners_stay(scorer, ended, form("ACEF"))
    cast.play(theirs, "out / 20")
    again = answer(scorer, question, replaces=theirs.uid)
    assert "Score: 0 : 20" in again.text
    assert 'name="replaces"' not in again.text
    assert Party.objects.filter(deleted=False).count() == 2


@pytest.mark.parametrize(
    "ask",
    [
        lambda client, ended: rematch(client, ended, change_partners=""),
        lambda client, ended: winners_stay(client, ended, form("ACEF")),
    ],
    ids=["change partners", "winners stay"],
)
def test_a_separate_party_is_started_once_until_it_is_deleted(scorer, other_scorer, ended, ask):
    rematch(other_scorer, ended)
    mine = answer(scorer, ask(scorer, ended), another="1").url
    assert ask(scorer, ended).url == mine
    assert ask(other_scorer, ended).url == mine
    assert latest().follows is None
    assert Party.objects.count() == 3

    correct_party(latest(), {"deleted": True}, cast.SURE)
    assert answer(scorer, ask(scorer, ended), another="1").url != mine


def test_a_party_that_the_same_sides_are_playing_is_asked_about(scorer, other_scorer, ended):
    theirs = rematch(other_scorer, ended).url
    question = scorer.post(f"/l/{ended.league.slug}/new/", form("DBAC"))
    assert question.text.count("9 May 2026, 19:00") == 2
    assert f'href="{theirs}">It is the same party' in question.text
    assert answer(scorer, question, another="1").url != theirs
    assert Party.objects.count() == 3


@pytest.mark.parametrize(
    ("names", "hours_ago"), [("ABCD", 0), ("ACBD", 24)], ids=["other pairs", "yesterday"]
)
def test_any_other_party_in_play_is_no_question(scorer, league, names, hours_ago):
    cast.start(league, "A+C B+D", when=timezone.now() - timedelta(hours=hours_ago))
    assert scorer.post(f"/l/{league.slug}/new/", form(names)).status_code == 302


def test_a_rematch_is_the_party_that_was_started_from_the_leagues_page(scorer, other_scorer, ended):
    assert scorer.post(f"/l/{ended.league.slug}/new/", form("ACBD")).url == rematch(other_scorer, ended).url
    assert latest().follows == ended


def test_new_party_asks_whether_it_is_the_open_fixture_and_takes_its_rules(scorer, league):
    cup = Organiser(league, "knockout", "A+C B+D", rules={"limit": 50})
    question = scorer.post(f"/l/{league.slug}/new/", form("DBAC"))
    assert not league.parties.exists()
    answer(scorer, question, fixture=question.context["key"])
    assert (cup.shown.plan.party_ids, latest().rules.limit) == ([str(latest().uid)], 50)


@pytest.mark.parametrize("is_rematch", [True, False])
def test_a_yes_starts_nothing_once_the_fixture_has_closed(scorer, league, ended, is_rematch):
    cup = Organiser(league, "knockout", "A+C B+D")
    question = rematch(scorer, ended) if is_rematch else scorer.post(f"/l/{league.slug}/new/", form("DBAC"))
    cup.decide("end")
    page = answer(scorer, question, fixture=question.context["key"])
    assert "That fixture is no longer open." in page.text
    assert list(league.parties.all()) == [ended]


@pytest.mark.parametrize("is_the_same", [True, False])
def test_a_fixture_asks_about_a_party_that_its_sides_are_playing(scorer, league, party, is_the_same):
    cup = Organiser(league, "knockout", "A+C B+D")
    question = scorer.post(f"{cup.home}fixtures/{cup.key()}/start/")
    answer(scorer, question, **{"corrects": party.uid} if is_the_same else {"another": "1"})
    assert cup.shown.plan.party_ids == [str(latest().uid)]
    assert (latest() == party) == is_the_same


def from_paper(names="ACBD", first=54, second=30):
    return form(names, written2=first, written4=second)


def test_going_back_to_mend_a_number_from_paper_corrects_the_party(scorer, league):
    address = f"/l/{league.slug}/new/?kind=paper"
    scorer.post(address, from_paper())
    question = scorer.post(address, from_paper("BDAC", 30, 45))
    assert "From paper: 54 : 30" in question.text
    assert "The same: correct it to mine" in question.text
    answer(scorer, question, corrects=latest().uid)
    assert cast.records(league.parties.get()) == (45, 30)
    assert latest().changes.count() == 1


@pytest.mark.parametrize("keeps_its_id", [True, False])
@pytest.mark.parametrize(("kind", "slip", "right"), [("paper", 54, 45), ("finished", 110, 101)])
def test_a_newcomer_who_goes_back_to_mend_a_number_keeps_one_league(db, kind, slip, right, keeps_its_id):
    newcomer, sent = cast.visitor(), from_paper(first=slip) | {"known": "records", "day": DAY}
    newcomer.post(f"/new/?kind={kind}", sent)
    mended = sent | {"written2": right} | ({} if keeps_its_id else {"id": uuid4()})
    answer(newcomer, newcomer.post(f"/new/?kind={kind}", mended), corrects=latest().uid)
    assert League.objects.count() == 1
    assert cast.records(Party.objects.get()) == (right, 30)


@pytest.mark.parametrize("kind", ["paper", "finished"])
def test_the_same_form_can_mend_a_name_and_a_number(scorer, league, kind):
    address, sent = (
        f"/l/{league.slug}/new/?kind={kind}",
        from_paper("ACBX") | {"known": "records", "day": DAY},
    )
    sent |= {"written2": 101} if kind == "finished" else {}
    scorer.post(address, sent)
    answer(scorer, scorer.post(address, sent | {"name4": "D", "written4": 31}), corrects=latest().uid)
    sheet = cast.sheet(league.parties.get())
    assert (sheet.seats, sheet.tally.records[1]) == (cast.seats("A+C B+D"), 31)


def test_the_same_people_can_still_found_a_second_league(db):
    newcomer = cast.visitor()
    newcomer.post("/new/", form("ACBD"))
    answer(newcomer, newcomer.post("/new/", form("ACBD")), new_league="1")
    assert League.objects.count() == 2


def finished(names="ACBD", first=101, second=57, **fields):
    return form(names, known="records", written2=first, written4=second, day=DAY) | fields


def enter(client, league, data):
    return client.post(f"/l/{league.slug}/new/?kind=finished", data)


@pytest.mark.parametrize("again", [finished(), finished("dbCA", 57, 101)], ids=["as typed", "reordered"])
def test_an_equal_finished_party_is_asked_about(scorer, other_scorer, league, again):
    first, before = enter(scorer, league, finished()).url, cast.everything_stored()
    assert f'href="{first}">It is the same party' in enter(other_scorer, league, again).text
    assert cast.everything_stored() == before


def test_another_equal_party_is_saved_once_as_it_was_typed(scorer, other_scorer, league):
    enter(scorer, league, finished())
    sent = finished(note="Two\nlines", limit=100)
    saved = answer(other_scorer, enter(other_scorer, league, sent), another="1").url
    assert enter(other_scorer, league, sent).url == saved
    assert league.parties.count() == 2
    assert latest().note == "Two\nlines"
    assert latest().rules.limit == 100


def test_the_same_finished_form_twice_is_never_asked(scorer, league):
    sent = finished()
    assert enter(scorer, league, sent).url == enter(scorer, league, sent).url


def test_a_party_scored_round_by_round_today_counts_as_entered(scorer, league, ended):
    assert "It is the same party" in enter(scorer, league, finished("ACBD", 0, 101, day=league.today)).text


@pytest.mark.parametrize(
    "other",
    [
        finished(day="2026-05-02"),
        finished(second=58),
        finished("ACBD", 57, 101),
        finished("ABCD"),
        finished("ACBE"),
    ],
    ids=["day", "record", "goat", "pairs", "player"],
)
def test_a_finished_party_that_differs_is_saved(scorer, league, other):
    enter(scorer, league, finished())
    enter(scorer, league, other)
    assert league.parties.count() == 2


def test_a_deleted_party_is_not_asked_about(scorer, league):
    enter(scorer, league, finished())
    correct_party(latest(), {"deleted": True}, cast.SURE)
    enter(scorer, league, finished())
    assert league.parties.count() == 2
