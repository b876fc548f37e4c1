"""Everything on a player's or a pair's page."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

from scoring.models import League, Pair, Player
from scoring.standings.queries.luck import standout
from scoring.standings.queries.ratings import chance_of_first, new_skill, rating
from scoring.standings.queries.tables import Names, Standing, standing_of
from scoring.standings.queries.timeline import ALL_TIME, Career, Days, Stake
from scoring.standings.queries.timeline_cache import timeline_of

WINS, GOATS = re.compile(b"[WD]+"), re.compile(b"G+")
_CHART_POINTS = 100


class Meetings(NamedTuple):
    """Parties with a partner, or against an opponent."""

    pk: int
    names: tuple[str, ...]
    played: int
    won: int
    lost: int


class _Rivalry(NamedTuple):
    own: Stake
    other: Stake
    lead: int  # In places.


@dataclass(frozen=True)
class Profile:
    standing: Standing
    ratings: list[int]
    partners: list[Meetings]
    opponents: list[Meetings]
    best_partner: Meetings | None  # Each is None where luck would explain it.
    hardest_opponent: Meetings | None
    win_streak: int
    longest_win_streak: int
    longest_goat_streak: int
    outs: int
    fish_won: int
    fish_lost: int


def profile_of(league: League, subject: Player | Pair, days: Days = ALL_TIME) -> Profile | None:
    """None for someone who finished no party in those days."""
    with timeline_of(league) as timeline:
        names = Names(league)
        if isinstance(subject, Pair):
            players = (subject.first_id, subject.second_id)
            return profile_of_career(subject.pk, players, timeline.pairs[subject.pk], names, days)
        return profile_of_career(subject.pk, (subject.pk,), timeline.players[subject.pk], names, days)


def even_pairs(league: League, players: list[int | None]) -> tuple[tuple[int, ...], float]:
    """The most even seating of four (None is a newcomer), and the chance that its first pair wins."""
    with timeline_of(league) as timeline:
        skills = [timeline.players[pk].skill if pk else new_skill() for pk in players]
    chances = {
        order: chance_of_first([[skills[chair] for chair in pair] for pair in (order[:2], order[2:])])
        for order in [(0, 1, 2, 3), (0, 2, 1, 3), (0, 3, 1, 2)]
    }
    # In whole percent, as shown: nobody is asked to change chairs for less.
    return min(chances.items(), key=lambda each: round(abs(each[1] - 0.5), 2))


def longest_run(pattern: re.Pattern[bytes], outcomes: bytearray) -> int:
    return max(map(len, pattern.findall(outcomes)), default=0)


def profile_of_career(
    pk: int, players: tuple[int, ...], whole: Career, names: Names, days: Days = ALL_TIME
) -> Profile | None:
    standing = standing_of(pk, names.of(players), whole, days)
    if standing is None:
        return None
    career = whole if days == ALL_TIME else whole.during(days)
    is_pair, stakes = len(players) == 2, career.stakes
    rivals = [
        _Rivalry(stake, other, other.place - stake.place)
        for party, stake in zip(career.parties, stakes, strict=True)
        for other in party.stakes
        if other is not stake
    ]
    if is_pair:
        opponents = _meetings(names, (_pair_meeting(other, lead) for _own, other, lead in rivals))
    else:
        opponents = _meetings(
            names, (((each, each, each), lead) for _own, other, lead in rivals for each in other.players)
        )
    together = [] if is_pair else [each for each in rivals if each.own.pair]
    partners = _meetings(names, (_partner_meeting(own, pk, lead) for own, _other, lead in together))
    return Profile(
        standing=standing,
        ratings=[whole.rating_after(days.among(whole.days).start), *_thinned(career.mus)],
        partners=partners,
        opponents=opponents,
        best_partner=_standout(
            partners, attrgetter("won"), [each.lead > 0 for each in together if each.lead]
        ),
        hardest_opponent=_standout(
            opponents, attrgetter("lost"), [each.lead < 0 for each in rivals if each.lead]
        ),
        win_streak=len(career.outcomes) - len(career.outcomes.rstrip(b"WD")),
        longest_win_streak=longest_run(WINS, career.outcomes),
        longest_goat_streak=longest_run(GOATS, career.outcomes),
        outs=sum(
            each.outs if is_pair else each.first_outs if each.first == pk else each.second_outs
            for each in stakes
        ),
        fish_won=sum(stake.fish_won for stake in stakes),
        fish_lost=sum(stake.fish_lost for stake in stakes),
    )


def _standout(rows: list[Meetings], hits: Callable[[Meetings], int], overall: list[bool]) -> Meetings | None:
    """The one with whom it happens most of the time, and more often than it does overall."""
    scores = [(hits(row), row.won + row.lost) for row in rows]
    index = standout(scores, (sum(overall), len(overall)))
    return rows[index] if index is not None and 2 * scores[index][0] > scores[index][1] else None


# Whose page to link to, and the one or two players to name.
_Other = tuple[int, int, int]


def _pair_meeting(other: Stake, lead: int) -> tuple[_Other, int]:
    return (other.pair or 0, min(other.players), max(other.players)), lead


def _partner_meeting(stake: Stake, player: int, lead: int) -> tuple[_Other, int]:
    partner = sum(stake.players) - player
    return (stake.pair or 0, partner, partner), lead


def _meetings(names: Names, leads: Iterable[tuple[_Other, int]]) -> list[Meetings]:
    """Tallies parties by whom they were with. A lead above 0 is a win, and one below a loss."""
    counts = Counter((other, (lead > 0) - (lead < 0)) for other, lead in leads)
    rows = []
    for other in {other for other, _sign in counts}:
        won, level, lost = (counts[other, sign] for sign in (1, 0, -1))
        rows.append(Meetings(other[0], names.of(set(other[1:])), won + level + lost, won, lost))
    return sorted(rows, key=lambda row: (-row.played, -row.won, row.names))


def _thinned(mus: list[float]) -> list[int]:
    """Evenly spaced ratings that end with the last one."""
    step = -(-len(mus) // _CHART_POINTS)
    return [rating(mu) for mu in mus[(len(mus) - 1) % step :: step]]
