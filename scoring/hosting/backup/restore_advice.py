"""What to tell the host of a damaged database: the newest sound backup, and the command that restores it."""

import gzip
import os
import shlex
import sys
import zlib
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils.translation import gettext as _

from scoring.hosting.backup.second_folder import second_folder
from scoring.hosting.backup.writer import SQLITE_HEADER, SUFFIX

_MANAGE = Path(__file__).parents[3] / "manage.py"


@dataclass(frozen=True)
class RestoreAdvice:
    text: str
    command: str


def restore_advice() -> RestoreAdvice:
    if found := newest_sound_backup():
        path, made = found
        advice = _(
            "The newest sound backup is from %s. This command goes back to it, and may be run while the "
            "server is on. What was entered since will be lost; the damaged data is kept."
        )
        return RestoreAdvice(advice % f"{made.astimezone():%Y-%m-%d %H:%M %Z}", _restore_command(str(path)))
    advice = _(
        "The data folder has no sound backup. If you keep one elsewhere, put its path at the end of this "
        "command. The damaged data is kept."
    )
    return RestoreAdvice(advice, _restore_command())


def damage_notice() -> str:
    """For a terminal."""
    advice = restore_advice()
    return f"{_('The database is damaged.')} {advice.text}\n  {advice.command}"


def newest_sound_backup() -> tuple[Path, datetime] | None:
    folders = filter(None, [str(settings.DATA_DIR / "backups"), second_folder().ours])
    found = []
    for path in (path for folder in folders for path in Path(folder).glob(f"*{SUFFIX}")):
        try:
            status = path.stat()
        except OSError:
            continue
        found.append((status.st_mtime, status.st_size, path))
    for changed, size, path in sorted(found, reverse=True):
        if _is_whole(path, changed, size):
            return path, datetime.fromtimestamp(changed, UTC)
    return None


@lru_cache(maxsize=64)
def _is_whole(path: Path, *_version: float) -> bool:
    """Its database was checked before it was packed, so gzip's checksum is all that is left to check."""
    try:
        with gzip.open(path) as packed:
            if packed.read(len(SQLITE_HEADER)) != SQLITE_HEADER:
                return False
            while packed.read(1 << 20):
                pass
    except (OSError, EOFError, zlib.error):
        return False
    return True


def _restore_command(*backup: str) -> str:
    """Whole, for a new terminal in any folder: a launcher puts no `kozel` on the path."""
    if connection.vendor != "sqlite":  # A server's own `kozel` has the password, which no page may show.
        return shlex.join(["kozel", "restore", *backup])
    program = [str(_MANAGE)] if _MANAGE.exists() else ["-m", "kozel_scores"]
    words = [sys.executable, *program, "restore", *backup]
    variables = {"KOZEL_DATA_DIR": str(settings.DATA_DIR)}
    if url := os.environ.get("DATABASE_URL"):
        variables["DATABASE_URL"] = url
    if sys.platform == "win32":
        settings_first = "".join(f'set "{name}={value}" && ' for name, value in variables.items())
        return settings_first + " ".join(f'"{word}"' for word in words)
    return " ".join(
        [*(f"{name}={shlex.quote(value)}" for name, value in variables.items()), shlex.join(words)]
    )
