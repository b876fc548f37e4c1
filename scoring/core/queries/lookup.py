"""What an address or a link's key names. Of the keys that were replaced, only hashes are kept."""

import hashlib
from uuid import UUID

from scoring.models import FormerKey, League, Party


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


def digest_of(key: str) -> str:
    """Needs no salt, since a key is random and too long to guess."""
    return hashlib.sha256(key.encode()).hexdigest()


def replaced_link(key: str, slug: str | None = None) -> str | None:
    """Which link had this key, "score" or "owner": in the league with this slug, or else in any."""
    found = FormerKey.objects.filter(digest=digest_of(key))
    if slug:
        found = found.filter(league__slug=slug)
    return found.values_list("kind", flat=True).first()


def made_owner_link(league: League, old_key: str, form_digest: str) -> bool:
    """Whether the league's present owner link was made from this key by this form.

    Read the league first: a replacement between the two reads then gives False, and never the later key.
    """
    latest = league.former_keys.filter(kind=FormerKey.Kind.OWNER).order_by("-pk").first()
    if latest is None or latest.digest == digest_of(league.owner_key):
        return False
    return (latest.digest, latest.form_digest) == (digest_of(old_key), form_digest)
