from copy import deepcopy

import pytest

from scoring.core.services.shown_values import Seen
from scoring.core.views.access import Role, cookie_name
from scoring.league.services import leagues
from scoring.models import Attempt, League
from tests import cast
from tests.fresh_forms import replace_owner_link, replace_score_link
from tests.page_forms import form_in, open_form, said


def share_form(league, client, action):
    share = f"{league.get_absolute_url()}share/"
    return open_form(client, share, share + action)


def confirming(league, client, kind="owner"):
    return form_in(share_form(league, client, f"{kind}/replace/").send(client)).typed(confirmed="yes")


def lose_reply(form, client):
    cookies = deepcopy(client.cookies)
    form.send(client)
    client.cookies = cookies


def is_owner(client, league):
    return client.get(f"{league.get_absolute_url()}settings/").status_code == 200


@pytest.fixture(params=[False, True], ids=["open", "closed"], autouse=True)
def closed(request, league):
    League.objects.update(closed=request.param)


@pytest.mark.parametrize("kind", ["score", "owner"])
def test_share_opens_on_the_new_link(league, owner, kind):
    page = confirming(league, owner, kind).send(owner, follow=True)
    league.refresh_from_db()
    assert league.links[kind] in page.text
    assert f'id="{kind}" open' in page.text
    assert page.text.count(" open>") == 1


@pytest.mark.parametrize("kind", ["score", "owner"])
def test_the_question_names_its_link_and_tells_an_owner_what_to_do_if_cut_off(league, owner, kind):
    question = share_form(league, owner, f"{kind}/replace/").send(owner).text
    assert f"The old {kind} link will stop working." in question
    assert ("reload the page" in question) == (kind == "owner")


def test_a_lost_reply_is_made_good_by_either_of_its_forms(league, owner):
    asking = share_form(league, owner, "owner/replace/")
    confirmed = form_in(asking.send(owner)).typed(confirmed="yes")
    lose_reply(confirmed, owner)
    assert not is_owner(owner, league)
    cookies = owner.cookies
    for form in (confirmed, asking):
        owner.cookies = deepcopy(cookies)
        assert said(form.send(owner, follow=True)) == ["The link is replaced."]
        assert is_owner(owner, league)
    assert league.former_keys.count() == 1
    assert not Attempt.objects.exists()


@pytest.mark.parametrize("seen", ["its own", None])
def test_the_old_key_alone_lets_nobody_back(league, owner, seen):
    other = cast.visitor(league, Role.OWNER)
    theirs = confirming(league, other)
    confirming(league, owner).send(owner)
    answer = (theirs if seen else theirs.typed(seen=None)).send(other)
    assert answer.status_code in (403, 404)
    assert not is_owner(other, league)
    assert is_owner(owner, league)


@pytest.mark.parametrize("role", [Role.WATCHER, Role.SCORER])
def test_the_form_alone_lets_nobody_in(league, owner, role):
    form, other = confirming(league, owner), cast.visitor(league, role)
    form.send(owner)
    assert form.send(other).status_code in (403, 404)
    assert not is_owner(other, league)


def test_a_retry_gives_nothing_after_a_later_replacement(league, owner):
    form = confirming(league, owner)
    lose_reply(form, owner)
    replace_owner_link(league)
    assert "The owner link was replaced" in form.send(owner).text
    assert not is_owner(owner, league)


def test_a_retry_outlives_a_later_score_link(league, owner):
    form = confirming(league, owner)
    lose_reply(form, owner)
    replace_score_link(league)
    form.send(owner)
    assert is_owner(owner, league)


@pytest.mark.parametrize("is_same_form", [True, False])
def test_two_taps_that_are_both_admitted_replace_once(league, owner, monkeypatch, is_same_form):
    form, replace = confirming(league, owner), leagues.replace_owner_link

    def overtaken(admitted, seen, **options):
        replace(League.objects.get(), seen if is_same_form else Seen.of({"key": admitted.owner_key}))
        return replace(admitted, seen, **options)

    monkeypatch.setattr(leagues, "replace_owner_link", overtaken)
    form.send(owner)
    assert league.former_keys.count() == 1
    assert is_owner(owner, league) == is_same_form


def test_a_stale_form_does_not_replace_the_link_that_another_phone_has_just_made(league, owner):
    form = confirming(league, owner, "score")
    replace_score_link(league)
    page = form.send(owner, follow=True)
    assert said(page) == ["That link had been replaced already. Here is the new one."]
    assert league.links["score"] in page.text


def test_saving_the_old_owner_link_does_not_pass_for_saving_the_new_one(league, owner):
    form = share_form(league, owner, "owner/saved/")
    confirming(league, owner).send(owner)
    assert 'id="owner" open' in form.send(owner, follow=True).text
    assert not League.objects.get().owner_link_saved


def test_no_secret_of_a_replacement_is_stored(league, owner):
    form = confirming(league, owner)
    form.send(owner)
    assert Seen.read(form.fields["seen"]).form_id not in str(cast.everything_stored())
    assert league.owner_key not in owner.cookies[cookie_name(league.slug)].value
