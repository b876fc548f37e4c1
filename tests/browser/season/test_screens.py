"""What the season's screens say of whatever a keeper tells them."""

from itertools import combinations

import pytest

from tests.browser.test_card import LONG, WATCH_LETTERING, overlap
from tests.standings.evening_parties import party

SHOW = """([season, address]) => {
  let asked = 0;
  kit.keeper.season = () => (asked++, season);
  history.replaceState(null, "", `#${address}`);
  const { markup, section } = kit.panels.get(kit.shownPanel())();
  kit.byId("panel").innerHTML = markup?.html ?? section.innerHTML;
  return asked;
}"""
SPRING = {"key": "season-2", "name": "Spring", "first": "2026-03-01", "last": "2026-05-31"}
WINTER = {"key": "season-1", "name": "Winter", "first": "2025-12-01", "last": "2026-02-28"}
SCREENS = [
    "standings",
    "standings-card",
    "history",
    "player?name=A",
    "player?name=A&other=B",
    "evening?day=2026-05-01",
    "evening-card?day=2026-05-01",
]


def won(line, day="2026-05-01"):
    """The first side wins."""
    return party(line, 20, 101) | {"day": day, "date": day}


@pytest.fixture
def show(open_season):
    page = open_season("en")

    def panel_at(address, **told):
        season = {
            "lines": [won("A B"), won("A C"), won("C B", "2026-01-10")],
            "seasons": [],
            "today": "2026-05-09",
            "placesBy": "wins",
            "leastParties": None,
            "more": {"standings": [], "history": []},
        }
        assert page.evaluate(SHOW, [season | told, address]) == 1, "the keeper is asked once"
        return page.locator("#panel")

    return panel_at


def rows_of(panel):
    return [" ".join(row.split()) for row in panel.locator("tbody tr").all_inner_texts()]


@pytest.mark.parametrize(
    ("query", "seasons", "chosen"),
    [
        ("", [SPRING, WINTER], "Spring"),
        ("", [WINTER], "All time"),
        ("?period=season-9", [SPRING], "Spring"),
        ("?period=season-1", [SPRING] * 9 + [WINTER], "Winter"),
    ],
)
def test_the_chosen_period(show, query, seasons, chosen):
    assert show(f"standings{query}", seasons=seasons).locator("[aria-current]").inner_text() == chosen


def test_places_by_rating_are_the_servers_and_dated(show):
    winter = WINTER | {"ratings": {"B": 1001, "C": 999}}
    told = {
        "placesBy": "rating",
        "ratings": {"b": 990, "C": 1010},
        "asOf": "Tuesday 21:40",
        "seasons": [winter],
    }
    panel = show("standings", **told)
    assert "Places by the server’s rating, as of Tuesday 21:40" in panel.inner_text()
    assert rows_of(panel) == [
        "1 C 2 1 1 1010",
        "2 B 2 0 2 990",
        "No place: no rating from the server yet",
        "– A 2 2 0 –",
    ]
    assert rows_of(show("standings?period=season-1", **told)) == ["1 B 1 0 1 1001", "2 C 1 1 0 999"]


def test_the_table_says_why_somebody_has_no_place(show):
    panel = show("standings", lines=[won("D A"), won("A B"), won("B A")], placesBy="share", leastParties=2)
    assert rows_of(panel) == [
        "1 B 2 1 1 50%",
        "2 A 3 1 2 33%",
        "No place: fewer than 2 parties",
        "– D 1 1 0 100%",
    ]


def test_a_name_is_spelt_as_in_its_newest_party_whatever_the_period(show):
    lines = [won("Мар’яна B"), won("МАР'ЯНА b", "2026-01-10")]
    assert rows_of(show("standings", lines=lines)) == ["1 Мар’яна 2 2 0", "2 B 2 0 2"]
    assert rows_of(show("player?name=b&period=season-1", lines=lines, seasons=[WINTER])) == [
        "Мар’яна 1 0 : 1"
    ]


def test_every_screen_says_how_fresh_it_is_and_what_the_phone_lacks(show):
    for screen in SCREENS:
        caveat = (
            show(screen, freshness="As of Tuesday.", heldFrom="2026-05-02").locator(".caveat").inner_text()
        )
        assert caveat == "As of Tuesday. This phone holds only the parties since 2 May 2026.", screen
    assert show("standings?period=month", heldFrom="2026-05-01").locator(".caveat").inner_text() == ""


def test_no_movement_is_claimed_from_what_the_phone_does_not_know(show):
    lines = [won("B A", "2026-05-05"), won("A B")]

    def text(**told):
        return show("standings-card?period=week", lines=lines, **told).locator("img").get_attribute("alt")

    assert "1. B: 1 win, 0 goats ▲1" in text()
    assert "▲" not in text(heldFrom="2026-05-01")
    assert "▲" not in text(placesBy="rating", ratings={"A": 1000, "B": 1000})


def test_the_editions_offers_stand_at_the_foot(show):
    more = {
        "standings": [{"title": "Players", "panel": "players"}],
        "history": [{"title": "All", "address": "/h/"}],
    }
    assert show("standings", more=more).get_by_text("Players").get_attribute("data-panel") == "players"
    assert (
        show("history", more=more).get_by_role("link", name="All", exact=True).get_attribute("href") == "/h/"
    )


def drawn(page, names, **figures):
    """Each piece of text on the picture, and the picture's height."""
    row = {"place": 12, "figure": "100%", "wins": 48, "goats": 36, "moved": -10} | figures
    words = dict.fromkeys(("title", "heading", "subtitle"), LONG[2])
    card = words | {"figureHeading": "Рейтинг", "standings": [row | {"name": name} for name in names]}
    page.evaluate(f"() => {WATCH_LETTERING}")
    height = page.evaluate("(card) => kit.drawTable(card).height", card | {"notes": LONG[:2]})
    return page.evaluate("lettered"), height


def test_twelve_rows_read_at_300_pixels_wide(open_season):
    pieces, height = drawn(open_season("uk"), ["Степанович"] * 12)
    sizes = [
        piece["size"] * 300 / 1080 for piece in pieces if piece["text"] in ("Степанович", "12", "48", "36")
    ]
    assert len(sizes) == 48
    assert min(sizes) >= 15
    assert height / 1080 < 1.4


@pytest.mark.parametrize("names", [LONG * 4, [f"{LONG[0]} + {LONG[1]}", "Оля + Ян", LONG[2]]])
def test_the_longest_texts_stay_inside_the_picture_and_apart(open_season, names):
    pieces, height = drawn(open_season("uk"), names, wins=4800, goats=3600)
    assert len(pieces) >= 6 * len(names)
    for piece in pieces:
        assert 30 <= piece["left"] < piece["right"] <= 1050, piece
        assert 10 <= piece["top"] < piece["bottom"] <= height - 10, piece
    assert [pair for pair in combinations(pieces, 2) if overlap(*pair)] == []
