"""A table with the way in which its rows become parties."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from django.utils.translation import gettext as _

from scoring.transfer.hints import Hints
from scoring.transfer.layouts.entries import Entry, NotParties
from scoring.transfer.layouts.party_rows import PartyRows
from scoring.transfer.layouts.player_columns import PlayerColumns
from scoring.transfer.layouts.round_rows import Kept, RoundRows
from scoring.transfer.odd_rows import keep_party_rows
from scoring.transfer.questions import Question, Topic
from scoring.transfer.table import ResultsTable
from scoring.transfer.unclear_columns import settle_columns
from scoring.transfer.unclear_entries import UnclearEntries

_ENTRIES_LOOKED_AT = 200


class ResultsSheet:
    def __init__(self, table: ResultsTable, hints: Hints) -> None:
        """Raises NotParties. Its `first_questions` count only if the sheet is read."""
        self.table, self.first_questions = table, hints.questions.on_trial()
        self.is_export = isinstance(table.layout, PartyRows) and table.layout.is_export
        settle_columns(table, replace(hints, questions=self.first_questions))
        keep_party_rows(table, self.first_questions)
        self._rounds = RoundRows(hints.rules.limit, table.layout.details.round)
        first = list(islice(self._row_by_row(), _ENTRIES_LOOKED_AT))
        self._is_low = self._rounds.fall_short(first)
        self._are_among_parties = self._rounds.how_kept(first) is None
        self._kept = None if self.is_export else self._how_rounds_are_kept(first)
        if cause := self._why_not_parties(first):
            raise NotParties(cause)
        self._unclear = UnclearEntries(table, first, hints, is_low=self._is_low)

    @property
    def is_guessed(self) -> bool:
        """No heading says that its numbers are records."""
        return isinstance(self.table.layout, PlayerColumns)

    def entries(self) -> Iterator[Entry]:
        entries = self._row_by_row()
        if self._kept:
            entries = self._rounds.folded(entries, self._kept, among_parties=self._are_among_parties)
        return filter(None, map(self._unclear.settled, entries))

    def _row_by_row(self) -> Iterator[Entry]:
        return self.table.layout.entries(self.table.rows)

    def _how_rounds_are_kept(self, first: list[Entry]) -> Kept | None:
        """None where each row is a party."""
        if kept := self._rounds.how_kept(first):
            # A plain header promises a row for each party, and its “Round” may number a tournament's stages.
            is_usual = not self.table.is_plain
            is_numbered = is_usual and self._rounds.round_column is not None
            if is_numbered or self._rounds.are_beyond_doubt(first, kept):
                return kept
            return kept if self._are_rounds(first, unanswered=is_usual) else None
        if self._rounds.has_low_rows(self._row_by_row()):
            for kept in (Kept.AS_RECORDS_SO_FAR, Kept.AS_PENALTIES):
                if rounds := self._rounds.among_parties(self._row_by_row(), kept):
                    return kept if self._are_rounds(rounds, unanswered=False) else None
        return None

    def _are_rounds(self, entries: list[Entry], *, unanswered: bool) -> bool:
        rows = self.table.shown(entry.row for entry in entries)
        choices = {
            "rounds": _("Rounds: make one party of those that belong together"),
            "parties": _("Whole parties, in which the highest record is the goat"),
        }
        text = _("These numbers are low for the end of a party. Are the rows rounds, or whole parties?")
        question = Question(Topic.ROWS, text, rows, choices, self.table.sheet, marks=list(rows.values()))
        answer = self.first_questions.ask(question)
        return answer == "rounds" if answer else unanswered

    def _why_not_parties(self, first: list[Entry]) -> str:
        if self._kept is Kept.UNCLEARLY:
            return _(
                "The rows look like rounds, but they hold neither the records so far nor what each round "
                "wrote. Keep one row for each party, with its final records."
            )
        if self._rounds.count_wins(first):
            return _(
                "The scores look like counts of parties won, and not like records. Give each party a "
                "row, with its records or its goat."
            )
        if self.is_guessed and self._is_low and self._are_among_parties and not self._kept:
            return _(
                "This looks like a column for each player, but its numbers are too low for the final "
                "records of parties. Give each party a row, with its records."
            )
        return ""
