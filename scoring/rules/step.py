"""Scoring one round, in the numbered steps of docs/rules.md."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from scoring.rules.rounds import Round, Table
from scoring.rules.settings import Finish, FishTie, FishWrites, Rules, SmallPenalty, ThresholdRule, Wiping


@dataclass(frozen=True, slots=True)
class Score:
    written: tuple[int, ...]
    remembered: tuple[int, ...]
    carried: int = 0

    @classmethod
    def blank(cls, sides: int) -> Self:
        return cls((0,) * sides, (0,) * sides)

    def as_shown(self, rules: Rules) -> Self:
        return replace(self, written=rules.as_shown(self.written), remembered=rules.as_shown(self.remembered))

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
    SPENT = "spent"  # On wiping the winner's record.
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
    wiped: int = 0  # The record that a win took away.

    @property
    def points(self) -> int:
        """What was written, remembered, dropped or spent."""
        return self.penalty.points + self.recalled if self.penalty else 0


@dataclass(frozen=True, slots=True)
class Step:
    played: Round
    winner: int | None
    workings: tuple[Working, ...]
    before: Score
    after: Score
    is_final: bool = False  # Its last tile ends the party.


def score_round(rules: Rules, table: Table, before: Score, played: Round) -> Step:
    rules = rules.for_sides(table.sides)
    worths = value_hands(rules, table, played)
    winner, penalties = _find_penalties(rules, table, played, worths)
    is_final = _is_ended_by_last_tile(rules, played, penalties)
    carried = before.carried
    if winner is not None and carried:
        penalties, carried = _pay_carried(penalties, worths, carried), 0

    workings = []
    for side, worth in enumerate(worths):
        if side in penalties:
            working = _write_or_remember(
                rules, worth, penalties[side], before.written[side], before.remembered[side]
            )
        elif side == winner:
            burnt = before.remembered[side] if rules.small_penalty is SmallPenalty.BURNT_ON_WIN else 0
            working = Working(Fate.WON, worth, burnt=burnt)
        else:
            working = Working(Fate.CARRIED if rules.fish_tie is FishTie.CARRY else Fate.REDEALT, worth)
        workings.append(working)
    if winner is not None and rules.wiping is Wiping.ON_WIN:
        workings = _wipe(workings, winner, before.written[winner])
    return Step(played, winner, tuple(workings), before, _score_after(before, workings, carried), is_final)


def value_hands(rules: Rules, table: Table, played: Round) -> list[int]:
    return [
        entry[0].pips if played.is_pair_total(side, table) else sum(hand.worth(rules) for hand in entry)
        for side, entry in enumerate(played.hands)
    ]


def score_alike(rules: Rules, table: Table, one: Round, other: Round) -> bool:
    """Whether two entries tell of the same round, however each scorer typed it."""

    def essence(played: Round) -> tuple[object, ...]:
        worths = value_hands(rules, table, played)
        if played.out is not None and not table.counts_partner(rules):
            worths[played.out] = 0
        has_meaning = str(played.last) in rules.for_sides(table.sides).finishes
        return played.out, worths, has_meaning and played.last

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
    """Who takes a penalty. Under `carry`, the pips of the sides that take none are carried."""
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


def _wipe(workings: list[Working], winner: int, record: int) -> list[Working]:
    """Of two sides. A penalty that is due to be written clears the winner's record instead."""
    loser = workings[1 - winner]
    if not (record and loser.fate is Fate.WRITTEN and loser.penalty and loser.penalty.points):
        return workings
    return [
        replace(working, wiped=record) if side == winner else replace(working, fate=Fate.SPENT)
        for side, working in enumerate(workings)
    ]


def _score_after(before: Score, workings: list[Working], carried: int) -> Score:
    written, remembered = list(before.written), list(before.remembered)
    for side, working in enumerate(workings):
        written[side] -= working.wiped
        remembered[side] -= working.burnt + working.recalled
        if working.fate is Fate.WRITTEN:
            written[side] += working.points
        elif working.fate is Fate.REMEMBERED:
            remembered[side] += working.points
        elif working.fate is Fate.CARRIED:
            carried += working.worth
    return Score(tuple(written), tuple(remembered), carried)


def _is_ended_by_last_tile(rules: Rules, played: Round, penalties: dict[int, Penalty]) -> bool:
    finish = rules.finishes.get(str(played.last))
    if finish is Finish.ENDS_FROM_THRESHOLD:
        return any(penalty.points >= rules.threshold for penalty in penalties.values())
    return finish is Finish.ENDS
