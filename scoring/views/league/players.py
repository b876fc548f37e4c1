"""The list of players, and what the owner can do to one."""

import re

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from scoring.forms.league import NameForm
from scoring.forms.stale import report_saved, seen_in, show_changes
from scoring.models import Player
from scoring.queries.players import find_player, roster
from scoring.refusal import Refusal
from scoring.services import merging, players
from scoring.services.receipts import Clash
from scoring.services.seen import Seen
from scoring.views.access import Role, Visit, league_view
from scoring.views.http import form_methods, page_number, posted
from scoring.views.league.confirmation import confirmation, question_seen
from scoring.views.league.frame import league_page
from scoring.views.league.long_work import leave_long_league_to_worker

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
        with form.blaming("name"):
            players.add_player(visit.league, form.cleaned_data["name"], seen_in(request))
            return redirect("players", visit.league.slug)
    return _list(request, visit, form)


@league_view(Role.OWNER)
@form_methods
def edit(request: HttpRequest, visit: Visit, player_id: int) -> HttpResponse:
    player, namesake = _find_unmerged(visit, player_id), None
    form, seen = NameForm(posted(request), initial={"name": player.name}), seen_in(request)
    if form.is_valid():
        try:
            report_saved(request, form, players.rename_player(player, form.cleaned_data["name"], seen))
            return _to_page_of(player)
        except players.NameTaken as taken:
            namesake = taken.by
            form.add_error("name", _("This name belongs to another player: %s.") % namesake.name)
        except Clash as clash:
            seen = show_changes(form, clash.edit)
        except Refusal as refusal:
            form.refuse(refusal, "name")
    context = {
        "player": player,
        "form": form,
        "seen": seen or Seen.of(form.stored),
        "retiring": Seen.of({}),
        "namesake": namesake,
        "merged": merging.merges_to_take_back(player),
        "others": [each for each in roster(visit.league) if each != player],
    }
    return league_page(request, visit, "players/edit.html", context, form.status)


@league_view(Role.OWNER)
@require_POST
def merge(request: HttpRequest, visit: Visit, player_id: int) -> HttpResponse:
    player, into = find_or_404(visit, player_id), request.POST.get("into", "")
    kept = find_player(visit.league, int(into)) if re.fullmatch("[0-9]{1,18}", into) else None
    if kept is None:
        raise Refusal(_("There is no such player in this league."))
    if player.pk != player_id:
        if player != kept:
            raise players.Merged
        return _done(request, kept, _("The two are one player now."))
    merging.check_can_merge(player, kept)
    warning = _("All parties under the name “%(absorbed)s” will pass to the name “%(kept)s”.")
    if question := confirmation(
        request, visit, _("Merge"), warning % {"absorbed": player.name, "kept": kept.name}
    ):
        return question
    leave_long_league_to_worker(visit.league)
    merging.merge_players(player, kept, question_seen(request))
    undo = reverse("separate_player", args=[visit.league.slug, player_id])
    messages.success(request, _("The two are one player now."), extra_tags=undo)
    return _to_page_of(kept)


@league_view(Role.OWNER)
@require_POST
def separate(request: HttpRequest, visit: Visit, player_id: int) -> HttpResponse:
    """The id is that of the player who was merged away."""
    find_or_404(visit, player_id)
    leave_long_league_to_worker(visit.league)
    return _done(request, merging.take_back_merge(visit.league, player_id), _("They are two players again."))


@league_view(Role.OWNER)
@require_POST
def retire(request: HttpRequest, visit: Visit, player_id: int) -> HttpResponse:
    player = _find_unmerged(visit, player_id)
    players.retire_player(player, retired="returns" not in request.POST, seen=seen_in(request))
    return _done(request, player, _("Saved."))


@league_view(Role.OWNER)
@require_POST
def anonymise(request: HttpRequest, visit: Visit, player_id: int) -> HttpResponse:
    player = _find_unmerged(visit, player_id)
    if not players.is_anonymous(player):
        warning = _("The name “%s” and all former names will be forgotten. The parties stay.") % player.name
        if question := confirmation(request, visit, _("Make anonymous"), warning):
            return question
        players.anonymise_player(player, question_seen(request))
    return _done(request, player, _("Saved."))


def find_or_404(visit: Visit, player_id: int) -> Player:
    """The player with this id, or the one that they were merged into."""
    player = find_player(visit.league, player_id)
    if player is None:
        raise Http404
    return player


def _find_unmerged(visit: Visit, player_id: int) -> Player:
    player = find_or_404(visit, player_id)
    if player.pk != player_id:
        raise players.Merged
    return player


def _list(request: HttpRequest, visit: Visit, form: NameForm) -> HttpResponse:
    page = Paginator(roster(visit.league), PLAYERS_ON_A_PAGE).get_page(page_number(request))
    context = {"page": page, "form": form, "seen": Seen.of({})}
    return league_page(request, visit, "players/players.html", context, form.status)


def _done(request: HttpRequest, player: Player, message: str) -> HttpResponse:
    messages.success(request, message)
    return _to_page_of(player)


def _to_page_of(player: Player) -> HttpResponse:
    return redirect("player", player.league.slug, player.pk)
