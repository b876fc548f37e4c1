"""Which party follows which at a table. A link holds within an evening, and leads through deleted ones."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date, datetime
from functools import cached_property
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q

from scoring.models import League, Party
from scoring.party.queries.parties import in_evening


class PartyLink(NamedTuple):
    """As much of a party as a walk along its table needs."""

    started: datetime
    pk: int
    follows_id: int | None
    deleted: bool
    status: str
    last_played: datetime | None


class Chains:
    """An evening's links, read in one query: a chain of any length may be walked under the write lock."""

    def __init__(self, league: League, evening: date) -> None:
        self._league, self._evening = league, evening

    @cached_property
    def _links(self) -> dict[int, PartyLink]:
        # An import with no dates may have put a whole notebook into one evening.
        is_linked = Q(follows__isnull=False) | Exists(Party.objects.filter(follows=OuterRef("pk")))
        parties = self._league.parties.filter(in_evening(self._league, self._evening), is_linked)
        rows = parties.values_list(*PartyLink._fields)
        return {link.pk: link for link in map(PartyLink._make, rows)}

    @cached_property
    def _followers(self) -> dict[int | None, list[PartyLink]]:
        followers = defaultdict(list)
        for link in self._links.values():
            followers[link.follows_id].append(link)
        return followers

    def predecessors(self, party: Party | PartyLink) -> Iterator[PartyLink]:
        """The nearest comes first."""
        passed = {party.pk}  # An imported file may have linked them in a loop.
        while party.follows_id and party.follows_id not in passed and party.follows_id in self._links:
            party = self._links[party.follows_id]
            passed.add(party.pk)
            if not party.deleted:
                yield party

    def sequels(self, party: Party | PartyLink) -> list[PartyLink]:
        """Oldest first. Restoring a deleted one can leave a party with several."""
        found, reached = [], [party.pk]
        while reached:
            for link in self._followers.get(reached.pop(), []):
                if link.pk == party.pk:
                    continue
                if link.deleted:
                    reached.append(link.pk)
                else:
                    found.append(link)
        return sorted(found)

    def walk(self, party: Party, choose: Callable[[list[PartyLink]], PartyLink | None]) -> Party:
        """Goes on to the chosen sequel until none is. From a deleted party, it begins at the one before."""
        here: Party | PartyLink = next(self.predecessors(party), party) if party.deleted else party
        passed = {here.pk}
        while sequel := choose([each for each in self.sequels(here) if each.pk not in passed]):
            passed.add(sequel.pk)
            here = sequel
        return party if here is party else self._league.parties.get(pk=here.pk)

    def party(self, link: PartyLink | None) -> Party | None:
        return self._league.parties.filter(pk=link.pk).first() if link else None


def predecessor_of(party: Party) -> Party | None:
    if party.follows_id in (None, party.pk):
        return None
    previous = party.league.parties.filter(pk=party.follows_id).first()
    if previous is None or previous.evening != party.evening:
        return None
    if not previous.deleted:
        return previous
    chains = Chains(party.league, party.evening)
    return chains.party(next(chains.predecessors(party), None))


def sequel_of(party: Party) -> Party | None:
    """The oldest. A deleted party leads to the one that took its place."""
    sequel = _first_sequel(party)
    if sequel is None and party.deleted and (previous := predecessor_of(party)):
        return _first_sequel(previous)
    return sequel


def newest_at_table(party: Party) -> Party:
    return Chains(party.league, party.evening).walk(party, lambda sequels: next(iter(sequels), None))


def _first_sequel(party: Party) -> Party | None:
    """Every page of a party asks, so the usual one link or none is found without reading the evening."""
    linked = list(party.league.parties.filter(follows=party).exclude(pk=party.pk)[:2])
    if len(linked) < 2 and not any(each.deleted for each in linked):
        return next((each for each in linked if each.evening == party.evening), None)
    chains = Chains(party.league, party.evening)
    return chains.party(next(iter(chains.sequels(party)), None))
