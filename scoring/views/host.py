"""The page of whoever runs the server: every league, with links that fit today's address."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import require_safe

from scoring.models import League
from scoring.views.access import HOST_COOKIE, Role, host_key, host_view
from scoring.views.http import set_lasting_cookie
from scoring.views.links import links_for
from scoring.views.periods import page_number

LEAGUES_ON_A_PAGE = 10


@require_safe
def open_link(request: HttpRequest, key: str) -> HttpResponse:
    if not constant_time_compare(key, host_key()):
        raise Http404
    response = redirect("host")
    set_lasting_cookie(response, HOST_COOKIE, key)
    return response


@host_view
@require_safe
def show(request: HttpRequest) -> HttpResponse:
    page = Paginator(League.objects.order_by("-pk"), LEAGUES_ON_A_PAGE).get_page(page_number(request))
    leagues = [(league, links_for(request, league, Role.OWNER)) for league in page]
    return render(request, "share/host.html", {"leagues": leagues, "page": page})
