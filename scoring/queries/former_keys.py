"""The keys of links that were replaced. Only their hashes are kept."""

import hashlib

from scoring.models import FormerKey


def digest_of(key: str) -> str:
    """Needs no salt, since a key is random and too long to guess."""
    return hashlib.sha256(key.encode()).hexdigest()


def replaced_link(key: str, slug: str | None = None) -> str | None:
    """Which link had this key, "score" or "owner": in the league with this slug, or else in any."""
    found = FormerKey.objects.filter(digest=digest_of(key))
    if slug:
        found = found.filter(league__slug=slug)
    return found.values_list("kind", flat=True).first()
