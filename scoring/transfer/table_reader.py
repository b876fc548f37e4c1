"""Reads a results table, in any of the layouts that people keep."""

from collections.abc import Iterator
from typing import IO

from django.utils.translation import gettext as _

from scoring.heavy_work import with_progress
from scoring.transfer.drafts import LeagueDraft
from scoring.transfer.entry_reader import EntryReader, FileState
from scoring.transfer.faults import BadFile
from scoring.transfer.pairs import Pairs
from scoring.transfer.questions import Hints, Topic
from scoring.transfer.results_sheet import ResultsSheet
from scoring.transfer.sheet_copies import Read, ReadSheet, without_copies
from scoring.transfer.sheets import SheetFinder
from scoring.transfer.source import Kind
from scoring.transfer.table_dates import RowDates

# An answer to one of these may take a fault away.
_OF_LAYOUT = (Topic.COLUMN, Topic.ROWS, Topic.PAIRS)


def read_table(stream: IO[bytes], kind: Kind, hints: Hints) -> LeagueDraft:
    """Its parties stand only if no question is left open."""
    file = LeagueDraft(results_only=True, is_workbook=kind is Kind.WORKBOOK)
    finder = SheetFinder(hints, file)
    try:
        _read_sheets(finder.find(stream, kind), hints, file)
    except BadFile as refusal:
        refusal.first_rows = refusal.first_rows or finder.first_rows
        raise
    return file


def _read_sheets(sheets: list[ResultsSheet], hints: Hints, file: LeagueDraft) -> None:
    dates = RowDates([sheet.table for sheet in sheets], hints)
    state = FileState(hints, dates, Pairs(dict.fromkeys(_meetings(sheets)), hints.known_names))
    read = [ReadSheet(_read_sheet(sheet, state), sheet.table.is_plain) for sheet in sheets]
    for party, source in without_copies(read):
        file.parties.append(party)
        file.sources.append(source)
    for sheet in sheets:
        file.ignored += sheet.table.ignored
    file.warnings += dates.years.warnings
    file.is_export = all(sheet.is_export for sheet in sheets)

    # Other faults come before the questions, so that nobody answers one for a file that is then refused.
    if (state.faults.found or not file.parties) and hints.questions.open(*_OF_LAYOUT):
        hints.questions.raise_any()
    state.faults.raise_any()
    if not file.parties:
        raise BadFile(
            _("No parties were found. A table needs a date, and the names and the score of each side.")
        )


def _read_sheet(sheet: ResultsSheet, state: FileState) -> list[Read]:
    table = sheet.table
    entries = with_progress(_("Checking the rows"), sheet.entries(), len(table.rows))
    read = [party for entry in entries if (party := EntryReader(table, entry, state).party())]
    # Under a date that is written once, the parties run downwards even where the evenings run upwards.
    has_date_in_each_row = all(row.date and row.date.row == row.number for row in table.rows)
    return _oldest_first(read) if has_date_in_each_row else read


def _meetings(sheets: list[ResultsSheet]) -> Iterator[tuple[str, str]]:
    """The two sides' cells of each party whose cells may hold pairs."""
    for sheet in sheets:
        for entry in sheet.entries():
            if len(entry.sides) == 2 and any(side.may_hold_pair for side in entry.sides):
                one, other = (" + ".join(cell.text for cell in side.names) for side in entry.sides)
                yield one, other


def _oldest_first(read: list[Read]) -> list[Read]:
    """Within a day only the rows' order tells which party came first."""
    days = [source.dated.toordinal() for _party, source in read]
    return read[::-1] if len(set(days)) > 1 and days == sorted(days, reverse=True) else read
