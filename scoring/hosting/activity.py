"""Whether anyone is at a table now, in any league."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from scoring.models import League, Party
from scoring.models.party import Status

LEFT_AFTER = timedelta(hours=2)
BREAK_BETWEEN_PARTIES = timedelta(minutes=30)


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
