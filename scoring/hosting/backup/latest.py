"""The newest backup of the data as it now is or lately was, and whether anything has changed since."""

import hashlib
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings

from scoring.hosting.backup.writer import keep_backup
from scoring.hosting.database.damage import noting_damage
from scoring.models import AbsentLeague, League


@dataclass(frozen=True)
class Latest:
    path: Path
    state: str  # It holds at least this state of the data.
    made: datetime


def data_state() -> str:
    """Differs after every change, by any process or server. Empty if there has never been a league."""
    with noting_damage():
        leagues = list(League.objects.order_by("pk").values_list("slug", "revision", "incarnation"))
        absent = AbsentLeague.objects.count()
    return hashlib.sha256(repr([leagues, absent]).encode()).hexdigest()[:16] if leagues or absent else ""


def is_backed_up(state: str) -> bool:
    latest = latest_backup()
    return not state or (latest is not None and latest.state == state)


def keep_as_latest(kind: str) -> None:
    state = data_state()  # First, so that a change during the backup counts as one after it.
    _note().write_text(f"{state} {time.time()} {keep_backup(kind).name}")


def latest_backup() -> Latest | None:
    try:
        state, made, name = _note().read_text().split(" ")
        path = Path(settings.DATA_DIR, "backups", name)
        return Latest(path, state, datetime.fromtimestamp(float(made), UTC)) if path.exists() else None
    except (OSError, ValueError):
        return None


def _note() -> Path:
    return Path(settings.DATA_DIR, "latest-backup")
