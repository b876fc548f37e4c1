"""A fixture's parties."""

from datetime import timedelta

import pytest

from scoring.league.services.merging import take_back_merge
from scoring.models import Party
from scoring.party.services.corrections import change_seats, correct_party
from tests import cast
from tests.fresh_forms import add_player, merge_players, rename_player
from tests.page_forms import confirm, form_in, said
from tests.party.outbox.sending import Phone, item
from tests.tournament.organiser import Organiser

pytestmark = pytest.mark.database


@pytest.fixture
def final(league):
    return Organiser(league, "knockout", "A+B C+D", best_of=3, rules={"limit": 50})


def buttons(client, party):
    board = client.get(f"{party.get_absolute_url()}live/").text
    return [
        label for label in ("Rematch", "The fixture’s next party", "Back to the tournament") if label in board
    ]


def test_two_phones_get_one_party_with_the_fixtures_seats_and_rules(league, final, scorer):
    party = final.start(client=scorer)
    assert final.start() == party
    assert cast.sheet(party).seats == cast.seats("A+B C+D")
    assert party.rules.limit == 50
    league.refresh_from_db()
    assert league.rules.limit == 101


def test_the_end_screen_leads_on_in_the_fixture_and_then_back(final, scorer):
    first = final.start()
    cast.play(first, "out / 50")
    assert buttons(scorer, first) == ["The fixture’s next party", "Back to the tournament"]
    second = final.start()
    cast.play(second, "out / 50")
    assert buttons(scorer, second) == ["Back to the tournament"]
    assert final.shown.champions == ["A + B"]
    assert said(final.post(f"fixtures/{final.key()}/start/")) == ["This fixture needs no more parties."]


@pytest.mark.parametrize("other_phone_is_first", [False, True])
def test_a_next_party_that_was_started_with_no_signal_joins_the_fixture_once(
    league, final, other_phone_is_first
):
    first, phone = final.start(), Phone(league)
    cast.play(first, "out / 50")
    fixture = phone.facts(first)["fixture"]
    if other_phone_is_first:
        final.start()
    start = item("start", "", follows=str(first.uid), rules=fixture["rules"], seats=fixture["seats"])
    facts = phone.done(start | {"party": start["id"]})
    assert facts["fixture"]["wins"] == [1, 0]
    assert final.shown.plan.party_ids == [str(first.uid), facts["id"]]
    assert str(final.start().uid) == facts["id"]


def test_a_walkover_tells_the_table_that_is_playing(league, final):
    party, phone = final.start(), Phone(league)
    seen = phone.facts(party)["seen"]
    final.decide("walkover", fixture=final.key(), side=1)
    facts = phone.client.get(f"{party.get_absolute_url()}facts/?seen={seen}").json()
    assert facts["fixture"]["isVoid"]


def test_a_stage_that_is_not_started_and_a_fixture_that_was_drawn_away_start_no_party(league):
    cup = Organiser(league, "round_robin", "A B C D", called=0)
    key = cup.key()
    assert said(cup.post(f"fixtures/{key}/start/")) == ["The organiser has not started stage 1 yet."]
    [one, _], [other, _] = cup.sides(0)
    cup.decide("swap", one=cup.id_of(one), other=cup.id_of(other), draw=cup.mark)
    cup.decide("next", stage=0)
    assert "The draw has changed" in said(cup.post(f"fixtures/{key}/start/"))[0]
    assert not league.parties.exists()


def test_a_deleted_party_leaves_its_fixture_undecided_until_it_is_restored(league):
    cup = Organiser(league, "knockout", "A B C")
    party = cup.start()
    cast.play(party, "out / 101")
    assert cup.sides(1) == [["A", "B"]]
    correct_party(party, {"deleted": True}, cast.SURE)
    assert cup.sides(1) == []
    correct_party(party, {"deleted": False}, cast.SURE)
    assert cup.sides(1) == [["A", "B"]]


def test_a_result_goes_with_its_players_when_the_seats_are_corrected(league):
    cup = Organiser(league, "knockout", "A B")
    party = cup.start()
    cast.play(party, "out / 101")
    change_seats(party, cast.seats("B A"), cast.SURE)
    assert cup.shown.champions == ["B"]


def test_a_result_from_paper_is_entered_once_from_two_phones_and_can_be_taken_back(league, final):
    done = final.paper()
    final.paper()
    assert league.parties.count() == 1
    clash = final.paper(records=(101, 7))
    assert "results have changed meanwhile" in clash.text
    assert 'value="7"' in clash.text
    assert "Equal records decide nothing" in final.paper(records=(101, 101), ended=1).text
    final.take_back(done)
    assert final.shown.contest.is_untouched


def test_a_result_from_paper_ends_the_party_that_was_being_scored(league, final):
    party = final.start()
    cast.play(party, "out / 20")
    done = final.paper(records=(101, 30))
    assert league.parties.get() == party
    assert cast.records(party) == (101, 30)
    final.take_back(done)
    assert cast.records(party) == (0, 20)


def test_only_the_goat_from_paper_decides_a_fixture_and_adds_no_difference(league, final):
    final.paper_goat(1)
    final.paper_goat(1)
    assert league.parties.get().goat == 1
    assert "results have changed meanwhile" in final.paper_goat(0).text
    final.paper(records=(20, 55), ended=1)
    assert final.shown.champions == ["A + B"]
    assert [row.difference for row in final.shown.standings] == [35, -35]
    assert "goat C + D" in final.client.get(f"{final.home}fixtures/{final.key()}/").text


def test_only_the_goat_from_paper_is_taken_back(final):
    final.take_back(final.paper_goat(0))
    assert final.shown.contest.is_untouched


def test_only_the_goat_ends_the_party_that_was_being_scored_and_gives_its_rounds_back(final):
    party = final.start()
    cast.play(party, "out / 20")
    change_seats(party, cast.seats("C+D A+B"), cast.SURE)
    done = final.paper_goat(0)
    assert cast.sheet(party).goat == 1
    final.take_back(done)
    assert cast.records(party) == (0, 20)


@pytest.mark.parametrize(
    ("goat", "fields", "words"),
    [(2, {}, "incomplete"), ("", {}, "incomplete"), (0, {"record0": 5}, "not both")],
)
def test_a_goat_from_paper_is_refused(league, final, goat, fields, words):
    assert words in final.paper_goat(goat, **fields).text
    assert not league.parties.exists()


def test_a_substitute_takes_the_chair_and_the_league_credits_them_while_the_entrant_keeps_the_result(league):
    cup = Organiser(league, "knockout", "A+B C+D")
    party, path = cup.start(), f"fixtures/{cup.key()}/substitute/"
    assert "C is in this fixture already" in cup.post(path, absent=cup.id_of("A"), name="c").text
    cup.take_back(cup.post(path, absent=cup.id_of("A"), name="Z"))
    assert cast.sheet(party).seats == cast.seats("A+B C+D")
    cup.post(path, absent=cup.id_of("A"), name="Z")
    cast.play(party, "out / 101")
    assert cast.sheet(party).seats == cast.seats("Z+B C+D")
    assert cup.table()[0] == "A + B 1 of 1"


def test_an_entrant_follows_a_rename_and_a_merge_and_back(league):
    cup = Organiser(league, "knockout", "A B")
    cup.paper()
    rename_player(league.players.get(name="A"), "Ann")
    assert cup.shown.champions == ["Ann"]
    add_player(league, "Anna")
    merged = cup.id_of("Ann")
    merge_players(league.players.get(name="Ann"), league.players.get(name="Anna"))
    assert cup.shown.champions == ["Anna"]
    take_back_merge(league, merged)
    assert cup.shown.champions == ["Ann"]


def test_two_players_of_one_tournament_are_not_merged(league, owner):
    cup = Organiser(league, "round_robin", "A B C")
    path = f"{league.get_absolute_url()}players/{cup.id_of('A')}/merge/"
    assert (
        "both in the tournament “Cup”" in owner.post(path, {"into": cup.id_of("B"), "confirmed": "yes"}).text
    )


def test_deleting_a_tournament_leaves_its_parties_as_ordinary_ones(league, final, scorer):
    party = final.start()
    cast.play(party, "out / 50")
    confirm(final.post("delete/"))
    assert buttons(scorer, party) == ["Rematch"]
    assert "This tournament has been deleted" in scorer.get(final.home).text


def test_the_title_shows_on_the_winners_pages_and_in_the_records_of_its_period(league, final, watcher):
    def pages_with_title():
        paths = [f"players/{final.id_of(name)}/" for name in "ABC"] + ["records/", "records/?period=today"]
        return ["Cup" in watcher.get(league.get_absolute_url() + path).text for path in paths]

    final.paper()
    assert not any(pages_with_title())
    final.paper(ended=1)
    assert pages_with_title() == [True, True, False, True, True]
    assert watcher.get(f"{final.home}winner/").context["card"]["names"] == ["A", "B"]
    for party in Party.objects.all():
        correct_party(party, {"started": str(league.today - timedelta(days=3))}, cast.SURE)
    assert pages_with_title() == [True, True, False, True, False]


@pytest.mark.parametrize(
    ("records", "doubt"), [((5, 40), "nobody has reached 50"), ((5, 1100), "far beyond 50")]
)
def test_an_unlikely_result_from_paper_is_saved_at_the_second_tap(league, final, records, doubt):
    page = final.paper(records=records)
    assert doubt in page.text
    assert not league.parties.exists()
    form_in(page).send(final.client)
    assert cast.records(league.parties.get()) == records


def test_a_table_is_told_when_its_fixture_is_drawn_away_and_when_it_is_back(league, scorer):
    cup = Organiser(league, "knockout", "A B C")
    cup.paper()
    party, void = cup.start(1, 0), "does not count in the tournament"
    cup.decide("walkover", fixture=cup.key(), side=1)
    done = cup.decide("replay", fixture=cup.key())
    cast.play(party, "out / 101")
    assert void in scorer.get(f"{party.get_absolute_url()}live/").text
    assert buttons(scorer, party) == ["Back to the tournament"]
    cup.take_back(done)
    assert void not in scorer.get(f"{party.get_absolute_url()}live/").text
