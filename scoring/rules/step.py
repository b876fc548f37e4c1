"""Scoring one round, in the numbered steps of docs/rules.md."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from scoring.rules.rounds import Round, Table
from scoring.rules.settings import FishTie, FishWrites, Rules, SmallPenalty, ThresholdRule


@dataclass(frozen=True, slots=True)
class Score:
    written: tuple[int, ...]
    remembered: tuple[int, ...]
    carried: int = 0

    @classmethod
    def blank(cls, sides: int) -> Self:
        return cls((0,) * sides, (0,) * sides)

    def to_json(self) -> dict[str, object]:
        return {"written": list(self.written), "remembered": list(self.remembered), "carried": self.carried}


@dataclass(frozen=True, slots=True)
class Penalty:
    own: int
    winners: int = 0  # The fish winner's pips: added under `all`, negative under `difference`.
    partner: int = 0
    carried: int = 0

    @property
    def points(self) -> int:
        return self.own + self.winners + self.partner + self.carried


class Fate(StrEnum):
    WON = "won"
    WRITTEN = "written"
    REMEMBERED = "remembered"
    DROPPED = "dropped"
    CARRIED = "carried"
    REDEALT = "redealt"


@dataclass(frozen=True, slots=True)
class Working:
    """What one round did to one side, and why."""

    fate: Fate
    worth: int
    penalty: Penalty | None = None
    recalled: int = 0  # Remembered points that the penalty joined.
    burnt: int = 0

    @property
    def points(self) -> int:
        """What was written, remembered or dropped."""
        return self.penalty.points + self.recalled if self.penalty else 0


@dataclass(frozen=True, slots=True)
class Step:
    played: Round
    winner: int | None
    workings: tuple[Working, ...]
    before: Score
    after: Score


def score_round(rules: Rules, table: Table, before: Score, played: Round) -> Step:
    worths = value_hands(rules, table, played)
    winner, penalties = _find_penalties(rules, table, played, worths)
    carried = before.carried
    if winner is not None and carried:
        penalties, carried = _pay_carried(penalties, worths, carried), 0

    workings = []
    written, remembered = list(before.written), list(before.remembered)
    for side, worth in enumerate(worths):
        if side in penalties:
            working = _write_or_remember(rules, worth, penalties[side], written[side], remembered[side])
            if working.fate is Fate.WRITTEN:
                written[side], remembered[side] = written[side] + working.points, 0
            elif working.fate is Fate.REMEMBERED:
                remembered[side] = working.points
        elif side == winner:
            burnt = remembered[side] if rules.small_penalty is SmallPenalty.BURNT_ON_WIN else 0
            working = Working(Fate.WON, worth, burnt=burnt)
            remembered[side] -= burnt
        elif rules.fish_tie is FishTie.CARRY:
            working = Working(Fate.CARRIED, worth)
            carried += worth
        else:
            working = Working(Fate.REDEALT, worth)
        workings.append(working)
    return Step(played, winner, tuple(workings), before, Score(tuple(written), tuple(remembered), carried))


def value_hands(rules: Rules, table: Table, played: Round) -> list[int]:
    return [
        entry[0].pips if played.is_pair_total(side, table) else sum(hand.worth(rules) for hand in entry)
        for side, entry in enumerate(played.hands)
    ]


def score_alike(rules: Rules, table: Table, one: Round, other: Round) -> bool:
    """Whether two entries tell of the same round, however each scorer typed it."""

    def essence(played: Round) -> tuple[int | None, list[int]]:
        worths = value_hands(rules, table, played)
        if played.out is not None and not table.counts_partner(rules):
            worths[played.out] = 0
        return played.out, worths

    seats_agree = one.seat == other.seat or None in (one.seat, other.seat)
    return seats_agree and essence(one) == essence(other)


def _find_penalties(
    rules: Rules, table: Table, played: Round, worths: list[int]
) -> tuple[int | None, dict[int, Penalty]]:
    sides = range(table.sides)
    if played.out is not None:
        partner = worths[played.out] if table.counts_partner(rules) else 0
        return played.out, {
            side: Penalty(worths[side], partner=partner) for side in sides if side != played.out
        }

    least = min(worths)
    heavier = [side for side in sides if worths[side] > least]
    if len(heavier) == table.sides - 1:
        winners = {FishWrites.OWN: 0, FishWrites.ALL: least, FishWrites.DIFFERENCE: -least}[rules.fish_writes]
        return worths.index(least), {side: Penalty(worths[side], winners=winners) for side in heavier}

    return None, _settle_tied_fish(rules, worths, heavier)


def _settle_tied_fish(rules: Rules, worths: list[int], heavier: list[int]) -> dict[int, Penalty]:
    """Who takes a penalty. Under `carry`, `score_round` carries the pips of the sides that take none."""
    everyone = list(range(len(worths)))
    payers = {FishTie.CARRY: heavier, FishTie.BOTH: everyone, FishTie.REDEAL: []}[rules.fish_tie]
    return {side: Penalty(worths[side]) for side in payers}


def _pay_carried(penalties: dict[int, Penalty], worths: list[int], carried: int) -> dict[int, Penalty]:
    most = max(worths[side] for side in penalties)
    return {
        side: replace(penalty, carried=carried) if worths[side] == most else penalty
        for side, penalty in penalties.items()
    }


def _write_or_remember(rules: Rules, worth: int, penalty: Penalty, written: int, remembered: int) -> Working:
    if rules.threshold_rule is ThresholdRule.SUM:
        writes = penalty.points + remembered >= rules.threshold
    else:
        writes = written > 0 or penalty.points >= rules.threshold
    if writes:
        return Working(Fate.WRITTEN, worth, penalty, recalled=remembered)
    if rules.small_penalty is SmallPenalty.DROPPED:
        return Working(Fate.DROPPED, worth, penalty)
    return Working(Fate.REMEMBERED, worth, penalty, recalled=remembered)
