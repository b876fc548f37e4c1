"""What reaches a tournament through its parties and its pages."""

import json

import pytest

from scoring.core.errors import Refusal
from scoring.models import Tournament
from scoring.party.services.corrections import change_seats
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.table_rows import final_rows
from tests import cast
from tests.page_forms import said
from tests.party.outbox.sending import Phone, item
from tests.tournament.organiser import Organiser
from tests.transfer.in_and_out import bring_in, take_out

pytestmark = pytest.mark.database


def holders(league):
    return set(
        league.players.filter(tournament_places__champion__isnull=False).values_list("name", flat=True)
    )


def test_correcting_the_partners_in_a_mixer_moves_the_title_and_survives_an_export(league):
    cup = Organiser(league, "mixer", "A B C D", stages=1)
    cup.paper()
    party = league.parties.get()
    (a, b), (c, d) = cast.sheet(party).seats
    change_seats(party, ((a, c), (b, d)), cast.SURE)
    assert holders(league) == holders(bring_in(take_out(league))[0]) == {a, c}
    assert [set(side.split(" + ")) for side in cup.sides(0)[0]] == [{a, c}, {b, d}]
    cross = cup.client.get(f"{cup.home}grid/").context["cross"]
    assert {row.label for row in cross.rows if row.cells[0][0].has_won} == {a, c}
    change_seats(party, ((a, b), (c, d)), cast.SURE)
    assert holders(league) == {a, b}


def test_partners_who_were_corrected_during_play_stay_so_when_a_substitute_comes(league):
    cup = Organiser(league, "mixer", "A B C D", stages=1)
    party = cup.start()
    (a, b), (c, d) = cast.sheet(party).seats
    change_seats(party, ((a, c), (b, d)), cast.SURE)
    cup.decide("tables", count=1)
    cup.post(f"fixtures/{cup.key()}/substitute/", absent=cup.id_of(c), name="Z")
    assert list(map(set, cast.sheet(party).seats)) == [{a, "Z"}, {b, d}]
    cast.play(party, "out / 101")
    assert holders(league) == {a, c}


@pytest.mark.parametrize("line", ["A+C B+D", "A+Y B+Z", "A+C Y+Z"])
def test_seats_that_mix_fixed_pairs_are_refused_with_the_reason(league, line):
    cup = Organiser(league, "knockout", "A+B C+D")
    cup.paper()
    before = cast.everything_stored()
    with pytest.raises(Refusal, match=r"“Cup” this party is between A \+ B and C \+ D"):
        change_seats(league.parties.get(), cast.seats(line), cast.SURE)
    assert cast.everything_stored() == before
    change_seats(league.parties.get(), cast.seats("D+C B+Z"), cast.SURE)
    assert holders(league) == {"C", "D"}


@pytest.mark.parametrize("answer", ["", "key"])
def test_a_rematch_from_a_stale_page_joins_no_fixture_once_the_tournament_is_ended(league, answer):
    cup = Organiser(league, "round_robin", "A B C D", best_of=3)
    for ended in (0, 1):
        cup.paper(0, 1, ended=ended)
    first, phone = cup.start(), Phone(league)
    cast.play(first, "out / 101")
    fixture = phone.facts(first)["fixture"]
    cup.decide("end")
    before, champions = cup.shown.plan, holders(league)
    start = item("start", "", follows=str(first.uid), rules=fixture["rules"], seats=fixture["seats"])
    said_so = {"fixture": f"{cup.tournament.pk}/{cup.key()}"} if answer else {}
    facts = phone.done(start | {"party": start["id"]} | said_so)
    assert not facts.get("fixture")
    assert cup.shown.is_over
    cast.play(league.parties.get(uid=facts["id"]), "out / 101")
    assert (cup.shown.plan, holders(league)) == (before, champions)


def test_a_file_with_a_substitute_who_is_in_that_fixture_already_is_imported_without_them(league):
    cup = Organiser(league, "round_robin", "A B C D")
    cup.decide("drop", fixture=cup.key())
    one, other = cup.sides(0)[0]
    page = cup.post(f"fixtures/{cup.key()}/substitute/", absent=cup.id_of(one), name=other)
    assert f"{other} is in this fixture already" in page.text
    exported = take_out(league)
    file = json.loads(exported)
    file["tournaments"][0]["stages"][0][0]["substitutes"] = [{"for": one, "player": other}]
    assert take_out(bring_in(file)[0]) == exported


def own(cup, name):
    return cup.client.get(f"{cup.home}players/{cup.id_of(name)}/").context["own"]


def test_a_finals_winner_is_told_so_while_third_place_is_open(league):
    cup = Organiser(league, "knockout", "A B C D")
    for spot in [(0, 0), (0, 1), (1, 0)]:
        cup.paper(*spot)
    assert own(cup, "A").remark == "You have won the tournament!"
    assert own(cup, "C").seat.stage == "For third place"
    assert holders(league) == {"A"}
    screen = cup.client.get(f"{cup.home}screen/").text
    assert "The tournament is won by" in screen
    assert any(slide.get("fixtures") for slide in cup.client.get(f"{cup.home}screen/").context["slides"])


def test_the_big_screen_shows_the_substitute_and_not_the_player_who_has_left(league):
    def at_second_table():
        [slide, *_others] = cup.client.get(f"{cup.home}screen/").context["slides"]
        return " ".join(side.label for side in slide["fixtures"][1].sides).split()

    cup = Organiser(league, "mixer", "A B C D E F G H", stages=2)
    cup.start()
    leaver = at_second_table()[0]
    cup.decide("withdraw", player=cup.id_of(leaver))
    assert at_second_table()[0] == "?"
    cup.post(f"fixtures/{cup.key(0, 1)}/substitute/", absent=cup.id_of(leaver), name="Z")
    assert at_second_table()[0] == "Z"


def test_players_whose_table_plays_on_are_not_sent_to_another_and_can_still_go_on(league):
    cup = Organiser(league, "round_robin", "A B C D")
    busy, free = (sides[0] for sides in cup.sides(0))
    cup.start()
    cup.paper(0, 1)
    cup.decide("next", stage=1)
    assert (own(cup, busy).seat.stage, own(cup, busy).seat.fixture.table) == ("Stage 1", "1")
    waiting = own(cup, free).seat.fixture
    assert (waiting.table, waiting.status) == ("", "Waits for players at table 1")
    assert waiting.action == "Everyone is here: start"
    cup.post(f"fixtures/{waiting.key}/start/")
    assert own(cup, busy).seat.stage == "Stage 2"
    assert {own(cup, name).seat.fixture.table for name in "ABCD"} == {"1", "2"}


def test_the_owner_is_told_from_which_stage_a_latecomer_plays(league):
    cup = Organiser(league, "swiss", "A B C D E F", stages=3)
    assert "They play from stage 1." in said(cup.post("entrants/", name="Y"))[0]
    cup.paper()
    assert "They play from stage 2." in said(cup.post("entrants/", name="Z"))[0]


@pytest.fixture
def left_early(league):
    """The winner of the first fixture has left a round robin of four."""
    cup = Organiser(league, "round_robin", "A B C D")
    cup.paper()
    cup.leaver = cup.sides(0)[0][0]
    assert "none of them counts" in said(cup.decide("withdraw", player=cup.id_of(cup.leaver)))[0]
    return cup


def test_the_pages_say_that_one_who_is_struck_out_counts_for_nobody(left_early):
    cup = left_early
    assert cup.table()[-1] == f"{cup.leaver} —"
    assert final_rows(cup.shown)[-1].note.startswith("Struck out")
    assert "Does not count in the tournament" in cup.client.get(f"{cup.home}fixtures/{cup.key()}/").text
    assert not any(any(row.cells) for row in cup.client.get(f"{cup.home}grid/").context["cross"].rows)


def wins_in(file):
    return sum(row.won for row in ShownTournament(bring_in(file)[0].tournaments.get()).standings)


def test_a_file_from_before_entrants_were_struck_out_keeps_the_table_of_a_tournament_that_was_over(
    league, left_early
):
    def as_it_was_written():
        file = json.loads(take_out(league))
        assert file["tournaments"][0].pop("struck_out") == ["ABCD".index(left_early.leaver)]
        return file

    assert wins_in(as_it_was_written()) == 0
    assert bring_in(as_it_was_written(), league)[1].other_tournaments == []
    for stage in range(3):
        left_early.decide("next", stage=stage)
        for position in range(2):
            left_early.paper(stage, position, ended=0)
    assert Tournament.objects.get(pk=left_early.tournament.pk).is_over
    assert (wins_in(take_out(league)), wins_in(as_it_was_written())) == (3, 6)
    assert wins_in(take_out(bring_in(as_it_was_written())[0])) == 6


def test_a_file_may_strike_out_anyone_of_a_round_robin(league):
    cup = Organiser(league, "round_robin", "A B C")
    cup.paper()
    file = json.loads(take_out(league))
    file["tournaments"][0]["struck_out"] = ["ABC".index(cup.sides(0)[0][0])]
    assert wins_in(file) == 0
    file["tournaments"][0]["format"] = "knockout"
    with pytest.raises(Refusal, match="struck_out: Only a round robin"):
        bring_in(file)


def test_a_party_with_other_partners_than_the_rest_of_its_best_of_3_says_that_it_does_not_count(league):
    cup = Organiser(league, "mixer", "A B C D", stages=1, best_of=3)
    cup.paper()
    cup.paper(ended=1)
    first, second = league.parties.order_by("pk")
    (a, b), (c, d) = cast.sheet(second).seats
    change_seats(second, ((a, c), (b, d)), cast.SURE)
    assert [Phone(league).facts(party)["fixture"]["isVoid"] for party in (first, second)] == [False, True]


def test_a_party_that_is_in_play_when_its_player_leaves_can_get_its_result_from_paper(league):
    cup = Organiser(league, "mixer", "A B C D E", stages=2)
    leaver = cast.sheet(cup.start()).seats[0][0]
    cup.decide("withdraw", player=cup.id_of(leaver))
    assert cup.sides(0)[0][0].startswith(leaver)
    assert "A result from paper" in cup.client.get(f"{cup.home}fixtures/{cup.key()}/").text


def test_nobody_who_is_at_a_table_or_has_just_played_is_listed_as_resting(league):
    cup = Organiser(league, "round_robin", "A+B C+D E+F G+H I+J")
    [resting], [[leavers, _opponents], [others, _theirs]] = cup.shown.resting.labels, cup.sides(0)
    cup.paper()
    told = said(cup.post(f"decide/withdraw/?player={cup.id_of(leavers[0])}"))
    assert told[0].startswith(f"{leavers}. The entrant has withdrawn.")
    assert cup.shown.resting.labels == [resting]
    cup.post(f"fixtures/{cup.key(0, 1)}/substitute/", absent=cup.id_of(others[0]), name=resting[0])
    assert cup.shown.resting.labels == []
