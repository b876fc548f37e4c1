"""Data folders as a first start leaves them, for the tests that are not about the first start.

Migrating and collecting take seconds, so each test process has the real program do them once, and copies
the result. The secret key is not copied.
"""

import shutil
from functools import cache

from django.conf import settings

from tests.cast import kozel

_FIRST_START = """
from django.db import connection
from kozel_scores.static_files import collect_static_files
from scoring.hosting.database.preparing import prepare_database

prepare_database()
connection.close()
collect_static_files()
"""
# Taken now, since tests override the setting. tests/settings.py removes that folder in the end.
_ORIGINAL = settings.DATA_DIR / "prepared"


@cache
def _original():
    done = kozel(_ORIGINAL, "shell", "--no-imports", "--command", _FIRST_START)
    assert done.returncode == 0, done.stderr
    return _ORIGINAL


def migrated(folder):
    """Gives the folder an SQLite database with no leagues."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    assert not (folder / "kozel.sqlite3").exists()
    shutil.copy(_original() / "kozel.sqlite3", folder)
    return folder


def collected(folder):
    """Gives it the static files. A server checks them as it does at any restart."""
    shutil.copytree(_original() / "static", folder / "static")
    shutil.copy(_original() / "static-digest", folder)
    return folder


def prepared(folder):
    return collected(migrated(folder))
