"""The sheet for the notice board: the cross-table, the next evening's fixtures and those still owed."""

from typing import Any

from scoring.tournament.engine.bracket import in_bracket
from scoring.tournament.engine.standings import playoff_counts
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.grids import Block, cross_table
from scoring.tournament.views.paging import keep_names_unbroken
from scoring.tournament.views.programme import Listing, coming_evening, evening_listings, other_listings
from scoring.tournament.views.table_rows import ShownRow, final_rows

_CROSS_COLUMNS_ON_A_PAGE = 16
_COLUMNS_BESIDE_ONE_LINE = 6  # With more, a pair's names take two lines.
_LINES_ON_A_PAGE = {"large": 41, "medium": 50, "small": 64}  # By notice-board.css's sizes of type.


def notice_board(shown: ShownTournament) -> dict[str, Any]:
    keep_names_unbroken(shown)
    evening = coming_evening(shown)
    coming, others = evening_listings(shown, evening), other_listings(shown, evening)
    blocks, legend = ([], "") if shown.is_knockout else cross_table(shown)
    crosses = [band for block in blocks for band in block.in_bands(_CROSS_COLUMNS_ON_A_PAGE)]
    top_places = _top_places(shown)
    lines = _line_count(crosses, coming + others) + len(top_places) / 2
    if shown.champions:  # With the reasons for the places.
        lines += 3 + 2 * len(crosses)
    return {
        "crosses": crosses,
        "legend": legend,
        "rows": final_rows(shown) if shown.is_knockout and shown.has_results else [],
        "top_places": top_places,
        "evening_day": shown.day_name(evening.day),
        "evening": coming,
        "others": others,
        # The largest that keeps it to one page. If none does, there is nothing to gain by small type.
        "size": next((size for size, room in _LINES_ON_A_PAGE.items() if lines <= room), "medium"),
    }


def _top_places(shown: ShownTournament) -> list[ShownRow]:
    """Those that no cross-table shows: the play-off's, or the order of the groups' winners."""
    count = len(in_bracket(shown.plan) if playoff_counts(shown.contest) else shown.plan.groups)
    return final_rows(shown)[:count] if shown.champions else []


def _line_count(crosses: list[Block], listings: list[Listing]) -> float:
    rows = (
        len(each.rows) * (1.7 if len(each.headings) > _COLUMNS_BESIDE_ONE_LINE else 1) for each in crosses
    )
    lines = (len(each.lines) + bool(each.resting and each.resting.labels) for each in listings)
    return sum(rows) + sum(lines) + 1.5 * (len(crosses) + len(listings))
