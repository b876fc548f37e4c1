"""Seven people play an evening by each way of seating, and the page is held to a count made here."""

import json
import re
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import combinations
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.at_the_table import league_address
from tests.browser.evening.yard import arrive, go_home, lose_signal, names_waiting, sides_on
from tests.browser.pocket.in_hand import PARTY, Pocket
from tools.phone import PLAYERS

WAITING = ["Марія", "Петро", "Софія"]
LATECOMER = "Тарас"
WAYS = {"winners": "Переможці лишаються", "everyone": "Усі міняються"}
WINNING_SIDES = [0, 1, 1, 0, 1, 1, 0]


class Count:
    """The evening as a pencil would keep it."""

    def __init__(self):
        self.sides, self.line = [list(PLAYERS[:2]), list(PLAYERS[2:])], list(WAITING)
        self.gone, self.results = set(), []

    @property
    def seated(self):
        return self.sides[0] + self.sides[1]

    def tally(self, outcome):
        return Counter(name for result in self.results for name in result[outcome])

    def finish(self, winner):
        self.results.append({"won": self.sides[winner], "goat": self.sides[1 - winner]})

    def seat(self, sides):
        got_up = [name for name in self.seated if name not in self.gone]
        self.sides = sides
        self.line = [name for name in self.line + got_up if name not in self.seated]

    def winners_stay(self):
        getting_up = {*self.results[-1]["goat"], *self.gone}
        line = iter(self.line)
        return [[next(line) if name in getting_up else name for name in side] for side in self.sides]

    def fairest_tables(self):
        """Of those who have played least, every table with the fewest old partnerships."""
        played = self.tally("won") + self.tally("goat")
        here = [name for name in self.line + self.seated if name not in self.gone]
        partnerships = Counter(frozenset(side) for result in self.results for side in result.values())
        costs = {
            frozenset([one, other]): (
                sum(played[name] for name in one | other),
                partnerships[one] + partnerships[other],
            )
            for one, other in combinations(map(frozenset, combinations(here, 2)), 2)
            if not one & other
        }
        return [table for table, cost in costs.items() if cost == min(costs.values())]

    def series(self):
        meetings = [each for each in self.results if as_table(each.values()) == as_table(self.sides)]
        return [sum(set(each["won"]) == set(side) for each in meetings) for side in self.sides]

    def summary(self):
        won, goats = self.tally("won"), self.tally("goat")
        return {name: [won[name], goats[name]] for name in won + goats}

    def chief_goats(self):
        worst = {name: (goats, -wins - goats) for name, (wins, goats) in self.summary().items()}
        return {name for name, each in worst.items() if each == max(worst.values())}


def as_table(sides):
    return frozenset(map(frozenset, sides))


def zone_just_past_midnight():
    behind = (datetime.now(UTC).hour + 11) % 24 - 11
    return f"Etc/GMT{behind:+d}"


def begin_before_midnight(phone, zone):
    """Moves the first party back. The others start by the clock, which is past midnight."""
    yesterday = f"{datetime.now(ZoneInfo(zone)) - timedelta(hours=2):%Y-%m-%d}"
    if isinstance(phone, Pocket):
        [kept] = phone.stored()
        party = kept["party"] | {"started": f"{yesterday}T23:20:00{kept['party']['started'][19:]}"}
        entry = json.dumps({"version": 1, "party": party, "roundIds": [], "queue": kept.get("queue")})
        phone.page.evaluate("([key, entry]) => (localStorage[key] = entry)", [PARTY + party["id"], entry])
        phone.reload()
    else:
        phone.tap("Меню партії", "Дата й примітка")
        phone.page.locator("[name=day]").fill(yesterday)
        phone.page.locator("[name=time]").fill("23:20")
        phone.tap("Зберегти")
        phone.wait_until_ready()


def expect_series(phone, count, *, meetings):
    series = phone.page.locator(".series b")
    if meetings:
        expect(series).to_have_text(":".join(map(str, count.series())))
    else:
        expect(series).to_have_count(0)


def play(phone, count, winner):
    met_before = sum(count.series())
    expect_series(phone, count, meetings=met_before)
    phone.save(count.sides[winner][0], "35")
    count.finish(winner)
    expect(phone.page.locator(".goat-name")).to_have_text(" + ".join(count.sides[1 - winner]))
    expect_series(phone, count, meetings=met_before)


def seat_next(phone, count, way):
    key = phone.page.locator(".offer", has_text=WAYS[way])
    offered = [label.split(" + ") for label in key.locator(".name").all_text_contents()]
    key.click()
    sides = sides_on(phone)
    assert sides == offered
    if way == "winners":
        assert sides == count.winners_stay()
    else:
        assert as_table(sides) in count.fairest_tables()
    count.seat(sides)
    expect(phone.page.locator(".queue-count b")).to_have_text(str(len(count.line)))
    if way == "winners":
        expect(phone.page.locator(".queue-line .name")).to_have_text(f"Далі: {', '.join(count.line[:2])}")


def expect_summary(page, count):
    expect(page.locator(".evening .results .result")).to_have_count(len(count.results))
    people = page.locator(".evening-people tbody tr").all()
    rows = [row.locator(".name, td").all_inner_texts() for row in people]
    assert {name.strip(): [int(won), int(goats)] for name, won, goats, *_ in rows} == count.summary()
    named = page.locator(".evening-goat").inner_text()
    assert {name for name in count.summary() if re.search(name, named)} == count.chief_goats()


@pytest.mark.parametrize(
    ("sit_down", "way", "past_midnight"),
    [("server", "winners", False), ("server", "everyone", True), ("pocket", "winners", True)],
    indirect=["sit_down"],
)
def test_seven_people_play_an_evening(sit_down, new_phone, way, past_midnight):
    zone = zone_just_past_midnight()
    phone, count = sit_down({"limit": "30"}, timezone_id=zone), Count()
    if past_midnight:
        begin_before_midnight(phone, zone)
    arrive(phone, *WAITING)

    for number, winner in enumerate(WINNING_SIDES[:6], 1):
        if number == 2:
            lose_signal(phone)
        if number == 3:
            arrive(phone, LATECOMER)
            count.line.append(LATECOMER)
        if number == 4:
            # One leaves from the table under one way, and from the line under the other.
            leaver = count.sides[winner][1] if way == "winners" else count.line.pop()
            go_home(phone, leaver)
            count.gone.add(leaver)
        if number == 6:
            phone.regain_signal()
        play(phone, count, winner)
        if number < 6:
            seat_next(phone, count, way)
    phone.tap("Реванш")
    assert sides_on(phone) == count.sides
    play(phone, count, WINNING_SIDES[6])
    expect(phone.page.locator(".series b")).to_have_text("1:1")

    phone.expect_all_sent()
    phone.tap("Підсумок вечора")
    expect_summary(phone.page, count)
    if not isinstance(phone, Pocket):
        expect_the_server_to_agree(new_phone(), phone, count)


def expect_the_server_to_agree(watcher, phone, count):
    party = phone.page.url.partition("#")[0]
    watcher.open(party)
    expect(watcher.page.locator(".series b")).to_have_text("1:1")
    watcher.page.locator(".queue-line").click()
    expect(names_waiting(watcher)).to_have_text(count.line)
    watcher.open(f"{party}evening/")
    expect_summary(watcher.page, count)
    watcher.open(f"{league_address(phone)}history/")
    expect(watcher.page.locator('a[href$="/evening/"]')).to_have_count(1)
