"""An organiser and the phones at the tables, in the words on the Ukrainian screens."""

import json
import re
from uuid import uuid4

from playwright.sync_api import expect

from tools.client import Client, league_of

LIMIT = 30


class Hall:
    def __init__(self, new_phone, server, tables):
        self.server = server
        owner = Client(server.port)
        first_party = owner.start_party(["Оля", "Іван", "Ґанна", "Євген"])
        # Left in play, it would be asked about whenever the lot draws the same sides.
        owner.send_item(first_party, "end", str(uuid4()), how="abandon", written=[0, 0])
        self.league = league_of(first_party)
        *_, score_link, owner_link = dict.fromkeys(
            re.findall(r"/join/\w{24}/", owner.get(f"{self.league}share/").text)
        )
        self.organiser, *self.tables = (new_phone() for _ in range(1 + tables))
        self.organiser.open(owner_link)
        for phone in self.tables:
            phone.open(score_link)

    def begin_setup(self, name, others, with_own_players=True):
        """Ticks the league's four players, and pastes the others."""
        page = self.organiser.page
        self.organiser.tap("Турніри", "Новий турнір")
        page.get_by_label("Назва турніру").fill(name)
        ticks = page.locator("[name=here]").all() if with_own_players else []
        for tick in ticks:
            tick.check()
        page.get_by_label("Впишіть або вставте інші імена").fill("\n".join(others))
        expect(page.locator(".head-count b")).to_have_text(str(len(ticks) + len(others)))
        page.get_by_text("Інші правила", exact=True).click()
        self.organiser.set_rule("limit", str(LIMIT))

    def choose(self, choice):
        self.organiser.page.locator(f"#{choice}").check()

    def draw(self, name):
        self.organiser.tap("Провести жеребкування")
        expect(self.organiser.page.locator("#present h2")).to_have_text("Турнір ще не почався")
        self.home = self.organiser.page.url
        for phone in self.tables:  # The league's page has learnt of it by itself.
            phone.page.get_by_role("link", name=name).click()

    def exported(self):
        return Client(self.server.port).get(f"{self.league}export.json").json

    def standings(self, name):
        slug = self.league.split("/")[2]
        return json.loads(self.server.command("standings", slug, "--tournament", name, "--json"))["entrants"]


def card(phone, *texts):
    found = phone.page.locator("#present .fixture")
    for text in texts:
        found = found.filter(has_text=text)
    return found


def sit_down(phone, fixture):
    """One tap starts the party, whose sides are the card's. Returns their names."""
    expect(fixture.get_by_role("button")).to_be_visible()
    labels = fixture.locator(".name").all_text_contents()
    fixture.get_by_role("button").click()
    phone.wait_until_ready()
    sides = [label.split(" + ") for label in labels]
    expect(phone.page.locator(".controls .players .key")).to_have_text(
        [name for side in sides for name in side]
    )
    return sides


def go_out(phone, side, pips):
    phone.click(phone.page.locator(".controls .players").nth(side).locator(".key").first)
    phone.tap(*str(pips), "Зберегти")
