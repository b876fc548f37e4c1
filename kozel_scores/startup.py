import threading

from django.core.handlers.wsgi import WSGIHandler
from django.db import connections

from kozel_scores.static_files import collect_static_files
from scoring.hosting.database import prepare_database
from scoring.hosting.maintenance import maintain_forever


def start_application() -> WSGIHandler:
    prepare_database()
    collect_static_files()
    # A server may fork next, and a connection must not be shared.
    connections.close_all()
    threading.Thread(target=maintain_forever, name="maintenance", daemon=True).start()
    return WSGIHandler()
