from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import path

from kozel_scores import urls
from scoring.core.urls import PARTY
from scoring.models import Attempt
from scoring.party.views import page

_rendered: list[str] = []


def baseline(request: HttpRequest) -> HttpResponse:
    """One durable write, and a line."""
    Attempt.objects.create(source="baseline", kind=Attempt.Kind.NEW_LEAGUE)
    return HttpResponse("ok\n")


def counted_board(request: HttpRequest, **address: Any) -> HttpResponseBase:
    _rendered.append(request.path)
    return page.live(request, **address)


def boards_rendered(request: HttpRequest) -> HttpResponse:
    return HttpResponse(len(_rendered))


urlpatterns = [
    path(f"{PARTY}live/", counted_board),
    *urls.urlpatterns,
    path("baseline/", baseline),
    path("boards-rendered/", boards_rendered),
]
