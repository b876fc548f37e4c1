"""What the people at a table have played earlier in the evening."""

from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from django.db.models import Exists, OuterRef, Q

from scoring.models import Party, Side
from scoring.models.party import Status
from scoring.party.queries.parties import in_evening
from scoring.party.series import Meeting

_MOST_MEETINGS = 200  # An import with no dates may have put a whole notebook into one evening.


def meetings_before(party: Party, names: list[str]) -> list[Meeting]:
    """Those in which any of these people sat, or with no names those in which nobody was named.

    Each round's board asks, and a round changes none of them.
    """
    league = party.league
    history = (league.slug, league.page_epoch, league.history_epoch, league.history_version)
    return _meetings(party, tuple(names), party.started, history)


@lru_cache(maxsize=256)
def _meetings(party: Party, names: tuple[str, ...], *_version: object) -> list[Meeting]:
    league = party.league
    is_theirs = Q(first__name__in=names) | Q(second__name__in=names) if names else Q(first=None)
    theirs = Side.objects.filter(is_theirs, party=OuterRef("pk"))
    earlier = league.parties.filter(
        in_evening(league, party.evening), Exists(theirs), deleted=False, started__lte=party.started
    ).exclude(started=party.started, pk__gte=party.pk)
    sides = Side.objects.filter(party__in=earlier.order_by("-started", "-id").values("pk")[:_MOST_MEETINGS])
    columns = ("party", "party__status", "position", "first__name", "second__name", "won")
    rows = sides.order_by("party", "position").values_list(*columns, named=True)
    return [
        Meeting(
            sides=[list(filter(None, (side.first__name, side.second__name))) for side in its],
            is_finished=its[0].party__status == Status.FINISHED,
            winners=[side.position for side in its if side.won],
        )
        for its in (list(group) for _party, group in groupby(rows, attrgetter("party")))
    ]
