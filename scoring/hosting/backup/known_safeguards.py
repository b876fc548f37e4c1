"""The latest that is known of the leagues' safeguards before a restore."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections, transaction

from scoring.core.errors import Refusal
from scoring.hosting.backup.restore_advice import newest_sound_backup
from scoring.hosting.backup.unpacking import unpacked
from scoring.hosting.database.schema import last_ids, sqlite_file
from scoring.league.safeguards import Safeguards, all_safeguards

UNREADABLE = (DatabaseError, sqlite3.Error, ValueError)  # The last, of rubbish in a text or a date.


@dataclass
class Known:
    safeguards: dict[str, Safeguards] = field(default_factory=dict)  # By slug.
    last_ids: dict[str, int] = field(default_factory=dict)


def known_today() -> Known:
    """The present database may be damaged, or from a newer release."""
    known = Known()
    with suppress(*UNREADABLE), transaction.atomic():
        known.safeguards = all_safeguards()
        known.last_ids = last_ids(connections[DEFAULT_DB_ALIAS])
    return known


def known_to_newest_backup(being_restored: Path) -> Known:
    """For when the database tells nothing. Whatever was done after that backup is in doubt."""
    found = newest_sound_backup()
    if found is None or found[0].samefile(being_restored):
        return Known()
    with suppress(Refusal), unpacked(found[0]) as newest, sqlite_file(newest.path) as database:
        known = Known(all_safeguards(database.alias), last_ids(database))
        for each in known.safeguards.values():
            each["links_in_doubt_since"] = each["links_in_doubt_since"] or str(newest.made)
        return known
    return Known()
