"""The owner's calendar: the days of all stages."""

from functools import partial

from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.views.access import Role, Visit
from scoring.core.views.http import form_methods, posted
from scoring.models import Tournament
from scoring.tournament.engine.calendar import out_of_order, with_days
from scoring.tournament.engine.plan import Plan
from scoring.tournament.engine.results import Contest
from scoring.tournament.forms.calendar import Days, StageDaysForm, TimetableForm
from scoring.tournament.views.actions import carry_out
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.tournament_page import tournament_page, tournament_view


@tournament_view(Role.OWNER)
@form_methods
def show(request: HttpRequest, visit: Visit, tournament: Tournament, by_stage: bool = False) -> HttpResponse:
    """The page has two forms. `by_stage` says that the one with each stage's day is sent."""
    shown, sent = ShownTournament(tournament), posted(request)
    timetable = _timetable_form(None if by_stage else sent, shown)
    stage_days = StageDaysForm(
        sent if by_stage else None, _stage_names(shown), dict(enumerate(shown.plan.days))
    )
    form = stage_days if by_stage else timetable
    if form.is_valid():
        with form.blaming(None):
            change = partial(_dated, shown, form.days)
            return carry_out(request, visit, tournament, "calendar", change, onward="calendar/")
    for stage, field in enumerate(stage_days.fields.values()):
        field.help_text = capfirst(shown.stage_day(stage)) or ""  # A date's field does not say the weekday.
    context = {"shown": shown, "timetable": timetable, "stage_days": stage_days}
    return tournament_page(request, visit, tournament, "calendar", context, form.status)


def _dated(shown: ShownTournament, days: Days, contest: Contest) -> Plan:
    plan = with_days(contest, days)
    for stages in out_of_order(contest.under(plan)):
        if not days.keys().isdisjoint(stages):
            stage, earlier = map(shown.stage_name, stages)
            message = _(
                "“%(stage)s” is drawn from the results of “%(earlier)s”, so its date cannot be earlier."
            )
            raise Refusal(message % {"stage": stage, "earlier": earlier})
    return plan


def _stage_names(shown: ShownTournament) -> list[str]:
    return list(map(shown.stage_name, range(shown.planned)))


def _timetable_form(sent: QueryDict | None, shown: ShownTournament) -> TimetableForm:
    """It offers to begin with the first stage that has not begun."""
    begun = {number for number, stage in enumerate(shown.plan.stages) if shown.contest.has_begun(*stage)}
    first = min(set(range(shown.planned)) - begun, default=0)
    return TimetableForm(sent, _stage_names(shown), first)
