"""Two phones enter, undo, drop off and come back in a seeded order, and answer each question by lot."""

import random
import re
from collections import Counter

import pytest

from tests import cast
from tests.browser.logic.phones import Signal, entry

STEPS = 70


class Choices:
    """What the scorers did and chose. Each round that was really played has a hand of its own."""

    def __init__(self):
        self.entered, self.given_up, self.undone, self.added = Counter(), set(), set(), set()
        self.questions = 0

    def note_answer(self, question, title):
        self.questions += 1
        if title == "No, it is the next round":
            self.added.add(int(re.findall(r"\d+", question.lines[-1])[-1]))
        for line in question.effects[title]:
            named = set(map(int, re.findall(r"\d+", re.sub(r"round \d+", "", line))))
            if line.startswith(("Erases from the sheet", "Discards mine")):
                self.given_up |= named
            elif line.startswith("Adds"):
                self.added |= named


def answer_by_lot(lots, phone, choices):
    if question := phone.question:
        index, title = lots.choice(list(enumerate(question.totals)))
        choices.note_answer(question, title)
        phone.call("answer", index)
    return bool(question)


def take_a_step(lots, phone, choices, hands, entered_here):
    action = lots.choices(["enter", "copy", "undo", "signal", "reload", "wait"], [8, 3, 3, 5, 1, 3])[0]
    print(
        phone.table.index(phone), action, phone.signal, phone.party["hands"]
    )  # Shown only if the test fails.
    if action == "signal":
        phone.set_signal(lots.choice([Signal.GOOD, *Signal]))
    elif action == "reload":
        phone.regain_signal()
        phone.reload()
    elif action == "wait":
        phone.wait()
    if answer_by_lot(lots, phone, choices):
        return
    sheet = phone.party["hands"]
    anothers = [hand for hand in list(choices.entered)[-2:] if hand not in entered_here]
    hand = anothers[0] if action == "copy" and anothers else hands[len(choices.entered)]
    if action == "undo" and sheet:
        choices.undone.add(sheet[-1])
        phone.call("act", "undo")
    elif action in ("enter", "copy") and hand not in sheet[:-1]:
        choices.entered[hand] += 1
        entered_here.add(hand)
        phone.call("save", entry(hand, out=hand % 2))
    if lots.random() < 0.5:  # Otherwise the next step overtakes this one's request.
        phone.exchange()


def come_back_and_answer(lots, phones, choices):
    for phone in phones:
        phone.regain_signal()
    for _ in range(50):
        for phone in phones:
            answer_by_lot(lots, phone, choices)
            phone.wait()
        if not any(phone.unsent for phone in phones):
            return
    pytest.fail("an outbox never emptied")


@pytest.mark.parametrize("seed", range(cast.samples(3)))
def test_the_sheets_end_equal_and_only_a_choice_loses_or_doubles_a_round(new_scorer, league, seed):
    lots, choices = random.Random(seed), Choices()
    party = cast.start(league, limit=1000, threshold=1)
    phones = first, second = new_scorer(party), new_scorer(party)
    hands, entered_on = lots.sample(range(1, 61), 60), {first: set(), second: set()}
    for _ in range(STEPS):
        phone = lots.choice(phones)
        take_a_step(lots, phone, choices, hands, entered_on[phone])
    come_back_and_answer(lots, phones, choices)

    assert first.sheet == second.sheet
    counted = Counter(first.sheet)
    assert choices.questions, "the phones never parted ways"
    assert counted <= choices.entered
    assert set(choices.entered) - set(counted) <= choices.given_up | choices.undone, "a round was lost"
    assert {hand for hand in counted if counted[hand] > 1} <= choices.added, "a round was doubled"
    entered_once = {hand for hand in choices.undone if choices.entered[hand] == 1}
    assert not entered_once & set(counted) - choices.added, "an undone round came back"
