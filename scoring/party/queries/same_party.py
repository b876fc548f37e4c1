"""Where a start belongs in its evening: what it follows, and which parties it may be, by people and time."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q, QuerySet

from scoring.core.names import name_key
from scoring.core.queries.players import players_by_key, sides_of_any
from scoring.models import League, Party
from scoring.models.party import Status
from scoring.party.queries.parties import in_evening, newest_first
from scoring.party.queries.sequels import Chains, PartyLink
from scoring.party.queue import Queue, is_same_table
from scoring.zones import evening_at

Names = Sequence[Sequence[str]]

# The same people cannot sit at two parties at once, so two that overlap may be one.
SOON_AFTER = timedelta(minutes=15)
_LEFT_UNFINISHED = timedelta(hours=1)
_MOST_LOOKED_AT = 50


class Place(NamedTuple):
    previous: Party | None
    sequels: list[Party]  # Those that `previous` has already.
    matches: list[Party]  # The start may be any of these. The nearest in time comes first.


def place_of(
    league: League, seats: Names, at: datetime, named: Party | None, *, infers: bool = True
) -> Place:
    """`named` is the predecessor that the start names. Without one of this evening, one may be inferred."""
    evening, people = evening_at(at, league.zone), _People(league, seats)
    tonight = league.parties.filter(in_evening(league, evening), deleted=False, date_only=False)
    # Asked of each of tonight's parties, since a list of these people's sides would be their whole history.
    is_theirs = Exists(sides_of_any([pk for pk in people.ids if pk]).filter(party=OuterRef("pk")))
    near = newest_first(tonight.filter(is_theirs, started__lte=at + SOON_AFTER))[:_MOST_LOOKED_AT]
    at_once = [party for party in near if _is_played_at(party, at)]

    chains = Chains(league, evening)
    if named and named.evening == evening:
        previous: Party | None = chains.walk(named, lambda sequels: _last_missed(sequels, at))
    else:
        candidates = tonight.filter(is_theirs | Q(queue__isnull=False), started__lte=at)
        previous = _inferred(candidates, chains, people, at_once, at) if infers else None
    links = chains.sequels(previous)[:_MOST_LOOKED_AT] if previous else []
    sequels = list(league.parties.filter(pk__in=[each.pk for each in links]).order_by("started", "pk"))
    # A result that is typed in as the table's next party was played at some time before that.
    rivals = [each for each in sequels if _is_played_at(each, at) or _is_typed(each)]
    matches = [each for each in at_once if people.have_sides_of(each) and each != previous]
    if previous and any(each not in rivals for each in matches):
        own = {each.pk for each in chains.predecessors(previous)}
        matches = [each for each in matches if each.pk not in own]
    return Place(
        previous, sequels, sorted({*matches, *rivals}, key=lambda each: (abs(each.started - at), each.pk))
    )


def has_sides(party: Party, seats: Names) -> bool:
    """In any order."""
    return _People(party.league, seats).have_sides_of(party)


def in_any_order(seats: Iterable[Iterable[int | None]]) -> set[frozenset[int | None]]:
    return set(map(frozenset, seats))


class _People:
    def __init__(self, league: League, seats: Names) -> None:
        names = [name for side in seats for name in side]
        known = players_by_key(league, names)
        ids = {name: known[name_key(name)].pk if name_key(name) in known else None for name in names}
        self.ids = set(ids.values())
        self.sides = in_any_order([ids[name] for name in side] for side in seats)
        self.keys = [known[key].key if key in known else key for key in map(name_key, names)]

    def have_sides_of(self, party: Party) -> bool:
        return bool(self.ids) and self.sides == in_any_order(side.player_ids for side in party.sides.all())

    def are_all_in(self, party: Party) -> bool:
        return bool(self.ids) and self.ids == {pk for side in party.sides.all() for pk in side.player_ids}

    def were_at_table_of(self, party: Party) -> bool:
        seated = [name for side in party.sides.all() for name in side.names]
        return is_same_table(self.keys, list(map(name_key, [*seated, *Queue.from_json(party.queue).waiting])))


def _is_typed(party: Party | PartyLink) -> bool:
    return party.last_played is None and party.status != Status.PLAYING


def _is_played_at(party: Party | PartyLink, at: datetime) -> bool:
    """Whether it was in play at that moment, or began soon after."""
    if _is_typed(party):
        return False
    until = party.last_played or party.started
    if party.status == Status.PLAYING:
        until += _LEFT_UNFINISHED
    return party.started - SOON_AFTER <= at < max(until, party.started)


def _last_missed(sequels: list[PartyLink], at: datetime) -> PartyLink | None:
    """The phone may have missed parties that its table had finished by then."""
    return max((each for each in sequels if each.started <= at and not _is_played_at(each, at)), default=None)


def _inferred(
    candidates: QuerySet[Party], chains: Chains, people: _People, at_once: list[Party], at: datetime
) -> Party | None:
    """The latest ended party at these people's table that has no sequel but one which they are playing."""
    their_own = {party.pk for party in at_once if people.are_all_in(party)}
    for party in newest_first(candidates.exclude(status=Status.PLAYING))[:_MOST_LOOKED_AT]:
        if party in at_once or not people.were_at_table_of(party):
            continue
        if all(each.pk in their_own or each.started > at + SOON_AFTER for each in chains.sequels(party)):
            return party
    return None
