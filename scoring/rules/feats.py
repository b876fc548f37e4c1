"""What a league remembers of a party besides its result."""

from typing import NamedTuple

from scoring.rules.replay import Tally


class Feats(NamedTuple):
    first_outs: int
    second_outs: int
    outs: int  # Also counts rounds where it is not known which partner went out.
    fish_won: int
    fish_lost: int
    heaviest_hand: int  # In plain pips.
    comeback: int  # How far a winner once trailed the best of the others.


def feats_of(tally: Tally, side: int, *, pairs: bool) -> Feats:
    outs = [step.played.seat for step in tally.steps if step.played.out == side]
    fish = [step.winner for step in tally.steps if step.played.out is None and step.winner is not None]
    held = [step.played.pips(side) for step in tally.steps if step.played.out != side]
    return Feats(
        first_outs=outs.count(0) if pairs else len(outs),
        second_outs=outs.count(1),
        outs=len(outs),
        fish_won=fish.count(side),
        fish_lost=len(fish) - fish.count(side),
        heaviest_hand=max(held, default=0),
        comeback=_worst_deficit(tally, side) if side in tally.winners and tally.records else 0,
    )


def _worst_deficit(tally: Tally, side: int) -> int:
    scores = [tally.start, *(step.after for step in tally.steps)]
    return max(score.written[side] - min(score.written) for score in scores)
