import re

import pytest

from scoring.core.views.access import Role
from scoring.models import League
from scoring.party.services.corrections import correct_party
from tests import cast
from tests.fresh_forms import play_again, rename_player, replace_score_link

pytestmark = pytest.mark.database


@pytest.fixture(params=["party", "league"])
def poll(request, party, scorer):
    url = (party if request.param == "party" else party.league).get_absolute_url()
    seen = re.search(r'data-seen="([^"]+)"', scorer.get(url).text)[1]
    return lambda: scorer.get(f"{url}live/", {"seen": seen}, headers=cast.HTMX)


def test_the_usual_answer_is_empty_after_one_read(poll, django_assert_num_queries):
    with django_assert_num_queries(1):
        answer = poll()
    assert (answer.status_code, answer.content) == (200, b"")


def test_a_round_arrives(poll, party):
    cast.play(party, "out / 47")
    assert ">47<" in poll().text


def test_a_new_name_arrives(poll, league):
    rename_player(league.players.get(key="a"), "Anna")
    assert "Anna" in poll().text


def test_lost_access_is_noticed_though_nothing_else_changed(poll, league):
    replace_score_link(league)
    assert poll().text
    League.objects.update(closed=True)
    assert poll().json()["reason"] == "access"


def test_several_tables_each_show_their_tally(league, watcher):
    cast.start(league, "A B", "out / 31")
    cast.start(league, "C D E", "out / 14 / 57")
    page = watcher.get(league.get_absolute_url()).text
    assert re.findall(r"<b>(\d+)</b>", page) == ["0", "14", "57", "0", "31"]


def test_a_change_is_rendered_once_for_each_role_and_language(
    league, party, django_assert_num_queries, monkeypatch
):
    monkeypatch.setattr("scoring.middleware.polling._SHARED_FOR_SECONDS", 10**9)

    def ask(role, language):
        headers = cast.HTMX | {"Accept-Language": language}
        return cast.visitor(league, role).get(f"{party.get_absolute_url()}live/", headers=headers).text

    first = ask(Role.SCORER, "en")
    assert "who went out?" in first
    assert "data-ending" not in ask(Role.WATCHER, "en")
    assert "хто вийшов?" in ask(Role.SCORER, "uk")
    with django_assert_num_queries(1):
        assert ask(Role.SCORER, "en") == first


def test_deleting_a_rematch_offers_it_again(league, scorer):
    ended = cast.start(league, "A B", "out / 101")
    sequel, url = play_again(ended, change_partners=False), f"{ended.get_absolute_url()}live/"
    assert "To the next party" in scorer.get(url, headers=cast.HTMX).text
    correct_party(sequel, {"deleted": True}, cast.SURE)
    assert "Rematch" in scorer.get(url, headers=cast.HTMX).text
