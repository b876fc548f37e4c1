"""The home page, How to play, the language switch and the health check."""

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from scoring.core.views.access import leave_proof, lost_leagues, remembered_visits
from scoring.core.views.cookie_renewal import renews_cookies
from scoring.core.views.http import htmx_of, set_lasting_cookie
from scoring.core.views.navigation import is_ours
from scoring.hosting.database.damage import is_damaged, noting_damage
from scoring.models import League
from scoring.party.queries.parties import in_play
from scoring.party.views.new_party import founding_form


@renews_cookies
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    visits = remembered_visits(request)
    lost = lost_leagues(request, visits)
    if not (visits or lost):
        # A laptop's address changes, and then its own players arrive as strangers.
        may_be_lost = not settings.PUBLIC_URL and League.objects.exists()
        return render(
            request,
            "home/welcome.html",
            {
                "form": founding_form(request),
                "may_be_lost": may_be_lost,
            },
        )
    playing = in_play(each.league for each in visits)
    slugs = [each.league.slug for each in visits]
    context = {"visits": visits, "lost": lost, "playing": playing, "slugs": slugs}
    response = render(request, "home/leagues.html", context)
    for visit in visits:
        leave_proof(request, visit, response)
    return response


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    return render(request, "home/how_to_play.html")


@require_POST
def switch_language(request: HttpRequest) -> HttpResponse:
    back = request.POST.get("next", "")
    # The address may have followed a list since `next` was written, and a reload keeps what was typed.
    response = HttpResponseClientRefresh() if htmx_of(request) else redirect(back if is_ours(back) else "/")
    if request.POST.get("language") in dict(settings.LANGUAGES):
        set_lasting_cookie(response, settings.LANGUAGE_COOKIE_NAME, request.POST["language"])
    return response


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """Pages read the body: it is "ok", or it begins with "the database"."""
    fault = ""
    try:
        with noting_damage():
            League.objects.exists()
    except (DatabaseError, UnicodeDecodeError):
        fault = "the database does not answer"
    if is_damaged():
        fault = "the database is damaged; the host page names the newest sound backup for `kozel restore`"
    return HttpResponse(f"{fault or 'ok'}\n", "text/plain", 503 if fault else 200)
