"""Keeps a laptop from falling asleep while people play."""

import logging
import sys
import time
from contextlib import ExitStack
from datetime import timedelta

from django.db import Error as DatabaseError
from django.db import connection
from django.db.models import Q
from django.utils import timezone
from wakepy import keep

from scoring.models import League, Party
from scoring.models.party import Status

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 30  # The shortest wait before sleep that systems offer is a minute.
LEFT_AFTER = timedelta(hours=2)
BREAK_BETWEEN_PARTIES = timedelta(minutes=30)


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


def is_anyone_playing() -> bool:
    """A party that was left unfinished does not count, and the break before the next one does."""
    now = timezone.now()
    # Each span ends now, or a party dated next year would count until then.
    lately, just_now = (now - LEFT_AFTER, now), (now - BREAK_BETWEEN_PARTIES, now)
    parties = Party.objects.filter(league__in=League.objects.all(), deleted=False)
    touched = Q(started__range=lately) | Q(rounds__entered__range=lately)
    return (
        parties.filter(touched, status=Status.PLAYING).exists()
        or parties.filter(ended__range=just_now).exists()
    )
