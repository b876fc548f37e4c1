import logging
from uuid import uuid4

import pytest

from kozel_scores.logs import KeylessFormatter
from scoring.core.views.access import Role, cookie_name
from scoring.models import League
from tests import cast
from tests.addresses import furnish
from tests.page_forms import confirm, form_in, open_form

pytestmark = pytest.mark.database


def role(client, league):
    return client.get(league.get_absolute_url()).context["visit"].role


def test_a_link_gives_its_role_and_is_never_used_up(league):
    for _ in range(2):
        client = cast.visitor()
        answer = client.get(league.links["score"])
        cookie = answer.cookies[cookie_name(league.slug)]
        assert (answer.url, cookie["samesite"], cookie["httponly"]) == (league.links["watch"], "Lax", True)
        assert role(client, league) is Role.SCORER


def test_a_lesser_link_never_lowers_a_role(league, owner):
    owner.get(league.links["score"])
    owner.get(league.links["watch"])
    assert role(owner, league) is Role.OWNER


@pytest.mark.parametrize(("who", "kinds"), [(Role.WATCHER, 1), (Role.SCORER, 2), (Role.OWNER, 3)])
def test_a_phone_passes_on_no_more_than_it_has_and_never_localhost(league, who, kinds):
    page = cast.visitor(league, who).get(f"{league.get_absolute_url()}share/").text
    assert page.count('class="qr"') == kinds
    keys = [league.slug, league.score_key, league.owner_key]
    assert [key for key in keys if key in page] == keys[:kinds]
    assert "localhost" not in page.partition("<body")[2]


def test_replacing_the_owner_link_keeps_only_this_phone(league, owner):
    other, old = cast.visitor(league, Role.OWNER), league.links["owner"]
    share = f"{league.get_absolute_url()}share/"
    question = open_form(owner, share, f"{share}owner/replace/").send(owner)
    assert "will lose its rights" in question.text
    assert role(other, league) is Role.OWNER
    form_in(question).typed(confirmed="yes").send(owner)
    assert (role(owner, league), role(other, league), other.get(old).status_code) == (
        Role.OWNER,
        Role.WATCHER,
        404,
    )


def test_joining_by_a_pasted_link_from_an_old_address(league):
    client = cast.visitor()
    client.post("/join/", {"link": f"Заходь! http://192.168.0.7:8101{league.links['score']} "})
    assert role(client, league) is Role.SCORER


@pytest.mark.parametrize("link", ["", "/join/" + "a" * 24, "/l/" + "a" * 16, "<b>\0"])
def test_joining_by_a_mistyped_link(db, link):
    page = cast.visitor().post("/join/", {"link": link})
    assert (page.status_code, "replaced or mistyped" in page.text) == (422, True)


def test_deleting_a_league_leaves_the_others_alone(league, owner):
    other = League.objects.create()
    furnish(other)
    before = cast.everything_stored("AbsentLeague")
    furnish(league)
    confirm(owner.post(f"{league.get_absolute_url()}delete/"))
    assert cast.everything_stored("AbsentLeague") == before | {"League": before["League"][1:]}


def test_a_new_league_may_need_a_code(db, settings):
    settings.CREATE_CODE = "сезам"
    form = {"id": uuid4(), "mode": "alone", "name1": "A", "name2": "B"}
    assert 'name="code"' in cast.visitor().get("/").text
    assert "not the code" in cast.visitor().post("/new/", form | {"code": "x"}).text
    assert not League.objects.exists()
    assert cast.visitor().post("/new/", form | {"code": "сезам"}).status_code == 302


def test_no_key_reaches_the_log(league):
    record = logging.makeLogRecord(
        {"msg": "Failed: %s and %s", "args": (league.links["owner"], "/host/secret/")}
    )
    assert KeylessFormatter().format(record) == "Failed: /join/…/ and /host/…/"
    [handler] = [each for each in logging.getLogger().handlers if each.name == "stderr"]
    assert handler.format(record).endswith("Failed: /join/…/ and /host/…/")
