"""A table with the way in which its rows become parties, as its first rows show it."""

from collections.abc import Iterator
from itertools import islice

from django.utils.translation import gettext as _

from scoring.transfer.layouts.entries import Entry, NotParties
from scoring.transfer.layouts.party_rows import PartyRows
from scoring.transfer.layouts.player_columns import PlayerColumns
from scoring.transfer.layouts.round_rows import Kept, RoundRows
from scoring.transfer.layouts.turned_scores import are_turned, turned
from scoring.transfer.table import ResultsTable

_ENTRIES_LOOKED_AT = 200


class ResultsSheet:
    def __init__(self, table: ResultsTable, limit: int) -> None:
        """Raises NotParties."""
        self.table, layout = table, table.layout
        self._rounds = RoundRows(limit, layout.details.round)
        first = list(islice(layout.entries(table.rows), _ENTRIES_LOOKED_AT))
        is_export = isinstance(layout, PartyRows) and layout.is_export
        kept = None if is_export else self._rounds.how_kept(first)
        # A plain header promises a row for each party.
        self._may_be_rounds = bool(kept and table.is_plain and not self._rounds.are_beyond_doubt(first, kept))
        self._kept = None if self._may_be_rounds else kept
        self._is_turned = are_turned(first)
        if cause := self._why_not_parties(first):
            raise NotParties(cause)

    @property
    def is_guessed(self) -> bool:
        """No heading says that its numbers are records."""
        return isinstance(self.table.layout, PlayerColumns)

    def entries(self) -> Iterator[Entry]:
        entries = self.table.layout.entries(self.table.rows)
        if self._kept:
            return self._rounds.folded(entries, self._kept)
        if self._may_be_rounds:
            doubt = _(
                "These rows look like rounds, but each is read as a party. If they are rounds, number those "
                "of each party in a column “Round”, or keep only its final records."
            )
            return (entry._replace(doubt=doubt) for entry in entries)
        return turned(entries) if self._is_turned else entries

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
        if self.is_guessed and not self._kept and self._rounds.fall_short(first):
            return _(
                "This looks like a column for each player, but its numbers are too low for the final "
                "records of parties. Give each party a row, with its records."
            )
        return ""
