"""Which party follows which, in a file."""

from collections.abc import Iterable
from uuid import UUID

from scoring.models import League


def sound_links(claimed: Iterable[tuple[UUID, UUID]]) -> dict[UUID, UUID]:
    """By a party's id, the id of the one that it follows.

    A table has one next party and time runs one way, so a claim is dropped if an earlier one
    follows the same party, or if it would close a loop.
    """
    links: dict[UUID, UUID] = {}
    followed: set[UUID] = set()
    # The two ends of each chain of parties, each by the other.
    first_by_last: dict[UUID, UUID] = {}
    last_by_first: dict[UUID, UUID] = {}
    for party, previous in claimed:
        first, last = first_by_last.get(previous, previous), last_by_first.get(party, party)
        if previous not in followed and first != party:
            links[party] = previous
            followed.add(previous)
            first_by_last[last], last_by_first[first] = first, last
    return links


def links_to_export(league: League) -> dict[UUID, UUID]:
    """Only those that an import of the file would keep, so that it exports the same again."""
    sequels = league.parties.filter(deleted=False, follows__deleted=False, follows__staged=False)
    return sound_links(sequels.order_by("pk").values_list("uid", "follows__uid"))
