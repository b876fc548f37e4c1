"""Two phones score a table's evenings in a seeded order, starting parties in every way, on any signal."""

import random
from collections import Counter
from datetime import date
from itertools import count
from typing import NamedTuple

import pytest
from django.utils import timezone

from scoring.zones import evening_at
from tests import cast
from tests.browser.logic.phones import Signal, entry

PARTIES = 12
SEATINGS = [[["A", "C"], ["B", "D"]], [["A", "B"], ["D", "C"]], [["A", "C"], ["E", "B"]]]


class Played(NamedTuple):
    evening: date
    sides: list[list[str]]
    hands: list[int]


class Yard:
    """What the table really plays, and what its scorers do about it."""

    def __init__(self, league, table, seed):
        self.league, self.table, self.lots = league, table, random.Random(seed)
        self.played, self.actions, self.numbers = [], Counter(), count()

    def chance(self, action, odds):
        happens = self.lots.random() < odds
        self.actions[action] += happens
        return happens

    def shake_signals(self):
        for phone in self.table:
            if self.lots.random() < 0.25:
                self.set_signal(phone, self.lots.choice([Signal.GOOD, Signal.NONE, *Signal]))

    def set_signal(self, phone, signal):
        """The app may ask only about a party whose end still waits on the other phone."""
        phone.set_signal(signal)
        phone.wait()
        for asked, other in (self.table, self.table[::-1]):
            while question := asked.question:
                assert other.unsent, question
                self.actions["question"] += 1
                asked.answer("Keep both parties")

    def choose_scorers(self):
        """A phone on a party that it believes to be in play cannot start the next, until it hears more."""
        for phone in self.table:
            while phone.signal is Signal.GOOD and not phone.party["inPlay"] and phone.party["next"]:
                phone.do("goOn")
        able = [phone for phone in self.table if not (phone.party["inPlay"] or phone.party["next"])]
        return self.lots.sample(able, self.lots.randint(1, len(able)))

    def start(self, phone, sides, is_alone):
        is_in_touch = phone.signal is Signal.GOOD and not any(each.unsent for each in self.table)
        if phone.party["next"]:
            phone.do("goOn")
        elif is_alone and is_in_touch and self.chance("league's page", 0.5):
            phone.start_from_the_leagues_page(sides)
        else:
            if is_alone and self.chance("cancel", 0.3):
                phone.call("act", "changePartners")
                phone.call("act", "cancel")
                phone.wait()
            is_rematch = phone.party["names"] == sides
            self.actions["rematch" if is_rematch else "new party"] += 1
            phone.do(*("act", "rematch") if is_rematch else ("start", sides))

    def play_party(self):
        scorers, sides, hands = self.choose_scorers(), self.lots.choice(SEATINGS), []
        evening = evening_at(timezone.now(), self.league.zone)
        for phone in scorers:
            self.start(phone, sides, is_alone=len(scorers) == 1)
        self.actions["two scorers"] += len(scorers) == 2
        ends_early = self.chance("early finish", 0.3)
        while sum(hands) < 101 and not (ends_early and len(hands) == 3):
            self.table.skip(minutes=6)
            hands.append(21 + next(self.numbers) % 11)
            self.play_round(scorers, hands)
        for phone in scorers:
            if phone.party["inPlay"]:
                phone.do("end", "finish")
        self.table.skip(minutes=1)
        self.played.append(Played(evening, sides, hands))

    def play_round(self, scorers, hands):
        for phone in scorers:
            if phone.party["hands"] != hands:
                phone.do("save", entry(hands[-1]))
        self.shake_signals()
        if len(scorers) == 1 and self.chance("take back", 0.15):
            for _ in hands[-2:]:
                scorers[0].do("act", "undo")
            scorers[0].do("takeBack")

    def come_home(self):
        for phone in self.lots.sample(self.table, 2):
            self.set_signal(phone, Signal.GOOD)

    def in_league(self):
        sheets = map(cast.sheet, self.league.parties.filter(deleted=False).order_by("started", "pk")[1:])
        return [
            Played(
                sheet.party.evening,
                list(map(list, sheet.seats)),
                [each.played.pips(1) for each in sheet.rounds if sheet.party.counts],
            )
            for sheet in sheets
        ]


def play_evenings(yard):
    for _ in range(PARTIES):
        yard.play_party()
        if yard.chance("another day", 0.25):
            yard.table.skip(days=yard.lots.choice([1, 7]))
        yard.shake_signals()
    yard.come_home()


@pytest.mark.parametrize("seed", range(cast.samples(4)))
def test_the_league_is_what_the_table_played_and_only_the_unknown_is_asked(two_phones, league, table, seed):
    two_phones[0].save(101)
    yard = Yard(league, table, seed)
    play_evenings(yard)
    assert [(phone.question, phone.unsent) for phone in two_phones] == [(None, [])] * 2
    assert yard.in_league() == yard.played
    assert len(+yard.actions) >= 7, "the evenings were too much alike"
