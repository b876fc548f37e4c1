"""What an address names. Plain SQL, since every request asks."""

from uuid import UUID

from scoring.models import League, Party


def find_league(slug: str) -> League | None:
    return next(
        iter(League.objects.raw("SELECT * FROM scoring_league WHERE slug = %s AND NOT hidden", [slug])), None
    )


def find_party(league: League, uid: UUID) -> Party | None:
    query = "SELECT * FROM scoring_party WHERE league_id = %s AND uid = %s AND NOT staged"
    party = next(iter(Party.objects.raw(query, [league.pk, uid.hex])), None)
    if party:
        party.league = league
    return party
