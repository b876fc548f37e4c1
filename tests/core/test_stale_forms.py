"""A form left open never undoes a later change unseen."""

from datetime import date, timedelta

import pytest
from django.utils import timezone, translation

from scoring.models import League, Player
from scoring.party.services.corrections import correct_party
from scoring.rules.settings import Rules
from tests import cast
from tests.addresses import address, furnish
from tests.fresh_forms import (
    anonymise_player,
    change_league,
    merge_players,
    play_again,
    rename_player,
    retire_player,
    reverse_change,
    set_usual_rules,
)
from tests.page_forms import form_in, open_form, said

NOT_AGAIN = "This was done before, and has been changed since."


@pytest.fixture
def ids(league):
    return furnish(league)


@pytest.fixture
def opened(owner, ids):
    return lambda name, page=None: open_form(owner, address(page or name, ids), address(name, ids))


@pytest.fixture
def party(league, ids):
    return league.parties.get(uid=ids["uid"])


@pytest.fixture
def player(ids):
    return Player.objects.get(pk=ids["player_id"])


def change(league, **values):
    league.refresh_from_db()
    change_league(league, **{key: getattr(league, key) for key in ("name", "time_zone", "closed")} | values)


def test_settings_left_open_do_not_reopen_the_league(league, owner, opened):
    form = opened("settings").typed(name="Park")
    change(league, closed=True)
    page = form.send(owner, follow=True)
    league.refresh_from_db()
    assert league.closed
    assert league.name == "Park"
    assert said(page) == ["Saved. These later changes stay: Close the league to watchers — yes."]


def test_a_clash_is_shown_with_what_was_typed_and_can_then_be_saved(league, owner, opened):
    form = opened("settings").typed(name="Park", time_zone="Asia/Tokyo")
    change(league, name="Garage", closed=True)
    before = cast.everything_stored()
    page = form.send(owner)
    assert page.status_code == 422
    assert "Meanwhile this became “Garage”" in page.text
    assert cast.everything_stored() == before

    form_in(page).send(owner)
    assert League.objects.values_list("name", "time_zone", "closed").get() == ("Park", "Asia/Tokyo", True)


def test_a_mistake_in_a_stale_form_does_not_make_it_fresh(league, owner, opened):
    form = opened("settings").typed(name="x" * 100)
    change(league, closed=True)
    form_in(form.send(owner)).typed(name="Park").send(owner)
    assert League.objects.values_list("name", "closed").get() == ("Park", True)


def test_a_form_that_opened_the_league_once_does_not_open_it_again(league, owner, opened):
    change(league, closed=True)
    form = opened("settings").typed(closed=None)
    form.send(owner)
    assert not League.objects.get().closed
    change(league, closed=True)
    form.typed(name="Park").send(owner)
    assert League.objects.values_list("name", "closed").get() == ("Park", True)


def test_a_form_reached_again_with_back_can_be_changed(league, owner, opened):
    form = opened("settings")
    for name in ("Park", "Garage"):
        assert form.typed(name=name).send(owner).status_code == 302
    assert "Meanwhile this became “Garage”" in form.send(owner).text


@pytest.mark.parametrize("seen", ["", "x", "0" * 32 + ".name", "\0", "0" * 32 + ".a-000000000000" * 99])
def test_a_spoilt_marker_saves_nothing(league, owner, opened, seen):
    assert "arrived incomplete" in opened("settings").typed(name="Park", seen=seen).send(owner).text
    assert League.objects.get().name == "Yard"


def test_usual_rules_keep_what_was_changed_meanwhile(league, owner, opened):
    form = opened("usual_rules").typed(lone_blank="25")
    set_usual_rules(league, Rules(limit=151))
    form.send(owner)
    assert League.objects.get().rules == Rules(limit=151, lone_blank=25)


def test_usual_rules_show_a_clash(league, owner, opened):
    form = opened("usual_rules").typed(limit="125")
    set_usual_rules(league, Rules(limit=151, deal=7))
    page = form.send(owner)
    assert "Meanwhile this became “151”" in page.text
    form_in(page).send(owner)
    assert League.objects.get().rules == Rules(limit=125, deal=7)


def test_a_new_party_form_left_open_does_not_bring_the_old_rules_back(league, owner, opened):
    form = opened("new_party").typed(name1="P", name2="Q", name3="R", name4="S")
    for limit in (125, 151):
        set_usual_rules(league, Rules(limit=limit))
    assert form.send(owner).status_code == 302
    assert League.objects.get().rules.limit == 151


def test_a_rematch_leaves_the_owners_rules_for_a_day(league):
    party = cast.start(league, limit=125)
    cast.start(league)
    set_usual_rules(league, Rules(limit=151))
    party = play_again(party, change_partners=False)
    assert League.objects.get().rules.limit == 151
    League.objects.update(settings_replaced=timezone.now() - timedelta(hours=25))
    play_again(party, change_partners=False)
    assert League.objects.get().rules.limit == 125


def test_rules_newly_chosen_for_a_party_are_still_remembered(league):
    set_usual_rules(league, Rules(limit=151))
    cast.start(league, limit=125)
    assert League.objects.get().rules.limit == 125


def test_a_name_left_untouched_does_not_undo_anonymising(owner, opened, player):
    form = opened("edit_player")
    anonymise_player(player)
    form.send(owner)
    assert Player.objects.get(pk=player.pk).name == "Anonymous 1"


def test_two_new_names_clash(owner, opened, player):
    form = opened("edit_player").typed(name="Anna")
    rename_player(player, "Alla")
    page = form.send(owner)
    assert "Meanwhile this became “Alla”" in page.text
    form_in(page).send(owner)
    assert Player.objects.get(pk=player.pk).name == "Anna"


def test_a_repeat_does_not_retire_someone_who_has_come_back(owner, opened, player):
    form = opened("retire_player", "edit_player")
    form.send(owner)
    retire_player(player, retired=False)
    assert NOT_AGAIN in form.send(owner).text
    assert not Player.objects.get(pk=player.pk).retired


def test_a_repeat_does_not_add_a_forgotten_name_again(league, owner, opened):
    form = opened("add_player", "players").typed(name="Pavlo")
    form.send(owner)
    anonymise_player(league.players.get(name="Pavlo"))
    assert NOT_AGAIN in form.send(owner).text
    assert "pavlo" not in str(cast.everything_stored()).lower()


def test_another_form_is_still_told_that_a_name_is_taken(owner, opened):
    assert "in the league already" in opened("add_player", "players").typed(name="a").send(owner).text


def test_a_repeat_brings_a_deleted_season_back_only_when_asked_again(league, owner, opened):
    form = opened("seasons").typed(name="Winter", first_day="2026-01-01", last_day="2026-02-28")
    form.send(owner)
    league.seasons.all().delete()
    page = form.send(owner)
    assert NOT_AGAIN in page.text
    assert not league.seasons.exists()
    form_in(page).send(owner)
    assert league.seasons.get().name == "Winter"


def test_a_question_is_asked_again_when_its_name_has_changed(owner, opened, player):
    form = form_in(opened("anonymise_player", "edit_player").send(owner))
    rename_player(player, "Alla")
    page = form.send(owner)
    assert "The name “Alla”" in page.text
    assert Player.objects.get(pk=player.pk).name == "Alla"
    form_in(page).send(owner)
    assert Player.objects.get(pk=player.pk).name == "Anonymous 1"


def test_a_repeat_does_not_forget_a_name_that_was_given_back(owner, opened, player):
    form = form_in(opened("anonymise_player", "edit_player").send(owner))
    form.send(owner)
    rename_player(player, "A")
    assert NOT_AGAIN in form.send(owner).text


def test_a_player_is_anonymous_in_any_language(player):
    with translation.override("uk"):
        anonymise_player(player)
    before = cast.everything_stored("League")
    anonymise_player(player)
    assert cast.everything_stored("League") == before


def test_a_merged_players_forms_and_page_say_where_they_went(league, owner, ids):
    cast.start(league, "F B")
    first, second, third = (league.players.get(name=name) for name in "DEF")
    gone = ids | {"player_id": first.pk}
    form = open_form(owner, address("edit_player", gone), address("retire_player", gone))
    merge_players(first, second)
    merge_players(second, third)
    assert "merged with another" in form.send(owner).text
    assert owner.get(address("player", gone)).url == address("player", ids | {"player_id": third.pk})


def test_only_the_deleting_form_learns_that_the_league_is_gone(league, owner, opened):
    form = form_in(opened("delete_league", "settings").send(owner))
    assert form.send(cast.visitor()).status_code == 403
    form.send(owner)
    assert form.typed(proof="a" * 24).send(cast.visitor()).status_code == 404


def test_a_correction_leaves_the_fields_that_it_did_not_touch(owner, opened, party):
    form = opened("change_date").typed(day="2026-05-09")
    for facts in ({"note": "Hail"}, {"start": {"written": [5, 0], "remembered": [0, 0], "carried": 0}}):
        correct_party(party, facts, cast.SURE)
    page = form.send(owner)
    assert "Note — Hail" in page.text
    form_in(page).send(owner)
    party.refresh_from_db()
    assert party.note == "Hail"
    assert party.day == date(2026, 5, 9)


def test_a_partys_rules_keep_what_was_changed_meanwhile(owner, opened, party):
    form = opened("change_rules").typed(limit="125")
    correct_party(party, {"rules": Rules(limit=151, lone_blank=25).to_json()}, cast.SURE)
    page = form.send(owner)
    assert "Meanwhile this became “151”" in page.text
    form_in(form_in(page).send(owner)).send(owner)
    assert cast.sheet(party).rules == Rules(limit=125, lone_blank=25)


def test_seats_left_open_do_not_bring_a_forgotten_name_back(owner, opened, party, player):
    form = opened("change_seats").typed(name4="P")
    anonymise_player(player)
    form_in(form.send(owner)).send(owner)
    assert cast.sheet(party).seats == (("Anonymous 1", "C"), ("B", "P"))


def test_seats_sent_twice_in_another_spelling_do_not_clash(owner, opened):
    form = opened("change_seats").typed(name4="e")
    assert [form.send(owner).status_code for _ in range(2)] == [302, 302]


def test_a_date_left_open_does_not_move_with_the_time_zone(league, owner, opened, party):
    form, started = opened("change_date").typed(note="Sun"), party.started
    change(league, time_zone="Asia/Tokyo")
    form_in(form.send(owner)).send(owner)
    party.refresh_from_db()
    assert party.note == "Sun"
    assert party.started == started


def test_a_round_corrected_meanwhile_is_shown_before_it_is_written_over(owner, opened, party):
    form = opened("correct_round").typed(hand1="25", check=None)
    opened("correct_round").typed(hand1="37", check=None).send(owner)
    correct_party(party, {"note": "Hail"}, cast.SURE)
    refusal = form.send(owner).context["refusal"]["message"]
    assert "37" in refusal.partition("This round is now")[2]


@pytest.mark.parametrize("page", ["log", "toast"])
def test_taking_back_is_not_repeated_once_the_change_was_put_back(owner, opened, party, page):
    shown = opened("change_date").typed(note="Hail").send(owner, follow=True)
    log = f"{party.get_absolute_url()}changes/"
    action = f"{log}{party.changes.latest('pk').pk}/reverse/"
    if page == "log":
        shown = owner.get(log)
    form = form_in(shown, action)
    form.send(owner)
    reverse_change(party, party.changes.latest("pk"), cast.SURE)
    assert "changed on another phone" in form.send(owner).text
    assert cast.sheet(party).party.note == "Hail"
    open_form(owner, log, action).send(owner)
    assert cast.sheet(party).party.note == "Rain"
