"""The owner's list of seasons: adding, changing, deleting and bringing back."""

from datetime import date

from django.contrib import messages
from django.core import signing
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from scoring.core.forms.stale import report_saved, seen_for, seen_in, show_changes
from scoring.core.services.receipts import Clash
from scoring.core.services.shown_values import IncompleteForm, Seen
from scoring.core.views.access import Role, Visit, league_view
from scoring.core.views.http import form_methods, page_number, posted
from scoring.core.views.league_page import league_page
from scoring.league.forms import SeasonForm
from scoring.league.services import seasons
from scoring.models import League, Season

SEASONS_ON_A_PAGE = 50


@league_view(Role.OWNER)
@form_methods
def show(request: HttpRequest, visit: Visit) -> HttpResponse:
    form = SeasonForm(posted(request))
    if form.is_valid():
        with form.blaming("name"):
            seasons.add_season(visit.league, **form.cleaned_data, seen=seen_in(request))
            return _to_list(visit)
    page = Paginator(visit.league.seasons.all(), SEASONS_ON_A_PAGE).get_page(page_number(request))
    context = {"form": form, "seen": Seen.of({}), "page": page}
    return league_page(request, visit, "settings/seasons.html", context, form.status)


@league_view(Role.OWNER)
@form_methods
def edit(request: HttpRequest, visit: Visit, season_id: int) -> HttpResponse:
    season = _find(visit, season_id)
    if season is None:
        messages.info(request, _("This season has just been deleted."))
        return _to_list(visit)
    initial = {name: getattr(season, name) for name in SeasonForm.base_fields}
    form = SeasonForm(posted(request), initial=initial)
    seen = seen_for(request, form.stored)
    if form.is_valid():
        with form.blaming(None):
            try:
                report_saved(request, form, seasons.change_season(season, form.typed, seen))
                return _to_list(visit)
            except Clash as clash:
                seen = show_changes(form, clash.edit)
    context = {"season": season, "form": form, "seen": seen}
    return league_page(request, visit, "settings/season.html", context, form.status)


@league_view(Role.OWNER)
@require_POST
def delete(request: HttpRequest, visit: Visit, season_id: int) -> HttpResponse:
    """A season that is gone is no error: a second tap ends as the first did."""
    if season := _find(visit, season_id):
        undo = reverse("restore_season", args=[visit.league.slug, season_id], query={"was": _packed(season)})
        seasons.delete_season(visit.league, season_id)
        messages.success(request, _("The season “%s” is deleted.") % season.name, extra_tags=undo)
    return _to_list(visit)


@league_view(Role.OWNER)
@require_POST
def restore(request: HttpRequest, visit: Visit, season_id: int) -> HttpResponse:
    """The server keeps nothing of a deleted season. The button's address has it, signed."""
    if _find(visit, season_id) is None:
        seasons.restore_season(_unpacked(visit.league, season_id, request.GET.get("was", "")))
    messages.success(request, _("The season is back."))
    return _to_list(visit)


def _find(visit: Visit, season_id: int) -> Season | None:
    if Season.objects.filter(pk=season_id).exclude(league=visit.league).exists():
        raise Http404
    return visit.league.seasons.filter(pk=season_id).first()


def _to_list(visit: Visit) -> HttpResponse:
    return redirect("seasons", visit.league.slug)


def _signer(league: League, season_id: int) -> signing.Signer:
    return signing.Signer(salt=f"deleted season {league.slug} {season_id}")


def _packed(season: Season) -> str:
    facts = [season.name, season.first_day.isoformat(), season.last_day.isoformat(), season.source_id]
    return _signer(season.league, season.pk).sign_object(facts, compress=True)


def _unpacked(league: League, season_id: int, packed: str) -> Season:
    try:
        name, first, last, source = _signer(league, season_id).unsign_object(packed)
    except signing.BadSignature:
        raise IncompleteForm from None
    days = {"first_day": date.fromisoformat(first), "last_day": date.fromisoformat(last)}
    return Season(pk=season_id, league=league, name=name, source_id=source, **days)
