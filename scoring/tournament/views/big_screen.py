"""The page for a television. What does not fit one screen goes on slides that turn by themselves."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.utils.text import Truncator
from django.views.decorators.http import require_safe

from scoring.core.views.access import Role, Visit
from scoring.core.views.http import page_number
from scoring.league.signals import server_address
from scoring.league.views.links import Link
from scoring.models import Tournament
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.fixture_cards import present_cards
from scoring.tournament.views.grids import bracket, cross_table
from scoring.tournament.views.table_rows import final_rows
from scoring.tournament.views.tournament_page import live_page, tournament_view

Item = TypeVar("Item")

_FIXTURES_ON_A_SLIDE = 4
_ROWS_ON_A_SLIDE = 13
_NOTE_IN_ROWS = 0.65
_CROSS_ROWS_ON_A_SLIDE = 13
_CROSS_COLUMNS_ON_A_SLIDE = 12
_TALLEST_BRACKET = 8
_LONGEST_NAME = 17
_SHORTEST_SURNAME = 4


@tournament_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit, tournament: Tournament, live: bool = False) -> HttpResponse:
    shown = ShownTournament(tournament)
    # One long name must not push its partner's off the line.
    shown.names.update(short_names({person: shown.names[person] for person in shown.plan.people}))
    busy_first = sorted(present_cards(shown), key=lambda fixture: fixture.kind in ("waiting", "closed"))
    # Until there is a table to show, the fixtures have its half too.
    fixtures = _pages([] if shown.is_over else busy_first, _FIXTURES_ON_A_SLIDE * (2 - shown.has_results))
    if shown.champions and not shown.is_over:  # The winners take turns with the fixture for third place.
        fixtures.insert(0, [])
    rows = _pages(
        final_rows(shown) if shown.has_results else [],
        _ROWS_ON_A_SLIDE,
        lambda row: 1 + bool(row.note) * _NOTE_IN_ROWS,
    )
    slides: list[dict[str, Any]] = [
        {"fixtures": fixtures[turn % len(fixtures)], "rows": rows[turn % len(rows)]}
        for turn in range(max(len(fixtures), len(rows)))
    ]
    slides += _grid_slides(shown)
    # A television that is too old for scripts turns the slides as it reloads.
    number = 1 if live or page_number(request) > len(slides) else page_number(request)
    context = {"shown": shown, "slides": slides, "shown_slide": number}
    if not live:
        context |= {"link": watch_link(request, tournament), "reloads_to": f"?page={number + 1}"}
    return live_page(request, visit, tournament, "screen", context, live=live, frame="screen")


def watch_link(request: HttpRequest, tournament: Tournament) -> Link | None:
    """A closed league has none."""
    if tournament.league.closed:
        return None
    return Link("watch", "", "", server_address(request).origin, tournament.get_absolute_url())


def short_names(names: dict[int, str]) -> dict[int, str]:
    """Each in the first of its short forms that is nobody else's, or whole if there is none."""
    forms = {person: _short_forms(name) for person, name in names.items()}
    uses = Counter(form for own in forms.values() for form in set(own))
    return {
        person: next((form for form in own if uses[form] == 1), names[person])
        for person, own in forms.items()
    }


def _short_forms(name: str) -> list[str]:
    """«О. Петрович» comes first, since the screen may cut a line's end too."""
    first, _space, rest = name.partition(" ")
    with_initial = [f"{first[0]}. {rest}"] if first[0].isalpha() and len(rest) >= _SHORTEST_SURNAME else []
    if len(name) <= _LONGEST_NAME:
        return [name, *with_initial]  # It stays whole, but a reader could take the other form for it too.
    half = _LONGEST_NAME // 2
    both_ends = f"{name[:half]}…{name[-half:]}"
    return [Truncator(form).chars(_LONGEST_NAME) for form in (*with_initial, name, both_ends)]


def _grid_slides(shown: ShownTournament) -> list[dict[str, Any]]:
    if shown.is_knockout:
        last = [column for column in bracket(shown) if len(column.fixtures) <= _TALLEST_BRACKET]
        return [{"bracket": last}] if last and any(last[0].fixtures) else []
    if not shown.has_results:
        return []
    table = cross_table(shown)
    slides = []
    for across in _pages(range(len(table.headings)), _CROSS_COLUMNS_ON_A_SLIDE):
        for rows in _pages(table.rows, _CROSS_ROWS_ON_A_SLIDE):
            cut = [row._replace(cells=[row.cells[column] for column in across]) for row in rows]
            slides.append(
                {"cross": table._replace(headings=[table.headings[each] for each in across], rows=cut)}
            )
    return slides


def _pages(
    items: Sequence[Item], room: int, height: Callable[[Item], float] = lambda _item: 1
) -> list[Sequence[Item]]:
    """As few as will do, and of even length, so that none is left with a single row. There is always one."""
    for count in range(1, len(items) + 1):
        size = -(-len(items) // count)
        pages = [items[first : first + size] for first in range(0, len(items), size)]
        if all(sum(map(height, page)) <= room for page in pages):
            return pages
    return [items]
