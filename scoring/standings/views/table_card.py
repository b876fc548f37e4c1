"""A period's table as a card to post. The twin is `tableCard` in static/js/season/wording.js."""

from typing import Any, TypedDict

from django.utils.translation import gettext as _

from scoring.models import League
from scoring.party.wording.rounds import side_label
from scoring.standings.queries.order import Order, PlacesBy
from scoring.standings.queries.tables import Standing, places, standings
from scoring.standings.views.periods import Period
from scoring.standings.wording.evenings import day_in_words, tally_in_words
from scoring.standings.wording.figures import PLACES_BY, too_few_parties

ROWS_IN_PICTURE = 16
PAIRS_IN_PICTURE = 12  # Their rows are taller.
ROWS_IN_TEXT = 100


class Row(TypedDict):
    """As `Standing` in static/js/card/table-picture.js."""

    place: int | None
    name: str
    figure: str
    wins: int
    goats: int
    moved: int | None  # Places gained in a week. None where either place is missing.


def table_card(
    league: League, period: Period, *, pairs: bool = False, hides_retired: bool = False
) -> dict[str, Any] | None:
    """None if the table has no row."""
    today, order = league.today, Order.of(league, pairs=pairs)
    table = standings(league, period.days, pairs=pairs)
    by, least = order.by, order.minimum(table)
    before = places(standings(league, period.week_earlier(today), pairs=pairs))
    rows = [
        _row(standing, by, before.get(standing.pk))
        for standing in table
        if not (hides_retired and standing.retired)
    ]
    if not rows:
        return None
    pictured = PAIRS_IN_PICTURE if pairs else ROWS_IN_PICTURE
    date = day_in_words(today.isoformat())
    lines = [*map(_in_words, rows[:ROWS_IN_TEXT]), *_notes_under(ROWS_IN_TEXT, rows, by, least)]
    return {
        "title": str(league),
        "heading": period.label,
        "subtitle": date,
        "figureHeading": {PlacesBy.SHARE: "%", PlacesBy.RATING: _("Rating")}.get(by, ""),
        "standings": rows[:pictured],
        "notes": _notes_under(pictured, rows, by, least),
        "text": "\n".join([str(league), f"{period.label} · {date}", *lines]),
        "fileName": f"kozel-table-{period.key}-{today}.png",
    }


def _row(standing: Standing, by: PlacesBy, place_before: int | None) -> Row:
    return Row(
        place=standing.place,
        name=side_label(standing.names),
        figure={PlacesBy.SHARE: f"{standing.share}%", PlacesBy.RATING: str(standing.rating)}.get(by, ""),
        wins=standing.won,
        goats=standing.goats,
        moved=place_before - standing.place if place_before and standing.place else None,
    )


def _notes_under(shown: int, rows: list[Row], by: PlacesBy, least: int) -> list[str]:
    notes = [_("And %d more") % (len(rows) - shown)] if len(rows) > shown else []
    notes.append(str(PLACES_BY[by]))
    if any(row["place"] is None for row in rows[:shown]):
        notes.append(too_few_parties(least))
    if any(row["moved"] for row in rows[:shown]):
        notes.append(_("Arrows: places gained or lost in a week"))
    return notes


def _in_words(row: Row) -> str:
    place = f"{row['place']}." if row["place"] else "–"
    figures = ", ".join(filter(None, [row["figure"], tally_in_words(row["wins"], row["goats"])]))
    arrow = f" {'▲' if moved > 0 else '▼'}{abs(moved)}" if (moved := row["moved"]) else ""
    return f"{place} {row['name']}: {figures}{arrow}"
