"""Replacing a link can close the league in the same step."""

import pytest

from scoring.core.services.shown_values import Seen
from scoring.core.views.access import Role
from scoring.league.services import leagues
from scoring.models import League
from tests import cast
from tests.fresh_forms import replace_score_link
from tests.league.test_replacing_links import confirming, is_owner, lose_reply, share_form
from tests.page_forms import form_in, said

STILL_OPEN = "The league is still open to watchers. You can close it in Settings."


def closing(league, owner, kind="score"):
    """The question's first button."""
    return form_in(share_form(league, owner, f"{kind}/replace/").send(owner))


def is_closed():
    return League.objects.get().closed


@pytest.mark.parametrize(("kind", "role"), [("score", Role.SCORER), ("owner", Role.OWNER)])
def test_whoever_came_by_the_old_link_reads_no_more(league, owner, kind, role):
    other = cast.visitor(league, role)
    form = closing(league, owner, kind)
    for _ in range(2):
        assert said(form.send(owner, follow=True)) == [
            "The link is replaced. The league is closed to watchers."
        ]
    assert other.get(league.get_absolute_url()).status_code == 404
    assert league.former_keys.count() == 1
    assert is_owner(owner, league)


def test_the_plain_button_leaves_the_league_open(league, owner):
    confirming(league, owner, "score").send(owner)
    assert league.former_keys.exists()
    assert not is_closed()


@pytest.mark.parametrize("closed", [False, True])
def test_only_an_open_league_is_offered_it(league, owner, closed):
    League.objects.update(closed=closed)
    question = share_form(league, owner, "score/replace/").send(owner).text
    assert ("Replace and close to watchers" in question) != closed
    assert ("still see and export everything" in question) != closed


def test_the_owner_is_asked_again_if_the_league_was_opened_meanwhile(league, owner):
    League.objects.update(closed=True)
    form = confirming(league, owner, "score")
    League.objects.update(closed=False)
    assert "Replace and close to watchers" in form.send(owner).text
    assert not league.former_keys.exists()


def test_an_owner_whose_reply_was_lost_gets_back_into_the_league_that_it_closed(league, owner):
    form = closing(league, owner, "owner")
    lose_reply(form, owner)
    assert is_closed()
    form.send(owner)
    assert is_owner(owner, league)


def test_a_repeat_does_not_undo_a_reopening(league, owner):
    form = closing(league, owner)
    form.send(owner, follow=True)
    League.objects.update(closed=False)
    assert STILL_OPEN in form.send(owner, follow=True).text
    assert not is_closed()


def test_a_phone_that_was_overtaken_is_told_that_the_league_is_open(league, owner):
    form = closing(league, owner)
    replace_score_link(league)
    assert STILL_OPEN in form.send(owner, follow=True).text


@pytest.mark.database
def test_a_replacement_that_fails_closes_nothing(league, monkeypatch):
    monkeypatch.setattr(leagues, "new_key", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        leagues.replace_score_link(league, Seen.of({"key": league.score_key}), and_close=True)
    assert not is_closed()
    assert not league.former_keys.exists()
