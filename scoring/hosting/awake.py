"""Keeps a laptop from falling asleep while people play."""

import logging
import sys
import time
from contextlib import ExitStack

from django.db import Error as DatabaseError
from django.db import connection
from wakepy import keep

from scoring.hosting.activity import is_anyone_playing

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 30  # The shortest wait before sleep that systems offer is a minute.


def keep_awake_during_play() -> None:
    """Runs for ever, in a thread of its own."""
    guard = SleepGuard()
    while True:
        try:
            guard.follow(is_anyone_playing())
        except DatabaseError:
            pass  # Pages report that. Until it answers, things stay as they are.
        finally:
            connection.close()
        time.sleep(_EVERY_SECONDS)


class SleepGuard:
    def __init__(self) -> None:
        self._is_on = False
        self._request = ExitStack()

    def follow(self, is_playing: bool) -> None:
        """Asks the system once in each spell of play. A server with no desktop has nobody to ask."""
        if is_playing == self._is_on:
            return
        self._is_on = is_playing
        try:
            if is_playing:
                # With Modern Standby, Windows sleeps once the screen is dark, whatever was asked.
                mode = keep.presenting if sys.platform == "win32" else keep.running
                self._request.enter_context(mode(on_fail="pass"))
            else:
                self._request.close()
        except Exception:
            logger.info("The system did not take a request about sleep.", exc_info=True)
