import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.handlers.wsgi import WSGIHandler
from django.db import connections
from django.utils import translation

from kozel_scores.static_files import collect_static_files
from scoring.core.heavy_work import call_in_worker
from scoring.hosting.backup.restore_advice import damage_notice
from scoring.hosting.database.damage import is_damage, is_damaged, noting_damage
from scoring.hosting.database.preparing import check_database, database_bytes, prepare_database
from scoring.hosting.maintenance import maintain_forever
from scoring.hosting.system_language import terminal_language

_CHECKED_AT_ONCE_BYTES = 16 << 20  # A larger database is checked by a worker, once the server is up.


def start_application() -> WSGIHandler:
    """A damaged database does not stop it: the host page must open, and sound leagues can play on."""
    with _going_on_if_damaged(), noting_damage():
        prepare_database()
    collect_static_files()
    is_large = database_bytes() > _CHECKED_AT_ONCE_BYTES
    if not is_large:
        look_for_damage()
        _tell_of_damage()
    # A server may fork next, and a connection must not be shared.
    connections.close_all()
    first = [_check_in_worker] if is_large else []
    threading.Thread(target=maintain_forever, args=first, name="maintenance", daemon=True).start()
    return WSGIHandler()


def look_for_damage() -> None:
    with _going_on_if_damaged():
        check_database()


def _check_in_worker() -> None:
    try:
        call_in_worker(look_for_damage)
    finally:
        _tell_of_damage()


def _tell_of_damage() -> None:
    if is_damaged():
        with translation.override(terminal_language()):
            print(damage_notice(), file=sys.stderr, flush=True)


@contextmanager
def _going_on_if_damaged() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not is_damage(error):
            raise
