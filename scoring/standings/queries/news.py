"""What one party changed in its league, as things stood when it was played.

Everything here is a bisection of the timeline, so a long history costs no more than a short one.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from scoring.models import League
from scoring.standings.queries.order import Order
from scoring.standings.queries.table_at_party import Table, chief_goats, tables_around
from scoring.standings.queries.tables import Names
from scoring.standings.queries.timeline import DRY, Career, Finished, Timeline
from scoring.standings.queries.timeline_cache import timeline_of

# In a league's first parties nearly everything is a record, and the first place changes hands by chance.
PARTIES_BEFORE_RECORDS = 10
PARTIES_BEFORE_LEADERS = 3
SHORTEST_STREAK = 3
_MOST_LEADERS = 2  # A pair. A wider tie has no leader to speak of.


class Headline(NamedTuple):
    kind: str
    value: int = 0
    names: tuple[str, ...] = ()


class RatingMove(NamedTuple):
    name: str
    change: int  # Between the rounded ratings that pages show.


@dataclass(frozen=True)
class News:
    headlines: list[Headline]  # The most notable first.
    moves: list[RatingMove]  # Side by side, the best placed first.


class _Seat(NamedTuple):
    name: str
    career: Career
    played: int  # With this party.

    @property
    def streak(self) -> int:
        return self.career.streak_after(self.played)

    @property
    def ended_streak(self) -> int:
        return 0 if self.streak else self.career.streak_after(self.played - 1)

    @property
    def is_first_dry_win(self) -> bool:
        return self.career.outcomes[self.played - 1] == DRY and self.career.count(DRY, self.played) == 1

    @property
    def move(self) -> RatingMove:
        before, after = (self.career.rating_after(played) for played in (self.played - 1, self.played))
        return RatingMove(self.name, after - before)


def news_of(league: League, party_pk: int) -> News | None:
    """None for a party that does not count."""
    with timeline_of(league) as timeline:
        party = timeline.find(party_pk)
        return _news(league, timeline, party) if party else None


def news_of_latest(league: League) -> News | None:
    with timeline_of(league) as timeline:
        return _news(league, timeline, timeline.parties[-1]) if timeline.parties else None


def is_round_number(parties: int) -> bool:
    return parties == 50 or parties % 100 == 0


def _news(league: League, timeline: Timeline, party: Finished) -> News:
    names = Names(league)
    seats = [
        _Seat(names[player], timeline.players[player], _number_among(timeline.players[player].parties, party))
        for stake in sorted(party.stakes, key=lambda stake: stake.place)
        for player in stake.players
    ]
    headlines = list(_headlines(league, timeline, party, seats, names))
    return News(headlines, [seat.move for seat in seats])


def _headlines(
    league: League, timeline: Timeline, party: Finished, seats: list[_Seat], names: Names
) -> Iterator[Headline]:
    number = _number_among(timeline.parties, party)
    before, after = tables_around(timeline, party)
    if is_round_number(number):
        yield Headline("league_milestone", number)
    if number > PARTIES_BEFORE_LEADERS:
        yield from _new_leaders(Order.of(league), before, after, names)
    for played in sorted({seat.played for seat in seats if is_round_number(seat.played)}, reverse=True):
        yield Headline("milestone", played, tuple(seat.name for seat in seats if seat.played == played))

    streak = _longest("streak", [(seat.streak, seat.name) for seat in seats])
    if streak and number > PARTIES_BEFORE_RECORDS and timeline.record_set_by(party, "streak"):
        yield streak._replace(kind="streak_record")
        streak = None
    if _number_among(timeline.with_rounds, party) > PARTIES_BEFORE_RECORDS:
        yield from _feat_records(timeline, party, names)

    if first_dry := tuple(seat.name for seat in seats if seat.is_first_dry_win):
        yield Headline("first_dry", names=first_dry)
    if number > PARTIES_BEFORE_RECORDS:
        yield from _new_chief_goats(before, after, names)
    ended = _longest("streak_ended", [(seat.ended_streak, seat.name) for seat in seats])
    yield from sorted(filter(None, (streak, ended)), key=lambda headline: -headline.value)


def _number_among(parties: list[Finished], party: Finished) -> int:
    return bisect_left(parties, party) + 1


def _new_leaders(order: Order, before: Table, after: Table, names: Names) -> Iterator[Headline]:
    former, leaders = order.leaders(before), order.leaders(after)
    has_broken_away = len(leaders) == 1 and leaders != former
    if has_broken_away or (leaders - former and len(leaders) <= _MOST_LEADERS):
        yield Headline("leader", names=names.of(leaders))


def _new_chief_goats(before: Table, after: Table, names: Names) -> Iterator[Headline]:
    """Only for someone who earned it in this party, and not by another's win."""
    goats = chief_goats(after)
    newcomers = goats - chief_goats(before)
    if any(pk in before and after[pk].goats > before[pk].goats for pk in newcomers):
        yield Headline("chief_goat", names=names.of(goats))


def _longest(kind: str, streaks: list[tuple[int, str]]) -> Headline | None:
    longest = max(length for length, _name in streaks)
    if longest < SHORTEST_STREAK:
        return None
    return Headline(kind, longest, tuple(name for length, name in streaks if length == longest))


def _feat_records(timeline: Timeline, party: Finished, names: Names) -> Iterator[Headline]:
    for feat in ("comeback", "heaviest_hand"):
        if value := timeline.record_set_by(party, feat):
            holders = [stake for stake in party.stakes if getattr(stake, feat) == value]
            yield Headline(feat, value, names.of(player for stake in holders for player in stake.players))
    if rounds := timeline.record_set_by(party, "rounds"):
        yield Headline("rounds", rounds)
