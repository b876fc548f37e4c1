"""The shipped settings, with one more address for the baseline."""

from kozel_scores.settings import *  # noqa: F403

ROOT_URLCONF = "tools.bench.urls"
