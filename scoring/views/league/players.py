"""The list of players, and what the owner can do to one."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from scoring.forms.league import NameForm
from scoring.models import Player
from scoring.queries.players import roster
from scoring.refusal import Refusal
from scoring.services import players
from scoring.views.access import Role, Visit, league_view
from scoring.views.http import form_methods, posted
from scoring.views.league.confirmation import confirmation
from scoring.views.league.frame import league_page


@league_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit) -> HttpResponse:
    return _list(request, visit, NameForm())


@league_view(Role.SCORER)
@require_POST
def add(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = NameForm(request.POST)
    if form.is_valid():
        with form.blaming("name"):
            players.add_player(visit.league, form.cleaned_data["name"])
            return redirect("players", visit.league.slug)
    return _list(request, visit, form)


@league_view(Role.OWNER)
@form_methods
def edit(request: HttpRequest, visit: Visit, player_id: int) -> HttpResponse:
    player, namesake = _find(visit, player_id), None
    form = NameForm(posted(request), initial={"name": player.name})
    if form.is_valid():
        try:
            players.rename_player(player, form.cleaned_data["name"])
            return _done(request, player, _("Saved."))
        except players.NameTaken as taken:
            namesake = taken.by
            form.add_error("name", _("This name belongs to another player: %s.") % namesake.name)
    others = [each for each in roster(visit.league) if each != player]
    context = {"player": player, "form": form, "namesake": namesake, "others": others}
    return league_page(request, visit, "players/edit.html", context, form.status)


@league_view(Role.OWNER)
@require_POST
def merge(request: HttpRequest, visit: Visit, player_id: int) -> HttpResponse:
    player = _find(visit, player_id)
    kept = next(
        (each for each in visit.league.players.all() if str(each.pk) == request.POST.get("into")), None
    )
    if kept is None:
        raise Refusal(_("There is no such player in this league."))
    warning = _(
        "All parties under the name “%(absorbed)s” will pass to the name “%(kept)s”. "
        "This cannot be taken back."
    )
    if question := confirmation(
        request, visit, _("Merge"), warning % {"absorbed": player.name, "kept": kept.name}
    ):
        return question
    players.merge_players(player, kept)
    return _done(request, kept, _("The two are one player now."))


@league_view(Role.OWNER)
@require_POST
def retire(request: HttpRequest, visit: Visit, player_id: int) -> HttpResponse:
    player = _find(visit, player_id)
    players.retire_player(player, retired="returns" not in request.POST)
    return _done(request, player, _("Saved."))


@league_view(Role.OWNER)
@require_POST
def anonymise(request: HttpRequest, visit: Visit, player_id: int) -> HttpResponse:
    player = _find(visit, player_id)
    warning = _("The name “%s” and all former names will be forgotten. The parties stay.") % player.name
    if question := confirmation(request, visit, _("Make anonymous"), warning):
        return question
    players.anonymise_player(player)
    return _done(request, player, _("Saved."))


def _find(visit: Visit, player_id: int) -> Player:
    return get_object_or_404(visit.league.players, pk=player_id)


def _list(request: HttpRequest, visit: Visit, form: NameForm) -> HttpResponse:
    context = {"players": roster(visit.league), "form": form}
    return league_page(request, visit, "players/players.html", context, form.status)


def _done(request: HttpRequest, player: Player, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("player", player.league.slug, player.pk)
