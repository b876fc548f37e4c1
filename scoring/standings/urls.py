from django.urls import include, path

from scoring.core.urls import LEAGUE, PARTY
from scoring.standings.views import (
    even_pairs,
    evenings,
    history,
    news,
    profiles,
    records,
    tables,
    year_review,
)

_of_party = [
    path("evening/", evenings.show, name="evening"),
    path("evening/facts/", evenings.facts, name="evening_facts"),
    path("news/", news.of_party, name="party_news"),
]

_of_league = [
    path("new/even/", even_pairs.suggest, name="suggest_pairs"),
    path("standings/", tables.show, name="standings"),
    path("standings/picture/", tables.picture, name="standings_picture"),
    path("history/", history.show, name="history"),
    path("records/", records.show, name="records"),
    path("years/<id:year>/", year_review.of_league, name="year"),
    path("years/<id:year>/players/<id:player_id>/", year_review.of_player, name="player_year"),
    path("players/<id:player_id>/", profiles.show_player, name="player"),
    path("pairs/<id:pair_id>/", profiles.show_pair, name="pair"),
]

urlpatterns = [
    path(PARTY, include(_of_party)),
    path(LEAGUE, include(_of_league)),
]
