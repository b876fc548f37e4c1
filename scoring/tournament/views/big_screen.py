"""The page for a television. What does not fit one screen goes on slides that turn by themselves."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from scoring.core.views.access import Role, Visit
from scoring.core.views.http import page_number
from scoring.league.signals import server_address
from scoring.league.views.links import Link
from scoring.models import Tournament
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.paging import keep_names_unbroken
from scoring.tournament.views.slides import is_resting_in_head, slides
from scoring.tournament.views.tournament_page import live_page, tournament_view


@tournament_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit, tournament: Tournament, live: bool = False) -> HttpResponse:
    shown = ShownTournament(tournament)
    keep_names_unbroken(shown)
    turns = slides(shown)
    # A television that is too old for scripts turns the slides as it reloads.
    number = 1 if live or page_number(request) > len(turns) else page_number(request)
    resting = shown.resting if is_resting_in_head(shown) else None
    context = {"shown": shown, "slides": turns, "shown_slide": number, "resting": resting}
    if not live:
        context |= {"link": watch_link(request, tournament), "reloads_to": f"?page={number + 1}"}
    return live_page(request, visit, tournament, "screen", context, live=live, frame="screen")


def watch_link(request: HttpRequest, tournament: Tournament) -> Link | None:
    """A closed league has none."""
    if tournament.league.closed:
        return None
    return Link("watch", "", "", server_address(request).origin, tournament.get_absolute_url())
