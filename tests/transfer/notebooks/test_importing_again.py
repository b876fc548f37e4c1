"""A notebook that is imported again after it, or the league, has changed."""

import json
from datetime import date

import pytest

from scoring.services.corrections import correct_party
from tests import cast
from tests.fresh_forms import anonymise_player, rename_player
from tests.page_forms import form_in, said
from tests.transfer.files import bring_in, league_file, take_out
from tests.transfer.notebooks.pages import choose, step, stored, tap_main, update_preview
from tests.transfer.notebooks.tables import HEADER, OTHER_PARTY, OTHER_ROW, PARTY, ROW, warnings

JANUARY = f"{HEADER}\n10.01.2026;{ROW}\n;{OTHER_ROW}\n"
CORRECTED = JANUARY.replace("57", "75")


@pytest.fixture(autouse=True)
def january(league):
    bring_in(JANUARY, league)


def choice(page, fate):
    [(repeat, choices)] = page.context["repeats"]
    return {f"repeat-{repeat.row.uid}": next(value for value, *_shown in choices if value.startswith(fate))}


def records(league):
    return [line.split()[-1] for line in stored(league)]


def test_a_grown_notebook_adds_only_its_new_rows_without_a_warning(league):
    plan = bring_in(f"{JANUARY};A + C;101;B + D;9\n07.02.2026;{ROW}", league)[1]
    assert (len(plan.additions.parties), plan.skipped, plan.warnings) == (2, 2, [])


def test_a_corrected_score_is_warned_of(league):
    [warning] = warnings(CORRECTED, league)
    assert warning.startswith("Row 2: The league already has a party of these players on this day: 104:57.")


@pytest.mark.parametrize("row", [f"11.01.2026;{OTHER_ROW}", f";{OTHER_ROW}".replace("D", "Зоя")])
def test_a_corrected_date_or_name_is_warned_of(league, row):
    [warning] = warnings(f"{HEADER}\n10.01.2026;{ROW}\n{row}", league)
    assert warning.startswith(
        "Row 3: The league has a party much like it that is not in the file: 10.01.2026"
    )


def test_another_notebook_with_the_same_records_is_not_doubted(league):
    assert warnings(JANUARY.replace("10.01", "07.02"), league) == []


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
    page = update_preview(page, choice(page, fate))
    assert f"Parties to add: {len(right) - 2}<" in page.text
    assert ("Parties to correct: 1" in page.text) == (fate == "correct")
    form = form_in(page)
    first, second = (said(form.send(owner, follow=True)) for _tap in range(2))
    assert (records(league), second) == (right, first)


def test_a_corrected_row_is_known_from_then_on(league, owner):
    page = choose(owner, CORRECTED, league)
    tap_main(page, choice(page, "correct"))
    plan = bring_in(CORRECTED, league)[1]
    assert (plan.skipped, plan.warnings, plan.differences) == (2, [], [])


def test_a_party_corrected_on_another_phone_since_the_preview_is_left_alone(league, owner):
    page = choose(owner, CORRECTED, league)
    correct_party(league.parties.order_by("pk")[0], {"result": [104, 60]}, cast.SURE)
    again = tap_main(page, choice(page, "correct"))
    assert "It has changed in the league since the preview." in again.text
    assert records(league) == ["104:60", "33:110"]


def test_records_found_later_fill_in_a_party_known_only_by_its_goat(league, owner):
    cast.start(league, "B+D A+C", when=date(2026, 2, 7), goat=1)
    page = choose(owner, f"{HEADER}\n07.02.2026;{ROW}", league)
    tap_main(page, choice(page, "correct"))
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


@pytest.mark.parametrize(("fields", "name"), [({}, "Оля"), ({"apart-A": "on"}, "A")])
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
    assert (page.status_code, step(page)) == (422, "clash")
    tap_main(tap_main(page, {"apart-A": "on"}))
    assert stored(league)[2:] == ["2026-02-07 A Оля 104:57"]


def test_a_league_files_seasons_are_named_and_added(league, owner):
    def with_spring(first_day):
        return json.dumps(league_file(seasons=[{"name": "Spring", "from": first_day, "to": "2026-05-31"}]))

    page = choose(owner, with_spring("2026-03-01"), league)
    assert "New seasons:</b> Spring" in page.text
    tap_main(page)
    assert league.seasons.get().first_day == date(2026, 3, 1)
    assert "“Spring” has other days than the file’s" in warnings(with_spring("2026-04-01"), league)[0]
