import re
from urllib.parse import urljoin

import pytest

from scoring.demo.sample_league import make_demo
from scoring.models import League
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.table_rows import final_rows
from tests import cast
from tests.tournament.organiser import Organiser
from tests.transfer.in_and_out import bring_in
from tests.transfer.league_file.test_tournaments import EXAMPLE

PAGES = ["", "stages/1/", "grid/", "screen/", "print/draw/", "print/sheets/", "print/table/"]


def test_the_table_says_which_rule_parted_two_neighbours(db):
    tournaments = bring_in(EXAMPLE)[0].tournaments.order_by("name")
    round_robin, knockout, swiss, mixer = (
        [row.note for row in final_rows(ShownTournament(each))] for each in tournaments
    )
    among_level = "Lower by wins among the level: 0, and 1 above"
    assert round_robin == ["", among_level, "", "", among_level]
    assert knockout[1:4] == [
        "Lost the final",
        "Won the fixture for third place",
        "Lost the fixture for third place",
    ]
    assert swiss[1].startswith("Lower by opponents’ wins")
    assert mixer[2] == "Lower by mean difference: +33, and +41 above"


@pytest.mark.parametrize("format", ["round_robin", "knockout", "swiss", "mixer"])
def test_names_stay_text_on_every_page(league, format):
    cup = Organiser(league, format, "<i>A <i>B <i>C <i>D <i>E", stages=2, name="<i>Cup")
    cup.paper()
    own = [f"fixtures/{cup.key()}/", "entrants/", f"players/{cup.id_of('<i>A')}/"]
    for page in [*PAGES, *own]:
        text = cup.client.get(cup.home + page).text
        assert "&lt;i&gt;Cup" in text
        assert "<i>" not in text


def test_a_player_sees_where_and_with_whom_and_the_phone_remembers_who_they_are(league, watcher):
    cup = Organiser(league, "mixer", "A B C D E", stages=2)
    [[ours, theirs]], [resting] = cup.sides(0), cup.shown.resting.labels
    name, partner = ours.split(" + ")
    seat = watcher.get(f"{cup.home}players/{cup.id_of(name)}/").context["own"].seat
    assert seat.fixture.table == "1"
    assert seat.partner == partner
    assert seat.opponents == theirs
    assert watcher.get(cup.home, follow=True).context["own"].name == name
    assert "own" not in watcher.get(f"{cup.home}?everyone", follow=True).context
    own = watcher.get(f"{cup.home}players/{cup.id_of(resting)}/").context["own"]
    assert own.remark == "You sit this stage out."
    assert own.seat.stage == "Stage 2"
    assert not own.seat.fixture.can_start


@pytest.mark.parametrize("page", ["", "stages/1/", "screen/", "grid/"])
def test_an_open_page_hears_of_a_round_and_of_nothing_else(league, watcher, page):
    cup = Organiser(league, "knockout", "A B")
    party = cup.start()
    seen = re.search('data-seen="(.*?)"', watcher.get(cup.home + page).text)[1]
    assert watcher.get(f"{cup.home}{page}live/?seen={seen}").content == b""
    cast.play(party, "out / 37")
    assert "<b>37</b>" in watcher.get(f"{cup.home}{page}live/?seen={seen}").text


def test_the_big_screen_shows_everyone_of_the_largest_tournament_on_its_slides(league, watcher):
    cup = Organiser(league, "swiss", " ".join(f"P{number}" for number in range(127)), stages=7)
    cup.paper()
    slides = watcher.get(f"{cup.home}screen/").context["slides"]
    assert len({row.label for slide in slides for row in slide.get("rows", [])}) == 127
    assert len({fixture.key for slide in slides for fixture in slide.get("fixtures", [])}) == 63
    # With no scripts, each reload shows the next slide, and the first comes after the last.
    for asked, shown in [(2, 2), (len(slides) + 1, 1)]:
        page = watcher.get(f"{cup.home}screen/?page={asked}").text
        assert re.findall(r'class="slide"( hidden)?\s*>', page).index("") == shown - 1
        assert f'; url=?page={shown + 1}"' in page


def test_the_code_is_of_the_watch_link_which_a_closed_league_lacks(league, owner):
    cup = Organiser(league, "knockout", "A B")
    assert owner.get(f"{cup.home}screen/").context["link"].path == cup.home
    League.objects.update(closed=True)
    assert 'class="qr"' not in owner.get(f"{cup.home}screen/").text


def test_the_sample_league_has_a_finished_mixer_among_its_parties(db):
    league = make_demo(80)
    assert league.parties.count() == 80
    assert ShownTournament(league.tournaments.get()).champions


@pytest.mark.parametrize("called", [0, 1])
def test_every_link_on_the_owners_page_opens(league, called):
    cup = Organiser(league, "swiss", "A B C D", stages=2, called=called)
    links = re.findall('<a [^>]*?href="(.*?)"', re.sub(r"\s+", " ", cup.client.get(cup.home).text))
    assert len(links) > 20
    for link in set(links):
        assert cup.client.get(urljoin(cup.home, link), follow=True).status_code == 200, link


def test_a_tournament_that_is_only_drawn_is_not_listed_as_under_way(league):
    cup, listed = Organiser(league, "knockout", "A B", called=0), f"{league.get_absolute_url()}tournaments/"
    assert "Not started yet" in cup.client.get(listed).text
    cup.decide("next", stage=0)
    assert "Under way" in cup.client.get(listed).text
