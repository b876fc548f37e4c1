"""Every feature's addresses. docs/formats.md says which are public."""

from django.urls import include, path

urlpatterns = [
    path("", include("scoring.party.urls")),
    path("", include("scoring.standings.urls")),
    path("", include("scoring.league.urls")),
    path("", include("scoring.tournament.urls")),
    path("", include("scoring.transfer.urls")),
    path("", include("scoring.hosting.urls")),
    path("", include("scoring.site.urls")),
]
