"""The app for any WSGI server. Importing it migrates the database and collects the static files."""

import atexit
import os

import django
from django.core.handlers.wsgi import WSGIHandler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kozel_scores.settings")


def _start() -> WSGIHandler:
    django.setup(set_prefix=False)
    from kozel_scores.startup import start_application
    from scoring.hosting.backup.automatic import back_up_now

    handler = start_application()
    atexit.register(back_up_now)
    return handler


application = _start()
