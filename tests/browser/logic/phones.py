"""A phone's scripts in an empty frame, on a clock that the test moves. Django's test client answers them."""

import json
import re
import time
from datetime import timedelta
from enum import Enum, auto
from typing import NamedTuple
from uuid import uuid4

from django.template import Context, Template

from tests import cast

_FRAME = Template("""{% load json_data stencils %}<!doctype html>
<html lang="en"><body data-no-signal="No signal."><div id="toasts"></div>{% include "_pulse.html" %}
<script src="/logic/device.js"></script>
{{ opening|json_data:"opening" }}{{ names|json_data:"names" }}{% stencils "party/panels/question.html" %}
<script type="module" src="/logic/scorer.js"></script>""")
_OPEN = """async ([markup, address, former, clock]) => {
  const kept = former?.kept ?? { storage: {}, clock, isOnline: true };
  former?.remove();
  const frame = document.body.appendChild(document.createElement("iframe"));
  frame.kept = Object.assign(kept, { address });
  frame.contentDocument.write(markup);
  await new Promise((resolve) => {
    frame.onload = resolve;
    frame.contentDocument.close();
  });
  return frame;
}"""
# Text crosses to the browser and back many times faster than objects do.
_CALL = """async ({ contentWindow: { device } }, call) => {
  const [name, ...values] = JSON.parse(call);
  return JSON.stringify((await device[name](...values)) ?? null);
}"""


class Signal(Enum):
    GOOD = auto()
    NONE = auto()
    DEAF = auto()  # Requests arrive, and their replies do not.
    SLOW = auto()  # What is sent stays on its way. Questions are answered.


class Request(NamedTuple):
    id: int
    address: str
    body: str | None


def reply(body="", status=200, **headers):
    return {"status": status, "headers": headers, "body": body}


def refusal(reason, status=503):
    return reply(json.dumps({"reason": reason, "message": f"Refused: {reason}"}), status)


class Device:
    """The test itself answers each request, and says when time passes."""

    def __init__(self, page, client):
        self.page, self.client, self.frame = page, client, None

    def open(self, address):
        given = self.client.get(address, follow=True).context
        markup = _FRAME.render(Context({"opening": given["opening"], "names": given["names"]}))
        self.frame = self.page.evaluate_handle(_OPEN, [markup, address, self.frame, int(time.time() * 1000)])

    def call(self, *name_and_values):
        given = self.frame.evaluate(_CALL, json.dumps(name_and_values))
        return json.loads(given.replace("\N{NO-BREAK SPACE}", " "))

    def pass_time(self, seconds=0):
        """Gives the requests that then wait for a reply."""
        return [Request(*each) for each in self.call("pass", round(seconds * 1000))]

    def deliver(self, request, answer):
        """None is a connection that broke."""
        self.call("reply", request.id, answer)
        return self.pass_time()

    def servers_reply(self, request):
        method, form = "POST" if request.body else "GET", "application/x-www-form-urlencoded"
        answer = self.client.generic(method, request.address, request.body or "", form, headers=cast.APP)
        return reply(answer.text, answer.status_code, **answer.headers)

    @property
    def records(self):
        return tuple(self.call("records"))


class Question(NamedTuple):
    title: str
    lines: list[str]
    totals: dict[str, str]  # By the answer's title, as are the effects.
    effects: dict[str, list[str]]


class Table(list):
    """Its phones, whose clocks move with the server's."""

    def __init__(self, server_clock):
        self.server_clock = server_clock

    def skip(self, **time):
        """With no timer run meanwhile, as when the phones are asleep."""
        self.server_clock.shift(timedelta(**time))
        for phone in self:
            phone.call("skip", timedelta(**time).total_seconds() * 1000)


class Scorer(Device):
    """After each action, all the table's phones get a few seconds to catch up, as their signals allow."""

    def __init__(self, page, client, table):
        super().__init__(page, client)
        self.table, self.signal, self.sent = table, Signal.GOOD, []
        self.asked, self.blocked = [], None  # Addresses, and a part of those that get no answer.
        table.append(self)

    def open(self, address):
        super().open(address)
        self.address = address
        self.wait()

    def reload(self):
        self.open(self.address_of(self.party["id"]))

    def address_of(self, party):
        return f"{self.address.partition('/p/')[0]}/p/{party}/"

    def do(self, *name_and_values):
        self.call(*name_and_values)
        self.wait()

    def wait(self, seconds=2):
        for step in [0] + [1] * seconds:
            self.table.server_clock.shift(step)
            for phone in self.table:
                phone.exchange(step)

    def exchange(self, seconds=0):
        waiting, left = self.pass_time(seconds), set()
        while request := next((each for each in waiting if each.id not in left), None):
            left.add(request.id)
            self.asked.append(request.address)
            if self.signal is Signal.NONE or (self.blocked and self.blocked in request.address):
                waiting = self.deliver(request, None)
            elif not (request.body and self.signal is Signal.SLOW):
                self.sent += [request] if request.body else []
                answer = self.servers_reply(request)
                is_held = "&wait=" in request.address and "HX-Reswap" in answer["headers"]
                if not is_held:
                    waiting = self.deliver(request, None if self.signal is Signal.DEAF else answer)

    def set_signal(self, signal):
        was_online, self.signal = self.signal is not Signal.NONE, signal
        if was_online != (signal is not Signal.NONE):
            self.call("setOnline", not was_online)
        self.wait()

    def lose_signal(self):
        self.set_signal(Signal.NONE)

    def regain_signal(self):
        self.set_signal(Signal.GOOD)

    def save(self, *hands, out=0):
        """A round for each hand. The first player of the side `out` goes out."""
        for hand in hands:
            self.do("save", entry(hand, out))

    def start_from_the_leagues_page(self, sides):
        chairs = {f"name{chair}": name for chair, name in enumerate([*sides[0], *sides[1]], 1)}
        form = {"id": uuid4(), "mode": "pairs"} | chairs
        self.open(self.client.post(f"{self.address.partition('/p/')[0]}/new/", form).url)

    def answer(self, title):
        self.do("answer", list(self.question.totals).index(title))

    @property
    def question(self):
        asked = self.call("question")
        return asked and Question(
            asked["title"],
            asked["lines"],
            {each["title"]: each["total"] for each in asked["answers"]},
            {each["title"]: each["effects"] for each in asked["answers"]},
        )

    @property
    def party(self):
        return self.call("party")

    @property
    def unsent(self):
        return self.call("unsent")

    @property
    def toast(self):
        return self.call("toast")

    @property
    def facts_on_the_server(self):
        return self.client.get(f"{self.address_of(self.party['id'])}facts/").json()

    @property
    def sheet(self):
        """The losers' hands, which the phone and the server agree on. Nothing is left waiting."""
        rounds = [each for each in self.facts_on_the_server["rounds"] if "hidden" not in each]
        hands = [next(filter(None, each["hands"])) for each in rounds]
        assert [key for key in self.call("stored") if not re.search(":(known|sheet|season):", key)] == [], (
            self.unsent
        )
        assert self.party["hands"] == hands
        return hands


def entry(hand, out=0):
    return {"ending": f"out-{out}-0", f"hand{1 - out}": str(hand)}
