from scoring.views.access import host_key
from tests import cast


def test_the_host_page_needs_its_link(league, owner):
    assert [owner.get(path).status_code for path in ("/host/", "/host/backup/", f"/host/{'a' * 24}/")] == [
        404
    ] * 3
    assert league.owner_key in cast.visitor().get(f"/host/{host_key()}/", follow=True).text
