"""A party with a spell offline, a form, and a watcher's page, in Firefox and in WebKit."""

from uuid import uuid4

import pytest

from tests.browser.engines import ENGINES
from tools.client import Client
from tools.phone import PLAYERS

SPACE_UNDER_THE_CHOICES = """
const bottom = (element) => element.getBoundingClientRect().bottom;
const groups = [...document.querySelectorAll(".choices")];
return groups.map((group) => Math.round(bottom(group) - bottom(group.lastElementChild)));
"""
IS_KEPT = "return caches.match('../../app/', { ignoreVary: true }).then(Boolean);"
HANDS_ON_THE_SERVER = """
return fetch(`${arguments[0]}facts/`)
  .then((answer) => answer.json())
  .then(({ rounds }) => rounds.filter((each) => !each.hidden).map((each) => each.hands.filter(Boolean)));
"""


@pytest.fixture(params=ENGINES)
def browser(request, tmp_path):
    with request.param(tmp_path) as engine:
        yield engine


def test_a_party_with_a_spell_offline(browser, server):
    browser.open(f"http://{browser.host}:{server.port}/")
    for chair, name in enumerate(PLAYERS, 1):
        browser.fill(f"[name=name{chair}]", name)
    assert browser.run(SPACE_UNDER_THE_CHOICES) == [0, 0]
    browser.tap("Почати")
    browser.wait_until_ready()
    first_party = browser.run("return location.pathname")
    assert browser.errors() == []
    browser.save("Оля", "13")
    browser.expect(".round:not(.unsent) .cell b", "13")

    # Only a secure context has a service worker.
    reopens = browser.run("return isSecureContext")
    if reopens:
        browser.wait_until(IS_KEPT)

    server.kill()
    try:
        browser.save("Риба", "10", "30")
        browser.save("Ґанна", "19")
        browser.expect_records(19, 43)
        browser.tap("Стерти кон 3")
        browser.expect_records(0, 43)
        if reopens:
            assert browser.errors() == []
            browser.reopen()
            browser.wait_until_ready()
            assert browser.errors() == []
            browser.expect_records(0, 43)
        browser.save("Іван", "60")
        browser.expect(".goat-name", "Ґанна + Євген")
        browser.tap("Реванш")
        browser.save("Євген", "21")
        browser.expect_records(21, 0)
        browser.find("#unsent a").click()
        browser.expect("#panel .panel-head h2", "Не надіслано")
    finally:
        server.start()

    browser.expect("#panel .card", "Немає нічого ненадісланого.")
    assert browser.errors() == []
    assert browser.run(HANDS_ON_THE_SERVER, first_party) == [[13], [10, 30], [60]]
    assert browser.run(HANDS_ON_THE_SERVER, "") == [[21]]


def test_a_form_refused_with_no_signal_and_questioned(browser, server):
    browser.open(f"http://{browser.host}:{server.port}/new/")
    browser.fill("[name=name1]", "Оля")
    browser.tap("Почати")
    browser.find(".error")
    for chair, name in enumerate(PLAYERS[1:], 2):
        browser.fill(f"[name=name{chair}]", name)
    browser.tap("Почати")
    browser.wait_until_ready()
    league = browser.run("return new URL('../../', location).href")
    browser.run("history.back()")
    browser.expect("#content h1", "Нова партія")

    browser.open(f"{league}settings/")
    browser.fill("[name=name]", "Парк")
    server.kill()
    try:
        browser.tap("Зберегти")
        browser.expect(".toast", "Немає зв’язку. Спробуйте трохи згодом.")
    finally:
        server.start()
    browser.tap("Видалити лігу")
    browser.expect("#question h1", "Видалити лігу?")
    browser.run("history.back()")
    browser.expect("#question h1")
    browser.tap("English")
    browser.expect("h1", "Settings")
    browser.tap("Save")
    browser.expect(".bar-title", "Парк")
    browser.open(f"{league}settings/")
    browser.tap("Delete the league")
    browser.tap("Delete the league", within="#question")
    browser.expect(".toast", "This league has been deleted.")
    browser.run("history.back()")
    browser.expect("h1", "Nothing here")


def test_a_watchers_page_keeps_up_and_follows_the_table(browser, server):
    scorer, first = Client(server.port), str(uuid4())
    party = scorer.start_party(list(PLAYERS))
    browser.open(f"http://{browser.host}:{server.port}{party}")
    scorer.send_round(party, first, None, 21)
    browser.expect_records(0, 21)
    scorer.send_round(party, str(uuid4()), first, 90)
    browser.expect(".goat-name", "Ґанна + Євген")
    sequel = scorer.post(f"{party}rematch/").headers["Location"]
    scorer.send_round(sequel, str(uuid4()), None, 14)
    browser.expect_records(0, 14)
    assert browser.run("return location.pathname") == sequel
