"""The owner's settings: the league's name and time zone, its usual rules, its seasons, its end."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoring.forms.league import LeagueForm, SeasonForm
from scoring.forms.rules import RulesForm
from scoring.services import leagues
from scoring.services.hidden_leagues import delete_league
from scoring.views.access import Role, Visit, forget, league_view
from scoring.views.http import form_methods, posted
from scoring.views.league.confirmation import confirmation
from scoring.views.league.frame import league_page


@league_view(Role.OWNER)
@form_methods
def general(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = LeagueForm(posted(request), visit.league)
    if form.is_valid():
        leagues.change_league(visit.league, **form.cleaned_data)
        messages.success(request, _("Saved."))
        return redirect(visit.league)
    return league_page(request, visit, "settings/general.html", {"form": form}, form.status)


@league_view(Role.OWNER)
@form_methods
def usual_rules(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = RulesForm(posted(request), visit.league.rules)
    if form.is_valid():
        leagues.set_usual_rules(visit.league, form.rules)
        messages.success(request, _("Saved."))
        return redirect("settings", visit.league.slug)
    return league_page(request, visit, "settings/rules.html", {"rules_form": form}, form.status)


@league_view(Role.OWNER)
@form_methods
def seasons(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = SeasonForm(posted(request))
    if form.is_valid():
        with form.blaming("name"):
            leagues.add_season(visit.league, **form.cleaned_data)
            return redirect("seasons", visit.league.slug)
    return league_page(request, visit, "settings/seasons.html", {"form": form}, form.status)


@league_view(Role.OWNER)
@require_POST
def delete_season(request: HttpRequest, visit: Visit, season_id: int) -> HttpResponse:
    leagues.delete_season(get_object_or_404(visit.league.seasons, pk=season_id))
    return redirect("seasons", visit.league.slug)


@league_view(Role.OWNER)
@require_POST
def delete(request: HttpRequest, visit: Visit) -> HttpResponse:
    warning = _("The league “%s” and all its parties will be erased for everyone. This cannot be taken back.")
    if question := confirmation(request, visit, _("Delete the league"), warning % visit.league):
        return question
    delete_league(visit.league)
    messages.success(request, _("This league has been deleted."))
    return forget(redirect("home"), visit.league.slug)
