from datetime import date

import pytest

from scoring.models import Season
from tests.fresh_forms import add_season
from tests.page_forms import form_in, open_form, said

pytestmark = pytest.mark.database


@pytest.fixture
def season(league):
    add_season(league, "Summer", date(2026, 6, 1), date(2026, 8, 31))
    return league.seasons.get()


def page_of(season):
    return f"/l/{season.league.slug}/seasons/{season.pk}/"


def deleted(owner, season):
    """The form that takes it back."""
    page = owner.post(f"{page_of(season)}delete/", follow=True)
    assert not Season.objects.exists()
    return form_in(page, f"{page_of(season)}restore/")


def test_a_season_is_changed_and_keeps_its_address(owner, season):
    open_form(owner, page_of(season)).typed(name="Літо", last_day="2026-09-15").send(owner)
    assert Season.objects.values_list("pk", "name", "last_day").get() == (
        season.pk,
        "Літо",
        date(2026, 9, 15),
    )


def test_it_cannot_take_another_seasons_name(league, owner, season):
    add_season(league, "Winter", date(2026, 1, 1), date(2026, 2, 28))
    page = open_form(owner, page_of(season)).typed(name="Winter").send(owner)
    assert "There is a season with this name already." in page.text
    assert form_in(page).fields["name"] == "Winter"


def test_two_phones_changes_add_up_unless_the_days_would_cross(owner, season):
    first, second, third = (open_form(owner, page_of(season)) for _ in range(3))
    first.typed(first_day="2026-08-01").send(owner)
    second.typed(name="August").send(owner)
    assert "The period ends before it begins." in third.typed(last_day="2026-07-01").send(owner).text
    assert Season.objects.values_list("name", "first_day").get() == ("August", date(2026, 8, 1))


def test_changing_one_that_was_deleted_meanwhile_says_so(owner, season):
    form = open_form(owner, page_of(season)).typed(name="Літо")
    deleted(owner, season)
    assert said(form.send(owner, follow=True)) == ["This season has just been deleted."]


def test_deleting_is_taken_back(owner, season):
    before = Season.objects.values().get()
    deleted(owner, season).send(owner)
    assert Season.objects.values().get() == before


def test_it_does_not_come_back_over_a_new_one_of_its_name(league, owner, season):
    undo = deleted(owner, season)
    add_season(league, "Summer", date(2027, 6, 1), date(2027, 8, 31))
    assert "There is a season with this name already." in undo.send(owner).text
    assert Season.objects.get().first_day.year == 2027


def test_a_damaged_button_brings_nothing_back(owner, season):
    undo = deleted(owner, season)
    assert owner.post(undo.action.replace("was=", "was=x")).status_code == 409
    assert not Season.objects.exists()
