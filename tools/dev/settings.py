"""The shipped settings, with debug pages, and bundles that are rebuilt as their sources are edited."""

import logging

from kozel_scores import settings as shipped
from kozel_scores.settings import *  # noqa: F403

DEBUG = True
MIDDLEWARE = [
    "tools.dev.middleware.suit_development",
    "tools.dev.middleware.rebuild_bundles",
    *shipped.MIDDLEWARE,
]


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """Here an open page asks each second, which would scroll every traceback away."""
    is_poll = any(address in record.getMessage() for address in ("/live/", "/facts/"))
    return getattr(record, "status_code", None) != 200 or not is_poll


logging.getLogger("django.server").addFilter(_is_worth_logging)
