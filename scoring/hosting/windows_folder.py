"""The data folder on Windows, and the copying of what a release stored under AppData.

Python from the Microsoft Store redirects AppData into a private folder for each of its versions, which goes
when that version is removed. This runs while the settings load, so it can neither translate nor use models.
"""

import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock, Timeout

from scoring.hosting.folders import scratch_folder, sync_file

_DATABASE = "kozel.sqlite3"
_NOTE = "copied-from"
_STORE_PYTHONS = "Packages/PythonSoftwareFoundation.Python*/LocalCache/Local"
_LAST_USE = """SELECT max(moment) FROM (
    SELECT max(created) AS moment FROM scoring_league
    UNION SELECT max(entered) FROM scoring_round
    UNION SELECT max(made) FROM scoring_change
    UNION SELECT max(made) FROM scoring_import
)"""


@dataclass(frozen=True, order=True)
class OldPlace:
    has_leagues: bool  # A database that cannot be read may have.
    last_use: str  # As SQLite has it. Empty if the database cannot be read.
    folder: Path


def folder_outside_app_data(usual: Path) -> Path:
    folder = Path.home() / "KozelScoresData"
    if not folder.exists() and (places := _old_places(usual)):
        try:
            _copy_in(max(places), usual, folder)
        except (OSError, sqlite3.Error) as error:
            if not folder.exists():  # Or another process has just made it.
                raise ImproperlyConfigured(
                    f"Не вдалося скопіювати дані до {folder}. Нічого не змінено.\n"
                    f"The data could not be copied to {folder}. Nothing was changed.\n{error}"
                ) from error
    return folder


def places_left_behind(data_folder: Path) -> list[Path]:
    """The old places whose leagues were not copied. A change of Python may bring another to light."""
    try:
        usual, *taken = (data_folder / _NOTE).read_text(encoding="utf-8").splitlines()
    except (OSError, ValueError):
        return []
    places = _old_places(Path(usual))
    return [place.folder for place in places if place.has_leagues and str(place.folder) not in taken]


def _old_places(usual: Path) -> list[OldPlace]:
    """The Store's Python shows its private folder at the usual path too, so real paths are compared."""
    folders = [usual, *usual.parent.glob(f"{_STORE_PYTHONS}/{usual.name}")]
    files = [folder / name for folder in folders for name in (_DATABASE, "secret-key")]
    real_folders = {each.resolve().parent for each in files if each.exists()}
    return [_look_into(folder) for folder in sorted(real_folders)]


def _look_into(folder: Path) -> OldPlace:
    if not (folder / _DATABASE).exists():
        return OldPlace(False, "", folder)
    try:
        with closing(_open(folder)) as database:
            last_use = database.execute(_LAST_USE).fetchone()[0]
    except (sqlite3.Error, UnicodeDecodeError):
        return OldPlace((folder / _DATABASE).stat().st_size > 0, "", folder)
    return OldPlace(last_use is not None, last_use or "", folder)


def _copy_in(place: OldPlace, usual: Path, folder: Path) -> None:
    """It appears whole or not at all, so a copying that was cut short is done again."""
    _check_is_not_serving(place.folder)
    with scratch_folder(folder.parent) as scratch:
        (draft := scratch / "data").mkdir(mode=0o700)
        if place.last_use:
            with closing(_open(place.folder)) as old, closing(sqlite3.connect(draft / _DATABASE)) as new:
                old.backup(new)
        elif place.has_leagues:  # As it is, so that the app finds the damage and names a backup.
            for part in place.folder.glob(f"{_DATABASE}*"):
                shutil.copy2(part, draft)
        with suppress(FileNotFoundError):
            sync_file(Path(shutil.copy2(place.folder / "secret-key", draft)))
        if (place.folder / "backups").is_dir():
            shutil.copytree(place.folder / "backups", draft / "backups", ignore=shutil.ignore_patterns(".*"))
        (draft / _NOTE).write_text(f"{usual}\n{place.folder}", encoding="utf-8")
        draft.rename(folder)


def _check_is_not_serving(folder: Path) -> None:
    """Rounds that it took after the copying would stay behind."""
    try:
        with FileLock(folder / "running.lock", timeout=0):
            pass
    except Timeout:
        raise ImproperlyConfigured(
            "Kozel Scores уже працює в іншому вікні. Закрийте те вікно й запустіть ще раз.\n"
            "Kozel Scores is running in another window. Close that window, and start again."
        ) from None


def _open(folder: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{(folder / _DATABASE).as_uri()}?mode=ro", uri=True)
