"""Numbers from paper that look like a slip get a note, and a finished party's result can be corrected."""

from datetime import date

import pytest

from scoring.models import Party
from scoring.party.wording.paper import notes_on_day
from scoring.rules.paper import sides_remembering_too_much
from scoring.rules.settings import PRESETS, Rules
from scoring.rules.step import Score
from tests import cast
from tests.page_forms import form_in, open_form, said


def entering(league, scorer, kind, **typed):
    form = open_form(scorer, f"/l/{league.slug}/new/?kind={kind}")
    return form.typed(mode="alone", name1="A", name2="B", **{"written1": "110", "written2": "45"} | typed)


@pytest.mark.parametrize(
    ("kind", "typed", "note"),
    [
        ("finished", {"written1": "11"}, "11 : 45: nobody has reached 101.<br>Goat: B"),
        ("finished", {"written1": "99999", "written2": "5"}, "99999 : 5: that is far beyond 101."),
        ("finished", {"written1": "150", "written2": "104"}, "150 : 104: both sides have reached 101."),
        ("finished", {"day": "2162-05-09"}, "The date 09.05.2162 is in the future."),
        ("finished", {"day": "2162-05-09", "known": "goat", "goat": "1"}, "is in the future."),
        ("finished", {"day": "1926-05-09"}, "The date 09.05.1926 is over half a century ago."),
        ("paper", {"written1": "30", "remembered1": "50"}, "A: these rules would not leave 50 remembered."),
        ("paper", {"written1": "30", "carried": "999"}, "Eggs of 999 are unusually many."),
    ],
)
def test_a_likely_slip_is_saved_only_once_its_note_has_been_seen(league, scorer, kind, typed, note):
    form = entering(league, scorer, kind, **typed)
    form.send(scorer)
    page = form.send(scorer)
    assert note in page.text
    assert not Party.objects.exists()
    assert form_in(page).send(scorer).status_code == 302
    assert Party.objects.count() == 1


@pytest.mark.parametrize(
    ("kind", "typed"),
    [
        ("finished", {}),
        ("finished", {"written2": "110"}),
        ("finished", {"written1": "50", "written2": "20", "limit": "50"}),
        ("paper", {"written1": "30", "remembered1": "12", "carried": "22"}),
    ],
)
def test_likely_numbers_get_no_note(league, scorer, kind, typed):
    assert entering(league, scorer, kind, **typed).send(scorer).status_code == 302


@pytest.mark.parametrize(("year", "notes"), [(1975, 1), (1976, 0), (2026, 0)])
def test_an_old_notebook_is_no_slip(year, notes):
    assert len(notes_on_day(date(year, 5, 9), today=date(2026, 5, 9))) == notes


@pytest.mark.parametrize(
    ("kind", "field", "number"),
    [("finished", "written3", "120"), ("finished", "written3", "0"), ("paper", "remembered3", "7")],
)
def test_a_number_with_no_name_is_refused_and_kept(league, scorer, kind, field, number):
    page = entering(league, scorer, kind, written1="90", **{field: number}).send(scorer)
    assert page.context["form"].errors == {"name3": ["Enter a name, or erase the numbers under it."]}
    assert form_in(page).fields[field] == number
    assert not Party.objects.exists()


def test_a_record_that_is_out_of_sight_needs_no_name(league, scorer):
    entering(league, scorer, "finished", known="goat", goat="2", written3="120").send(scorer)
    assert cast.sheet(Party.objects.get()).tally.goats == (1,)


def test_a_goat_that_is_out_of_sight_is_not_taken(league, scorer):
    form = entering(league, scorer, "finished", known="goat", goat="1", name3="C", name4="D")
    assert "Choose who was the goat." in form.typed(mode="pairs").send(scorer).text


def test_another_slip_gets_its_own_note(league, scorer):
    noted = form_in(entering(league, scorer, "finished", written1="11").send(scorer))
    assert "far beyond" in noted.typed(written1="1100").send(scorer).text
    assert noted.typed(written1="110").send(scorer).status_code == 302


@pytest.mark.parametrize(
    ("path", "typed", "note"),
    [
        ("result/", {"result0": "11", "result1": "45"}, "nobody has reached 101"),
        ("start/", {"remembered0": "50"}, "would not leave 50 remembered"),
        ("date/", {"day": "2162-05-09"}, "is in the future"),
        ("date/", {"day": "1926-05-09"}, "over half a century ago"),
    ],
)
def test_a_correction_gets_the_same_notes(party, scorer, path, typed, note):
    page = open_form(scorer, party.get_absolute_url() + path).typed(**typed).send(scorer)
    assert note in page.text
    assert not party.changes.exists()
    form_in(page).send(scorer)
    assert party.changes.count() == 1


@pytest.mark.parametrize(
    ("rules", "sides"),
    [
        (Rules(), [1, 3]),
        (PRESETS["opening"], [2, 3]),
        (PRESETS["sea"], []),
        (Rules.from_json({"small_penalty": "dropped"}), [0, 1, 2, 3]),
        (Rules(threshold=0), [0, 1, 2, 3]),
    ],
)
def test_what_can_be_remembered_goes_by_the_rules(rules, sides):
    assert sides_remembering_too_much(rules, Score((0, 0, 30, 30), (12, 13, 12, 13), 0)) == sides


@pytest.mark.parametrize("settings", [{"small_penalty": "dropped"}, {"threshold": 0}])
def test_rules_that_remember_nothing_ask_for_no_remembered_points(league, scorer, settings):
    party = cast.start(league, "A B", **settings)
    address = f"{party.get_absolute_url()}start/"
    assert "Remembered" not in scorer.get(address).text
    open_form(scorer, address).typed(written0="30").send(scorer)
    assert cast.records(party) == (30, 0)


@pytest.fixture
def finished(league):
    return cast.start(league, "A B", result=(11, 45))


def test_a_finished_party_offers_to_correct_its_result_and_not_its_start(finished, scorer, watcher):
    here = finished.get_absolute_url()
    assert "Correct the result" in scorer.get(f"{here}live/").text
    assert "Correct the result" not in watcher.get(f"{here}live/").text
    menu = scorer.get(f"{here}menu/").text
    assert "Correct the result" in menu
    assert "Numbers from paper" not in menu
    open_form(scorer, f"{here}result/").typed(result0="110").send(scorer)
    assert cast.sheet(finished).tally.goats == (0,)


def test_its_result_cannot_be_left_blank(finished, scorer):
    page = (
        open_form(scorer, f"{finished.get_absolute_url()}result/").typed(result0="", result1="").send(scorer)
    )
    assert "Enter the record, even if it is 0." in page.text
    assert "Leave all blank" not in page.text


def test_numbers_from_paper_are_not_saved_under_a_result_that_was_fixed_meanwhile(party, scorer):
    here = party.get_absolute_url()
    form = open_form(scorer, f"{here}start/").typed(written0="30")
    open_form(scorer, f"{here}result/").typed(result0="101", result1="20").send(scorer)
    assert "Correct the result itself." in said(form.send(scorer, follow=True))[-1]
    assert cast.sheet(party).tally.start == Score.blank(2)
