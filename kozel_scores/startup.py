import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.handlers.wsgi import WSGIHandler
from django.db import connection, connections
from django.utils import translation

from kozel_scores.static_files import collect_static_files
from scoring.heavy_work import call_in_worker
from scoring.hosting.damage import checking_all, is_damage, is_damaged, noting_damage
from scoring.hosting.database import prepare_database
from scoring.hosting.maintenance import maintain_forever
from scoring.hosting.sqlite_files import check_in_place, live_file
from scoring.hosting.system_language import terminal_language
from scoring.hosting.way_back import damage_notice

_CHECKED_AT_ONCE_BYTES = 16 << 20  # A larger database is checked by a worker, once the server is up.


def start_application() -> WSGIHandler:
    """A damaged database does not stop it: the host page must open, and sound leagues can play on."""
    with _going_on_if_damaged(), noting_damage():
        prepare_database()
    collect_static_files()
    is_sqlite = connection.vendor == "sqlite"
    is_large = is_sqlite and live_file().stat().st_size > _CHECKED_AT_ONCE_BYTES
    if is_sqlite and not is_large:
        check_database()
        _tell_of_damage()
    # A server may fork next, and a connection must not be shared.
    connections.close_all()
    first = [_check_in_worker] if is_large else []
    threading.Thread(target=maintain_forever, args=first, name="maintenance", daemon=True).start()
    return WSGIHandler()


def check_database() -> None:
    # Only the full check can take back a finding, as when the file has been replaced by hand.
    with _going_on_if_damaged(), checking_all():
        check_in_place(live_file(), quickly=not is_damaged())


def _check_in_worker() -> None:
    try:
        call_in_worker(check_database)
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
        if not (is_damage(error) and connection.vendor == "sqlite"):
            raise
