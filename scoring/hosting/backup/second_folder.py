"""A copy of each automatic backup off the database's disk: on a stick, or in a folder that is synced."""

import json
import logging
import shutil
import sys
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.wording.errors import cannot_write
from scoring.hosting.backup.latest import latest_backup
from scoring.hosting.backup.writer import drop_older, save_backup
from scoring.hosting.folders import data_folder, sync_file

logger = logging.getLogger(__name__)

_SYNCED = ("OneDrive*", "Dropbox", "Google Drive", "Library/CloudStorage/*", "Library/Mobile Documents/*Docs")
_STICKS = ("Volumes/*", "media/*/*", "run/media/*/*")


@dataclass(frozen=True)
class SecondFolder:
    """It is noted in the data folder, so that the host page never waits for a stick or a network drive."""

    chosen: str = ""
    ours: str = ""  # The folder that was made inside it.
    copy_made: float = 0  # When the newest backup there was made.
    copy_state: str = ""
    is_missing: bool = False
    failure: str = ""


def second_folder() -> SecondFolder:
    try:
        noted = SecondFolder(**json.loads(_note().read_bytes()))
    except (OSError, ValueError):
        noted = SecondFolder()
    return noted if settings.BACKUP_DIR in ("", noted.chosen) else SecondFolder(settings.BACKUP_DIR)


def choose_second_folder(typed: str) -> None:
    """An empty one ends the copying. Copies that were made stay where they are."""
    chosen = _prepared(typed) if typed else SecondFolder()
    with data_folder():
        _store(chosen)


def copy_latest_backup() -> None:
    before, latest = second_folder(), latest_backup()
    if not (before.chosen and latest):
        return
    after = replace(before, is_missing=False, failure="")
    try:
        after = after if after.ours else _prepared(after.chosen)
        copy = Path(after.ours, latest.path.name)
        # Ours is never made again: another stick may have the letter, or a bare mount point the name.
        if not _is_folder(copy.parent):
            after = replace(after, is_missing=True)
        elif not (copy.exists() and after.copy_state == latest.state):
            with latest.path.open("rb") as source:
                save_backup(copy, lambda stream: shutil.copyfileobj(source, stream))
            with suppress(OSError):  # Not every drive lets a file be dated.
                shutil.copystat(latest.path, copy)
            drop_older(copy)
            after = replace(after, copy_made=latest.made.timestamp(), copy_state=latest.state)
    except (Refusal, OSError) as error:
        after = replace(after, failure=str(error))
        if after != before:
            logger.error("%s", error)
    if after != before:
        with suppress(Refusal), data_folder():
            if second_folder() == before:  # The host may have chosen another meanwhile.
                _store(after)


def likely_folders() -> list[str]:
    """This computer's synced folders and sticks, to save typing."""
    found = [path for pattern in _SYNCED for path in Path.home().glob(pattern)]
    if sys.platform == "win32":
        found += [Path(f"{letter}:\\") for letter in "DEFGH"]
    else:
        found += [path for pattern in _STICKS for path in Path("/").glob(pattern) if not path.is_symlink()]
    return [str(path) for path in found if _is_folder(path)]


def _prepared(typed: str) -> SecondFolder:
    chosen = Path(typed).expanduser() if typed.startswith(("~/", "~\\")) else Path(typed)
    if not chosen.is_absolute():
        raise Refusal(_("Give the folder’s whole path, as the file manager shows it."))
    if not _is_folder(chosen):
        raise Refusal(_("There is no such folder on the server’s computer. If it is on a stick, plug it in."))
    if chosen.resolve().is_relative_to(settings.DATA_DIR.resolve()):
        raise Refusal(_("That is the data folder itself. Choose a stick or a folder that is synced."))
    # Another installation that is given the same folder must not push out this one's backups.
    ours = chosen / f"kozel-backups-{salted_hmac('second folder', '', algorithm='sha256').hexdigest()[:6]}"
    try:
        ours.mkdir(mode=0o700, exist_ok=True)
    except OSError as error:
        raise Refusal(cannot_write(chosen, error)) from error
    return SecondFolder(typed, str(ours))


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:  # Such as a card reader with no card, or a name that is too long.
        return False


def _store(folder: SecondFolder) -> None:
    draft = _note().with_suffix(".draft")
    draft.write_text(json.dumps(asdict(folder)))
    sync_file(draft)
    draft.replace(_note())


def _note() -> Path:
    return Path(settings.DATA_DIR, "second-folder.json")
