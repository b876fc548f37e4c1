from tests import cast


def test_pages_carry_a_strict_policy(db):
    page = cast.visitor().get("/")
    assert page["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in page["Content-Security-Policy"]
    assert "HX-Request" in page["Vary"]


def test_a_page_whose_address_holds_a_key_passes_on_no_path(league, watcher):
    assert watcher.get(f"{league.links['owner']})")["Referrer-Policy"] == "strict-origin"
