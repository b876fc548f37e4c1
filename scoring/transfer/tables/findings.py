"""What is wrong or unusual in one entry of a table."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from scoring.core.errors import Refusal
from scoring.core.wording.errors import explain_error
from scoring.rules.errors import RuleError
from scoring.transfer.files.faults import Faults
from scoring.transfer.tables.layouts.entries import Cell


class Findings:
    """What is wrong or unusual in one entry. Reading goes on after a fault, so that all are found."""

    def __init__(self, cell_name: Callable[[Cell], str], faults: Faults) -> None:
        self._cell_name, self._faults = cell_name, faults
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
        self._faults.add(self._cell_name(cell), message)

    def warn(self, message: str) -> None:
        if message:
            self.warnings.append(message)
