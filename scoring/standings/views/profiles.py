"""A player's page and a pair's."""

from math import ceil, floor
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.core.names import sort_key
from scoring.core.views.access import Role, Visit, league_view
from scoring.core.views.charts import line_chart
from scoring.core.views.http import page_number
from scoring.core.views.league_page import league_page, period_asked, player_or_404
from scoring.models import Pair, Player
from scoring.standings.queries.profiles import profile_of
from scoring.standings.queries.tables import gap_by_luck
from scoring.standings.queries.years import years_played
from scoring.standings.views.periods import chosen_period
from scoring.standings.wording.figures import luck_in_words

MEETINGS_SHOWN = 8
MEETINGS_ON_A_PAGE = 100
_LEAST_CHART_SPAN = 100  # Points. On a finer scale a few lucky parties would look like a climb.


@league_view(Role.WATCHER)
@require_safe
def show_player(request: HttpRequest, visit: Visit, player_id: int) -> HttpResponse:
    player = player_or_404(visit, player_id)
    if player.pk != player_id:
        return redirect("player", visit.league.slug, player.pk)
    return _page(request, visit, player, [player])


@league_view(Role.WATCHER)
@require_safe
def show_pair(request: HttpRequest, visit: Visit, pair_id: int) -> HttpResponse:
    pair = get_object_or_404(visit.league.pairs.select_related("first", "second"), pk=pair_id)
    return _page(
        request, visit, pair, sorted([pair.first, pair.second], key=lambda each: sort_key(each.name))
    )


def _page(request: HttpRequest, visit: Visit, subject: Player | Pair, players: list[Player]) -> HttpResponse:
    league, is_pair = visit.league, isinstance(subject, Pair)
    chosen, period = chosen_period(request, league), period_asked(request)
    days = chosen.period.days
    profile = profile_of(league, subject, days)
    who = {key: player.pk for key, player in zip(("player", "partner"), players, strict=False)}
    context: dict[str, Any] = {
        "players": players,
        "profile": profile,
        "is_pair": is_pair,
        "chosen": chosen,
        "title_with_period": chosen.period.heading(_("Results")),
        "years": years_played(league, subject) if isinstance(subject, Player) else [],
        "standings": reverse(
            "standings", args=[league.slug], query=({"of": "pairs"} if is_pair else {}) | period
        ),
        "history": reverse("history", args=[league.slug], query=who | period),
    }
    if profile:
        longest = max(profile.partners, profile.opponents, key=len)
        shown = slice(MEETINGS_SHOWN)
        if "all" in request.GET:
            page = context["page"] = Paginator(longest, MEETINGS_ON_A_PAGE).get_page(page_number(request))
            shown = slice(page.start_index() - 1, page.end_index())
        context |= {
            "chart": line_chart(
                _("Rating from the first party to the latest"),
                [("", profile.ratings)],
                _scale(profile.ratings),
            ),
            "luck": luck_in_words(gap_by_luck(league, days)),
            "partners": profile.partners[shown],
            "opponents": profile.opponents[shown],
            "has_more": "all" not in request.GET and len(longest) > MEETINGS_SHOWN,
        }
    return league_page(request, visit, "players/profile.html", context)


def _scale(ratings: list[int]) -> list[int]:
    """The chart's bottom and top, in whole tens."""
    room = max(_LEAST_CHART_SPAN - (max(ratings) - min(ratings)), 0) / 2
    return [10 * floor((min(ratings) - room) / 10), 10 * ceil((max(ratings) + room) / 10)]
