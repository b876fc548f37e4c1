from tests import cast


def test_home_lists_a_visited_league_until_it_is_forgotten(league, party, watcher):
    assert "Yard" not in watcher.get("/").text
    watcher.get(league.get_absolute_url())
    assert party.get_absolute_url() in watcher.get("/").text
    home = watcher.post(f"{league.get_absolute_url()}forget/", follow=True)
    assert home.redirect_chain == [("/", 302)]
    assert home.status_code == 200
    assert "Yard" not in home.text


def test_health(db):
    assert cast.visitor().get("/healthz").status_code == 200
