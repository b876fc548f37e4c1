"""What the owner can do to a player."""

import re

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoring.core.errors import Refusal
from scoring.core.forms.stale import report_saved, seen_for, seen_in, show_changes
from scoring.core.names import name_key
from scoring.core.queries.players import find_player, roster
from scoring.core.services.receipts import Clash
from scoring.core.services.shown_values import Seen
from scoring.core.views.access import Role, Visit, league_view
from scoring.core.views.http import form_methods, posted
from scoring.core.views.league_page import confirmation, league_page, player_or_404, question_seen
from scoring.core.views.worker_jobs import leave_long_league_to_worker
from scoring.league.forms import NameForm
from scoring.league.services import merging, players
from scoring.models import Player
from scoring.party.services import former_names


@league_view(Role.OWNER)
@form_methods
def edit(request: HttpRequest, visit: Visit, player_id: int) -> HttpResponse:
    player, namesake = player_or_404(visit, player_id), None
    if player.pk != player_id:
        if request.method == "POST":
            raise players.Merged
        return _to_page_of(player)
    form = NameForm(posted(request), initial={"name": player.name})
    seen = seen_for(request, form.stored)
    if form.is_valid():
        try:
            report_saved(request, form, players.rename_player(player, form.cleaned_data["name"], seen))
            return _to_page_of(player)
        except players.NameTaken as taken:
            namesake = taken.by if merging.can_merge(player, taken.by) else None
            form.add_error("name", _why_taken(form.cleaned_data["name"], taken.by))
        except Clash as clash:
            seen = show_changes(form, clash.edit)
        except Refusal as refusal:
            form.refuse(refusal, "name")
    context = {
        "player": player,
        "form": form,
        "seen": seen,
        "retiring": Seen.of({}),
        "namesake": namesake,
        "merged": merging.merges_to_take_back(player),
        "cannot_go": players.why_not_removable(player),
        "others": [each for each in roster(visit.league) if each != player],
    }
    return league_page(request, visit, "players/edit.html", context, form.status)


@league_view(Role.OWNER)
@require_POST
def merge(request: HttpRequest, visit: Visit, player_id: int) -> HttpResponse:
    player, into = player_or_404(visit, player_id), request.POST.get("into", "")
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
    player_or_404(visit, player_id)
    leave_long_league_to_worker(visit.league)
    return _done(request, merging.take_back_merge(visit.league, player_id), _("They are two players again."))


@league_view(Role.OWNER)
@require_POST
def retire(request: HttpRequest, visit: Visit, player_id: int) -> HttpResponse:
    player = _find_unmerged(visit, player_id)
    retired = "returns" not in request.POST
    players.retire_player(player, retired=retired, seen=seen_in(request))
    said = _("No longer offered for new parties.") if retired else _("Offered for new parties again.")
    return _done(request, player, said)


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


@league_view(Role.OWNER)
@require_POST
def release_name(request: HttpRequest, visit: Visit, player_id: int) -> HttpResponse:
    player = _find_unmerged(visit, player_id)
    name = request.POST.get("name", "")
    if any(former.name == name for former in player.former_names.all()):
        warning = _(
            "The name “%(name)s” will no longer mean the player “%(player)s”. Somebody else can have it."
        )
        warning %= {"name": name, "player": player.name}
        if name in dict(merging.merges_to_take_back(player)).values():
            warning += " " + _("The merge under that name can then no longer be taken back.")
        if question := confirmation(request, visit, _("Release the name"), warning):
            return question
        former_names.release_name(visit.league, name, player.pk)
    messages.success(request, _("Saved."))
    return redirect("edit_player", visit.league.slug, player.pk)


@league_view(Role.OWNER)
@require_POST
def remove(request: HttpRequest, visit: Visit, player_id: int) -> HttpResponse:
    """One who is gone is no error: a second tap ends as the first did."""
    if Player.with_staged.filter(pk=player_id).exists() or find_player(visit.league, player_id):
        player = _find_unmerged(visit, player_id)
        players.check_removable(player)
        warning = _("“%s” has no parties, and will go from the list of players.") % player.name
        if question := confirmation(request, visit, _("Remove the player"), warning):
            return question
        players.remove_player(player)
    messages.success(request, _("The player is removed."))
    return redirect("players", visit.league.slug)


def _find_unmerged(visit: Visit, player_id: int) -> Player:
    player = player_or_404(visit, player_id)
    if player.pk != player_id:
        raise players.Merged
    return player


def _why_taken(name: str, holder: Player) -> str:
    if name_key(name) == holder.key:
        return _("This name belongs to another player: %s.") % holder.name
    return _("This is a former name of the player “%s”. Release it on their page first.") % holder.name


def _done(request: HttpRequest, player: Player, message: str) -> HttpResponse:
    messages.success(request, message)
    return _to_page_of(player)


def _to_page_of(player: Player) -> HttpResponse:
    return redirect("player", player.league.slug, player.pk)
