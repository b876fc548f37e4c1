"""The shipped settings, for the server that the browser tests share."""

from kozel_scores.settings import *  # noqa: F403
from scoring import limits

ROOT_URLCONF = "tests.browser.urls"
limits.ATTEMPTS_PER_HOUR = 10_000  # They all found their leagues from one address.
