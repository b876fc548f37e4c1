"""What keeps people out of a league and names out of its pages. A restore must not take these back."""

from collections import defaultdict
from typing import TypedDict

from django.db import DEFAULT_DB_ALIAS
from django.db.models import QuerySet

from scoring.models import AbsentLeague, FormerKey, League


class Safeguards(TypedDict):
    """It is stored for an absent league, so keys are only ever added. It holds no person's name."""

    score_key: str
    owner_key: str
    owner_link_saved: bool
    founding_id: str | None  # It lets the form that made the league in as the owner.
    former_keys: list[list[str]]  # Each one's kind, digest and form's digest, oldest first.
    closed: bool
    anonymised: list[list[int | str]]
    links_in_doubt_since: str  # Empty if they are not.
    was_deleted: bool


def safeguards_of(leagues: QuerySet[League]) -> dict[str, Safeguards]:
    """By slug."""
    former_keys = defaultdict(list)
    replaced = FormerKey.objects.using(leagues.db).filter(league__in=leagues).order_by("pk")
    for league_id, *key in replaced.values_list("league", "kind", "digest", "form_digest"):
        former_keys[league_id].append(key)
    return {
        league.slug: Safeguards(
            score_key=league.score_key,
            owner_key=league.owner_key,
            owner_link_saved=league.owner_link_saved,
            founding_id=league.founding_id.hex if league.founding_id else None,
            former_keys=former_keys[league.pk],
            closed=league.closed,
            anonymised=league.anonymised,
            links_in_doubt_since=str(league.links_in_doubt_since or ""),
            was_deleted=False,
        )
        for league in leagues
    }


def all_safeguards(database: str = DEFAULT_DB_ALIAS) -> dict[str, Safeguards]:
    absent = dict(AbsentLeague.objects.using(database).values_list("slug", "safeguards"))
    return absent | safeguards_of(League.objects.using(database))
