"""The first half of the search for a mixer: give everybody new partners."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from scoring.tournament.engine.draws.mixer.flaws import PairCounts
from scoring.tournament.engine.draws.mixer.seating import Seating, partners_in


def part_old_partners(
    size: int, earlier: Sequence[Seating], stages: Sequence[Seating], sweeps: int, random: Random
) -> None:
    """Reseats `stages` in place, never for the worse."""
    partnered = PairCounts(size, partners_in, earlier)
    fewest_repeats = partnered.beyond(1) + _unavoidable_repeats(partnered, stages)
    for seating in stages:
        partnered.add(seating)
    repeats = partnered.beyond(1)

    for _ in range(sweeps):
        if repeats == fewest_repeats:
            return
        for seating in stages:
            repeats -= _mend_stage(seating, partnered, random)


def _unavoidable_repeats(partnered: PairCounts, stages: Sequence[Seating]) -> int:
    """Nobody can have more new partners than there are players whom they have not partnered yet."""
    to_play = Counter(player for seating in stages for player in seating)
    shortfall = 0
    for player, stages_to_play in to_play.items():
        strangers = sum(not partnered.times[player][other] for other in to_play if other != player)
        shortfall += max(0, stages_to_play - strangers)
    return (shortfall + 1) // 2


def _mend_stage(seating: Seating, partnered: PairCounts, random: Random) -> int:
    """Returns how many repeats are gone. One that cannot be mended is passed on to another two players."""
    times = partnered.times
    repeating = [seat for seat in range(0, len(seating), 2) if times[seating[seat]][seating[seat + 1]] > 1]
    if not repeating:
        return 0
    mended = 0
    partnered.remove(seating)
    for first_seat in repeating:
        seat = first_seat + random.getrandbits(1)
        with_player, with_partner = times[seating[seat]], times[seating[seat ^ 1]]
        now = with_player[seating[seat ^ 1]] > 0
        best_gain, best_seats = 0, []
        for other_seat, other in enumerate(seating):
            if other_seat // 2 == seat // 2:
                continue
            their_partner = seating[other_seat ^ 1]
            gain = now + (times[other][their_partner] > 0)
            gain -= (with_player[their_partner] > 0) + (with_partner[other] > 0)
            if gain > best_gain:
                best_gain, best_seats = gain, [other_seat]
            elif gain == best_gain:
                best_seats.append(other_seat)
        if best_seats:
            other_seat = random.choice(best_seats)
            seating[seat], seating[other_seat] = seating[other_seat], seating[seat]
            mended += best_gain
    partnered.add(seating)
    return mended
