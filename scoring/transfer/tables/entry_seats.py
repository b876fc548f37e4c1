"""Who sat on each side of an entry."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.names import Seats, check_seated_once
from scoring.rules.errors import BadTable
from scoring.transfer.tables.cells import read_name
from scoring.transfer.tables.findings import Findings
from scoring.transfer.tables.heading_words import Subject, meaning_of, speaks_of_pairs
from scoring.transfer.tables.layouts.entries import Cell, WrittenSide
from scoring.transfer.tables.pair_cells import PairCells

Written = list[tuple[Cell, str]]  # A side's names, each with the cell that it stands in.


@dataclass
class SeatReader:
    sides: tuple[WrittenSide, ...]
    heading: str  # Stands over the first side's names.
    pairs: PairCells
    found: Findings
    ask_if_pairs: Callable[[], bool]

    def seats(self) -> Seats:
        written = [self._written_names(side) for side in self.sides]
        if self.found.is_sound and len(written) == 2 and any(side.may_hold_pair for side in self.sides):
            written = self._with_unsure_pairs(written)
        seats: list[list[str]] = []
        for cells in written:
            seats.append([])
            for cell, text in cells:
                with self.found.in_cell(cell):
                    name = read_name(text)
                    check_seated_once([*seats, [name]])
                    seats[-1].append(name)
        return tuple(map(tuple, seats))

    def check_table(self, seats: Seats) -> None:
        sizes = [len(names) for names in seats]
        with self.found.in_cell(self.sides[sizes.index(min(sizes))].names[0]):
            if len(set(sizes)) > 1:
                raise Refusal(_("One name faces a pair. Put + between partners, as in: A + C."))
            if len(seats) > 2 and (sizes[0] > 1 or all(map(self._looks_like_a_pair, self.sides))):
                raise BadTable

    def _written_names(self, side: WrittenSide) -> Written:
        if len(self.sides) > 2 or not side.may_hold_pair:
            return [(cell, cell.text) for cell in side.names]
        with self.found.in_cell(cell := side.names[0]):
            return [(cell, text) for text in self.pairs.surely_split(cell.text)]
        return []

    def _with_unsure_pairs(self, written: list[Written]) -> list[Written]:
        if all(len(cells) == 2 for cells in written):
            return written
        one, other = ([text for _cell, text in cells] for cells in written)
        reading = self.pairs.read(one, other, headed_as_pairs=self._is_headed_as_pairs())
        if reading.is_unsure and not self.ask_if_pairs():
            return written
        if reading.is_unsure and any(len(names) < 2 for names in reading.sides):
            self.found.fault(written[0][0][0], _("Put + between partners, as in: A + C."))
        self.found.warnings += reading.warnings
        return [
            cells if len(cells) == len(names) else [(cells[0][0], name) for name in names]
            for cells, names in zip(written, reading.sides, strict=True)
        ]

    def _is_headed_as_pairs(self) -> bool | None:
        """None if the heading does not say."""
        if speaks_of_pairs(self.heading):
            return True
        meaning = meaning_of(self.heading)
        return False if meaning and meaning.subject is Subject.PLAYER else None

    def _looks_like_a_pair(self, side: WrittenSide) -> bool:
        return side.may_hold_pair and len(self.pairs.surely_split(side.names[0].text)) > 1
