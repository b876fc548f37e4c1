"""Importing on the web: choose a file, answer what is unclear, look at the preview, import."""

from contextlib import nullcontext
from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.heavy_work import Rank, allow_stopping, leave_to_worker
from scoring.core.services.rate_limits import Throttled
from scoring.core.services.shown_values import IncompleteForm
from scoring.core.views.access import Role, Visit, league_view, remember
from scoring.core.views.error_pages import problem
from scoring.core.views.http import UNPROCESSABLE, form_methods, is_script, uuid_or_none
from scoring.core.views.rate_limits import WrongCode, check_may_found, founding
from scoring.core.views.worker_jobs import whose_without_link
from scoring.models import Change, Import, League
from scoring.party.services.corrections import Consent
from scoring.party.views.corrector import corrector_of, name_the_phone
from scoring.transfer.files.faults import BadFile
from scoring.transfer.forms import answers
from scoring.transfer.forms.upload import Upload, VersionChoices
from scoring.transfer.importing import Reading, carry_out, correct_from_rows, read_file, take_from_file
from scoring.transfer.questions import Questions, Unanswered
from scoring.transfer.views.import_page import import_page
from scoring.transfer.views.import_preview import preview
from scoring.transfer.views.import_questions import ask, refuse
from scoring.zones import zone_or_default


@form_methods
def into_new_league(request: HttpRequest) -> HttpResponse:
    return _import(request, League(time_zone=zone_or_default(request.POST.get("time_zone"))))


@league_view(Role.OWNER)
@form_methods
def into_league(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _import(request, visit.league)


def _import(request: HttpRequest, league: League) -> HttpResponse:
    if request.method != "POST":
        return import_page(request, league, "choose", {})
    if league.pk is None and (founded := _founded_by_an_earlier_tap(request)):
        _report(request, sum(founded.imports.order_by("pk").values_list("added", flat=True)[:1]), 0, [])
        return _open(request, founded)
    try:
        if league.pk is None:
            check_may_found(request)
        Upload.check_size(request)
        _leave_to_worker(request, league)
        return _with_file(request, league, Upload.of(request))
    except Refusal as refusal:
        status = 429 if isinstance(refusal, Throttled) else UNPROCESSABLE
        # The file is not at fault, so the page stays and keeps it. Only the first step has the code's field.
        may_pass = isinstance(refusal, Throttled) or (isinstance(refusal, WrongCode) and request.FILES)
        if may_pass and is_script(request):
            return problem(request, status, "again", _("Nothing was imported."), str(refusal))
        return refuse(request, league, refusal, status)


def _leave_to_worker(request: HttpRequest, league: League) -> None:
    whose, rank = (league.slug, Rank.OWNER) if league.pk else whose_without_link(request)
    leave_to_worker(whose, rank=rank)
    if "import" not in request.POST:
        allow_stopping()


def _with_file(request: HttpRequest, league: League, upload: Upload) -> HttpResponse:
    questions = Questions(answers.answers_in(request.POST))
    try:
        reading = read_file(upload.stream, upload.name, league, questions)
        if "review" in request.POST:
            reading.plan({})
            return ask(request, league, upload, questions)
        return _preview_or_import(request, reading, upload)
    except Unanswered:
        return ask(request, league, upload, questions)
    except BadFile as refusal:
        if not questions.answered:
            raise
        # The fault may be in an answer, so that can be changed.
        return ask(request, league, upload, questions, refusal.faults)


def _preview_or_import(request: HttpRequest, reading: Reading, upload: Upload) -> HttpResponse:
    try:
        if "import" in request.POST:
            return _carry_out(request, reading, upload)
        return preview(request, reading, upload, answers.same_as(request.POST))
    except Unanswered:
        raise
    except Refusal as refusal:
        return preview(request, reading, upload, {}, str(refusal).splitlines())


def _founded_by_an_earlier_tap(request: HttpRequest) -> League | None:
    form_id = uuid_or_none(request.POST.get("id")) if "import" in request.POST else None
    return League.objects.filter(founding_id=form_id).first() if form_id else None


def _carry_out(request: HttpRequest, reading: Reading, upload: Upload) -> HttpResponse:
    same_as, choices = answers.same_as(request.POST), VersionChoices.of(request.POST)
    form_id = uuid_or_none(request.POST.get("id"))
    last_seen = answers.number_in(request.POST, "last_import")
    to_correct = answers.number_in(request.POST, "to_correct") or 0
    if form_id is None or last_seen is None:
        raise IncompleteForm
    with nullcontext() if reading.league.pk else founding(request):
        league, plan = carry_out(reading, same_as, founding_id=form_id)
    # The preview has shown what each choice does to the totals and the goat.
    owner = replace(corrector_of(request), consent=Consent.ACCEPT, is_owner=True)
    taken = take_from_file(league, list(filter(choices.takes, plan.differing)), choices.seen, owner)
    taken += correct_from_rows(league, plan.corrections, owner)
    added = len(plan.additions.parties) or _added_by_an_earlier_tap(league, reading.file_name, last_seen)
    # After an earlier tap, a row that was to correct a party is equal to it.
    updated_before = choices.taken_already(plan.differing) + max(to_correct - len(plan.corrections), 0)
    _report(request, added, len(taken.changes) + updated_before, taken.changes)
    if plan.additions.tournaments:
        messages.success(request, f"{_('New tournaments')}: {len(plan.additions.tournaments)}")
    if plan.additions.seasons:
        messages.success(request, f"{_('New seasons')}: {len(plan.additions.seasons)}")

    if taken.refused:
        response = preview(request, reading, upload, same_as, [], taken.refused)
    else:
        response = _open(request, league)
    if taken.changes:
        name_the_phone(request, response, owner.phone)
    return response


def _added_by_an_earlier_tap(league: League, file_name: str, last_seen: int) -> int:
    """`last_seen` is the last import as of the preview. A later one of this file is this form's own."""
    later = league.imports.filter(pk__gt=last_seen, state=Import.State.DONE).order_by("pk")
    return next((job.added for job in later if file_name.startswith(job.file_name)), 0)


def _open(request: HttpRequest, league: League) -> HttpResponse:
    return remember(redirect(league), league, Role.OWNER)


def _report(request: HttpRequest, added: int, updated: int, changes: list[Change]) -> None:
    """`changes` are those of the updates that this request made."""
    counts = {_("Parties added"): added, _("Parties updated from the file"): updated}
    lines = [f"{label}: {count}" for label, count in counts.items() if count]
    undo_address = ""
    if len(changes) == updated == 1 and not added:
        party = changes[0].party
        undo_address = reverse("reverse_change", args=[party.league.slug, party.uid, changes[0].pk])
    messages.success(request, "\n".join(lines) or _("The file has no new parties."), extra_tags=undo_address)
