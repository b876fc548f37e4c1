"""Reads a results table, in any of the layouts that people keep."""

from collections import Counter
from collections.abc import Iterator
from typing import IO

from django.utils.translation import gettext as _

from scoring.core.heavy_work import with_progress
from scoring.party.services.drafts import PartyDraft
from scoring.transfer.drafts import LeagueDraft, RowSource, outline_of, side_key
from scoring.transfer.files.faults import BadFile
from scoring.transfer.files.source import FileKind
from scoring.transfer.questions import Hints, Topic
from scoring.transfer.tables.entry_reader import EntryReader, FileState
from scoring.transfer.tables.pair_cells import PairCells
from scoring.transfer.tables.results_sheet import ResultsSheet
from scoring.transfer.tables.row_dates import RowDates
from scoring.transfer.tables.sheets import SheetFinder

Read = tuple[PartyDraft, RowSource]

# An answer to one of these may take a fault away.
_OF_LAYOUT = (Topic.COLUMN, Topic.ROWS, Topic.PAIRS, Topic.NUMBERS)


def read_table(stream: IO[bytes], kind: FileKind, hints: Hints) -> LeagueDraft:
    """Its parties stand only if no question is left open."""
    file = LeagueDraft(results_only=True, is_workbook=kind is FileKind.WORKBOOK)
    finder = SheetFinder(hints, file)
    try:
        _read_sheets(finder.find(stream, kind), hints, file)
    except BadFile as refusal:
        refusal.first_rows = refusal.first_rows or finder.first_rows
        raise
    return file


def _read_sheets(sheets: list[ResultsSheet], hints: Hints, file: LeagueDraft) -> None:
    dates = RowDates([sheet.table for sheet in sheets], hints)
    state = FileState(hints, dates, PairCells(dict.fromkeys(_meetings(sheets)), hints.known_names))
    for party, source in _without_copies({sheet: _read_sheet(sheet, state) for sheet in sheets}):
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


def _without_copies(sheets: dict[ResultsSheet, list[Read]]) -> Iterator[Read]:
    """A copy of a sheet adds nothing, even in another layout, with its sides turned or only the goats."""
    if len(sheets) == 1:
        yield from next(iter(sheets.values()))
        return
    in_plain = Counter(_outline(each) for sheet in sheets if sheet.table.is_plain for each in sheets[sheet])
    with_records = Counter(key for parties in sheets.values() for key in _goats_by_records(parties))
    earlier: Counter[object] = Counter()
    for sheet, parties in sheets.items():
        if not sheet.table.is_plain:
            parties = _not_told_better(parties, in_plain, with_records)
        here: Counter[object] = Counter()
        for party, source in parties:
            key = party.seats, source.dated, party.result, party.goat
            here[key] += 1
            if here[key] > earlier[key]:
                earlier[key] += 1
                yield party, source


def _not_told_better(
    parties: list[Read], in_plain: Counter[object], with_records: Counter[object]
) -> list[Read]:
    own, seen, fresh = Counter(_goats_by_records(parties)), Counter[object](), []
    for each in parties:
        key = _outline(each) if each[0].result else _goats(each)
        seen[key] += 1
        if seen[key] > (in_plain[key] if each[0].result else with_records[key] - own[key]):
            fresh.append(each)
    return fresh


def _goats_by_records(parties: list[Read]) -> Iterator[object]:
    return (_goats(each) for each in parties if each[0].result)


def _outline(read: Read) -> object:
    party, source = read
    return source.dated.toordinal(), party.result and outline_of(party.seats, party.result)


def _goats(read: Read) -> object:
    party, source = read
    goats = party.tally().goats
    return source.dated.toordinal(), frozenset(
        (side_key(names), side in goats) for side, names in enumerate(party.seats)
    )
