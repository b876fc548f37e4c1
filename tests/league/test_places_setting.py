"""The owner chooses what places go by."""

import pytest

from scoring.league.services.leagues import update_league
from scoring.models import League
from tests import cast
from tests.page_forms import form_in, open_form, said


@pytest.fixture
def form(league, owner):
    return open_form(owner, f"{league.get_absolute_url()}settings/")


def chosen():
    return League.objects.values_list("places_by", "least_parties").get()


def test_the_choice_is_saved_and_can_be_sent_twice(form, owner):
    for _ in range(2):
        assert form.typed(places_by="share", least_parties="5").send(owner).status_code == 302
        assert chosen() == ("share", 5)


def test_a_blank_minimum_is_automatic(league, owner):
    update_league(league, least_parties=10)
    open_form(owner, f"{league.get_absolute_url()}settings/").typed(least_parties=" ").send(owner)
    assert chosen() == ("share", None)


def test_open_pages_are_redrawn_and_the_timeline_is_kept(league, form, owner):
    form.typed(places_by="rating").send(owner)
    after = League.objects.get()
    assert after.page_epoch != league.page_epoch
    assert after.history_epoch == league.history_epoch


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        *[({"places_by": text}, "Choose wins, win share or rating.") for text in (None, "", "goats")],
        *[
            ({"least_parties": text}, "Enter a whole number from 1 to 1000.")
            for text in ("0", "-1", "1001", "2.5", "ten", "9" * 30)
        ],
    ],
)
def test_bad_input_is_explained_and_saves_nothing(form, owner, typed, error):
    before = cast.everything_stored()
    page = form.typed(name="Park", **typed).send(owner)
    assert page.status_code == 422
    assert error in page.text
    assert cast.everything_stored() == before


def test_a_form_left_open_keeps_a_later_choice(league, form, owner):
    update_league(league, places_by="wins")
    page = form.typed(name="Park").send(owner, follow=True)
    assert chosen() == ("wins", None)
    assert said(page) == ["Saved. These later changes stay: Places go by — Number of wins."]


def test_two_different_choices_clash(league, form, owner):
    update_league(league, places_by="wins")
    page = form.typed(places_by="rating").send(owner)
    assert "Meanwhile this became “Number of wins”" in page.text
    assert chosen() == ("wins", None)
    form_in(page).send(owner)
    assert chosen() == ("rating", None)
