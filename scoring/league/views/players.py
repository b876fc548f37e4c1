"""The list of players, and adding one."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from scoring.core.forms.stale import seen_in
from scoring.core.queries.players import roster
from scoring.core.services.shown_values import Seen
from scoring.core.views.access import Role, Visit, league_view
from scoring.core.views.http import page_number
from scoring.core.views.league_page import league_page
from scoring.league.forms import NameForm
from scoring.league.services import players
from scoring.party.views.former_names import ask_about_former_names

PLAYERS_ON_A_PAGE = 100


@league_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _list(request, visit, NameForm())


@league_view(Role.SCORER)
@require_POST
def add(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = NameForm(request.POST)
    if form.is_valid():
        name, seen = form.cleaned_data["name"], seen_in(request)
        if question := ask_about_former_names(request, visit, [name]):
            return question
        with form.blaming("name"):
            player = players.add_player(visit.league, name, seen)
            # After a repeat too, since the first answer may have been lost. Equal messages show as one.
            messages.success(request, _("%s is in the league now.") % player.name)
            # With only a new fragment, the browser would not load the list again.
            address = reverse("players", args=[visit.league.slug], query={"added": player.pk})
            return redirect(f"{address}#player-{player.pk}")
    return _list(request, visit, form)


def _list(request: HttpRequest, visit: Visit, form: NameForm) -> HttpResponse:
    everyone, number = roster(visit.league), page_number(request)
    added = next((each for each in everyone if str(each.pk) == request.GET.get("added")), None)
    if added and "page" not in request.GET:
        number = everyone.index(added) // PLAYERS_ON_A_PAGE + 1
    page = Paginator(everyone, PLAYERS_ON_A_PAGE).get_page(number)
    context = {"page": page, "added": added, "form": form, "seen": Seen.of({})}
    return league_page(request, visit, "players/players.html", context, form.status)
