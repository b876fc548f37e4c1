"""The page of whoever runs the server: every league, with links that fit today's address."""

import tempfile

from django.core.paginator import Paginator
from django.db import DatabaseError
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe

from scoring.heavy_work import leave_to_worker
from scoring.hosting.backup import SUFFIX, write_backup
from scoring.hosting.daily_backup import daily_backup_failure
from scoring.hosting.damage import is_damaged, noting_damage
from scoring.hosting.way_back import way_back
from scoring.models import League
from scoring.views.access import HOST_COOKIE, Role, host_key, host_view, turn_away
from scoring.views.http import page_number, set_lasting_cookie
from scoring.views.league.links import is_unreachable, links_for
from scoring.views.site.connecting import how_to_connect

LEAGUES_ON_A_PAGE = 10


@require_safe
def open_link(request: HttpRequest, key: str) -> HttpResponse:
    if not constant_time_compare(key, host_key()):
        turn_away(request)
    response = redirect("host")
    set_lasting_cookie(response, HOST_COOKIE, key)
    return response


@host_view
@require_safe
def show(request: HttpRequest) -> HttpResponse:
    connecting = how_to_connect(request)
    context = {"connecting": connecting, "unreachable": is_unreachable(request)}
    try:
        with noting_damage():
            page = Paginator(League.objects.order_by("-pk"), LEAGUES_ON_A_PAGE).get_page(page_number(request))
            leagues = [
                (league, _summary(league), links_for(request, league, Role.OWNER, connecting.link.origin))
                for league in page
            ]
        context |= {"leagues": leagues, "page": page}
    except Exception:
        if not is_damaged():
            raise
    context |= {"way_back": is_damaged() and way_back(), "backup_failure": daily_backup_failure()}
    return render(request, "share/host.html", context)


@host_view
@require_safe
def download_backup(request: HttpRequest) -> HttpResponseBase:
    leave_to_worker("host")
    stream = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
    write_backup(stream)
    stream.seek(0)
    return FileResponse(stream, as_attachment=True, filename=f"kozel-{timezone.now():%Y-%m-%d}{SUFFIX}")


def _summary(league: League) -> dict[str, object] | None:
    """None if damage is in the way. The league's links are still worth showing."""
    try:
        with noting_damage():
            return {"parties": league.parties.count(), "players": list(league.players.all()[:6])}
    except DatabaseError:
        if not is_damaged():
            raise
        return None
