"""How a page asks for news. Each test plays the network's part."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests import cast
from tests.browser.logic.phones import Device, entry, refusal, reply

UNCHANGED = reply(**{"HX-Reswap": "none"})
BAD_GATEWAY = reply("Bad gateway", 502)
HOTSPOT = reply("<h1>Log in to our Wi-Fi</h1>")
NO_SIGNAL = "No signal. The score may be behind."
QUICK = 0


class Line(Device):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.heard = set()

    def new_questions(self, seconds):
        polls = (each for each in self.pass_time(seconds) if "seen=" in each.address)
        return [each for each in polls if each.id not in self.heard]

    def question(self, wait, after=0):
        """The page's next question, which must ask to be held for `wait` seconds."""
        [asked] = self.new_questions(after)
        self.heard.add(asked.id)
        assert parse_qs(urlsplit(asked.address).query).get("wait") == ([str(wait)] if wait else None)
        return asked

    def hold(self, wait=25, after=0):
        """Answers a quick question, and gives the held one that follows it."""
        self.deliver(self.question(QUICK, after), UNCHANGED)
        return self.question(wait)

    def is_dropped(self, request):
        return request not in self.pass_time()

    def present(self, request):
        """What the server would say to a page that is behind."""
        return self.servers_reply(request._replace(address=urlsplit(request.address).path))

    def save(self, hand):
        self.call("save", entry(hand))
        return self.item_on_its_way()

    def item_on_its_way(self, after=0):
        [sent] = [each for each in self.pass_time(after) if each.body]
        return sent

    def let_through(self, request):
        self.deliver(request, self.servers_reply(request))

    @property
    def note(self):
        return self.call("note")


@pytest.fixture
def line(page, scorer, party):
    line = Line(page, scorer)
    line.open(party.get_absolute_url())
    return line


def seen_now(scorer, party):
    return scorer.get(f"{party.get_absolute_url()}facts/").json()["seen"]


def test_a_page_waits_for_news_and_asks_again_at_once(line, party):
    held = line.hold()
    assert line.new_questions(25) == []
    line.deliver(held, UNCHANGED)
    held = line.question(25)
    assert line.new_questions(10) == []
    cast.play(party, "out / 21")
    line.deliver(held, line.present(held))
    assert line.records == (0, 21)
    assert line.question(25).address != held.address
    assert line.call("sayings") == []


def test_whatever_comes_back_at_once_the_page_waits_a_second(line):
    held = line.hold()
    for answer in (UNCHANGED, line.present(held)):
        line.deliver(held, answer)
        assert line.new_questions(0.999) == []
        held = line.question(25, after=0.001)
    line.deliver(held, HOTSPOT)
    quick = line.question(QUICK)
    for answer, said in [(HOTSPOT, NO_SIGNAL), (refusal("busy"), "busy"), (refusal("server"), "server")]:
        line.deliver(quick, answer)
        assert said in line.note
        assert line.new_questions(0.999) == []
        quick = line.question(QUICK, after=0.001)
    line.deliver(quick, UNCHANGED)
    assert line.note == ""
    line.question(25)


def test_a_hidden_page_drops_its_hold_and_asks_nothing(line):
    held = line.hold()
    line.call("setHidden", True)
    assert line.is_dropped(held)
    assert line.new_questions(600) == []
    line.call("setHidden", False)
    held = line.hold()
    line.call("leave")
    assert line.is_dropped(held)
    assert line.new_questions(600) == []
    assert line.call("sayings") == []


def test_a_hold_that_is_cut_is_asked_again_shorter_and_later_longer(line):
    held = line.hold()
    line.pass_time(15)
    line.deliver(held, BAD_GATEWAY)
    line.hold(12)
    held = line.hold(5, after=15)  # After a silence.
    line.pass_time(2)
    line.deliver(held, None)
    line.hold(5)
    for longer in (12, 25):
        line.call("setHidden", True)
        line.pass_time(181)
        line.call("setHidden", False)
        line.hold(longer)
    assert line.call("sayings") == []


def test_a_restart_of_the_server_leaves_holds_long(line):
    held = line.hold()
    line.pass_time(2)
    line.deliver(held, None)
    line.deliver(line.question(QUICK), None)
    assert line.note == NO_SIGNAL
    line.hold(25, after=1)
    assert line.note == ""


def test_no_signal_shows_at_once_when_offline_and_soon_after_a_silent_hold(line):
    line.hold()
    line.call("setOnline", False)
    assert line.note == NO_SIGNAL
    line.call("setOnline", True)
    line.hold(after=1)
    assert line.note == ""
    line.question(QUICK, after=28)
    line.pass_time(3)
    assert line.note == NO_SIGNAL


def test_a_phone_that_cannot_prove_its_link_rests_whatever_its_network_does(line):
    line.deliver(line.hold(), refusal("access", 404))
    assert line.note == "Refused: access"
    line.call("setOnline", False)
    line.call("setOnline", True)
    assert line.new_questions(119) == []
    assert line.note == "Refused: access"
    line.hold(after=1)


def test_the_pages_own_save_neither_brings_back_an_old_total_nor_delays_news(line, scorer, party):
    held = line.hold()
    before = line.present(held)
    line.pass_time(5)
    line.let_through(line.save(21))
    assert line.new_questions(0.5) == []
    assert not line.is_dropped(held)
    line.deliver(held, before)
    held = line.question(25)
    assert seen_now(scorer, party) in held.address
    assert line.records == (0, 21)

    line.let_through(line.save(14))
    assert seen_now(scorer, party) in line.question(25, after=1).address
    assert line.is_dropped(held)


def test_moving_to_another_party_drops_the_hold_at_once(line, party):
    cast.play(party, "out / 101")
    line.let_through(line.question(QUICK))
    held = line.question(25)
    line.pass_time(5)
    line.call("act", "rematch")
    assert line.records == (0, 0)
    line.let_through(line.item_on_its_way())
    assert line.question(25).address.startswith(party.sequels.get().get_absolute_url())
    assert line.is_dropped(held)


def test_a_failed_send_shows_no_signal_at_once_but_does_not_blink(line):
    line.hold()
    line.pass_time(5)
    line.deliver(line.save(21), None)
    assert line.note == NO_SIGNAL
    line.deliver(line.question(QUICK), UNCHANGED)
    assert line.note == ""
    line.deliver(line.item_on_its_way(after=2), None)
    assert line.call("sayings") == [NO_SIGNAL]


def test_a_send_into_silence_does_not_wait_for_the_hold_to_end(line):
    line.hold()
    line.save(21)
    line.question(QUICK, after=2)
    line.pass_time(3)
    assert line.note == NO_SIGNAL


@pytest.mark.parametrize("reason", ["busy", "server"])
def test_a_round_that_the_server_cannot_take_just_now_is_sent_again(line, party, reason):
    line.hold()
    line.deliver(line.save(21), refusal(reason))
    line.let_through(line.item_on_its_way(after=2))
    assert line.call("unsent") == []
    assert cast.records(party) == (0, 21)
