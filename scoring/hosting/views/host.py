"""The page of whoever runs the server: every league, with links that fit today's address."""

from django.conf import settings
from django.core.paginator import Paginator
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.core.services.rate_limits import create_code
from scoring.core.views.access import HOST_COOKIE, Role, host_key, host_view, turn_away
from scoring.core.views.http import page_number, set_lasting_cookie
from scoring.core.views.link_previews import may_be_previewer, preview_page
from scoring.hosting.backup.restore_advice import restore_advice
from scoring.hosting.database.damage import is_damaged, noting_damage
from scoring.hosting.network.address import is_unreachable
from scoring.hosting.views.backups import backups_context
from scoring.hosting.views.connecting import how_to_connect
from scoring.hosting.windows_folder import places_left_behind
from scoring.league.views.links import links_for
from scoring.models import League

LEAGUES_ON_A_PAGE = 10


@require_safe
def open_link(request: HttpRequest, key: str) -> HttpResponse:
    if not constant_time_compare(key, host_key()):
        turn_away(request)
    if may_be_previewer(request):
        return preview_page(request, _("Kozel Scores"))
    response = redirect("host")
    set_lasting_cookie(response, HOST_COOKIE, key)
    return response


@host_view
@require_safe
def show(request: HttpRequest) -> HttpResponse:
    connecting = how_to_connect(request)
    context = {
        "connecting": connecting,
        "unreachable": is_unreachable(request),
        "create_code": create_code(),
        "left_behind": places_left_behind(settings.DATA_DIR),
    }
    try:
        with noting_damage():
            page = Paginator(League.objects.order_by("-pk"), LEAGUES_ON_A_PAGE).get_page(page_number(request))
            leagues = [
                (league, _summary(league), links_for(league, Role.OWNER, connecting.link.origin))
                for league in page
            ]
        context |= {"leagues": leagues, "page": page} | backups_context()
    except Exception:
        if not is_damaged():
            raise
    context["restore_advice"] = is_damaged() and restore_advice()
    return render(request, "share/host.html", context)


def _summary(league: League) -> dict[str, object] | None:
    """None if damage is in the way. The league's links are still worth showing."""
    try:
        with noting_damage():
            return {"parties": league.parties.count(), "players": list(league.players.all()[:6])}
    except DatabaseError:
        if not is_damaged():
            raise
        return None
