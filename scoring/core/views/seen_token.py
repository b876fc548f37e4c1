"""The token by which an open page says what it last saw, when it asks whether anything has changed."""

from scoring.core.views.access import PartyVisit, Role, Visit


def seen_token(visit: Visit) -> str:
    """Changes whenever this visitor's page should."""
    revision = visit.party.revision if isinstance(visit, PartyVisit) else visit.league.revision
    return token_of(visit.league.page_epoch, revision, visit.role, has_lost_rights=bool(visit.lost_rights))


def token_of(epoch: str, revision: str, role: Role, *, has_lost_rights: bool) -> str:
    token = f"{epoch}-{revision}-{role.value}"
    return f"{token}-lost" if has_lost_rights else token
