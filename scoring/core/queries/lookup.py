"""What an address names."""

from uuid import UUID

from scoring.models import League, Party


def find_league(slug: str) -> League | None:
    try:
        return League.objects.get(slug=slug)
    except League.DoesNotExist:
        return None


def find_party(league: League, uid: UUID | None) -> Party | None:
    """By its own id, or else by an alias."""
    if uid is None:
        return None
    party: Party | None
    try:
        party = Party.objects.get(league=league, uid=uid)
    except Party.DoesNotExist:
        party = Party.objects.filter(aliases__league=league, aliases__uid=uid).first()
    if party:
        party.league = league
    return party
