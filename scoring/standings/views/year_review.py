"""The year in review, for a league and for each of its players."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.dates import MONTHS
from django.views.decorators.http import require_safe

from scoring.core.views.access import Role, Visit, league_view
from scoring.core.views.league_page import league_page, player_or_404
from scoring.models import League, Player
from scoring.standings.queries.years import is_year, league_year, player_year, years_played
from scoring.standings.views.year_cards import league_card, player_card
from scoring.standings.views.year_honours import league_feats, league_titles, player_honours
from scoring.standings.wording.news import signed

PLAYERS_LISTED = 30

# Inside the 300 × 130 picture of year/_months.html.
_COLUMN, _BAR = 25, 17
_FLOOR, _TALLEST, _SHORTEST = 104, 80, 3
_WIDEST_LABEL = 99  # Three digits are wider than a column.


class YearLink(NamedTuple):
    year: int
    address: str


@league_view(Role.WATCHER)
@require_safe
def of_league(request: HttpRequest, visit: Visit, year: int) -> HttpResponse:
    league = visit.league
    context = _frame(league, year)
    review = league_year(league, year) if is_year(year) else None
    if review is None:
        return _nothing_played(request, visit, context)
    titles = league_titles(league, review)
    context |= {
        "review": review,
        "titles": titles,
        "feats": league_feats(review),
        "chart": month_chart(review.calendar.by_month),
        "listed": review.table if "all" in request.GET else review.table[:PLAYERS_LISTED],
        "card": league_card(league, year, review, titles),
    }
    return league_page(request, visit, "year/league.html", context)


@league_view(Role.WATCHER)
@require_safe
def of_player(request: HttpRequest, visit: Visit, year: int, player_id: int) -> HttpResponse:
    league, player = visit.league, player_or_404(visit, player_id)
    if player.pk != player_id:
        return redirect("player_year", league.slug, year, player.pk)
    context = _frame(league, year, player)
    review = player_year(league, player, year) if is_year(year) else None
    if review is None:
        return _nothing_played(request, visit, context)
    context |= {
        "review": review,
        "standing": review.profile.standing,
        "rating_change": signed(review.climb.change),
        "honours": list(player_honours(review)),
        "chart": month_chart(review.calendar.by_month),
        "card": player_card(league, player, year, review),
    }
    return league_page(request, visit, "year/player.html", context)


class Bar(NamedTuple):
    month: str
    parties: int
    left: int
    middle: int
    top: int
    height: int
    is_busiest: bool
    is_labelled: bool


def month_chart(by_month: list[int]) -> list[Bar]:
    most = max(by_month)
    bars = []
    for index, parties in enumerate(by_month):
        height = max(round(_TALLEST * parties / most), _SHORTEST) if parties else 0
        left, is_busiest = index * _COLUMN + (_COLUMN - _BAR) // 2, index == by_month.index(most)
        bars.append(
            Bar(
                month=str(MONTHS[index + 1]),
                parties=parties,
                left=left,
                middle=left + _BAR // 2,
                top=_FLOOR - height,
                height=height,
                is_busiest=is_busiest,
                is_labelled=parties > 0 and (is_busiest or most <= _WIDEST_LABEL),
            )
        )
    return bars


def _frame(league: League, year: int, player: Player | None = None) -> dict[str, Any]:
    def address(year: int) -> str:
        if player:
            return reverse("player_year", args=[league.slug, year, player.pk])
        return reverse("year", args=[league.slug, year])

    return {
        "year": year,
        "player": player,
        "is_running": year >= league.today.year,
        "years": [YearLink(each, address(each)) for each in years_played(league, player)],
    }


def _nothing_played(request: HttpRequest, visit: Visit, context: dict[str, Any]) -> HttpResponse:
    status = 200 if is_year(context["year"]) else 404
    return league_page(request, visit, "year/empty.html", context, status)
