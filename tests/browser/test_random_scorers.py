"""Two phones enter, undo, drop off and come back in a seeded order, and answer each question by lot."""

import random
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.at_the_table import hands_on_the_server
from tests.cast import samples

pytestmark = pytest.mark.database

STEPS = 70
# While `isDeaf`, requests arrive and their replies do not.
LOSE_REPLIES = """{
  const realFetch = fetch;
  window.fetch = async (...asked) => {
    const reply = await realFetch(...asked);
    if (window.isDeaf) throw new TypeError("the reply was lost");
    return reply;
  };
}"""
# Each deed reads the screen and taps in one turn, so that no answer from the server comes in between.
ACT = """({ deed, hand, lot }) => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const tap = (selector) => document.querySelector(selector).click();
  const sheet = all(".cell i").map((cell) => Number(cell.textContent));
  const answers = all("#panel:not([hidden]) .answer");
  if (answers.length) {
    const answer = answers[Math.floor(lot * answers.length)];
    const said = [...answer.querySelectorAll("b, .hint")].map((line) => line.textContent);
    const asked = all("#panel > p").map((line) => line.textContent).join();
    answer.click();
    return { said, asked };
  }
  if (deed === "undo" && sheet.length) {
    tap("#undo");
    return { undone: sheet[sheet.length - 1] };
  }
  if (deed !== "enter" || sheet.slice(0, -1).includes(hand)) return {};
  tap(`.controls [data-ending="out-${hand % 2}-0"]`);
  for (const digit of String(hand)) tap(`[data-key="${digit}"]`);
  tap("#save");
  return { entered: hand };
}"""


class Choices:
    """What the scorers did and chose. Each round that was really played has a hand of its own."""

    def __init__(self):
        self.entered, self.given_up, self.undone, self.added = Counter(), set(), set(), set()
        self.questions = 0

    def note(self, entered=None, undone=None, said=(), asked=""):
        self.entered.update([entered] if entered else [])
        self.undone.update([undone] if undone else [])
        self.questions += bool(said)
        for line in said:
            named = set(map(int, re.findall(r"\d+", re.sub(r"кон \d+", "", line))))
            if line.startswith(("Зітре з аркуша", "Не зарахує моє")):
                self.given_up |= named
            elif line.startswith("Додасть"):
                self.added |= named
            elif line == "Ні, це наступний кон":
                self.added.add(int(re.findall(r"\d+", asked)[-1]))


def take_a_step(lots, phone, choices, hands, entered_here):
    deed = lots.choices(["enter", "copy", "undo", "signal", "reload", "wait"], [8, 3, 3, 5, 1, 3])[0]
    if deed in ("signal", "reload"):
        signal = "good" if deed == "reload" else lots.choice(["good", "good", "none", "deaf"])
        phone.context.set_offline(signal == "none")
        phone.page.evaluate("(isDeaf) => void (window.isDeaf = isDeaf)", signal == "deaf")
    if deed == "reload":
        phone.page.reload()
        phone.wait_until_ready()
    if deed == "wait":
        phone.page.wait_for_timeout(lots.choice([50, 1100]))
    anothers = [hand for hand in list(choices.entered)[-2:] if hand not in entered_here]
    hand = anothers[0] if deed == "copy" and anothers else hands[len(choices.entered)]
    asked = {"deed": "enter" if deed == "copy" else deed, "hand": hand, "lot": lots.random()}
    done = phone.page.evaluate(ACT, asked)
    entered_here.add(done.get("entered"))
    choices.note(**done)
    print(phone.name, deed, done)  # Shown only if the test fails.


def come_back_and_answer(lots, phones, choices):
    for phone in phones:
        phone.regain_signal()
        phone.page.evaluate("void (window.isDeaf = false)")
    for _ in range(150):
        for phone in phones:
            choices.note(**phone.page.evaluate(ACT, {"deed": "wait", "lot": lots.random()}))
        if not any(phone.page.locator("#unsent a").count() for phone in phones):
            return
        phones[0].page.wait_for_timeout(200)
    pytest.fail("an outbox never emptied")


@pytest.mark.parametrize("seed", range(samples(3)))
def test_the_sheets_end_equal_and_only_a_choice_loses_or_doubles_a_round(new_phone, seed):
    lots, choices = random.Random(seed), Choices()
    phones = first, second = new_phone(), new_phone()
    first.name, second.name = "A", "B"
    for phone in phones:
        phone.page.add_init_script(LOSE_REPLIES)
        phone.forgive("net::ERR", "409")
    first.start_party(limit="1000", threshold="1")
    second.context.add_cookies(first.context.cookies())
    second.open(first.page.url)
    second.wait_until_ready()

    hands, entered_on = lots.sample(range(1, 61), 60), {first: set(), second: set()}
    for _ in range(STEPS):
        phone = lots.choice(phones)
        take_a_step(lots, phone, choices, hands, entered_on[phone])
    come_back_and_answer(lots, phones, choices)

    sheet = hands_on_the_server(first)
    for phone in phones:
        expect(phone.page.locator(".cell i")).to_have_text([f"+{hand}" for hand in sheet])
    counted = Counter(sheet)
    assert choices.questions, "the phones never parted ways"
    assert counted <= choices.entered
    assert set(choices.entered) - set(counted) <= choices.given_up | choices.undone, "a round was lost"
    assert {hand for hand in counted if counted[hand] > 1} <= choices.added, "a round was doubled"
    entered_once = {hand for hand in choices.undone if choices.entered[hand] == 1}
    assert not entered_once & set(counted) - choices.added, "an undone round came back"
