from datetime import date
from uuid import uuid4

import pytest

from scoring.models import League, Party
from scoring.rules.settings import PRESETS, FishTie
from scoring.rules.step import Score
from tests import cast

pytestmark = pytest.mark.database


def form(**fields):
    return {
        "id": uuid4(),
        "mode": "pairs",
        "known": "records",
        "name1": "Оля",
        "name2": "Іван",
        "name3": "Ґанна",
        "name4": "Євген",
    } | fields


def latest():
    return cast.sheet(Party.objects.latest("pk"))


def test_the_first_party_makes_the_league_and_its_owner(db):
    client = cast.visitor()
    page = client.post("/new/", form(time_zone="America/Toronto"), follow=True)
    assert "who went out?" in page.text
    assert latest().seats == (("Оля", "Іван"), ("Ґанна", "Євген"))
    assert League.objects.get().time_zone == "America/Toronto"
    assert "Owner" in client.get("/").text


@pytest.mark.parametrize(
    ("reported", "kept"),
    [
        ("Europe/Kiev", "Europe/Kyiv"),
        ("Europe/Uzhgorod", "Europe/Kyiv"),
        ("Asia/Calcutta", "Asia/Kolkata"),
        ("Europe/Bratislava", "Europe/Bratislava"),
        ("UTC", "UTC"),
        ("Mars/Olympus", "Europe/Kyiv"),
    ],
)
def test_the_browsers_time_zone_goes_by_its_present_name(db, reported, kept):
    client = cast.visitor()
    client.post("/new/", form(time_zone=reported))
    league = League.objects.get()
    assert league.time_zone == kept
    settings = client.get(f"{league.get_absolute_url()}settings/").text
    assert f'value="{kept}" selected' in settings
    assert "Kiev" not in settings


def test_a_double_tap_makes_one_league_and_both_answers_give_the_key(db):
    data = form()
    first, second = (cast.visitor().post("/new/", data) for _ in range(2))
    assert first.url == second.url
    assert [each.value.partition(".")[0] for each in second.cookies.values()] == [
        League.objects.get().owner_key
    ]
    assert Party.objects.count() == 1


def test_lone_players_may_leave_chairs_empty(scorer, league):
    scorer.post(f"/l/{league.slug}/new/", form(mode="alone", name2=" "))
    assert latest().seats == (("Оля",), ("Ґанна",), ("Євген",))


def test_a_known_name_in_another_case_is_the_same_player(scorer, league):
    scorer.post(f"/l/{league.slug}/new/", form())
    scorer.post(f"/l/{league.slug}/new/", form(name1="ІВАН", name2=" оля", another="yes"))
    assert (league.players.count(), league.pairs.count(), league.parties.count()) == (4, 2, 2)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_fills_in_its_settings_without_javascript(db, preset):
    cast.visitor().post("/new/", form(preset=preset, filled_from="classic", limit=101, threshold=13))
    assert latest().rules == PRESETS[preset]


def test_the_league_remembers_its_rules_and_earlier_parties_keep_theirs(scorer, league, party):
    scorer.post(f"/l/{league.slug}/new/", form(preset="sea", limit=150, fish_tie="both"))
    assert scorer.post(f"/l/{league.slug}/new/", form(another="yes")).status_code == 302
    assert (latest().rules.limit, latest().rules.threshold, latest().rules.fish_tie) == (
        150,
        25,
        FishTie.BOTH,
    )
    assert cast.sheet(party).rules == PRESETS["classic"]


def test_continuing_from_paper(db):
    cast.visitor().post("/new/?kind=paper", form(written2=34, written4=78, remembered4=7, carried=22))
    assert latest().tally.score == Score((34, 78), (0, 7), 22)


def test_entering_a_finished_party(db):
    cast.visitor().post("/new/?kind=finished", form(written2=104, written4=57, day="2026-05-10"))
    assert (latest().tally.goats, latest().party.when, latest().party.counts) == (
        (0,),
        date(2026, 5, 10),
        True,
    )


@pytest.mark.parametrize(
    ("kind", "fields", "field", "words"),
    [
        ("new", {"name3": "ОЛЯ"}, "name3", "cannot sit twice"),
        ("new", {"name4": ""}, "name4", "Pairs need four names"),
        ("new", {"mode": "alone", "name2": "", "name3": "", "name4": ""}, "name2", "at least two"),
        ("new", {"name2": "я" * 61}, "name2", "Too long"),
        ("new", {"limit": "1001"}, "limit", "Enter a whole number from 1 to 1000"),
        ("new", {"threshold": ""}, "threshold", "Enter a whole number"),
        ("paper", {"written2": "34"}, "written4", "even if it is 0"),
        ("paper", {"written2": "34", "written4": "101"}, "written4", "reached the limit"),
        ("finished", {"written2": "0", "written4": "0", "day": "2026-05-10"}, "written2", "no goat"),
        ("finished", {"written2": "1", "written4": "101", "day": "2026-02-31"}, "day", "not a date"),
    ],
)
def test_bad_input_is_explained_kept_and_not_stored(db, kind, fields, field, words):
    page = cast.visitor().post(f"/new/?kind={kind}", form(**fields))
    assert page.status_code == 422
    assert words in page.text.split(f'id="id_{field}_error">')[1].split("</p>")[0]
    assert all(f'value="{value}"' in page.text for value in ["Оля", *filter(None, fields.values())])
    assert f'name="mode" value="{form(**fields)["mode"]}" checked' in page.text
    assert not League.objects.exists()


def test_rematch_twice_is_one_party(scorer, league):
    ended = cast.start(league, "A+C B+D", "out / 125", limit=125)
    urls = {scorer.post(f"{ended.get_absolute_url()}rematch/").url for _ in range(2)}
    assert urls == {latest().party.get_absolute_url()}
    assert (latest().seats, latest().rules.limit, latest().in_play) == (cast.seats("A+C B+D"), 125, True)
    assert urls.pop() in scorer.get(ended.get_absolute_url()).text


def test_changing_partners_goes_through_every_pairing(scorer, league, party):
    for _ in range(2):
        scorer.post(f"{latest().party.get_absolute_url()}rematch/", {"change_partners": ""})
    assert league.pairs.count() == 6


def test_winners_stay_in_their_chairs(scorer, league):
    ended = cast.start(league, "A+C B+D", "101 / out")
    form = scorer.get(f"/l/{league.slug}/new/?winners={ended.uid}").context["form"]
    assert [form[f"name{chair}"].value() for chair in (1, 2, 3, 4)] == ["B", "D", None, None]
