"""A table with the way in which its rows become parties."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from django.utils.translation import gettext as _

from scoring.transfer.questions import Hints, Question, Topic
from scoring.transfer.tables.layouts.entries import Entry, NotParties
from scoring.transfer.tables.layouts.party_rows import PartyRows
from scoring.transfer.tables.layouts.player_columns import PlayerColumns
from scoring.transfer.tables.layouts.round_rows import RoundRows, Runs
from scoring.transfer.tables.odd_rows import keep_party_rows
from scoring.transfer.tables.table import ResultsTable
from scoring.transfer.tables.unclear_columns import ask_about_columns
from scoring.transfer.tables.unclear_entries import UnclearEntries

_ENTRIES_LOOKED_AT = 200


class ResultsSheet:
    def __init__(self, table: ResultsTable, hints: Hints) -> None:
        """Raises NotParties. Its `first_questions` count only if the sheet is read."""
        self.table, self.first_questions = table, hints.questions.on_trial()
        self._may_be_points = hints.rules.shows_points(2)
        self.is_export = isinstance(table.layout, PartyRows) and table.layout.is_export
        ask_about_columns(table, replace(hints, questions=self.first_questions))
        keep_party_rows(table, self.first_questions)
        self._rounds = RoundRows(hints.rules.limit, table.layout.details.round)
        first = list(islice(self._row_by_row(), _ENTRIES_LOOKED_AT))
        is_low = self._rounds.fall_short(first)
        runs = None if self.is_export else self._rounds.runs(self._row_by_row)
        if cause := self._why_not_parties(first, are_too_low=is_low and not runs):
            raise NotParties(cause)
        self._are_among_parties = not (is_low and runs and 2 * len(runs.entries) > len(table.rows))
        self._kept = runs.kept if runs and self._are_rounds(runs) else None
        self._unclear = UnclearEntries(table, first, hints, is_low=is_low)

    @property
    def is_guessed(self) -> bool:
        """No heading says that its numbers are records."""
        return isinstance(self.table.layout, PlayerColumns)

    def entries(self) -> Iterator[Entry]:
        entries = self._row_by_row()
        if self._kept:
            entries = self._rounds.folded(entries, self._kept, among_parties=self._are_among_parties)
        return filter(None, map(self._unclear.as_answered, entries))

    def _row_by_row(self) -> Iterator[Entry]:
        return self.table.layout.entries(self.table.rows)

    def _are_rounds(self, runs: Runs) -> bool:
        if not self._are_among_parties and self._rounds.are_beyond_doubt(runs):
            return True
        rows = self.table.shown(entry.row for entry in runs.entries)
        whole = _("Whole parties, in which the highest record is the goat")
        choices = {
            "rounds": _("Rounds: make one party of those that belong together"),
            "parties": _("Whole parties") if self._may_be_points else whole,
        }
        text = _("These numbers are low for the end of a party. Are the rows rounds, or whole parties?")
        question = Question(Topic.ROWS, text, rows, choices, self.table.sheet, marks=list(rows.values()))
        answer = self.first_questions.ask(question)
        # A plain header promises a row for each party.
        are_likely = len(rows) > 2 and not (self.table.is_plain or self._are_among_parties)
        return answer == "rounds" if answer else are_likely

    def _why_not_parties(self, first: list[Entry], *, are_too_low: bool) -> str:
        if self._rounds.count_wins(first):
            return _(
                "The scores look like counts of parties won, and not like records. Give each party a "
                "row, with its records or its goat."
            )
        if self.is_guessed and are_too_low:
            return _(
                "This looks like a column for each player, but its numbers are too low for the final "
                "records of parties. Give each party a row, with its records."
            )
        return ""
