"""A later copy of a league file, in which a party that the league knows is different."""

import json
from html.parser import HTMLParser
from uuid import UUID, uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.html import strip_tags

from scoring import limits
from scoring.models import Change, League
from scoring.party.services.corrections import correct_party
from scoring.party.services.rounds import record_round
from scoring.transfer.services.imports import undo_import
from scoring.transfer.views import comparing
from tests import cast
from tests.fresh_forms import anonymise_player, merge_players, rename_player
from tests.rules.notation import played
from tests.transfer.in_and_out import HEADER, bring_in, read, table, take_out
from tests.transfer.pocket import copy_of, party, rounds


class Preview(HTMLParser):
    """The preview of a file, with the fields that a browser would send from it."""

    def __init__(self, client, address, page):
        super().__init__()
        self.client, self.address, self.page, self.fields = client, address, page, {}
        self.words = " ".join(strip_tags(page.text.replace("<", " <")).split())
        self.feed(page.text)

    def handle_starttag(self, tag, attributes):
        field = dict(attributes)
        if tag == "input" and (field.get("type") != "radio" or "checked" in field):
            self.fields[field["name"]] = field.get("value", "")

    @property
    def choices(self):
        return {
            UUID(name.removeprefix("version-")).int: value
            for name, value in self.fields.items()
            if name.startswith("version-")
        }

    def send(self, fields):
        page = self.client.post(self.address, self.fields | fields, follow=True)
        return Preview(self.client, self.address, page)

    def tap_import(self, *taken, **fields):
        return self.send(taking(*taken) | fields | {"import": ""})


def taking(*numbers):
    return {f"version-{UUID(int=number)}": "file" for number in numbers}


@pytest.fixture
def preview(league, owner):
    def upload(*parties, content=None):
        address = f"{league.get_absolute_url()}import/"
        file = SimpleUploadedFile("Двір.json", (content or json.dumps(copy_of(*parties))).encode())
        return Preview(owner, address, owner.post(address, {"file": file}))

    return upload


@pytest.fixture
def known(league):
    def bring(*parties):
        bring_in(copy_of(*parties), league)
        return league.parties.earliest("pk")

    return bring


def exported(league):
    return json.loads(take_out(league))["parties"]


def stored():
    return cast.everything_stored("League")


def out_by(name):
    return [rounds(60)[0] | {"player": name}, *rounds(20, 30)]


@pytest.mark.parametrize(
    ("in_file", "shown"),
    [
        (
            party(60, 30, 20),
            "Round 2 Out: Оля + Ґанна · Іван + Євген: 20 Out: Оля + Ґанна · Іван + Євген: 30",
        ),
        (party(60, "6-4 5-5", 30), "Іван + Євген: 20 Out: Оля + Ґанна · Іван + Євген: 6-4 5-5"),
        (party(rounds=out_by("Ґанна")), "Out: Ґанна ·"),
        (party(15, 60, 20, 30), "Round 1 not on the sheet Out: Оля + Ґанна · Іван + Євген: 15 Keep"),
        (party(60, 30), "Round 2 Out: Оля + Ґанна · Іван + Євген: 20 not on the sheet Keep"),
        (party(), "Finished Rounds played: 3 In play Rounds played: 0"),
        (party(60, 20, 30, 14), "Finished Rounds played: 3 Finished Rounds played: 4"),
        (party(60, 20, 30, rules={"limit": 125}), "Limit 101 125"),
        (party(60, 20, 30, rules={"deal": 7}), "Tiles dealt to each 5 7"),
        (party(60, 20, 30, sides=[["Іван", "Ґанна"], ["Оля", "Петро"]]), "Іван + Ґанна 0 Оля + Петро 110"),
        (party(60, 20, 30, result=[120, 110]), "Fixed result — 120 : 110"),
        (party(60, 20, 30, abandoned=True), "Finished Rounds played: 3 Abandoned"),
        (party(60, 20, 30, note="<b>дощ"), "Note — &lt;b&gt;дощ"),
        (party(60, 20, 30, start={"written": [40, 0]}), "From paper 0 (0) : 0 (0), Eggs: 0 40 (0) : 0 (0)"),
        (party(60, 20, 30, started="2026-05-08"), "Date 09.05.2026, 18:01 08.05.2026"),
        (party(60, 20, 30, started="2026-05-09T15:01:30Z"), "18:01:00 09.05.2026, 18:01:30"),
    ],
    ids=range(16),
)
@pytest.mark.slow
def test_each_difference_is_shown_taken_and_taken_back(league, owner, known, preview, in_file, shown):
    held = known(party(60, 20, 30))
    before, standings = exported(league), table(league)
    page = preview(in_file)
    assert shown in page.words
    assert page.choices == {1: "league"}

    done = page.tap_import(1)
    assert "Parties updated from the file: 1 Take back" in done.words
    alone = bring_in(copy_of(in_file))[0]
    assert exported(league) == exported(alone)
    assert table(league) == table(alone)
    assert read(copy_of(in_file), league).plan({}).differences == []

    undo = f"{held.get_absolute_url()}changes/{Change.objects.get().pk}/reverse/"
    assert undo in done.page.text
    assert undo.removeprefix(f"{held.get_absolute_url()}changes/") in (
        owner.get(f"{held.get_absolute_url()}changes/").text
    )
    owner.post(undo, {"consent": "accept", "latest": 0})
    assert exported(league) == before
    assert table(league) == standings


def test_the_same_party_written_another_way_does_not_differ(known, preview):
    known(party(60))
    sides = [["оля", "Ґанна "], ["Іван", "Євген"]]
    same = party(60, started="2026-05-09T15:01:00.250Z", rules={"deal": 5}, sides=sides, mood="good")
    assert "differ" not in preview(same).words


def test_a_party_copied_mid_play_is_finished_by_the_next_copy(league, known, preview):
    known(party(60), party(number=2, follows=party()["id"]))
    page = preview(party(60, 50), party(20, number=2), party(number=3))
    assert "The file has the same rounds, and more after them." in page.words
    assert page.choices == {1: "file", 2: "file"}

    assert "Parties added: 1 Parties updated from the file: 2" in page.tap_import().words
    assert [cast.records(each) for each in league.parties.order_by("pk")] == [(0, 110), (0, 20), (0, 0)]
    assert len(table(league)) == 4


def test_a_phones_unsent_round_still_finds_its_place(known, preview):
    held = known(party(20, 30))
    last = cast.sheet(held).last_id
    preview(party(15, 20, 30)).tap_import(1)
    record_round(held, uuid4(), last, played("out / 14"))
    assert cast.records(held) == (0, 79)


@pytest.mark.parametrize(
    ("in_file", "shown"),
    [
        (party(20), "The league has the same rounds, and more after them."),
        (party(20, 40, 50), "What differs: rounds."),
    ],
    ids=["an older copy", "played on in both"],
)
def test_rounds_played_at_the_server_stay_unless_given_up(known, preview, in_file, shown):
    held = known(party(20))
    cast.play(held, "out / 30")
    page = preview(in_file)
    assert shown in page.words
    page.tap_import()
    assert cast.records(held) == (0, 50)


def test_a_round_taken_back_at_the_server_does_not_return_by_itself(known, preview):
    held = known(party(20, 30))
    correct_party(held, {"rounds": {str(cast.sheet(held).last_id): None}}, cast.SURE)
    page = preview(party(20, 30))
    assert page.choices == {1: "league"}
    page.tap_import(1)
    assert cast.records(held) == (0, 50)


def test_a_party_for_which_nothing_is_chosen_stays_the_leagues(known, preview):
    held = known(party(60))
    page = preview(party(60, 50), party(number=2))
    page.fields = {name: page.fields[name] for name in ("id", "last_import", "file_name", "packed")}
    assert "Parties added: 1" in page.tap_import().words
    assert cast.records(held) == (0, 60)


def test_a_second_tap_changes_nothing_more(league, known, preview):
    known(party(60, 20))
    page = preview(party(15, 60, 50), party(number=2))
    page.tap_import(1)
    once = stored()
    assert page.tap_import(1).page.redirect_chain == [(league.get_absolute_url(), 302)]
    assert stored() == once


def test_a_party_that_changed_since_the_preview_is_shown_again(league, known, preview):
    held = known(party(20), party(20, number=2))
    page = preview(party(20, 40, 50), party(20, 90, number=2), party(number=3))
    cast.play(held, "out / 30")

    again = page.tap_import()
    assert again.page.status_code == 422
    assert "Parties added: 1 Parties updated from the file: 1" in again.words
    assert "Іван + Євген: It has changed in the league since the preview." in again.words
    assert again.choices == {1: "league"}
    assert cast.records(held) == (0, 50)
    assert held.rounds.count() == 2

    again.tap_import(1)
    assert cast.records(held) == (0, 110)
    assert league.parties.count() == 3


def test_a_name_made_anonymous_since_the_preview_does_not_return(league, known, preview):
    known(party(20))
    page = preview(party(20, 40))
    anonymise_player(league.players.get(name="Оля"))
    page.tap_import().tap_import()
    assert cast.records(league.parties.get()) == (0, 60)
    assert not league.former_names.exists()
    assert not league.players.filter(name="Оля").exists()


def test_a_party_whose_import_was_undone_since_the_preview_is_added(league, known, preview):
    known(party(20))
    page = preview(party(20, 40))
    undo_import(league.imports.get())
    page.tap_import()
    assert cast.records(league.parties.get()) == (0, 60)


def test_a_deleted_party_comes_back_only_when_asked(league, known, preview):
    correct_party(known(party(60)), {"deleted": True}, cast.SURE)
    page = preview(party(60, 50))
    assert "Deleted Rounds played: 1 Finished Rounds played: 2" in page.words
    page.tap_import()
    assert exported(league) == []
    page.tap_import(1)
    assert len(table(league)) == 4


def test_renamed_and_merged_players_are_the_same_people(league, known, preview):
    held = known(party(60))
    cast.start(league, "Ваня X")
    rename_player(league.players.get(name="Оля"), "Ольга")
    merge_players(league.players.get(name="Іван"), league.players.get(name="Ваня"))
    assert preview(party(60)).choices == {}
    preview(party(60, 50)).tap_import()
    assert cast.sheet(held).seats == cast.seats("Ольга+Ґанна Ваня+Євген")
    assert list(Change.objects.get().after) == ["rounds"]


def test_a_new_name_in_a_taken_party_may_be_a_known_player(league, known, preview):
    held = known(party(60))
    page = preview(party(60, 50, sides=[["Ольга", "Ґанна"], ["Іван", "Петро"]]))
    page.tap_import(1, **{"same-Ольга": "Оля"})
    assert cast.sheet(held).seats == cast.seats("Оля+Ґанна Іван+Петро")
    assert league.players.count() == 5


def test_a_refusal_names_its_party_and_cause(known, preview, monkeypatch):
    known(party(60))
    page = preview(party(60, 50, sides=[["Оля", "Ґанна"], ["Іван", "Петро"]]))
    monkeypatch.setattr(limits, "PLAYERS_IN_LEAGUE", 4)
    before = stored()
    assert "Іван + Петро: Too many players" in page.tap_import(1).words
    assert stored() == before


def test_a_result_from_a_notebook_gets_its_rounds(league, preview):
    bring_in(f"{HEADER}2026-05-09,Іван + Євген,110,Оля + Ґанна,0", league)
    held = league.parties.get()
    preview(party(60, 50)).tap_import(held.uid.int)
    assert len(cast.sheet(held).rounds) == 2
    assert cast.sheet(held).result is None
    assert preview(party(60, 50)).choices == {}


def test_a_tables_row_is_only_reported(league, preview):
    row = f"{HEADER}2026-05-09,A,110,B,0"
    bring_in(row, league)
    correct_party(league.parties.get(), {"result": [105, 0]}, cast.SURE)
    page = preview(content=row)
    assert "stay as the league has them" in page.words
    assert page.choices == {}


def test_a_party_of_other_sides_is_shown_but_not_offered(known, preview):
    held = known(party(60))
    page = preview(party(60, sides=[["Оля"], ["Іван"]]))
    assert "one cannot replace the other" in page.words
    assert page.choices == {}
    assert page.tap_import(1).page.status_code == 422
    assert cast.sheet(held).party.pairs


def test_updating_the_preview_keeps_the_choices(known, preview):
    known(party(60), party(60, number=2))
    page = preview(party(60, 50), party(70, number=2))
    assert page.choices == {1: "file", 2: "league"}
    swapped = {f"version-{UUID(int=1)}": "league"} | taking(2)
    assert page.send(swapped).choices == {1: "league", 2: "file"}


def test_those_too_many_to_show_stay_unless_all_are_taken(league, known, preview, monkeypatch):
    monkeypatch.setattr(comparing, "MOST_SHOWN", 2)
    known(*(party(20, number=number) for number in range(1, 5)))
    later = [party(20, 40), *(party(30, number=number) for number in range(2, 5))]
    page = preview(*later)
    assert page.choices == {1: "file", 4: "league"}
    assert "too many to show: 2" in page.words

    page.tap_import()
    assert [cast.records(each)[1] for each in league.parties.order_by("pk")] == [60, 20, 20, 20]
    page.tap_import(**{"other-versions": "file"})
    assert [cast.records(each)[1] for each in league.parties.order_by("pk")] == [60, 30, 30, 20]


def test_a_scorer_cannot_take_the_files(known, preview, scorer):
    known(party(60))
    page = preview(party(60, 50))
    before = stored()
    assert scorer.post(page.address, page.fields | {"import": ""}).status_code == 403
    assert stored() == before


def test_a_later_copy_on_the_home_page_is_led_to_the_league_that_its_owner_has(league, owner, scorer):
    def from_home(client, *parties):
        file = SimpleUploadedFile("copy.json", json.dumps(copy_of(*parties)).encode())
        return Preview(client, "/import/", client.post("/import/", {"file": file}))

    bring_in(copy_of(party(101)), league)
    address = f"{league.get_absolute_url()}import/"
    for client, first in [(scorer, 1), (owner, 3)]:
        assert address not in from_home(client, party(101, number=first)).page.text

    shown = from_home(owner, party(101), party(20, number=2))
    assert f'formaction="{address}"' in shown.page.text
    shown.address = address
    shown.send({}).tap_import()
    assert (League.objects.count(), league.parties.count()) == (1, 2)


def test_a_goat_alone_is_compared_with_records_and_takes_their_place(league, preview):
    bring_in(copy_of(party(60, 50)), league)
    shown = preview(party(goat=0))
    assert "Named goat — Оля + Ґанна" in shown.words
    assert "Оля + Ґанна — Іван + Євген —" in shown.words
    shown.tap_import(1)
    assert cast.sheet(league.parties.get()).tally.goats == (0,)
    preview(party(60, 50)).tap_import(1)
    assert cast.records(league.parties.get()) == (0, 110)


def test_names_are_taken_from_the_file_and_given_up_again(league, preview):
    nameless = party(60, 50, sides=[[None, None], [None, None]], rules={"shown": "points"})
    assert "We 110 They 0" in preview(nameless).words
    bring_in(copy_of(nameless), league)
    shown = preview(party(60, 50, rules={"shown": "points"}))
    assert "We 110 They 0 Оля + Ґанна 110 Іван + Євген 0" in shown.words
    shown.tap_import(1)
    assert len(table(league)) == 4
    preview(nameless).tap_import(1)
    assert (table(league), league.players.count()) == ([], 4)


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ({"goat": 0}, "Named goat — We"),
        (
            {"rounds": [*rounds(60), {"ending": "out", "side": 1, "hands": [5, None], "last": "0-0"}]},
            "They, on 0-0",
        ),
    ],
)
def test_an_end_by_the_goat_is_compared_with_its_sheet_and_taken(league, preview, ending, words):
    playing = party(60, sides=[[None], [None]], rules={"finish_blank": "ends"})
    bring_in(copy_of(playing), league)
    shown = preview(playing | ending)
    assert words in shown.words
    assert "We 0 They 60 We 0 They 60" in shown.words
    shown.tap_import(1)
    assert [(side.goat, side.record, side.shown) for side in league.parties.get().sides.all()] == [
        (True, None, 0),
        (False, None, 60),
    ]
