from typing import Any, NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from scoring.models import League
from scoring.queries.standings.order import Order
from scoring.queries.standings.tables import SORTS, places, standings
from scoring.queries.standings.timeline import ALL_TIME
from scoring.views.access import Role, Visit, league_view
from scoring.views.http import page_number
from scoring.views.league.frame import league_page
from scoring.views.league.periods import chosen_period
from scoring.wording.standings import COLUMNS, DECIDING_COLUMN

ROWS_ON_A_PAGE = 100
LEADERS = 5


class Heading(NamedTuple):
    label: str
    sort: str  # What a tap on it asks for.
    order: str  # Its aria-sort, if the table is sorted by it.


@league_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit) -> HttpResponse:
    chosen, pairs = chosen_period(request, visit.league), request.GET.get("of") == "pairs"
    rows = standings(visit.league, chosen.period.days, pairs=pairs)
    place = places(rows)
    sort = request.GET.get("sort", "")
    if sort.removeprefix("-") not in SORTS:
        sort = "won"
    rows.sort(key=SORTS[sort.removeprefix("-")], reverse=sort.startswith("-"))
    page = Paginator(rows, ROWS_ON_A_PAGE).get_page(page_number(request))
    context = {
        "tab": "standings",
        "chosen": chosen,
        "pairs": pairs,
        "headings": [_heading(column, sort) for column in COLUMNS if not (pairs and column == "rating")],
        "rows": [(place[row.pk], row) for row in page],
        "page": page,
    }
    return league_page(request, visit, "league/standings.html", context)


def leaders_context(league: League) -> dict[str, Any]:
    """For `league/_leaders.html`, which also needs `league`."""
    column = DECIDING_COLUMN[Order.of(league).by]
    return {
        "leaders": [row for row in standings(league, ALL_TIME)[:LEADERS] if row.place],
        "leaders_column": column,
        "leaders_heading": COLUMNS[column],
    }


def _heading(column: str, sort: str) -> Heading:
    rises = (column in ("name", "average")) != sort.startswith("-")
    order = ("ascending" if rises else "descending") if sort.removeprefix("-") == column else ""
    return Heading(str(COLUMNS[column]), f"-{column}" if sort == column else column, order)
