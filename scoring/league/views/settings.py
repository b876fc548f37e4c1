"""The owner's settings: the league's name and time zone, its usual rules, its end."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoring.core.errors import LeagueGone
from scoring.core.forms.stale import report_saved, seen_for, show_changes
from scoring.core.queries.lookup import find_league
from scoring.core.services.receipts import Clash
from scoring.core.views.access import Role, ShutOut, Visit, deletion_proof, forget, league_view
from scoring.core.views.http import form_methods, posted
from scoring.core.views.league_page import confirmation, league_page
from scoring.core.views.worker_jobs import leave_long_league_to_worker
from scoring.league.forms import LeagueForm
from scoring.league.services import leagues
from scoring.league.services.hidden_leagues import delete_league
from scoring.party.forms.rules import RulesForm
from scoring.party.queries.parties import named_rules
from scoring.party.services.usual_rules import set_usual_rules


@league_view(Role.OWNER)
@form_methods
def general(request: HttpRequest, visit: Visit) -> HttpResponse:
    league = visit.league
    form = LeagueForm(posted(request), league)
    seen = seen_for(request, form.stored)
    if form.is_valid():
        if league.redating or form.cleaned_data["time_zone"] != league.time_zone:
            leave_long_league_to_worker(league)
        try:
            report_saved(request, form, leagues.change_league(league, form.typed, seen))
            return redirect(league)
        except Clash as clash:
            seen = show_changes(form, clash.edit)
    context = {"form": form, "seen": seen}
    return league_page(request, visit, "settings/general.html", context, form.status)


@league_view(Role.OWNER)
@form_methods
def usual_rules(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = RulesForm(posted(request), visit.league.rules, named_rules(visit.league))
    seen = seen_for(request, form.stored)
    if form.is_valid():
        try:
            report_saved(request, form, set_usual_rules(visit.league, form.rules, seen))
            return redirect("settings", visit.league.slug)
        except Clash as clash:
            seen = show_changes(form, clash.edit)
    context = {"rules_form": form, "seen": seen}
    return league_page(request, visit, "settings/rules.html", context, form.status)


def delete(request: HttpRequest, slug: str) -> HttpResponseBase:
    """The form's proof lets a second tap be answered when neither the league nor its cookie is left."""
    was_asked = constant_time_compare(request.POST.get("proof", ""), deletion_proof(slug))
    if was_asked and find_league(slug) is None:
        return _deleted(request, slug)
    try:
        return _delete(request, slug)
    except (ShutOut, LeagueGone):
        if was_asked and find_league(slug) is None:  # The first tap has only just got there.
            return _deleted(request, slug)
        raise


@league_view(Role.OWNER)
@require_POST
def _delete(request: HttpRequest, visit: Visit) -> HttpResponse:
    league = visit.league
    warning = _("The league “%s” and all its parties will be erased for everyone. This cannot be taken back.")
    proof = deletion_proof(league.slug)
    if question := confirmation(request, visit, _("Delete the league"), warning % league, proof=proof):
        return question
    leave_long_league_to_worker(league)
    delete_league(league)
    return _deleted(request, league.slug)


def _deleted(request: HttpRequest, slug: str) -> HttpResponse:
    messages.success(request, _("This league has been deleted."))
    return forget(redirect("home"), slug)
