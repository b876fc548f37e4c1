"""What an address names."""

from uuid import UUID

from scoring.models import League, Party


def find_league(slug: str) -> League | None:
    try:
        return League.objects.get(slug=slug)
    except League.DoesNotExist:
        return None


def find_party(league: League, uid: UUID) -> Party | None:
    try:
        party = Party.objects.get(league=league, uid=uid)
    except Party.DoesNotExist:
        return None
    party.league = league
    return party
