"""Rules that differ from their preset are never called by its name alone."""

import pytest

from scoring.party.forms.rules import RulesForm
from scoring.party.wording.settings import rules_name
from scoring.rules.settings import PRESETS, Rules
from tests import cast
from tests.page_forms import open_form

HOUSE = {"lone_six": 50, "fish_writes": "all"}
LISTED = ["Which pips count in a fish? Their own and the winner’s", "What does 6-6 alone cost? 50"]


@pytest.mark.parametrize(
    ("settings", "name"),
    [
        (HOUSE, "Classic with changes"),
        ({"lone_blank": 10}, "Classic with changes"),
        ({"partner_pips": "added"}, "Classic with changes"),
        ({"limit": 125, "threshold": 25, "small_penalty": "dropped"}, "Sea goat with changes"),
        ({"fish_tie": "redeal", "deal": 7, "lead": "double", "agreed": "No talk"}, "Classic"),
        ({"limit": 50} | HOUSE, "House rules"),
        ({"shown": "points"}, "Classic with changes"),
        ({"name": "Дідові правила"} | HOUSE, "Дідові правила"),
    ],
)
def test_the_name_is_marked_if_the_scoring_differs(settings, name):
    assert rules_name(Rules.from_json(settings)) == name


def test_the_chip_has_the_mark(league, watcher):
    assert "Classic <i>with changes</i>" in watcher.get(cast.start(league, **HOUSE).get_absolute_url()).text


@pytest.mark.parametrize("preset", PRESETS.values())
def test_a_preset_has_no_departures(preset):
    assert RulesForm(None, preset).departures == []


@pytest.mark.parametrize("path", ["new/", "settings/rules/", "tournaments/new/", "p/{uid}/rules/change/"])
def test_every_rules_form_lists_them(league, owner, path):
    party = cast.start(league, **HOUSE)
    page = owner.get(league.get_absolute_url() + path.format(uid=party.uid))
    assert "hidden" not in page.text.partition('id="departures"')[2].partition(">")[0]
    assert all(f"<li>{line}</li>" in page.text for line in LISTED)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_removes_them_without_scripts_and_the_tied_fish_stays(league, scorer, preset):
    cast.start(league, fish_tie="both", **HOUSE)
    form = open_form(scorer, f"/l/{league.slug}/new/")
    form.typed(mode="alone", name1="P", name2="Q", preset=preset).send(scorer)
    assert league.parties.latest("pk").rules.to_json() == PRESETS[preset].to_json() | {"fish_tie": "both"}


def test_named_rules_are_a_preset_that_brings_its_own_tied_fish(league, scorer):
    named = cast.start(league, "A B", name='Дідові "<b>', fish_tie="both", **HOUSE).rules
    cast.start(league, "C D")
    form = open_form(scorer, f"/l/{league.slug}/new/")
    form.typed(preset=f"named-{named.name}").send(scorer)
    assert league.parties.latest("pk").rules == named
