"""Parties with no names, later names and rules, last tiles and named goats, as a phone sends them."""

from datetime import timedelta

import pytest
from django.utils import timezone

from scoring.models import Party
from scoring.party.queries.parties import named_rules
from scoring.rules.settings import PRESETS
from scoring.standings.queries.tables import standings
from scoring.standings.queries.timeline import ALL_TIME
from tests import cast
from tests.party.outbox.sending import clock, item, setup_of, start_item, visible
from tests.party.outbox.test_corrections import correction, of_paper, of_round, taken_back

NOBODY = {"id": None, "name": ""}


def nameless(**parts):
    return start_item(**parts) | {"seats": [[NOBODY] * 2] * 2}


def play(phone, facts, pips, ending="out-0", **fields):
    last = next((row["id"] for row in reversed(visible(facts))), None)
    fields |= {"ending": ending, f"hand{1 - int(ending[4])}": str(pips)}
    return phone.done(item("round", facts["id"], after=last, fields=fields, under=setup_of(facts)))


def naming(facts, line, **parts):
    before, after = ({"seats": seats} for seats in (facts["seats"], start_item(line)["seats"]))
    return correction(facts, before | parts.get("before", {}), after | parts.get("after", {}))


def with_rules(facts, **settings):
    return correction(facts, {"rules": facts["rules"]}, {"rules": facts["rules"] | settings})


def figures(league):
    league.refresh_from_db()
    return {row.names[0]: (row.won, row.goats, row.dry, row.average) for row in standings(league, ALL_TIME)}


def test_a_party_with_no_names_counts_for_nobody_until_they_are_given(phone, league):
    facts = play(phone, phone.done(nameless()), 101)
    assert (facts["written"], league.players.count(), figures(league)) == ([0, 101], 0, {})
    assert "no names counts for nobody" in phone.client.get(f"/l/{league.slug}/standings/").text
    made = naming(facts, "A+C B+D")
    named = phone.done(made)
    assert figures(league) == dict.fromkeys("AC", (1, 0, 1, 0)) | dict.fromkeys("BD", (0, 1, 0, 101))
    assert phone.done(taken_back(made, named))["seats"] == facts["seats"]
    assert figures(league) == {}


def test_two_names_make_its_sides_two_people_and_taking_that_back_makes_them_pairs(phone):
    facts = play(phone, phone.done(nameless()), "20+5")
    [row] = facts["rounds"]
    made = naming(
        facts, "A B", before={"rewritten": [row]}, after={"rewritten": [row | {"hands": [None, 25]}]}
    )
    named = phone.done(made)
    assert (named["written"], Party.objects.get().pairs) == ([0, 25], False)
    assert (phone.done(taken_back(made, named))["rounds"], Party.objects.get().pairs) == ([row], True)


@pytest.mark.parametrize("change", ["names", "rules", "goat"])
def test_what_a_scorer_changed_that_evening_still_counts_when_it_arrives_a_week_later(phone, change):
    facts = play(phone, phone.done(nameless()), 101)
    Party.objects.update(ended=timezone.now() - timedelta(days=7))
    made = {
        "names": naming(facts, "A+C B+D"),
        "rules": with_rules(facts, shown="points"),
        "goat": of_paper(facts, goat=0),
    }[change]
    phone.refused(made, "refused")
    phone.done(made | {"at": clock(days=-7)})
    assert Party.objects.get().changes.count() == 1


def test_named_pairs_do_not_become_two_people(phone):
    phone.refused(naming(phone.done(start_item()), "A B"), "refused")


def test_names_from_a_second_phone_do_not_overwrite_the_first(phone, other_phone):
    facts = phone.done(nameless())
    phone.done(naming(facts, "A+C B+D"))
    assert other_phone.done(naming(facts, "a+c b+d"))["seats"][0][0]["name"] == "A"
    assert "Another phone" in other_phone.refused(naming(facts, "A+B C+E"), "refused")["message"]


def test_a_round_that_was_entered_before_the_names_came_still_counts(phone, other_phone):
    facts = phone.done(nameless())
    phone.done(naming(facts, "A+C B+D"))
    assert play(other_phone, facts, 25)["written"] == [0, 25]


def test_two_tables_with_no_names_are_two_parties(phone, other_phone):
    assert phone.done(nameless())["id"] != other_phone.done(nameless())["id"]


def test_two_rematches_of_a_party_with_no_names_are_one(phone, other_phone):
    ended = play(phone, phone.done(nameless()), 101)["id"]
    assert phone.done(nameless(follows=ended))["id"] == other_phone.done(nameless(follows=ended))["id"]


def test_the_queue_outlasts_a_start_with_no_names_that_is_cancelled(phone):
    ended = play(phone, phone.done(start_item()), 101, "out-0-0")["id"]
    queue = phone.done(item("queue", ended, change={"add": "E"}))["queue"]
    phone.done(item("cancel", phone.done(nameless(follows=ended))["id"]))
    assert phone.facts(Party.objects.get(uid=ended))["queue"] == queue


def test_some_names_without_the_others_are_asked_about(phone):
    start = start_item()
    start["seats"][1][1] = NOBODY
    phone.refused(start, "clash")


def test_parties_with_no_names_are_a_series_and_stand_in_history(phone, league):
    first = play(phone, phone.done(nameless()), 101)
    second = phone.done(nameless(follows=first["id"]))
    assert "Series <b>1:0</b>" in phone.client.get(f"/l/{league.slug}/p/{second['id']}/live/").text
    assert phone.client.get(f"/l/{league.slug}/history/").text.count('<span class="name">They</span>') == 2


def test_the_rule_for_a_tied_fish_is_changed_and_becomes_the_usual_one(phone, league):
    facts = phone.done(start_item())
    facts = phone.done(
        item("round", facts["id"], after=None, fields={"ending": "fish", "hand0": "14", "hand1": "14"})
    )
    made = with_rules(facts, fish_tie="both")
    changed = phone.done(made)
    league.refresh_from_db()
    assert (changed["written"], league.rules.fish_tie) == ([14, 14], "both")
    assert phone.done(taken_back(made, changed))["written"] == [0, 0]
    league.refresh_from_db()
    assert league.rules.fish_tie == "carry"


def test_rules_do_not_overwrite_those_that_another_phone_has_changed(phone, other_phone):
    facts = phone.done(start_item())
    phone.done(with_rules(facts, limit=50))
    other_phone.refused(with_rules(facts, fish_tie="both"), "refused")


@pytest.fixture
def ended_on_a_blank(phone):
    facts = play(phone, phone.done(start_item(rules={"finish_blank": "ends"})), 60, "out-1-0")
    return play(phone, facts, 20, "out-0-0", last="0-0")


def test_a_last_tile_counts_as_a_goat_with_no_records(ended_on_a_blank, league):
    assert (ended_on_a_blank["written"], ended_on_a_blank["rounds"][1]["last"]) == (None, "0-0")
    assert figures(league) == dict.fromkeys("AC", (1, 0, 0, None)) | dict.fromkeys("BD", (0, 1, 0, None))
    assert [side.shown for side in Party.objects.get().sides.all()] == [60, 20]


def test_correcting_the_last_tile_away_reopens_the_party_until_it_is_taken_back(phone, ended_on_a_blank):
    made = of_round(ended_on_a_blank, 2, 20)
    reopened = phone.done(made)
    assert (reopened["written"], Party.objects.get().status) == ([60, 20], "playing")
    assert phone.done(taken_back(made, reopened))["rounds"] == ended_on_a_blank["rounds"]
    assert Party.objects.get().status == "finished"


def test_keeping_that_result_through_a_correction_names_the_goat(phone, ended_on_a_blank):
    party = Party.objects.get()
    address = f"{party.get_absolute_url()}rounds/{ended_on_a_blank['rounds'][1]['id']}/delete/"
    phone.client.post(address, {"revision": party.revision, "consent": "keep"})
    facts = phone.facts(party)
    assert (facts["goat"], facts["result"], len(visible(facts))) == (1, None, 1)


def test_a_named_goat_keeps_the_sheet_and_can_be_taken_back(phone, league):
    facts = play(phone, phone.done(start_item()), 60, "out-0-0")
    made = of_paper(facts, goat=0)
    named = phone.done(made)
    assert (named["rounds"], figures(league)["A"]) == (facts["rounds"], (0, 1, 0, None))
    assert (phone.done(taken_back(made, named))["written"], figures(league)) == ([0, 60], {})


def test_points_are_shown_in_the_other_column_and_averaged_as_penalties(phone, league):
    play(phone, phone.done(start_item(rules={"shown": "points"})), 101, "out-0-0")
    assert [(side.shown, side.record) for side in Party.objects.get().sides.all()] == [(101, 0), (0, 101)]
    assert figures(league)["A"] == (1, 0, 1, 0)


def test_named_rules_are_offered_as_they_were_last_played_by(phone, league):
    for line, rules in [("A B", {"limit": 50}), ("C D", PRESETS["naval"].to_json())]:
        phone.done(start_item(line, rules=rules | {"name": "Дідові правила"}))
    cast.start(league, "E F")
    league.refresh_from_db()
    assert [(rules.name, rules.limit) for rules in named_rules(league)] == [("Дідові правила", 125)]
