"""Gives a backup's leagues today's keys, closing and anonymising, before it replaces the database."""

import sqlite3
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections, transaction

from scoring.core.errors import Refusal
from scoring.core.names import name_key
from scoring.core.queries.lookup import digest_of
from scoring.core.queries.players import name_keys_in_use
from scoring.hosting.backup.restore_advice import newest_sound_backup
from scoring.hosting.backup.unpacking import unpacked
from scoring.hosting.database.schema import last_ids, sqlite_file
from scoring.league.safeguards import Safeguards, all_safeguards, safeguards_of
from scoring.league.services.players import free_anonymous_name
from scoring.models import AbsentLeague, FormerKey, League
from scoring.models.tokens import new_key

UNREADABLE = (DatabaseError, sqlite3.Error, ValueError)  # The last, of rubbish in a text or a date.


@dataclass
class KnownSafeguards:
    safeguards: dict[str, Safeguards] = field(default_factory=dict)  # By slug.
    last_ids: dict[str, int] = field(default_factory=dict)


def known_today() -> KnownSafeguards:
    """The present database may be damaged, or from a newer release."""
    known = KnownSafeguards()
    with suppress(*UNREADABLE), transaction.atomic():
        known.safeguards = all_safeguards()
        known.last_ids = last_ids(connections[DEFAULT_DB_ALIAS])
    return known


def known_to_newest_backup(being_restored: Path) -> KnownSafeguards:
    """For when the database tells nothing. Whatever was done after that backup is in doubt."""
    found = newest_sound_backup()
    if found is None or found[0].samefile(being_restored):
        return KnownSafeguards()
    with suppress(Refusal), unpacked(found[0]) as newest, sqlite_file(newest.path) as database:
        known = KnownSafeguards(all_safeguards(database.alias), last_ids(database))
        for each in known.safeguards.values():
            each["links_in_doubt_since"] = each["links_in_doubt_since"] or str(newest.made)
        return known
    return KnownSafeguards()


@dataclass
class LeaguesToReport:
    """The leagues that the host must hear of."""

    returned: list[League] = field(default_factory=list)  # Deleted since the backup, and now closed.
    in_doubt: list[League] = field(default_factory=list)


def carry_safeguards(today: dict[str, Safeguards], database: str, backup_made: datetime) -> LeaguesToReport:
    """`today` is by slug, and empty if nothing is known. `database` is the backup's."""
    leagues, findings = League.objects.using(database).order_by("pk"), LeaguesToReport()
    in_backup = safeguards_of(leagues)
    # A release that kept nothing of a deleted league leaves only the others to show whose backup this is.
    is_ours = any(not today[slug]["links_in_doubt_since"] for slug in today.keys() & in_backup.keys())
    for league in leagues:
        known = today.get(league.slug)
        if known:
            _apply(league, known, in_backup[league.slug])
        league.links_in_doubt_since = _in_doubt_since(known, league.links_in_doubt_since or backup_made)
        if known["was_deleted"] if known else is_ours:
            league.closed = True
            findings.returned.append(league)
        if league.links_in_doubt_since:
            findings.in_doubt.append(league)
        league.save()
    for slug in today.keys() - in_backup.keys():
        AbsentLeague.objects.using(database).update_or_create({"safeguards": today[slug]}, slug=slug)
    AbsentLeague.objects.using(database).filter(slug__in=leagues.values("slug")).delete()
    return findings


def _apply(league: League, today: Safeguards, then: Safeguards) -> None:
    """The backup may be the later of the two, so a key that either has replaced is out."""
    replaced_today, replaced_then = _replaced(today), _replaced(then)
    league.former_keys.bulk_create(
        FormerKey(league=league, kind=kind, digest=digest, form_digest=form_digest)
        for kind, digest, form_digest in today["former_keys"]
        if digest not in replaced_then
    )
    replaced = replaced_today | replaced_then
    league.score_key = _first_valid([today["score_key"], then["score_key"]], replaced)
    league.owner_key = _first_valid([today["owner_key"], then["owner_key"]], replaced)
    if league.owner_key == today["owner_key"]:
        league.founding_id, league.owner_link_saved = today["founding_id"], today["owner_link_saved"]
    elif league.owner_key != then["owner_key"]:
        league.founding_id, league.owner_link_saved = None, False

    is_outdated = bool(today["links_in_doubt_since"]) or not replaced_then <= replaced_today
    league.closed = today["closed"] or (is_outdated and then["closed"])

    since_backup = Counter(map(tuple, today["anonymised"])) - Counter(map(tuple, then["anonymised"]))
    for entry in since_backup.elements():
        _anonymise(league, *entry)


def _in_doubt_since(today: Safeguards | None, backup_knows_until: datetime) -> datetime | None:
    if today is None:
        return backup_knows_until
    doubt = today["links_in_doubt_since"]
    return max(datetime.fromisoformat(doubt), backup_knows_until) if doubt else None


def _replaced(safeguards: Safeguards) -> set[str]:
    return {digest for _kind, digest, _form in safeguards["former_keys"]}


def _first_valid(keys: list[str], replaced: set[str]) -> str:
    return next((key for key in keys if digest_of(key) not in replaced), new_key())


def _anonymise(league: League, player_id: Any, name: Any) -> None:
    league.anonymised.append([player_id, name])
    league.released_names.filter(holder=player_id).delete()
    if player := league.players.filter(pk=player_id).first():
        player.former_names.all().delete()
        taken = name_keys_in_use(league) - {player.key}
        player.name = free_anonymous_name(taken) if name_key(name) in taken else name
        player.key = name_key(player.name)
        player.save()
    # In the backup they may be merged into someone else, who keeps their names.
    merges = league.players.filter(aliases__former_id=player_id).values_list("aliases__belongings", flat=True)
    for had in filter(None, merges):
        league.former_names.filter(pk__in=[had["name"], *had["former_names"]]).delete()
    league.parties.filter(queue__isnull=False).update(queue=None)  # A queue holds names.
