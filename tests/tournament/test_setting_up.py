import pytest

from scoring.models import League
from scoring.tournament.forms.name_lists import read_entries
from scoring.tournament.views.describing import ShownTournament
from tests import cast
from tests.fresh_forms import new_seen
from tests.page_forms import form_in, open_form, said

FOR_FORMATS = cast.HTMX | {"HX-Target": "formats"}
EIGHT = "A, B, C, D, E, F, G, H"


@pytest.fixture
def form(league, owner):
    return open_form(owner, f"{league.get_absolute_url()}tournaments/new/").typed(look=None)


def entrants(league):
    shown = ShownTournament(league.tournaments.get())
    return [shown.label(entrant) for entrant in range(len(shown.plan.entrants))]


def pairs(league):
    return {frozenset(label.split(" + ")) for label in entrants(league)}


def test_a_list_is_read_as_people_paste_it():
    pasted = "Хто грає в суботу:\n8 Віра і Гриць\n"
    pasted += "1. Оля\r\n2) Іван , Ґанна;\n\n- Євген+Марія\n• Smith, Jr\nSmith, Jr\nC++ + Іван"
    assert read_entries(pasted, {"smith, jr", "c++", "іван"}) == [
        *[("Віра", "Гриць"), ("Оля",), ("Іван", "Ґанна"), ("Євген", "Марія")],
        *[("Smith, Jr",), ("Smith, Jr",), ("C++", "Іван")],
    ]


@pytest.mark.parametrize(
    "line",
    [
        *["{}\t{}", "{}\t{}\t", "7\t{}\t{}", "{}, {}", "{},{}", "7. {}; {}", "{} / {}", "{}/{}"],
        *["{} & {}", "{} І {}", "{} та {}", "{} - {}", "- {} — {}"],
    ],
)
def test_pasted_pairs_are_split_as_an_import_splits_them_and_stand(league, form, owner, line):
    written = [("Оля", "Іван"), ("Петро Коваль", "Анна-Марія"), ("Ґанна", "Тарас"), ("Люба", "Юра")]
    form.typed(names="\r\n".join(line.format(*pair) for pair in written), format="round_robin").send(owner)
    assert pairs(league) == set(map(frozenset, written))


@pytest.mark.parametrize(
    ("pasted", "read"),
    [
        ("Оля, Іван", "Оля|Іван"),
        ("Оля\tІван", "Оля+Іван"),
        ("1\tОля\t050 123 45 67\n2\tІван\t067 765 43 21", "Оля|Іван"),
        ("Пара 1: Оля + Іван\nПара 2: Люба, Юра.", "Оля+Іван|Люба+Юра"),
        ("Оля, Іван, Петро,\nЛюба, Юра", "Оля|Іван|Петро|Люба|Юра"),
        ("Оля\tІван\tПетро", "Оля|Іван|Петро"),
        ("Оля / Іван, Люба / Юра", "Оля+Іван|Люба+Юра"),
        ("Іван - старший\nІван з Полтави\nАнна-Марія", "Іван - старший|Іван з Полтави|Анна-Марія"),
        ("Тарас з Любою\nЛюба-Юра\nЮра Коваль", "Тарас+Люба|Люба+Юра|Юра Коваль"),
    ],
)
def test_a_list_of_people_is_not_taken_for_pairs(pasted, read):
    assert "|".join(map("+".join, read_entries(pasted, {"люба", "юра"}))) == read


def test_one_pair_by_hand_may_have_a_comma_and_the_page_shows_the_pairs_that_it_read(league, form, owner):
    page = form.typed(names="A, B\nC\nD\nE\nF", format="round_robin").send(owner, headers=FOR_FORMATS)
    assert "<span>A + B</span>" in page.text
    form.typed(names="A, B\nC\nD\nE\nF", format="round_robin", pairing="hand", by_hand="C, F").send(owner)
    assert pairs(league) == {frozenset("AB"), frozenset("CF"), frozenset("DE")}


def test_each_format_says_what_it_means_for_this_many_people(form, owner):
    page = form.typed(names=f"{EIGHT}, I, J, K, L", best_of="3").send(owner, headers=FOR_FORMATS)
    assert [offer.means for offer in page.context["form"].offers] == [
        "12 players: 11 stages, 66–99 parties.",
        "6 pairs: 5 stages, 30–45 parties.",
        "6 pairs: 3 stages, 12–18 parties.",
        "6 pairs: 3 stages, 18–27 parties.",
    ]


def test_looking_stores_nothing_and_keeps_what_was_typed(form, owner):
    before = cast.everything_stored()
    page = form.typed(names="A, B, C, D, E", limit="125", look="1").send(owner)
    assert "5 players: 5 stages, 5 parties." in page.text
    assert 'value="125"' in page.text
    assert cast.everything_stored() == before


def test_ticked_and_typed_people_enter_under_the_tournaments_own_rules(league, form, owner):
    cast.start(league, "A B")
    ticked = list(league.players.values_list("pk", flat=True))
    form.typed(here=ticked, names="C, D, E", stages="2", tables="1", limit="125").send(owner)
    tournament = league.tournaments.get()
    assert sorted(entrants(league)) == list("ABCDE")
    assert len(tournament.plan["stages"]) == 2
    assert tournament.rules.limit == 125
    league.refresh_from_db()
    assert league.rules.limit == 101


def test_pairs_by_rating_join_the_strongest_and_the_weakest(league, form, owner):
    for line in ["A B", "A B", "A B", "C D"]:
        cast.start(league, line, result=(0, 101))
    form.typed(names="A, B, C, D", format="knockout", pairing="rating").send(owner)
    assert pairs(league) == {frozenset("AB"), frozenset("CD")}


def test_the_best_rated_get_the_byes(league, form, owner):
    cast.start(league, "C A", result=(0, 101))
    form.typed(names="A, B, C", format="knockout", entry="alone").send(owner)
    assert entrants(league) == ["C", "B", "A"]
    assert ShownTournament(league.tournaments.get()).resting.labels == ["C"]


def test_pairs_by_hand_stand_and_the_last_two_pair_themselves(league, form, owner):
    form.typed(names="A + B, C, D, E, F", format="round_robin", pairing="hand", by_hand="c + F").send(owner)
    assert pairs(league) == {frozenset("AB"), frozenset("CF"), frozenset("DE")}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"names": "A, B, C"}, "needs at least 4, and there are 3"),
        ({"names": "A, B, C, D", "format": "swiss"}, "there are 2. A pair is one entrant"),
        ({"names": ", ".join(f"P{each}" for each in range(65))}, "at most 64, and there are 65"),
        ({"names": "A, B, C, D, a"}, "a is entered twice"),
        ({"names": "A, B, C, D, E", "format": "knockout"}, "even number of players, and there are 5"),
        ({"names": EIGHT, "stages": "8"}, "from 1 to 7"),
        ({"names": EIGHT, "format": "swiss", "stages": "3"}, "from 1 to 2"),
        ({"names": "A, B, C, Taras +1"}, "write the guest’s name"),
        ({"names": "A + B + C, D"}, "“A + B + C”: A side is one player or two"),
        ({"names": EIGHT, "format": "swiss", "pairing": "hand", "by_hand": "A+B"}, "no partner yet: C, D"),
        ({"names": EIGHT, "format": "swiss", "pairing": "hand", "by_hand": "A+Z"}, "Z is in a pair, but"),
        ({"names": EIGHT, "format": "swiss", "pairing": "hand", "by_hand": "A+B,A+C"}, "A is entered twice"),
        ({"names": EIGHT, "title": "cup"}, "has a tournament of this name"),
    ],
)
def test_bad_input_names_its_cause_keeps_what_was_typed_and_stores_nothing(league, form, owner, typed, cause):
    cast.tournament(league, "knockout", "X Y")
    before = cast.everything_stored()
    page = form.typed(**typed).send(owner)
    assert page.status_code == 422
    assert cause in page.text
    assert typed["names"] in page.text
    assert cast.everything_stored() == before


def test_the_list_and_the_format_can_change_until_a_fixture_has_begun(league, owner):
    tournament = cast.tournament(league, "knockout", "A+B C+D")
    home, everyone = tournament.get_absolute_url(), list(league.players.values_list("pk", flat=True))
    edit = open_form(owner, f"{home}edit/").typed(look=None, here=everyone, format="round_robin")
    edit.typed(names="E, F").send(owner)
    assert pairs(league) == {frozenset("AB"), frozenset("CD"), frozenset("EF")}
    walkover = {"fixture": cast.fixture_keys(tournament)[0], "side": 0, "seen": new_seen()}
    owner.post(f"{home}decide/walkover/", walkover)
    assert "A fixture has begun" in edit.typed(names="G, H").send(owner).text
    assert "A fixture has begun" in said(owner.get(f"{home}edit/", follow=True))[-1]


def test_someone_with_no_league_gets_from_the_home_page_to_a_draw(db):
    newcomer = cast.visitor()
    assert 'href="/new/tournament/"' in newcomer.get("/").text
    page = open_form(newcomer, "/new/tournament/").typed(name="Club").send(newcomer, follow=True)
    page = form_in(page).typed(look=None, names=EIGHT).send(newcomer, follow=True)
    assert page.context["visit"].league.name == "Club"
    assert "Start the tournament" in page.text


def test_a_new_league_for_a_tournament_needs_the_servers_code(db, settings):
    settings.CREATE_CODE, newcomer = "goat", cast.visitor()
    form = open_form(newcomer, "/new/tournament/")
    assert "This is not the code" in form.typed(code="sheep").send(newcomer).text
    assert not League.objects.exists()
    assert form.typed(code="goat").send(newcomer).status_code == 302
