"""A party's facts as the phone's scorer reads them. Phones keep these, so no key changes its meaning."""

from datetime import date, datetime, timedelta
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.utils.formats import date_format
from django.views.decorators.http import require_safe

from scoring.core.views.access import NoSuchParty, PartyVisit, Role, Visit, league_view
from scoring.core.views.http import compact_json, server_time
from scoring.core.views.seen_token import seen_token
from scoring.models import League
from scoring.models.party import SETTLES_AFTER, Status
from scoring.party.queries.facts import round_facts
from scoring.party.queries.rounds import Entered
from scoring.party.queries.sheet import Sheet, shared_sheet
from scoring.zones import in_milliseconds

_NOBODY = {"id": None, "name": ""}


def show(request: HttpRequest, **address: Any) -> HttpResponseBase:
    # Timed before anything is read, so that a slow answer cannot pass for a newer one.
    return _show(request, at=server_time(), **address)


@league_view(Role.WATCHER)
@require_safe
def _show(request: HttpRequest, visit: Visit, uid: UUID, at: int) -> HttpResponse:
    return compact_json(facts_for_phone(*read_with_others(visit, uid, at)))


def read_with_others(visit: Visit, uid: UUID, at: int) -> tuple[PartyVisit, Sheet, int]:
    """For the phones that ask about one change, whether for its facts or for its board."""
    sheet, at = shared_sheet(visit.league, uid, at)
    if sheet is None:
        raise NoSuchParty
    return PartyVisit(visit.league, visit.role, sheet.party, lost_rights=visit.lost_rights), sheet, at


def facts_for_phone(visit: PartyVisit, sheet: Sheet, at: int | None = None) -> dict[str, Any]:
    """`at` is the `server_time` from before the sheet was read; without it, the present."""
    party, records, previous = sheet.party, sheet.tally.records, sheet.previous
    is_reopened = previous and previous.status == Status.PLAYING
    # A watcher follows a table that has left a party unfinished, too.
    following = None if sheet.in_play and visit.can_score else sheet.sequel
    return {
        "id": str(party.uid),
        "seen": seen_token(visit),
        "revision": party.revision,
        "at": at or server_time(),
        "rules": sheet.rules.to_json(),
        "seats": [
            [{"id": each.pk, "name": each.name} for each in side.players] or [_NOBODY] * party.table.side_size
            for side in sheet.sides
        ],
        "start": party.start(sheet.sides).to_json() if sheet.tally.shown else None,
        "result": list(sheet.result) if sheet.result else None,
        "goat": sheet.goat,
        "abandoned": party.abandoned,
        "finished": party.finished_early,
        "deleted": party.deleted,
        "settled": party.is_settled,
        "note": party.note,
        "day": f"{party.day:%d.%m.%Y}",
        "when": describe_when(party.when),
        "rounds": [_row(each) for each in sheet.entered],
        "written": list(records) if records else None,
        "follows": str(previous.uid) if previous and (party.deleted or sheet.is_blank) else None,
        "reopened": str(previous.uid) if previous and is_reopened and sheet.in_play else None,
        "next": str(following.uid) if following else None,
        "began": in_milliseconds(party.started),
        "lastPlayed": party.last_played and in_milliseconds(party.last_played),
        "evening": party.evening.isoformat(),
        "zoneAhead": zone_ahead(visit.league),
        "queue": sheet.queue.to_json(),
        "fixture": sheet.fixture,
        "canScore": visit.can_score,
        "canCorrect": visit.can_correct,
        "correctsUntil": None
        if visit.is_owner
        else party.ended and in_milliseconds(party.ended + SETTLES_AFTER),
        "remindsOfOwnerLink": visit.is_owner and not visit.league.owner_link_saved,
        "lostRights": visit.lost_rights,
    }


def describe_when(when: date | datetime) -> str:
    day = date_format(when, "j E Y")
    return f"{day}, {when:%H:%M}" if isinstance(when, datetime) else day


def zone_ahead(league: League) -> int:
    """Of UTC, in milliseconds. An old phone does not know every zone by name."""
    offset = timezone.now().astimezone(league.zone).utcoffset()
    return offset // timedelta(milliseconds=1) if offset else 0


def _row(entered: Entered) -> dict[str, Any]:
    if entered.hidden:
        return {"id": str(entered.uid), "hidden": True, "twinOf": entered.twin_of and str(entered.twin_of)}
    return {"id": str(entered.uid), **round_facts(entered.played)}
