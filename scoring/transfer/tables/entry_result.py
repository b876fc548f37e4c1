"""How an entry's party ended: its records, or only its goat, and whether the two agree."""

import re
from collections.abc import Callable, Sequence

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.names import Seats, name_key
from scoring.core.spreadsheets import unguarded
from scoring.core.wording.errors import quoted
from scoring.party.wording.rounds import side_label
from scoring.rules.ranking import Ranking, rank
from scoring.rules.replay import check_result
from scoring.transfer.questions import Hints, Question, Topic
from scoring.transfer.tables.cells import is_blank, read_score, score_or_none
from scoring.transfer.tables.findings import Findings
from scoring.transfer.tables.heading_words import Meaning, SideRole, meaning_of
from scoring.transfer.tables.layouts.entries import Cell, Entry
from scoring.transfer.tables.score_cells import (
    Records,
    is_shown_as_date,
    is_time,
    possible_records,
    read_records,
)
from scoring.transfer.tables.table import ResultsTable


class ResultReader:
    def __init__(self, table: ResultsTable, entry: Entry, hints: Hints, found: Findings) -> None:
        self.table, self.entry, self.hints, self.found = table, entry, hints, found
        self.row, self.sides, details = entry.row, entry.sides, table.layout.details
        self.naming = {SideRole.GOATS: details.goats, SideRole.WINNERS: details.winners}
        self.score_cells = [side.score or Cell(self.row.number, None, "") for side in self.sides]
        self.notes: list[str] = []

    def lacks_records(self) -> bool:
        """Whether it says who lost, and gives the record of one side at most."""
        says_who_lost = any(
            self._sides_headed(role) or not all(is_blank(self.row.text(column)) for column in columns)
            for role, columns in self.naming.items()
        )
        if self.entry.records:
            text = self.entry.records.text
            return says_who_lost and (is_blank(text) or score_or_none(text) is not None)
        has_no_scores = all(side.score is None for side in self.sides)
        return has_no_scores or (says_who_lost and any(is_blank(cell.text) for cell in self.score_cells))

    def records(self, seats: Seats) -> Records:
        found: list[int] = []
        if cell := self.entry.records:
            with self.found.in_cell(cell):
                records = read_records(cell.text, len(self.sides))
                if self.found.is_sound and len(self.sides) == 2 and is_time(cell.text) and any(records):
                    records = self._from_a_time(records, cell, seats)
                found += self._by_side(records)
        else:
            for cell in self.score_cells:
                with self.found.in_cell(cell):
                    found.append(read_score(cell.text))
        return tuple(found)

    def with_partners(self, seats: Seats, records: Records) -> tuple[Seats, Records]:
        """Makes pairs of four lone players whose records are equal two by two."""
        distinct = tuple(dict.fromkeys(records))
        if len(records) == 4 and all(records.count(record) == 2 for record in distinct):
            partners = [
                [names[0] for names, own in zip(seats, records, strict=True) if own == record]
                for record in distinct
            ]
            return tuple(map(tuple, partners)), distinct
        if len(records) == 4 and len(distinct) == 1:
            message = _("All four records are equal, so they do not show the pairs.")
            self.found.fault(self.score_cells[0], message)
        return seats, records

    def as_penalties(self, by_side: Records) -> Records:
        """From the table's columns, and back."""
        rules = self.hints.rules
        if not (rules.shows_points(len(by_side)) and self._holds_points()):
            return by_side
        # Beside winners and goats, a score in one cell is already read in the order that agrees with them.
        is_in_order = self.entry.records and all(map(self._sides_headed, self.naming))
        return by_side if is_in_order else rules.as_shown(by_side)

    def check_records(self, seats: Seats, records: Records, is_a_name: Callable[[str], bool]) -> None:
        with self.found.in_cell(self.entry.records or self.score_cells[-1]):
            check_result(records)
        ranking = rank(records)
        for role, rightly in ((SideRole.GOATS, ranking.goats), (SideRole.WINNERS, ranking.winners)):
            cell, sides = self._said(role, seats)
            words = [cell.text, *cell.text.replace("+", " ").split()]
            is_wrong = not sides <= set(rightly) if sides else any(map(is_a_name, words))
            if self.found.is_sound and is_wrong:
                goats = ", ".join(quoted(side_label(seats[side])) for side in ranking.goats)
                message = _("This contradicts the records: by %(records)s the goat is %(goat)s.")
                written = ":".join(map(str, self.as_penalties(records)))
                self.found.fault(cell, message % {"records": written, "goat": goats})
            elif not sides and any(map(str.isalpha, cell.text)):
                message = _("%s names nobody at the table, so the records decide.")
                self.found.warn(message % quoted(cell.text))

    def goat_alone(self, seats: Seats) -> int | None:
        """None after a fault."""
        if not self.found.is_sound:
            return None
        goat_cell, goats = self._said(SideRole.GOATS, seats)
        winner_cell, winners = self._said(SideRole.WINNERS, seats)
        losers = goats or ({0, 1} - winners if winners else set())
        with self.found.in_cell(goat_cell if goat_cell.text or not winner_cell.text else winner_cell):
            if len(seats) > 2:
                raise Refusal(_("A party with no records can have only two sides."))
            if len(losers) != 1 or losers & winners or self._names_half_a_side(goat_cell, seats):
                raise Refusal(_("There are no records, so this must name the one side that lost or won."))
            self._keep_lone_record(goat := losers.pop())
            return goat
        return None

    def _holds_points(self) -> bool:
        """One answer serves the whole file."""
        text = _("This league shows points. What are the numbers in this table?")
        choices = {
            "points": _("Points: the side with more won"),
            "penalties": _("Penalties, as in this app’s exports: the side with more is the goat"),
        }
        rows = self.table.shown([self.row])
        question = Question(Topic.NUMBERS, text, rows, choices, marks=list(rows.values()))
        return self.hints.questions.ask(question) == "points"

    def _ranking(self, in_cell: Records) -> Ranking:
        return rank(self.as_penalties(self._by_side(in_cell)))

    def _by_side(self, records: Records) -> Records:
        return records[::-1] if self.entry.is_turned else records

    def _from_a_time(self, time: Records, cell: Cell, seats: Seats) -> Records:
        """Of the scores that become this time, the one that the row's goat or the owner points to."""
        goats, winners = (self._said(role, seats)[1] for role in (SideRole.GOATS, SideRole.WINNERS))

        def agrees(records: Records) -> bool:
            ranking = self._ranking(records)
            return goats <= set(ranking.goats) and winners <= set(ranking.winners)

        possible = possible_records(cell.text, self.hints.rules)
        readings = {":".join(map(str, each)): each for each in list(filter(agrees, possible)) or possible}
        first = next(iter(readings))
        if self.hints.questions.open(Topic.NUMBERS):  # Until then, no choice can name its goat.
            return readings[first]
        taken_for_time = _("The spreadsheet took this score for a time, %s.") % "{}:{:02}".format(*time)
        if len(readings) == 1:
            if readings[first] != time or is_shown_as_date(cell.text):
                self.found.warn(f"{taken_for_time} {_('It is read as %s.') % first}")
            return readings[first]
        goat_in = _("%(score)s, and the goat is %(goat)s")
        choices = {
            score: goat_in % {"score": score, "goat": side_label(seats[self._ranking(each).goats[0]])}
            for score, each in readings.items()
        }
        text = f"{taken_for_time} {_('Several scores become that time. Which was it?')}"
        return readings[
            self.hints.questions.ask(self.table.question(Topic.SCORE, self.row, text, choices)) or first
        ]

    def _sides_headed(self, role: SideRole) -> set[int]:
        return {index for index, side in enumerate(self.sides) if side.called and side.called.role is role}

    def _said(self, role: SideRole, seats: Seats) -> tuple[Cell, set[int]]:
        """Where the row gives this role, and to which sides."""
        if headed := self._sides_headed(role):
            return self.sides[min(headed)].names[0], headed
        columns = self.naming[role]
        cells = [cell for cell in map(self.row.cell, columns) if not is_blank(cell.text)]
        called = [side.called for side in self.sides] if len(seats) == len(self.sides) else []
        sides = set().union(*(_sides_named(cell.text, seats, called) for cell in cells))
        return (cells[0] if cells else Cell(self.row.number, next(iter(columns), None), "")), sides

    def _names_half_a_side(self, cell: Cell, seats: Seats) -> bool:
        """Four players in four columns and one goat may have played each for themselves."""
        is_alone = len(self.naming[SideRole.GOATS]) == 1 and not any(
            side.may_hold_pair for side in self.sides
        )
        return is_alone and any(cell.text in names for names in seats if len(names) == 2)

    def _keep_lone_record(self, goat: int) -> None:
        """One record cannot be a party's result, and so it goes into the note."""
        cells = {goat: self.entry.records} if self.entry.records else dict(enumerate(self.score_cells))
        for column, cell in cells.items():
            if is_blank(cell.text):
                continue
            side = column if self.entry.records else self.as_penalties((0, 1))[column]
            with self.found.in_cell(cell):
                record = read_score(cell.text)
                if side != goat and record >= self.hints.rules.limit:
                    raise Refusal(_("This is the winners’ record, yet it has reached the limit."))
                note = _("Goats’ record: %d") if side == goat else _("Winners’ record: %d")
                self.notes.append(note % record)


def _sides_named(text: str, seats: Seats, called: Sequence[Meaning | None]) -> set[int]:
    """Those that a goat's or a winners' cell points to, by their players, number or heading."""
    key = name_key(unguarded(text))
    if whole := {side for side, names in enumerate(seats) if name_key(side_label(names)) == key}:
        return whole
    return _by_players(key, seats) or _by_heading(text, called)


def _by_players(key: str, seats: Seats) -> set[int]:
    players = [(name_key(name), side) for side, names in enumerate(seats) for name in names]
    sides = set()
    # The longest first, so that “Іван К.” is not also taken for “Іван”.
    for name, side in sorted(players, key=lambda each: -len(each[0])):
        if name in key:
            key, found = re.subn(rf"(?<!\w){re.escape(name)}(?!\w)", " ", key)
            sides |= {side} if found else set()
    return sides


def _by_heading(text: str, called: Sequence[Meaning | None]) -> set[int]:
    said = meaning_of(text)
    if said is None:
        return set()
    return {
        side
        for side, name in enumerate(called)
        if name and (said.role is name.role if said.role else said.numbers == (name.numbers or (side + 1,)))
    }
