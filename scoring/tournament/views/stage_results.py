"""The screen on which the owner enters a whole stage's results from paper."""

from collections.abc import Mapping
from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from scoring.core.errors import Refusal
from scoring.core.forms.stale import seen_in
from scoring.core.heavy_work import leave_to_worker
from scoring.core.services.shown_values import IncompleteForm
from scoring.core.views.access import Role, Visit
from scoring.models import Tournament
from scoring.party.views.corrector import decided_corrector
from scoring.tournament.engine.progress import is_disputed
from scoring.tournament.engine.results import Contest
from scoring.tournament.forms.paper import records_hint
from scoring.tournament.forms.stage_results import StageDayForm, Typed, typed_by_fixture
from scoring.tournament.services.paper import has_room_for_paper, take_back_paper
from scoring.tournament.services.stage_results import Report, enter_stage_results
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.organiser import desk
from scoring.tournament.views.result_rows import gone_from, rows_of
from scoring.tournament.views.tournament_page import tournament_page, tournament_view

_FEW_FIXTURES = 16  # More would keep the phones that this process answers waiting.


@tournament_view(Role.OWNER)
@require_http_methods(["GET", "HEAD", "POST"])
def enter(request: HttpRequest, visit: Visit, tournament: Tournament, number: int) -> HttpResponse:
    stage, typed = number - 1, typed_by_fixture(request.POST.dict())
    if "take_back" in request.POST:
        return _take_back(request, visit, tournament, stage, typed)
    if len(typed) > _FEW_FIXTURES:
        leave_to_worker(visit.league.slug)
    shown = _with_stage(tournament, stage)
    if request.method == "POST":
        return _save(request, visit, shown, stage, typed)
    return _page(request, visit, shown, stage, {})


def _with_stage(tournament: Tournament, stage: int) -> ShownTournament:
    shown = ShownTournament(tournament)
    if not 0 <= stage < shown.planned:
        raise Refusal(_("The tournament has no such stage."))
    return shown


def _save(
    request: HttpRequest, visit: Visit, shown: ShownTournament, stage: int, typed: Mapping[str, Typed]
) -> HttpResponse:
    tournament, seen = shown.state.tournament, seen_in(request)
    if not typed:
        messages.info(request, _("No result was entered, so nothing was saved."))
        return redirect(request.path)
    day_form, report = StageDayForm(request.POST.dict(), shown.state, stage), Report()
    has_day = day_form.is_valid()
    forms = (row.form for row in rows_of(shown, stage, typed, {}))
    sound = [form for form in forms if form.is_sound and (has_day or form.has_own_day)]
    if sound:
        entries = [form.entry(day_form.cleaned_data.get("day")) for form in sound]
        marks = {form.key: form.mark_sent for form in sound}
        try:
            report = enter_stage_results(tournament, entries, marks, seen, decided_corrector(request, visit))
        except Refusal as refusal:  # Of them all, as when the league is full.
            report = Report(refused=dict.fromkeys(marks, refusal))
        shown = ShownTournament(tournament)
    left = {key: each for key, each in typed.items() if key not in report.saved + report.there_already}
    if left:
        return _page(request, visit, shown, stage, left, report)
    messages.success(request, f"{shown.stage_name(stage)}. {_count_saved(report)}")
    following = _next_to_enter(shown.contest, stage)
    if following is None or is_disputed(shown.contest):
        return redirect(tournament)
    return redirect("stage_results", visit.league.slug, tournament.pk, following + 1)


def _take_back(
    request: HttpRequest, visit: Visit, tournament: Tournament, stage: int, typed: Mapping[str, Typed]
) -> HttpResponse:
    """Its button sends the whole form, so that what is typed for other fixtures stays."""
    try:
        uid = UUID(request.POST["take_back"])
    except ValueError:
        raise IncompleteForm from None
    take_back_paper(tournament, uid, decided_corrector(request, visit))
    messages.success(request, _("The result from paper is taken back."))
    if not typed:
        return redirect(request.path)
    tournament.refresh_from_db(fields=["plan", "is_over"])
    return _page(request, visit, _with_stage(tournament, stage), stage, typed)


def _next_to_enter(contest: Contest, stage: int) -> int | None:
    """A later stage that lacks a result, and is not waiting for its day."""
    plan = contest.plan
    lacking = (
        spot for spot, _each in plan.fixtures() if spot.stage > stage and has_room_for_paper(contest, spot)
    )
    return next(
        (spot.stage for spot in lacking if (plan.day_at(spot) or contest.today) <= contest.today), None
    )


def _count_saved(report: Report) -> str:
    said = [_("Results saved: %d.") % len(report.saved)] if report.saved or not report.there_already else []
    if report.there_already:
        said.append(_("Results that were there already: %d.") % len(report.there_already))
    return " ".join(said)


def _page(
    request: HttpRequest,
    visit: Visit,
    shown: ShownTournament,
    stage: int,
    typed: Mapping[str, Typed],
    report: Report | None = None,
) -> HttpResponse:
    """`typed` is what has not been stored, and `report` tells of a Save that left it so."""
    tournament, contest = shown.state.tournament, shown.contest
    rows = rows_of(shown, stage, typed, report.refused if report else {})
    gone, lacking = gone_from(shown, rows, typed), [row for row in rows if row.form.offered]
    day_form = StageDayForm(request.POST.dict() if typed else None, shown.state, stage)
    slipped = [row for row in rows if row.has_slip]
    context = {
        "heading": shown.stage_name(stage),
        "number": stage + 1,
        "hint": records_hint(tournament.rules),
        "day_form": day_form,
        "rows": rows,
        "gone": gone,
        "takes_results": bool(lacking),
        "starts_stage": bool(lacking) and not all(map(contest.takes_results, shown.spots_in(stage))),
        "first_slip": slipped[0] if slipped and not (gone or day_form.errors) else None,
        "outcome": report and [_count_saved(report), _("Not saved: %d.") % len(typed)],
        "is_disputed": is_disputed(contest),
        "desk": None if rows else desk(shown),
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if report and not report.saved else HTTPStatus.OK
    return tournament_page(request, visit, tournament, "stage_results", context, status)
