"""What every layout gives: an entry for each party, which says where in the table its facts stand."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from scoring.core.errors import Refusal
from scoring.transfer.tables.dates import DateHint
from scoring.transfer.tables.heading_words import Meaning
from scoring.transfer.tables.layouts.details import Details


class ColumnsUnclear(Refusal):
    """Says which column is missing, or can be read in two ways."""


class NotParties(Refusal):
    """The layout is plain enough, and no parties can be had from it. Says what it looks like."""


class Cell(NamedTuple):
    row: int
    column: int | None  # None for a date that stands in no column.
    text: str


class PartyRow(NamedTuple):
    number: int
    cells: dict[int, str]  # The filled ones, of the columns that the layout uses.
    date: Cell | None  # Its own, or the one written above it.
    period: DateHint
    overflow: str = ""  # The end of a text row that has more cells than the header.
    remark: str = ""  # A sub-heading that stands between it and its date.
    borrowed: frozenset[int] = frozenset()  # The columns of names that are blank, and filled from above.

    def text(self, column: int | None) -> str:
        return "" if column is None else self.cells.get(column, "")

    def cell(self, column: int) -> Cell:
        return Cell(self.number, column, self.cells.get(column, ""))


class WrittenSide(NamedTuple):
    names: tuple[Cell, ...]
    score: Cell | None
    may_hold_pair: bool = False  # Its one cell may name two players.
    called: Meaning | None = None  # The number or the role by which a goat column may point to it.


class Entry(NamedTuple):
    row: PartyRow  # Gives the date, the time, the note and the goat column.
    sides: tuple[WrittenSide, ...]
    records: Cell | None = None  # Where one cell holds the score.
    is_turned: bool = False  # That cell has the last side's record first.
    equals_are_partners: bool = False
    warning: str = ""
    fault: str = ""


@dataclass(frozen=True)
class Layout(ABC):
    details: Details

    @property
    @abstractmethod
    def name_columns(self) -> set[int]: ...

    @property
    @abstractmethod
    def score_columns(self) -> set[int]: ...

    @property
    def marked_columns(self) -> set[int]:
        """Those in which a ditto mark stands for the name above, and a dash for nobody."""
        return self.name_columns

    @property
    def seat_columns(self) -> list[set[int]]:
        """Each side's, where a row names its own sides."""
        return []

    @abstractmethod
    def entries(self, rows: Iterable[PartyRow]) -> Iterator[Entry]: ...
