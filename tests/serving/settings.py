"""The shipped settings, with jobs that end when a test lets them."""

from kozel_scores.settings import *  # noqa: F403

ROOT_URLCONF = "tests.serving.urls"
