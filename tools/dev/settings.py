"""The shipped settings, with debug pages, and static files served from the source as it is edited."""

from kozel_scores.settings import *  # noqa: F403
from kozel_scores.settings import MIDDLEWARE

DEBUG = True
MIDDLEWARE = ["tools.dev.middleware.suit_development", *MIDDLEWARE]
