"""Writes a league as a results table or a workbook.

Each player has a column of their own, so that a name with “+” or “і” in it comes back whole.
"""

import csv
import io
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from typing import IO, Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scoring import limits
from scoring.core.heavy_work import report_progress, with_progress
from scoring.core.spreadsheets import guard_formula, guard_guard
from scoring.models import League, Party
from scoring.models.party import Status
from scoring.party.queries.sheet import Sheet, sheets_in_order
from scoring.party.wording.rounds import entry_text, labelled, round_label, side_label
from scoring.standings.queries.order import Order
from scoring.standings.queries.tables import standings
from scoring.standings.queries.timeline import ALL_TIME
from scoring.standings.wording.figures import COLUMNS, PLACES_BY, rounded

Row = list[str | int | float | date | None]


def write_csv(league: League, stream: IO[bytes], delimiter: str = ",") -> None:
    # Without the BOM, Excel reads Cyrillic as a local code page.
    text = io.TextIOWrapper(stream, "utf-8-sig", newline="")
    rows = (
        [guard_formula(cell) if isinstance(cell, str) else cell for cell in row] for row in _results(league)
    )
    csv.writer(text, delimiter=delimiter).writerows(rows)
    text.detach()


def note_on_left_out(league: League) -> str:
    """Empty if the results table has every finished party."""
    count = _finished(league, are_nameless=True).count()
    note = _("Parties with no names, which a results table leaves out: %d. The league file has them.")
    return note % count if count else ""


def sample_table(delimiter: str) -> bytes:
    """A small one to fill in, offered where a file is refused."""
    header = [
        _("Date"),
        *(each % side for side in (1, 2) for each in (_("Side %d"), _("Score %d"))),
        _("Note"),
    ]
    rows = [
        ["09.05.2026", _("A + C"), 104, _("B + D"), 57, ""],
        ["", _("A + C"), 33, _("B + D"), 110, ""],
        ["16.05.2026", _("B + D"), 101, _("A + C"), 0, _("A dry win")],
    ]
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([header, *rows])
    return text.getvalue().encode("utf-8-sig")  # Without the BOM, Excel reads Cyrillic as a local code page.


def write_workbook(league: League, stream: IO[bytes]) -> None:
    from openpyxl import Workbook  # Loaded on demand: it would add a tenth to a server's memory.

    book = Workbook(write_only=True)
    for title, rows in [(_("Results"), _results), (_("Standings"), _standings), (_("Rounds"), _rounds)]:
        _add_sheets(book, title, rows(league))
    report_progress(_("Packing the file"))
    book.save(stream)


def _add_sheets(book: Any, title: str, rows: Iterator[Row]) -> None:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    def cell(sheet: Any, value: object, font: Font | None = None) -> object:
        if not isinstance(value, str) or not (font or value.startswith(("=", "+", "-", "@", "#", "'"))):
            return value
        text = WriteOnlyCell(sheet, guard_guard(value))
        text.data_type, text.quotePrefix = "s", not font  # Stays text, even after it is edited.
        if font:
            text.font = font
        return text

    def new_sheet() -> Any:
        made = book.create_sheet(title)
        made.freeze_panes = "A2"
        for column, heading in enumerate(header, 1):
            made.column_dimensions[get_column_letter(column)].width = max(len(str(heading)) + 3, 14)
        made.append([cell(made, heading, Font(bold=True)) for heading in header])
        return made

    header = next(rows)
    sheet = new_sheet()
    for index, row in enumerate(rows, 1):
        if index % (limits.SHEET_ROWS - 1) == 0:
            sheet = new_sheet()
        sheet.append([cell(sheet, value) for value in row])


def _finished(league: League, *, are_nameless: bool) -> QuerySet[Party]:
    return league.parties.filter(
        deleted=False, status=Status.FINISHED, sides__position=0, sides__first__isnull=are_nameless
    )


def _results(league: League) -> Iterator[Row]:
    # In a table, blank names repeat the row above, and any word in their place would become a player.
    parties = _finished(league, are_nameless=False)
    sides = range(max(parties.values_list("side_count", flat=True).distinct(), default=2))
    header: Row = [_("Date"), _("Time")]
    for side in sides:
        names = [_("Player %da"), _("Player %db")] if side < 2 else [_("Player %d")]
        header += [heading % (side + 1) for heading in (*names, _("Score %d"))]
    has_goats_alone = parties.filter(sides__record=None).exists()
    yield [*header, *([_("Goat")] if has_goats_alone else []), _("Note")]

    sheets = sheets_in_order(parties, league, with_rounds=False)
    for sheet in with_progress(_("Writing the parties"), sheets, parties.count()):
        when = sheet.party.when
        row: Row = [sheet.party.day, f"{when:%H:%M}" if isinstance(when, datetime) else None]
        for seated in sheet.sides:
            row += [*_padded(seated.names, 2 if seated.position < 2 else 1), seated.record]
        goat = next(
            (side_label(side.names) for side in sheet.sides if side.goat and side.record is None), None
        )
        yield [
            *_padded(row, len(header)),
            *([goat] if has_goats_alone else []),
            " ".join(sheet.party.note.split()) or None,
        ]


def _standings(league: League) -> Iterator[Row]:
    report_progress(_("Counting the standings"))
    columns = [column for column in COLUMNS if column not in ("name", "form")]
    for title, pairs in [(_("Players"), False), (_("Pairs"), True)]:
        places_by = PLACES_BY[Order.of(league, pairs=pairs).by]
        yield [title, *(str(COLUMNS[column]) for column in columns), str(places_by)]
        rows = standings(league, ALL_TIME, pairs=pairs)
        if not (rows or pairs):  # With no results, an import would take the second heading for a party.
            return
        for row in rows:
            figures = (getattr(row, column) for column in columns)
            shown = (float(rounded(figure, 1)) if isinstance(figure, float) else figure for figure in figures)
            yield [side_label(row.names), *shown, row.place]
        yield []


def _rounds(league: League) -> Iterator[Row]:
    of_a_side = [_("Side %d"), _("Hand %d"), _("After the round %d")]
    yield [
        _("Party"),
        _("Date"),
        _("Round"),
        _("How the round ended"),
        *(each % side for side in range(1, 5) for each in of_a_side),
    ]
    parties = league.parties.filter(deleted=False)
    sheets = with_progress(_("Writing the rounds"), sheets_in_order(parties, league), parties.count())
    for number, sheet in enumerate(sheets, 1):
        for index in range(len(sheet.rounds)):
            yield [number, sheet.party.day, index + 1, *_round(sheet, index)]


def _round(sheet: Sheet, index: int) -> Row:
    played, steps, seats = sheet.rounds[index].played, sheet.tally.steps, labelled(sheet.seats)
    row: Row = [round_label(played, seats)]
    for side, names in enumerate(seats):
        hands = entry_text(played.hands[side])
        record = steps[index].after.written[side] if index < len(steps) else _("not counted")
        row += [side_label(names), int(hands) if hands.isdigit() else hands or None, record]
    return row


def _padded(cells: Iterable[Any], width: int) -> Row:
    return [*cells, *[None] * width][:width]
