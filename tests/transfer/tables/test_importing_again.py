"""A notebook that is imported again after it, or the league, has changed."""

import json
from dataclasses import replace
from datetime import date, datetime

import pytest

from scoring.party.services.corrections import correct_party, reverse_change
from scoring.transfer.importing import correct_from_rows
from tests import cast
from tests.fresh_forms import anonymise_player, rename_player
from tests.page_forms import form_in, said
from tests.transfer.in_and_out import bring_in, league_file, take_out
from tests.transfer.tables.pages import answer, choose, step, stored, tap_main, update_preview
from tests.transfer.tables.tables import HEADER, OTHER_PARTY, OTHER_ROW, PARTY, ROW, asked, warnings

OWNER = replace(cast.SURE, is_owner=True)
JANUARY = f"{HEADER}\n10.01.2026;{ROW}\n;{OTHER_ROW}\n"
CORRECTED = JANUARY.replace("57", "75")


@pytest.fixture(autouse=True)
def january(league):
    bring_in(JANUARY, league)


def records(league):
    return [line.split()[-1] for line in stored(league)]


def test_a_grown_notebook_adds_only_its_new_rows_without_a_warning(league):
    plan = bring_in(f"{JANUARY};A + C;101;B + D;9\n07.02.2026;{ROW}", league)[1]
    assert (len(plan.additions.parties), plan.skipped, plan.warnings) == (2, 2, [])


@pytest.mark.parametrize(
    ("row", "corrected"),
    [
        (";A + C;110;B + D;33", "2026-01-10 A+C B+D 110:33"),
        (f"11.01.2026;{OTHER_ROW}", f"2026-01-11 {OTHER_PARTY}"),
        (";A + C;33;B + Зоя;110", "2026-01-10 A+C B+Зоя 33:110"),
        (";C + B;110;D + A;33", "2026-01-10 D+A C+B 33:110"),
        (";A + C;35;B + Зоя;111", "2026-01-10 A+C B+Зоя 35:111"),
        ("11.01.2026;A + C;35;B + D;111", "2026-01-11 A+C B+D 35:111"),
        (";A + E;33;B + F;110", "2026-01-10 A+E B+F 33:110"),
    ],
)
def test_a_corrected_score_date_name_or_partner_is_asked_about(league, row, corrected):
    notebook = f"{HEADER}\n10.01.2026;{ROW}\n{row}"
    assert asked(notebook, league) == ["repeat 3: correct add skip"]
    taken = correct_from_rows(league, bring_in(notebook, league, repeat="correct")[1].corrections, OWNER)
    assert stored(league) == [f"2026-01-10 {PARTY}", corrected]
    plan = bring_in(notebook, league)[1]
    assert (plan.skipped, plan.differences) == (2, [])
    [change] = taken.changes
    reverse_change(change.party, change, OWNER, change.pk)
    assert stored(league)[1] == f"2026-01-10 {OTHER_PARTY}"


def test_a_party_of_other_sides_cannot_be_corrected(league):
    notebook = "Дата;A;B;C;D\n10.01.2026;104;57;30;20"
    assert asked(notebook, league) == ["repeat 2: add skip"]


@pytest.mark.parametrize(("before", "after"), [("", "48"), ("48", "")])
def test_a_lone_player_who_was_added_or_taken_out_is_asked_about(league, before, after):
    notebook = "Дата;A;B;C;D\n07.02.2026;104;57;33;"
    bring_in(notebook + before, league)
    assert asked(notebook + after, league) == ["repeat 2: add skip"]


def test_rows_with_only_goats_that_were_all_corrected(league):
    notebook = "Дата;Переможці;Козли\n01.05.2026;{};{}\n{};A;C"
    bring_in(notebook.format("A", "B", "08.05.2026"), league)
    assert len(asked(notebook.format("B", "A", "09.05.2026"), league)) == 2


def test_a_notebook_whose_old_rows_were_cut_off_only_grows(league):
    assert warnings(f"{HEADER}\n10.01.2026;{OTHER_ROW}\n07.02.2026;A + C;101;B + D;9", league) == []


def test_corrected_partners_leave_a_partys_rounds_and_time_in_force(league):
    party = cast.start(league, "A+C B+D", "out / 101", when=datetime(2026, 2, 7, 18, 30, tzinfo=league.zone))
    plan = bring_in(f"{HEADER}\n07.02.2026;B + C;101;A + D;0", league, repeat="correct")[1]
    correct_from_rows(league, plan.corrections, OWNER)
    sheet = cast.sheet(party)
    assert (sheet.seats, sheet.result, sheet.tally.records) == (cast.seats("A+D B+C"), None, (0, 101))
    assert stored(league)[2].startswith("2026-02-07 18:30")


def test_a_date_that_was_corrected_for_every_row_is_asked_about(league):
    assert len(asked(JANUARY.replace("10.01", "07.02"), league)) == 2


def test_another_notebook_may_have_a_score_that_the_league_has(league):
    bring_in(f"{JANUARY};A + C;101;B + D;9\n;A + C;102;B + D;9\n;A + C;103;B + D;9", league)
    assert warnings(f"{HEADER}\n07.02.2026;A + C;101;B + D;9", league) == []


def test_one_answer_serves_many_corrected_rows(league, owner):
    notebook = HEADER + "".join(f"\n07.02.2026;A;{101 + number};B;0" for number in range(60))
    bring_in(notebook, league)
    page = choose(owner, notebook.replace("07.02", "08.02"), league)
    assert "More questions will follow: 10." in page.text
    first = page.context["cards"][0].question
    tap_main(tap_main(page, {"answer-repeat": "correct", f"answer-{first.key}": "skip"}))
    assert [line[:10] for line in stored(league)[2:]] == ["2026-02-07"] + ["2026-02-08"] * 59


@pytest.mark.parametrize(
    ("fate", "right"),
    [
        ("correct", ["104:75", "33:110"]),
        ("skip", ["104:57", "33:110"]),
        ("add", ["104:57", "33:110", "104:75"]),
    ],
)
def test_each_choice_for_a_corrected_score_holds_on_a_second_tap(league, owner, fate, right):
    page = choose(owner, CORRECTED, league)
    page = answer(page, fate)
    assert f"Parties to add: {len(right) - 2}<" in page.text
    assert ("Parties to correct: 1" in page.text) == (fate == "correct")
    form = form_in(page)
    first, second = (said(form.send(owner, follow=True)) for _tap in range(2))
    assert (records(league), second) == (right, first)


@pytest.mark.parametrize("fate", ["correct", "skip", "add"])
def test_a_corrected_row_is_known_from_then_on(league, owner, fate):
    tap_main(answer(choose(owner, CORRECTED, league), fate))
    plan = bring_in(CORRECTED, league)[1]
    assert (plan.skipped, plan.warnings, plan.differences) == (2, [], [])


def test_a_skipped_row_stays_skipped_when_it_is_most_like_another_party(league):
    notebook = f"{HEADER}\n10.01.2026;A + C;104;B + D;75\n;A + C;104;B + D;76"
    bring_in(notebook, league, repeat=["2=add", "3=skip"])
    assert bring_in(notebook, league)[1].skipped == 2


def test_a_party_corrected_on_another_phone_since_the_preview_is_left_alone(league, owner):
    page = answer(choose(owner, CORRECTED, league), "correct")
    correct_party(league.parties.order_by("pk")[0], {"result": [104, 60]}, cast.SURE)
    again = tap_main(page)
    assert (step(again), "104:60" in again.text, "checked" in again.text) == ("questions", True, False)
    assert records(league) == ["104:60", "33:110"]


def test_records_found_later_fill_in_a_party_known_only_by_its_goat(league, owner):
    cast.start(league, "B+D A+C", when=date(2026, 2, 7), goat=1)
    page = choose(owner, f"{HEADER}\n07.02.2026;{ROW}", league)
    tap_main(answer(page, "correct"))
    assert stored(league)[2:] == ["2026-02-07 B+D A+C 57:104"]


def test_a_row_with_only_the_goat_adds_nothing_to_a_party_with_records(league):
    plan = bring_in("Дата;Переможці;Козли\n10.01.2026;B + D;A + C", league)[1]
    assert (plan.skipped, plan.warnings, len(stored(league))) == (1, [], 2)


def test_an_anonymous_players_name_does_not_return(league):
    anonymise_player(player := league.players.get(name="C"))
    player.refresh_from_db()
    plan = bring_in(f"{JANUARY}07.02.2026;{ROW}", league)[1]
    assert (plan.skipped, plan.additions.players, plan.differences) == (2, [], [])
    assert stored(league)[2] == f"2026-02-07 {PARTY}".replace("C", player.name)
    assert '"C"' not in take_out(league).decode()


def test_a_new_name_marked_as_known_is_not_counted(league, owner):
    page = choose(owner, f"{HEADER}\n07.02.2026;Оля + C;104;B + Зоя;57", league)
    assert "New players: 2<" in page.text
    page = update_preview(page, {"same-Оля": "A"})
    assert "New players: 1<" in page.text
    tap_main(page)
    assert (league.players.count(), stored(league)[2]) == (5, "2026-02-07 A+C B+Зоя 104:57")


@pytest.mark.parametrize(("fields", "name"), [({}, "Оля"), ({"answer-name:a": "new"}, "A")])
def test_a_former_name_is_followed_with_a_word_and_can_be_refused(league, owner, fields, name):
    rename_player(league.players.get(name="A"), "Оля")
    page = choose(owner, f"{JANUARY}07.02.2026;{OTHER_ROW}", league)
    assert "Row 4: “A” is taken for “Оля”, whose former name it is." in page.text
    tap_main(page, fields)
    assert stored(league)[2:] == [f"2026-02-07 {OTHER_PARTY}".replace("A", name)]
    assert stored(bring_in(take_out(league))[0]) == stored(league)


def test_a_former_name_at_its_own_players_table_is_asked_about(league, owner):
    rename_player(league.players.get(name="A"), "Оля")
    page = choose(owner, f"{HEADER}\n07.02.2026;A;104;Оля;57", league)
    refused = answer(page, "same")
    assert (refused.status_code, "cannot sit twice" in refused.text) == (422, True)
    tap_main(answer(page, "new"))
    assert stored(league)[2:] == ["2026-02-07 A Оля 104:57"]


def test_a_league_files_seasons_are_named_and_added(league, owner):
    def with_spring(first_day):
        return json.dumps(league_file(seasons=[{"name": "Spring", "from": first_day, "to": "2026-05-31"}]))

    page = choose(owner, with_spring("2026-03-01"), league)
    assert "New seasons:</b> Spring" in page.text
    tap_main(page)
    assert league.seasons.get().first_day == date(2026, 3, 1)
    assert "“Spring” has other days than the file’s" in warnings(with_spring("2026-04-01"), league)[0]
