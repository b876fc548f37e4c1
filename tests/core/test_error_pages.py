import pytest

from scoring.party.views import page as party_views
from tests import cast


@pytest.mark.parametrize(("language", "words"), [("uk", "Тут нічого немає"), ("en", "Nothing here")])
def test_not_found_is_ours_and_translated(db, language, words):
    page = cast.visitor().get("/no-such-page/", headers={"Accept-Language": language})
    assert (page.status_code, words in page.text) == (404, True)


def test_a_crash_is_ours_too(party, monkeypatch):
    monkeypatch.setattr(party_views, "load_sheet", lambda party: 1 / 0)
    client = cast.visitor(raise_request_exception=False)
    page = client.get(party.get_absolute_url(), headers={"Accept-Language": "uk"})
    assert (page.status_code, "На сервері стався збій" in page.text) == (500, True)
    assert "The server failed" in client.get(party.get_absolute_url(), headers=cast.HTMX).json()["message"]


@pytest.mark.parametrize(
    ("origin", "offered"), [("http://localhost", True), ("http://elsewhere.example", False)]
)
def test_our_own_stale_form_can_be_sent_again(db, origin, offered):
    page = cast.visitor(enforce_csrf_checks=True).post("/new/", {"name1": "Оля"}, headers={"Origin": origin})
    assert (page.status_code, 'name="name1" value="Оля"' in page.text) == (403, offered)
