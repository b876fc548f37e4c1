"""What each slide of the big screen holds. No name is cut: it is wrapped, and the slide holds fewer.

The sizes are those of screen.css, in ems.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from scoring.tournament.engine.bracket import in_bracket
from scoring.tournament.views.brackets import BracketColumn, bracket, branches
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.fixture_cards import ShownFixture, ShownSide, present_cards
from scoring.tournament.views.grids import Block, CrossRow, cross_table
from scoring.tournament.views.paging import even_pages, line_count, text_width
from scoring.tournament.views.table_rows import ShownRow, ShownTable, final_rows, first_part_tables

Slide = dict[str, Any]

_WIDTH, _HALF, _HEIGHT = 46, 22.7, 20
_HEAD_WIDTH = 35
_ZOOMS = (150, 125, 100, 90, 80)  # Per cent.
_LINE = 1.15
_SMALL = 0.7  # Headings and notes, whatever the zoom.
_SMALL_LINE = _SMALL * _LINE
_WINNERS_TYPE, _WINNERS_LINES = 1.95, 5
_DEEPEST_BRACKET = 4
_CROSS_COLUMNS, _CELL = 12, 3.4


class Panel(NamedTuple):
    width: float
    zoom: float

    def text_height(self, text: str, beside: float) -> float:
        return max(line_count(text, self.width / self.zoom - beside), 1) * _LINE * self.zoom

    def note_height(self, text: str, beside: float) -> float:
        return line_count(text, (self.width - beside) / _SMALL) * _SMALL_LINE

    def fixture_height(self, fixture: ShownFixture) -> float:
        sides = sum(self.side_height(side) + 0.25 * self.zoom for side in fixture.sides)
        return sides + max(self.note_height(f"{fixture.heading} {fixture.status}", 2), _SMALL_LINE) + 0.9

    def side_height(self, side: ShownSide) -> float:
        return self.text_height(
            side.label, 1.6 + 2.4 * bool(side.record) + 2 * bool(side.wins) + side.has_won
        )

    def row_height(self, row: ShownRow) -> float:
        label = self.text_height(row.label, 2.4 + max(8.6, 8.2 / self.zoom))
        return label + 0.25 * self.zoom + self.note_height(row.note, 3 * self.zoom)

    def table_height(self, table: ShownTable) -> float:
        return 2 + sum(map(self.row_height, table.rows))

    def fixture_pages(self, fixtures: list[ShownFixture], columns: int) -> list[Sequence[ShownFixture]]:
        lines = [fixtures[first : first + columns] for first in range(0, len(fixtures), columns)]
        pages = even_pages(lines, _HEIGHT + 0.3, lambda line: max(map(self.fixture_height, line)))
        return [list(chain(*page)) for page in pages if page]

    def table_pages(self, tables: list[ShownTable]) -> list[Sequence[ShownTable]]:
        """A group stays whole if it can."""
        parts = [
            ShownTable(heading, list(page))
            for heading, rows in tables
            for page in even_pages(rows, _HEIGHT - 2, self.row_height)
        ]
        return [page for page in even_pages(parts, _HEIGHT, self.table_height) if page]


def slides(shown: ShownTournament) -> list[Slide]:
    """The fixtures and the tables come first, on as few slides as will do, and as large as those allow."""
    fixtures, tables = _fixtures(shown), _tables(shown)
    found = _fewest(each for zoom in _ZOOMS for each in _layouts(shown, fixtures, tables, zoom))
    if shown.is_in_bracket and len(shown.bracket_stages) > 1:
        found += _bracket_slides(bracket(shown)[-_DEEPEST_BRACKET:])
    if shown.has_results and not shown.is_knockout and (shown.is_over or not shown.is_in_bracket):
        blocks = cross_table(shown).blocks
        found += _fewest(_cross_slides(blocks, zoom) for zoom in _ZOOMS)
    return found


def is_resting_in_head(shown: ShownTournament) -> bool:
    """Those for whom its one line is too short follow the fixtures."""
    heading, labels = shown.resting
    return not shown.is_over and text_width(f"{heading}: {', '.join(labels)}") * 0.9 <= _HEAD_WIDTH


def _fewest(layouts: Iterable[list[Slide]]) -> list[Slide]:
    return min(layouts, key=len)


def _fixtures(shown: ShownTournament) -> list[ShownFixture]:
    if shown.is_over:
        return []
    busy_first = sorted(present_cards(shown), key=lambda each: (not _is_at_a_table(each), not each.table))
    heading, labels = shown.resting
    sides = [] if is_resting_in_head(shown) else [ShownSide(each, "", "", has_won=False) for each in labels]
    return busy_first + [
        ShownFixture("", heading, "", "", "", [side], [], "waiting", can_start=False, action="")
        for side in sides
    ]


def _is_at_a_table(fixture: ShownFixture) -> bool:
    return fixture.kind == "playing" or (fixture.kind == "ready" and bool(fixture.table))


def _tables(shown: ShownTournament) -> list[ShownTable]:
    if shown.is_in_groups:
        return first_part_tables(shown)
    rows = final_rows(shown) if shown.has_results else []
    if shown.is_in_bracket and not shown.is_over:
        playing = in_bracket(shown.plan)
        rows = [row for row in rows if row.entrant in playing]
    return [ShownTable("", rows)] if rows else []


def _layouts(
    shown: ShownTournament, fixtures: list[ShownFixture], tables: list[ShownTable], zoom: int
) -> Iterator[list[Slide]]:
    half, whole = Panel(_HALF, zoom / 100), Panel(_WIDTH, zoom / 100)

    def of_winners(panel: Panel) -> list[Slide]:
        lines = sum(line_count(each, (panel.width - 1) / _WINNERS_TYPE) for each in shown.champions)
        return [{"champions": True, "is_crowded": lines > _WINNERS_LINES}] if lines else []

    def of_fixtures(panel: Panel, columns: int = 1) -> list[Slide]:
        return [{"fixtures": page, "columns": columns} for page in panel.fixture_pages(fixtures, columns)]

    def of_tables(panel: Panel) -> list[Slide]:
        pages = panel.table_pages(tables)
        return [{"tables": page, "rows": [row for table in page for row in table.rows]} for page in pages]

    left, right = of_winners(half) + of_fixtures(half), of_tables(half)
    if left and right and zoom <= 125:  # Any larger, and a table's figures leave no room for names.
        yield [
            left[turn % len(left)]
            | right[turn % len(right)]
            | {"zoom": zoom, "repeats_left": turn >= len(left), "repeats_right": turn >= len(right)}
            for turn in range(max(len(left), len(right)))
        ]
    for alone in (of_fixtures(whole), of_fixtures(half, 2)):
        yield [slide | {"zoom": zoom} for slide in of_winners(whole) + alone + of_tables(whole)]


def _bracket_slides(columns: list[BracketColumn]) -> list[Slide]:
    """Long names need wider columns, and so split it into branches."""
    for depth in range(len(columns), 0, -1):
        parts = [branch.columns for branch in branches(columns, depth) if _has_names(branch.columns)]
        zooms = [next((zoom for zoom in (*_ZOOMS, 70) if _fits(part, zoom / 100)), 0) for part in parts]
        if all(zooms):
            break
    return [{"bracket": part, "zoom": zoom or 70} for part, zoom in zip(parts, zooms, strict=True)]


def _has_names(columns: list[BracketColumn]) -> bool:
    return any(side.label for column in columns for each in column.fixtures for side in each.sides)


def _fits(columns: list[BracketColumn], zoom: float) -> bool:
    panel = Panel(_WIDTH / len(columns) - 1.2 * zoom, zoom)
    for column in columns:
        fixtures = [*column.fixtures, column.third] if column.third else column.fixtures
        tallest = max((sum(map(panel.side_height, each.sides)) for each in fixtures), default=0) + 0.4
        # The final stays in the middle, so third place has a third of its column.
        if (3 * (tallest + 0.7) if column.third else len(fixtures) * tallest) > _HEIGHT - 2:
            return False
    return True


def _cross_slides(blocks: list[Block], zoom: int) -> list[Slide]:
    panel = Panel(_WIDTH, zoom / 100)
    widest = min(_CROSS_COLUMNS, int((_WIDTH / panel.zoom - 9) / _CELL))

    def row_height(block: Block, row: CrossRow) -> float:
        results = max((len(each or ()) for each in row.cells), default=0) * _LINE * panel.zoom
        label = panel.text_height(f"{row.number}. {row.label}", 1.2 + _CELL * len(block.headings))
        return max(label, results) + 0.2 * panel.zoom

    head = 1.4 * panel.zoom + 0.4
    parts = [
        band._replace(rows=rows)
        for block in blocks
        for band in block.in_bands(widest)
        for rows in even_pages(band.rows, _HEIGHT - head, partial(row_height, band))
    ]
    pages = even_pages(parts, _HEIGHT, lambda part: head + sum(row_height(part, row) for row in part.rows))
    return [{"crosses": page, "zoom": zoom} for page in pages]
