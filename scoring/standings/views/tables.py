"""The standings' page, its picture, and the leaders for the league's own page."""

from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.core.views.access import Role, Visit, league_view
from scoring.core.views.http import page_number
from scoring.core.views.league_page import league_page
from scoring.models import League
from scoring.standings.queries.order import Order, PlacesBy
from scoring.standings.queries.tables import SORTS, Standing, gap_by_luck, standings
from scoring.standings.queries.timeline import ALL_TIME
from scoring.standings.views.periods import chosen_period
from scoring.standings.views.table_card import table_card
from scoring.standings.wording.figures import (
    COLUMNS,
    DECIDING_COLUMN,
    PLACES_BY,
    luck_in_words,
    minimum_in_words,
    too_few_parties,
)

ROWS_ON_A_PAGE = 100
LEADERS = 5


class Heading(NamedTuple):
    column: str
    label: str
    sort: str  # What a tap on it asks for.
    order: str  # Its aria-sort, if the table is sorted by it.
    kind: str  # "who", "deciding", "beside" or "extra". A phone folds the extra ones away.


@league_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit) -> HttpResponse:
    chosen, pairs = chosen_period(request, visit.league), request.GET.get("of") == "pairs"
    table, order = (
        standings(visit.league, chosen.period.days, pairs=pairs),
        Order.of(visit.league, pairs=pairs),
    )
    deciding, least = DECIDING_COLUMN[order.by], order.minimum(table)
    sort = request.GET.get("sort", "")
    if sort.removeprefix("-") not in SORTS:
        sort = deciding
    hides_retired = request.GET.get("retired") == "hide"
    rows = _sorted([row for row in table if not (hides_retired and row.retired)], sort, deciding)
    page = Paginator(rows, ROWS_ON_A_PAGE).get_page(page_number(request))
    unplaced = [row for row in page if row.place is None and sort.removeprefix("-") == deciding]
    headings = _headings(sort, deciding, pairs=pairs)
    context = {
        "tab": "standings",
        "chosen": chosen,
        "title_with_period": chosen.period.heading(_("Standings")),
        "pairs": pairs,
        "has_results": bool(table),
        "headings": headings,
        "beside": next(heading.column for heading in headings if heading.kind == "beside"),
        "page": page,
        "places_by": order.by,
        "caption": PLACES_BY[order.by],
        "minimum": minimum_in_words(order.least_parties, least) if order.by is PlacesBy.SHARE else "",
        "luck": "" if pairs else luck_in_words(gap_by_luck(visit.league, chosen.period.days)),
        "is_by_rating": "rating" in (deciding, sort.removeprefix("-")),
        "first_unplaced": unplaced[0] if unplaced else None,
        "why_unplaced": too_few_parties(least),
        "retired_count": sum(row.retired for row in table),
        "hides_retired": hides_retired,
    }
    return league_page(request, visit, "league/standings.html", context)


@league_view(Role.WATCHER)
@require_safe
def picture(request: HttpRequest, visit: Visit) -> HttpResponse:
    chosen = chosen_period(request, visit.league)
    pairs, hides_retired = request.GET.get("of") == "pairs", request.GET.get("retired") == "hide"
    card = table_card(visit.league, chosen.period, pairs=pairs, hides_retired=hides_retired)
    back = reverse("standings", args=[visit.league.slug], query=request.GET)
    context = {"tab": "standings", "chosen": chosen, "card": card, "standings": back}
    return league_page(request, visit, "standings/picture.html", context)


def leaders_context(league: League) -> dict[str, Any]:
    """For `league/_leaders.html`, which also needs `league`."""
    column = DECIDING_COLUMN[Order.of(league).by]
    return {
        "leaders": [row for row in standings(league, ALL_TIME)[:LEADERS] if row.place],
        "leaders_column": column,
        "leaders_heading": COLUMNS[column],
    }


def _sorted(rows: list[Standing], sort: str, deciding: str) -> list[Standing]:
    """By the deciding figure, those with no place stay last. Equal rows keep the order of their places."""
    column = sort.removeprefix("-")
    rows = sorted(rows, key=SORTS[column], reverse=sort.startswith("-"))
    if column == "average":
        return sorted(rows, key=lambda row: row.average is None)
    return sorted(rows, key=lambda row: row.place is None) if column == deciding else rows


def _headings(sort: str, deciding: str, *, pairs: bool) -> list[Heading]:
    """Beside the deciding figure a phone shows the one that is sorted by, or else the parties played."""
    others = [each for each in COLUMNS if each not in ("name", deciding) and not (pairs and each == "rating")]
    beside = sort.removeprefix("-") if sort.removeprefix("-") in others else "played"
    kinds = {"name": "who", deciding: "deciding"} | dict.fromkeys(others, "extra") | {beside: "beside"}
    return [_heading(column, sort, kind) for column, kind in kinds.items()]


def _heading(column: str, sort: str, kind: str) -> Heading:
    rises = (column in ("name", "average")) != sort.startswith("-")
    order = ("ascending" if rises else "descending") if sort.removeprefix("-") == column else ""
    return Heading(column, str(COLUMNS[column]), f"-{column}" if sort == column else column, order, kind)
