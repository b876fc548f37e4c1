"""Passing a league on, coming in by a link, and leaving."""

import re

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from scoring.core.forms.stale import seen_in
from scoring.core.queries.lookup import find_league, replaced_link
from scoring.core.services.shown_values import Seen
from scoring.core.views.access import (
    KEY,
    SLUG,
    Role,
    ShutOut,
    Visit,
    forget,
    league_view,
    remember,
    role_in,
    turn_away,
    why_shut_out,
)
from scoring.core.views.http import UNPROCESSABLE, form_methods
from scoring.core.views.league_page import confirmation, league_page
from scoring.core.views.link_previews import may_be_previewer, preview_page
from scoring.core.views.rate_limits import note_wrong_secret
from scoring.core.wording import lost_rights
from scoring.league.services import leagues
from scoring.league.signals import server_address
from scoring.league.views.links import links_for
from scoring.league.views.replacing_links import answer_retry, ask_and_replace, to_link
from scoring.models import League


@league_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit) -> HttpResponse:
    league, address = visit.league, server_address(request)
    links = [
        (link, Seen.of({"key": league.key_of(link.kind)}) if visit.is_owner else None)
        for link in links_for(league, visit.role, address.origin)
    ]
    context = {"links": links, "own": links[-1][0], "unreachable": address.is_unreachable}
    return league_page(request, visit, "share/share.html", context)


@require_safe
def open_link(request: HttpRequest, key: str) -> HttpResponse:
    """A link is never used up: a messenger's preview fetches it before the person does."""
    if may_be_previewer(request) and (league := _league_with(key)):
        if league.closed:
            return preview_page(request, _("Closed league"))
        return preview_page(request, str(league), visit=Visit(league, Role.WATCHER))
    response = _enter_by_key(request, key)
    if response is None:
        if cause := _why_key_fails(key):
            raise ShutOut(_("Old link"), cause)
        turn_away(request)
    return response


@form_methods
def join(request: HttpRequest) -> HttpResponse:
    """Goes by the link's path alone, so a link from before the server's address changed still works."""
    text = request.POST.get("link", "")
    key, slug = re.search(f"/join/({KEY})", text.lower()), re.search(f"/l/({SLUG})", text.lower())
    if key and (response := _enter_by_key(request, key[1])):
        return response
    league = find_league(slug[1]) if slug else None
    if league and role_in(request, league):
        return redirect(league)
    causes = []
    if key:
        causes.append(_why_key_fails(key[1]))
    if slug:
        causes.append(why_shut_out(request, slug[1], league))
    # Proof of one link must not buy a free guess at another in the same text.
    if not all(causes):
        note_wrong_secret(request)
    context = {"link": text, "error": next(filter(None, causes), lost_rights.cause_withheld())}
    return render(request, "share/join.html", context, status=UNPROCESSABLE if request.POST else 200)


def replace_link(request: HttpRequest, slug: str, kind: str) -> HttpResponseBase:
    try:
        return ask_and_replace(request, slug, kind=kind)
    except (PermissionDenied, ShutOut):
        if kind == "owner" and (answer := answer_retry(request, slug)):
            return answer
        raise


@league_view(Role.OWNER)
@require_POST
def owner_link_saved(request: HttpRequest, visit: Visit) -> HttpResponse:
    if leagues.note_owner_link_saved(visit.league, seen_in(request)):
        return redirect(visit.league)
    messages.info(request, _("That link had been replaced already. Here is the new one."))
    return to_link(visit.league, "owner")


def forget_league(request: HttpRequest, slug: str) -> HttpResponseBase:
    """A phone that is not admitted needs no proof, so a second tap ends alike."""
    if request.method == "POST":
        league = find_league(slug)
        if not (league and role_in(request, league)):
            return forget(redirect("home"), slug)
    return _forget_visited_league(request, slug)


@league_view(Role.WATCHER)
@require_POST
def _forget_visited_league(request: HttpRequest, visit: Visit) -> HttpResponse:
    warning = _("This phone will be the owner again only if you have saved the owner link.")
    if visit.is_owner and (question := confirmation(request, visit, _("Forget this league"), warning)):
        return question
    return forget(redirect("home"), visit.league.slug)


def _why_key_fails(key: str) -> str:
    """Empty for a key that was never a link's."""
    link = replaced_link(key)
    return lost_rights.replaced(link) if link else ""


def _league_with(key: str) -> League | None:
    return League.objects.filter(Q(score_key=key) | Q(owner_key=key)).first()


def _enter_by_key(request: HttpRequest, key: str) -> HttpResponse | None:
    league = _league_with(key)
    if league is None:
        return None
    role = Role.OWNER if key == league.owner_key else Role.SCORER
    return remember(redirect(league), league, max(role, role_in(request, league)))
