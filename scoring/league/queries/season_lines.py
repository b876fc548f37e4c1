"""What a phone holds of a league's parties: a short line for each finished one, and the latest sheets."""

from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from scoring.models import League, Party, Side
from scoring.models.party import SHEETS_HELD_FOR, Status
from scoring.party.queries.parties import MOST_TABLES
from scoring.rules.ranking import rank_cached
from scoring.standings.queries.timeline import outcome_of
from scoring.zones import evening_at

MOST_LINES = 5000  # About half a megabyte of the phone's five.
MOST_SHEETS = 120
_NEWEST_FIRST = ("-started", "-id")


class Line(NamedTuple):
    """It travels as a list, which `static/js/league/season-keeper.js` reads."""

    id: str
    began: int  # In seconds.
    date: str
    evening: str  # Empty if it is the date's.
    sides: list[list[int]]  # Each is empty where nobody is named.
    outcomes: str  # A letter for each side, as in a career.
    records: list[int]
    comebacks: list[int]
    shown: list[int]  # Empty if they are the records.


def finished_parties(league: League) -> QuerySet[Party]:
    return league.parties.filter(status=Status.FINISHED, deleted=False)


def lines_of(league: League, parties: QuerySet[Party]) -> list[Line]:
    """Of the latest of these, the newest first."""
    latest = parties.order_by(*_NEWEST_FIRST).values("pk")[:MOST_LINES]
    sides = Side.objects.filter(party__in=latest).order_by("-party__started", "-party", "position")
    of_party = ("uid", "started", "date_only", "day", "may_be_dry")
    columns = (
        *(f"party__{column}" for column in of_party),
        "first",
        "second",
        "record",
        "shown",
        "goat",
        "comeback",
    )
    rows = sides.values_list(*columns, named=True)
    return [_line_of(league, list(its)) for _uid, its in groupby(rows, attrgetter("party__uid"))]


def latest_sheets(parties: QuerySet[Party], most: int = MOST_SHEETS) -> list[Party]:
    recent = parties.filter(started__gte=timezone.now() - SHEETS_HELD_FOR)
    return list(recent.order_by(*_NEWEST_FIRST)[:most])


def unfinished_parties(league: League) -> list[Party]:
    """Those in play, however old, and those that were lately abandoned. They have sheets, but no lines."""
    parties = league.parties.filter(deleted=False)
    playing = parties.filter(status=Status.PLAYING).order_by(*_NEWEST_FIRST)[:MOST_TABLES]
    return [*playing, *latest_sheets(parties.filter(status=Status.ABANDONED), MOST_TABLES)]


def _line_of(league: League, sides: list[Any]) -> Line:
    uid, started, date_only, day, may_be_dry = sides[0][:5]
    records = [side.record for side in sides if side.record is not None]
    shown = [side.shown for side in sides if side.shown is not None]
    ranking = rank_cached(records, [side.goat for side in sides], may_be_dry=may_be_dry)
    evening = evening_at(day if date_only else started, league.zone)
    return Line(
        id=str(uid),
        began=int(started.timestamp()),
        date=day.isoformat(),
        evening="" if evening == day else evening.isoformat(),
        sides=[list(filter(None, (side.first, side.second))) for side in sides],
        outcomes=bytes(outcome_of(ranking, side) for side in range(len(sides))).decode(),
        records=records,
        comebacks=[side.comeback for side in sides],
        shown=[] if shown == records else shown,
    )
