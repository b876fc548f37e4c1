"""Single rows that are out of step with the rest of their table."""

from collections import Counter

from django.utils.translation import gettext as _

from scoring.party.wording.rounds import side_label
from scoring.transfer.questions import Hints, Topic
from scoring.transfer.tables.heading_words import SideRole
from scoring.transfer.tables.layouts.entries import Entry, WrittenSide
from scoring.transfer.tables.layouts.round_rows import FEWEST_POINTS, numbers_of
from scoring.transfer.tables.score_cells import is_final, possible_records
from scoring.transfer.tables.table import ResultsTable


class UnclearEntries:
    def __init__(self, table: ResultsTable, first: list[Entry], hints: Hints, *, is_low: bool) -> None:
        """`is_low` says that most rows fall short of the limit."""
        self.table, self.hints, self.is_low = table, hints, is_low
        orders = Counter(map(self._is_turned, first))
        self._are_turned = orders[True] > orders[False]
        fours = [_records(each) for each in first if each.equals_are_partners and len(each.sides) == 4]
        self._are_pairs = 2 * sum(len(set(records)) == 2 for records in fours) > len(fours)
        self._above: Entry | None = None

    def as_answered(self, entry: Entry) -> Entry | None:
        """None for a row that is skipped. Call it for each row in turn."""
        above, self._above = self._above, entry
        if entry.row.borrowed and above and not self._is_rematch(entry, above):
            text = _("Names are missing in this row. Is it a party of the players above it?")
            if (
                self._ask_about_row(entry, text, _("Yes: %s") % " — ".join(map(_label, entry.sides)), above)
                != "party"
            ):
                return None
        if self._are_pairs and len(records := _records(entry)) == 4 and len(set(records)) > 2:
            text = _("The other rows are pairs, but these records make none. Did each play alone?")
            if self._ask_about_row(entry, text, _("Yes, a party of four lone players")) == "skip":
                return None
        return self._in_order(entry)

    def _is_rematch(self, entry: Entry, above: Entry) -> bool:
        """Otherwise it may be a total, or a row in which one side was forgotten."""
        records, rules = _records(entry), self.hints.rules
        names_nobody = all(side <= entry.row.borrowed for side in self.table.layout.seat_columns[:2])
        if not names_nobody or (records and records == _records(above)):
            return False
        readings = [records, *(possible_records(entry.records.text, rules) if entry.records else [])]
        if not records or any(is_final(each, rules) for each in readings):
            return True
        return self.is_low and max(records) >= FEWEST_POINTS and min(records) < rules.limit

    def _ask_about_row(self, entry: Entry, text: str, as_party: str, above: Entry | None = None) -> str:
        choices = {"party": as_party, "skip": _("No, skip this row")}
        question = self.table.question(Topic.ROW, entry.row, text, choices)
        question.beside = self.table.shown([above.row] if above else [])
        if (answer := self.hints.questions.ask(question)) == "skip":
            self.table.ignore(entry.row)
        return answer

    def _in_order(self, entry: Entry) -> Entry:
        """In a row that is against the table's order, the score or the names are the wrong way round."""
        turned = self._is_turned(entry)
        if turned is None or turned == self._are_turned:
            return entry._replace(is_turned=True) if self._are_turned else entry
        names = {side.called.role: _label(side) for side in entry.sides if side.called}
        choices = {
            "named": _("%s, as the column says") % names[SideRole.GOATS],
            "score": _("%s, as the score says") % names[SideRole.WINNERS],
        }
        text = _("This score stands in the other order than the rest. Who was the goat?")
        if self.hints.questions.ask(self.table.question(Topic.GOAT, entry.row, text, choices)) == "score":
            one, other = entry.sides
            sides = one._replace(called=other.called), other._replace(called=one.called)
            return entry._replace(sides=sides, is_turned=self._are_turned)
        return entry._replace(is_turned=turned)

    def _is_turned(self, entry: Entry) -> bool | None:
        """Whether a score in one cell has the higher record in the winners' place, if it shows."""
        roles = [side.called and side.called.role for side in entry.sides]
        if entry.records is None or set(roles) != {SideRole.WINNERS, SideRole.GOATS}:
            return None
        goats, winners = roles.index(SideRole.GOATS), roles.index(SideRole.WINNERS)
        readings = possible_records(entry.records.text, self.hints.rules)
        found = {each[goats] < each[winners] for each in readings if len(set(each)) == 2}
        return found.pop() if len(found) == 1 else None


def _records(entry: Entry) -> tuple[int, ...]:
    return tuple(number or 0 for number in numbers_of(entry))


def _label(side: WrittenSide) -> str:
    return side_label([cell.text for cell in side.names])
