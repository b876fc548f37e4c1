"""Replacing a link, once however often its form is sent; and the reminder to do so after a restore."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoring.core.forms.stale import seen_in
from scoring.core.queries.lookup import find_league, made_owner_link
from scoring.core.services.shown_values import Seen
from scoring.core.views.access import Role, Visit, admit, held_key, league_view, remember
from scoring.core.views.league_page import confirmation, wants_more
from scoring.league.services import leagues
from scoring.league.services.leagues import note_links_checked
from scoring.models import League


def answer_retry(request: HttpRequest, slug: str) -> HttpResponse | None:
    """A phone that missed the answer holds the old key. With its form's secret id, it gets the new one."""
    league = find_league(slug) if "seen" in request.POST else None
    # It needs no time limit, since it gives only what the lost answer held.
    if league and made_owner_link(league, held_key(request, slug), seen_in(request).form_digest):
        return _show_new_link(request, league, "owner", _("The link is replaced."))
    return None


@league_view(Role.OWNER)
@require_POST
def ask_and_replace(request: HttpRequest, visit: Visit, kind: str) -> HttpResponse:
    league, seen = visit.league, seen_in(request)
    if seen.showed("key", league.key_of(kind)):
        more = "" if league.closed else _("Replace and close to watchers")
        if question := confirmation(request, visit, _("Replace the link"), _warning(league, kind), more=more):
            return question
        replace = leagues.replace_owner_link if kind == "owner" else leagues.replace_score_link
        if replace(league, seen, and_close=wants_more(request)):
            return _show_new_link(request, league, kind, _("The link is replaced."))

    # Another request got there first, and may have taken this phone's rights.
    league = admit(request, league.slug, Role.OWNER).league
    if league.former_keys.filter(form_digest=seen.form_digest).exists():
        return _show_new_link(request, league, kind, _("The link is replaced."))
    return _show_new_link(
        request, league, kind, _("That link had been replaced already. Here is the new one.")
    )


def to_link(league: League, kind: str) -> HttpResponse:
    """To Share, open on this link."""
    return redirect(reverse("share", args=[league.slug], query={kind: ""}, fragment=kind))


def restored_context(visit: Visit) -> dict[str, object]:
    since = visit.league.links_in_doubt_since
    if not (since and visit.is_owner):
        return {}
    # A template would turn a date with a zone back into UTC.
    local = since.astimezone(visit.league.zone).replace(tzinfo=None)
    return {"restored": {"since": local, "seen": Seen.of({"since": since})}}


@league_view(Role.OWNER)
@require_POST
def links_checked(request: HttpRequest, visit: Visit) -> HttpResponse:
    note_links_checked(visit.league, seen_in(request))
    return redirect(visit.league)


def _warning(league: League, kind: str) -> str:
    is_owners = kind == "owner"
    said = [
        _("The old owner link will stop working.")
        if is_owners
        else _("The old score link will stop working."),
        _("Every other phone that came by it will lose its rights."),
    ]
    if not league.closed:
        said.append(
            _("They will still see and export everything, unless you close the league to all watchers.")
        )
    if is_owners:
        said.append(_("They have seen the score link, so to keep them out, replace that too."))
        said.append(_("If the signal drops now, reload the page instead of going back."))
    return " ".join(said)


def _show_new_link(request: HttpRequest, league: League, kind: str, message: str) -> HttpResponse:
    if wants_more(request):
        # Only the request that replaces the link closes the league, so that a repeat undoes no reopening.
        still_open = _("The league is still open to watchers. You can close it in Settings.")
        message = " ".join([message, _("The league is closed to watchers.") if league.closed else still_open])
    messages.success(request, message)
    return remember(to_link(league, kind), league, Role.OWNER)
