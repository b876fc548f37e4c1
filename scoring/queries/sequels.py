"""Which party follows which at a table. A link holds within an evening, and leads through deleted ones."""

from collections.abc import Iterator

from scoring.models import Party


def predecessors_of(party: Party) -> Iterator[Party]:
    """The nearest comes first."""
    passed = {party.pk}  # An imported file may have linked them in a loop.
    while party.follows_id and party.follows_id not in passed:
        previous = party.league.parties.filter(pk=party.follows_id).first()
        if previous is None or previous.evening != party.evening:
            return
        passed.add(previous.pk)
        party = previous
        if not party.deleted:
            yield party


def predecessor_of(party: Party) -> Party | None:
    return next(predecessors_of(party), None)


def nearest_live(party: Party) -> Party:
    """Itself or, if it is deleted, the party before it where there is one."""
    return (predecessor_of(party) if party.deleted else None) or party


def sequels_of(party: Party) -> list[Party]:
    """Oldest first. Restoring a deleted one can leave a party with several."""
    found: list[Party] = []
    passed, reached = {party.pk}, [party]
    while reached:
        linked = party.league.parties.filter(follows__in=reached).exclude(pk__in=passed)
        sequels = [each for each in linked if each.evening == party.evening]
        passed |= {each.pk for each in sequels}
        found += [each for each in sequels if not each.deleted]
        reached = [each for each in sequels if each.deleted]
    return sorted(found, key=lambda each: (each.started, each.pk))


def sequel_of(party: Party) -> Party | None:
    """A deleted party leads to the one that took its place."""
    sequels = sequels_of(party)
    if not sequels and party.deleted and (previous := predecessor_of(party)):
        sequels = sequels_of(previous)
    return sequels[0] if sequels else None


def newest_at_table(party: Party) -> Party:
    party = nearest_live(party)
    passed = {party.pk}
    while (sequel := sequel_of(party)) and sequel.pk not in passed:
        passed.add(sequel.pk)
        party = sequel
    return party
