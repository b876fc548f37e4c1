"""An import must leave the disk room for years of rounds, and for a backup."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.errors import Refusal
from scoring.party.services.drafts import PartyDraft

_KEPT_FREE_BYTES = 100 * limits.MEGABYTE
# With their indexes, and rounded up.
_PARTY_BYTES, _ROUND_BYTES = 1000, 400


def check_room_on_disk(parties: Iterable[PartyDraft] = ()) -> None:
    """PostgreSQL's own disk cannot be seen from here. The data folder's holds its backups."""
    adding = sum(_PARTY_BYTES + _ROUND_BYTES * len(party.rounds) for party in parties)
    folder, stored = settings.DATA_DIR, 0
    if connection.vendor == "sqlite":
        database = Path(connection.settings_dict["NAME"])
        folder, stored = database.parent, database.stat().st_size
    # A backup first makes a whole copy.
    if shutil.disk_usage(folder).free < _KEPT_FREE_BYTES + stored + 2 * adding:
        raise Refusal(
            _(
                "The server’s disk is nearly full, and what is left is kept for saving rounds. "
                "Nothing was imported. Ask whoever runs the server to free some space."
            )
        )
