"""What is found wrong or unusual in one entry. Reading goes on after a fault, so that all are found."""

from collections.abc import Iterator
from contextlib import contextmanager

from scoring.refusal import Refusal
from scoring.rules.errors import RuleError
from scoring.transfer.faults import Faults
from scoring.transfer.layouts.entries import Cell
from scoring.transfer.table import ResultsTable
from scoring.wording.errors import explain_error


class Findings:
    def __init__(self, table: ResultsTable, faults: Faults) -> None:
        self._table, self._faults = table, faults
        self.is_sound = True
        self.warnings: list[str] = []

    @contextmanager
    def in_cell(self, cell: Cell) -> Iterator[None]:
        """A refusal inside becomes this cell's fault."""
        try:
            yield
        except (RuleError, Refusal) as error:
            self.fault(cell, explain_error(error) if isinstance(error, RuleError) else str(error))

    def fault(self, cell: Cell, message: str) -> None:
        self.is_sound = False
        self._faults.add(self._table.cell_name(cell), message)

    def warn(self, message: str) -> None:
        if message:
            self.warnings.append(message)
