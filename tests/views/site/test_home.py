from tests import cast


def test_home_lists_a_visited_league_until_it_is_forgotten(league, party, watcher):
    assert "Yard" not in watcher.get("/").text
    watcher.get(league.get_absolute_url())
    assert party.get_absolute_url() in watcher.get("/").text
    assert "Yard" not in watcher.post(f"{league.get_absolute_url()}forget/", follow=True).text


def test_health(db):
    assert cast.visitor().get("/healthz").status_code == 200
