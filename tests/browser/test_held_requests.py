"""How pages ask for news. Each test plays the network's part, and moves the page's clock itself."""

import json
import re
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.at_the_table import NO_SIGNAL
from tests.browser.old_phone import refuse_modules
from tools.client import Client, id_of
from tools.phone import PLAYERS

POLLS = re.compile(r"/(facts|live)/\?seen=")
UNCHANGED = {"headers": {"HX-Reswap": "none"}, "body": ""}
BAD_GATEWAY = {"status": 502, "body": "Bad gateway"}
HOTSPOT = {"content_type": "text/html", "body": "<h1>Log in to our Wi-Fi</h1>"}
QUICK = 0
# Notes every text that the page's note ever had.
NOTE_SAYINGS = """() => {
  window.sayings = [];
  const keep = (changes) => changes.forEach(({ addedNodes }) => {
    sayings.push(...[...addedNodes].map(({ data }) => data));
  });
  new MutationObserver(keep).observe(pulse, { childList: true });
}"""

both_scripts = pytest.mark.parametrize("line", ["modules", "plain"], indirect=True)


def refusal(reason, status=503):
    return {"status": status, "json": {"reason": reason, "message": f"Відмова: {reason}"}}


class Line:
    """A party page, whose questions wait for the test to answer them."""

    def __init__(self, phone, client, party):
        self.phone, self.page, self.client, self.party = phone, phone.page, client, party
        self.note = self.page.locator("#pulse")
        self.waiting, self.dropped = [], []
        self.page.route(POLLS, lambda route: self.waiting.append(route))
        self.page.on("requestfailed", lambda request: self.dropped.append(request))

    def pass_time(self, seconds):
        self.page.wait_for_timeout(50)  # The last answer has to reach the page first.
        self.page.clock.run_for(int(seconds * 1000))

    def question(self, wait, after=0):
        """The page's next question, which must ask to be held for `wait` seconds."""
        self.pass_time(after)
        self.until(lambda: self.waiting, "the page did not ask")
        route = self.waiting.pop(0)
        assert parse_qs(urlsplit(route.request.url).query).get("wait") == ([str(wait)] if wait else None)
        return route

    def answer(self, route, reply=UNCHANGED):
        with self.page.expect_event("requestfinished", lambda request: request == route.request):
            route.fulfill(**reply)

    def hold(self, wait=25, after=0):
        """Answers a quick question, and gives the held one that follows it."""
        self.answer(self.question(QUICK, after))
        return self.question(wait)

    def expect_no_question(self, seconds):
        self.pass_time(seconds)
        self.page.wait_for_timeout(100)
        assert self.waiting == []

    def expect_dropped(self, route):
        self.until(lambda: route.request in self.dropped, "the page did not abort its question")

    def expect_no_signal(self):
        expect(self.note).to_contain_text("Немає зв’язку")

    def until(self, condition, complaint):
        for _ in range(250):
            if condition():
                return
            self.page.wait_for_timeout(20)
            self.page.clock.run_for(1)
        pytest.fail(complaint)

    def present(self, route):
        """What the server would say to a page that is behind."""
        return {"body": self.client.get(urlsplit(route.request.url).path).text}

    def save(self, hand):
        """Taps from within the page, since Playwright's own taps wait for a clock that runs."""
        for key in ('.controls [data-ending="out-0-0"]', *(f'[data-key="{each}"]' for each in hand), "#save"):
            self.page.locator(key).dispatch_event("click")


@pytest.fixture
def line(request, phone, server):
    client = Client(server.port)
    line = Line(phone, client, client.start_party(list(PLAYERS)))
    cookies = [{"name": name, "value": value, "url": phone.address} for name, value in client.cookies.items()]
    phone.context.add_cookies(cookies)
    phone.forgive(NO_SIGNAL, "404", "502", "503", "Unexpected token")
    if getattr(request, "param", "modules") == "plain":
        refuse_modules(phone.context)
    phone.page.clock.pause_at(datetime.now(UTC) + timedelta(seconds=5))
    phone.open(line.party)
    phone.page.evaluate(NOTE_SAYINGS)
    return line


@both_scripts
def test_a_page_waits_for_news_and_asks_again_at_once(line):
    held = line.hold()
    line.expect_no_question(25)
    line.answer(held)
    held = line.question(25)
    line.expect_no_question(10)
    line.client.send_round(line.party, "00000000-0000-4000-8000-000000000001", None, 21)
    line.answer(held, line.present(held))
    line.phone.expect_records(0, 21)
    assert line.question(25).request.url != held.request.url
    assert line.page.evaluate("sayings") == []


@both_scripts
def test_whatever_comes_back_at_once_the_page_waits_a_second(line):
    held = line.hold()
    for reply in (UNCHANGED, line.present(held)):
        line.answer(held, reply)
        line.expect_no_question(0.7)
        held = line.question(25, after=0.3)
    line.answer(held, HOTSPOT)
    quick = line.question(QUICK)
    for reply, said in [(HOTSPOT, "Немає зв’язку"), (refusal("busy"), "busy"), (refusal("server"), "server")]:
        line.answer(quick, reply)
        expect(line.note).to_contain_text(said)
        line.expect_no_question(0.7)
        quick = line.question(QUICK, after=0.3)
    line.answer(quick)
    expect(line.note).to_be_empty()
    line.question(25)


@both_scripts
def test_a_hidden_page_drops_its_hold_and_asks_nothing(line):
    held = line.hold()
    line.phone.set_hidden(True)
    line.expect_dropped(held)
    line.expect_no_question(600)
    line.phone.set_hidden(False)
    held = line.hold()
    line.page.evaluate("dispatchEvent(new Event('pagehide'))")
    line.expect_dropped(held)
    line.expect_no_question(600)
    assert line.page.evaluate("sayings") == []


@both_scripts
def test_a_hold_that_is_cut_is_asked_again_shorter_and_later_longer(line):
    held = line.hold()
    line.pass_time(15)
    line.answer(held, BAD_GATEWAY)
    line.hold(12)
    held = line.hold(5, after=15)  # After a silence.
    line.pass_time(2)
    held.abort("connectionreset")
    line.hold(5)
    for longer in (12, 25):
        line.phone.set_hidden(True)
        line.pass_time(181)
        line.phone.set_hidden(False)
        line.hold(longer)
    assert line.page.evaluate("sayings") == []


@both_scripts
def test_a_restart_of_the_server_leaves_holds_long(line):
    held = line.hold()
    line.pass_time(2)
    held.abort("connectionreset")
    line.question(QUICK).abort("connectionrefused")
    line.expect_no_signal()
    line.hold(25, after=1)
    expect(line.note).to_be_empty()


@both_scripts
def test_no_signal_shows_at_once_when_offline_and_soon_after_a_silent_hold(line):
    line.hold()
    line.page.evaluate("dispatchEvent(new Event('offline'))")
    line.expect_no_signal()
    line.page.evaluate("dispatchEvent(new Event('online'))")
    line.hold(after=1)
    expect(line.note).to_be_empty()
    line.pass_time(28)
    line.question(QUICK)
    line.pass_time(3)
    line.expect_no_signal()


@both_scripts
def test_a_phone_that_cannot_prove_its_link_rests_whatever_its_network_does(line):
    line.answer(line.hold(), refusal("access", 404))
    expect(line.note).to_have_text("Відмова: access")
    line.page.evaluate("['offline', 'online'].forEach((name) => dispatchEvent(new Event(name)))")
    line.expect_no_question(119)
    expect(line.note).to_have_text("Відмова: access")
    line.hold(after=1)


def test_the_pages_own_save_neither_brings_back_an_old_total_nor_delays_news(line):
    held = line.hold()
    before = line.present(held)
    line.pass_time(5)
    line.save("21")
    line.phone.expect_all_sent()
    line.expect_no_question(0.5)
    assert line.dropped == []
    line.answer(held, before)
    held = line.question(25)
    assert json.loads(line.present(held)["body"])["seen"] in held.request.url
    line.phone.expect_records(0, 21)

    line.save("14")
    line.phone.expect_all_sent()
    assert json.loads(line.present(held)["body"])["seen"] in line.question(25, after=1).request.url
    line.expect_dropped(held)


def test_moving_to_another_party_drops_the_hold_at_once(line):
    line.client.send_round(line.party, "00000000-0000-4000-8000-000000000002", None, 101)
    quick = line.question(QUICK)
    line.answer(quick, line.present(quick))
    held = line.question(25)
    line.pass_time(5)
    line.phone.control("Реванш").dispatch_event("click")
    line.phone.expect_records(0, 0)
    line.phone.expect_all_sent()
    assert id_of(line.party) not in line.question(25).request.url
    line.expect_dropped(held)


def test_a_failed_send_shows_no_signal_at_once_but_does_not_blink(line):
    line.hold()
    line.pass_time(5)
    line.page.route("**/outbox/", lambda route: route.abort())
    line.save("21")
    line.expect_no_signal()
    line.answer(line.question(QUICK))
    expect(line.note).to_be_empty()
    line.pass_time(2.5)
    line.pass_time(0)
    expect(line.note).to_be_empty()
    assert len(line.page.evaluate("sayings")) == 1


def test_a_send_into_silence_does_not_wait_for_the_hold_to_end(line):
    line.hold()
    line.page.route("**/outbox/", lambda route: None)
    line.save("21")
    line.question(QUICK, after=2)
    line.pass_time(3)
    line.expect_no_signal()


@pytest.mark.parametrize("reason", ["busy", "server"])
def test_a_round_that_the_server_cannot_take_just_now_is_sent_again(line, reason):
    line.hold()
    line.page.route("**/outbox/", lambda route: route.fulfill(**refusal(reason)), times=1)
    with line.page.expect_event("requestfinished", lambda request: request.method == "POST"):
        line.save("21")
    line.pass_time(2)
    line.page.clock.resume()
    line.phone.expect_all_sent()
    assert line.client.get(f"{line.party}facts/").json["written"] == [0, 21]


def test_a_pending_hold_does_not_let_the_page_be_left_but_an_unwell_server_does(line):
    line.hold()
    line.page.route("**/healthz", lambda route: route.fulfill(**HOTSPOT), times=1)
    line.phone.control("Ліга").dispatch_event("click")
    expect(line.page.locator(".toast")).to_contain_text("Для цього потрібен зв’язок")
    line.expect_no_signal()
    line.answer(line.question(QUICK, after=1))
    expect(line.note).to_be_empty()
    line.page.route("**/healthz", lambda route: route.fulfill(status=503, body="the database is damaged\n"))
    line.phone.control("Ліга").dispatch_event("click")
    expect(line.page.locator("#overview")).to_be_attached()
