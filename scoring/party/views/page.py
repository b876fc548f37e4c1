"""A party's two pages, the phone's app and a watcher's, and the pages that only read a party."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.http import require_safe

from scoring.core.queries.lookup import find_party
from scoring.core.views.access import NoSuchParty, PartyVisit, Role, Visit, league_view, party_view
from scoring.core.views.http import server_time
from scoring.core.views.navigation import came_from
from scoring.models import Party
from scoring.party.queries.sheet import Sheet, load_sheet
from scoring.party.views.board import render_board
from scoring.party.views.facts import facts_for_phone, read_with_others
from scoring.party.views.panels import render_panels
from scoring.party.wording.rounds import labelled, side_label
from scoring.party.wording.rules_card import rules_card
from scoring.party.wording.settings import rules_chip
from scoring.rules.replay import is_level


@league_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit, uid: UUID) -> HttpResponse:
    """A watcher asks for the `app` if items are not sent, and for the `table` when it reloads by a timer."""
    read_at = server_time()
    party = find_party(visit.league, uid)
    if party is None and not (visit.can_score or visit.lost_rights):
        raise NoSuchParty
    back = came_from(request, visit.league.get_absolute_url())
    if party is None:  # It may be waiting in this phone's outbox, where the script will look.
        return render(request, "party/party.html", _app(request, visit, cameFrom=back), status=404)
    sheet = load_sheet(party)
    if "table" in request.GET and not visit.can_score and (newer := _newer_at_table(sheet)):
        return redirect(f"{newer.get_absolute_url()}?table")
    if party.uid != uid:
        return redirect(party)

    at_party = PartyVisit(visit.league, visit.role, party, lost_rights=visit.lost_rights)
    facts = facts_for_phone(at_party, sheet, read_at)
    context = _table(at_party, sheet, facts) | {"came_from": back}
    if visit.can_score or "app" in request.GET:
        context |= _app(request, visit, cameFrom=back, facts=facts, roundAges=_round_ages(sheet))
        return render(request, "party/party.html", context)
    # Whoever opens an older party stays with it.
    is_at_table = not (facts["next"] or party.deleted)
    return render(request, "party/watching.html", context | {"reloads_to": "?table" if is_at_table else ""})


@league_view(Role.WATCHER)
@require_safe
def shell(request: HttpRequest, visit: Visit) -> HttpResponse:
    """The app with no party and no role in it, which the service worker shows for the league's addresses."""
    return render(request, "party/party.html", _app(request, visit) | {"is_shell": True})


@league_view(Role.WATCHER)
@require_safe
def live(request: HttpRequest, visit: Visit, uid: UUID) -> HttpResponse:
    """Phones of one role share it, so it is rendered without the request."""
    at_party, sheet, at = read_with_others(visit, uid, server_time())
    context = _table(at_party, sheet, facts_for_phone(at_party, sheet, at))
    return HttpResponse(render_to_string("party/live.html", context))


@party_view(Role.WATCHER)
@require_safe
def menu(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    sheet = load_sheet(visit.party)
    context = {
        "league_path": visit.league.get_absolute_url(),
        "can_score": visit.can_score,
        "can_correct": visit.can_correct,
        "in_play": sheet.in_play,
        "deleted": sheet.party.deleted,
        "has_no_records": sheet.tally.shown is None,
        "is_named": sheet.goat is not None,
        "is_nameless": sheet.is_nameless,
        "is_fixed": sheet.result is not None,
        "has_two_sides": sheet.party.side_count == 2,
        "can_finish_here": sheet.in_play and not is_level(sheet.tally.score),
    }
    return party_page(request, visit, sheet, "party/menu.html", context)


@party_view(Role.WATCHER)
@require_safe
def card(request: HttpRequest, visit: PartyVisit) -> HttpResponse:
    sheet = load_sheet(visit.party)
    sections = rules_card(sheet.rules, sheet.party.table)
    context = {
        "card": [{"heading": heading, "text": " ".join(sentences)} for heading, sentences in sections],
        "agreed": sheet.rules.agreed,
    }
    return party_page(request, visit, sheet, "party/card.html", context)


def party_page(
    request: HttpRequest,
    visit: PartyVisit,
    sheet: Sheet,
    template: str,
    context: dict[str, Any],
    status: int = 200,
) -> HttpResponse:
    shared = {
        "visit": visit,
        "league": visit.league,
        "party": sheet.party,
        "sheet": sheet,
        "here": sheet.party.get_absolute_url(),
        "chip": rules_chip(sheet.rules),
    }
    return render(request, template, shared | context, status=status)


def _table(visit: PartyVisit, sheet: Sheet, facts: dict[str, Any]) -> dict[str, Any]:
    return {
        "visit": visit,
        "sheet": sheet,
        "title": " — ".join(map(side_label, labelled(sheet.seats))),
        "here": sheet.party.get_absolute_url(),
        "league_path": visit.league.get_absolute_url(),
        "chip": rules_chip(sheet.rules),
        "fixture": facts["fixture"],
        "board": render_board(visit, sheet, facts),
    }


def _app(request: HttpRequest, visit: Visit, **opening: object) -> dict[str, Any]:
    league = visit.league.get_absolute_url()
    return {
        "league_path": league,
        "opening": {
            "league": league,
            "leagueName": str(visit.league),
            "rules": visit.league.rules.to_json(),
            **opening,
        },
        "panels": render_panels(request, visit),
    }


def _newer_at_table(sheet: Sheet) -> Party | None:
    """As the board's own links lead, which a page with scripts follows."""
    return sheet.sequel or (sheet.previous if sheet.party.deleted else None)


def _round_ages(sheet: Sheet) -> dict[str, int]:
    """In milliseconds, by id. They tell the rounds that another phone has only just entered."""
    now, entered = timezone.now(), sheet.party.rounds.values_list("uid", "entered") if sheet.rounds else ()
    return {str(uid): int((now - when).total_seconds() * 1000) for uid, when in entered}
