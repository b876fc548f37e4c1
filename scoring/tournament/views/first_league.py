"""The way in for someone who has no league yet, and comes to run a tournament."""

from contextlib import nullcontext

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from scoring.core.errors import Refusal
from scoring.core.views.access import Role, remember, remembered_visits
from scoring.core.views.http import form_methods, posted
from scoring.core.views.rate_limits import WrongCode, founding
from scoring.league.forms import FoundingForm
from scoring.league.services.leagues import found_empty_league
from scoring.models import League
from scoring.zones import zone_or_default


@form_methods
def found(request: HttpRequest) -> HttpResponse:
    form = FoundingForm(posted(request))
    if form.is_valid():
        founding_id, zone = form.cleaned_data["id"], zone_or_default(form.cleaned_data["time_zone"])
        try:
            is_retry = League.objects.filter(founding_id=founding_id).exists()
            with nullcontext() if is_retry else founding(request):
                league = found_empty_league(founding_id, form.cleaned_data["name"], zone)
            return remember(redirect("new_tournament", league.slug), league, Role.OWNER)
        except Refusal as refusal:
            form.refuse(refusal, "code" if isinstance(refusal, WrongCode) else None)
    owned = [visit.league for visit in remembered_visits(request) if visit.is_owner]
    return render(request, "tournament/first_league.html", {"form": form, "owned": owned}, status=form.status)
