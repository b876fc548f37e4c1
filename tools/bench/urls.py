from django.http import HttpRequest, HttpResponse
from django.urls import path

from kozel_scores import urls
from scoring.models import Attempt


def baseline(request: HttpRequest) -> HttpResponse:
    """One durable write, and a line."""
    Attempt.objects.create(source="baseline", kind=Attempt.Kind.NEW_LEAGUE)
    return HttpResponse("ok\n")


urlpatterns = [*urls.urlpatterns, path("baseline/", baseline)]
