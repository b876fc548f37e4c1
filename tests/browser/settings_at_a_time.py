"""For a server that a test starts on the evening of its choice."""

import os

import time_machine

from tests.browser.settings import *  # noqa: F403

time_machine.travel(float(os.environ["KOZEL_TEST_TIME"])).start()
