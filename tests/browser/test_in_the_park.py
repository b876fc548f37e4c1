"""A league with no signal, on localhost, where there is a service worker."""

from contextlib import contextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests import owning
from tests.browser.at_the_table import NO_SIGNAL, save_hands
from tests.browser.inspection import inspect
from tests.browser.test_service_worker import all_kept, switched_off, wait_until_dropped, wait_until_kept
from tests.prepared import prepared
from tools.client import Client, league_of
from tools.phone import HOST, PLAYERS, SCREEN, Phone, find_headless_shell, launch_options
from tools.server import Server


class Yard:
    """A league with one finished party, whose owner has no browser."""

    def __init__(self, server):
        self.server, self.owner = server, Client(server.port)
        self.party = self.owner.start_party(list(PLAYERS), time_zone="Europe/Kyiv", limit=61, preset="own")
        self.league = league_of(self.party)
        self.owner.send_round(self.party, "00000000-0000-4000-8000-000000000001", None, 70)
        self.score_link = owning.score_link(self.owner, self.league)

    def parties(self):
        return Client(self.server.port, self.owner.cookies).get(f"{self.league}export.json").json["parties"]


@pytest.fixture
def yard(server):
    return Yard(server)


def wait_until_held(phone, league):
    phone.forgive(NO_SIGNAL)
    wait_until_kept(phone, "new-party", f"{league}app/")
    wait_until_kept(phone, league, "/")
    phone.page.wait_for_function("(league) => `kozel:season:${league}` in localStorage", arg=league)


def seat(phone, *names):
    for name in names:
        phone.click(phone.page.locator("#new-party .chip", has_text=name))


def table_of(phone):
    """The phone's own: the place and name, the parties, the wins, the goats and the share."""
    rows = phone.page.locator(".season-table tbody tr")
    expect(rows.first).to_be_visible()
    return [" ".join(row.split()) for row in rows.all_inner_texts()]


def leagues_table_of(phone):
    rows = phone.page.locator(".standings tbody tr")
    expect(rows.first).to_be_visible()
    table = []
    for row in rows.all():
        who, share, won, goats, played = (
            " ".join(cell.split()) for cell in row.locator("th, td").all_text_contents()[:5]
        )
        table.append(f"{who} {played} {won} {goats} {share}")
    return table


def at(day, hour, minute=0):
    """In May 2026, whose 4th is a Monday."""
    return datetime(2026, 5, day, hour, minute, tzinfo=ZoneInfo("Europe/Kyiv")).timestamp()


def play(phone, since, *parties):
    """Each party's hands, a quarter of an hour apart. The first seated goes out each time."""
    for number, hands in enumerate(parties):
        phone.context.clock.set_system_time(since + number * 900)
        if number:
            phone.tap("Реванш")
        first = phone.page.locator(".controls .name").first.text_content()
        for hand in hands:
            phone.save(first, str(hand))
        expect(phone.page.locator(".verdict")).to_be_visible()


def test_a_deputy_keeps_three_evenings_with_the_server_stopped(chromium, tmp_path):
    settings = {
        "DJANGO_SETTINGS_MODULE": "tests.browser.settings_at_a_time",
        "KOZEL_TEST_TIME": f"{at(3, 18)}",
    }

    @contextmanager
    def browser_at(moment):
        options = launch_options(find_headless_shell()) | SCREEN | {"timezone_id": "Europe/Kyiv"}
        with chromium.browser_type.launch_persistent_context(tmp_path / "phone", **options) as context:
            context.clock.set_system_time(moment)
            phone = Phone(context, f"http://localhost:{server.port}")
            yield phone
            assert [error for error in phone.errors if NO_SIGNAL not in error] == []

    with Server(prepared(tmp_path / "server"), settings=settings) as server:
        yard = Yard(server)
        with browser_at(at(3, 18, 5)) as phone:
            phone.open(yard.score_link)
            wait_until_held(phone, yard.league)
        server.kill()

        with browser_at(at(4, 18)) as phone:
            phone.open(yard.score_link)
            phone.tap("Нова партія")
            expect(phone.page.locator(".freshness")).to_contain_text("Оновлено: неділя 18:0")
            seat(phone, *PLAYERS)
            phone.tap("Почати")
            expect(phone.page.locator(".rules-chip")).to_contain_text("13/61")
            play(phone, at(4, 18), [30, 40], [20, 50])
        with browser_at(at(5, 18)) as phone:
            phone.open(yard.league)
            seat(phone, "Ґанна", "Оля", "Іван")
            phone.page.get_by_label("Гравець 4").fill("Тарас")
            phone.tap("Почати")
            play(phone, at(5, 18), [61], [25, 45], [80])
        with browser_at(at(7, 18)) as phone:
            phone.open(f"{yard.league}new/")
            seat(phone, "Тарас", "Євген", "Оля", "Іван")
            phone.tap("Почати")
            play(phone, at(7, 18), [33, 33])
            phone.tap("Меню партії", "Історія")
            phone.click(phone.page.locator("#panel [data-party]").nth(5))
            phone.open_round(1)
            phone.page.locator(".round[open]").get_by_text("Виправити").click()
            phone.tap(*"35", "Зберегти")
            phone.expect_records(0, 75)
            phone.open(f"{yard.league}standings/?period=week")
            expect(phone.page.locator("#panel")).to_contain_text("Ще 6 партій не надіслано")
            in_the_park = table_of(phone)
            assert in_the_park == [
                "1 Оля 6 5 1 83%",
                "2 Ґанна 5 3 2 60%",
                "3 Іван 6 2 4 33%",
                "4 Євген 3 1 2 33%",
                "5 Тарас 4 1 3 25%",
            ]

        server.environment["KOZEL_TEST_TIME"] = f"{at(7, 21)}"
        server.start()
        with browser_at(at(7, 21)) as phone:
            phone.open()
            expect(phone.page.locator("#waiting")).to_be_hidden(timeout=60_000)
            phone.open(f"{yard.league}standings/?period=week")
            assert leagues_table_of(phone) == in_the_park
        parties = yard.parties()
        assert [party["started"][:13] for party in parties] == [
            f"2026-05-0{day}T18" for day in (3, 4, 4, 5, 5, 5, 7)
        ]
        assert parties[1]["rounds"][0]["hands"] == [None, 35]


def test_a_watcher_reads_the_league_with_no_signal_and_can_start_nothing(new_phone, yard, server):
    phone = new_phone(host="localhost")
    phone.open(yard.party)
    wait_until_held(phone, yard.league)
    with switched_off(server):
        phone.page.reload()
        phone.expect_records(0, 70)
        expect(phone.control("Реванш")).to_have_count(0)
        phone.open(f"{yard.league}records/")
        expect(phone.page.locator(".toast")).to_contain_text("Для тієї сторінки потрібен зв’язок")
        expect(phone.page.locator("#new-party")).to_be_hidden()
        inspect(phone)
        phone.tap("Таблиця")
        assert len(table_of(phone)) == 4
        phone.open(f"{yard.league}history/")
        expect(phone.page.locator("#panel [data-party]")).to_have_count(1)


def test_on_plain_http_an_open_page_takes_parties_from_paper(phone, yard):
    phone.open(yard.score_link)
    phone.open(yard.party)
    phone.page.wait_for_function("(league) => `kozel:season:${league}` in localStorage", arg=yard.league)
    phone.lose_signal()
    phone.tap("Ліга")
    inspect(phone)
    seat(phone, *PLAYERS)
    phone.tap("Внести зіграну партію")
    phone.page.get_by_label("Дата").fill("2026-04-30")
    inspect(phone)
    for answer in ("", "Це та сама партія"):
        phone.tap("Далі")
        for side, record in enumerate(("64", "20")):
            phone.page.locator(f"#seat-{side}").fill(record)
        phone.click(phone.answer("Зберегти"))
        if answer:
            phone.click(phone.answer(answer))
        seat(phone, *PLAYERS)
    phone.tap("Закрити")
    seat(phone, *PLAYERS)
    phone.tap("Продовжити з паперу", "Далі")
    phone.page.locator("#seat-0").fill("40")
    phone.click(phone.answer("Зберегти"))
    save_hands(phone, 15)
    phone.expect_records(40, 15)
    phone.regain_signal()
    phone.expect_all_sent()
    finished, _first, continued = yard.parties()
    assert (finished["started"], finished["result"]) == ("2026-04-30", [64, 20])
    assert continued["start"]["written"] == [40, 0]


def test_a_phone_that_is_turned_away_drops_the_league(new_phone, yard):
    phone = new_phone(host="localhost")
    phone.forgive("404")
    phone.open(yard.league)
    wait_until_held(phone, yard.league)
    assert "Ґанна" in all_kept(phone)
    phone.open("/how-to-play/")
    owning.set_closed(yard.owner, yard.league, True)
    phone.open(f"{yard.league}history/")
    wait_until_dropped(phone, yard.league)
    assert "Ґанна" not in all_kept(phone)


@pytest.mark.parametrize("host", ["localhost", HOST])
def test_the_leagues_page_that_was_left_open_leads_to_a_new_party(new_phone, yard, server, host):
    phone = new_phone(host=host)
    phone.forgive(NO_SIGNAL)
    phone.forgo_holds()
    phone.page.goto(phone.address + yard.score_link, wait_until="networkidle")
    if host != HOST:
        wait_until_held(phone, yard.league)
    with switched_off(server):
        expect(phone.page.locator("#pulse")).to_contain_text("Немає зв’язку")
        phone.tap("Нова партія")
        seat(phone, *PLAYERS)
        phone.tap("Почати")
        save_hands(phone, 70)
        phone.tap("Меню партії", "Таблиця")
        assert table_of(phone)[0] == "1 Іван 2 2 0 100%"
    phone.tap("Закрити", "Закрити")
    phone.expect_all_sent()
    assert len(yard.parties()) == 2


def test_the_servers_form_that_finds_no_signal_hands_its_names_to_the_app(new_phone, yard, server):
    phone = new_phone(host="localhost")
    phone.open(yard.score_link)
    wait_until_held(phone, yard.league)
    phone.tap("Нова партія")
    phone.fill_in_party("Тарас", "Оля", alone=True, limit="50")
    with switched_off(server):
        phone.control("Почати").click()
        expect(phone.page.locator(".toast")).to_contain_text("цей телефон може рахувати сам")
        phone.tap("Почати")
        expect(phone.page.locator(".records .name")).to_have_text(["Тарас", "Оля"])
        expect(phone.page.locator(".rules-chip")).to_contain_text("13/50")


def test_the_kept_home_page_has_the_newest_score_that_the_phone_holds(new_phone, yard, server):
    phone, party = new_phone(host="localhost"), yard.owner.start_party(list(PLAYERS), yard.league)
    phone.open(yard.score_link)
    phone.open(party)
    phone.open("/how-to-play/")
    yard.owner.send_round(party, "00000000-0000-4000-8000-000000000002", None, 30)
    with phone.page.expect_response("**/season/facts/*"):
        phone.open(yard.league)
    wait_until_held(phone, yard.league)
    phone.page.wait_for_function("() => JSON.stringify(localStorage).includes('000000000002')")
    with switched_off(server):
        phone.open()
        expect(phone.page.locator(".own .table-side b")).to_have_text(["0", "30"])
