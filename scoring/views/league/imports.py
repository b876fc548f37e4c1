"""Importing on the web: choose a file, answer what is unclear, look at the preview, import."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from itertools import zip_longest
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from scoring import limits
from scoring.forms import upload as answers
from scoring.forms.upload import Upload, VersionChoices
from scoring.heavy_work import leave_to_worker
from scoring.hosting.rate_limits import Throttled
from scoring.models import Change, Import, League
from scoring.names import name_key
from scoring.queries.players import roster
from scoring.refusal import Refusal
from scoring.rules.replay import reached_limit
from scoring.services.corrections import Consent
from scoring.services.party_draft import PartyDraft
from scoring.transfer.columns import ColumnsUnclear
from scoring.transfer.dates import DateOrder, DateOrderUnclear, read_date
from scoring.transfer.importing import Reading, carry_out, read_file, take_from_file
from scoring.transfer.people import People
from scoring.transfer.table import AssignColumns
from scoring.views.access import Role, Visit, league_view, remember, remembered_visits
from scoring.views.corrector import corrector_of, name_the_phone
from scoring.views.error_pages import problem
from scoring.views.http import UNPROCESSABLE, form_methods, is_script, uuid_or_none
from scoring.views.league.comparing import comparison
from scoring.views.throttle import WrongCode, check_may_found, client_address, founding
from scoring.zones import zone_or_default

PARTIES_PREVIEWED = 5
_PARTIES_SOUGHT = 100


@form_methods
def into_new_league(request: HttpRequest) -> HttpResponse:
    return _import(request, League(time_zone=zone_or_default(request.POST.get("time_zone"))))


@league_view(Role.OWNER)
@form_methods
def into_league(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _import(request, visit.league)


def _import(request: HttpRequest, league: League) -> HttpResponse:
    if request.method != "POST":
        return _page(request, league, "choose", {})
    if league.pk is None and (founded := _founded_by_an_earlier_tap(request)):
        _report(request, sum(founded.imports.order_by("pk").values_list("added", flat=True)[:1]), 0, [])
        return _open(request, founded)
    try:
        if league.pk is None:
            check_may_found(request)
        Upload.check_size(request)
        leave_to_worker(league.slug if league.pk else client_address(request))
        upload = Upload.of(request)
        try:
            reading = _read(request, upload, league)
        except AssignColumns as unclear:
            return _ask_columns(request, league, upload, unclear)
        except DateOrderUnclear as unclear:
            readings = [(order, read_date(unclear.example, order, league.zone)) for order in DateOrder]
            return _page(
                request, league, "dates", {"upload": upload, "unclear": unclear, "readings": readings}
            )
    except Refusal as refusal:
        status = 429 if isinstance(refusal, Throttled) else UNPROCESSABLE
        if is_script(request) and isinstance(refusal, Throttled | WrongCode) and request.FILES:
            # The file is not at fault, so the page keeps it.
            return problem(request, status, "refused", _("Nothing was imported."), str(refusal))
        return _page(request, league, "choose", {"faults": str(refusal).splitlines()}, status)

    try:
        if "import" in request.POST:
            return _carry_out(request, reading, upload)
        return _preview(request, reading, upload, answers.same_as(request.POST), [])
    except Refusal as refusal:
        return _preview(request, reading, upload, {}, str(refusal).splitlines())


def _founded_by_an_earlier_tap(request: HttpRequest) -> League | None:
    form_id = uuid_or_none(request.POST.get("id")) if "import" in request.POST else None
    return League.objects.filter(founding_id=form_id).first() if form_id else None


def _read(request: HttpRequest, upload: Upload, league: League) -> Reading:
    layout = None
    with suppress(ColumnsUnclear):  # Then the table is as unclear as before, and the question is asked again.
        layout = answers.layout(request.POST)
    return read_file(upload.stream, upload.name, league, answers.date_order(request.POST), layout)


def _ask_columns(
    request: HttpRequest, league: League, upload: Upload, unclear: AssignColumns
) -> HttpResponse:
    roles = answers.column_roles(request.POST)
    context = {
        "upload": upload,
        "columns": [
            (f"{answers.COLUMN}{column}", [cell for cell in cells if cell], roles.get(column, ""))
            for column, cells in enumerate(zip_longest(*unclear.sample))
            if any(cells)
        ],
        "roles": answers.role_choices(),
        "faults": [_("Choose one date, and for at least two sides their names and one score.")]
        if roles
        else [],
    }
    return _page(request, league, "columns", context, UNPROCESSABLE if roles else 200)


def _preview(
    request: HttpRequest,
    reading: Reading,
    upload: Upload,
    same_as: dict[str, str],
    faults: list[str],
    not_taken: Sequence[str] = (),
) -> HttpResponse:
    league, said = reading.league, answers.same_as(request.POST)
    plan, newcomers = reading.plan(same_as), People(league, reading.file, {}).newcomers
    context = {
        "upload": upload,
        "plan": plan,
        "parties": [
            (each.started, zip(each.seats, each.tally().score.written, strict=True))
            for each in plan.additions.parties[:PARTIES_PREVIEWED]
        ],
        "short_of_limit": sum(
            not reached_limit(each.rules, each.tally().score)
            for each in plan.additions.parties
            if each.result
        ),
        "newcomers": [(name, said.get(name_key(name), "")) for name in newcomers],
        "known": [*(player.name for player in (roster(league) if league.pk else [])), *newcomers],
        "faults": faults,
        "not_taken": not_taken,
        "last_import": _last_import(league),
        "leagues_with_its_parties": [] if league.pk else _own_leagues_with(request, plan.additions.parties),
        "comparison": comparison(league, plan.differing, VersionChoices.of(request.POST)),
    }
    return _page(request, league, "preview", context, UNPROCESSABLE if faults or not_taken else 200)


def _last_import(league: League) -> int:
    done = Import.objects.filter(league=league.pk, state=Import.State.DONE)
    return max(done.values_list("pk", flat=True), default=0)


def _own_leagues_with(request: HttpRequest, parties: Sequence[PartyDraft]) -> list[League]:
    """A later copy begins with the parties of an earlier one."""
    ids = [party.uid for party in parties[:_PARTIES_SOUGHT] if party.uid]
    owned = (visit.league for visit in remembered_visits(request) if visit.role is Role.OWNER)
    return [league for league in owned if league.parties.filter(uid__in=ids).exists()]


def _carry_out(request: HttpRequest, reading: Reading, upload: Upload) -> HttpResponse:
    same_as, choices = answers.same_as(request.POST), VersionChoices.of(request.POST)
    with nullcontext() if reading.league.pk else founding(request):
        league, plan = carry_out(reading, same_as, founding_id=uuid_or_none(request.POST.get("id")))
    # The preview has shown what each choice does to the totals and the goat.
    owner = replace(corrector_of(request), consent=Consent.ACCEPT, is_owner=True)
    taken = take_from_file(league, list(filter(choices.takes, plan.differing)), choices.seen, owner)
    added = len(plan.additions.parties) or _added_by_an_earlier_tap(request, league, reading.file_name)
    _report(request, added, len(taken.changes) + choices.taken_already(plan.differing), taken.changes)
    if tournaments := len(plan.additions.tournaments):
        messages.success(request, f"{_('New tournaments')}: {tournaments}")

    if taken.refused:
        response = _preview(request, reading, upload, same_as, [], taken.refused)
    else:
        response = _open(request, league)
    if taken.changes:
        name_the_phone(request, response, owner.phone)
    return response


def _added_by_an_earlier_tap(request: HttpRequest, league: League, file_name: str) -> int:
    """The form names the league's last import as of the preview. A later one of this file is its own."""
    last_seen = answers.last_import(request.POST)
    if last_seen is None:
        return 0
    later = league.imports.filter(pk__gt=last_seen, state=Import.State.DONE).order_by("pk")
    return next((job.added for job in later if file_name.startswith(job.file_name)), 0)


def _open(request: HttpRequest, league: League) -> HttpResponse:
    # A script would follow a redirect unseen, and use up the message that is meant for the next page.
    response = JsonResponse({"next": league.get_absolute_url()}) if is_script(request) else redirect(league)
    return remember(response, league, Role.OWNER)


def _report(request: HttpRequest, added: int, updated: int, changes: list[Change]) -> None:
    """`changes` are those of the updates that this request made."""
    counts = {_("Parties added"): added, _("Parties updated from the file"): updated}
    lines = [f"{label}: {count}" for label, count in counts.items() if count]
    undo_address = ""
    if len(changes) == updated == 1 and not added:
        party = changes[0].party
        undo_address = reverse("reverse_change", args=[party.league.slug, party.uid, changes[0].pk])
    messages.success(request, "\n".join(lines) or _("The file has no new parties."), extra_tags=undo_address)


def _page(
    request: HttpRequest, league: League, step: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    kept = ("time_zone", "code", "dates") + (() if step == "columns" else (answers.COLUMN,))
    context |= {
        "league": league if league.pk else None,
        "id": uuid_or_none(request.POST.get("id")) or uuid4(),
        "answered": [(name, value) for name, value in request.POST.items() if name.startswith(kept)],
        "asks_code": settings.CREATE_CODE and league.pk is None,
        "most_bytes": limits.UPLOAD_BYTES,
    }
    return render(request, f"transfer/{step}.html", context, status=status)
