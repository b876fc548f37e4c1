"""Makes a party of one entry. It reads every cell, so that all of a row's faults are found in one go."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date

from django.utils.translation import gettext as _

from scoring import limits
from scoring.names import check_seated_once, checked_note
from scoring.refusal import Refusal
from scoring.rules.errors import BadTable, RuleError
from scoring.rules.ranking import rank
from scoring.rules.replay import check_result
from scoring.services.party_draft import PartyDraft, Seats
from scoring.transfer.cells import is_blank, read_name, read_score, score_or_none, unguarded
from scoring.transfer.drafts import RowSource
from scoring.transfer.faults import Faults
from scoring.transfer.goat_cells import sides_named
from scoring.transfer.headings import Role, Subject, meaning_of, speaks_of_pairs
from scoring.transfer.hints import Hints
from scoring.transfer.layouts.entries import Cell, Entry, WrittenSide
from scoring.transfer.pairs import Pairs, surely_split
from scoring.transfer.score_cells import read_records
from scoring.transfer.table import ResultsTable
from scoring.transfer.table_dates import RowDates, When
from scoring.wording.errors import explain_error, quoted
from scoring.wording.rounds import side_label


@dataclass
class FileState:
    """What all the rows of a file share."""

    hints: Hints
    dates: RowDates
    pairs: Pairs
    faults: Faults = field(default_factory=Faults)
    maybe_pairs: dict[str, None] = field(default_factory=dict)


class EntryReader:
    def __init__(self, table: ResultsTable, entry: Entry, file: FileState) -> None:
        self.table, self.entry, self.file = table, entry, file
        self.row, self.sides, self.details = entry.row, entry.sides, table.layout.details
        self.is_sound = True
        self.doubts = [entry.doubt] if entry.doubt else []
        self.notes: list[str] = []

    def party(self, *, table_has_dates: bool) -> tuple[PartyDraft, RowSource] | None:
        if self.row.overflow or self.entry.fault:
            message = _("The row has more cells than the header.") if self.row.overflow else self.entry.fault
            self._fault(Cell(self.row.number, None, self.row.overflow), message)
            return None
        when = self._when(table_has_dates=table_has_dates)
        seats = self._seats()
        goat = self._goat_alone(seats) if self._lacks_records() else None
        records = None if goat is not None else self._records()
        if self.is_sound and records and self.entry.equals_are_partners:
            seats, records = self._with_partners(seats, records)
        if self.is_sound:
            self._check_table(seats)
        if self.is_sound and records:
            self._check_records(seats, records)
        if not self.is_sound:
            return None
        party = PartyDraft(
            seats, self.file.hints.rules, when.started, result=records, goat=goat, note=self._note()
        )
        return party, RowSource(
            self.table.row_name(self.row.number), when.dated, (*when.doubts, *self.doubts)
        )

    def _when(self, *, table_has_dates: bool) -> When:
        if not table_has_dates:
            return self.file.dates.on_given_day(self.row, self.details.time)
        with self._cell(self.row.date or Cell(self.row.number, self.details.date, "")):
            if self.row.date is None:
                raise Refusal(_("The date is blank, and there is none above it."))
            return self.file.dates.read(self.row, self.details.time, in_workbook=bool(self.table.sheet))
        return When(date.min, date.min)

    def _seats(self) -> Seats:
        written = [self._written_names(side) for side in self.sides]
        if self.is_sound and len(written) == 2 and any(side.may_hold_pair for side in self.sides):
            written = self._with_unsure_pairs(written)
        seats: list[list[str]] = []
        for cells in written:
            seats.append([])
            for cell, text in cells:
                with self._cell(cell):
                    name = read_name(text)
                    check_seated_once([*seats, [name]])
                    seats[-1].append(name)
        return tuple(map(tuple, seats))

    def _written_names(self, side: WrittenSide) -> list[tuple[Cell, str]]:
        if len(self.sides) > 2 or not side.may_hold_pair:
            return [(cell, cell.text) for cell in side.names]
        with self._cell(cell := side.names[0]):
            return [(cell, text) for text in surely_split(cell.text, self.file.hints.known_names)]
        return []

    def _with_unsure_pairs(self, written: list[list[tuple[Cell, str]]]) -> list[list[tuple[Cell, str]]]:
        if all(len(cells) == 2 for cells in written):
            return written
        heading = self.table.heading(self.sides[0].names[0].column)
        is_for_one = (meaning := meaning_of(heading)) is None or meaning.subject is Subject.PLAYER
        headed_as_pairs = speaks_of_pairs(heading) or (False if is_for_one and heading else None)
        one, other = ([text for _cell, text in cells] for cells in written)
        reading = self.file.pairs.read(one, other, headed_as_pairs=headed_as_pairs)
        self.doubts += reading.doubts
        if reading.may_be_pairs:
            self.file.maybe_pairs |= dict.fromkeys(one + other)
            if not self.file.hints.answers.split_pairs:
                self.doubts.append(_("These names may be pairs with no + between the partners."))
        return [
            cells if len(cells) == len(names) else [(cells[0][0], name) for name in names]
            for cells, names in zip(written, reading.sides, strict=True)
        ]

    def _records(self) -> tuple[int, ...]:
        if self.entry.records:
            with self._cell(self.entry.records):
                limit = self.file.hints.rules.limit
                records, doubt = read_records(self.entry.records.text, len(self.sides), limit)
                self.doubts += [doubt] if doubt else []
                return records
        found = []
        for cell in self._score_cells() if not self.entry.records else ():
            with self._cell(cell):
                found.append(read_score(cell.text))
        return tuple(found)

    def _score_cells(self) -> list[Cell]:
        return [side.score or Cell(self.row.number, None, "") for side in self.sides]

    def _lacks_records(self) -> bool:
        """Whether it says who lost, and gives the record of one side at most."""
        says_who_lost = any(map(self._side_in_role, Role)) or any(
            not is_blank(self.row.text(column)) for column in (*self.details.goats, *self.details.winners)
        )
        if self.entry.records:
            text = self.entry.records.text
            return says_who_lost and (is_blank(text) or score_or_none(text) is not None)
        has_no_scores = all(side.score is None for side in self.sides)
        return has_no_scores or (says_who_lost and any(is_blank(cell.text) for cell in self._score_cells()))

    def _side_in_role(self, role: Role) -> set[int]:
        if role not in (Role.GOATS, Role.WINNERS):
            return set()
        return {index for index, side in enumerate(self.sides) if side.called and side.called.role is role}

    def _said(self, role: Role, seats: Seats) -> tuple[Cell, set[int]]:
        """Which sides the row gives this role, and where it says so."""
        if headed := self._side_in_role(role):
            return self.sides[min(headed)].names[0], headed
        columns = self.details.goats if role is Role.GOATS else self.details.winners
        cells = [cell for cell in map(self.row.cell, columns) if not is_blank(cell.text)]
        called = [side.called for side in self.sides] if len(seats) == len(self.sides) else []
        sides = set().union(*(sides_named(cell.text, seats, called) for cell in cells))
        return (cells[0] if cells else Cell(self.row.number, next(iter(columns), None), "")), sides

    def _goat_alone(self, seats: Seats) -> int:
        (goat_cell, goats), (winner_cell, winners) = (
            self._said(role, seats) for role in (Role.GOATS, Role.WINNERS)
        )
        losers = goats or ({0, 1} - winners if winners else set())
        if not self.is_sound:
            return 0
        with self._cell(goat_cell if goat_cell.text or not winner_cell.text else winner_cell):
            if len(seats) > 2:
                raise Refusal(_("A party with no records can have only two sides."))
            if len(losers) != 1 or losers & winners or self._names_half_a_side(goat_cell, seats):
                raise Refusal(_("There are no records, so this must name the one side that lost or won."))
            self._keep_lone_record(min(losers))
        return min(losers, default=0)

    def _names_half_a_side(self, cell: Cell, seats: Seats) -> bool:
        """Four players in four columns and one goat may have played each for themselves."""
        is_alone = len(self.details.goats) == 1 and not any(side.may_hold_pair for side in self.sides)
        return is_alone and any(cell.text in names for names in seats if len(names) == 2)

    def _keep_lone_record(self, goat: int) -> None:
        """One record cannot be a party's result, and so it goes into the note."""
        for side, cell in (
            [(goat, self.entry.records)] if self.entry.records else enumerate(self._score_cells())
        ):
            if is_blank(cell.text):
                continue
            with self._cell(cell):
                record = read_score(cell.text)
                if side != goat and record >= self.file.hints.rules.limit:
                    raise Refusal(_("This is the winners’ record, yet it has reached the limit."))
                self.notes.append(
                    (_("Goats’ record: %d") if side == goat else _("Winners’ record: %d")) % record
                )

    def _with_partners(self, seats: Seats, records: tuple[int, ...]) -> tuple[Seats, tuple[int, ...]]:
        distinct = tuple(dict.fromkeys(records))
        if len(records) == 4 and all(records.count(record) == 2 for record in distinct):
            partners = [
                [names[0] for names, own in zip(seats, records, strict=True) if own == record]
                for record in distinct
            ]
            return tuple(map(tuple, partners)), distinct
        if len(records) == 4 and len(distinct) == 1:
            self._fault(
                self._score_cells()[0], _("All four records are equal, so they do not show the pairs.")
            )
        elif len(records) > 2 and len(distinct) < len(records):
            self.doubts.append(_("Some records are equal but make no two pairs, so each played alone."))
        return seats, records

    def _check_table(self, seats: Seats) -> None:
        sizes = [len(names) for names in seats]
        with self._cell(self.sides[sizes.index(min(sizes))].names[0]):
            if len(set(sizes)) > 1:
                raise Refusal(_("One name faces a pair. Put + between partners, as in: A + C."))
            if len(seats) > 2 and (sizes[0] > 1 or all(map(self._looks_like_a_pair, self.sides))):
                raise BadTable

    def _looks_like_a_pair(self, side: WrittenSide) -> bool:
        return side.may_hold_pair and len(surely_split(side.names[0].text, self.file.hints.known_names)) > 1

    def _check_records(self, seats: Seats, records: tuple[int, ...]) -> None:
        with self._cell(self.entry.records or self._score_cells()[-1]):
            check_result(records)
        ranking = rank(records)
        for role, rightly in ((Role.GOATS, ranking.goats), (Role.WINNERS, ranking.winners)):
            cell, sides = self._said(role, seats)
            if self.is_sound and (not sides <= set(rightly) or (not sides and self._names_a_player(cell))):
                goats = ", ".join(quoted(side_label(seats[side])) for side in ranking.goats)
                message = _("This contradicts the records: by %(records)s the goat is %(goat)s.")
                self._fault(cell, message % {"records": ":".join(map(str, records)), "goat": goats})
            elif not sides and any(map(str.isalpha, cell.text)):
                self.doubts.append(
                    _("%s names nobody at the table, so the records decide.") % quoted(cell.text)
                )

    def _names_a_player(self, cell: Cell) -> bool:
        return any(map(self.file.pairs.is_a_name, cell.text.replace("+", " ").split() + [cell.text]))

    def _note(self) -> str:
        note = "\n".join(filter(None, [unguarded(self.row.text(self.details.note)), *self.notes]))
        if len(note) > limits.NOTE_LENGTH:
            self.doubts.append(_("Only the first %d characters of the note are kept.") % limits.NOTE_LENGTH)
        try:
            return checked_note(note[: limits.NOTE_LENGTH])
        except Refusal:
            return checked_note("".join(filter(str.isprintable, note))[: limits.NOTE_LENGTH])

    @contextmanager
    def _cell(self, cell: Cell) -> Iterator[None]:
        try:
            yield
        except (RuleError, Refusal) as error:
            self._fault(cell, explain_error(error) if isinstance(error, RuleError) else str(error))

    def _fault(self, cell: Cell, message: str) -> None:
        self.is_sound = False
        self.file.faults.add(self.table.cell_name(cell), message)
