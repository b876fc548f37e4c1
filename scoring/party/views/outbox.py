"""Receiving the items of a league's outbox. Each is done whole or not at all, and may arrive twice."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoring.core.errors import Refusal
from scoring.core.queries.lookup import find_party
from scoring.core.services.transactions import check_not_replaced
from scoring.core.views.access import PartyVisit, Role, Visit, league_view
from scoring.core.views.http import UNPROCESSABLE, compact_json
from scoring.models import League, Party
from scoring.party.forms.entry import BadEntry, bad_entry, read_round
from scoring.party.forms.outbox import (
    Item,
    Unreadable,
    read_early_end,
    read_former_holder,
    read_queue_change,
    read_resolution,
    read_setup,
    read_start,
    read_time,
)
from scoring.party.forms.sent_numbers import read_correction, read_paper
from scoring.party.queries.sheet import Sheet, load_sheet
from scoring.party.services.changed_setup import SetupChanged
from scoring.party.services.conflicts import BadRound, resolve_conflict
from scoring.party.services.corrections import Corrector
from scoring.party.services.early_ends import end_sent_party
from scoring.party.services.outbox_starts import cancel_start, start_sent_party
from scoring.party.services.queues import change_queue
from scoring.party.services.rounds import MovedOn, PartyOver, record_round
from scoring.party.services.sent_corrections import correct_as_sent
from scoring.party.services.sent_seats import NameClash
from scoring.party.services.starting import MayBeAFixture, MayBeTheSame
from scoring.party.services.undoing import revive_round, undo_round
from scoring.party.views.corrector import decided_corrector, name_the_phone
from scoring.party.views.facts import facts_for_phone
from scoring.party.views.start_questions import fixture_waits
from scoring.rules.errors import RuleError
from scoring.rules.rounds import Table

_Objection = BadEntry | MovedOn | MayBeTheSame | MayBeAFixture | Refusal
_REASONS = {PartyOver: "moved", SetupChanged: "setup", NameClash: "clash"}


@league_view(Role.SCORER)
@require_POST
def receive(request: HttpRequest, visit: Visit) -> HttpResponse:
    item, by = Item.parse(request.POST.get("item", "")), decided_corrector(request, visit)
    try:
        sheet = _carry_out(visit.league, item, request.POST.get("now", ""), by)
    except (BadEntry, MovedOn, MayBeTheSame, MayBeAFixture, Refusal) as error:
        return _refuse(visit, item, error)
    answer: dict[str, Any] = {"done": item.id_as_sent, "party": _facts(visit, sheet)}
    if sheet and item.values.get("kind") == "start":
        answer["uncorrected"] = not sheet.party.changes.exists()
    response = compact_json(answer)
    name_the_phone(request, response, by.phone)
    return response


def _carry_out(league: League, item: Item, phones_time: str, by: Corrector) -> Sheet | None:
    item.uuid("id")  # An item that cannot be confirmed must not be done.
    at = read_time(item, phones_time)
    kind = item.values.get("kind")
    if kind != "start":  # Which party a start is taken for is no correction that the phone has seen.
        by = replace(by, at=at)
    match kind:
        case "round":
            return _add_round(_party_of(league, item), item, by, at)
        case "undo":
            party = _party_of(league, item)
            return undo_round(party, item.uuid("round"), read_round(item.fields, party.table), by)
        case "settle":
            times = (read_time(each, phones_time) for each in item.parts("mine"))
            return _resolve(_party_of(league, item), item, by, max(times, default=at))
        case "correct":
            party = _party_of(league, item)
            correct_as_sent(party, read_correction(item, party.table), by)
            return _present_sheet(league, item)
        case "start":
            start = read_start(item, at)
            paper = read_paper(item, Table.of(start.seats))
            return load_sheet(start_sent_party(league, start, paper, by))
        case "cancel":
            cancelled = cancel_start(league, item.uuid("party"), by)
            return load_sheet(cancelled) if cancelled else None
        case "end":
            how, written = read_early_end(item)
            end_sent_party(_party_of(league, item), item.uuid("id"), how, written, by, at)
            return _present_sheet(league, item)
        case "queue":
            change, other_than = read_queue_change(item), read_former_holder(item)
            change_queue(_party_of(league, item), item.uuid("id"), change, other_than)
            return _present_sheet(league, item)
    raise Unreadable


def _party_of(league: League, item: Item) -> Party:
    party = find_party(league, item.uuid("party"))
    if party is None:
        raise Refusal(_("The server has no such party in this league."))
    return party


def _add_round(party: Party, item: Item, by: Corrector, at: datetime) -> Sheet:
    played, under = read_round(item.fields, party.table), read_setup(item)
    uid, after, erased = item.uuid("id"), item.optional_uuid("after"), item.optional_uuid("revives")
    try:
        if erased and revive_round(party, uid, after, erased, played, under, by):
            return load_sheet(party)
        return record_round(party, uid, after, played, under, at)
    except RuleError as error:
        raise bad_entry(error, played, item.fields) from error


def _resolve(party: Party, item: Item, by: Corrector, at: datetime) -> Sheet:
    choice = read_resolution(item, party.table)
    try:
        return resolve_conflict(party, choice, by, at)
    except BadRound as bad:
        fields = next(each.fields for each in item.parts("mine") if each.uuid("id") == bad.uid)
        raise bad_entry(bad.error, choice.mine[bad.uid], fields) from bad


def _refuse(visit: Visit, item: Item, error: _Objection) -> HttpResponse:
    check_not_replaced(visit.league)  # After a restore, the ids that the refusal rests on mean nothing.
    sheet = error.sheet if isinstance(error, MovedOn | MayBeTheSame) else _present_sheet(visit.league, item)
    answer = {"refused": item.id_as_sent, **_explain(error), "party": _facts(visit, sheet)}
    return compact_json(answer, UNPROCESSABLE if isinstance(error, BadEntry) else 409)


def _explain(error: _Objection) -> dict[str, Any]:
    match error:
        case BadEntry(field, message):
            return {"reason": "invalid", "message": message, "field": field}
        case MovedOn():
            return {"reason": "moved", "message": _("The sheet has changed on another phone meanwhile.")}
        case MayBeTheSame():
            return {"reason": "other_next", "message": _("Another phone has started a party at this table.")}
        case MayBeAFixture(found):
            tournament = found.tournament
            fixture = {"key": found.key, "rules": tournament.rules.to_json()}
            return {"reason": "fixture", "message": fixture_waits(tournament), "fixture": fixture}
    return {"reason": _REASONS.get(type(error), "refused"), "message": str(error)}


def _present_sheet(league: League, item: Item) -> Sheet | None:
    """Read afresh, since a write that was rolled back may have changed the party in memory."""
    try:
        return load_sheet(_party_of(league, item))
    except Refusal:
        return None


def _facts(visit: Visit, sheet: Sheet | None) -> dict[str, Any] | None:
    if sheet is None:
        return None
    # Timed after the write, so that no poll which missed it can pass for newer.
    return facts_for_phone(
        PartyVisit(visit.league, visit.role, sheet.party, lost_rights=visit.lost_rights), sheet
    )
