from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.transfer.files.grids import Row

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
