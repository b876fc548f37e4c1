"""The questions that starting a party can raise. Each page sends the form again, with the answer."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from scoring.core.names import Seats
from scoring.core.views.access import Visit
from scoring.core.views.error_pages import resent_fields
from scoring.core.views.http import uuid_or_none
from scoring.models import Party, Tournament
from scoring.models.change import Facts
from scoring.party.queries.same_party import has_sides
from scoring.party.services.drafts import PartyDraft, draft_of
from scoring.party.services.same_party import can_replace, can_reseat, corrections_for
from scoring.party.services.starting import (
    NO_FIXTURE,
    Answers,
    MayBeAFixture,
    MayBeTheSame,
    Start,
    start_or_ask,
)
from scoring.party.views.corrector import decided_corrector
from scoring.party.views.facts import describe_when
from scoring.party.wording.changes import changed_settings, describe_fact
from scoring.party.wording.rounds import goats_line, labelled, records_text, side_label
from scoring.rules.step import Score

_ANSWERS_ABOUT_ONE_PARTY = ("replaces", "corrects", "fixture")


class ShownParty(NamedTuple):
    seats: Seats
    when: str
    lines: list[str]


def start_from_form(
    request: HttpRequest,
    visit: Visit,
    draft: PartyDraft,
    named: Party | None,
    *,
    doubted: Party | None = None,
    form: UUID | None = None,
) -> HttpResponse:
    """Leads to the party, or asks."""
    by = decided_corrector(request, visit)
    start = Start(draft, by, named, answers_in(request), doubted=doubted, form=form)
    try:
        return redirect(start_or_ask(visit.league, start))
    except MayBeTheSame as asked:
        return _ask_if_the_same(request, visit, start, asked)
    except MayBeAFixture as asked:
        tournament = asked.fixture.tournament
        context = {
            "waits": fixture_waits(tournament),
            "mine": ShownParty(labelled(draft.seats), "", []),
            "key": asked.fixture.key,
            "no": NO_FIXTURE,
        }
        return ask(request, visit, "new_party/fixture.html", context)


def answers_in(request: HttpRequest) -> Answers:
    return Answers(
        another="another" in request.POST,
        replaces=uuid_or_none(request.POST.get("replaces")),
        corrects=uuid_or_none(request.POST.get("corrects")),
        fixture=request.POST.get("fixture", ""),
    )


def fixture_waits(tournament: Tournament) -> str:
    return _("These sides have a fixture to play in the tournament “%s”.") % tournament.name


def shown_beside(party: PartyDraft, beside: PartyDraft, visit: Visit) -> ShownParty:
    """With its score, and with all else in which it differs from the other."""
    started = party.started
    when = started.astimezone(visit.league.zone) if isinstance(started, datetime) else started
    return ShownParty(labelled(party.seats), describe_when(when), list(_lines(party, beside)))


def ask(request: HttpRequest, visit: Visit, template: str, context: dict[str, Any]) -> HttpResponse:
    typed = [(name, value) for name, value in resent_fields(request) if name not in _ANSWERS_ABOUT_ONE_PARTY]
    return render(request, template, {"visit": visit, "league": visit.league, "resend": typed} | context)


def _ask_if_the_same(request: HttpRequest, visit: Visit, start: Start, asked: MayBeTheSame) -> HttpResponse:
    sheet = asked.sheet
    mine, theirs = start.draft, draft_of(sheet)
    corrections = corrections_for(sheet, mine, start.by)
    context = {
        "party": sheet.party,
        "theirs": shown_beside(theirs, mine, visit),
        "mine": shown_beside(mine, theirs, visit),
        "has_same_sides": has_sides(sheet.party, mine.seats),
        "has_rounds": bool(sheet.rounds),
        "is_doubted": asked.is_doubted,
        "can_correct": corrections or (asked.is_doubted and can_reseat(sheet.party, mine, start.by)),
        "corrected": _corrected_score(theirs, corrections),
        "can_replace": not asked.is_doubted and can_replace(sheet, start.by),
        "can_found": start.doubted is not None,
    }
    return ask(request, visit, "new_party/same_party.html", context)


def _corrected_score(party: PartyDraft, corrections: Facts) -> str:
    """Numbers from paper stand before the rounds, so the score is not the one that was typed."""
    if not (party.rounds and "start" in corrections):
        return ""
    given = corrections["start"]
    start = Score(tuple(given["written"]), tuple(given["remembered"]), given["carried"])
    return records_text(replace(party, start=start).tally().shown)


def _lines(party: PartyDraft, beside: PartyDraft) -> Iterator[str]:
    tally = party.tally()
    if tally.records is None:
        yield goats_line([side_label(labelled(party.seats)[side]) for side in tally.goats])
    elif party.rounds or party.result:
        yield f"{_('Score')}: {records_text(tally.shown)}"
    if start := party.start:
        in_full = describe_fact("start", {"start": start.to_json()}, party.seats, party.rules)
        is_plain = not (any(start.remembered) or start.carried)
        written = records_text(party.rules.as_shown(start.written))
        yield f"{_('From paper')}: {written if is_plain else in_full}"
    own, others = (each.rules.dealt_for(each.table.players) for each in (party, beside))
    for line in changed_settings(own, others):
        yield f"{line.subject}: {line.before}"
    if party.note:
        yield party.note
