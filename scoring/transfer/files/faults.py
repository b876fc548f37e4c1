from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.wording.errors import explain_error
from scoring.rules.errors import RuleError
from scoring.transfer.files.grids import Row
from scoring.transfer.tables.layouts.entries import Cell

MOST_FAULTS = 1000


class BadFile(Refusal):
    """Everything that is wrong with a file, in one go."""

    def __init__(self, *faults: str) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults
        self.first_rows: list[Row] = []  # Of a table, as they were read.


class Faults:
    """Gathers faults, up to more than anyone would mend by hand."""

    def __init__(self) -> None:
        self.found: list[str] = []

    def add(self, place: str, message: str) -> None:
        fault = f"{place}: {message}"
        if fault not in self.found:  # A date that is written once is read for each row under it.
            self.found.append(fault)
        if len(self.found) >= MOST_FAULTS:
            raise BadFile(*self.found, _("There are too many faults to list the rest."))

    def raise_any(self) -> None:
        if self.found:
            raise BadFile(*self.found)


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
