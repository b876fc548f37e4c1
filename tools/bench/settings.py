"""The shipped settings, with a few more addresses to measure by."""

from kozel_scores.settings import *  # noqa: F403

ROOT_URLCONF = "tools.bench.urls"
