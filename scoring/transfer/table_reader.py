"""Reads a results table, in any of the layouts that people keep."""

import re
from collections.abc import Iterator
from typing import IO

from django.utils.translation import gettext as _

from scoring.transfer.dates import DateOrder, DateOrderUnclear, settle_order
from scoring.transfer.drafts import LeagueDraft
from scoring.transfer.entry_reader import EntryReader, FileState
from scoring.transfer.faults import BadFile
from scoring.transfer.grids import Row
from scoring.transfer.hints import Hints
from scoring.transfer.pairs import Pairs
from scoring.transfer.progress import with_progress
from scoring.transfer.results_sheet import ResultsSheet
from scoring.transfer.sheet_copies import Read, ReadSheet, without_copies
from scoring.transfer.sheets import SheetFinder
from scoring.transfer.source import Kind
from scoring.transfer.table_dates import DayUnknown, RowDates, YearUnknown


def read_table(stream: IO[bytes], kind: Kind, hints: Hints) -> LeagueDraft:
    file = LeagueDraft(results_only=True)
    finder = SheetFinder(hints, file)
    try:
        _read_sheets(finder.find(stream, kind), hints, file, finder.first_rows)
    except BadFile as refusal:
        refusal.first_rows = refusal.first_rows or finder.first_rows
        raise
    return file


def _read_sheets(sheets: list[ResultsSheet], hints: Hints, file: LeagueDraft, first_rows: list[Row]) -> None:
    answers = hints.answers
    order = answers.date_order or settle_order(_date_texts(sheets))
    assumed = DateOrder.DAY_FIRST if isinstance(order, DateOrderUnclear) else order
    state = FileState(
        hints,
        RowDates(_date_texts(sheets), assumed, hints.zone, answers.year, answers.day),
        Pairs(dict.fromkeys(_meetings(sheets)), hints.known_names, split_all=answers.split_pairs),
    )
    read = [ReadSheet(_read_sheet(sheet, state), sheet.table.is_plain) for sheet in sheets]
    for party, source in without_copies(read):
        file.parties.append(party)
        file.sources.append(source)
    for sheet in sheets:
        file.ignored += sheet.table.ignored
    file.warnings += dict.fromkeys(warning for sheet in sheets for warning in sheet.table.warnings)
    file.maybe_pairs = list(state.maybe_pairs)

    # Faults come before the questions, so that nobody answers one for a file that is then refused.
    state.faults.raise_any()
    if not file.parties:
        raise BadFile(
            _("No parties were found. A table needs a date, and the names and the score of each side.")
        )
    if state.dates.without_year:
        raise YearUnknown(state.dates.without_year, _year_in_title(sheets, first_rows))
    if answers.day is None and any(sheet.table.rows and not sheet.table.has_dates for sheet in sheets):
        raise DayUnknown
    if isinstance(order, DateOrderUnclear):
        raise order


def _read_sheet(sheet: ResultsSheet, state: FileState) -> list[Read]:
    table, has_dates = sheet.table, sheet.table.has_dates
    entries = with_progress(_("Checking the rows"), sheet.entries(), len(table.rows))
    read = [
        party
        for entry in entries
        if (party := EntryReader(table, entry, state).party(table_has_dates=has_dates))
    ]
    # Under a date that is written once, the parties run downwards even where the evenings run upwards.
    has_date_in_each_row = all(row.date and row.date.row == row.number for row in table.rows)
    return _oldest_first(read) if has_date_in_each_row else read


def _date_texts(sheets: list[ResultsSheet]) -> Iterator[str]:
    return (text for sheet in sheets for text in sheet.table.date_texts())


def _meetings(sheets: list[ResultsSheet]) -> Iterator[tuple[str, str]]:
    """The two sides' cells of each party whose cells may hold pairs."""
    for sheet in sheets:
        for entry in sheet.entries():
            if len(entry.sides) == 2 and any(side.may_hold_pair for side in entry.sides):
                one, other = (" + ".join(cell.text for cell in side.names) for side in entry.sides)
                yield one, other


def _year_in_title(sheets: list[ResultsSheet], first_rows: list[Row]) -> int | None:
    titles = [sheets[0].table.sheet, *(cell for _number, row in first_rows[:1] for cell in row)]
    found = re.search(r"\b(?:19|20)[0-9]{2}\b", " ".join(titles))
    return int(found[0]) if found else None


def _oldest_first(read: list[Read]) -> list[Read]:
    """Within a day only the rows' order tells which party came first."""
    days = [source.dated.toordinal() for _party, source in read]
    return read[::-1] if len(set(days)) > 1 and days == sorted(days, reverse=True) else read
